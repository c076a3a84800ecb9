//! The text that a person reads: from templates where there are any, else made from the event itself.

use crate::event::Event;
use crate::json::{Json, Node};
use crate::template::{Context, Template, TemplateError};

const TITLE_BYTES_MAX: usize = 1024;
const BODY_BYTES_MAX: usize = 64 * 1024;
/// Each recipient's inbox item holds its own body, and one commit writes them all.
const INBOX_BODIES_BYTES_MAX: usize = 1024 * BODY_BYTES_MAX;
const LINK_BYTES_MAX: usize = 4096;
const PLAIN_BODY_BYTES_MAX: usize = 4 * 1024;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    pub title: String,
    pub body: String,
    pub link: Option<String>,
    pub html: Option<String>,
}

impl Message {
    /// What an event says with no templates: its type and subject, then a line for each value of its data.
    pub fn plain(event: &Event, data: Option<&Node>, description: Option<&str>) -> Self {
        let heading = description.unwrap_or(&event.kind);
        let title = match &event.subject {
            Some(subject) => [heading, ": ", subject].concat(),
            None => heading.to_owned(),
        };
        Self { title: title_from(title), body: data.map(list).unwrap_or_default(), link: None, html: None }
    }
}

/// The body of a plain message, from data as it is stored.
pub fn list_stored(data: Option<&str>) -> String {
    data.and_then(|data| Node::parse(data).ok()).as_ref().map(list).unwrap_or_default()
}

fn list(data: &Node) -> String {
    let mut listing = Listing::default();
    listing.add(data, &mut String::new());
    let Listing { mut lines, left_out } = listing;
    lines.pop();
    let (lines, _) = cut(lines, PLAIN_BODY_BYTES_MAX);
    if left_out == 0 { lines } else { format!("{lines}\nand {left_out} more values") }
}

#[derive(Default)]
struct Listing {
    lines: String,
    left_out: usize,
}

impl Listing {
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

#[derive(Clone, Debug, Default)]
pub struct Templates {
    pub title: Option<Template>,
    pub body: Option<Template>,
    pub link: Option<Template>,
    pub html: Option<Template>,
}

/// What the templates gave for the title, the body, the link and the HTML.
pub(crate) type Parts = [Option<Result<String, TemplateError>>; 4];

/// A message, and the first template that failed on the way, if any did.
#[derive(Clone, Debug)]
pub struct Rendered {
    pub message: Message,
    pub failure: Option<FailedPart>,
    /// How many characters of the body did not fit.
    pub cut: usize,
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

impl Rendered {
    /// For the inboxes of so many people.
    pub(crate) fn cut_for(mut self, readers: usize) -> Self {
        let (body, left_out) = cut(self.message.body, INBOX_BODIES_BYTES_MAX / readers.max(1));
        (self.message.body, self.cut) = (body, self.cut + left_out);
        self
    }
}

impl Templates {
    /// These templates, with `general`'s wherever these have none.
    pub fn or(self, general: &Self) -> Self {
        let general = general.clone();
        Self {
            title: self.title.or(general.title),
            body: self.body.or(general.body),
            link: self.link.or(general.link),
            html: self.html.or(general.html),
        }
    }

    pub fn is_empty(&self) -> bool {
        [&self.title, &self.body, &self.link, &self.html].into_iter().all(Option::is_none)
    }

    /// A part that has no template, or whose template fails, is that of `plain`.
    pub fn render(&self, context: &Context, plain: &Message) -> Rendered {
        let parts = [&self.title, &self.body, &self.link, &self.html];
        assemble(parts.map(|template| Some(template.as_ref()?.render(context))), plain)
    }

    /// The same for a reader who is shown no HTML, and so cannot miss it.
    pub(crate) fn render_text(&self, context: &Context, plain: &Message) -> Rendered {
        self.complete(Parts::default(), context, plain)
    }

    /// The parts of an inbox item, which shows no HTML.
    fn for_inbox(&self) -> [Option<&Template>; 4] {
        [self.title.as_ref(), self.body.as_ref(), self.link.as_ref(), None]
    }

    pub(crate) fn is_personal_in_inbox(&self) -> bool {
        self.for_inbox().into_iter().flatten().any(Template::is_personal)
    }

    /// The parts of an inbox item that are the same for all recipients.
    pub(crate) fn render_common(&self, context: &Context) -> Parts {
        self.for_inbox()
            .map(|template| Some(template.filter(|template| !template.is_personal())?.render(context)))
    }

    /// An inbox item, of `common` and the parts that it lacks.
    pub(crate) fn complete(&self, mut common: Parts, context: &Context, plain: &Message) -> Rendered {
        for (part, template) in common.iter_mut().zip(self.for_inbox()).filter(|(part, _)| part.is_none()) {
            *part = template.map(|template| template.render(context));
        }
        assemble(common, plain)
    }
}

fn assemble(parts: Parts, plain: &Message) -> Rendered {
    let mut named = ["title", "body", "link", "html"].into_iter().zip(&parts);
    let failure = named
        .find_map(|(part, text)| Some(FailedPart { part, error: text.as_ref()?.as_ref().err()?.clone() }));
    let [title, body, link, html] = parts.map(|part| part?.ok());
    let title = title.map(title_from).filter(|title| !title.is_empty());
    let (body, cut) = body.map_or_else(|| (plain.body.clone(), 0), |body| cut(body, BODY_BYTES_MAX));
    let link = link.map(|link| tidy(link.trim().into(), LINK_BYTES_MAX));
    let message = Message {
        title: title.unwrap_or_else(|| plain.title.clone()),
        body,
        link: link.filter(|link| !link.is_empty()),
        html: html.map(|html| tidy(html, usize::MAX)),
    };
    Rendered { message, failure, cut }
}

/// A body within `bytes_max`, which says how many characters it lacks; and that number.
fn cut(body: String, bytes_max: usize) -> (String, usize) {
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
fn title_from(mut text: String) -> String {
    if text.contains(char::is_control) || text.trim().len() != text.len() {
        text = text.replace(char::is_control, " ").trim().to_owned();
    }
    tidy(text, TITLE_BYTES_MAX)
}

/// Text that any store can hold: without NUL, and cut to `bytes_max` with an ellipsis.
pub fn tidy(mut text: String, bytes_max: usize) -> String {
    if text.contains('\0') {
        text = text.replace('\0', "\u{fffd}");
    }
    if text.len() > bytes_max {
        text.truncate(text.floor_char_boundary(bytes_max.saturating_sub('…'.len_utf8())));
        text.push('…');
        text.shrink_to_fit();
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::template::Markup;
    use crate::time::Time;

    #[test]
    fn without_templates_a_message_lists_the_data() {
        let event = Event { kind: "order.paid".into(), subject: Some("o\n1".into()), ..Event::default() };
        let data =
            Node::parse(r#"{"total": 12.50, "by": {"name": "A\u0000"}, "tags": ["x"], "no": null}"#).unwrap();
        let message = Message::plain(&event, Some(&data), None);
        assert_eq!(message.title, "order.paid: o 1");
        assert_eq!(message.body, "by.name: A\u{fffd}\ntags.0: x\ntotal: 12.50");
    }

    #[test]
    fn a_failing_template_falls_back_and_is_reported() {
        let compile = |source| Some(Template::compile(source, Markup::Plain).unwrap());
        let templates =
            Templates { title: compile("Hello"), body: compile("{{ type + 1 }}"), ..Templates::default() };
        let plain = Message { body: "plain".into(), ..Message::default() };
        let rendered = templates.render(&Context::new(&Event::default(), None, Time::EPOCH), &plain);
        assert_eq!((rendered.message.title.as_str(), rendered.message.body.as_str()), ("Hello", "plain"));
        assert_eq!(rendered.failure.unwrap().place(), "the `body` template fails on line 1");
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
