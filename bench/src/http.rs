//! Just enough HTTP/1.1 to read Semel's answers.

use anyhow::{Context, Result, ensure};
use memchr::memmem;

/// The body of an answer with the given status, or `None` until all of it has arrived.
pub fn body<'a>(received: &'a [u8], status: &str) -> Result<Option<&'a [u8]>> {
    let Some(head_bytes) = memmem::find(received, b"\r\n\r\n") else { return Ok(None) };
    let mut lines = str::from_utf8(&received[..head_bytes])?.lines();
    let status_line = lines.next().unwrap_or_default();
    let body_bytes: usize = lines
        .filter_map(|line| line.split_once(':'))
        .find(|(name, _)| name.eq_ignore_ascii_case("content-length"))
        .and_then(|(_, value)| value.trim().parse().ok())
        .with_context(|| format!("`{status_line}` came without a Content-Length"))?;
    let Some(body) = received[head_bytes + 4..].get(..body_bytes) else { return Ok(None) };
    ensure!(
        status_line.split(' ').nth(1) == Some(status),
        "expected {status}, got `{status_line}`: {}",
        String::from_utf8_lossy(body)
    );
    Ok(Some(body))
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
