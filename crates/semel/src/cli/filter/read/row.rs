//! One row of a table.
//!
//! The `csv` crate refuses no input: an open quote swallows the rows after it, and `"Big" news` becomes `Big news`.
//! Either would drop records in silence. It also takes two to five times as long to split a row.

use std::borrow::Cow;
use std::ops::Range;

use memchr::{memchr, memchr2, memchr3};
use semel_connect::text::of_record;

use super::text::{Text, is_blank};

/// The separator of a table with one column.
pub const NO_SEPARATOR: u8 = b'\n';

#[derive(Clone)]
pub struct Cell {
    /// Without its quotes.
    span: Range<usize>,
    is_quoted: bool,
}

impl Cell {
    /// Spaces around it count only within quotes.
    pub fn value<'a>(&self, text: Text<'a>) -> Cow<'a, str> {
        let bytes = &text.bytes[self.span.clone()];
        match self.is_quoted {
            false => of_record(bytes.trim_ascii()),
            true if memchr2(b'"', b'\r', bytes).is_none() => of_record(bytes),
            true => of_record(bytes).replace("\"\"", "\"").replace("\r\n", "\n").replace('\r', "\n").into(),
        }
    }

    pub fn is_blank(&self, text: Text) -> bool {
        is_blank(&text.bytes[self.span.clone()])
    }
}

pub enum Split {
    /// The row ends here, after its line ending.
    End(usize),
    Unfinished,
    OpenQuote,
}

/// Fills `cells` from the row that begins at `start`.
pub fn split(text: Text, start: usize, separator: u8, cells: &mut Vec<Cell>) -> Split {
    let (bytes, mut at) = (text.bytes, start);
    let stop = |from: usize| {
        let found = memchr3(separator, b'\n', text.newline.last_byte(), &bytes[from..]);
        found.map(|index| from + index).or(text.has_ended.then_some(bytes.len()))
    };
    cells.clear();
    loop {
        let first = at + bytes[at..].iter().take_while(|&&byte| byte == b' ').count();
        let quoted = match bytes.get(first) {
            Some(b'"') => match closing_quote(bytes, first + 1) {
                Some(closing) => Some(first + 1..closing),
                None if text.has_ended => return Split::OpenQuote,
                None => return Split::Unfinished,
            },
            _ => None,
        };
        let after = quoted.as_ref().map_or(at, |quoted| quoted.end + 1);
        let Some(end) = stop(after) else { return Split::Unfinished };
        cells.push(match quoted {
            Some(span) if is_blank(&bytes[after..end]) => Cell { span, is_quoted: true },
            // The quote that seems to close it opens a cell of a later row.
            Some(span) if memchr2(b'\n', b'\r', &bytes[span.clone()]).is_some() => return Split::OpenQuote,
            _ => Cell { span: at..end, is_quoted: false },
        });
        at = bytes.len().min(end + 1);
        if separator == NO_SEPARATOR || bytes.get(end) != Some(&separator) {
            return Split::End(at);
        }
    }
}

fn closing_quote(bytes: &[u8], mut at: usize) -> Option<usize> {
    loop {
        at += memchr(b'"', &bytes[at..])?;
        if bytes.get(at + 1) != Some(&b'"') {
            return Some(at);
        }
        at += 2;
    }
}
