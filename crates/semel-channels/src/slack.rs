//! Slack's incoming webhooks, and what its bot shares with them.

use crate::chat::marked::{MarkedChar, MarkedMessage};
use reqwest::StatusCode;
use semel_core::rules::AddressFormat;
use serde_json::{Value, json};
use url::Url;

use super::Kind;
use super::chat::layout::{self, TextKind, ZERO_WIDTH_SPACE, push_as_entity};
use super::chat::reply::{Reply, says_no};
use super::chat::{self, Service};
use super::exchange::Answer;

pub const KIND: Kind =
    chat::kind(SERVICE.name, SERVICE.address, |table, common| chat::build(&SERVICE, table, common));
const SERVICE: Service = Service { name: "slack", address: AddressFormat::URL, compose, read, edit: None };

const TEXT_UNITS_MAX: usize = 4000;

fn compose(message: &MarkedMessage, _: &mut Url) -> (Value, usize) {
    text(message)
}

pub(super) fn text(message: &MarkedMessage) -> (Value, usize) {
    let fitted = layout::lay_out(message, "*", |text| layout::utf16_len(&escape(text)) <= TEXT_UNITS_MAX);
    (json!({"text": escape(&fitted.text)}), fitted.missing)
}

/// An error is one word such as `no_service`, alone or in JSON. Anything longer is some proxy's page.
pub(super) fn read(answer: &Answer) -> Reply {
    let body = answer.json();
    let alone = str::from_utf8(&answer.body).ok().map(str::trim).filter(|word| {
        body.is_null() && word.chars().all(|c| c.is_ascii_alphanumeric() || "_-:".contains(c))
    });
    let reason = body["error"].as_str().or(alone);
    let failure = match reason.filter(|_| says_no(&body) || alone.is_some()) {
        Some("ratelimited" | "rate_limited") => Some(StatusCode::TOO_MANY_REQUESTS),
        Some("service_unavailable" | "request_timeout") => Some(StatusCode::SERVICE_UNAVAILABLE),
        // Slack says of these two that the message may have been posted.
        Some("internal_error" | "fatal_error") => Some(StatusCode::GATEWAY_TIMEOUT),
        Some(word) if word.contains('_') => Some(StatusCode::BAD_REQUEST),
        _ => None,
    };
    Reply { reason: reason.map(str::to_owned), failure, ..Reply::default() }
}

fn escape(text: &[MarkedChar]) -> String {
    let kinds = layout::text_kinds(text);
    let (mut out, mut at) = (String::new(), 0);
    while let Some(it) = text.get(at) {
        if let Some(inside) = tag(&text[at..]) {
            push_tag(&mut out, inside);
            at += inside.len() + 2;
            continue;
        }
        match (it.char, kinds[at]) {
            ('&', _) if is_entity(&text[at..]) => out.push('&'),
            ('>', _) if it.is_authored && layout::begins_line(text, at) => out.push('>'),
            // Slack has no escape for its styles, so a backtick gives way to its look-alike.
            ('`', _) if !it.is_authored => out.push('ˋ'),
            ('*' | '_' | '~', TextKind::Prose) if !it.is_authored && !layout::is_within_word(text, at) => {
                out.extend([ZERO_WIDTH_SPACE, it.char, ZERO_WIDTH_SPACE]);
            }
            (other, _) => push_as_entity(&mut out, other),
        }
        at += 1;
    }
    out
}

fn is_entity(text: &[MarkedChar]) -> bool {
    text[0].is_authored && ["&amp;", "&lt;", "&gt;"].iter().any(|entity| layout::starts_with(text, entity))
}

/// What is inside the author's `<…>` at the start of the text. A value cannot turn a link into a mention.
fn tag(text: &[MarkedChar]) -> Option<&[MarkedChar]> {
    let rest = text.split_first().filter(|(first, _)| first.is_markup('<'))?.1;
    let end = rest.iter().position(|it| ['<', '>', '\n'].into_iter().any(|c| it.is_markup(c)))?;
    let first = rest[0];
    let is_target = first.char.is_ascii_alphabetic() || (first.is_authored && "!@#".contains(first.char));
    (rest[end].char == '>' && is_target).then_some(&rest[..end])
}

fn push_tag(out: &mut String, inside: &[MarkedChar]) {
    let label_at = inside.iter().position(|it| it.is_markup('|')).unwrap_or(inside.len());
    out.push('<');
    for (at, it) in inside.iter().enumerate() {
        match it.char {
            '&' if is_entity(&inside[at..]) => out.push('&'),
            '|' if at < label_at => out.push_str("%7C"),
            '\n' => out.push(' '),
            other => push_as_entity(out, other),
        }
    }
    out.push('>');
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
        assert_eq!(
            escaped("«<!channel> &lt; *a* `b` user_id»"),
            "&lt;!channel&gt; &amp;lt; ·*·a·*· ˋbˋ user_id"
        );
        assert_eq!(escaped("«https://a.test/_x_?a&b»"), "https://a.test/_x_?a&amp;b");
        assert_eq!(escaped("«https://a.test/Bär_(x)_*?f[~]=_ _»"), "https://a.test/Bär_(x)_*?f[~]=_ ·_·");
        assert_eq!(escaped("<«!channel»|open>"), "&lt;!channel|open&gt;");
        assert_eq!(escaped("<«https://a.test|bank>»>"), "<https://a.test%7Cbank&gt;>");
    }

    #[test]
    fn the_authors_markup_works_and_stray_signs_are_escaped() {
        let markup = "> *a* `b` <!here> <@«U1»> <«https://a.test»|«open»> &amp;";
        assert_eq!(escaped(markup), markup.replace(['«', '»'], ""));
        assert_eq!(escaped("R&D: 1 < 2 > 0 <"), "R&amp;D: 1 &lt; 2 &gt; 0 &lt;");
    }
}
