//! A message, character by character, so that a service can keep a template's markup and escape the rest.

use semel_core::render::Form;
use semel_core::template::MarkedText;
use semel_engine::Outgoing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MarkedChar {
    pub char: char,
    /// Whether it stands in a template as it is. Whatever an expression prints is a value instead.
    pub is_authored: bool,
}

impl MarkedChar {
    /// Whether it is this sign, and may mean something.
    pub fn is_markup(self, sign: char) -> bool {
        self.is_authored && self.char == sign
    }
}

pub fn authored(text: &str) -> Vec<MarkedChar> {
    text.chars().map(|char| MarkedChar { char, is_authored: true }).collect()
}

pub fn values(text: &str) -> Vec<MarkedChar> {
    text.chars().map(|char| MarkedChar { char, is_authored: false }).collect()
}

pub fn text_of(text: &[MarkedChar]) -> String {
    text.iter().map(|it| it.char).collect()
}

/// The title is one line, and neither part begins or ends with a space.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkedMessage {
    pub title: Vec<MarkedChar>,
    pub body: Vec<MarkedChar>,
    pub link: Option<String>,
}

impl MarkedMessage {
    pub fn render(outgoing: &Outgoing) -> Self {
        let rendered = outgoing.render(Form::Marked);
        Self {
            title: cleaned(&rendered.title, ""),
            body: cleaned(&rendered.body, "\n\t"),
            link: rendered.link,
        }
    }
}

/// Trimmed, and with a space for each control character but those `kept`.
fn cleaned(text: &MarkedText, kept: &str) -> Vec<MarkedChar> {
    let shown = |char: char| if char.is_control() && !kept.contains(char) { ' ' } else { char };
    let all = text.chars().map(|(char, is_authored)| MarkedChar { char: shown(char), is_authored });
    let mut text: Vec<_> = all.skip_while(|it| it.char.is_whitespace()).collect();
    text.truncate(text.iter().rposition(|it| !it.char.is_whitespace()).map_or(0, |last| last + 1));
    text
}
