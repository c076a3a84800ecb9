//! Nobody waits for somebody else's deliveries.

use std::time::Duration;

use anyhow::Result;

use crate::bench::{Bench, Measured, Side};
use crate::report::Target::{RatioAtLeast, Report};
use crate::report::{Figure, Line, Unit, count};
use crate::samples::Samples;
use crate::sides::fairness::{RATE, among_destinations, behind_backlog, under_rate};

const BACKLOG: u64 = 100_000;

pub async fn destinations(bench: &Bench) -> Result<Vec<Line>> {
    let label = format!("Webhooks to {} URLs, of which 1% hang", count(bench.scaled(10_000)));
    let hanging = [Side::new(label, |run| Box::pin(among_destinations(run, 1)))];
    let healthy = [Side::new("All healthy", |run| Box::pin(among_destinations(run, 0)))];
    let ([hanging], [healthy]) = bench.alternate(hanging, healthy).await?;
    let line = |pass: usize, when: &str| {
        let figure = |side: &Measured<[f64; 2]>, when| {
            Figure::new(format!("{}{when}", side.label), side.rounds.iter().map(|rates| rates[pass]))
        };
        figure(&hanging, when).beside(figure(&healthy, ""), Unit::Rate, RatioAtLeast(0.8))
    };
    Ok(vec![line(0, ", at first"), line(1, ", once known")])
}

pub async fn turns(bench: &Bench) -> Result<Vec<Line>> {
    let label = format!("A critical or small event behind {}", count(bench.scaled(BACKLOG)));
    let behind = [Side::new(label, |run| Box::pin(behind_backlog(run, run.bench.scaled(BACKLOG))))];
    let idle = [Side::new("On an idle channel", |run| Box::pin(behind_backlog(run, 0)))];
    let ([behind], [idle]) = bench.alternate(behind, idle).await?;
    let figure =
        |side: &Measured<Samples>| Figure::new(&side.label, side.rounds.iter().filter_map(Samples::median));
    Ok(vec![figure(&behind).beside(figure(&idle), Unit::Milliseconds, Report)])
}

pub async fn rate(bench: &Bench) -> Result<Vec<Line>> {
    let sides = [
        Side::new("Under a `rate`", |run| Box::pin(under_rate(run, None))),
        Side::new("Under a `rate`, 20 ms from PostgreSQL", |run| {
            Box::pin(under_rate(run, Some(Duration::from_millis(20))))
        }),
    ];
    let (sides, []) = bench.alternate(sides, []).await?;
    let setting = || Figure::new("The setting", [RATE as f64]);
    Ok(sides.iter().map(|side| side.figure().beside(setting(), Unit::Rate, RatioAtLeast(0.95))).collect())
}
