//! Seeded input for the tests named `fuzz`. `SEMEL_FUZZ_CASES` raises how many cases each one tries.

use fastrand::Rng;

/// One generator for each case, seeded with its number.
pub fn cases(usual: u64) -> impl Iterator<Item = Rng> {
    let count = std::env::var("SEMEL_FUZZ_CASES").map_or(usual, |count| count.parse().unwrap());
    (0..count.max(usual)).map(Rng::with_seed)
}

pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// A few of the words, with stray bytes among them.
pub fn junk(rng: &mut Rng, words: &[&str]) -> Vec<u8> {
    let piece = |rng: &mut Rng| if rng.u8(..4) == 0 { vec![rng.u8(..)] } else { pick(rng, words).into() };
    (0..rng.usize(..6)).flat_map(|_| piece(rng)).collect()
}

/// Text of the words and of any characters at all.
pub fn text(rng: &mut Rng, words: &[&str]) -> String {
    let piece =
        |rng: &mut Rng| if rng.u8(..4) == 0 { rng.char(..).into() } else { pick(rng, words).to_owned() };
    (0..rng.usize(1..6)).map(|_| piece(rng)).collect()
}

/// Never the same as `sound`.
pub fn mutated(rng: &mut Rng, sound: &[u8], words: &[&str]) -> Vec<u8> {
    let mut bytes = sound.to_vec();
    while bytes == sound || rng.bool() {
        let start = rng.usize(..=bytes.len());
        let span = start..bytes.len().min(start + rng.usize(..12));
        match rng.u8(..8) {
            0 => bytes.truncate(start),
            1 | 2 => bytes.iter_mut().skip(start).take(1).for_each(|byte| *byte ^= 1 << rng.u8(..8)),
            3 => bytes = [&bytes[..span.end], &bytes[start..]].concat(),
            4 => drop(bytes.drain(span)),
            5 => drop(bytes.splice(span, junk(rng, words))),
            _ => drop(bytes.splice(start..start, junk(rng, words))),
        }
    }
    bytes
}
