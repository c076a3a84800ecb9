//! Turns bytes into text, for every file and answer that Semel reads.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, DecoderResult, Encoding, ISO_2022_JP, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// How far into a document its XML declaration is looked for.
const HEAD_BYTES: usize = 1024;

#[derive(Debug, thiserror::Error)]
pub enum TextError {
    #[error("line {0} is not UTF-8; save the file as UTF-8")]
    NotUtf8(usize),
    #[error("its UTF-16 is broken; save the file as UTF-8")]
    BrokenUtf16,
}

/// By its byte order mark, or by the zero that is half of an ASCII character.
fn utf16_kind(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [1..=0x7f, 0, ..] => Some(UTF_16LE),
        [0, 1..=0x7f, ..] => Some(UTF_16BE),
        _ => Encoding::for_bom(start).map(|(encoding, _)| encoding).filter(|&encoding| encoding != UTF_8),
    }
}

/// Turns a stream of UTF-16 into UTF-8, piece by piece, and leaves any other as it is.
#[derive(Default)]
pub struct Transcoder(Option<Option<Decoder>>);

impl Transcoder {
    /// Converts what `buffer` holds from `start` on, as far as it is sound. The first piece needs two bytes.
    pub fn convert(&mut self, buffer: &mut Vec<u8>, start: usize, is_last: bool) -> Result<(), TextError> {
        let choose = || utf16_kind(&buffer[start..]).map(Encoding::new_decoder_without_bom_handling);
        let Some(decoder) = self.0.get_or_insert_with(choose) else { return Ok(()) };
        let units = buffer.split_off(start);
        buffer.resize(start + decoder.max_utf8_buffer_length(units.len()).unwrap_or(0), 0);
        let (result, _, written) =
            decoder.decode_to_utf8_without_replacement(&units, &mut buffer[start..], is_last);
        buffer.truncate(start + written);
        if result == DecoderResult::InputEmpty { Ok(()) } else { Err(TextError::BrokenUtf16) }
    }
}

/// A whole file in UTF-8 or UTF-16, as [`of_lines`] gives it.
pub fn of_file(mut bytes: Vec<u8>) -> Result<String, TextError> {
    Transcoder::default().convert(&mut bytes, 0, true)?;
    of_lines(&bytes, 1)
}

/// UTF-8 that begins with the line `first_line`. It loses a byte order mark, and lines end in a line feed alone.
pub fn of_lines(bytes: &[u8], first_line: usize) -> Result<String, TextError> {
    let line_at = |at: usize| first_line + bytes[..at].iter().filter(|byte| **byte == b'\n').count();
    let text = str::from_utf8(bytes).map_err(|error| TextError::NotUtf8(line_at(error.valid_up_to())))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

/// For the filter's keys, which are stored: a byte that is not UTF-8 is read as Windows-1252, so that no two merge.
#[inline]
pub fn of_record(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map(Cow::Borrowed).unwrap_or_else(|_| {
        let chunks = bytes.utf8_chunks();
        chunks
            .flat_map(|it| [it.valid().into(), WINDOWS_1252.decode_without_bom_handling(it.invalid()).0])
            .collect::<String>()
            .into()
    })
}

/// A polled document. `charset` is that of the `Content-Type`. A byte order mark beats everything, and is left out.
pub fn of_answer<'a>(bytes: &'a [u8], charset: Option<&str>) -> Cow<'a, str> {
    // Servers often send a default charset without looking, so the document's own word comes first.
    let labels = [declared(bytes), charset.map(str::as_bytes)];
    let mut claimed = labels.into_iter().flatten().filter_map(Encoding::for_label_no_replacement);
    let claimed = claimed.find(|encoding| ![UTF_8, UTF_16LE, UTF_16BE].contains(encoding));
    let encoding = match (utf16_kind(bytes), claimed) {
        (Some(utf16), _) => utf16,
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
    use encoding_rs::{KOI8_R, WINDOWS_1251};

    use super::*;

    #[test]
    fn every_common_form_of_a_file_gives_the_same_text() {
        let units = || "\u{feff}a = 'é'\r\nb".encode_utf16();
        for bytes in [
            "\u{feff}a = 'é'\r\nb".into(),
            "a = 'é'\rb".into(),
            units().flat_map(u16::to_le_bytes).collect(),
            units().flat_map(u16::to_be_bytes).collect(),
            units().skip(1).flat_map(u16::to_le_bytes).collect(),
        ] {
            assert_eq!(of_file(bytes).unwrap(), "a = 'é'\nb");
        }
    }

    #[test]
    fn another_encoding_is_refused_with_its_line() {
        assert!(of_file(b"a\nb = '\xe9'".into()).unwrap_err().to_string().starts_with("line 2 "));
    }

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
            assert_eq!(of_answer(&encoding.encode(text).0, charset), text, "{}", encoding.name());
        }
        for bom in ["", "\u{feff}"] {
            let bytes: Vec<u8> =
                format!("{bom}{russian}").encode_utf16().flat_map(u16::to_le_bytes).collect();
            assert_eq!(of_answer(&bytes, None), russian);
        }
        assert_eq!(of_answer(&["déjà été".as_bytes(), b"\xc3"].concat(), None), "déjà été\u{fffd}");
    }
}
