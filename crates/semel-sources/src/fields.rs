//! Settings that several kinds of source have, and that mean the same in each.

use semel_connect::settings::{Result, Setting};
use semel_core::value::{Path, check_name};

/// `event`: the type of a source's events.
pub fn event_type(setting: &Setting) -> Result<String> {
    setting.parse(|text| match check_name("the type", text) {
        Ok(()) if text.starts_with("semel.") => Err("the types semel.* are reserved; choose another".into()),
        checked => checked.map(|()| text.to_owned()).map_err(|error| error.to_string()),
    })
}

/// A path into an item, such as `id`. People write these as JSONPath too.
pub fn path(setting: &Setting) -> Result<Path> {
    setting.parse(|text| {
        let rooted = text.strip_prefix("$.").or(text.strip_prefix('$').filter(|rest| rest.starts_with('[')));
        Path::parse(rooted.unwrap_or(text))
    })
}
