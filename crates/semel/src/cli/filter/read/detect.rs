//! Tells the format from the start of the input. A stream gives no more than it has, so one line is mostly enough.

use std::path::Path;

use semel_connect::text::of_record;
use semel_core::value::{Node, PathStep};

use super::fields::RecordFields;
use super::header::{Candidates, LINES_SEARCHED};
use super::text::Text;

/// A first line that is longer is not waited for, if it may be an array.
const ARRAY_LINE_BYTES: usize = 256 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum InputFormat {
    /// One JSON value a line
    #[value(alias = "ndjson")]
    Jsonl,
    /// A JSON array, or values that are spread over several lines
    Json,
    /// A table with a header, separated by commas, semicolons or tabs
    Csv,
    /// A table with a header, separated by tabs
    Tsv,
    /// Plain lines
    Lines,
}

/// `None` until there is enough to tell.
pub fn detect(text: Text, path: &Path, fields: &RecordFields) -> Option<InputFormat> {
    let has_key = !fields.list().is_empty();
    let extension = path.extension().and_then(|extension| extension.to_str()).map(str::to_lowercase);
    if !matches!(extension.as_deref(), Some("jsonl" | "ndjson")) || text.bytes.first() != Some(&b'{') {
        if is_array(text, fields)? {
            return Some(InputFormat::Json);
        }
        if text.lines().next()?.content.trim_ascii() == b"{" {
            return Some(InputFormat::Json);
        }
    }
    let first = text.lines().next()?.content.trim_ascii();
    if is_json(first) && (first[0] == b'{' || (has_key && first[0] == b'[')) {
        return Some(InputFormat::Jsonl);
    }
    let rows = Candidates::new(text, None, fields);
    if !has_key {
        return Some(match extension.as_deref() {
            Some("jsonl" | "ndjson") => InputFormat::Jsonl,
            Some("csv" | "tsv") => InputFormat::Csv,
            Some("log") => InputFormat::Lines,
            _ if rows.look_like_table(text) => InputFormat::Csv,
            _ => InputFormat::Lines,
        });
    }
    // JSON Lines may begin with a broken record, as they do after `tail -c`.
    let mut sample = text.lines().take(LINES_SEARCHED);
    let opens_json = |line: &[u8]| matches!(line.trim_ascii(), [b'{', ..] | [b'[', b'{', ..]);
    if !rows.name(fields) && sample.any(|line| opens_json(line.content)) {
        return Some(InputFormat::Jsonl);
    }
    is_header_known(text, &rows, fields).then_some(InputFormat::Csv)
}

/// Whether more input could no longer change which row is the header.
pub fn is_header_known(text: Text, rows: &Candidates, fields: &RecordFields) -> bool {
    let lines_needed = if fields.list().is_empty() { 1 } else { LINES_SEARCHED };
    text.has_ended || rows.name(fields) || text.lines().nth(lines_needed).is_some()
}

fn is_json(bytes: &[u8]) -> bool {
    Node::parse(&of_record(bytes)).is_ok()
}

/// Tells a JSON array from a log's `[INFO]`, and from JSON Lines whose records are lists.
fn is_array(text: Text, fields: &RecordFields) -> Option<bool> {
    let start = text.after_space(0);
    if *text.bytes.get(start)? != b'[' {
        return Some(false);
    }
    let second = text.after_space(start + 1);
    let is_of_lists =
        fields.list().iter().any(|field| matches!(field.path.steps(), [PathStep::Index(_), ..]));
    if text.bytes.get(second) == Some(&b'{') && !is_of_lists {
        match text.bytes.get(text.after_space(second + 1)) {
            Some(b'"' | b'}') => return Some(true),
            None if !text.has_ended => return None,
            _ => {}
        }
    }
    let mut lines = text.lines();
    let Some(first) = lines.next() else { return (text.bytes.len() > ARRAY_LINE_BYTES).then_some(true) };
    match first.content.trim_ascii() {
        b"[" | b"[]" => Some(true),
        [elements @ .., b','] => Some(is_json(&[elements, b"]"].concat())),
        line if !is_json(line) => Some(is_json(&[line, b"]"].concat())),
        _ if lines.next().is_some() => Some(false),
        _ => text.has_ended.then_some(true),
    }
}
