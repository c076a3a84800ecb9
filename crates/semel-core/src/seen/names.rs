//! A seen key is a bare value, so order 7 would pass for ticket 7. A scope can remember what its keys are values of,
//! and refuse others.

use serde::{Deserialize, Serialize};

use super::commands::See;
use super::scope::folded_name;
use crate::state::{Command, Draft, Needs};
use crate::value::{Key, KeyKind, RecordKey, Versioned};

/// The names outlast the keys by this share of a window, so that not every repeat has to write them.
const SLACK_PER_WINDOW: u32 = 100;

/// The fields whose values make a key, in order. None stands for the whole record. Stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyNames(pub Vec<String>);

impl Versioned for KeyNames {}

impl KeyNames {
    fn are_same(&self, other: &Self) -> bool {
        self.0.iter().map(|name| folded_name(name)).eq(other.0.iter().map(|name| folded_name(name)))
    }

    fn describe(&self) -> String {
        if self.0.is_empty() { "the whole record".into() } else { format!("`{}`", self.0.join("` and `")) }
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the scope's keys are {}, and could be mistaken for {}", .known.describe(), .given.describe())]
pub struct OtherKeyNames {
    known: KeyNames,
    given: KeyNames,
}

/// [`See`], unless the scope still holds keys that were given other names.
pub struct SeeNamed {
    pub see: See,
    pub scope: String,
    /// `None` is neither checked nor remembered.
    pub names: Option<KeyNames>,
}

impl SeeNamed {
    fn key(&self) -> RecordKey<KeyNames> {
        Key::of(KeyKind::Seen, &self.see.tenant).tag(b'n').text(&self.scope).finish().holding()
    }
}

impl Command for SeeNamed {
    type Reply = Result<<See as Command>::Reply, OtherKeyNames>;

    fn needs(&self, needs: &mut Needs) {
        self.see.needs(needs);
        needs.keys.extend(self.names.is_some().then(|| self.key().raw()));
    }

    fn apply(&self, draft: &mut Draft) -> Self::Reply {
        let Some(given) = &self.names else { return Ok(self.see.apply(draft)) };
        let known = draft.get_with_expiry(self.key());
        if let Some((known, _)) = known.as_ref().filter(|(known, _)| !known.are_same(given)) {
            return Err(OtherKeyNames { known: known.clone(), given: given.clone() });
        }
        let reply = self.see.apply(draft);
        if let Some(recording) = self.see.recording.filter(|_| reply.is_ok()) {
            let until = draft.now + recording.window;
            if known.is_none_or(|(_, expiry)| expiry < until) {
                draft.put(self.key(), given, until + recording.window / SLACK_PER_WINDOW);
            }
        }
        Ok(reply)
    }

    fn weight(&self) -> usize {
        self.see.weight()
    }
}
