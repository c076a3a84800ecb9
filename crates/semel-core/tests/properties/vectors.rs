//! The stored format of keys. A failure here means that an upgrade would forget every stored id and window.
//!
//! The expected values were computed apart from this code, from the parts noted beside them. A key is the first
//! 16 bytes of BLAKE3 over its kind (one byte), the tenant and those parts. Quoted text stands for its length
//! (four bytes, little-endian) and its UTF-8, and a bare character for that one byte.

use semel_core::name::{ChannelName, Tenant};
use semel_core::rules::{Dedup, EventRule};
use semel_core::time::Time;
use serde_json::{Value, json};

use crate::world::{World, key_by};

const NOW: Time = Time(1_800_000_000_000);

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The one record that an event leaves, with `change` made to it: its key, expiry and value.
fn stored(rule: EventRule, change: Option<(&str, Value)>) -> (String, Time, String) {
    let mut event = json!({
        "type": "order.paid", "subject": "o7", "to": ["ada"],
        "data": {"total": 12.5, "by": "Zoe\u{308}", "flags": [true, false, null]},
    });
    if let Some((field, value)) = change {
        event[field] = value;
    }
    let mut world = World::default();
    (world.tenant, world.now) = (Tenant::trusted("acme"), NOW);
    world.set_rule(rule);
    world.send(&event.to_string()).unwrap();
    assert_eq!(world.keys.len(), 1);
    let (key, record) = world.keys.pop_first().unwrap();
    (hex(&key.0), record.expires_at, hex(&record.value))
}

#[test]
fn a_ledger_entry_keeps_its_key_and_bytes() {
    let (key, expires_at, value) =
        stored(EventRule { dedup: None, ..EventRule::new("*") }, Some(("id", json!("req-81"))));
    // Kind 1: "api" "req-81"
    assert_eq!(key, "034ca7dcda8948575a3840d4be1412a9");
    assert_eq!(expires_at, Time(NOW.0 + 7 * 86_400_000));
    // Kind 2: s"order.paid" s"o7" [s"ada"] n n {:"by"s"Zoe\u{308}" :"flags"[tfn] :"total"d"12.5"}
    let content = "59f6faa68727d96eca5fa08a4ac47549";
    // Varints: the event's id in zigzag, the seven counters, and whether topics are still pending.
    let (event, counters, is_pending) = ("82808080a0f1c2b134", "01000000000000", "00");
    assert_eq!(value, [content, event, counters, is_pending].concat());
}

/// A window's key is of kind 4: the length and bytes of the fields' key, and then whom it is for.
#[test]
fn a_window_keeps_its_key_for_each_kind_of_recipient() {
    // The fields, kind 3: "order.paid" f "data" {:"by"s"Zoë" :"flags"[tfn] :"total"s"12.5"} "subject" s"o7"
    let key = |rule, change| stored(rule, change).0;
    let channels = |name| vec![ChannelName::trusted(name)];
    // r"ada"
    assert_eq!(key(EventRule::new("*"), None), "b20a11b5e285d63485bf2e7276ef90e8");
    // s
    let shared = EventRule { personal: Vec::new(), shared: channels("hook"), ..EventRule::new("*") };
    assert_eq!(key(shared, None), "54a8986bd398318bd2760a383aa84029");
    // a "email" "ada@acme.test"
    let by_email = EventRule { personal: channels("email"), ..EventRule::new("*") };
    let nameless = json!([{"addresses": {"email": "ada@acme.test"}}]);
    assert_eq!(key(by_email, Some(("to", nameless))), "5afba495c9ee52266835598d23534ce9");
}

#[test]
fn a_window_keeps_its_key_for_each_kind_of_fields() {
    let key = |dedup, change| stored(EventRule { dedup: Some(dedup), ..EventRule::new("*") }, change).0;
    // "paid" f "data.flags[0]" t "data.none" n "subject" s"o7"
    let grouped = Dedup { group: Some("paid".into()), ..key_by(&["subject", "data.none?", "data.flags[0]"]) };
    assert_eq!(key(grouped, None), "d9a5c6ebc84f71b2f8d951e45c319f64");
    // "order.paid" k "k1"
    assert_eq!(key(Dedup::default(), Some(("dedup_key", json!("k1")))), "a44c92b81dc4a05b747602b2f57a0135");
    // "order.paid" f "data" s"xxx…" "subject" s"o7", which is too long to be hashed in one piece.
    let long = json!("x".repeat(40_000));
    assert_eq!(key(Dedup::default(), Some(("data", long))), "09aeee106345d6d86aa70d40ec2e7bf1");
}
