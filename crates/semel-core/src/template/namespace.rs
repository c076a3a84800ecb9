//! Bounds what a template keeps in a namespace.
//!
//! Only there does a value outlive a turn of a loop, so only there can it be wrapped once for each turn, or
//! come to hold itself. Printing or freeing such a value overflows the stack, which ends the process.
//! MiniJinja has no hook on assignment, so each `{% set ns.x = … %}` is given a filter that makes a plain copy.

use minijinja::machinery::{Token, tokenize};
use minijinja::syntax::SyntaxConfig;
use minijinja::value::ValueKind;
use minijinja::{Error, State, Value};

use super::context::RecipientValue;
use super::meter::{DEPTH_MAX, too_deep};

pub const FILTER: &str = "kept_in_namespace";

/// The source with the filter on every assignment to a field. Each line keeps its number.
pub fn guarded(source: &str) -> Result<String, Error> {
    let tokens: Vec<_> = tokenize(source, false, SyntaxConfig::default()).collect::<Result<_, _>>()?;
    let (mut guarded, mut copied) = (String::new(), 0);
    for piece in tokens.split(|(token, _)| matches!(token, Token::BlockStart)) {
        let [(Token::Ident("set"), _), rest @ ..] = piece else { continue };
        let Some(statement) = rest.split(|(token, _)| matches!(token, Token::BlockEnd)).next() else {
            continue;
        };
        // A `set` block has no `=`, but its own filters can bring in any value.
        let target_end = statement.iter().position(|(token, _)| matches!(token, Token::Assign | Token::Pipe));
        let (target, value) = statement.split_at(target_end.unwrap_or(0));
        if let [(Token::Assign | Token::Pipe, sign), .., (_, last)] = value
            && target.iter().any(|(token, _)| matches!(token, Token::Dot))
        {
            let (start, end) = (sign.end_offset as usize, last.end_offset as usize);
            let (open, close) = if matches!(value[0].0, Token::Assign) { ("(", ")") } else { ("", "") };
            guarded.extend([&source[copied..start], open, &source[start..end], close, "|", FILTER]);
            copied = end;
        }
    }
    Ok(guarded + &source[copied..])
}

pub fn keep(state: &State, value: &Value) -> Result<Value, Error> {
    copy(state, value, DEPTH_MAX)
}

fn copy(state: &State, value: &Value, levels: usize) -> Result<Value, Error> {
    state.consume_fuel(1)?;
    if value.as_object().is_none() || value.downcast_object_ref::<RecipientValue>().is_some() {
        return Ok(value.clone());
    }
    let levels = levels.checked_sub(1).ok_or_else(too_deep)?;
    let below = |value: &Value| copy(state, value, levels);
    let items = value.try_iter()?.checked();
    if value.kind() != ValueKind::Map {
        return items.map(|item| below(&item?)).collect();
    }
    let pairs = items.map(|key| key.and_then(|key| Ok((below(&key)?, below(&value.get_item(&key)?)?))));
    Ok(Value::from_pairs(pairs.collect::<Result<Vec<_>, Error>>()?))
}
