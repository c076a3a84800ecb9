//! A strict reader of RFC 8259, with limits on depth and exponents.

use std::borrow::Cow;

use super::number::{Decimal, EXPONENT_MAX};
use super::surrogates::replace_lone_surrogates;
use super::{Json, Node};

pub const DEPTH_MAX: usize = 64;
/// A value takes some fifty bytes in the tree, however short its text.
const VALUES_MAX: usize = 2_000_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the JSON cannot be read at line {line}, column {column}: {fault}")]
pub struct JsonError {
    pub fault: JsonFault,
    pub line: usize,
    pub column: usize,
    /// The position in the outermost list that was being read, if any.
    pub element: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum JsonFault {
    #[error("expected {0}")]
    Expected(&'static str),
    #[error("the key {0:?} stands twice in this object; keep one")]
    RepeatedKey(String),
    #[error("nesting is over the limit of {DEPTH_MAX} levels; flatten it")]
    TooDeep,
    #[error("an exponent is over the limit of {EXPONENT_MAX}; send the number as text")]
    Exponent,
    #[error("it holds over the limit of 2,000,000 values; send it in parts")]
    TooDense,
}

/// `levels` of wrapping hold many events, and count against no limit of one.
pub(super) fn document(text: &str, levels: usize) -> Result<Node<'_>, JsonError> {
    let (depth_left, values_left) = (DEPTH_MAX + levels, if levels == 0 { VALUES_MAX } else { usize::MAX });
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let mut reader = Reader { text, at: 0, depth_left, values_left, element: None };
    let read = reader.node().and_then(|node| match reader.peek() {
        None => Ok(node),
        Some(_) => Err(JsonFault::Expected("the end of the document")),
    });
    read.map_err(|fault| {
        let before = &text[..text.floor_char_boundary(reader.at)];
        let last_line = before.rsplit('\n').next().unwrap_or_default();
        let (line, column) = (before.matches('\n').count() + 1, last_line.chars().count() + 1);
        JsonError { fault, line, column, element: reader.element }
    })
}

/// A vector starts with room for four, so `[[[[0]]]]` would otherwise take a hundred times its text in memory.
fn trimmed<T>(mut items: Vec<T>) -> Vec<T> {
    if items.len() == 1 {
        items.shrink_to_fit();
    }
    items
}

struct Reader<'a> {
    text: &'a str,
    at: usize,
    depth_left: usize,
    values_left: usize,
    element: Option<usize>,
}

impl<'a> Reader<'a> {
    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    fn skip_while(&mut self, skip: impl Fn(u8) -> bool) -> usize {
        let count = self.rest().iter().take_while(|&&byte| skip(byte)).count();
        self.at += count;
        count
    }

    /// The next byte that is not white space.
    fn peek(&mut self) -> Option<u8> {
        self.skip_while(|byte| matches!(byte, b' ' | b'\t' | b'\n' | b'\r'));
        self.rest().first().copied()
    }

    fn eat(&mut self, word: &str) -> bool {
        let found = self.rest().starts_with(word.as_bytes());
        self.at += if found { word.len() } else { 0 };
        found
    }

    fn eat_token(&mut self, token: &str) -> bool {
        self.peek();
        self.eat(token)
    }

    fn node(&mut self) -> Result<Node<'a>, JsonFault> {
        self.values_left = self.values_left.checked_sub(1).ok_or(JsonFault::TooDense)?;
        let first = self.peek();
        let start = self.at;
        let value = match first {
            Some(b'"') => Json::Text(self.string()?),
            Some(b'{') => self.object()?,
            Some(b'[') => self.array()?,
            Some(b'-' | b'0'..=b'9') => Json::Number(self.number()?),
            _ if self.eat("null") => Json::Null,
            _ if self.eat("true") => Json::Bool(true),
            _ if self.eat("false") => Json::Bool(false),
            _ => return Err(JsonFault::Expected("a value")),
        };
        Ok(Node { value, text: &self.text[start..self.at] })
    }

    /// Reads from an opening bracket to `close`, calling `item` for each item between commas.
    fn items(
        &mut self,
        close: &str,
        mut item: impl FnMut(&mut Self) -> Result<(), JsonFault>,
    ) -> Result<(), JsonFault> {
        self.depth_left = self.depth_left.checked_sub(1).ok_or(JsonFault::TooDeep)?;
        self.at += 1;
        if !self.eat_token(close) {
            item(self)?;
            while self.eat_token(",") {
                item(self)?;
            }
            if !self.eat(close) {
                return Err(JsonFault::Expected("a comma or a closing bracket"));
            }
        }
        self.depth_left += 1;
        Ok(())
    }

    fn array(&mut self) -> Result<Json<'a>, JsonFault> {
        let outer = self.element;
        let mut elements = Vec::new();
        self.items("]", |reader| {
            reader.element = outer.or(Some(elements.len()));
            elements.push(reader.node()?);
            Ok(())
        })?;
        self.element = outer;
        Ok(Json::Array(trimmed(elements)))
    }

    fn object(&mut self) -> Result<Json<'a>, JsonFault> {
        let start = self.at;
        let mut members = Vec::new();
        self.items("}", |reader| {
            if reader.peek() != Some(b'"') {
                return Err(JsonFault::Expected("a key in double quotes"));
            }
            let name = reader.string()?;
            if !reader.eat_token(":") {
                return Err(JsonFault::Expected("a colon"));
            }
            members.push((name, reader.node()?));
            Ok(())
        })?;
        members.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        if let Some(pair) = members.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            self.at = start;
            return Err(JsonFault::RepeatedKey(pair[0].0.chars().take(64).collect()));
        }
        Ok(Json::Object(trimmed(members)))
    }

    fn string(&mut self) -> Result<Cow<'a, str>, JsonFault> {
        let start = self.at;
        let mut has_escapes = false;
        self.at += 1;
        loop {
            self.skip_while(|byte| byte != b'"' && byte != b'\\' && byte >= b' ');
            match self.rest() {
                [b'"', ..] => break,
                [b'\\', _, ..] => (self.at, has_escapes) = (self.at + 2, true),
                _ => {
                    return Err(JsonFault::Expected("a closing quote (a line break in text is written \\n)"));
                }
            }
        }
        self.at += 1;
        if !has_escapes {
            return Ok(Cow::Borrowed(&self.text[start + 1..self.at - 1]));
        }
        let quoted = &self.text[start..self.at];
        let text = serde_json::from_str(quoted).or_else(|_| {
            let mut mended = quoted.as_bytes().to_vec();
            replace_lone_surrogates(&mut mended);
            serde_json::from_slice(&mended)
        });
        text.map(Cow::Owned).map_err(|_| {
            self.at = start;
            JsonFault::Expected("text with valid escapes")
        })
    }

    fn digits(&mut self) -> Result<(), JsonFault> {
        match self.skip_while(|byte| byte.is_ascii_digit()) {
            0 => Err(JsonFault::Expected("a digit")),
            _ => Ok(()),
        }
    }

    fn number(&mut self) -> Result<Decimal<'a>, JsonFault> {
        let start = self.at;
        self.eat("-");
        if !self.eat("0") {
            self.digits()?;
        }
        if self.eat(".") {
            self.digits()?;
        }
        let mantissa = &self.text[start..self.at];
        if !self.eat("e") && !self.eat("E") {
            return Ok(Decimal { mantissa, exponent: 0 });
        }
        let exponent_start = self.at;
        let _signed = self.eat("+") || self.eat("-");
        self.digits()?;
        match self.text[exponent_start..self.at].parse() {
            Ok(exponent) if (-EXPONENT_MAX..=EXPONENT_MAX).contains(&exponent) => {
                Ok(Decimal { mantissa, exponent })
            }
            _ => Err(JsonFault::Exponent),
        }
    }
}
