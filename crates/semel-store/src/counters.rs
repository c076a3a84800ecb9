//! A receipt's counters as stores keep them: those that are not zero, as in `sent=2 deduped=1`.

use std::fmt::Write;

use semel_core::model::{Counters, Outcome};

pub fn format(counters: Counters) -> String {
    let mut text = String::new();
    for (outcome, count) in Counters::OUTCOMES.iter().zip(counters.to_array()).filter(|(_, count)| *count > 0)
    {
        text.extend([if text.is_empty() { "" } else { " " }, outcome.as_str(), "="]);
        let _ = write!(text, "{count}");
    }
    text
}

pub fn parse(text: &str) -> Option<Counters> {
    let mut counts = [0; Counters::LEN];
    for pair in text.split_whitespace() {
        let (name, count) = pair.split_once('=')?;
        *counts.get_mut(Outcome::parse(name)? as usize)? = count.parse().ok()?;
    }
    Some(Counters::from_array(counts))
}
