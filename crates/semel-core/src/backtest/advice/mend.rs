//! The setting that would put a fault right.

use std::sync::Arc;
use std::time::Duration;

use crate::rules::{Dedup, KeyField, KeyFields};
use crate::value::Path;

/// A new value for one setting under a rule's `dedup`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mend {
    /// The rule's name under `[events]`.
    pub pattern: Arc<str>,
    pub setting: &'static str,
    pub value: MendValue,
    /// A setting that cannot stand beside it.
    pub displaces: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MendValue {
    Paths(Vec<String>),
    Duration(Duration),
}

pub(super) struct Mender<'a> {
    pub pattern: &'a Arc<str>,
    pub dedup: &'a Dedup,
}

/// Optional, so that the mend has no event refused that is accepted today.
fn optional(path: &Path) -> String {
    KeyField { path: path.clone(), is_optional: true }.to_string()
}

impl Mender<'_> {
    pub fn window(&self, length: Duration) -> Mend {
        self.set("window", MendValue::Duration(length))
    }

    /// Takes `noisy` out of the key. `rest` are the key's other single values.
    pub fn leave_out(&self, noisy: &[&Path], rest: &[&Path]) -> Mend {
        let Dedup { fields, on_change, .. } = self.dedup;
        let without = |key: &KeyFields| {
            let (holding, others): (Vec<_>, Vec<_>) =
                key.fields().iter().partition(|named| noisy.iter().any(|field| named.path.contains(field)));
            let siblings = rest.iter().filter(|path| holding.iter().any(|named| named.path.contains(path)));
            others
                .iter()
                .map(ToString::to_string)
                .chain(siblings.map(|path| optional(path)))
                .collect::<Vec<_>>()
        };
        if let Some(on_change) = on_change {
            return match noisy.iter().any(|field| on_change.covers(field)) {
                true => self.set("on_change", MendValue::Paths(without(on_change))),
                false => self.set("key_by", MendValue::Paths(without(fields))),
            };
        }
        let (data, narrower) = (Path::member("data"), without(fields));
        let in_data: Vec<_> = noisy.iter().copied().filter(|field| data.contains(field)).collect();
        let is_in_all_data = !in_data.is_empty() && fields.paths().any(|path| *path == data);
        if !narrower.is_empty() && !is_in_all_data {
            return self.set("key_by", MendValue::Paths(narrower));
        }
        // The default key, since an empty one would make all events the same.
        self.ignore(fields.ignored().iter().chain(in_data))
    }

    pub fn take_in(&self, field: &Path) -> Mend {
        let fields = &self.dedup.fields;
        if !fields.ignored().is_empty() {
            return self.ignore(fields.ignored().iter().filter(|ignored| !ignored.contains(field)));
        }
        let named = fields.fields().iter().map(ToString::to_string);
        self.set("key_by", MendValue::Paths(named.chain([optional(field)]).collect()))
    }

    fn ignore<'p>(&self, paths: impl Iterator<Item = &'p Path>) -> Mend {
        let value = MendValue::Paths(paths.map(ToString::to_string).collect());
        Mend { displaces: Some("key_by"), ..self.set("ignore", value) }
    }

    fn set(&self, setting: &'static str, value: MendValue) -> Mend {
        Mend { pattern: Arc::clone(self.pattern), setting, value, displaces: None }
    }
}
