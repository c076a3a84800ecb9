//! Semel's JSON reader beside `serde_json`.

use proptest::prelude::*;
use proptest::sample::select;
use semel_core::intake::BodyFormat;
use semel_core::value::{DEPTH_MAX, Json, JsonFault, Node, Path, Scanner, replace_lone_surrogates};
use serde_json::value::RawValue;

use super::{cases, cuts, mutated};
use crate::values::{Speller, Value, value};
use crate::world::World;

const SPLINTERS: &[&str] = &[
    "", "\"", "\\", "\\u", "\\ud83d", "\\é", "\\/", ",", ":", "[", "]", "{", "}", "-", "+", ".", "e",
    "e9999", "0", "1", " ", "\n", "\u{c}", "\0", "\u{7f}", "\u{a0}", "é", "null", "tru", "\"a\":1,", "//",
];

fn meaning(node: &Node) -> Value {
    match &node.value {
        Json::Null => Value::Null,
        Json::Bool(truth) => Value::Bool(*truth),
        Json::Number(number) => Value::Number(number.shortest().into()),
        Json::Text(text) => Value::Text(text.to_string()),
        Json::Array(elements) => Value::List(elements.iter().map(meaning).collect()),
        Json::Object(members) => {
            Value::Object(members.iter().map(|(name, node)| (name.to_string(), meaning(node))).collect())
        }
    }
}

/// Whether `serde_json` finds the same value in `text`. It hands numbers over as written, since it would round them.
fn agrees(node: &Node, text: &str) -> bool {
    node.text == text
        && match &node.value {
            Json::Null => text == "null",
            Json::Bool(truth) => text == truth.to_string(),
            Json::Number(number) => number.shortest().parse::<f64>().unwrap() == text.parse::<f64>().unwrap(),
            Json::Text(ours) => serde_json::from_str::<String>(text).unwrap() == *ours,
            Json::Array(ours) => {
                let theirs: Vec<&RawValue> = serde_json::from_str(text).unwrap();
                ours.len() == theirs.len()
                    && ours.iter().zip(theirs).all(|(node, raw)| agrees(node, raw.get()))
            }
            Json::Object(ours) => {
                let theirs: std::collections::BTreeMap<String, &RawValue> =
                    serde_json::from_str(text).unwrap();
                ours.len() == theirs.len()
                    && theirs
                        .iter()
                        .all(|(name, raw)| node.member(name).is_some_and(|node| agrees(node, raw.get())))
            }
        }
}

/// Whether the scanner takes `text`. If it does, the reader must too, and find the same values.
fn is_scanned(text: &str) -> bool {
    let paths = ["a", "b", "é", "[\"\"]", "a.b", "a[0]", "[0]", "[1].a", "ab.a[1]"]
        .map(|path| Path::parse(path).unwrap());
    let mut scanner = Scanner::new(paths.to_vec());
    let Some(found) = scanner.scan(text) else { return false };
    let node = Node::parse(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    for (path, span) in paths.iter().zip(found) {
        let scanned = span.clone().map(|span| &text[span]).filter(|value| *value != "null");
        assert_eq!(scanned, path.find(&node).map(|value| value.text), "{path} in {text}");
    }
    true
}

proptest! {
    #![proptest_config(cases(16_384))]

    #[test]
    fn the_scanner_takes_nothing_that_the_reader_refuses(value in value(), seed: u64, cuts in cuts(SPLINTERS)) {
        let text = Speller::for_json(seed).spell(&value);
        prop_assert!(is_scanned(&text) || text.contains(['\\', 'e', 'E']), "{}", text);
        is_scanned(&mutated(&text, &cuts));
    }
}

#[test]
fn the_scanner_keeps_the_readers_limits() {
    let nested = |levels| "[".repeat(levels) + &"]".repeat(levels);
    for good in [&nested(DEPTH_MAX), r#"{"a": {"a": 1e999}, "b": "a long text, \ud83d\ude00 \" and more"}"#] {
        assert!(is_scanned(good), "{good}");
    }
    for bad in [&nested(DEPTH_MAX + 1), r#"{"a": 1, "b": {}, "a": 1}"#, r#"{"a": 1, "\u0061": 1}"#, "1e1001"]
    {
        assert!(!is_scanned(bad), "{bad}");
    }
}

proptest! {
    #![proptest_config(cases(2048))]

    #[test]
    fn any_spelling_reads_back_as_its_value(value in value(), seed: u64) {
        let text = Speller::for_json(seed).spell(&value);
        let node = Node::parse(&text).unwrap();
        prop_assert_eq!(meaning(&node), value);
        prop_assert!(agrees(&node, text.trim()), "{}", text);
    }

    #[test]
    fn a_mutated_document_is_read_or_refused_as_serde_json_would(value in value(), seed: u64, cuts in cuts(SPLINTERS)) {
        let text = mutated(&Speller::for_json(seed).spell(&value), &cuts);
        match Node::parse(&text) {
            Ok(node) => {
                // Here Semel is more lenient on purpose.
                let mut mended = text.clone().into_bytes();
                replace_lone_surrogates(&mut mended);
                prop_assert!(mended == text.as_bytes() || serde_json::from_str::<serde_json::Value>(&text).is_err());
                let whole = Node::parse(str::from_utf8(&mended)?)?;
                prop_assert_eq!(meaning(&node), meaning(&whole));
                prop_assert!(agrees(&whole, serde_json::from_slice::<&RawValue>(&mended)?.get()), "{}", text);
            }
            // Here Semel is stricter on purpose.
            Err(error) if matches!(error.fault, JsonFault::RepeatedKey(_) | JsonFault::Exponent) => {}
            Err(error) => {
                prop_assert!(serde_json::from_str::<serde_json::Value>(&text).is_err(), "{}: {}", text, error);
                let line = text.split('\n').nth(error.line - 1).unwrap();
                prop_assert!(error.column <= line.chars().count() + 1, "{}: {}", text, error);
            }
        }
    }

    #[test]
    fn a_mutated_request_is_taken_whole_or_not_at_all(cuts in cuts(SPLINTERS), form in select(&[BodyFormat::Event, BodyFormat::Batch, BodyFormat::Lines])) {
        let event = r#"{"type":"t","id":1,"to":["a",{"addresses":{"b":"c"}}],"time":"2030-01-31T09:00:00Z","data":[1.5]}"#;
        let body = match form {
            BodyFormat::Event => event.into(),
            BodyFormat::Batch => format!(r#"{{"events":[{event},{event}]}}"#),
            BodyFormat::Lines => format!("{event}\r\n{event}"),
        };
        let mut world = World::default();
        match world.read(form, &mutated(&body, &cuts)).and_then(|intake| world.execute(&intake)) {
            Ok(receipts) => prop_assert!(receipts.iter().all(|receipt| world.events.contains(&receipt.event))),
            Err(_) => prop_assert!(world.events.is_empty() && world.keys.is_empty()),
        }
    }
}

fn fault(text: &str) -> Option<JsonFault> {
    Node::parse(text).err().map(|error| error.fault)
}

#[test]
fn a_key_twice_is_refused_however_it_is_escaped() {
    assert_eq!(fault(&format!("[{}0]", "0,".repeat(2_000_000))), Some(JsonFault::TooDense));
    assert_eq!(fault(r#"[{"a": 1, "b": 2, "\u0061": 1}]"#), Some(JsonFault::RepeatedKey("a".into())));
    assert_eq!(fault(r#"{"a": {"a": 1}, "A": 2}"#), None);
}

#[test]
fn depth_and_exponents_stop_at_their_limits() {
    let nested = |levels| "[".repeat(levels) + &"]".repeat(levels);
    assert_eq!(fault(&nested(DEPTH_MAX)), None);
    assert_eq!(
        [DEPTH_MAX + 1, 1_000_000].map(|levels| fault(&nested(levels))),
        [const { Some(JsonFault::TooDeep) }; 2]
    );
    assert_eq!(fault("[1e1000, 1e-1000]"), None);
    for number in ["1e1001", "1e-1001", "1e99999999999999999999"] {
        assert_eq!(fault(number), Some(JsonFault::Exponent), "{number}");
    }
}
