//! Choices follow the names of categories and channels.

use std::sync::Arc;

use semel_core::model::{NamesInUse, Recipient, Renames};
use serde_json::{Value, json};

/// Each configuration has a letter for each of its types: the name of its category, and of its channel.
fn after(configurations: &[&str], preferences: Value) -> Value {
    let renames = configurations.iter().fold(Renames::default(), |renames, letters| {
        let names: NamesInUse =
            letters.chars().enumerate().map(|(at, it)| (at.to_string(), it.into())).collect();
        renames.after(names.clone(), names)
    });
    let record: Recipient = serde_json::from_value(json!({"preferences": preferences})).unwrap();
    json!(renames.apply(Arc::new(record)).preferences)
}

#[test]
fn a_no_follows_renames_merges_splits_and_rollbacks() {
    let no = |names: &str| {
        let categories = names.chars().map(|name| (name.to_string(), json!({"*": false})));
        let channels: Value = names.chars().map(|name| (name.to_string(), false)).collect();
        categories.chain([("*".into(), channels)]).collect::<Value>()
    };
    for (configurations, muted) in [
        (&["a", "b", "c"][..], "c"),
        (&["ab", "bb"], "b"),
        (&["aa", "ab"], "ab"),
        (&["aa", "bc"], "bc"),
        (&["a", "b", "a"], "a"),
        (&["aab", "abb"], "a"),
        (&["a", "", "b"], "a"),
    ] {
        assert_eq!(after(configurations, no("a")), no(muted), "{configurations:?}");
    }
}

#[test]
fn a_no_beats_a_yes_where_they_meet() {
    for [old, new] in [[false, true], [true, false]] {
        assert_eq!(
            after(&["ab", "bb"], json!({"a": {"a": old}, "b": {"b": new}})),
            json!({"b": {"b": false}})
        );
    }
}
