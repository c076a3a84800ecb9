//! The input that is at hand, and its lines.

use std::ops::Range;

use memchr::{memchr, memchr_iter, memchr2};

pub const BOM: &[u8] = "\u{feff}".as_bytes();
/// Ends some files from DOS and Windows.
const CONTROL_Z: u8 = 0x1a;

/// How a file's first line ends. Unless that is a lone carriage return, such a one is part of its line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Newline {
    #[default]
    Lf,
    CrLf,
    Cr,
}

impl Newline {
    /// `None` until a line has ended.
    pub fn of(bytes: &[u8], has_ended: bool) -> Option<Self> {
        let first = memchr2(b'\n', b'\r', bytes)?;
        match (bytes[first], bytes[first..].iter().find(|&&byte| byte != b'\r')) {
            (b'\n', _) => Some(Self::Lf),
            (_, Some(b'\n')) => Some(Self::CrLf),
            (_, next) => (next.is_some() || has_ended).then_some(Self::Cr),
        }
    }

    pub fn as_bytes(self) -> &'static [u8] {
        match self {
            Self::Lf => b"\n",
            Self::CrLf => b"\r\n",
            Self::Cr => b"\r",
        }
    }

    /// The byte that ends a line, beside a line feed, which always does.
    pub fn last_byte(self) -> u8 {
        if self == Self::Cr { b'\r' } else { b'\n' }
    }
}

/// It begins where a record does, and may stop in the middle of one.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    pub bytes: &'a [u8],
    pub newline: Newline,
    /// Whether nothing follows.
    pub has_ended: bool,
}

pub struct Line<'a> {
    /// With its ending.
    pub span: Range<usize>,
    pub content: &'a [u8],
}

impl<'a> Text<'a> {
    /// The whole line that begins at `start`, if it is here.
    #[inline]
    pub fn line(self, start: usize) -> Option<Line<'a>> {
        let start = self.after_bom(start);
        let rest = &self.bytes[start..];
        let ending =
            if self.newline == Newline::Cr { memchr2(b'\n', b'\r', rest) } else { memchr(b'\n', rest) };
        let length = match ending {
            Some(index) => index + 1,
            None if self.has_ended && !rest.is_empty() => rest.len(),
            None => return None,
        };
        Some(Line { span: start..start + length, content: without_ending(&rest[..length]) })
    }

    /// The whole lines that are not blank.
    pub fn lines(self) -> impl Iterator<Item = Line<'a>> {
        let all = std::iter::successors(self.line(0), move |line| self.line(line.span.end));
        all.filter(|line| !is_blank(line.content))
    }

    /// Files that were joined by `cat` have a byte order mark each.
    #[inline]
    pub fn after_bom(self, mut at: usize) -> usize {
        while self.bytes[at..].starts_with(BOM) {
            at += BOM.len();
        }
        at
    }

    /// Whether all that is left may turn out to be a byte order mark.
    pub fn may_open_bom(self, at: usize) -> bool {
        !self.has_ended && BOM.starts_with(&self.bytes[at..])
    }

    /// The first position from `at` on that is no white space.
    pub fn after_space(self, mut at: usize) -> usize {
        loop {
            at = self.after_bom(at);
            match self.bytes.get(at) {
                Some(&byte) if is_blank(&[byte]) => at += 1,
                _ => return at,
            }
        }
    }

    pub fn lines_before(self, at: usize) -> usize {
        memchr_iter(self.newline.last_byte(), &self.bytes[..at]).count()
    }
}

#[inline]
pub fn without_ending(mut line: &[u8]) -> &[u8] {
    while let [rest @ .., b'\n' | b'\r'] = line {
        line = rest;
    }
    line
}

#[inline]
pub fn is_blank(bytes: &[u8]) -> bool {
    bytes.iter().all(|&byte| byte.is_ascii_whitespace() || byte == CONTROL_Z)
}
