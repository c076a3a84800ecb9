//! Which events share a window: all that mean the same, and no others.

use proptest::collection::vec;
use proptest::prelude::*;
use semel_core::intake::Refusal;
use semel_core::rules::{Dedup, KeyFields};
use semel_core::value::{Path, Tenant};

use crate::values::{Speller, Value, number, value};
use crate::world::{World, key_by};

fn event(fields: &str) -> String {
    format!(r#"{{"type": "t", "to": "ada", {fields}}}"#)
}

fn with_data(data: &str) -> String {
    event(&format!(r#""data": {data}"#))
}

/// Sends an event, and gives the number of the one that was sent for it: its own, or the one it repeats.
fn winner(world: &mut World, event: &str) -> usize {
    let receipt = world.send(event).unwrap_or_else(|error| panic!("{event}: {error}"));
    world.number_of(world.decisions.last().unwrap().duplicate_of.unwrap_or(receipt.event))
}

fn winners(dedup: Dedup, events: impl IntoIterator<Item = String>) -> Vec<usize> {
    let mut world = World::with(dedup);
    events.into_iter().map(|event| winner(&mut world, &event)).collect()
}

/// For each item, the position of the first that equals it.
fn first_equals<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<usize> {
    let items: Vec<T> = items.collect();
    items.iter().map(|item| items.iter().position(|other| other == item).unwrap()).collect()
}

fn ignoring(paths: &[&str]) -> Dedup {
    let fields = KeyFields::all_but(paths.iter().map(|path| Path::parse(path).unwrap()).collect());
    Dedup { fields, ..Dedup::default() }
}

proptest! {
    #![proptest_config(crate::cases(128))]

    #[test]
    fn data_shares_a_key_exactly_when_it_means_the_same(values in vec(value(), 1..30), seed: u64) {
        let mut speller = Speller::for_field(seed);
        let twice = || values.iter().chain(&values);
        let events = twice().map(|value| with_data(&speller.spell(value)));
        prop_assert_eq!(winners(Dedup::default(), events), first_equals(twice().map(Value::as_field)));
    }

    #[test]
    fn only_the_named_fields_count_and_in_any_order(
        pool in vec(value(), 3),
        picks in vec([0..3usize, 0..3, 0..3], 1..20),
        seed: u64,
    ) {
        let (mut world, mut speller) = (World::default(), Speller::for_field(seed));
        let mut found = Vec::new();
        for (turn, pick) in picks.iter().enumerate() {
            let mut paths = ["data.a?", "data.b[0].c?"];
            paths.rotate_left(turn % 2);
            world.set_dedup("*", key_by(&paths));
            let [a, c, noise] = pick.map(|index| speller.spell(&pool[index]));
            let data = format!(r#"{{"a": {a}, "b": [{{"c": {c}, "d": {noise}}}, {noise}]}}"#);
            found.push(winner(&mut world, &with_data(&data)));
        }
        prop_assert_eq!(found, first_equals(picks.iter().map(|[a, c, _]| [pool[*a].as_field(), pool[*c].as_field()])));
    }

    #[test]
    fn what_is_ignored_never_counts_and_its_namesakes_do(
        pool in vec(value(), 2),
        picks in vec([0..2usize, 0..2, 0..2, 0..2], 1..20),
        seed: u64,
    ) {
        let mut speller = Speller::for_field(seed);
        let events = picks.iter().map(|pick| {
            let [a, b, noise, more] = pick.map(|index| speller.spell(&pool[index]));
            with_data(&format!(r#"{{"at": {noise}, "by": {{"at": {a}}}, "list": [{{"at": {more}}}, {{"at": {b}}}]}}"#))
        });
        let meanings = picks.iter().map(|[a, b, ..]| [pool[*a].as_field(), pool[*b].as_field()]);
        prop_assert_eq!(winners(ignoring(&["data.at", "data.list[0].at"]), events), first_equals(meanings));
    }

    #[test]
    fn numbers_of_any_size_differ_by_their_last_digit(digits in number(), seed: u64) {
        let mut speller = Speller::for_field(seed);
        let longer = format!("{digits}{}{}1", if digits.contains('.') { "" } else { "." }, "0".repeat(40));
        let events = [&digits, &longer, &digits, &longer]
            .map(|digits| with_data(&speller.spell(&Value::Number(digits.clone()))));
        prop_assert_eq!(winners(Dedup::default(), events), [0, 1, 0, 1]);
    }

    /// The letters are the recipe's own tags, which a part without its length could pass for.
    #[test]
    fn moving_a_boundary_between_parts_changes_the_key(text in "[sfkr:]{6}") {
        let mut world = World::with(key_by(&["subject", "data.a", "data.b"]));
        let cuts = (1..text.len()).map(|cut| text.split_at(cut));
        for (left, right) in cuts {
            for (tenant, kind, to, subject, a, b) in [
                (left, right, "x", "x", "\"x\"".to_owned(), "x"),
                ("x", left, right, "x", "\"x\"".into(), "x"),
                ("x", "x", right, left, "\"x\"".into(), "x"),
                ("x", "x", "x", right, "\"x\"".into(), left),
                ("x", "x", "x", "x", format!("{left:?}"), right),
                ("x", "x", "x", "x", format!("[{left:?}, {right:?}]"), "x"),
                ("x", "x", "x", "x", format!("{{{left:?}: {right:?}}}"), "x"),
            ] {
                world.tenant = Tenant::trusted(tenant);
                let event = format!(
                    r#"{{"type": "{kind}", "to": "{to}", "subject": "{subject}", "data": {{"a": {a}, "b": "{b}"}}}}"#
                );
                prop_assert_eq!(world.send(&event).unwrap().counters.sent, 1, "{}", event);
            }
        }
    }
}

#[test]
fn a_number_is_its_text_but_text_is_never_parsed() {
    let values = ["42", "42.0", r#""42""#, "4.2e1", r#""042""#, r#""42.0""#, r#""4.2e1""#, r#"" 42""#];
    assert_eq!(winners(Dedup::default(), values.map(with_data)), [0, 0, 0, 0, 4, 5, 6, 7]);
}

#[test]
fn the_same_values_in_another_shape_are_another_key() {
    let shapes = [
        r#"["a", "b"]"#,
        r#"["b", "a"]"#,
        r#"[["a"], "b"]"#,
        r#"[["a", "b"]]"#,
        r#"[[], "a", "b"]"#,
        r#"["a", "b", null]"#,
        r#"{"a": "b"}"#,
        r#"{"a": {"b": null}}"#,
        r#"{"a": {}, "b": null}"#,
        r#"{"a": {}}"#,
        r#"{"a": []}"#,
    ];
    assert_eq!(winners(Dedup::default(), shapes.map(with_data)), Vec::from_iter(0..shapes.len()));
}

#[test]
fn an_optional_field_is_the_same_absent_or_null_but_not_empty() {
    let data = ["{}", r#"{"a": null}"#, "null", r#"{"a": ""}"#, r#"{"a": false}"#, r#"{"b": ""}"#];
    assert_eq!(winners(key_by(&["data.a?", "data.b?"]), data.map(with_data)), [0, 0, 0, 3, 4, 5]);
}

#[test]
fn a_required_field_that_is_absent_or_null_is_refused_by_name() {
    let mut world = World::with(key_by(&["data.a.b", "data.a.b?"]));
    for data in ["null", "{}", r#"{"a": 1}"#, r#"{"a": [1]}"#, r#"{"a": {"b": null}}"#] {
        let refusal = world.send(&with_data(data)).unwrap_err().refusal;
        assert_eq!(refusal, Refusal::MissingKeyField("data.a.b".into()), "{data}");
    }
}

#[test]
fn an_ignored_member_may_as_well_be_absent() {
    let events =
        [r#""data": {"a": 1}"#, r#""subject": "s", "data": {"a": 1, "at": 2}"#, r#""data": {"at": 2}"#];
    assert_eq!(winners(ignoring(&["subject", "data.at"]), events.map(event)), [0, 0, 2]);
}

#[test]
fn a_dedup_key_replaces_the_fields_and_never_meets_them() {
    let events = [
        r#""dedup_key": "é", "subject": "one""#,
        r#""dedup_key": "e\u0301""#,
        r#""dedup_key": "e", "subject": "one""#,
        r#""subject": "é""#,
    ];
    assert_eq!(winners(key_by(&["subject"]), events.map(event)), [0, 0, 2, 3]);
}

#[test]
fn types_share_a_window_only_within_a_group() {
    let mut world = World::with(Dedup::default());
    for (kind, group) in [("stripe.paid", "paid"), ("app.paid", "paid"), ("app.refunded", "refunded")] {
        world.set_dedup(kind, Dedup { group: Some(group.into()), ..Dedup::default() });
    }
    let found = ["stripe.paid", "app.paid", "app.refunded", "other.paid", "another.paid"]
        .map(|kind| winner(&mut world, &format!(r#"{{"type": "{kind}", "to": "ada", "subject": "in_1"}}"#)));
    assert_eq!(found, [0, 0, 2, 3, 4]);
}

#[test]
fn the_id_source_and_time_are_no_part_of_the_default_key() {
    let events = [r#""id": "1""#, r#""id": "2", "source": "hook""#, r#""time": "2001-01-01T00:00:00Z""#];
    assert_eq!(winners(Dedup::default(), events.map(event)), [0, 0, 0]);
}

#[test]
fn tenants_share_no_window() {
    let mut world = World::default();
    let found = ["acme", "Acme", "acme"].map(|tenant| {
        world.tenant = Tenant::trusted(tenant);
        winner(&mut world, &with_data("1"))
    });
    assert_eq!(found, [0, 1, 0]);
}
