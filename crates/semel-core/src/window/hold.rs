//! A notification that waits counts as one that can arrive, so that its window stays open.

use serde::{Deserialize, Serialize};

use super::record::WindowRecord;
use crate::state::Draft;
use crate::value::{EventId, Key};

/// Stored format, within a task.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct WindowHold {
    pub window: Key,
    /// The event that the window's record was about. A record that a later one has taken is left alone.
    pub winner: EventId,
}

impl WindowHold {
    fn amend(self, draft: &mut Draft, change: impl FnOnce(&mut WindowRecord)) {
        if let Some(mut record) =
            draft.get(WindowRecord::key(self.window)).filter(|it| it.event == self.winner)
        {
            change(&mut record);
            record.write(draft, self.window);
        }
    }

    pub fn take(self, draft: &mut Draft) {
        self.amend(draft, |record| record.can_arrive += 1);
    }

    pub fn release(self, draft: &mut Draft) {
        self.amend(draft, |record| record.can_arrive = record.can_arrive.saturating_sub(1));
    }

    /// After its all-clear, the same alarm is news again.
    pub fn close(self, draft: &mut Draft) {
        let now = draft.now;
        self.amend(draft, |record| record.closes_at = record.closes_at.min(now));
    }
}
