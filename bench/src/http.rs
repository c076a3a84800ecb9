//! Just enough HTTP/1.1 to read Semel's answers and webhooks.

use anyhow::{Context, Result, ensure};
use memchr::memmem;

/// The first line and the body of a request or an answer, or `None` until all of it has arrived.
pub fn message(received: &[u8]) -> Result<Option<(&str, &[u8])>> {
    let Some(head_bytes) = memmem::find(received, b"\r\n\r\n") else { return Ok(None) };
    let mut lines = str::from_utf8(&received[..head_bytes])?.lines();
    let first_line = lines.next().unwrap_or_default();
    let body_bytes: usize = lines
        .filter_map(|line| line.split_once(':'))
        .find(|(name, _)| name.eq_ignore_ascii_case("content-length"))
        .and_then(|(_, value)| value.trim().parse().ok())
        .or(first_line.starts_with("HTTP/1.1 204").then_some(0))
        .with_context(|| format!("`{first_line}` came without a Content-Length"))?;
    Ok(received[head_bytes + 4..].get(..body_bytes).map(|body| (first_line, body)))
}

/// The body of an answer with the given status, or `None` until all of it has arrived.
pub fn body<'a>(received: &'a [u8], status: &str) -> Result<Option<&'a [u8]>> {
    let Some((status_line, body)) = message(received)? else { return Ok(None) };
    ensure!(
        status_line.split(' ').nth(1) == Some(status),
        "expected {status}, got `{status_line}`: {}",
        String::from_utf8_lossy(body)
    );
    Ok(Some(body))
}

/// All of a request that comes before its JSON body. Each of `headers` ends its own line.
pub fn post_head(path: &str, headers: &str, body_bytes: usize) -> String {
    head("POST", path, headers, body_bytes)
}

pub fn head(method: &str, path: &str, headers: &str, body_bytes: usize) -> String {
    format!(
        "{method} {path} HTTP/1.1\r\nhost: localhost\r\n{headers}content-type: application/json\r\n\
         content-length: {body_bytes}\r\n\r\n"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    const ANSWER: &[u8] = b"HTTP/1.1 202 Accepted\r\nContent-Length: 2\r\ndate: today\r\n\r\n{}";

    #[test]
    fn waits_for_the_whole_answer() {
        for bytes in 0..ANSWER.len() {
            assert_eq!(body(&ANSWER[..bytes], "202").unwrap(), None);
        }
        assert_eq!(body(ANSWER, "202").unwrap().unwrap(), b"{}");
    }

    #[test]
    fn another_status_is_an_error() {
        let error = body(ANSWER, "200").unwrap_err();
        assert_eq!(error.to_string(), "expected 200, got `HTTP/1.1 202 Accepted`: {}");
    }
}
