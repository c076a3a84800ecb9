//! Lays a message out as one text, and finds the code and the URLs in it.

use std::ops::Range;

use crate::chat::marked::{MarkedChar, MarkedMessage, authored, values};
use semel_connect::http;

use super::cut::{self, Fitted};

/// Separates two characters that would be markup together, and shows as nothing.
pub const ZERO_WIDTH_SPACE: char = '\u{200b}';

/// The title between `bold` marks, the body, and the link, each on its own line. The body gives way first.
pub fn lay_out(message: &MarkedMessage, bold: &str, fits: impl Fn(&[MarkedChar]) -> bool) -> Fitted {
    let has_own_style = message.title.iter().any(|it| it.is_markup('*'));
    let bold = authored(if has_own_style { "" } else { bold });
    let gap = authored(if message.body.is_empty() { "" } else { "\n" });
    let link = message.link.as_ref().map(|link| web_link(link).unwrap_or_else(|| link.clone()));
    let under = |title: &[MarkedChar], missing| {
        cut::fit(&[&bold, title, &bold, &gap, &message.body].concat(), link.as_deref(), missing, &fits)
    };
    let (whole, title) = (under(&message.title, 0), cut::title(&message.title));
    if whole.missing == 0 || title.missing == 0 { whole } else { under(&title.text, title.missing) }
}

/// The link if it is a web address, encoded only if a service would not take all of it for one.
pub fn web_link(link: &str) -> Option<String> {
    let (url, text) = (http::parse_url(link)?, values(link));
    if urls(&text).first() == Some(&(0..text.len())) && !link.contains("](") {
        return Some(link.into());
    }
    let (origin, rest) = (&url[..url::Position::BeforePath], &url[url::Position::BeforePath..]);
    let is_safe = |c: char| is_url_char(c) && c != ']';
    let encode = |c: char| if is_safe(c) { c.to_string() } else { format!("%{:02X}", u32::from(c)) };
    Some(origin.to_owned() + &rest.chars().map(encode).collect::<String>())
}

pub struct CodeSpan {
    pub whole: Range<usize>,
    pub inside: Range<usize>,
}

/// What the author put between backticks. After one that has no partner, services differ, so none counts.
pub fn code_spans(text: &[MarkedChar]) -> Vec<CodeSpan> {
    let (mut spans, mut opening, mut at) = (Vec::new(), None::<Range<usize>>, 0);
    while let Some(it) = text.get(at) {
        let fence = at..at + text[at..].iter().take_while(|it| it.is_markup('`')).count();
        at = fence.end.max(at + 1);
        match &opening {
            None if it.is_markup('\\') => at += 1,
            None if !fence.is_empty() => opening = Some(fence),
            Some(open) if open.len() == fence.len() => {
                spans.push(CodeSpan { whole: open.start..fence.end, inside: open.end..fence.start });
                opening = None;
            }
            _ => {}
        }
    }
    spans
}

/// What a character is part of. Within code and URLs a service reads no escapes, and would show them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextKind {
    Prose,
    Code,
    Url,
}

/// The kind of each character.
pub fn text_kinds(text: &[MarkedChar]) -> Vec<TextKind> {
    let mut kinds = vec![TextKind::Prose; text.len()];
    urls(text).into_iter().for_each(|url| kinds[url].fill(TextKind::Url));
    code_spans(text).into_iter().for_each(|span| kinds[span.inside].fill(TextKind::Code));
    kinds
}

/// The web addresses in the text. One ends at a space, at what no URL holds, or at the author's markup.
pub fn urls(text: &[MarkedChar]) -> Vec<Range<usize>> {
    let goes_on = |it: &&MarkedChar| is_url_char(it.char) && !(it.is_authored && "*|)]".contains(it.char));
    let (mut urls, mut at) = (Vec::new(), 0);
    while at < text.len() {
        let lowered = text[at..].iter().map(|it| it.char.to_ascii_lowercase());
        let has = |scheme: &str| lowered.clone().take(scheme.len()).eq(scheme.chars());
        let continues_word = text[..at].last().is_some_and(|it| it.char.is_ascii_alphanumeric());
        if !continues_word && (has("https://") || has("http://")) {
            let start = at;
            at += text[at..].iter().take_while(goes_on).count();
            urls.push(start..at);
        }
        at += 1;
    }
    urls
}

fn is_url_char(c: char) -> bool {
    // Of Unicode's general punctuation, Telegram takes only the joiners and the dashes.
    let is_punctuation =
        matches!(c, '\u{2000}'..='\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2016}'..='\u{206f}');
    !(c.is_whitespace() || c.is_control() || is_punctuation || "<>\"`\\«»".contains(c))
}

pub fn starts_with(text: &[MarkedChar], prefix: &str) -> bool {
    text.iter().map(|it| it.char).take(prefix.len()).eq(prefix.chars())
}

pub fn follows_word(text: &[MarkedChar], at: usize) -> bool {
    text[..at].last().is_some_and(|it| it.char.is_alphanumeric())
}

/// Whether the character joins two parts of a word, as in `user_id`, where it is no markup.
pub fn is_within_word(text: &[MarkedChar], at: usize) -> bool {
    follows_word(text, at) && text.get(at + 1).is_some_and(|it| it.char.is_alphanumeric())
}

pub fn begins_line(text: &[MarkedChar], at: usize) -> bool {
    text[..at].iter().rfind(|it| it.char != ' ').is_none_or(|it| it.char == '\n')
}

/// The three characters that both Slack and Telegram want as entities.
pub fn push_as_entity(out: &mut String, c: char) {
    match c {
        '&' => out.push_str("&amp;"),
        '<' => out.push_str("&lt;"),
        '>' => out.push_str("&gt;"),
        _ => out.push(c),
    }
}

/// No service says what it means by a character. UTF-16 units are the strictest reading.
pub fn utf16_len(text: &str) -> usize {
    text.chars().map(char::len_utf16).sum()
}

/// For tests: `«` and `»` enclose what is a value.
#[cfg(test)]
pub fn marked(text: &str) -> Vec<MarkedChar> {
    let parts = text.split(['«', '»']).enumerate();
    parts.flat_map(|(index, part)| if index % 2 == 0 { authored(part) } else { values(part) }).collect()
}

#[cfg(test)]
mod tests {
    use crate::chat::marked::text_of;

    use super::*;

    fn laid_out(title: &str, body: &str, link: &str, room: usize) -> (String, usize) {
        let message = MarkedMessage { title: values(title), body: values(body), link: Some(link.into()) };
        let fitted = lay_out(&message, "*", |text| text.len() <= room);
        (text_of(&fitted.text), fitted.missing)
    }

    #[test]
    fn the_link_outlives_the_body_and_is_never_cut() {
        let (body, link) = ("b".repeat(99), "http://a.test/[");
        assert_eq!(laid_out("T", &body, link, 45), (format!("*T*\nbbb…\n(96 more characters)\n{link}"), 96));
        assert!(laid_out("T", &format!("{body} {link}"), link, 45).0.ends_with(link));
        let long = "http://a.test/far/too/long";
        assert_eq!(laid_out("T", &body, long, 30), ("*T*\nbbb…\n(122 more characters)".into(), 96 + 26));
        assert_eq!(laid_out("T", "b", long, 32), (format!("*T*\nb\n{long}"), 0));
    }

    #[test]
    fn a_link_that_the_body_has_is_not_repeated() {
        let link = "http://a.test/1";
        assert_eq!(laid_out("T", "http://a.test/1.", link, 99).0, "*T*\nhttp://a.test/1.");
        assert_eq!(laid_out("T", "http://a.test/12", link, 99).0, "*T*\nhttp://a.test/12\nhttp://a.test/1");
    }

    #[test]
    fn a_long_title_is_cut_only_for_want_of_room() {
        let (title, link) = ("t".repeat(400), "http://a.test");
        assert_eq!(laid_out(&title, "b", link, 500), (format!("*{title}*\nb\n{link}"), 0));
        let cut = format!("*{}…*\nb\n(145 more characters)\n{link}", &title[..255]);
        assert_eq!(laid_out(&title, "b", link, 400), (cut, 145));
    }

    #[test]
    fn a_link_is_encoded_only_where_it_would_break() {
        assert_eq!(web_link("https://a.test/Bär_(a)?b[]=*").unwrap(), "https://a.test/Bär_(a)?b[]=*");
        assert_eq!(web_link("https://a.test/a b?[c](d)`").unwrap(), "https://a.test/a%20b?[c%5D(d)%60");
    }
}
