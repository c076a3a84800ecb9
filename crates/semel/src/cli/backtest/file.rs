//! Reads a file of events a piece at a time, and checks all of it before any is played.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, anyhow, bail};
use semel_core::backtest::time_of;
use semel_core::json::{JsonError, Node};
use semel_core::time::Time;

use super::sorter::{Sorted, Sorter, Timed};
use super::spool;
use crate::cli::send;
use crate::config::decode_lines;

/// Also the longest line, and the largest file that is one JSON document.
const PIECE_BYTES: usize = 8 * 1024 * 1024;

/// The events from `since` on, in the order of their times.
pub fn read(path: &Path, since: Time) -> anyhow::Result<Sorted> {
    let mut input: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(std::io::stdin()),
        _ => Box::new(File::open(path)?),
    };
    let mut sorter = Sorter::default();
    let mut add = |line: usize, node: &Node| {
        let at = time_of(node).map_err(|error| anyhow!("line {line}: {error}"))?;
        if at >= since {
            sorter.add(Timed { at, line, text: node.text.into() }).context(spool::TROUBLE)
        } else {
            Ok(())
        }
    };
    let (mut bytes, mut first_line) = (Vec::new(), 1);
    loop {
        input.by_ref().take((PIECE_BYTES - bytes.len()) as u64).read_to_end(&mut bytes)?;
        let is_last = bytes.len() < PIECE_BYTES;
        let Some(end) = (if is_last { Some(bytes.len()) } else { end_of_last_line(&bytes) }) else {
            bail!("line {first_line} is over 8 MiB; write one event on each line, as `jq -c '.[]'` does");
        };
        let rest = bytes.split_off(end);
        let text = decode_lines(bytes, first_line).map_err(|problem| anyhow!(problem))?;
        if first_line == 1 && !is_lines(&text) {
            anyhow::ensure!(
                is_last,
                "it is over 8 MiB, and its first line is no event; write one on each line"
            );
            for entry in send::entries(&text)? {
                add(entry.line, &Node::parse(entry.text)?)?;
            }
        } else {
            for (line, text) in (first_line..).zip(text.lines()).filter(|(_, text)| !is_blank(text)) {
                add(line, &Node::parse(text).map_err(|error| JsonError { line, ..error })?)?;
            }
        }
        if is_last {
            return sorter.finish().context(spool::TROUBLE);
        }
        (bytes, first_line) = (rest, first_line + text.lines().count());
    }
}

/// Files that were joined have a byte order mark where each began.
fn is_blank(line: &str) -> bool {
    line.trim_start_matches('\u{feff}').trim().is_empty()
}

/// Whether it is JSON Lines, rather than a list, a batch, or an event that is written over several lines.
fn is_lines(text: &str) -> bool {
    let Some(first) = text.lines().find(|line| !is_blank(line)).map(str::trim) else { return true };
    match Node::parse_wrapped(first, 2) {
        Ok(node) => !first.starts_with('[') && node.member("events").is_none(),
        Err(_) => !first.starts_with(['[', '{']),
    }
}

/// `bytes` begin at the start of a line, in UTF-8 or UTF-16.
fn end_of_last_line(bytes: &[u8]) -> Option<usize> {
    let line_feed: &[u8] = match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => b"\n\0",
        [0xfe, 0xff, ..] | [0, ..] => b"\0\n",
        _ => b"\n",
    };
    let mut units = bytes.chunks_exact(line_feed.len());
    units.rposition(|unit| unit == line_feed).map(|last| (last + 1) * line_feed.len())
}
