//! Discord's webhooks.

use std::ops::Range;

use crate::chat::marked::{MarkedChar, MarkedMessage};
use reqwest::{Client, RequestBuilder, StatusCode};
use semel_connect::http;
use semel_core::rules::AddressFormat;
use serde_json::{Value, json};
use url::Url;

use super::Kind;
use super::chat::layout::{self, TextKind, ZERO_WIDTH_SPACE};
use super::chat::reply::Reply;
use super::chat::{self, Service};
use super::exchange::Answer;

pub const KIND: Kind =
    chat::kind(SERVICE.name, SERVICE.address, |table, common| chat::build(&SERVICE, table, common));
const SERVICE: Service =
    Service { name: "discord", address: AddressFormat::URL, compose, read, edit: Some(edit) };

const CONTENT_UNITS_MAX: usize = 2000;
const UNKNOWN_WEBHOOK: u64 = 10015;

fn compose(message: &MarkedMessage, url: &mut Url) -> (Value, usize) {
    // Without `wait`, Discord answers 204 even when it did not keep the message.
    let others: Vec<_> = url.query_pairs().into_owned().filter(|(name, _)| name != "wait").collect();
    url.query_pairs_mut().clear().extend_pairs(others).append_pair("wait", "true");
    let fitted = layout::lay_out(message, "**", |text| layout::utf16_len(&escape(text)) <= CONTENT_UNITS_MAX);
    (json!({"content": escape(&fitted.text), "allowed_mentions": {"parse": []}}), fitted.missing)
}

fn edit(client: &Client, mut url: Url, message: &str) -> RequestBuilder {
    url.set_path(&format!("{}/messages/{message}", url.path().trim_end_matches('/')));
    client.patch(url)
}

fn read(answer: &Answer) -> Reply {
    let body = answer.json();
    let wait = body["retry_after"].as_f64().and_then(http::seconds);
    // A message that was kept comes back, and has neither of these fields.
    let failure = match wait {
        Some(_) => Some(StatusCode::TOO_MANY_REQUESTS),
        None => (body["code"].is_u64() && body["message"].is_string() && body["id"].is_null())
            .then_some(StatusCode::BAD_REQUEST),
    };
    Reply {
        reason: body["message"].as_str().or(body["error"].as_str()).map(str::to_owned),
        wait,
        failure,
        reference: body["id"].as_str().filter(|id| chat::is_name(id)).map(str::to_owned),
        is_gone: !answer.status.is_server_error() && body["code"] == UNKNOWN_WEBHOOK,
        ..Reply::default()
    }
}

fn escape(text: &[MarkedChar]) -> String {
    let kinds = layout::text_kinds(text);
    // Discord reads a URL up to the next space, and would take in a value's `>` or an escape. `<…>` ends it.
    let runs_on = |url: &Range<usize>| {
        let mut values =
            (url.end..text.len()).take_while(|&at| !text[at].is_authored && !text[at].char.is_whitespace());
        kinds[url.start] == TextKind::Url && values.any(|at| text[at].char == '>' || is_markup(text, at))
    };
    let enclosed = Vec::from_iter(layout::urls(text).into_iter().filter(runs_on));
    let mut out = String::new();
    let mut follows_backslash = false;
    for (at, (it, &kind)) in text.iter().zip(&kinds).enumerate() {
        // The author's backslash would cancel the one that escapes the value.
        if follows_backslash && !it.is_authored {
            out.push('\\');
        }
        follows_backslash = !follows_backslash && kind != TextKind::Code && it.is_markup('\\');
        out.extend(enclosed.iter().any(|url| url.start == at).then_some('<'));
        match (it.char, kind) {
            (own, _) if it.is_authored => out.push(own),
            ('(', _) if out.ends_with(']') => out.extend([ZERO_WIDTH_SPACE, '(']),
            // Nothing escapes a backtick within code, so it gives way to its look-alike.
            ('`', TextKind::Code) => out.push('ˋ'),
            (sign, TextKind::Prose) if is_markup(text, at) => out.extend(['\\', sign]),
            (other, _) => out.push(other),
        }
        out.extend(enclosed.iter().any(|url| url.end == at + 1).then_some('>'));
    }
    out
}

fn is_markup(text: &[MarkedChar], at: usize) -> bool {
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
    fn a_url_stays_whole_and_hides_no_other() {
        assert_eq!(
            escaped("«见https://a.test/Fox_(a)_in?f[0]=*|~ *»"),
            r"见https://a.test/Fox_(a)_in?f[0]=*|~ \*"
        );
        assert_eq!(escaped("[«a»](«https://a.test/(b)_»)«_»"), r"[a](https://a.test/(b)_)\_");
        assert_eq!(escaped("«`https://a.test/_`»"), r"\`<https://a.test/_>\`");
        assert_eq!(escaped("«https://a.test/<@1>»"), r"<https://a.test/>\<@1>");
        assert_eq!(
            escaped("«https://a.test/[bank](https://b.test)»"),
            "https://a.test/[bank]·(https://b.test)"
        );
    }

    #[test]
    fn the_authors_markup_works_and_code_shows_no_escapes() {
        assert_eq!(escaped("**«a»** [«b»](«https://a.test/_x»)"), "**a** [b](https://a.test/_x)");
        assert_eq!(escaped("`«*a* `b»` «*c»"), r"`*a* ˋb` \*c");
        assert_eq!(escaped("`«*unclosed»"), r"`\*unclosed");
    }
}
