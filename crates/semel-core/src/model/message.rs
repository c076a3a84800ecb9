//! The text that a person reads, and the plain one that an event has without templates.

use super::event::Event;
use crate::value::{Json, Node, tidy};

const TITLE_BYTES_MAX: usize = 1024;
const PLAIN_BODY_BYTES_MAX: usize = 4 * 1024;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    pub title: String,
    pub body: String,
    pub link: Option<String>,
    pub html: Option<String>,
}

impl Message {
    /// An event's title with no templates: its type and subject.
    pub(crate) fn plain_title(event: &Event, description: Option<&str>) -> String {
        let heading = description.unwrap_or(&event.kind);
        title_from(match &event.subject {
            Some(subject) => [heading, ": ", subject].concat(),
            None => heading.to_owned(),
        })
    }
}

/// The body of a plain message, from data as it is stored.
pub fn list_stored(data: Option<&str>) -> String {
    data.and_then(|data| Node::parse(data).ok()).as_ref().map(listing).unwrap_or_default()
}

/// A line for each value.
pub(crate) fn listing(data: &Node) -> String {
    let mut listing = DataListing::default();
    listing.add(data, &mut String::new());
    let DataListing { mut lines, left_out } = listing;
    lines.pop();
    let (lines, _) = cut(lines, PLAIN_BODY_BYTES_MAX);
    if left_out == 0 { lines } else { format!("{lines}\nand {left_out} more values") }
}

#[derive(Default)]
struct DataListing {
    lines: String,
    left_out: usize,
}

impl DataListing {
    fn add(&mut self, node: &Node, path: &mut String) {
        let mut below = |listing: &mut Self, name: &str, child: &Node| {
            let length = path.len();
            if listing.left_out == 0 {
                path.extend([if length == 0 { "" } else { "." }, name]);
            }
            listing.add(child, path);
            path.truncate(length);
        };
        match &node.value {
            Json::Null => {}
            Json::Object(members) => members.iter().for_each(|(name, child)| below(self, name, child)),
            Json::Array(elements) => {
                elements.iter().enumerate().for_each(|(index, child)| below(self, &index.to_string(), child));
            }
            _ if self.lines.len() > PLAIN_BODY_BYTES_MAX => self.left_out += 1,
            scalar => {
                let text = if let Json::Text(text) = scalar { text } else { node.text };
                self.lines.extend([path.as_str(), if path.is_empty() { "" } else { ": " }, text, "\n"]);
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{problem}")]
pub struct TemplateError {
    pub problem: String,
    /// Within the template, from 1.
    pub line: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FailedPart {
    /// The setting that holds the template.
    pub part: &'static str,
    pub error: TemplateError,
}

impl FailedPart {
    /// Where it failed. This quotes nothing of the event.
    pub fn place(&self) -> String {
        format!("the `{}` template fails on line {}", self.part, self.error.line)
    }

    /// The library's error can quote a value, so it is left out for a sensitive event.
    pub fn describe(&self, event: &Event) -> String {
        if event.is_sensitive { self.place() } else { format!("{}: {}", self.place(), self.error) }
    }
}

/// A body within `bytes_max`, which says how many characters it lacks; and that number.
pub(crate) fn cut(body: String, bytes_max: usize) -> (String, usize) {
    const NOTICE_BYTES_MAX: usize = 40;
    let body = tidy(body, usize::MAX);
    if body.len() <= bytes_max {
        return (body, 0);
    }
    let (kept, rest) = body.split_at(body.floor_char_boundary(bytes_max.saturating_sub(NOTICE_BYTES_MAX)));
    let left_out = rest.chars().count();
    (format!("{kept}… ({left_out} more characters)"), left_out)
}

/// A title ends up in headers, so it is one line.
pub(crate) fn title_from(mut text: String) -> String {
    if text.contains(char::is_control) || text.trim().len() != text.len() {
        text = text.replace(char::is_control, " ").trim().to_owned();
    }
    tidy(text, TITLE_BYTES_MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_templates_a_message_lists_the_data() {
        let event = Event { kind: "order.paid".into(), subject: Some("o\n1".into()), ..Event::default() };
        let data =
            Node::parse(r#"{"total": 12.50, "by": {"name": "A\u0000"}, "tags": ["x"], "no": null}"#).unwrap();
        assert_eq!(Message::plain_title(&event, None), "order.paid: o 1");
        assert_eq!(listing(&data), "by.name: A\u{fffd}\ntags.0: x\ntotal: 12.50");
    }

    #[test]
    fn long_text_is_cut_between_characters() {
        assert_eq!(tidy("ééééé".into(), 8), "éé…");
        assert_eq!(cut("é".repeat(100), 45), ("éé… (98 more characters)".into(), 98));
    }

    #[test]
    fn a_long_listing_says_how_many_values_it_lacks() {
        let body = list_stored(Some(&format!("{:?}", vec!["x".repeat(1000); 9])));
        assert!(body.ends_with(" more characters)\nand 4 more values"), "{body}");
    }
}
