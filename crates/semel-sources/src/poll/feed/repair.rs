//! Mends the faults that feeds commonly have, so that a strict XML parser takes them.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::LazyLock;

/// HTML's names for U+00A0 to U+00FF, in order.
const LATIN_1: &str = "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg \
    plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute \
    Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve \
    Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc \
    atilde auml aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute \
    ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml";
/// Further names, and their letters in the same order.
const TYPOGRAPHIC: (&str, &str) = (
    "ndash mdash lsquo rsquo sbquo ldquo rdquo bdquo lsaquo rsaquo hellip bull dagger permil prime euro trade \
     minus larr rarr OElig oelig Scaron scaron Yuml ensp emsp thinsp",
    "–—‘’‚“”„‹›…•†‰′€™−←→ŒœŠšŸ\u{2002}\u{2003}\u{2009}",
);
const XML_ENTITIES: [&str; 5] = ["amp", "lt", "gt", "quot", "apos"];
/// The elements for text, with their ends. Of unescaped markup in one, the parser would keep only the text
/// before it, and items that begin alike would merge.
const RSS_PROSE: [(&str, &str); 3] =
    [("title", "</title"), ("description", "</description"), ("content:encoded", "</content:encoded")];
const ATOM_PROSE: [(&str, &str); 3] =
    [("title", "</title"), ("summary", "</summary"), ("content", "</content")];
/// The parser fails on a `type` that it does not know, though it reads all but XHTML alike.
const TYPED_TEXTS: [&str; 7] =
    ["title", "subtitle", "summary", "content", "rights", "itunes:title", "itunes:summary"];
/// It also fails if one of these is empty, as for a video with no description. No event has a use for them.
const MEDIA_TEXTS: [&str; 2] = ["media:title", "media:description"];
const ENTITY_BYTES_MAX: usize = 12;

/// `document` is decoded already, so its declaration goes, with every other processing instruction.
pub fn repair(document: &str) -> String {
    let mut mended = String::with_capacity(document.len());
    let mut rest = document.find('<').map_or("", |start| &document[start..]);
    let (mut root, mut prose_end) = (None, None);
    while let Some(at) = rest.find(['<', '&']) {
        mended += &rest[..at];
        rest = &rest[at..];
        let through = |end: &str| rest.find(end).map_or(rest.len(), |at| at + end.len());
        let length = if rest.starts_with('&') {
            mend_entity(rest, &mut mended)
        } else if rest.starts_with("<![CDATA[") {
            mended += &rest[..through("]]>")];
            through("]]>")
        } else if rest.starts_with("<!--") {
            through("-->")
        } else if rest.starts_with("<?") {
            through(">")
        } else if !opens_tag(rest, prose_end) {
            mended += "&lt;";
            1
        } else if root.is_none() && !rest.starts_with("<!") {
            mended += &mend_root(root.insert(&rest[..through(">")]));
            through(">")
        } else {
            let is_rss = root.is_some_and(|root: &str| root.starts_with("<rss") || root.starts_with("<rdf"));
            // It stops short of an entity, which the next round mends.
            let (tag, after) = rest.split_at(rest[1..].find(['<', '>', '&']).map_or(rest.len(), |at| at + 1));
            let name = tag.trim_start_matches(['<', '/']).split([' ', '\t', '\r', '\n', '/']).next();
            let name = name.unwrap_or_default();
            let begins = after.starts_with('>') && !tag.starts_with("</") && !tag.ends_with('/');
            let prose = if is_rss { RSS_PROSE } else { ATOM_PROSE };
            let is_prose = begins && (is_rss || !tag.contains("xhtml"));
            prose_end = prose.iter().find(|(start, _)| is_prose && *start == name).map(|(_, end)| *end);
            mended.push_str(&mend_tag(tag, name));
            tag.len()
        };
        rest = &rest[length..];
    }
    mended += rest;
    // Only this end is supplied. A feed that breaks off any earlier may lack items, and must fail.
    if mended.trim_end().ends_with("</channel>") {
        mended += "</rss>";
    }
    mended.retain(|letter| letter >= ' ' || letter.is_ascii_whitespace());
    mended.trim_start().to_owned()
}

/// `text` begins with `<`. Prose that is left open must not swallow the next item.
fn opens_tag(text: &str, prose_end: Option<&str>) -> bool {
    match prose_end {
        Some(end) => [end, "</item>", "</entry>"].iter().any(|end| text.starts_with(end)),
        None => text[1..].starts_with(|next: char| next.is_alphabetic() || "/!_".contains(next)),
    }
}

/// The parser knows only some versions and namespaces, though the elements are the same in all.
fn mend_root(tag: &str) -> String {
    let tag = tag.replace("xmlns=", "former-xmlns=");
    match tag.strip_prefix("<rss") {
        Some(attributes) => {
            format!("<rss version=\"2.0\"{}", attributes.replace("version", "former-version"))
        }
        None => tag,
    }
}

fn mend_tag<'a>(tag: &'a str, name: &str) -> Cow<'a, str> {
    if MEDIA_TEXTS.contains(&name) {
        tag.replacen("media:", "media:former-", 1).into()
    } else if !TYPED_TEXTS.contains(&name) {
        tag.into()
    } else if tag.contains("xhtml") && !tag.contains("src=") {
        tag.replace("application/xhtml+xml", "xhtml").into()
    } else if name == "title" && tag.split(['"', '\'']).any(|value| ["html", "text/html"].contains(&value)) {
        tag.into()
    } else {
        tag.replace("type=", "former-type=").into()
    }
}

/// `text` begins with an ampersand. Gives how much of it was used.
fn mend_entity(text: &str, mended: &mut String) -> usize {
    let end = text.bytes().take(ENTITY_BYTES_MAX).position(|byte| byte == b';');
    let name = end.map_or("", |end| &text[1..end]);
    if XML_ENTITIES.contains(&name) {
        *mended += &text[..name.len() + 2];
    } else if let Some(letter) = letter_of(name) {
        *mended += &format!("&#{};", u32::from(letter));
    } else {
        *mended += "&amp;";
        return 1;
    }
    name.len() + 2
}

fn letter_of(entity: &str) -> Option<char> {
    if let Some(number) = entity.strip_prefix('#') {
        let code = number.strip_prefix(['x', 'X']).map_or(number.parse(), |hex| u32::from_str_radix(hex, 16));
        let letter =
            char::from_u32(code.ok()?).filter(|letter| *letter >= ' ' || letter.is_ascii_whitespace());
        return Some(letter.unwrap_or(char::REPLACEMENT_CHARACTER));
    }
    static NAMED: LazyLock<HashMap<&str, char>> = LazyLock::new(|| {
        let latin = LATIN_1.split(' ').zip('\u{a0}'..='\u{ff}');
        latin.chain(TYPOGRAPHIC.0.split(' ').zip(TYPOGRAPHIC.1.chars())).collect()
    });
    NAMED.get(entity).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_names_line_up_with_their_letters() {
        let letters = ["nbsp", "times", "eacute", "yuml", "ndash", "euro", "thinsp"].map(letter_of);
        assert_eq!(letters, ['\u{a0}', '×', 'é', 'ÿ', '–', '€', '\u{2009}'].map(Some));
    }

    #[test]
    fn stray_signs_become_text_outside_of_cdata() {
        let mended = repair("\n <?xml version='1.0'?><a>R&D &odd; &#0; &amp; 1 < 2\u{b}<![CDATA[&<?x]]></a>");
        assert_eq!(mended, "<a>R&amp;D &amp;odd; &#65533; &amp; 1 &lt; 2<![CDATA[&<?x]]></a>");
    }
}
