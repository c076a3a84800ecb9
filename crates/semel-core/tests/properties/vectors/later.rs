//! The records by which notifications are found again.

use semel_core::rules::EventRule;
use semel_core::template::{Markup, Template};

use super::{acme, hex, recipe, signed, value_at};
use crate::world::key_by;

const EVENT: &str = r#"{"type": "t", "subject": "o7", "to": "ada"}"#;

#[test]
pub fn a_subjects_list_keeps_its_key() {
    let mut world = acme();
    world.set_rule(EventRule { cancel_on: vec!["done".into()], ..EventRule::new("*") });
    world.send(EVENT).unwrap();
    assert_eq!(hex(&world.accepted[0].subject_key.unwrap().0), recipe(24, "\"acme\" \0\"o7\""));
}

#[test]
pub fn the_latest_notification_keeps_its_key_and_bytes() {
    let mut world = acme();
    world.set_rule(EventRule { replace: true, ..EventRule::new("*") });
    let event = world.send(EVENT).unwrap().event;
    // Its event, and a list of one decision.
    let latest = [signed(event.0), "01".into(), signed(world.decisions[0].id.0)].concat();
    assert_eq!(value_at(&world, &recipe(25, r#""acme" "t" "o7" r"ada""#)), latest);
}

#[test]
pub fn repeats_keep_their_key_and_bytes() {
    let (mut world, mut rule) =
        (acme(), EventRule { dedup: Some(key_by(&["subject"])), ..EventRule::new("*") });
    rule.templates.title = Some(Template::compile("{{ repeats }}", Markup::Plain).unwrap());
    world.set_rule(rule);
    assert_eq!([(); 3].map(|()| world.send(EVENT).unwrap().counters.deduped), [0, 1, 1]);
    let window = recipe(4, &format!(r#""acme" <{}> r"ada""#, recipe(3, r#""acme" "t" f "subject" s"o7""#)));
    assert_eq!(value_at(&world, &recipe(26, &format!(r#""acme" <{window}>"#))), "02");
}
