//! A borrowed JSON tree that loses nothing.
//!
//! `serde_json::Value` rounds long numbers and lets the last of two equal keys win. Either would merge two
//! different events in silence, so events are read into this tree instead.

mod number;
mod parse;
mod scan;
mod surrogates;

use std::borrow::Cow;

pub use number::Decimal;
pub use parse::{DEPTH_MAX, JsonError, JsonFault};
pub use scan::Scanner;
pub use surrogates::replace_lone_surrogates;

#[derive(Clone, Debug, PartialEq)]
pub enum Json<'a> {
    Null,
    Bool(bool),
    Number(Decimal<'a>),
    Text(Cow<'a, str>),
    Array(Vec<Node<'a>>),
    /// Sorted by name, with no name twice.
    Object(Vec<(Cow<'a, str>, Node<'a>)>),
}

/// A value together with the text that it was read from.
#[derive(Clone, Debug, PartialEq)]
pub struct Node<'a> {
    pub value: Json<'a>,
    pub text: &'a str,
}

impl<'a> Node<'a> {
    /// Reads one document. A byte order mark before it is skipped.
    pub fn parse(text: &'a str) -> Result<Self, JsonError> {
        parse::document(text, 0)
    }

    /// Reads a document whose events lie under `levels` of wrapping, which do not count against their depth.
    pub fn parse_wrapped(text: &'a str, levels: usize) -> Result<Self, JsonError> {
        parse::document(text, levels)
    }

    pub fn member(&self, name: &str) -> Option<&Self> {
        let Json::Object(members) = &self.value else { return None };
        // Comparing lengths first makes this quicker than a binary search at the sizes that objects have.
        members.iter().find(|(key, _)| key == name).map(|(_, node)| node)
    }

    /// The member, unless it is absent or null.
    pub fn present(&self, name: &str) -> Option<&Self> {
        self.member(name).filter(|node| !node.is_null())
    }

    pub fn as_array(&self) -> Option<&[Self]> {
        if let Json::Array(elements) = &self.value { Some(elements) } else { None }
    }

    pub fn is_null(&self) -> bool {
        matches!(self.value, Json::Null)
    }

    /// Text as it is, or a number as its shortest decimal text.
    pub fn as_text(&self) -> Option<Cow<'_, str>> {
        match &self.value {
            Json::Text(text) => Some(Cow::Borrowed(text)),
            Json::Number(number) => Some(number.shortest()),
            _ => None,
        }
    }

    /// What this is, for an error's sentence.
    pub fn kind(&self) -> &'static str {
        match self.value {
            Json::Null => "null",
            Json::Bool(_) => "a boolean",
            Json::Number(_) => "a number",
            Json::Text(_) => "text",
            Json::Array(_) => "a list",
            Json::Object(_) => "an object",
        }
    }
}
