//! Turns a mend into the lines to change, in whichever way the configuration writes its tables.

use semel_core::backtest::{Mend, MendValue};
use semel_core::value::format_duration;
use serde::Serialize;
use toml_edit::{DocumentMut, InlineTable, Item, Table, Value};

use crate::config::ConfigFile;

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Edit {
    pub file: String,
    pub line: usize,
    /// How many lines go, from `line` on. With none, the text is put in before that line.
    pub replaces: usize,
    pub text: String,
}

impl Edit {
    pub fn new(source: &ConfigFile, mend: &Mend) -> Option<Self> {
        let after = apply(&source.text, mend)?;
        let (before, after): (Vec<_>, Vec<_>) = (source.text.lines().collect(), after.lines().collect());
        let same_head = before.iter().zip(&after).take_while(|(old, new)| old == new).count();
        let (before, after) = (&before[same_head..], &after[same_head..]);
        let same_tail =
            before.iter().rev().zip(after.iter().rev()).take_while(|(old, new)| old == new).count();
        Some(Self {
            file: source.path.display().to_string(),
            line: same_head + 1,
            replaces: before.len() - same_tail,
            text: after[..after.len() - same_tail].join("\n"),
        })
    }
}

fn apply(text: &str, mend: &Mend) -> Option<String> {
    let mut document: DocumentMut = text.parse().ok()?;
    let mut heading = Table::new();
    heading.set_implicit(true);
    let events = document.entry("events").or_insert(heading.into()).as_table_like_mut()?;
    let entry = events.entry(&mend.pattern).or_insert(toml_edit::table()).as_table_like_mut()?;
    let dedup = entry.entry("dedup").or_insert(Item::None);
    if !dedup.is_table_like() {
        *dedup = InlineTable::new().into();
    }
    let settings = dedup.as_table_like_mut()?;
    mend.displaces.and_then(|setting| settings.remove(setting));
    let mut value: Value = match &mend.value {
        // A field's name must not be taken for a variable.
        MendValue::Paths(paths) => paths.iter().map(|path| path.replace("${", "$${")).collect(),
        MendValue::Duration(length) => format_duration(*length).into(),
    };
    match settings.get_mut(mend.setting).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => drop(settings.insert(mend.setting, value.into())),
    }
    if let Some(inline) = dedup.as_inline_table_mut().filter(|inline| !inline.is_dotted()) {
        inline.fmt();
    }
    Some(document.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_keeps_the_form_of_the_file() {
        let value = MendValue::Paths(vec!["data.ts".into()]);
        let mend = Mend { pattern: "a.*".into(), setting: "ignore", value, displaces: Some("key_by") };
        for (text, line, replaces, new) in [
            ("", 1, 0, "[events.\"a.*\"]\ndedup = { ignore = [\"data.ts\"] }"),
            ("[events.'a.*']\ntitle = 'x'\n\n[events.b]", 3, 0, "dedup = { ignore = [\"data.ts\"] }"),
            ("[events.'a.*']\ndedup = true", 2, 1, "dedup = { ignore = [\"data.ts\"] }"),
            (
                "[events.'a.*']\ndedup = {window='5m', key_by=['data']} # why",
                2,
                1,
                "dedup = { window = '5m', ignore = [\"data.ts\"] } # why",
            ),
            ("[events.'a.*']\ndedup.key_by = [\n'data',\n]\n", 2, 3, "dedup.ignore = [\"data.ts\"]"),
            ("[events.'a.*'.dedup]\nignore = [] # why\nwindow = '5m'", 2, 1, "ignore = [\"data.ts\"] # why"),
        ] {
            let edit = Edit::new(&ConfigFile { path: "semel.toml".into(), text: text.into() }, &mend);
            assert_eq!(edit, Some(Edit { file: "semel.toml".into(), line, replaces, text: new.into() }));
        }
    }
}
