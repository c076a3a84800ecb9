//! Lays a message out as one text within a service's limit.
//!
//! Text is cut first and escaped after, so a cut never lands inside an escape.

use std::ops::Range;

use semel_core::letters::{Letter, Spelled, authored, text_of, values};

use crate::channels::http;

/// Separates two characters that would be markup together, and shows as nothing.
pub const ZERO_WIDTH_SPACE: char = '\u{200b}';

const TITLE_LETTERS_MAX: usize = 256;
/// No service takes more.
const LETTERS_MAX: usize = 4096;
/// An author's tag, entity and link, each kept whole unless that costs more than so many letters.
const BRACKETS: [(char, char); 3] = [('<', '>'), ('&', ';'), ('[', ')')];
const BRACKETED_LETTERS_MAX: usize = 500;

/// The title between `bold` marks, the body, and the link, each on its own line. The body gives way first.
pub fn lay_out(message: &Spelled, bold: &str, fits: impl Fn(&[Letter]) -> bool) -> Vec<Letter> {
    let has_own_style = message.title.iter().any(|letter| letter.is_markup('*'));
    let bold = authored(if has_own_style { "" } else { bold });
    let mut text = [&bold[..], &title(message), &bold].concat();
    if !message.body.is_empty() {
        text.extend(authored("\n").iter().chain(&message.body));
    }
    let link = message.link.as_ref().filter(|link| !text_of(&message.body).contains(*link));
    let link = link.map(|link| values(&format!("\n{}", web_link(link).as_ref().unwrap_or(link))));
    // A cut link would lead to the wrong place, so one that needs over half of the room is left out.
    let link = link.filter(|link| fits(&link.repeat(2))).unwrap_or_default();
    let text = cut(&text, |text| fits(&[text, &link].concat()));
    [text, link].concat()
}

pub fn title(message: &Spelled) -> Vec<Letter> {
    cut(&message.title, |title| title.len() <= TITLE_LETTERS_MAX)
}

/// The link without anything that a service could take for markup, if it is a web address.
pub fn web_link(link: &str) -> Option<String> {
    let url = http::parse_url(link)?;
    let (origin, rest) = (&url[..url::Position::BeforePath], &url[url::Position::BeforePath..]);
    let encode = |c: char| if is_url_char(c) { c.to_string() } else { format!("%{:02X}", u32::from(c)) };
    Some(origin.to_owned() + &rest.chars().map(encode).collect::<String>())
}

/// The text if it fits, else as much of it as does, with an ellipsis.
pub fn cut(text: &[Letter], fits: impl Fn(&[Letter]) -> bool) -> Vec<Letter> {
    if text.len() <= LETTERS_MAX && fits(text) {
        return text.into();
    }
    let code = code_spans(text);
    let shortened = |length| {
        let end = clean_end(text, length);
        match code.iter().find(|span| span.whole.start < end && end < span.whole.end) {
            Some(span) if end > span.inside.start => {
                [&text[..end.min(span.inside.end)], &values("…"), &text[span.inside.end..span.whole.end]]
                    .concat()
            }
            Some(span) => [&text[..span.whole.start], &values("…")].concat(),
            None => [&text[..end], &values("…")].concat(),
        }
    };
    let (mut fitting, mut too_long) = (0, text.len().min(LETTERS_MAX));
    while fitting + 1 < too_long {
        let length = fitting.midpoint(too_long);
        *(if fits(&shortened(length)) { &mut fitting } else { &mut too_long }) = length;
    }
    shortened(fitting)
}

/// Moves a cut back to before the author's markup that it would split.
fn clean_end(text: &[Letter], end: usize) -> usize {
    let (kept, dropped) = text.split_at(end);
    let opening = |&(open, close): &(char, char)| {
        let is_stop =
            |letter: &Letter| letter.is_markup(open) || letter.is_markup(close) || letter.char == '\n';
        let start = kept.iter().rposition(is_stop).filter(|&start| kept[start].is_markup(open))?;
        let is_closed = dropped.iter().find(|letter| is_stop(letter))?.is_markup(close);
        (is_closed && end - start <= BRACKETED_LETTERS_MAX).then_some(start)
    };
    let end = BRACKETS.iter().filter_map(opening).min().unwrap_or(end);
    end - text[..end].iter().rev().take_while(|letter| letter.is_markup('\\')).count() % 2
}

struct CodeSpan {
    whole: Range<usize>,
    inside: Range<usize>,
}

/// What the author put between backticks. After one that has no partner, services differ, so none counts.
fn code_spans(text: &[Letter]) -> Vec<CodeSpan> {
    let (mut spans, mut opening, mut at) = (Vec::new(), None::<Range<usize>>, 0);
    while let Some(letter) = text.get(at) {
        let fence = at..at + text[at..].iter().take_while(|letter| letter.is_markup('`')).count();
        at = fence.end.max(at + 1);
        match &opening {
            None if letter.is_markup('\\') => at += 1,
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

/// Where a letter stands. Within code and URLs a service reads no escapes, and would show them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Prose,
    Code,
    Url,
}

/// The place of each letter.
pub fn places(text: &[Letter]) -> Vec<Place> {
    let mut places = vec![Place::Prose; text.len()];
    let mut is_in_url = false;
    for (at, letter) in text.iter().enumerate() {
        let begins_url = || starts_with(&text[at..], "https://") || starts_with(&text[at..], "http://");
        is_in_url = is_url_char(letter.char) && (is_in_url || (!follows_word(text, at) && begins_url()));
        if is_in_url {
            places[at] = Place::Url;
        }
    }
    code_spans(text).into_iter().for_each(|span| places[span.inside].fill(Place::Code));
    places
}

fn is_url_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || "-._~:/?#@!$&'+,;=%".contains(c)
}

pub fn starts_with(text: &[Letter], prefix: &str) -> bool {
    text.iter().map(|letter| letter.char).take(prefix.len()).eq(prefix.chars())
}

pub fn follows_word(text: &[Letter], at: usize) -> bool {
    text[..at].last().is_some_and(|letter| letter.char.is_alphanumeric())
}

/// Whether the letter joins two parts of a word, as in `user_id`, where it is no markup.
pub fn is_within_word(text: &[Letter], at: usize) -> bool {
    follows_word(text, at) && text.get(at + 1).is_some_and(|letter| letter.char.is_alphanumeric())
}

pub fn begins_line(text: &[Letter], at: usize) -> bool {
    text[..at].iter().rfind(|letter| letter.char != ' ').is_none_or(|letter| letter.char == '\n')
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
pub fn marked(text: &str) -> Vec<Letter> {
    let parts = text.split(['«', '»']).enumerate();
    parts.flat_map(|(index, part)| if index % 2 == 0 { authored(part) } else { values(part) }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cut_to(text: &str, length: usize) -> String {
        text_of(&cut(&marked(text), |text| text.len() <= length))
    }

    #[test]
    fn a_cut_keeps_the_authors_markup_whole() {
        assert_eq!(cut_to("see <«https://a.test»|this>", 15), "see …");
        assert_eq!(cut_to("see [this](«https://a.test»)", 15), "see …");
        assert_eq!(cut_to("this &amp; that", 9), "this …");
        assert_eq!(cut_to(r"abc\*def", 5), "abc…");
        assert_eq!(cut_to("```«0123456789»```", 12), "```01234…```");
        assert_eq!(cut_to("«<0123456789>»", 5), "<012…");
        assert_eq!(cut_to("exact", 5), "exact");
    }

    #[test]
    fn the_link_outlives_the_body_and_is_never_cut() {
        let laid_out = |link: &str| {
            let message =
                Spelled { title: values("T"), body: values(&"b".repeat(99)), link: Some(link.into()) };
            text_of(&lay_out(&message, "*", |text| text.len() <= 40))
        };
        assert_eq!(laid_out("http://a.test/["), "*T*\nbbbbbbbbbbbbbbbbb…\nhttp://a.test/%5B");
        assert_eq!(laid_out("http://a.test/far/too/long"), format!("*T*\n{}…", "b".repeat(35)));
    }
}
