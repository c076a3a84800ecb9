//! Faults that come from outside any one operation: kills, pauses and steps of the clock.

use tokio::time::{Instant, sleep_until};

use crate::simulation::cluster::Cluster;
use crate::simulation::marks::Mark;

pub async fn generate(cluster: &Cluster) {
    let (stage, dice) = (&cluster.stage, &cluster.stage.dice);
    let mut pause_end = Instant::now();
    while stage.next_turn(500..=4000).await {
        let Some(node) = cluster.any_node() else { continue };
        if stage.strikes(30, Mark::CrashAtRandom) {
            node.life.crash();
        } else if pause_end < Instant::now() && stage.strikes(80, Mark::Paused) {
            // Often longer than a lease.
            pause_end = Instant::now() + dice.span(2000..=25_000);
            node.life.pause_until(pause_end);
        } else if stage.strikes(30, Mark::ClockSteppedForward) {
            stage.clock.step(dice.within(1..=30_000).cast_signed());
        } else if stage.strikes(30, Mark::ClockSteppedBack) {
            stage.clock.step(-dice.within(1..=10_000).cast_signed());
        }
    }
    sleep_until(pause_end).await;
}
