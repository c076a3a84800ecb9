//! Titles and names as plain text.

use html_escape::decode_html_entities;

/// What publishers put into an RSS title for its looks.
const INLINE_TAGS: &str =
    "a abbr b big cite code del em font i ins mark p q s small span strike strong sub sup tt u";

/// For text that is declared to be HTML.
pub fn from_html(html: &str) -> String {
    without_tags(html, |_| true)
}

/// For RSS, which does not say. `Vec<T>` and `the <b> element` are text, and `<b>new</b>` is markup.
pub fn from_undeclared(text: &str) -> String {
    let lower = text.to_ascii_lowercase();
    let closed: Vec<_> =
        INLINE_TAGS.split(' ').filter(|name| lower.contains(&format!("</{name}>"))).collect();
    without_tags(text, |tag| closed.contains(&name(tag).as_str()) || name(tag) == "br" && tag.ends_with('/'))
}

/// `is_markup` is given what stands between a tag's brackets.
fn without_tags(html: &str, is_markup: impl Fn(&str) -> bool) -> String {
    let mut pieces = html.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let opens = piece.starts_with(|first: char| first.is_ascii_alphabetic() || "/!".contains(first));
        match piece.split_once('>').filter(|(tag, _)| opens && is_markup(tag)) {
            Some((tag, after)) if ["br", "p", "div"].contains(&name(tag).as_str()) => {
                text.extend([" ", after])
            }
            Some((_, after)) => text += after,
            None => text.extend(["<", piece]),
        }
    }
    decode_html_entities(&text).replace('\0', "").split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}

fn name(tag: &str) -> String {
    let name = tag.trim_start_matches('/').split(|sign: char| !sign.is_ascii_alphanumeric()).next();
    name.unwrap_or_default().to_ascii_lowercase()
}
