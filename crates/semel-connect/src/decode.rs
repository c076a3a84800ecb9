//! An answer's bytes as text, whatever it says of its encoding.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, ISO_2022_JP, UTF_8, UTF_16BE, UTF_16LE};

/// How far into a document its XML declaration is looked for.
const HEAD_BYTES: usize = 1024;

/// `charset` is that of the `Content-Type`. A byte order mark beats everything, and is left out.
pub fn decode<'a>(bytes: &'a [u8], charset: Option<&str>) -> Cow<'a, str> {
    // Servers often send a default charset without looking, so the document's own word comes first.
    let labels = [declared(bytes), charset.map(str::as_bytes)];
    let mut claimed = labels.into_iter().flatten().filter_map(Encoding::for_label_no_replacement);
    let claimed = claimed.find(|encoding| ![UTF_8, UTF_16LE, UTF_16BE].contains(encoding));
    let encoding = match (bytes, claimed) {
        ([1..=255, 0, _, 0, ..], _) => UTF_16LE,
        ([0, 1..=255, 0, ..], _) => UTF_16BE,
        (_, Some(claimed)) if claimed == ISO_2022_JP => claimed,
        // Text in any other encoding is hardly ever valid UTF-8 by chance.
        _ if std::str::from_utf8(bytes).is_ok() => UTF_8,
        (_, Some(claimed)) => claimed,
        (_, None) if is_mostly_utf8(bytes) => UTF_8,
        (_, None) => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            detector.guess(None, Utf8Detection::Deny)
        }
    };
    encoding.decode(bytes).0
}

fn declared(bytes: &[u8]) -> Option<&[u8]> {
    let head = bytes[..bytes.len().min(HEAD_BYTES)].trim_ascii_start().strip_prefix(b"<?xml")?;
    let declaration = head.split(|byte| *byte == b'>').next()?;
    let mut pieces = declaration.split(|byte| matches!(byte, b'"' | b'\''));
    pieces.find(|piece| piece.trim_ascii_start().starts_with(b"encoding"))?;
    pieces.next()
}

/// One title that was cut in the middle of a letter must not garble all the others.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut sound, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|letter| !letter.is_ascii()).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    sound > 2 * broken
}

#[cfg(test)]
mod tests {
    use encoding_rs::{KOI8_R, WINDOWS_1251, WINDOWS_1252};

    use super::*;

    #[test]
    fn text_is_read_whether_its_encoding_is_declared_wrongly_or_not_at_all() {
        let russian = "<t>Сегодня в городе прошёл сильный дождь, и все остались дома</t>";
        let in_koi8 = format!("\n<?xml version='1.0' encoding = 'koi8-r'?>{russian}");
        let in_utf8 = "<?xml version=\"1.0\" encoding=\"UTF-8\"?><t>Un été à Orléans, déjà passé</t>";
        for (text, encoding, charset) in [
            (in_koi8.as_str(), KOI8_R, Some("iso-8859-1")),
            (in_koi8.as_str(), UTF_8, None),
            (russian, WINDOWS_1251, Some("windows-1251")),
            (russian, WINDOWS_1251, None),
            (in_utf8, WINDOWS_1252, Some("utf-8")),
        ] {
            assert_eq!(decode(&encoding.encode(text).0, charset), text, "{}", encoding.name());
        }
        for bom in ["", "\u{feff}"] {
            let bytes: Vec<u8> =
                format!("{bom}{russian}").encode_utf16().flat_map(u16::to_le_bytes).collect();
            assert_eq!(decode(&bytes, None), russian);
        }
        assert_eq!(decode(&["déjà été".as_bytes(), b"\xc3"].concat(), None), "déjà été\u{fffd}");
    }
}
