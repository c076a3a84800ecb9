//! Text that remembers who wrote each character, so that a channel can keep a template's markup and escape the rest.

use crate::message::{Rendered, Templates};
use crate::template::{Context, Template};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letter {
    pub char: char,
    /// Whether it stands in a template as it is. Whatever an expression prints is a value instead.
    pub is_authored: bool,
}

impl Letter {
    /// Whether it is this sign, and may mean something.
    pub fn is_markup(self, sign: char) -> bool {
        self.is_authored && self.char == sign
    }
}

pub fn authored(text: &str) -> Vec<Letter> {
    text.chars().map(|char| Letter { char, is_authored: true }).collect()
}

pub fn values(text: &str) -> Vec<Letter> {
    text.chars().map(|char| Letter { char, is_authored: false }).collect()
}

pub fn text_of(letters: &[Letter]) -> String {
    letters.iter().map(|letter| letter.char).collect()
}

/// A message, letter by letter. The title is one line, and neither part begins or ends with a space.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spelled {
    pub title: Vec<Letter>,
    pub body: Vec<Letter>,
    pub link: Option<String>,
}

impl Templates {
    /// Spells out what these templates rendered. A part that no template made is all values.
    pub fn spell(&self, context: &Context, rendered: &Rendered) -> Spelled {
        let part = |template: &Option<Template>, shown: &str, is_kept: fn(char) -> bool| {
            let own = template.as_ref().and_then(|template| template.letters(context));
            let own = own.map(|letters| cleaned(letters, is_kept)).filter(|letters| !letters.is_empty());
            own.unwrap_or_else(|| cleaned(values(shown), is_kept))
        };
        let message = &rendered.message;
        Spelled {
            title: part(&self.title, &message.title, |_| false),
            body: part(&self.body, &message.body, |control| matches!(control, '\n' | '\t')),
            link: message.link.clone(),
        }
    }
}

/// Trimmed, and with a space for each control character that is not kept.
fn cleaned(mut letters: Vec<Letter>, is_kept: fn(char) -> bool) -> Vec<Letter> {
    for letter in letters.iter_mut().filter(|letter| letter.char.is_control() && !is_kept(letter.char)) {
        letter.char = ' ';
    }
    let is_ink = |letter: &Letter| !letter.char.is_whitespace();
    letters.truncate(letters.iter().rposition(is_ink).map_or(0, |last| last + 1));
    letters.split_off(letters.iter().position(is_ink).unwrap_or(0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::event::Event;
    use crate::message::Message;
    use crate::template::Markup;
    use crate::time::Time;

    fn spelled_body(source: &str) -> Vec<Letter> {
        let templates =
            Templates { body: Template::compile(source, Markup::Plain).ok(), ..Templates::default() };
        let context = Context::new(&Event { kind: "*é*".into(), ..Event::default() }, None, Time::EPOCH);
        let plain = Message { body: "*plain*".into(), ..Message::default() };
        templates.spell(&context, &templates.render(&context, &plain)).body
    }

    #[test]
    fn whatever_an_expression_prints_is_a_value() {
        let expected = [authored("_"), values("*é*"), authored("_"), values("*é*\"*é*\"")].concat();
        assert_eq!(spelled_body(" _{{ type }}_{{ type | safe }}{{ type | tojson }}\n\n"), expected);
    }

    #[test]
    fn the_fallback_and_a_flood_hold_no_markup() {
        assert_eq!(spelled_body("_{{ type + 1 }}_"), values("*plain*"));
        let flood = spelled_body("{% for a in range(9999) %}_{{ type * 99 }}{% endfor %}");
        assert!(!flood.is_empty() && flood.iter().all(|letter| !letter.is_authored));
    }
}
