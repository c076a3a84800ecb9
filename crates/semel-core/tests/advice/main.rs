//! Measures the backtest's advice on made-up traffic whose faults are known. `--nocapture` shows the rates.

mod shapes;
mod traffic;

use std::sync::Arc;

use semel_core::backtest::{Adviser, Recording, Replay};
use semel_core::health::{Finding, FindingKind};
use semel_core::rules::{EventRule, Rules};
use semel_core::value::{Node, Tenant};

use self::shapes::{SHAPES, Shape};
use self::traffic::Traffic;

/// The sizes of the runs of each shape.
const SIZES: [(usize, usize); 3] = [(25, 26), (120, 12), (1000, 2)];
const RUNS: usize = 40;

/// Those on keys and windows. Traffic with many repeats rightly raises `fanout` too.
fn findings(traffic: &mut Traffic) -> Vec<Finding> {
    let rule = EventRule { dedup: Some(traffic.dedup.clone()), ..EventRule::new("t") };
    let rules = Rules { events: [("t".into(), Arc::new(rule))].into(), ..Rules::default() };
    let (mut adviser, mut replay) = (Adviser::new(&rules), Replay::new(rules, Tenant::default()));
    traffic.events.sort_by_key(|(at, _)| *at);
    for (at, event) in &traffic.events {
        let text = event.to_string();
        let recording = Recording { at: *at, node: Node::parse(&text).unwrap(), stored: None };
        adviser.observe(&recording, &replay.play(&recording, &mut ()).unwrap().unwrap());
    }
    let findings = adviser.finish().into_iter().map(|advice| advice.finding);
    findings.filter(|finding| !FindingKind::LIVE.contains(&finding.kind)).collect()
}

/// How many runs named the fault and its field, and how many raised anything else.
fn measure(number: usize, shape: &Shape) -> (usize, usize) {
    let (mut hits, mut false_alarms) = (0, 0);
    let sizes = SIZES.into_iter().flat_map(|(size, runs)| std::iter::repeat_n(size, runs));
    for (seed, size) in (number * RUNS..).zip(sizes) {
        let mut traffic = Traffic::new(seed as u64, size);
        (shape.make)(&mut traffic);
        let found = findings(&mut traffic);
        let is_right =
            |finding: &Finding| Some(finding.kind) == shape.fault && finding.field == traffic.culprit;
        hits += usize::from(found.iter().any(is_right));
        false_alarms += usize::from(!found.iter().all(is_right));
    }
    (hits, false_alarms)
}

#[test]
fn the_advice_finds_plain_faults_and_leaves_sound_traffic_alone() {
    let results: Vec<_> =
        SHAPES.iter().enumerate().map(|(number, shape)| (shape, measure(number, shape))).collect();
    println!("{:50} {:18} hits  false alarms (of {RUNS} runs)", "traffic", "fault");
    for (Shape { name, fault, is_hard, .. }, (hits, false_alarms)) in &results {
        let name = format!("{name}{}", if *is_hard { " (hard)" } else { "" });
        println!("{name:50} {:18} {hits:4} {false_alarms:13}", fault.map_or("none", FindingKind::as_str));
    }
    for (shape, (hits, false_alarms)) in results.into_iter().filter(|(shape, _)| !shape.is_hard) {
        assert!(shape.fault.is_none() || hits * 100 >= RUNS * 95, "{}: {hits} hits", shape.name);
        assert!(false_alarms * 100 <= RUNS * 5, "{}: {false_alarms} false alarms", shape.name);
    }
}
