//! The ledger: each (tenant, source, id) is accepted once, and remembers its receipt.

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::refusal::{Refusal, Rejection};
use super::sequence::Sequences;
use super::submission::{Identity, Plan, Submission};
use crate::model::{Counters, Receipt, Status};
use crate::state::Draft;
use crate::value::{EventId, Key, KeyKind, RecordKey, Tenant, Versioned};

/// Stored format. It holds the whole receipt, because it may outlive its event.
#[derive(Serialize, Deserialize)]
pub(crate) struct LedgerRecord {
    pub content: Key,
    event: EventId,
    /// Not [`Counters`] itself, so that one more counter cannot change this shape unseen.
    counters: [u32; 7],
    rest: Rest,
}

/// The rest of a receipt. The first two are written as format 1 wrote `is_pending`, so most records are no longer.
#[derive(Clone, Copy, Serialize, Deserialize)]
enum Rest {
    Complete,
    Pending,
    More { is_pending: bool, scheduled: u32, silenced: u32 },
}

impl Versioned for LedgerRecord {
    const HASH_BYTES: usize = size_of::<Key>();
}

/// `qualifiers` are further parts of the event's identity, which only a source gives.
pub(crate) fn key(tenant: &Tenant, source: &str, id: &str, qualifiers: &[String]) -> Key {
    Key::of(KeyKind::Ledger, tenant).text(source).text(id).texts(qualifiers).finish()
}

fn record_key(identity: Key) -> RecordKey<LedgerRecord> {
    identity.holding()
}

impl LedgerRecord {
    pub fn new(content: Key, Receipt { event, counters, is_pending, .. }: Receipt) -> Self {
        let [counters @ .., scheduled, silenced] = counters.to_array();
        let rest = match (scheduled, silenced, is_pending) {
            (0, 0, false) => Rest::Complete,
            (0, 0, true) => Rest::Pending,
            _ => Rest::More { is_pending, scheduled, silenced },
        };
        Self { content, event, counters, rest }
    }

    pub fn replay(&self) -> Receipt {
        let (is_pending, scheduled, silenced) = match self.rest {
            Rest::Complete => (false, 0, 0),
            Rest::Pending => (true, 0, 0),
            Rest::More { is_pending, scheduled, silenced } => (is_pending, scheduled, silenced),
        };
        let [a, b, c, d, e, f, g] = self.counters;
        let counters = Counters::from_array([a, b, c, d, e, f, g, scheduled, silenced]);
        Receipt { event: self.event, status: Status::Replayed, counters, is_pending }
    }
}

pub(crate) enum Admission<'a> {
    New(&'a Plan),
    Replay(Receipt),
    /// The same id and content as the event at this position of the same request.
    RepeatOf(usize),
}

/// Looks up every event of a request, and writes nothing.
pub(crate) fn admit<'a>(
    draft: &mut Draft,
    request: &'a [Submission],
) -> Result<Vec<Admission<'a>>, Rejection> {
    let mut earlier: HashMap<Key, (usize, Key)> = HashMap::default();
    earlier.reserve(request.len().saturating_sub(1));
    let mut sequences = Sequences::default();
    let mut admit_one = |index: usize, submission: &'a Submission| {
        if draft.restraints(&submission.event.tenant).is_erasing {
            return Err(Refusal::Erasing);
        }
        let new = || submission.plan.as_ref().map(Admission::New).map_err(Refusal::clone);
        if let Some(produced) = &submission.produced {
            return sequences.admit(draft, index, produced)?.map_or_else(new, Ok);
        }
        let Some(identity) = submission.identity else { return new() };
        let reused =
            |original| Refusal::IdReused { id: submission.event.id.clone().unwrap_or_default(), original };
        match (draft.get(record_key(identity.key)), earlier.get(&identity.key)) {
            (Some(record), _) if record.content == identity.content => Ok(Admission::Replay(record.replay())),
            (Some(record), _) => Err(reused(Some(record.event))),
            (None, Some(&(first, content))) if content == identity.content => Ok(Admission::RepeatOf(first)),
            (None, Some(_)) => Err(reused(None)),
            (None, None) => {
                if index + 1 < request.len() {
                    earlier.insert(identity.key, (index, identity.content));
                }
                new()
            }
        }
    };
    let admissions = request.iter().enumerate();
    admissions
        .map(|(index, submission)| admit_one(index, submission).map_err(|refusal| refusal.at(index)))
        .collect()
}

pub(crate) fn recall(draft: &mut Draft, key: Key) -> Option<Receipt> {
    draft.get(record_key(key)).map(|record| record.replay())
}

pub(crate) fn enter(draft: &mut Draft, identity: Option<Identity>, receipt: Receipt) {
    if let Some(identity) = identity {
        let record = LedgerRecord::new(identity.content, receipt);
        draft.put(record_key(identity.key), &record, draft.now + draft.rules.retention.ids);
    }
}
