//! Text in double quotes, within which a backslash escapes the next character, as in HTTP's headers.

/// Fed a text in order, it tells which characters are among `signs` and stand outside quotes.
pub fn outside(signs: &[char]) -> impl FnMut(char) -> bool {
    let (mut is_quoted, mut is_escaped) = (false, false);
    move |next| {
        let is_sign = !is_quoted && signs.contains(&next);
        is_quoted ^= next == '"' && !is_escaped;
        is_escaped = is_quoted && next == '\\' && !is_escaped;
        is_sign
    }
}

/// A value without the quotes that it may have. One that is not properly quoted stays as it is.
pub fn unquoted(value: &str) -> String {
    let read = || {
        let (mut rest, mut text) = (value.strip_prefix('"')?.chars(), String::new());
        loop {
            match rest.next()? {
                '"' => return rest.as_str().is_empty().then_some(text),
                '\\' => text.push(rest.next()?),
                plain => text.push(plain),
            }
        }
    };
    read().unwrap_or_else(|| value.to_owned())
}
