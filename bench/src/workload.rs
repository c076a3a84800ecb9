//! The events that every side is given, and the count of what must come out.

pub const CONNECTIONS: usize = 64;
pub const EVENT_BYTES: usize = 200;
pub const RECIPIENTS: usize = 1_000;
pub const REPEAT_PERCENT: u64 = 30;
/// A repeat is of one of this many latest keys: well inside the window, and now and then still in flight.
pub const RECENT_KEYS: u64 = 1_000;

const SEED: u64 = 7365;

/// An endless series of events, the same in every run.
pub struct Workload {
    random: fastrand::Rng,
    events: u64,
    distinct_keys: u64,
}

impl Workload {
    pub fn new() -> Self {
        Self { random: fastrand::Rng::with_seed(SEED), events: 0, distinct_keys: 0 }
    }

    pub fn next_event(&mut self) -> Event {
        let issued = self.distinct_keys;
        let key_serial = if issued > 0 && self.random.u64(..100) < REPEAT_PERCENT {
            self.random.u64(issued.saturating_sub(RECENT_KEYS)..issued)
        } else {
            self.distinct_keys += 1;
            issued
        };
        self.events += 1;
        Event {
            id: hex(scatter(!self.events)),
            order: hex(scatter(key_serial)),
            recipient: Recipient::of_key(key_serial),
        }
    }

    pub fn events(&self) -> u64 {
        self.events
    }

    pub fn distinct_keys(&self) -> u64 {
        self.distinct_keys
    }

    /// Every recipient, with the number of notifications that they are due so far.
    pub fn notifications_due(&self) -> impl Iterator<Item = (Recipient, u64)> {
        let mut counts = vec![0; RECIPIENTS];
        for key_serial in 0..self.distinct_keys {
            counts[Recipient::of_key(key_serial).0] += 1;
        }
        (0..).map(Recipient).zip(counts)
    }
}

#[derive(Clone, Copy)]
pub struct Recipient(usize);

impl Recipient {
    fn of_key(key_serial: u64) -> Self {
        Self((scatter(key_serial) % RECIPIENTS as u64) as usize)
    }

    fn write_id(self, out: &mut Vec<u8>) {
        out.extend_from_slice(b"user_");
        out.extend([100, 10, 1].map(|place| b'0' + (self.0 / place % 10) as u8));
    }

    pub fn id(self) -> String {
        let mut id = Vec::new();
        self.write_id(&mut id);
        String::from_utf8_lossy(&id).into_owned()
    }
}

/// Every field has a fixed width, so that a protocol can format its lengths once.
pub struct Event {
    id: [u8; 16],
    order: [u8; 16],
    recipient: Recipient,
}

impl Event {
    pub const KEY_BYTES: usize = 25;

    /// Appends [`EVENT_BYTES`] bytes.
    pub fn write_json(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(br#"{"type":"order.shipped","id":""#);
        out.extend_from_slice(&self.id);
        out.extend_from_slice(br#"","subject":"order_"#);
        out.extend_from_slice(&self.order);
        out.extend_from_slice(br#"","to":[""#);
        self.recipient.write_id(out);
        out.extend_from_slice(br#""],"data":{"tracking":""#);
        out.extend_from_slice(&self.order);
        out.extend_from_slice(br#"","carrier":"Northern Post","parcels":2,"note":"Left at door"}}"#);
    }

    /// Appends the [`Self::KEY_BYTES`] bytes that a repeat shares with its original. Semel works its key
    /// out from the JSON; a peer is handed this.
    pub fn write_key(&self, out: &mut Vec<u8>) {
        self.recipient.write_id(out);
        out.push(b'/');
        out.extend_from_slice(&self.order);
    }
}

/// One to one, so distinct serials stay distinct. Ids in ascending order would flatter any B-tree.
fn scatter(serial: u64) -> u64 {
    let mixed = serial.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mixed ^ (mixed >> 32)
}

fn hex(value: u64) -> [u8; 16] {
    std::array::from_fn(|digit| b"0123456789abcdef"[(value >> (60 - 4 * digit)) as usize & 15])
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, HashSet};

    use serde_json::Value;

    use super::*;

    #[test]
    fn events_and_keys_have_the_stated_size() {
        let mut workload = Workload::new();
        for _ in 0..5_000 {
            let (mut json, mut key) = (Vec::new(), Vec::new());
            let event = workload.next_event();
            event.write_json(&mut json);
            event.write_key(&mut key);
            assert_eq!((json.len(), key.len()), (EVENT_BYTES, Event::KEY_BYTES));
        }
    }

    #[test]
    fn three_in_ten_repeat_their_content_under_a_new_id() {
        let mut workload = Workload::new();
        let (mut ids, mut contents, mut keys) = (HashSet::new(), HashSet::new(), HashSet::new());
        let mut due = HashMap::new();
        for _ in 0..30_000 {
            let (mut json, mut key) = (Vec::new(), Vec::new());
            let event = workload.next_event();
            event.write_json(&mut json);
            event.write_key(&mut key);
            let mut event: Value = serde_json::from_slice(&json).unwrap();

            assert!(ids.insert(event["id"].take().to_string()), "an id was used twice");
            let is_new = contents.insert(event.to_string());
            assert_eq!(keys.insert(key), is_new, "the peers' key must agree with the content");
            *due.entry(event["to"][0].as_str().unwrap().to_owned()).or_insert(0) += u64::from(is_new);
        }

        let repeats = ids.len() - contents.len();
        assert!((8_700..=9_300).contains(&repeats), "{repeats} repeats");
        assert_eq!(workload.events(), 30_000);
        assert_eq!(workload.distinct_keys(), contents.len() as u64);
        assert_eq!(due, workload.notifications_due().map(|(to, count)| (to.id(), count)).collect());
    }
}
