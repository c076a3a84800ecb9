//! What all parts of one run share: its dice, its clock and its history.

use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use fastrand::Rng;
use tokio::time::{Instant, sleep};

use super::config::Settings;
use super::courses::SEEDS;
use super::history::History;
use super::marks::{Mark, Marks};
use crate::support::{Clock, seconds};

const DAY: &str = "2026-01-05";
/// How long traffic and faults go on.
const STORM: Duration = seconds(30);

pub struct Stage {
    pub settings: Settings,
    pub dice: Dice,
    pub clock: Arc<Clock>,
    calm_from: Instant,
    history: Mutex<History>,
    marks: Mutex<Marks>,
}

impl Stage {
    pub fn new(seed: u64) -> Arc<Self> {
        let dice = Dice(Rng::with_seed(seed).into());
        Arc::new(Self {
            settings: Settings::generate(&dice, SEEDS.contains(&(seed % SEEDS.end))),
            dice,
            clock: Clock::starting_at(&format!("{DAY}T09:00:00Z")),
            calm_from: Instant::now() + STORM,
            history: Mutex::default(),
            marks: Mutex::default(),
        })
    }

    pub fn is_stormy(&self) -> bool {
        Instant::now() < self.calm_from
    }

    /// Waits for a generator's next turn, and says whether there is one.
    pub async fn next_turn(&self, gap_ms: RangeInclusive<u64>) -> bool {
        tokio::time::sleep_until(self.calm_from.min(Instant::now() + self.dice.span(gap_ms))).await;
        self.is_stormy()
    }

    /// Whether a fault strikes now. `per_mille` is its chance in a run of middling hostility.
    pub fn strikes(&self, per_mille: u32, fault: Mark) -> bool {
        let strikes =
            self.is_stormy() && self.dice.below(2000) < (per_mille * self.settings.hostility) as usize;
        self.marks().note_if(strikes, fault);
        strikes
    }

    /// The time that a round trip or a sync takes.
    pub async fn latency(&self) {
        sleep(self.dice.span(0..=self.settings.latency_max_ms)).await;
    }

    pub fn history(&self) -> MutexGuard<'_, History> {
        self.history.lock().unwrap()
    }

    pub fn marks(&self) -> MutexGuard<'_, Marks> {
        self.marks.lock().unwrap()
    }
}

/// The only source of chance in a run.
pub struct Dice(Mutex<Rng>);

impl Dice {
    pub fn within(&self, range: RangeInclusive<u64>) -> u64 {
        self.0.lock().unwrap().u64(range)
    }

    pub fn below(&self, bound: usize) -> usize {
        self.within(0..=bound as u64 - 1) as usize
    }

    pub fn percent(&self, chance: usize) -> bool {
        self.below(100) < chance
    }

    pub fn span(&self, range_ms: RangeInclusive<u64>) -> Duration {
        Duration::from_millis(self.within(range_ms))
    }

    pub fn pick<T: Clone>(&self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    /// Each choice with this chance.
    pub fn some_of<T: Clone>(&self, choices: &[T], chance: usize) -> Vec<T> {
        choices.iter().filter(|_| self.percent(chance)).cloned().collect()
    }
}
