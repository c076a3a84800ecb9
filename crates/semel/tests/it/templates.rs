//! The limits on a template's work, where many recipients multiply it.

use serde_json::{Value, json};

use crate::support::*;

const SPIN: &str = "{% for turn in range(data.turns) %}{% endfor %}";

fn to_many(count: usize, data: &Value) -> Value {
    json!({"type": "note", "to": Vec::from_iter((0..count).map(|n| format!("r{n}"))), "data": data})
}

#[test]
fn only_a_template_that_names_the_recipient_shares_its_limit_among_them() {
    let rules = format!(
        "[events.note]\ndedup = false\ntitle = 'Hello {{{{ recipient }}}}{SPIN}'\nbody = 'Done{SPIN}'"
    );
    let semel = Semel::start(StoreKind::Sqlite, &[&rules]);

    semel.send(&to_many(1, &json!({"turns": 2000})));
    let crowd = semel.send(&to_many(50, &json!({"turns": 2000})));

    let inbox = semel.inbox("r0");
    assert_eq!(pluck(&inbox, "title"), ["note", "Hello r0"]);
    assert_eq!(pluck(&inbox, "body"), ["Done", "Done"]);
    assert_contains(text(&semel.decisions(&crowd)[0]["reason"]), "work limit");
}

#[test]
fn a_digests_template_has_room_for_its_events_and_no_more() {
    let rules = r#"
        [events.note.digest]
        window = "1h"
        title = "{% for a in data.events %}{% for b in data.events %}{% endfor %}{% endfor %}never"
        body = "{% for event in data.events %}{{ loop.index }}. {{ event.data['n'] + 1 }}\n{% endfor %}"
    "#;
    let semel = Semel::start(StoreKind::Sqlite, &[rules]);

    semel.send_batch((0..1000).map(|n| to_many(1, &json!({"n": n}))));

    let item = eventually_some("the digest is sent", || semel.inbox("r0").pop());
    assert_eq!(item["title"], "note (1000)");
    assert_contains(text(&item["body"]), "1000. 1000");
}

#[test]
fn a_digests_line_that_passes_its_limit_is_its_title_alone() {
    let rules =
        format!("[events.note]\ntitle = 'Order'\nbody = 'Done{SPIN}'\ndigest = {{ window = '1h', max = 2 }}");
    let semel = Semel::start(StoreKind::Sqlite, &[&rules]);

    semel.send_batch([1, 5000].map(|turns| to_many(1, &json!({"turns": turns}))));

    let item = eventually_some("the digest is sent", || semel.inbox("r0").pop());
    assert_eq!(item["body"], "- Order: Done\n- Order");
}

#[test]
fn a_long_body_is_cut_further_for_a_crowd() {
    let semel = Semel::start(StoreKind::Sqlite, &["[events.note]\nbody = '{{ data }}'"]);

    semel.send(&to_many(1100, &json!("x".repeat(64_000))));

    let (item, room) = (semel.inbox("r0").remove(0), 64 * 1024 * 1024 / 1100);
    let (kept, notice) = text(&item["body"]).split_once('…').unwrap();
    assert!((room - 50..=room).contains(&text(&item["body"]).len()));
    assert_eq!(notice, format!(" ({} more characters)", 64_000 - kept.len()));
}
