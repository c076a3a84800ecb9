//! Forgets a poller that has left the configuration, whose listed keys would otherwise last for ever.

use super::cursor::Cursor;
use super::state::PollState;
use crate::state::{Command, Draft, Needs, entries};
use crate::value::SourceName;

/// Says that this node has no poller of that name. It is forgotten once no node has had it for `retention.ids`,
/// so that one which comes back sooner goes on where it was.
#[derive(Debug)]
pub struct RetirePoller(pub SourceName);

impl Command for RetirePoller {
    /// Whether it was forgotten now.
    type Reply = bool;

    fn needs(&self, needs: &mut Needs) {
        needs.entries.insert(PollState::name(&self.0));
    }

    fn apply(&self, draft: &mut Draft) -> bool {
        let (name, now, retention) = (PollState::name(&self.0), draft.now, draft.rules.retention.ids);
        let state = draft.entry(&name).as_ref().and_then(PollState::read);
        let Some(mut state) = state.filter(|state| !state.is_running(now)) else { return false };
        if now < *state.retired_at.get_or_insert(now) + retention {
            entries::save(draft, name, &state);
            return false;
        }
        let cursor: Cursor = draft.get(Cursor::key(&self.0)).unwrap_or_default();
        super::changes::withdraw(draft, &self.0, &cursor, &Cursor::default());
        // Not deleted, since another source of the scope may list them, and then keeps them at its next run.
        cursor.listed().into_iter().for_each(|key| _ = draft.set_expiry(key, now + retention));
        draft.delete(Cursor::key(&self.0));
        entries::remove(draft, &name).is_some()
    }
}
