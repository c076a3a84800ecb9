//! The stuff that made-up traffic is made of. Each seed picks its own pace, names and formats.

use std::time::Duration;

use fastrand::Rng;
use semel_core::rules::{Dedup, KeyField, KeyFields};
use semel_core::value::{Path, Time};
use serde_json::{Value, json};

const START: i64 = 1_767_603_600_000;
const WORDS: [&str; 10] = ["ship", "it", "looks", "wrong", "why", "the", "test", "again", "fixed", "later"];

pub struct Traffic {
    pub rng: Rng,
    /// How many things happen. Repeats come on top.
    pub size: usize,
    pub dedup: Dedup,
    pub events: Vec<(Time, Value)>,
    /// The field that is at fault.
    pub culprit: Option<String>,
    style: usize,
    serial: u64,
}

impl Traffic {
    pub fn new(seed: u64, size: usize) -> Self {
        let mut rng = Rng::with_seed(seed);
        let style = rng.usize(..);
        Self { rng, size, dedup: Dedup::default(), events: Vec::new(), culprit: None, style, serial: 1000 }
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    pub fn key_by(&mut self, paths: &[&str]) {
        self.dedup.fields =
            KeyFields::only(paths.iter().map(|path| KeyField::parse(path).unwrap()).collect());
    }

    pub fn ignore(&mut self, path: &str) {
        self.dedup.fields = KeyFields::all_but(vec![Path::parse(path).unwrap()]);
    }

    /// Picks the window, and gives its length in milliseconds.
    pub fn any_window(&mut self) -> i64 {
        self.dedup.window = Duration::from_secs(self.pick(&[30, 60, 300, 3600]));
        self.dedup.window.as_millis() as i64
    }

    pub fn blame(&mut self, name: &str) -> String {
        self.culprit.insert(format!("data.{name}")).clone()
    }

    /// Random times with this mean gap in milliseconds, one for each thing that happens.
    pub fn arrivals(&mut self, mean_gap: i64) -> Vec<i64> {
        let mut now = 0;
        let mut next = || {
            now += (-(1.0 - self.rng.f64()).ln() * mean_gap as f64) as i64;
            now
        };
        (0..self.size).map(|_| next()).collect()
    }

    /// The times of one action, which this share of people repeat within seconds.
    pub fn clicks(&mut self, at: i64, share: f64) -> Vec<i64> {
        let (count, mut at) = (if self.rng.f64() < share { self.rng.usize(2..5) } else { 1 }, at);
        let mut next = || {
            at += self.rng.i64(80..1500);
            at
        };
        (0..count).map(|_| next()).collect()
    }

    pub fn emit(&mut self, at: i64, subject: impl ToString, data: Value) {
        let time = Time(START + at);
        let event = json!({"type": "t", "time": time.to_string(), "to": "ada", "subject": subject.to_string(), "data": data});
        self.events.push((time, event));
    }

    pub fn stamp(&self, at: i64) -> Value {
        let time = Time(START + at);
        match self.style % 4 {
            0 => json!(time.to_string()),
            1 => json!(time.0),
            2 => json!(time.0 as f64 / 1000.0),
            _ => json!(time.timestamp().strftime("%F %T%.6f").to_string()),
        }
    }

    pub fn uuid(&mut self) -> String {
        let hex = format!("{:032x}", self.rng.u128(..));
        format!("{}-{}-4{}-a{}-{}", &hex[..8], &hex[8..12], &hex[13..16], &hex[17..20], &hex[20..])
    }

    pub fn random(&mut self) -> String {
        match self.style / 4 % 4 {
            0 => self.uuid(),
            1 => format!("{:08x}", self.rng.u32(..)),
            2 => format!("{:032x}", self.rng.u128(..)),
            _ => (0..16).map(|_| self.rng.alphanumeric()).collect(),
        }
    }

    /// A new id: a counter, a labelled one or a random one.
    pub fn id(&mut self) -> Value {
        self.serial += self.rng.u64(1..9);
        match self.style / 16 % 3 {
            0 => json!(self.serial),
            1 => json!(format!("ORD-{}", self.serial)),
            _ => json!(self.random()),
        }
    }

    /// Some people write the same.
    pub fn prose(&mut self) -> String {
        if self.rng.u8(..10) == 0 { "+1".into() } else { [(); 5].map(|()| self.pick(&WORDS)).join(" ") }
    }
}
