//! The slowest intake while the many rows of one event or one person are pruned, marked read or erased.

use std::cell::Cell;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tokio::time::sleep;

use crate::bench::{Bench, Run, Side};
use crate::load::BATCH;
use crate::node::{Node, Reader};
use crate::report::{Line, Target, Unit, count};

const ROWS: u64 = 500_000;
const UNNOTICED: Target = Target::Never { over: 0.25 };
const LOOK_EVERY: Duration = Duration::from_millis(50);

pub async fn slowest_intake(bench: &Bench) -> Result<Vec<Line>> {
    let label = |work| format!("Slowest intake while {} rows are {work}", count(bench.scaled(ROWS)));
    let sides = [
        Side::new(label("pruned"), |run| Box::pin(pruning(run))),
        Side::new(label("marked read"), |run| Box::pin(marking_read(run))),
        Side::new(label("erased"), |run| Box::pin(erasing(run))),
    ];
    let (sides, []) = bench.alternate(sides, []).await?;
    Ok(sides.iter().map(|side| side.figure().alone(Unit::Milliseconds, UNNOTICED)).collect())
}

/// A restart with a short retention begins it. The last member's inbox item is the last row to go.
async fn pruning(run: Run<'_>) -> Result<f64> {
    let (node, members) = (Node::start(run, "").await?, run.bench.scaled(ROWS));
    let (mut client, member) = (node.reader().await?, |number: u64| format!("m{number:09}"));
    for from in (0..members).step_by(BATCH) {
        let ids = Vec::from_iter((from..from + BATCH as u64).map(member));
        client.call("POST", "/v1/topics/all/recipients", &json!({"ids": ids}), "204").await?;
    }
    client.call("POST", "/v1/events", &json!({"type": "news", "to": "topic:all"}), "202").await?;
    let last = member(members - 1);
    while unread(&mut client, &last).await? == 0 {
        sleep(LOOK_EVERY).await;
    }
    drop(node);

    let node = Node::start(run, "[retention]\nhistory = '1ms'\ninbox = '1ms'").await?;
    slowest_beside(&node, async |client| {
        while unread(client, &last).await? > 0 {
            sleep(LOOK_EVERY).await;
        }
        Ok(())
    })
    .await
}

async fn marking_read(run: Run<'_>) -> Result<f64> {
    slowest_beside(&with_a_long_inbox(run).await?, async |client| {
        client.call("POST", "/v1/recipients/ada/inbox/read", &json!({"all": true}), "200").await?;
        ensure!(unread(client, "ada").await? == 0, "items are left unread");
        Ok(())
    })
    .await
}

async fn erasing(run: Run<'_>) -> Result<f64> {
    slowest_beside(&with_a_long_inbox(run).await?, async |client| {
        client.call("DELETE", "/v1/recipients/ada", &Value::Null, "204").await?;
        ensure!(unread(client, "ada").await? == 0, "items are left");
        Ok(())
    })
    .await
}

async fn with_a_long_inbox(run: Run<'_>) -> Result<Node> {
    let (node, items) = (Node::start(run, "").await?, run.bench.scaled(ROWS));
    let mut client = node.reader().await?;
    for from in (0..items).step_by(BATCH) {
        let events = Value::from_iter((from..from + BATCH as u64).map(|number| note("ada", number)));
        client.call("POST", "/v1/events/batch", &json!({"events": events}), "202").await?;
    }
    ensure!(unread(&mut client, "ada").await? == items, "the inbox lacks items");
    Ok(node)
}

/// In seconds, of one client who sends event after event for as long as `work` lasts.
async fn slowest_beside(node: &Node, work: impl AsyncFnOnce(&mut Reader<'_>) -> Result<()>) -> Result<f64> {
    let (mut worker, mut sender, is_done) = (node.reader().await?, node.reader().await?, Cell::new(false));
    let working = async { work(&mut worker).await.map(|()| is_done.set(true)) };
    let sending = async {
        let mut slowest = Duration::ZERO;
        for number in (0..).take_while(|_| !is_done.get()) {
            let started = Instant::now();
            sender.call("POST", "/v1/events", &note("bystander", number), "202").await?;
            slowest = slowest.max(started.elapsed());
        }
        anyhow::Ok(slowest.as_secs_f64())
    };
    Ok(tokio::try_join!(working, sending)?.1)
}

fn note(to: &str, number: u64) -> Value {
    json!({"type": "note", "to": to, "data": {"number": number}})
}

async fn unread(client: &mut Reader<'_>, id: &str) -> Result<u64> {
    client.json(&format!("/v1/recipients/{id}/inbox?limit=1")).await?["unread"]
        .as_u64()
        .context("no count of unread items")
}
