//! Text files as people save them.

/// Reads UTF-8 or UTF-16, drops a byte order mark, and ends every line with a line feed alone.
pub fn decode_text(bytes: Vec<u8>) -> Result<String, String> {
    decode_lines(bytes, 1)
}

/// The same for a piece of a file that begins with the line `first_line`.
pub fn decode_lines(bytes: Vec<u8>, first_line: usize) -> Result<String, String> {
    let text = match bytes.as_slice() {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(&bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(&bytes, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes).map_err(|error| {
            let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            let line = first_line + valid.iter().filter(|byte| **byte == b'\n').count();
            format!("line {line} is not UTF-8; save the file as UTF-8")
        })?,
    };
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let text = char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<String, _>>();
    text.ok()
        .filter(|_| odd_byte.is_empty())
        .ok_or_else(|| "its UTF-16 is broken; save the file as UTF-8".into())
}

#[cfg(test)]
mod tests {
    use super::decode_text;

    #[test]
    fn every_common_form_gives_the_same_text() {
        let units = || "\u{feff}a = 'é'\r\nb".encode_utf16();
        for bytes in [
            "\u{feff}a = 'é'\r\nb".into(),
            "a = 'é'\rb".into(),
            units().flat_map(u16::to_le_bytes).collect(),
            units().flat_map(u16::to_be_bytes).collect(),
            units().skip(1).flat_map(u16::to_le_bytes).collect(),
        ] {
            assert_eq!(decode_text(bytes).unwrap(), "a = 'é'\nb");
        }
    }

    #[test]
    fn another_encoding_is_refused_with_its_line() {
        assert!(decode_text(b"a\nb = '\xe9'".into()).unwrap_err().starts_with("line 2 "));
    }
}
