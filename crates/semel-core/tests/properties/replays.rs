//! When an id is the same id, and when its content is the same content.

use proptest::collection::vec;
use proptest::prelude::*;
use semel_core::model::{Receipt, Status};
use semel_core::value::Tenant;

use crate::values::{Speller, value};
use crate::world::World;

/// The status of the answer, or the code of its refusal.
fn answer(world: &mut World, event: &str) -> &'static str {
    world.send(event).map_or_else(|rejection| rejection.refusal.code(), |receipt| receipt.status.as_str())
}

fn with_data(data: &str) -> String {
    format!(r#"{{"type": "t", "id": "1", "to": "ada", "data": {data}}}"#)
}

proptest! {
    #![proptest_config(crate::cases(256))]

    #[test]
    fn an_id_is_replayed_exactly_when_its_data_is_the_same_json(values in vec(value(), 1..20), seed: u64) {
        let (mut world, mut speller) = (World::default(), Speller::for_json(seed));
        let first = world.send(&with_data(&speller.spell(&values[0]))).unwrap();
        for value in &values {
            let again = world.send(&with_data(&speller.spell(value))).map_err(|error| error.refusal.code());
            let replay = Receipt { status: Status::Replayed, ..first };
            prop_assert_eq!(again, if *value == values[0] { Ok(replay) } else { Err("id_reused") });
        }
        prop_assert_eq!(world.events.len(), 1);
    }
}

#[test]
fn content_is_stricter_than_a_key_field() {
    for (first, second) in [("42", r#""42""#), (r#""é""#, r#""e\u0301""#), ("{}", r#"{"a": null}"#)] {
        let mut world = World::default();
        let answers = [first, second].map(|data| answer(&mut world, &with_data(data)));
        assert_eq!(answers, ["accepted", "id_reused"], "{first} and {second}");
    }
}

#[test]
fn every_field_but_the_time_is_content() {
    let original = serde_json::json!({
        "type": "a", "id": "1", "subject": "a", "to": ["a"], "except": ["z"], "dedup_key": "a", "data": "a",
    });
    let mut world = World::default();
    world.send(&original.to_string()).unwrap();
    let mut with = |field: &str, value: &str| {
        let mut event = original.clone();
        event[field] = value.into();
        answer(&mut world, &event.to_string())
    };
    for field in ["type", "subject", "to", "except", "dedup_key", "data"] {
        assert_eq!(with(field, "b"), "id_reused", "{field}");
    }
    assert_eq!(with("time", "2001-01-01T00:00:00Z"), "replayed");
}

#[test]
fn an_id_is_one_value_within_its_tenant_and_source() {
    let mut world = World::default();
    for (tenant, source, id, expected) in [
        ("acme", "api", "42", "accepted"),
        ("acme", "api", "42.0", "replayed"),
        ("acme", "api", r#""42""#, "replayed"),
        ("acme", "api", r#""042""#, "accepted"),
        ("acme", "api", r#""é""#, "accepted"),
        ("acme", "api", r#""e\u0301""#, "replayed"),
        ("acme", "api4", "2", "accepted"),
        ("acmea", "pi", "42", "accepted"),
        ("other", "api", "42", "accepted"),
    ] {
        world.tenant = Tenant::trusted(tenant);
        let event = format!(r#"{{"type": "t", "source": "{source}", "id": {id}, "to": "ada"}}"#);
        assert_eq!(answer(&mut world, &event), expected, "{tenant}, {source}, {id}");
    }
}

#[test]
fn a_replay_holds_whatever_the_rules_have_become() {
    let mut world = World::default();
    let first = world.send(&with_data("1")).unwrap();
    world.rules.events.clear();
    assert_eq!(world.send(&with_data("1")), Ok(Receipt { status: Status::Replayed, ..first }));
    assert_eq!(answer(&mut world, r#"{"type": "t", "id": "2", "to": "ada"}"#), "unknown_type");
}
