//! Checks a document and finds a few values in it, without building a tree.
//!
//! This is a short cut, and never the judge. Whatever it accepts, [`Node::parse`](super::Node::parse) accepts with
//! the same values. Whatever is wrong or rare it declines, and leaves to that reader.
//!
//! `semel filter` needs it to stay at five times mawk: with that reader or `serde_json` in its place, a run takes
//! 40 to 70% longer.

use std::ops::Range;

use super::parse::DEPTH_MAX;
use super::surrogates::escaped_unit;
use crate::value::path::{Path, PathStep};

/// The search for a repeated name takes quadratic time.
const MEMBERS_MAX: usize = 256;
/// Exponents of so many digits are all within the reader's limit.
const EXPONENT_DIGITS_MAX: usize = 3;

/// One bit for each path that leads through the value at hand.
type Trails = u64;

pub struct Scanner {
    paths: Vec<Path>,
    found: Vec<Option<Range<usize>>>,
    /// The names so far in each object that is open.
    names: Vec<Range<usize>>,
}

impl Scanner {
    pub fn new(paths: Vec<Path>) -> Self {
        Self { found: vec![None; paths.len()], paths, names: Vec::new() }
    }

    /// Where in `text` each path's value stands, if it has one. `None` if the document is declined.
    pub fn scan(&mut self, text: &str) -> Option<&[Option<Range<usize>>]> {
        let bytes = text.as_bytes();
        self.found.fill(None);
        self.names.clear();
        let all = Trails::checked_shl(1, self.paths.len().try_into().ok()?)? - 1;
        let end = self.value(bytes, skip_space(bytes, 0), 0, all)?;
        (skip_space(bytes, end) == bytes.len()).then_some(&self.found)
    }

    /// Like all that follow, it starts at a value's first byte and gives the position after its last.
    #[inline(always)]
    fn value(&mut self, bytes: &[u8], at: usize, depth: usize, trails: Trails) -> Option<usize> {
        let word = |word: &[u8]| bytes[at..].starts_with(word).then_some(at + word.len());
        let end = match bytes.get(at)? {
            b'"' => string(bytes, at)?.0,
            b'-' | b'0'..=b'9' => number(bytes, at)?,
            b'{' if depth < DEPTH_MAX => self.object(bytes, at, depth, trails)?,
            b'[' if depth < DEPTH_MAX => self.array(bytes, at, depth, trails)?,
            b't' => word(b"true")?,
            b'f' => word(b"false")?,
            _ => word(b"null")?,
        };
        for index in each(trails).filter(|&index| self.paths[index].steps().len() == depth) {
            self.found[index] = Some(at..end);
        }
        Some(end)
    }

    fn follow(&self, trails: Trails, depth: usize, enters: impl Fn(&PathStep) -> bool) -> Trails {
        let entering =
            each(trails).filter(|&index| self.paths[index].steps().get(depth).is_some_and(&enters));
        entering.fold(0, |trails, index| trails | 1 << index)
    }

    fn array(&mut self, bytes: &[u8], start: usize, depth: usize, trails: Trails) -> Option<usize> {
        let (mut at, mut index) = (skip_space(bytes, start + 1), 0);
        if *bytes.get(at)? == b']' {
            return Some(at + 1);
        }
        loop {
            let below = self.follow(trails, depth, |step| *step == PathStep::Index(index));
            at = skip_space(bytes, self.value(bytes, at, depth + 1, below)?);
            match bytes.get(at)? {
                b',' => (at, index) = (skip_space(bytes, at + 1), index + 1),
                b']' => return Some(at + 1),
                _ => return None,
            }
        }
    }

    fn object(&mut self, bytes: &[u8], start: usize, depth: usize, trails: Trails) -> Option<usize> {
        let (mut at, first_name) = (skip_space(bytes, start + 1), self.names.len());
        if *bytes.get(at)? == b'}' {
            return Some(at + 1);
        }
        // A name is compared with the earlier ones only if one of them has set its bit.
        let mut bits = 0_u64;
        while *bytes.get(at)? == b'"' {
            let (end, Escapes::None) = string(bytes, at)? else { return None };
            let name = &bytes[at + 1..end - 1];
            let bit =
                1 << ((name.len() * 11 + usize::from(bytes[at + 1]) * 5 + usize::from(bytes[end - 2])) % 64);
            if bits & bit != 0 {
                let earlier = &self.names[first_name..];
                if earlier.len() > MEMBERS_MAX || earlier.iter().any(|other| bytes[other.clone()] == *name) {
                    return None;
                }
            }
            bits |= bit;
            self.names.push(at + 1..end - 1);

            at = skip_space(bytes, end);
            if *bytes.get(at)? != b':' {
                return None;
            }
            let is_named =
                |step: &PathStep| matches!(step, PathStep::Member(member) if member.as_bytes() == name);
            let below = self.follow(trails, depth, is_named);
            at = skip_space(bytes, self.value(bytes, skip_space(bytes, at + 1), depth + 1, below)?);
            match bytes.get(at)? {
                b',' => at = skip_space(bytes, at + 1),
                b'}' => {
                    self.names.truncate(first_name);
                    return Some(at + 1);
                }
                _ => return None,
            }
        }
        None
    }
}

fn each(mut trails: Trails) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (trails != 0).then(|| trails.trailing_zeros() as usize)?;
        trails &= trails - 1;
        Some(lowest)
    })
}

#[inline(always)]
fn skip_space(bytes: &[u8], mut at: usize) -> usize {
    while let Some(b' ' | b'\t' | b'\n' | b'\r') = bytes.get(at) {
        at += 1;
    }
    at
}

enum Escapes {
    None,
    Some,
}

#[inline(always)]
fn string(bytes: &[u8], start: usize) -> Option<(usize, Escapes)> {
    let (mut at, mut escapes) = (start + 1, Escapes::None);
    loop {
        at = skip_plain(bytes, at);
        match bytes.get(at)? {
            b'"' => return Some((at + 1, escapes)),
            b'\\' => (at, escapes) = (escape(bytes, at)?, Escapes::Some),
            _ => return None,
        }
    }
}

/// Goes to the next quote, backslash or control character, eight bytes at a time.
#[inline(always)]
fn skip_plain(bytes: &[u8], mut at: usize) -> usize {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    // Sets the top bit of the first byte that is below `limit`. Later bytes may be marked wrongly.
    let below = |word: u64, limit: u8| word.wrapping_sub(ONES * u64::from(limit)) & !word & (ONES * 0x80);
    while let Some(eight) = bytes[at..].first_chunk() {
        let word = u64::from_le_bytes(*eight);
        let equal = |byte: u8| below(word ^ (ONES * u64::from(byte)), 1);
        let marks = equal(b'"') | equal(b'\\') | below(word, b' ');
        if marks != 0 {
            return at + marks.trailing_zeros() as usize / 8;
        }
        at += 8;
    }
    at + bytes[at..].iter().take_while(|&&byte| byte != b'"' && byte != b'\\' && byte >= b' ').count()
}

fn escape(bytes: &[u8], at: usize) -> Option<usize> {
    let unit = |at| escaped_unit(bytes, at);
    if b"\"\\/bfnrt".contains(bytes.get(at + 1)?) {
        return Some(at + 2);
    }
    match unit(at)? {
        0xd800..0xdc00 => (0xdc00..0xe000).contains(&unit(at + 6)?).then_some(at + 12),
        0xdc00..0xe000 => None,
        _ => Some(at + 6),
    }
}

#[inline(always)]
fn number(bytes: &[u8], start: usize) -> Option<usize> {
    let digits = |at: usize| {
        let count = bytes[at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        (count > 0).then_some(at + count)
    };
    let mut at = start + usize::from(bytes[start] == b'-');
    at = if *bytes.get(at)? == b'0' { at + 1 } else { digits(at)? };
    if bytes.get(at) == Some(&b'.') {
        at = digits(at + 1)?;
    }
    if let Some(b'e' | b'E') = bytes.get(at) {
        let first = at + 1 + usize::from(matches!(bytes.get(at + 1)?, b'+' | b'-'));
        at = digits(first).filter(|end| end - first <= EXPONENT_DIGITS_MAX)?;
    }
    Some(at)
}
