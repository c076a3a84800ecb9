//! The requests that load Semel.

use anyhow::Result;
use memchr::memmem::{self, Finder};

use crate::http;
use crate::load::{BATCH, Protocol, Tally};
use crate::workload::{EVENT_BYTES, Event, Workload};

/// `POST /v1/events` or, for more than one event, `POST /v1/events/batch`.
#[derive(Clone)]
pub struct Intake {
    events_per_request: usize,
    before_events: String,
    after_events: &'static str,
    sent: Finder<'static>,
    deduped: Finder<'static>,
}

impl Intake {
    pub fn new(headers: &str, events_per_request: usize) -> Self {
        let (path, opening, closing) = match events_per_request {
            1 => ("/v1/events", "", ""),
            _ => ("/v1/events/batch", r#"{"events":["#, "]}"),
        };
        let commas = events_per_request - 1;
        let body_bytes = opening.len() + events_per_request * EVENT_BYTES + commas + closing.len();
        Self {
            events_per_request,
            before_events: http::post_head(path, headers, body_bytes) + opening,
            after_events: closing,
            sent: Finder::new(r#""sent":"#),
            deduped: Finder::new(r#""deduped":"#),
        }
    }
}

impl Protocol for Intake {
    fn write_request(&self, workload: &mut Workload, out: &mut Vec<u8>) {
        out.extend_from_slice(self.before_events.as_bytes());
        for index in 0..self.events_per_request {
            if index > 0 {
                out.push(b',');
            }
            workload.next_event().write_json(out);
        }
        out.extend_from_slice(self.after_events.as_bytes());
    }

    fn parse_answer(&self, received: &[u8]) -> Result<Option<Tally>> {
        Ok(http::body(received, "202")?.map(|receipts| Tally {
            sent: sum_of(&self.sent, receipts),
            deduped: sum_of(&self.deduped, receipts),
        }))
    }
}

/// Adds up a counter over all receipts. Parsing them as JSON would take CPU time from the server.
fn sum_of(counter: &Finder<'_>, receipts: &[u8]) -> u64 {
    let value_at = |start: usize| {
        let value = receipts[start + counter.needle().len()..].trim_ascii_start();
        let digits = value.iter().take_while(|byte| byte.is_ascii_digit());
        digits.fold(0, |number, digit| number * 10 + u64::from(digit - b'0'))
    };
    counter.find_iter(receipts).map(value_at).sum()
}

/// `POST /v1/seen`, with a batch of keys.
#[derive(Clone)]
pub struct Seen {
    head: String,
}

impl Seen {
    pub fn new(headers: &str) -> Self {
        let keys_bytes = BATCH * (Event::KEY_BYTES + r#""","#.len()) - ",".len();
        Self { head: http::post_head("/v1/seen", headers, r#"{"keys":[]}"#.len() + keys_bytes) }
    }
}

impl Protocol for Seen {
    fn write_request(&self, workload: &mut Workload, out: &mut Vec<u8>) {
        out.extend_from_slice(self.head.as_bytes());
        out.extend_from_slice(br#"{"keys":[""#);
        for index in 0..BATCH {
            if index > 0 {
                out.extend_from_slice(br#"",""#);
            }
            workload.next_event().write_key(out);
        }
        out.extend_from_slice(br#""]}"#);
    }

    fn parse_answer(&self, received: &[u8]) -> Result<Option<Tally>> {
        Ok(http::body(received, "200")?.map(|answer| {
            let count = |word: &str| memmem::find_iter(answer, word).count() as u64;
            Tally { sent: count("true"), deduped: count("false") }
        }))
    }
}
