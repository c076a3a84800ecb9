//! Printing that survives a closed pipe and keeps users' text from steering the terminal.

use std::fmt::Display;
use std::io::{self, Write};

use semel_core::model::{Counters, Outcome};
use serde_json::Value;

/// In place of a file's name.
pub const STANDARD_OUTPUT: &str = "-";

#[derive(Debug, thiserror::Error)]
#[error("cannot write the output: {0}")]
pub struct Closed(pub io::Error);

pub fn data(line: impl Display) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{line}").map_err(Closed)?)
}

pub fn note(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// A field of an answer, on one line. Null is empty.
pub fn field(object: &Value, name: &str) -> String {
    match &object[name] {
        Value::Null => String::new(),
        Value::String(text) => text.replace(char::is_control, " "),
        other => other.to_string(),
    }
}

pub fn elements<'a>(object: &'a Value, name: &str) -> &'a [Value] {
    object[name].as_array().map_or(&[], Vec::as_slice)
}

/// The counters that are not zero, as in `sent 1, deduped 2`.
pub fn counters(receipt: &Value) -> String {
    let count = |outcome: &Outcome| {
        Some(format!("{outcome} {}", receipt[outcome.as_str()].as_u64().filter(|n| *n > 0)?))
    };
    let counts: Vec<_> = Counters::OUTCOMES.iter().filter_map(count).collect();
    if counts.is_empty() { "sent 0".into() } else { counts.join(", ") }
}

/// Prints rows in aligned columns.
pub fn table<const N: usize>(
    heading: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> anyhow::Result<()> {
    let rows: Vec<_> = std::iter::once(heading.map(String::from)).chain(rows).collect();
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
    rows.iter().try_for_each(|row| {
        let line: String = row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}  ")).collect();
        data(line.trim_end())
    })
}

/// Prints these fields of each object as a table.
pub fn fields<const N: usize>(heading: [&str; N], names: [&str; N], all: &[Value]) -> anyhow::Result<()> {
    table(heading, all.iter().map(|object| names.map(|name| field(object, name))))
}
