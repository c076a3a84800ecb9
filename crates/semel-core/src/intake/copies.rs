//! Each recipient's digest or held state keeps its own copy of an event, so a large event to many people multiplies.

use super::refusal::Refusal;
use super::submission::{Disposition, Submission};
use crate::dispatch::Target;
use crate::model::Event;

/// For the named recipients of one request, which is one commit.
const BYTES_MAX: usize = 128 * 1024 * 1024;

impl Disposition {
    /// The most that its named recipients' digests take of the event.
    pub(crate) fn copied_bytes(&self, event: &Event) -> usize {
        let Self::Notify(notice) = self else { return 0 };
        let may_copy = |target: &&Target| {
            let holds_data = event.is_sensitive && notice.course.is_some();
            holds_data
                || target
                    .digest
                    .or(target.overflow)
                    .or(target.held.and(target.throttle.or(target.cap)))
                    .is_some()
        };
        event.bytes() * notice.targets.iter().filter(may_copy).count()
    }
}

impl Submission {
    pub(crate) fn copied_bytes(&self) -> usize {
        self.plan.as_ref().map_or(0, |plan| plan.disposition.copied_bytes(&self.event))
    }
}

pub(crate) fn check(bytes: usize) -> Result<(), Refusal> {
    if bytes <= BYTES_MAX {
        return Ok(());
    }
    Err(Refusal::TooLarge {
        what: "the data, of which each recipient's digest keeps a copy,",
        limit: "128 MiB in all",
        remedy: "send less, name fewer recipients, or use a topic",
    })
}
