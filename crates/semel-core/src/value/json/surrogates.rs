//! Half a surrogate pair, which is what JavaScript and Java write for a text that was cut within an emoji.

/// Writes `\ufffd` over each such escape in JSON text. Strict readers refuse a whole document for one.
pub fn replace_lone_surrogates(json: &mut [u8]) {
    if !json.contains(&b'\\') {
        return;
    }
    let mut at = 0;
    while at < json.len() {
        at += match (json[at], escaped_unit(json, at)) {
            (_, Some(0xd800..0xdc00)) if matches!(escaped_unit(json, at + 6), Some(0xdc00..0xe000)) => 12,
            (_, Some(0xd800..0xe000)) => {
                json[at..at + 6].copy_from_slice(br"\ufffd");
                6
            }
            (b'\\', _) => 2,
            _ => 1,
        };
    }
}

/// The value of the `\uXXXX` at this position, if one stands there.
#[inline]
pub(super) fn escaped_unit(json: &[u8], at: usize) -> Option<u32> {
    let digits = json.get(at..at + 6)?.strip_prefix(b"\\u")?;
    digits.iter().try_fold(0, |unit, &digit| Some(unit * 16 + char::from(digit).to_digit(16)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::value::json::Node;

    #[test]
    fn half_a_pair_is_the_replacement_character() {
        for (written, meant) in [
            (r#""cut \ud83d""#, "cut \u{fffd}"),
            (r#""\uDE00 cut""#, "\u{fffd} cut"),
            (r#""\ud83d\ud83d\ude00\ude00\n""#, "\u{fffd}😀\u{fffd}\n"),
            (r#""\ud83d\u0041""#, "\u{fffd}A"),
            (r#""\\ud83d \\\ud83d""#, "\\ud83d \\\u{fffd}"),
        ] {
            assert_eq!(Node::parse(written).unwrap().as_text().unwrap(), meant);
            let mut json = written.as_bytes().to_vec();
            replace_lone_surrogates(&mut json);
            assert_eq!(serde_json::from_slice::<String>(&json).unwrap(), meant);
        }
    }
}
