//! The stored format of keys. A failure here means that an upgrade would forget every stored id and window.
//!
//! The expected values were computed apart from this code, from the parts noted beside them. A key is the first
//! 16 bytes of BLAKE3 over its kind (one byte), the tenant and those parts. Quoted text stands for its length
//! (four bytes, little-endian) and its UTF-8, and a bare character for that one byte.

use semel_core::claim::{
    ClaimName, ClaimToken, Claimed, DEFAULT_LEASE, DEFAULT_WINDOW, Ending, Fingerprint, OnExpiry, Terms,
};
use semel_core::decide::{Claim, EndClaim};
use semel_core::json::Node;
use semel_core::name::{ChannelName, Tenant};
use semel_core::rules::{Dedup, EventRule};
use semel_core::seen::{SeenScope, SeenText};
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
    only_record(&world)
}

fn only_record(world: &World) -> (String, Time, String) {
    assert_eq!(world.keys.len(), 1);
    let (key, record) = world.keys.first_key_value().unwrap();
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

#[test]
fn a_producers_record_keeps_its_key_and_bytes() {
    let producer = json!({"id": "p1", "epoch": 2, "sequence": 7});
    let (key, _, value) =
        stored(EventRule { dedup: None, ..EventRule::new("*") }, Some(("producer", producer)));
    // Kind 14: "api" "p1"
    assert_eq!(key, "7284374da3e3058ff69b89945788252b");
    let entry = ["59f6faa68727d96eca5fa08a4ac47549", "82808080a0f1c2b134", "01000000000000", "00"].concat();
    // The epoch, the next sequence, a list of one ledger entry, and a list of one request with one event.
    assert_eq!(value, ["02", "08", "01", &entry, "0101"].concat());
}

#[test]
fn a_claim_keeps_its_key_and_bytes() {
    let mut world = World::default();
    world.now = NOW;
    let name = ClaimName::new(Tenant::trusted("acme"), "billing", "Zoe\u{308}").unwrap();
    let (token, fingerprint) =
        (ClaimToken::of("secret"), Some(Fingerprint::of(&Node::parse("12.50").unwrap())));
    let terms = Terms { lease: DEFAULT_LEASE, window: DEFAULT_WINDOW, on_expiry: OnExpiry::Hold };
    let claimed = world.execute(&Claim { name: name.clone(), fingerprint, terms, token });
    assert!(matches!(claimed, Ok(Claimed::Granted(_))));

    // Kind 12: "billing" "Zoë"
    let key = "2e7e238ccc92fddc27fe0afe2c3dac2a".to_owned();
    // Kind 13, of no tenant: "secret", and s"12.5". Each follows a byte that says it is there.
    let parts = "01473df576dba48370da12798d431decc70110337f4c9be4cfc427246eedfe648c3e";
    // Varints: the fence; the lease and the window in seconds and nanoseconds, and the policy.
    let head = ["8080808a978ca303", parts, "1e00", "80f52400", "01"].concat();
    // The phase, and the lease's end in zigzag.
    assert_eq!(only_record(&world), (key.clone(), Time::NEVER, [&head, "00", "e094e685e368"].concat()));

    world.execute(&EndClaim { name, token, ending: Ending::Done { result: Some("7".into()) } }).unwrap();
    // The phase, the window's end in zigzag, and the result.
    assert_eq!(
        only_record(&world),
        (key, NOW + DEFAULT_WINDOW, [&head, "01", "80d0c6c6e768", "010137"].concat())
    );
}

#[test]
fn a_seen_key_keeps_its_key_and_its_digests() {
    let mut scope = SeenScope::new(&Tenant::trusted("acme"), "mail").unwrap();
    // Kind 11: k"mail" "Zoë"
    let key = scope.key(SeenText::of_text("Zoe\u{308}").unwrap().as_str());
    assert_eq!(hex(&key.0), "b31564d2275cbb9ca051fca4d692d06a");

    let list = Node::parse("[1.0, true]").unwrap();
    // Kind 11, of no tenant: d [s"1" t]
    assert_eq!(SeenText::of_value(&list).unwrap().as_str(), "blake3:c525f17980ebc51e6274d0e4afc0e801");
    // d [d"1" t]
    assert_eq!(SeenText::of_record(&list).as_str(), "blake3:799580af4606fad25a2aeba58764a1b2");
}
