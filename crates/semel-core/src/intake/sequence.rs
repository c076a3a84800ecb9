//! Producer sequences: one record for each producer, in place of a ledger entry for each event.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::ledger::{Admission, LedgerRecord};
use super::producer::{Produced, ProducerPosition};
use super::refusal::Refusal;
use super::submission::Submission;
use crate::model::Receipt;
use crate::state::Draft;
use crate::value::{Key, RecordKey, Versioned};

/// A batch is one request, so that all of it can be sent again after a lost answer.
const REQUESTS_REMEMBERED: usize = 5;

/// A producer's latest events, whose sequences run up to `next` without a gap. Stored format.
#[derive(Serialize, Deserialize)]
struct Log<T> {
    epoch: u64,
    next: u64,
    events: Vec<T>,
    /// How many of the events each request brought, oldest first.
    requests: Vec<usize>,
}

impl Versioned for Log<LedgerRecord> {}

fn log_key(producer: Key) -> RecordKey<Log<LedgerRecord>> {
    producer.holding()
}

enum Remembered {
    Stored(LedgerRecord),
    /// The event at this position of the request in hand.
    Earlier {
        index: usize,
        content: Key,
    },
}

/// The logs of one request's producers, as they would be if its events so far were accepted.
#[derive(Default)]
pub(crate) struct Sequences(BTreeMap<Key, Log<Remembered>>);

impl Sequences {
    /// `None` if the event is the next one, and so is new.
    pub fn admit(
        &mut self,
        draft: &mut Draft,
        index: usize,
        produced: &Produced,
    ) -> Result<Option<Admission<'static>>, Refusal> {
        let Produced { key, position, content } = produced;
        let log = self.0.entry(*key).or_insert_with(|| {
            let Log { epoch, next, events, requests } = draft
                .get(log_key(*key))
                .unwrap_or_else(|| Log::starting_at(position.epoch, position.sequence));
            Log { epoch, next, events: events.into_iter().map(Remembered::Stored).collect(), requests }
        });
        if position.epoch < log.epoch {
            return Err(Refusal::Fenced { position: position.clone().into(), epoch: log.epoch });
        }
        if position.epoch > log.epoch {
            *log = Log::starting_at(position.epoch, 0);
        }
        if position.sequence == log.next {
            log.push(Remembered::Earlier { index, content: *content });
            return Ok(None);
        }
        match log.find(position.sequence) {
            Some(Remembered::Stored(record)) if record.content == *content => {
                Ok(Some(Admission::Replay(record.replay())))
            }
            Some(Remembered::Earlier { index, content: first }) if first == content => {
                Ok(Some(Admission::RepeatOf(*index)))
            }
            Some(_) => Err(Refusal::SequenceReused { position: position.clone().into(), expected: log.next }),
            None => Err(Refusal::OutOfOrder { position: position.clone().into(), expected: log.next }),
        }
    }
}

impl<T> Log<T> {
    fn starting_at(epoch: u64, next: u64) -> Self {
        Self { epoch, next, events: Vec::new(), requests: Vec::new() }
    }

    fn push(&mut self, event: T) {
        self.events.push(event);
        self.next += 1;
    }

    fn find(&self, sequence: u64) -> Option<&T> {
        let later_events = self.next.checked_sub(sequence + 1)?;
        self.events.iter().nth_back(later_events.try_into().ok()?)
    }

    fn end_request(&mut self) {
        let brought = self.events.len() - self.requests.iter().sum::<usize>();
        self.requests.extend((brought > 0).then_some(brought));
        if self.requests.len() > REQUESTS_REMEMBERED {
            self.events.drain(..self.requests.remove(0));
        }
    }
}

/// Records a request that was admitted, with one write for each of its producers. A replay renews the record.
pub(crate) fn remember(draft: &mut Draft, request: &[Submission], receipts: &[Receipt]) {
    let mut logs: BTreeMap<Key, Log<LedgerRecord>> = BTreeMap::new();
    for (submission, receipt) in request.iter().zip(receipts) {
        let Some(produced) = &submission.produced else { continue };
        let ProducerPosition { epoch, sequence, .. } = produced.position;
        let fresh = || Log::starting_at(epoch, sequence);
        let log = logs
            .entry(produced.key)
            .or_insert_with(|| draft.get(log_key(produced.key)).unwrap_or_else(fresh));
        if log.epoch < epoch {
            *log = fresh();
        }
        if log.next == sequence {
            log.push(LedgerRecord::new(produced.content, *receipt));
        }
    }
    for (key, mut log) in logs {
        log.end_request();
        // After the clock has stepped back, a renewal must not bring the end forward.
        let kept_until = draft.get_with_expiry(log_key(key)).map_or(draft.now, |(_, expires_at)| expires_at);
        draft.put(log_key(key), &log, kept_until.max(draft.now + draft.rules.retention.ids));
    }
}
