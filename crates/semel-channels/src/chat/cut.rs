//! Shortens a text to a service's limit, and says how much is missing.
//!
//! Text is cut first and escaped after, so a cut never lands inside an escape.

use crate::chat::marked::{MarkedChar, authored, text_of, values};

use super::layout::{code_spans, urls};
use crate::holds_link;

const TITLE_CHARS_MAX: usize = 256;
/// No service takes more.
const CHARS_MAX: usize = 4096;
/// An author's tag, entity and link, each kept whole unless that costs more than so many characters.
const BRACKETS: [(char, char); 3] = [('<', '>'), ('&', ';'), ('[', ')')];
const BRACKETED_CHARS_MAX: usize = 500;

pub struct Fitted {
    pub text: Vec<MarkedChar>,
    /// The characters that were left out.
    pub missing: usize,
}

pub fn title(title: &[MarkedChar]) -> Fitted {
    cut(title, |title| title, |title| title.len() <= TITLE_CHARS_MAX)
}

/// As much of the text as fits, a line that counts what is missing, and the link unless the text has it.
///
/// `missing` is what was left out elsewhere.
pub fn fit(
    text: &[MarkedChar],
    link: Option<&str>,
    missing: usize,
    fits: impl Fn(&[MarkedChar]) -> bool,
) -> Fitted {
    let ending = |kept: Fitted, link: Option<&str>, missing: usize| {
        let (mut text, missing) = (kept.text, kept.missing + missing);
        let link = link.filter(|link| !holds_link(&text_of(&text), link));
        if missing > 0 {
            text.extend(authored(&format!(
                "\n({missing} more character{})",
                if missing == 1 { "" } else { "s" }
            )));
        }
        text.extend(link.map(|link| values(&format!("\n{link}"))).unwrap_or_default());
        Fitted { text, missing }
    };
    let whole = ending(Fitted { text: text.into(), missing: 0 }, link, missing);
    if whole.text.len() <= CHARS_MAX && fits(&whole.text) {
        return whole;
    }
    // A cut link would lead to the wrong place, so one that needs over half of the room is left out.
    let (link, missing) = match link {
        Some(link) if fits(&values(&format!("\n{link}\n{link}"))) => (Some(link), missing),
        Some(link) if !holds_link(&text_of(text), link) => (None, missing + link.chars().count()),
        _ => (None, missing),
    };
    cut(text, |kept| ending(kept, link, missing), fits)
}

/// The text, or else the longest start of it with an ellipsis, that fits once it is finished.
fn cut(
    text: &[MarkedChar],
    finish: impl Fn(Fitted) -> Fitted,
    fits: impl Fn(&[MarkedChar]) -> bool,
) -> Fitted {
    let (code, urls) = (code_spans(text), urls(text));
    let shortened = |length| {
        if length == text.len() {
            return finish(Fitted { text: text.into(), missing: 0 });
        }
        // Part of a URL leads to the wrong place, and so does one with an ellipsis at its end.
        let before_url =
            |end| urls.iter().find(|url| url.start < end && end <= url.end).map_or(end, |url| url.start);
        let end = before_url(clean_end(text, before_url(length)));
        let (kept, fence) = match code.iter().find(|span| span.whole.start < end && end < span.whole.end) {
            Some(span) if end > span.inside.start => {
                (end.min(span.inside.end), &text[span.inside.end..span.whole.end])
            }
            Some(span) => (span.whole.start, &[][..]),
            None => (end, &[][..]),
        };
        let missing = text.len() - kept - fence.len();
        finish(Fitted { text: [&text[..kept], &values("…"), fence].concat(), missing })
    };
    if text.len() <= CHARS_MAX && fits(&shortened(text.len()).text) {
        return shortened(text.len());
    }
    let (mut fitting, mut too_long) = (0, text.len().min(CHARS_MAX));
    while fitting + 1 < too_long {
        let length = fitting.midpoint(too_long);
        *(if fits(&shortened(length).text) { &mut fitting } else { &mut too_long }) = length;
    }
    shortened(fitting)
}

/// Moves a cut back to before the author's markup that it would split.
fn clean_end(text: &[MarkedChar], end: usize) -> usize {
    let (kept, dropped) = text.split_at(end);
    let opening = |&(open, close): &(char, char)| {
        let is_stop = |it: &MarkedChar| it.is_markup(open) || it.is_markup(close) || it.char == '\n';
        let start = kept.iter().rposition(is_stop).filter(|&start| kept[start].is_markup(open))?;
        let is_closed = dropped.iter().find(|it| is_stop(it))?.is_markup(close);
        (is_closed && end - start <= BRACKETED_CHARS_MAX).then_some(start)
    };
    let end = BRACKETS.iter().filter_map(opening).min().unwrap_or(end);
    end - text[..end].iter().rev().take_while(|it| it.is_markup('\\')).count() % 2
}

#[cfg(test)]
mod tests {
    use super::super::layout::marked;
    use super::*;

    fn cut_to(text: &str, length: usize) -> String {
        text_of(&cut(&marked(text), |kept| kept, |text| text.len() <= length).text)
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
    fn a_cut_neither_splits_a_url_nor_touches_one() {
        let cuts = [15, 19, 20].map(|length| cut_to("«see https://a.test and more»", length));
        assert_eq!(cuts, ["see …", "see …", "see https://a.test …"]);
    }
}
