//! A person's choices stand under the names of channels and categories, and a change of those must not undo an
//! unsubscribe. So changes are noted as the configuration is loaded, and a record catches up as it is read.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::recipient::Recipient;

/// What each rule calls its category, or its channel of some kind.
pub type NamesInUse = BTreeMap<String, String>;

/// The value of an entry. Stored format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Renames {
    /// Those of categories, and those of channels.
    in_use: [NamesInUse; 2],
    log: Vec<Rename>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Rename {
    is_channel: bool,
    from: String,
    to: Vec<String>,
    /// False if some types have only been split off.
    is_gone: bool,
}

impl Renames {
    /// A type that moves between two names which were and are in use renames neither.
    pub fn after(&self, categories: NamesInUse, channels: NamesInUse) -> Self {
        let (in_use, mut log) = ([categories, channels], self.log.clone());
        for (is_channel, (before, after)) in [false, true].into_iter().zip(self.in_use.iter().zip(&in_use)) {
            let mut new_names = BTreeMap::<_, Vec<_>>::new();
            for (from, to) in before.iter().filter_map(|(rule, from)| Some((from, after.get(rule)?))) {
                if !has(after, from) || !has(before, to) {
                    new_names.entry(from).or_default().push(to.clone());
                }
            }
            let rename = |(from, to): (&String, _)| Rename {
                is_channel,
                from: from.clone(),
                to,
                is_gone: !has(after, from),
            };
            log.extend(new_names.into_iter().map(rename));
        }
        Self { in_use, log }
    }

    /// Those of a channel's former names that are gone.
    pub(crate) fn former_channels<'a>(&'a self, channel: &'a str) -> impl Iterator<Item = &'a str> {
        let leads_here =
            move |it: &&Rename| it.is_channel && it.is_gone && it.to.iter().any(|to| to == channel);
        self.log.iter().filter(leads_here).map(|it| it.from.as_str())
    }

    /// The record under the present names. That includes what an old link has just written under a name that is gone.
    pub fn apply(&self, mut record: Arc<Recipient>) -> Arc<Recipient> {
        if record.preferences.is_empty() || self.log.is_empty() {
            return record;
        }
        let Recipient { preferences, renames_seen, .. } = Arc::make_mut(&mut record);
        for (position, Rename { is_channel, from, to, is_gone }) in self.log.iter().enumerate() {
            let is_gone = *is_gone && !has(&self.in_use[usize::from(*is_channel)], from);
            if position < *renames_seen && !is_gone {
                continue;
            }
            // Where two choices meet, a no beats a yes.
            if *is_channel {
                for choices in preferences.values_mut() {
                    let Some(wanted) = take(choices, from, is_gone) else { continue };
                    to.iter().for_each(|to| *choices.entry(to.clone()).or_insert(wanted) &= wanted);
                }
            } else {
                for (channel, wanted) in take(preferences, from, is_gone).unwrap_or_default() {
                    for to in to {
                        *preferences
                            .entry(to.clone())
                            .or_default()
                            .entry(channel.clone())
                            .or_insert(wanted) &= wanted;
                    }
                }
            }
        }
        record
    }

    /// A record that has just been written under the present names.
    pub(crate) fn stamp(&self, record: Recipient) -> Arc<Recipient> {
        self.apply(Arc::new(Recipient { renames_seen: self.log.len(), ..record }))
    }
}

fn has(names: &NamesInUse, name: &str) -> bool {
    names.values().any(|it| it == name)
}

fn take<T: Clone>(map: &mut BTreeMap<String, T>, name: &str, is_gone: bool) -> Option<T> {
    if is_gone { map.remove(name) } else { map.get(name).cloned() }
}
