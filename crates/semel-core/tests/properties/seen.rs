//! Seen keys and their leases, on a virtual clock.

use std::time::Duration;

use semel_core::seen::{
    Hold, LeaseEnd, LeaseEnded, LeaseToken, See, SeenMode, SeenScope, SeenText, SettleLease, Timeliness,
};
use semel_core::value::{FOREVER, Node, Tenant, Time};

use crate::world::World;

const FIXED: SeenMode = SeenMode { window: Duration::from_secs(60), renews: false, hold: None };
const RENEWING: SeenMode = SeenMode { renews: true, ..FIXED };

fn held(token: u8, is_first: bool) -> SeenMode {
    let hold = Hold { token: LeaseToken([token; 8]), is_first, length: Duration::from_secs(10) };
    SeenMode { hold: Some(hold), ..FIXED }
}

impl World {
    fn at(&mut self, second: i64) -> &mut Self {
        self.now = Time(second * 1000);
        self
    }

    /// Each letter is a key. Gives the new ones.
    fn try_to_see(&mut self, letters: &str, recording: Option<SeenMode>) -> Result<String, LeaseEnded> {
        let mut scope = SeenScope::new(&self.tenant, "default").unwrap();
        let keys = letters.chars().map(|letter| scope.key(&letter.to_string())).collect();
        let answers = self.execute(&See { tenant: self.tenant.clone(), keys, recording })?;
        Ok(letters.chars().zip(answers).filter_map(|(letter, is_new)| is_new.then_some(letter)).collect())
    }

    fn see(&mut self, letters: &str, recording: SeenMode) -> String {
        self.try_to_see(letters, Some(recording)).unwrap()
    }

    fn peek(&mut self, letters: &str) -> String {
        self.try_to_see(letters, None).unwrap()
    }

    fn settle(&mut self, token: u8, end: LeaseEnd) -> Result<Timeliness, LeaseEnded> {
        self.execute(&SettleLease { tenant: self.tenant.clone(), token: LeaseToken([token; 8]), end })
    }
}

#[test]
fn a_key_is_new_once_in_its_window() {
    let mut world = World::default();
    assert_eq!(world.at(0).peek("aba"), "ab");
    assert_eq!(world.at(0).see("aba", FIXED), "ab");
    assert_eq!(world.at(59).see("abc", FIXED), "c");
    assert_eq!(world.at(60).see("abc", FIXED), "ab");
}

#[test]
fn a_sighting_restarts_the_window_but_never_shortens_it() {
    let mut world = World::default();
    world.at(0).see("ab", RENEWING);
    world.at(0).see("c", SeenMode { window: FOREVER, ..FIXED });
    assert_eq!(world.at(50).see("ac", RENEWING), "");
    assert_eq!(world.at(109).peek("abc"), "b");
    assert_eq!(world.at(110).peek("abc"), "ab");
}

#[test]
fn held_keys_are_kept_or_released_together() {
    let mut world = World::default();
    assert_eq!(world.at(0).see("ab", held(1, true)), "ab");
    assert_eq!(world.at(1).see("bc", held(2, true)), "c");
    assert_eq!(world.at(2).see("ad", held(1, false)), "d");
    assert_eq!(world.at(3).settle(1, LeaseEnd::Released), Ok(Timeliness::InTime));
    assert_eq!(world.at(3).settle(2, LeaseEnd::Done), Ok(Timeliness::InTime));
    assert_eq!(world.at(3).peek("abcd"), "abd");
    assert_eq!(world.at(60).peek("abcd"), "abd");
}

#[test]
fn a_lease_lapses_unless_it_is_prolonged() {
    let mut world = World::default();
    world.at(0).see("ab", held(1, true));
    world.at(9).see("", held(1, false));
    assert_eq!(world.at(18).peek("ab"), "");
    assert_eq!(world.at(19).see("a", held(2, true)), "a");

    assert_eq!(world.at(20).settle(1, LeaseEnd::Done), Ok(Timeliness::AfterLapse));
    assert_eq!(world.at(21).settle(2, LeaseEnd::Released), Ok(Timeliness::InTime));
    assert_eq!(world.at(21).peek("ab"), "a", "a late holder keeps only what nobody else took");
}

#[test]
fn a_settled_lease_stays_as_it_is() {
    let mut world = World::default();
    for (token, key, end, other) in
        [(1, "a", LeaseEnd::Done, LeaseEnd::Released), (2, "b", LeaseEnd::Released, LeaseEnd::Done)]
    {
        world.see(key, held(token, true));
        assert!(world.settle(token, end).is_ok() && world.settle(token, end).is_ok());
        assert_eq!(world.settle(token, other), Err(LeaseEnded));
        assert_eq!(world.try_to_see("c", Some(held(token, false))), Err(LeaseEnded));
    }
    assert_eq!(world.peek("abc"), "bc");
}

#[test]
fn renewing_a_held_key_does_not_keep_it() {
    let mut world = World::default();
    world.at(0).see("a", held(1, true));
    assert_eq!(world.at(5).see("a", SeenMode { window: FOREVER, ..RENEWING }), "");
    assert_eq!([10, 1000].map(|second| world.at(second).peek("a")), ["a", "a"]);
}

#[test]
fn a_value_is_a_short_text_or_stands_as_its_digest() {
    let text =
        |json: &str| SeenText::of_value(&Node::parse(json).unwrap()).map(|key| key.as_str().to_owned());
    assert_eq!(["42", "4.2e1", r#""42""#].map(text), [(); 3].map(|()| Some("42".into())));
    assert_eq!(text(r#""e\u0301""#), Some("é".into()));
    assert_eq!(["null", r#""""#, "[]", "{}"].map(text), [None, None, None, None]);
    assert_eq!(text(r#"[1, "a"]"#), text(r#"["1","a"]"#));
    assert_ne!(text(r#"["ab", "c"]"#), text(r#"["a", "bc"]"#));

    let long = text(&format!("{:?}", "x".repeat(1000))).unwrap();
    assert_eq!(text(&format!("{long:?}")), Some(long), "a server must not digest it a second time");
}

/// The stored format, spelled out apart from the code that makes it.
#[test]
fn a_seen_key_keeps_its_recipe() {
    let key = SeenScope::new(&Tenant::trusted("acme"), "jobs").unwrap().key("42");
    assert_eq!(key.0, blake3::hash(b"\x0b\x04\0\0\0acmek\x04\0\0\0jobs\x02\0\0\x0042").as_bytes()[..16]);

    let digest = blake3::hash(b"\x0b\0\0\0\0d[s\x01\0\0\x001s\x01\0\0\0a]").to_hex();
    let list = Node::parse(r#"[1, "a"]"#).unwrap();
    assert_eq!(SeenText::of_value(&list).unwrap().as_str(), format!("blake3:{}", &digest[..32]));
}
