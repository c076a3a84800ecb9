//! Keeps a null from being spelled out.
//!
//! MiniJinja makes the word `None` of a null that goes through a text filter or `~`, and the list `[]` of a slice
//! of nothing, as in `data.body[:200]`. It has no hook on filters or `~`, so their operands are given a filter.

use std::collections::BTreeSet;

use minijinja::Value;
use minijinja::value::ValueKind;

use super::scan::{Token, TokenKind};

pub const FILTER: &str = "null_as_missing";

const TEXT_FILTERS: &[&str] =
    &["capitalize", "e", "escape", "indent", "lower", "replace", "safe", "string", "title", "trim", "upper"];

/// The source with the filter wherever a value is about to become text. Each line keeps its number.
pub fn guarded(source: &str, tags: &[Vec<Token>]) -> String {
    let end = |token: &Token| token.start + token.text.len();
    let mut offsets = BTreeSet::new();
    for rest in tags.iter().flat_map(|tag| (0..tag.len()).map(|at| &tag[at..])) {
        match rest {
            [last, pipe, name, ..] if pipe.text == "|" && TEXT_FILTERS.contains(&name.text) => {
                offsets.insert(end(last));
            }
            [last, tilde, right @ ..] if tilde.text == "~" => {
                offsets.insert(end(last));
                offsets.extend(operand_end(right).map(end));
            }
            _ => {}
        }
    }
    let (mut guarded, mut copied) = (String::new(), 0);
    for offset in offsets {
        guarded.extend([&source[copied..offset], "|", FILTER, " "]);
        copied = offset;
    }
    guarded + &source[copied..]
}

/// The last token of the first operand. There is none for a literal, which is no null, nor if a filter or test
/// follows, which must see the value as it is.
fn operand_end<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<&'t Token<'a>> {
    tokens
        .first()
        .filter(|first| first.kind != TokenKind::Other || ["(", "[", "none", "None"].contains(&first.text))?;
    let mut depth = 0;
    for (at, token) in tokens.iter().enumerate() {
        depth += i32::from("([{".contains(token.text)) - i32::from(")]}".contains(token.text));
        let next = tokens.get(at + 1).map_or("", |next| next.text);
        if depth == 0 && token.text != "." && !matches!(next, "." | "[" | "(") {
            return (!matches!(next, "|" | "is")).then_some(token);
        }
    }
    None
}

pub fn is_nothing(value: &Value) -> bool {
    value.is_none() || value.is_undefined() || (value.kind() == ValueKind::Seq && value.len() == Some(0))
}

pub fn as_missing(value: &Value) -> Value {
    if is_nothing(value) { Value::UNDEFINED } else { value.clone() }
}
