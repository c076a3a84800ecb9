//! Checks each channel's `fallback` against the other channels.

use semel_core::rules::{INBOX, Reach, Rules};
use semel_core::value::suggest;

use super::{Result, Setting};

/// `channels` are the entries under `[channels]`, which `rules` already has.
pub fn check(channels: &[Setting], rules: &Rules) -> Result<()> {
    let reach = |entry: &Setting| rules.channels.get(entry.key).map(|rule| rule.reach);
    let kind = |entry: &Setting| entry.table()?.require("kind")?.text();
    for entry in channels {
        let Some(setting) = entry.table()?.get("fallback") else { continue };
        let (name, others) = (setting.text()?, || channels.iter().filter(|other| other.key != entry.key));
        let is_shared = reach(entry) == Some(Reach::Shared);
        let problem = match others().find(|other| other.key == name) {
            _ if reach(entry).is_some_and(Reach::is_endpoints) => {
                "an endpoint has no stand-in; remove it".into()
            }
            Some(other) if reach(other).is_some_and(Reach::is_endpoints) => {
                format!("`{name}` goes to customers' endpoints; name another")
            }
            None if name == entry.key => "a channel cannot stand in for itself; name another".into(),
            None if name == INBOX => {
                "the inbox takes no deliveries; add it to the type's `channels` instead".into()
            }
            None => format!("unknown channel `{name}`; {}", suggest(&name, others().map(|other| other.key))),
            Some(other) if is_shared && reach(other) != reach(entry) => {
                format!(
                    "`{name}` is personal, and a shared channel's deliveries have no address; name a shared one"
                )
            }
            Some(other) if !is_shared && (reach(other) != reach(entry) || kind(other)? != kind(entry)?) => {
                let kind = kind(entry)?;
                format!(
                    "`{name}` cannot take this channel's addresses; name a personal channel of the kind `{kind}`"
                )
            }
            Some(_) => continue,
        };
        return Err(setting.error(problem));
    }
    Ok(())
}
