//! The parsers, on good text that is cut about. `SEMEL_FUZZ_CASES` raises the number of cases.

mod json;
mod words;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

fn cases(usual: u32) -> ProptestConfig {
    let asked = std::env::var("SEMEL_FUZZ_CASES").map(|count| count.parse().expect("a number of cases"));
    crate::cases(asked.unwrap_or(0).max(usual))
}

/// Each cut replaces up to two characters by a splinter.
type Cuts = Vec<(Index, usize, &'static str)>;

fn cuts(splinters: &'static [&'static str]) -> impl Strategy<Value = Cuts> {
    vec((any::<Index>(), 0..3usize, select(splinters)), 1..4)
}

fn mutated(text: &str, cuts: &Cuts) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    for (place, length, splinter) in cuts {
        let start = place.index(characters.len() + 1);
        characters.splice(start..characters.len().min(start + length), splinter.chars());
    }
    characters.into_iter().collect()
}
