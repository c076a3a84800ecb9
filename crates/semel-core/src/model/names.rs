//! What channels and categories used to be called. A person's choices stand under the names of their day, and a
//! rename must not undo an unsubscribe.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

/// The value of an entry. Stored format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Names {
    /// The kind of each personal channel.
    channels: BTreeMap<String, String>,
    /// The category of each entry under `[events]` that has just one.
    categories: BTreeMap<String, String>,
    pub(super) former_channels: FormerNames,
    pub(super) former_categories: FormerNames,
}

/// By the present name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct FormerNames(BTreeMap<String, BTreeSet<String>>);

impl FormerNames {
    /// The name itself, and then its former ones.
    pub fn of<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        [name].into_iter().chain(self.0.get(name).into_iter().flatten().map(String::as_str))
    }

    fn after<'a>(
        &self,
        renames: impl Iterator<Item = (&'a String, &'a String)>,
        in_use: &BTreeSet<&String>,
    ) -> Self {
        let mut all = self.0.clone();
        for (old, new) in renames {
            all.entry(new.clone()).or_default().extend(self.of(old).map(String::from));
        }
        all.values_mut().for_each(|former| former.retain(|name| !in_use.contains(name)));
        all.retain(|_, former| !former.is_empty());
        Self(all)
    }
}

impl Names {
    /// A channel is renamed if it is the only one of its kind to go, as one other comes. A category is renamed if it
    /// goes, and one of its types gets a category that is new.
    pub fn after(&self, channels: BTreeMap<String, String>, categories: BTreeMap<String, String>) -> Self {
        let renamed_channels = channels.values().filter_map(|kind| {
            only_in(&self.channels, &channels, kind).zip(only_in(&channels, &self.channels, kind))
        });
        let renamed_categories = categories.iter().filter_map(|(pattern, new)| {
            let is_new = self.categories.values().all(|old| old != new);
            Some((self.categories.get(pattern).filter(|_| is_new)?, new))
        });
        let former_channels = self.former_channels.after(renamed_channels, &channels.keys().collect());
        let former_categories =
            self.former_categories.after(renamed_categories, &categories.values().collect());
        Self { channels, categories, former_channels, former_categories }
    }
}

/// The channel of this kind that `these` have and `others` lack, if there is just one.
fn only_in<'a>(
    these: &'a BTreeMap<String, String>,
    others: &BTreeMap<String, String>,
    kind: &str,
) -> Option<&'a String> {
    let mut found = these.iter().filter(|(name, own)| *own == kind && !others.contains_key(*name));
    found.next().filter(|_| found.next().is_none()).map(|(name, _)| name)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each configuration is `NAME=VALUE` words, which stand for channels and for categories alike.
    fn after(configurations: &[&str]) -> Names {
        configurations.iter().fold(Names::default(), |names, words| {
            let pairs = words.split(' ').filter_map(|word| word.split_once('='));
            let map: BTreeMap<_, _> = pairs.map(|(name, value)| (name.into(), value.into())).collect();
            names.after(map.clone(), map)
        })
    }

    #[test]
    fn a_channel_is_renamed_only_where_no_other_could_be_meant() {
        let names_of_b = |all| after(all).former_channels.of("b").collect::<String>();
        assert_eq!(names_of_b(&["a=smtp x=slack", "c=smtp x=slack", "b=smtp y=slack"]), "bac");
        for all in
            [&["a=smtp", "b=slack"][..], &["a=smtp", "b=smtp c=smtp"], &["a=smtp", "b=smtp", "a=smtp b=smtp"]]
        {
            assert_eq!(names_of_b(all), "b", "{all:?}");
        }
    }

    #[test]
    fn a_type_that_moves_between_categories_renames_none() {
        let names_of_b = |all| after(all).former_categories.of("b").collect::<String>();
        assert_eq!(names_of_b(&["x=a y=c", "x=b y=b"]), "bac");
        for all in [&["x=a y=b", "x=b y=b"][..], &["x=a y=a", "x=b y=a"], &["x=a", "y=b"]] {
            assert_eq!(names_of_b(all), "b", "{all:?}");
        }
    }
}
