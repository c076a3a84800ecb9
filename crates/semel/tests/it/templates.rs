//! The limits on a template's work, where many recipients multiply it.

use serde_json::{Value, json};

use crate::support::*;

const SPIN: &str = "{% for turn in range(data.turns) %}{% endfor %}";

fn to_many(count: usize, data: &Value) -> Value {
    json!({"type": "note", "to": Vec::from_iter((0..count).map(|n| format!("r{n}"))), "data": data})
}

#[test]
fn a_loop_over_a_thousand_items_renders_for_a_person_a_topic_and_a_digest() {
    let list = |items| {
        format!("{{{{ recipient }}}}:{{% for it in {items} %}} {{{{ it.sku | upper }}}}{{% endfor %}}")
    };
    let rules = format!(
        "[events.note]\ndedup = false\nbody = '{}'\n[events.sum]\ndigest = {{ window = '1h', max = 1, body = '{}' }}",
        list("data.items"),
        list("data.events[0].data.items")
    );
    let semel = Semel::start(StoreKind::Sqlite, &[&rules]);
    assert_eq!(semel.put("/v1/topics/all/recipients/bob", &json!({})).status, 204);
    let data = json!({"items": Vec::from_iter((0..1000).map(|n| json!({"sku": format!("s{n}")})))});

    for (kind, to, reader) in [("note", "ada", "ada"), ("note", "topic:all", "bob"), ("sum", "cy", "cy")] {
        semel.send(&json!({"type": kind, "to": [to], "data": data}));
        let item = eventually_some("it is sent", || semel.inbox(reader).pop());
        let skus: String = (0..1000).map(|n| format!(" S{n}")).collect();
        assert_eq!(item["body"], format!("{reader}:{skus}"));
    }
}

#[test]
fn costly_templates_are_spread_over_commits_and_nobody_gets_less() {
    let rules = format!("[events.note]\ndedup = false\ntitle = 'Hello {{{{ recipient }}}}{SPIN}'");
    let semel = Semel::start(StoreKind::Sqlite, &[&rules]);

    assert_eq!(semel.send(&to_many(50, &json!({"turns": 2000})))["sent"], 50);
    let crowd = semel.send(&to_many(20, &json!({"turns": 50_000})));

    assert_eq!(crowd["pending"], true);
    eventually("the last has heard", || semel.inbox("r19").len() == 2);
    for id in ["r0", "r19"] {
        assert_eq!(pluck(&semel.inbox(id), "title"), [format!("Hello {id}"), format!("Hello {id}")]);
    }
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
    let rules = format!(
        "[events.note]\ntitle = 'Order'\nbody = 'Done{{% for a in range(data.turns) %}}{SPIN}{{% endfor %}}'\ndigest = {{ window = '1h', max = 2 }}"
    );
    let semel = Semel::start(StoreKind::Sqlite, &[&rules]);

    semel.send_batch([1, 1000].map(|turns| to_many(1, &json!({"turns": turns}))));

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
