//! Discord's webhooks.

use semel_core::letters::{Letter, Spelled};
use semel_core::rules::AddressKind;
use serde_json::{Value, json};
use url::Url;

use super::Kind;
use super::chat::layout::{self, Place, ZERO_WIDTH_SPACE};
use super::chat::reply::Reply;
use super::chat::{self, Service};
use super::http::{self, Answer};

pub const KIND: Kind = chat::kind(
    SERVICE.name,
    |table| SERVICE.reach(table),
    |table, common| chat::build(&SERVICE, table, common),
);
const SERVICE: Service = Service { name: "discord", address: AddressKind::Url, compose, read };

const CONTENT_UNITS_MAX: usize = 2000;
const UNKNOWN_WEBHOOK: u64 = 10015;

fn compose(message: &Spelled, url: &mut Url) -> Value {
    // Without `wait`, Discord answers 204 even when it did not keep the message.
    let others: Vec<_> = url.query_pairs().into_owned().filter(|(name, _)| name != "wait").collect();
    url.query_pairs_mut().clear().extend_pairs(others).append_pair("wait", "true");
    let text = layout::lay_out(message, "**", |text| layout::utf16_len(&escape(text)) <= CONTENT_UNITS_MAX);
    json!({"content": escape(&text), "allowed_mentions": {"parse": []}})
}

fn read(answer: &Answer) -> Reply {
    let body = answer.json();
    Reply {
        reason: body["message"].as_str().map(str::to_owned),
        wait: body["retry_after"].as_f64().and_then(http::seconds),
        is_gone: answer.status.is_client_error() && body["code"] == UNKNOWN_WEBHOOK,
        ..Reply::default()
    }
}

fn escape(text: &[Letter]) -> String {
    let mut out = String::new();
    let mut follows_backslash = false;
    for (at, (letter, place)) in text.iter().zip(layout::places(text)).enumerate() {
        // The author's backslash would cancel the one that escapes the value.
        if follows_backslash && !letter.is_authored {
            out.push('\\');
        }
        follows_backslash = !follows_backslash && place != Place::Code && letter.is_markup('\\');
        match (letter.char, place) {
            (own, _) if letter.is_authored => out.push(own),
            ('(', _) if out.ends_with(']') => out.extend([ZERO_WIDTH_SPACE, '(']),
            // Nothing escapes a backtick within code, so it gives way to its look-alike.
            ('`', Place::Code) => out.push('ˋ'),
            (sign, Place::Prose) if is_markup(text, at) => out.extend(['\\', sign]),
            (other, _) => out.push(other),
        }
    }
    out
}

fn is_markup(text: &[Letter], at: usize) -> bool {
    match text[at].char {
        '\\' | '*' | '~' | '`' | '|' | '[' | ']' | '<' => true,
        '_' => !layout::is_within_word(text, at),
        '>' | '#' | '-' => layout::begins_line(text, at),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::layout::marked;
    use super::*;

    fn escaped(text: &str) -> String {
        escape(&marked(text)).replace(ZERO_WIDTH_SPACE, "·")
    }

    #[test]
    fn values_stay_text() {
        assert_eq!(escaped("«# *a* __b__ <@1> user_id a-b»"), r"\# \*a\* \_\_b\_\_ \<@1> user_id a-b");
        assert_eq!(escaped("«[bank](https://a.test/_x_)»"), r"\[bank\]·(https://a.test/_x_)");
        assert_eq!(escaped("[bank]«(https://a.test)»"), "[bank]·(https://a.test)");
        assert_eq!(escaped(r"\«*a»"), r"\\\*a");
    }

    #[test]
    fn the_authors_markup_works_and_code_shows_no_escapes() {
        assert_eq!(escaped("**«a»** [«b»](«https://a.test/_x»)"), "**a** [b](https://a.test/_x)");
        assert_eq!(escaped("`«*a* `b»` «*c»"), r"`*a* ˋb` \*c");
        assert_eq!(escaped("`«*unclosed»"), r"`\*unclosed");
    }
}
