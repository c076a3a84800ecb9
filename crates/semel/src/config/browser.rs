//! The settings by which recipients and their browsers reach Semel.

use semel_core::value::web_url;
use url::Url;

use super::{Result, Setting};

/// Without the slash at its end.
pub fn public_url(setting: &Setting) -> Result<String> {
    setting.parse(|text| {
        let url =
            plain_url(text).ok_or("write a URL with no login or query, such as \"https://notify.acme.test\"");
        url.map(|url| url.as_str().trim_end_matches('/').to_owned())
    })
}

/// As browsers write them in `Origin`.
pub fn cors_origins(setting: &Setting) -> Result<Vec<String>> {
    let origin = |text: &str| {
        let url = plain_url(text).filter(|url| url.path() == "/" && !text.contains('*'));
        url.map(|url| url.origin().ascii_serialization())
            .ok_or("write each origin in full, with no path and no `*`, such as \"https://app.acme.test\"")
    };
    setting.list(|element| element.parse(origin))
}

fn plain_url(text: &str) -> Option<Url> {
    let url = web_url(text)?;
    let has_extras =
        !url.username().is_empty() || url.password().or(url.query()).or(url.fragment()).is_some();
    (!has_extras).then_some(url)
}
