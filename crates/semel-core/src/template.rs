//! Users' MiniJinja templates and conditions, with limits on their work and output.

use std::fmt;
use std::io;
use std::sync::Arc;

use minijinja::value::{Enumerator, Object, ValueKind};
use minijinja::{AutoEscape, Environment, ErrorKind, OutputSpanKind, UndefinedBehavior, Value};

use crate::address::masked;
use crate::event::Event;
use crate::json::{Json, Node};
use crate::letters::{Letter, values};
use crate::name::RecipientId;
use crate::recipient::Recipient;
use crate::time::Time;

/// Instructions that one rendering may run: enough for a digest of a thousand events.
const FUEL: u64 = 1_000_000;
const OUTPUT_BYTES_MAX: usize = 256 * 1024;
const NAME: &str = "template";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Markup {
    Plain,
    /// Values are escaped; the template's own text is not.
    Html,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{problem}")]
pub struct TemplateError {
    pub problem: String,
    /// Within the template, from 1.
    pub line: usize,
}

impl From<minijinja::Error> for TemplateError {
    fn from(error: minijinja::Error) -> Self {
        let detail = error.detail().map(|detail| format!(": {detail}")).unwrap_or_default();
        Self { problem: format!("{}{detail}", error.kind()), line: error.line().unwrap_or(1) }
    }
}

#[derive(Clone)]
pub struct Template {
    environment: Arc<Environment<'static>>,
    is_personal: bool,
}

impl Template {
    pub fn compile(source: &str, markup: Markup) -> Result<Self, TemplateError> {
        let mut environment = Environment::new();
        environment.set_undefined_behavior(UndefinedBehavior::Chainable);
        environment.set_fuel(Some(FUEL));
        environment.set_auto_escape_callback(move |_| match markup {
            Markup::Plain => AutoEscape::None,
            Markup::Html => AutoEscape::Html,
        });
        environment.set_formatter(|out, state, value| match value.kind() {
            ValueKind::None | ValueKind::Undefined => Ok(()),
            ValueKind::Bool => Ok(write!(out, "{}", value.is_true())?),
            _ => minijinja::escape_formatter(out, state, value),
        });
        environment.add_template_owned(NAME, source.to_owned())?;
        let template = environment.get_template(NAME)?;
        // MiniJinja looks filters up only when it runs them, so a misspelt one needs a trial to show.
        if let Err(error) = template.render(())
            && matches!(
                error.kind(),
                ErrorKind::UnknownFilter | ErrorKind::UnknownTest | ErrorKind::UnknownFunction
            )
        {
            return Err(error.into());
        }
        let variables = template.undeclared_variables(false);
        let is_personal = variables.contains("recipient") || variables.contains("unsubscribe_url");
        Ok(Self { environment: Arc::new(environment), is_personal })
    }

    /// Whether the text can differ from one recipient to the next.
    pub fn is_personal(&self) -> bool {
        self.is_personal
    }

    /// Whether the text begins, after any spaces, with so many letters of its author's own.
    pub(crate) fn begins_as_authored(&self, context: &Context, count: usize) -> bool {
        let letters = self.letters(context).unwrap_or_default();
        letters
            .iter()
            .skip_while(|letter| letter.char.is_whitespace())
            .take(count)
            .all(|letter| letter.is_authored)
    }

    /// The text, cut if it passes the limit.
    pub fn render(&self, context: &Context) -> Result<String, TemplateError> {
        let mut output = BoundedOutput(Vec::new());
        let rendered =
            self.environment.get_template(NAME)?.render_captured_to(&context.0, &mut output).map(drop);
        match rendered {
            Err(error) if output.0.len() < OUTPUT_BYTES_MAX => Err(error.into()),
            _ => Ok(String::from_utf8_lossy(&output.0).into_owned()),
        }
    }

    /// The text with its author's letters told from values, unless it fails.
    pub(crate) fn letters(&self, context: &Context) -> Option<Vec<Letter>> {
        let bounded = self.render(context).ok()?;
        let mut letters = values(&bounded);
        // Spans are recorded without a limit on the output, so only for text that is known to stay within it.
        if bounded.len() < OUTPUT_BYTES_MAX {
            let (text, spans) =
                self.environment.get_template(NAME).ok()?.render_with_spans(&context.0).ok()?;
            letters.clear();
            for span in spans {
                let is_authored = span.kind() == OutputSpanKind::Raw;
                letters
                    .extend(text.get(span.output_range())?.chars().map(|char| Letter { char, is_authored }));
            }
        }
        Some(letters)
    }
}

impl fmt::Debug for Template {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Template").finish_non_exhaustive()
    }
}

struct BoundedOutput(Vec<u8>);

impl io::Write for BoundedOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let taken = bytes.len().min(OUTPUT_BYTES_MAX - self.0.len());
        self.0.extend(&bytes[..taken]);
        Ok(taken)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A `when` expression.
#[derive(Clone, Debug)]
pub struct Condition {
    source: String,
    template: Template,
}

impl Condition {
    pub fn compile(source: &str) -> Result<Self, TemplateError> {
        Environment::new().compile_expression(source)?;
        // A compiled expression borrows its environment, so it is kept as a template instead.
        let template = Template::compile(&format!("{{% if ({source}) %}}true{{% endif %}}"), Markup::Plain)?;
        if template.is_personal() {
            let problem = "a condition is about the whole event and cannot see `recipient`; use preferences";
            return Err(TemplateError { problem: problem.into(), line: 1 });
        }
        Ok(Self { source: source.into(), template })
    }

    pub fn holds(&self, context: &Context) -> Result<bool, TemplateError> {
        Ok(!self.template.render(context)?.is_empty())
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.source)
    }
}

/// The values that a template sees.
#[derive(Clone, Debug)]
pub struct Context(Value);

impl Context {
    /// `arrived` stands for the event's `time` when it has none.
    pub fn new(event: &Event, data: Option<&Node>, arrived: Time) -> Self {
        let text = |text: Option<&str>| text.map_or(Value::UNDEFINED, Value::from);
        Self(Value::from_pairs([
            ("type", Value::from(&*event.kind)),
            ("id", text(event.id.as_deref())),
            ("source", Value::from(&*event.source)),
            ("subject", text(event.subject.as_deref())),
            ("time", Value::from(event.time_or(arrived))),
            ("data", data.map_or(Value::UNDEFINED, to_value)),
            ("tenant", Value::from(event.tenant.as_str())),
        ]))
    }

    /// For a poller's URLs. `item` is the one that a follow lane asks about.
    pub fn for_url(since: Time, item: Option<&Node>) -> Self {
        let since = Value::from(format!("{:.0}", since.timestamp()));
        Self(Value::from_pairs([("since", since), ("item", item.map_or(Value::UNDEFINED, to_value))]))
    }

    pub fn for_recipient(
        &self,
        id: &RecipientId,
        record: Option<&Arc<Recipient>>,
        unsubscribe_url: Option<String>,
    ) -> Self {
        let recipient = RecipientValue { id: id.clone(), record: record.cloned().unwrap_or_default() };
        // The link is Semel's own, and has nothing in it to escape.
        let link = unsubscribe_url.map_or(Value::UNDEFINED, Value::from_safe_string);
        let own =
            Value::from_pairs([("recipient", Value::from_object(recipient)), ("unsubscribe_url", link)]);
        Self(minijinja::value::merge_maps([self.0.clone(), own]))
    }
}

fn to_value(node: &Node) -> Value {
    match &node.value {
        Json::Null => Value::from(()),
        Json::Bool(truth) => Value::from(*truth),
        Json::Text(text) => Value::from(text),
        Json::Number(_) => {
            match (node.text.parse::<i64>(), node.text.parse::<i128>(), node.text.parse::<f64>()) {
                (Ok(small), _, _) => Value::from(small),
                (_, Ok(large), _) => Value::from(large),
                (_, _, Ok(real)) if real.is_finite() && node.text.contains(['.', 'e', 'E']) => {
                    Value::from(real)
                }
                // Too long to compute with. As text it at least prints exactly.
                _ => Value::from(node.text),
            }
        }
        Json::Array(elements) => elements.iter().map(to_value).collect(),
        Json::Object(members) => {
            Value::from_pairs(members.iter().map(|(name, node)| (&**name, to_value(node))))
        }
    }
}

/// Prints as its id, and has the record's fields.
#[derive(Debug)]
struct RecipientValue {
    id: RecipientId,
    record: Arc<Recipient>,
}

impl Object for RecipientValue {
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        match key.as_str()? {
            "id" => Some(Value::from(self.id.as_str())),
            "name" => self.record.name.as_ref().map(Value::from),
            "timezone" => self.record.timezone.as_ref().map(Value::from),
            "addresses" => {
                Some(Value::from_pairs(self.record.addresses.iter().map(|(k, v)| (k.as_str(), masked(v)))))
            }
            _ => None,
        }
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Str(&["id", "name", "timezone", "addresses"])
    }

    fn render(self: &Arc<Self>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id.as_str())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn render(source: &str, markup: Markup, data: &str) -> Result<String, TemplateError> {
        let event = Event { kind: "a.b".into(), ..Event::default() };
        let context = Context::new(&event, Some(&Node::parse(data).unwrap()), Time::EPOCH);
        Template::compile(source, markup)?.render(&context.for_recipient(
            &RecipientId::trusted("ada"),
            None,
            None,
        ))
    }

    #[test]
    fn missing_values_render_as_nothing() {
        let source =
            "[{{ subject }}{{ data.a.b.c }}{{ data.none }}{{ recipient.name }}] {{ recipient }} {{ type }}";
        assert_eq!(render(source, Markup::Plain, r#"{"none": null}"#).unwrap(), "[] ada a.b");
    }

    #[test]
    fn values_print_as_they_were_sent() {
        let data = r#"[true, 9007199254740993, 1.5, 1234567890123456789012345678901234567890123]"#;
        let rendered = render("{% for x in data %}{{ x }} {% endfor %}", Markup::Plain, data).unwrap();
        assert_eq!(rendered, "true 9007199254740993 1.5 1234567890123456789012345678901234567890123 ");
    }

    #[test]
    fn html_escapes_values_alone() {
        assert_eq!(render("<b>{{ data }}</b>", Markup::Html, r#""<i>&""#).unwrap(), "<b>&lt;i&gt;&amp;</b>");
    }

    #[test]
    fn a_misspelt_filter_fails_to_compile() {
        let error = Template::compile("ok\n{{ subject | uper }}", Markup::Plain).unwrap_err();
        assert_eq!((error.line, error.problem.contains("uper")), (2, true));
    }

    #[test]
    fn work_and_output_are_bounded() {
        let spin = "{% for a in range(data) %}{% for b in range(data) %}{% endfor %}{% endfor %}";
        assert!(render(spin, Markup::Plain, "9999").unwrap_err().problem.contains("fuel"));
        let flood = "{% for a in range(9999) %}{{ data }}{% endfor %}";
        let long_text = format!("\"{}\"", "x".repeat(100));
        assert_eq!(render(flood, Markup::Plain, &long_text).unwrap().len(), OUTPUT_BYTES_MAX);
    }
}
