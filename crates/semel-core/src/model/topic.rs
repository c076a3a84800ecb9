//! Topics: named sets of recipients.

use crate::value::{RecipientId, Tenant, Topic};

/// Begins an entry of `to` that names a topic.
pub const TOPIC_PREFIX: &str = "topic:";
/// Members that one commit takes an event to.
pub(crate) const FAN_OUT_STEP: usize = 1000;

/// Some members of a topic, in the order of their ids' bytes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MemberRange {
    pub tenant: Tenant,
    pub topic: Topic,
    pub after: Option<RecipientId>,
    pub limit: usize,
}

impl MemberRange {
    /// The range that begins with this person if they are a member.
    pub(crate) fn at(tenant: &Tenant, topic: &Topic, id: &RecipientId) -> Self {
        let mut before = id.as_str().to_owned();
        let last = before.pop().and_then(|last| ('\0'..last).next_back());
        before.extend(last.into_iter().chain([char::MAX; 2]));
        Self {
            tenant: tenant.clone(),
            topic: topic.clone(),
            after: Some(RecipientId::trusted(&before)),
            limit: 1,
        }
    }
}

impl Topic {
    /// How the topic stands in a decision that concerns all of it.
    pub(crate) fn label(&self) -> RecipientId {
        RecipientId::trusted(&[TOPIC_PREFIX, self.as_str()].concat())
    }
}
