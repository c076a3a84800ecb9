//! The headers by which a mail client offers to unsubscribe (RFC 8058).

use lettre::message::MessageBuilder;
use lettre::message::header::{HeaderName, HeaderValue};

/// RFC 5322's limit on a line.
const LINE_BYTES_MAX: usize = 998;
const NAME: &str = "List-Unsubscribe";

/// Clients read neither a folded nor an encoded URL, so one that fits no line is left out.
pub fn with_headers(message: MessageBuilder, url: Option<String>) -> MessageBuilder {
    let fits = |link: &String| NAME.len() + ": ".len() + link.len() <= LINE_BYTES_MAX;
    let is_plain = |link: &String| link.bytes().all(|byte| byte.is_ascii_graphic());
    let Some(link) = url.map(|url| format!("<{url}>")).filter(fits).filter(is_plain) else { return message };
    let verbatim = |name, value: String| {
        HeaderValue::dangerous_new_pre_encoded(HeaderName::new_from_ascii_str(name), value.clone(), value)
    };
    message
        .raw_header(verbatim(NAME, link))
        .raw_header(verbatim("List-Unsubscribe-Post", "List-Unsubscribe=One-Click".into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_url_stands_whole_on_one_line_or_not_at_all() {
        for (length, is_kept) in [(900, true), (1000, false)] {
            let url = format!("https://notify.acme.test/unsubscribe/{}", "x".repeat(length));
            let headers = lettre::Message::builder()
                .from("a@acme.test".parse().unwrap())
                .to("b@acme.test".parse().unwrap());
            let email = with_headers(headers, Some(url.clone())).body(String::new()).unwrap().formatted();
            let email = String::from_utf8(email).unwrap();
            assert_eq!(email.contains(&format!("\r\nList-Unsubscribe: <{url}>\r\n")), is_kept);
            assert_eq!(email.contains(NAME), is_kept);
        }
    }
}
