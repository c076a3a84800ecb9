//! Keeps a null from being spelled out.
//!
//! MiniJinja makes the word `None` of a null that goes through a text filter or `~`, and the list `[]` of a slice
//! of nothing, as in `data.body[:200]`. It has no hook on filters or `~`, so their operands are given a filter.

use std::collections::BTreeSet;

use minijinja::machinery::{Span, Token, tokenize};
use minijinja::syntax::SyntaxConfig;
use minijinja::value::ValueKind;
use minijinja::{Error, Value};

pub const FILTER: &str = "null_as_missing";

const TEXT_FILTERS: &[&str] =
    &["capitalize", "e", "escape", "indent", "lower", "replace", "safe", "string", "title", "trim", "upper"];

/// The source with the filter wherever a value is about to become text. Each line keeps its number.
pub fn guarded(source: &str) -> Result<String, Error> {
    let tokens: Vec<_> = tokenize(source, false, SyntaxConfig::default()).collect::<Result<_, _>>()?;
    let mut places = BTreeSet::new();
    for index in 0..tokens.len() {
        match &tokens[index..] {
            [(_, last), (Token::Pipe, _), (Token::Ident(name), _), ..] if TEXT_FILTERS.contains(name) => {
                places.insert(last.end_offset);
            }
            [(_, last), (Token::Tilde, _), right @ ..] => {
                places.insert(last.end_offset);
                places.extend(operand_end(right));
            }
            _ => {}
        }
    }
    let (mut guarded, mut copied) = (String::new(), 0);
    for place in places {
        let place = place as usize;
        guarded.extend([&source[copied..place], "|", FILTER, " "]);
        copied = place;
    }
    Ok(guarded + &source[copied..])
}

/// Where the first operand ends, unless a filter or test follows, which must see the value as it is.
fn operand_end(tokens: &[(Token<'_>, Span)]) -> Option<u32> {
    let mut depth = 0_usize;
    for ((token, span), (next, _)) in tokens.iter().zip(tokens.iter().skip(1)) {
        match token {
            Token::ParenOpen | Token::BracketOpen | Token::BraceOpen => depth += 1,
            Token::ParenClose | Token::BracketClose | Token::BraceClose => depth = depth.checked_sub(1)?,
            Token::Ident(_) | Token::Int(_) => {}
            Token::Dot => continue,
            _ if depth == 0 => return None,
            _ => {}
        }
        if depth == 0 && !matches!(next, Token::Dot | Token::BracketOpen | Token::ParenOpen) {
            return (!matches!(next, Token::Pipe | Token::Ident("is"))).then_some(span.end_offset);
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
