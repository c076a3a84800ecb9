//! The events that every side is given, and the count of what must come out.

pub const CONNECTIONS: usize = 64;
pub const EVENT_BYTES: usize = 200;
pub const RECIPIENTS: u64 = 1_000;
pub const REPEAT_PERCENT: u64 = 30;
/// A repeat is of one of this many latest keys: well inside the window, and now and then still in flight.
pub const RECENT_KEYS: u64 = 1_000;

const SEED: u64 = 7365;

/// A fill's serials start here, so that no later load meets its keys or ids again.
const FIRST_FILL_SERIAL: u64 = 1 << 48;

/// The part of an event's subject that tells it from others.
pub type Order = [u8; 16];

/// An endless series of events, the same in every run.
pub struct Workload {
    purpose: Purpose,
    recipients: u64,
    random: fastrand::Rng,
    events: u64,
    distinct_keys: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Load,
    Fill,
}

impl Workload {
    pub fn new() -> Self {
        Self::among(RECIPIENTS)
    }

    /// With repeats, and with recipients drawn uniformly.
    pub fn among(recipients: u64) -> Self {
        let random = fastrand::Rng::with_seed(SEED);
        Self { purpose: Purpose::Load, recipients, random, events: 0, distinct_keys: 0 }
    }

    /// For growing a store: without repeats, and to each recipient in turn.
    pub fn fill(recipients: u64) -> Self {
        Self { purpose: Purpose::Fill, ..Self::among(recipients) }
    }

    pub fn next_event(&mut self) -> Event {
        let issued = self.distinct_keys;
        let may_repeat = self.purpose == Purpose::Load && issued > 0;
        let key_serial = if may_repeat && self.random.u64(..100) < REPEAT_PERCENT {
            self.random.u64(issued.saturating_sub(RECENT_KEYS)..issued)
        } else {
            self.distinct_keys += 1;
            issued
        };
        self.events += 1;
        Event {
            id: hex(!self.scattered(self.events)),
            order: hex(self.scattered(key_serial)),
            recipient: self.recipient(key_serial),
        }
    }

    pub fn events(&self) -> u64 {
        self.events
    }

    pub fn distinct_keys(&self) -> u64 {
        self.distinct_keys
    }

    /// The order of each distinct key so far.
    pub fn orders(&self) -> impl Iterator<Item = Order> {
        (0..self.distinct_keys).map(|key_serial| hex(self.scattered(key_serial)))
    }

    /// Every recipient, with the number of notifications that they are due so far.
    pub fn notifications_due(&self) -> impl Iterator<Item = (Recipient, u64)> {
        let mut counts = vec![0; self.recipients as usize];
        for key_serial in 0..self.distinct_keys {
            counts[self.recipient(key_serial).0 as usize] += 1;
        }
        (0..).map(Recipient).zip(counts)
    }

    fn scattered(&self, serial: u64) -> u64 {
        match self.purpose {
            Purpose::Load => scatter(serial),
            Purpose::Fill => scatter(FIRST_FILL_SERIAL + serial),
        }
    }

    fn recipient(&self, key_serial: u64) -> Recipient {
        match self.purpose {
            Purpose::Load => Recipient(scatter(key_serial) % self.recipients),
            Purpose::Fill => Recipient(key_serial % self.recipients),
        }
    }
}

/// One of at most ten million.
#[derive(Clone, Copy)]
pub struct Recipient(pub u64);

impl Recipient {
    fn write_id(self, out: &mut Vec<u8>) {
        out.push(b'u');
        out.extend(
            [1_000_000, 100_000, 10_000, 1_000, 100, 10, 1].map(|place| b'0' + (self.0 / place % 10) as u8),
        );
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
    order: Order,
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
    fn a_fill_reaches_everybody_and_shares_no_key_with_the_load() {
        let (mut fill, mut load) = (Workload::fill(500), Workload::among(500));
        for _ in 0..1_000 {
            fill.next_event();
            load.next_event();
        }
        assert!(fill.notifications_due().all(|(_, due)| due == 2));
        let orders: HashSet<_> = fill.orders().chain(load.orders()).collect();
        assert_eq!(orders.len() as u64, 1_000 + load.distinct_keys());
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
