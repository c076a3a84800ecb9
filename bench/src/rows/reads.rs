//! Reads as the store grows tenfold, and each recipient's inbox and history with it.

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::MANY_EVENTS;
use crate::bench::{Bench, Measured, Run, Side};
use crate::node::{Node, Reader};
use crate::report::{Figure, Line, Target, Unit, count};
use crate::samples::Samples;
use crate::stores::Contents;
use crate::workload::{RECIPIENTS, Recipient};

const FEWER_EVENTS: Contents = Contents::Events(100_000);
const PAGE_ITEMS: u64 = 20;

/// A scan would take ten times as long.
const STAYS_INDEXED: Target = Target::RatioAtMost(2.0);

#[derive(Default)]
struct Times {
    inbox: Samples,
    history: Samples,
    explain: Samples,
}

pub async fn compare(bench: &Bench) -> Result<Vec<Line>> {
    let label = |contents: Contents| format!("{} events", count(contents.size(bench)));
    let large = [Side::new(label(MANY_EVENTS), |run| Box::pin(read_everybody(run, MANY_EVENTS)))];
    let small = [Side::new(label(FEWER_EVENTS), |run| Box::pin(read_everybody(run, FEWER_EVENTS)))];
    let ([large], [small]) = bench.alternate(large, small).await?;

    let line = |read: &str, times: fn(&Times) -> &Samples| {
        let figure = |side: &Measured<Times>| {
            let medians = side.rounds.iter().filter_map(|round| times(round).median());
            Figure::new(format!("{read}, {}", side.label), medians)
        };
        figure(&large).beside(figure(&small), Unit::Milliseconds, STAYS_INDEXED)
    };
    Ok(vec![
        line("Inbox", |times| &times.inbox),
        line("History", |times| &times.history),
        line("Explain", |times| &times.explain),
    ])
}

async fn read_everybody(run: Run<'_>, events: Contents) -> Result<Times> {
    events.copy_into(run).await?;
    let node = Node::start(run, "").await?;
    let (mut reader, mut times) = (node.reader().await?, Times::default());
    let size = events.size(run.bench);
    for number in 0..RECIPIENTS.min(size) {
        let id = Recipient(number).id();
        let due = (size - number).div_ceil(RECIPIENTS).min(PAGE_ITEMS) as usize;
        let page = |list: &str| format!("/v1/recipients/{id}/{list}?limit={PAGE_ITEMS}");

        let inbox = timed(&mut reader, &page("inbox"), &mut times.inbox).await?;
        let history = timed(&mut reader, &page("history"), &mut times.history).await?;
        for list in [&inbox, &history] {
            ensure!(list["items"].as_array().map(Vec::len) == Some(due), "{id} is due {due} items: {list}");
        }
        let event = inbox["items"][due - 1]["event"].as_str().context("an item names no event")?;
        let explained = timed(&mut reader, &format!("/v1/events/{event}"), &mut times.explain).await?;
        ensure!(explained["decisions"][0]["recipient"] == id.as_str(), "{event} was for {id}: {explained}");
    }
    Ok(times)
}

async fn timed(reader: &mut Reader<'_>, path: &str, times: &mut Samples) -> Result<Value> {
    let started = Instant::now();
    let body = reader.get(path).await?;
    times.push(started.elapsed().as_secs_f64());
    Ok(serde_json::from_slice(&body)?)
}
