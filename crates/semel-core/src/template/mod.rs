//! Users' MiniJinja templates and conditions. The operator writes them, and only the data is a stranger's.

mod context;
mod marked;
mod names;
mod null;
mod scan;
#[cfg(test)]
mod tests;
mod variables;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::{fmt, io};

use minijinja::value::ValueKind;
use minijinja::{AutoEscape, Environment, Error, ErrorKind, OutputSpanKind, UndefinedBehavior};

pub use self::context::{Context, EVENT_VARIABLES, Reader, RecipientRef};
pub use self::marked::MarkedText;
use self::scan::TokenKind;
use crate::model::TemplateError;
use crate::value::{look_alike, scramble};

/// The work of one rendering, in MiniJinja's fuel: an instruction is a step, and so are 64 bytes that are made or read.
pub(crate) const FUEL_MAX: u64 = 1_000_000;
/// A rendering within this much is too cheap to keep count of.
const FUEL_FREE: u64 = 2_000;
const OUTPUT_BYTES_MAX: usize = 256 * 1024;
const NAME: &str = "template";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Markup {
    Plain,
    /// Values are escaped; the template's own text is not.
    Html,
}

impl From<Error> for TemplateError {
    fn from(error: Error) -> Self {
        let problem = match (error.kind(), error.detail()) {
            (ErrorKind::OutOfFuel, _) => {
                format!("it passed its work limit of {FUEL_MAX} steps; loop over less, or build less text")
            }
            (kind, Some(detail)) => format!("{kind}: {detail}"),
            (kind, None) => kind.to_string(),
        };
        Self { problem, line: error.line().unwrap_or(1) }
    }
}

fn syntax_error(error: Error, source: &str) -> TemplateError {
    let TemplateError { problem, line } = error.into();
    TemplateError { problem: problem + look_alike(source, line), line }
}

/// The templates of one message.
#[derive(Clone, Debug, Default)]
pub struct Templates {
    pub title: Option<Template>,
    pub body: Option<Template>,
    pub link: Option<Template>,
    pub html: Option<Template>,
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

    fn parts(&self) -> [Option<&Template>; 4] {
        [&self.title, &self.body, &self.link, &self.html].map(Option::as_ref)
    }

    pub fn is_empty(&self) -> bool {
        self.parts().iter().all(Option::is_none)
    }

    /// `variable` is one of those that differ between readers.
    pub(crate) fn reads(&self, variable: &str) -> bool {
        self.parts().into_iter().flatten().any(|template| template.personal.contains(&variable))
    }

    /// Stored format, within a course.
    pub(crate) fn fingerprint(&self, seed: u64) -> u64 {
        self.parts().iter().fold(seed, |sum, part| scramble(sum ^ part.map_or(0, |it| it.fingerprint)))
    }

    /// Their text, unless that is longer than `bytes_max` in all.
    pub(crate) fn sources(&self, bytes_max: usize) -> Option<[Option<String>; 4]> {
        let bytes: usize = self.parts().into_iter().flatten().map(|it| it.source.len()).sum();
        (bytes <= bytes_max).then(|| self.parts().map(|part| Some(part?.source.to_string())))
    }

    pub(crate) fn from_sources([title, body, link, html]: &[Option<String>; 4]) -> Self {
        let compile = |source: &Option<String>, markup| Template::compile(source.as_ref()?, markup).ok();
        let [title, body, link] = [title, body, link].map(|source| compile(source, Markup::Plain));
        Self { title, body, link, html: compile(html, Markup::Html) }
    }
}

#[derive(Clone)]
pub struct Template {
    environment: Arc<Environment<'static>>,
    source: Arc<str>,
    fingerprint: u64,
    /// Those that it reads of the variables which differ between readers.
    personal: Vec<&'static str>,
}

impl Template {
    /// A template over an event and its recipient.
    pub fn compile(source: &str, markup: Markup) -> Result<Self, TemplateError> {
        Self::compile_over(source, markup, &[EVENT_VARIABLES, context::PERSONAL].concat())
    }

    /// A template that may read these `variables`, and those that it sets itself.
    pub fn compile_over(source: &str, markup: Markup, variables: &[&str]) -> Result<Self, TemplateError> {
        Environment::empty().template_from_str(source).map_err(|error| syntax_error(error, source))?;
        let tags = scan::tags(source);
        names::check(source, &tags.concat())?;
        variables::check(source, &tags, variables)?;
        let is_read =
            |name: &&str| tags.iter().flatten().any(|it| (it.kind, it.text) == (TokenKind::Variable, *name));
        let personal = context::PERSONAL.iter().copied().filter(is_read).collect();
        let mut environment = Environment::new();
        environment.set_fuel(Some(FUEL_MAX));
        environment.set_undefined_behavior(UndefinedBehavior::Chainable);
        environment.set_auto_escape_callback(move |_| match markup {
            Markup::Plain => AutoEscape::None,
            Markup::Html => AutoEscape::Html,
        });
        environment.set_formatter(|out, state, value| match value.kind() {
            _ if null::is_nothing(value) => Ok(()),
            ValueKind::Bool => Ok(write!(out, "{}", value.is_true())?),
            _ => minijinja::escape_formatter(out, state, value),
        });
        environment.add_filter(null::FILTER, null::as_missing);
        environment.add_template_owned(NAME, null::guarded(source, &tags))?;
        let fingerprint =
            blake3::hash(source.as_bytes()).as_bytes().first_chunk().map_or(0, |it| u64::from_le_bytes(*it));
        Ok(Self { environment: Arc::new(environment), source: source.into(), fingerprint, personal })
    }

    /// Whether the text can differ from one recipient to the next.
    pub fn is_personal(&self) -> bool {
        !self.personal.is_empty()
    }

    /// The text, cut if it passes the limit.
    pub fn render(&self, context: &Context) -> Result<String, TemplateError> {
        Ok(run(&self.environment, context)?.0)
    }

    /// The same, adding to `fuel` what it cost beyond the free amount.
    pub(crate) fn render_metered(&self, context: &Context, fuel: &mut u64) -> Result<String, TemplateError> {
        let rendered = run(&self.environment, context);
        *fuel += match rendered {
            Ok((_, Some(used))) => used.saturating_sub(FUEL_FREE),
            // MiniJinja does not say what an unfinished run has used.
            _ if self.is_cheap(context) => 0,
            _ => FUEL_MAX,
        };
        Ok(rendered?.0)
    }

    /// Whether it ends, well or badly, within the free amount of fuel.
    pub(crate) fn is_cheap(&self, context: &Context) -> bool {
        let mut environment = Environment::clone(&self.environment);
        environment.set_fuel(Some(FUEL_FREE));
        run(&environment, context)
            .map_or_else(|error| error.kind() != ErrorKind::OutOfFuel, |(_, used)| used.is_some())
    }

    /// The text, with its author's own told from values. In one that was cut off, all counts as a value.
    pub(crate) fn render_marked(&self, context: &Context) -> Result<MarkedText, TemplateError> {
        match guarded(|| self.environment.get_template(NAME)?.render_with_spans(&context.0)) {
            Ok((text, spans)) if text.len() < OUTPUT_BYTES_MAX => {
                let authored = spans.iter().filter(|span| span.kind() == OutputSpanKind::Raw);
                Ok(MarkedText { text, authored: authored.map(|span| span.output_range()).collect() })
            }
            _ => self.render(context).map(MarkedText::from),
        }
    }
}

/// The text, and the fuel that it used unless it was cut off.
fn run(environment: &Environment<'static>, context: &Context) -> Result<(String, Option<u64>), Error> {
    let mut output = CappedText::default();
    let used = guarded(|| {
        let rendered = environment.get_template(NAME)?.render_captured_to(&context.0, &mut output)?;
        Ok(rendered.state().fuel_levels().map(|(used, _)| used))
    });
    let used = if output.0.len() < OUTPUT_BYTES_MAX { used? } else { None };
    Ok((output.0, used))
}

/// Data can make the library panic, as an empty list does in `loop.cycle(*data.colors)`.
fn guarded<T>(render: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    catch_unwind(AssertUnwindSafe(render)).unwrap_or_else(|_| {
        Err(Error::new(ErrorKind::InvalidOperation, "the template engine failed on these values"))
    })
}

/// Ends a rendering once its text has reached the limit.
#[derive(Default)]
struct CappedText(String);

impl io::Write for CappedText {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let text = str::from_utf8(bytes).map_err(io::Error::other)?;
        let kept = text.ceil_char_boundary(OUTPUT_BYTES_MAX.saturating_sub(self.0.len()));
        self.0.push_str(&text[..kept]);
        Ok(kept)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl fmt::Debug for Template {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Template").finish_non_exhaustive()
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
        Environment::new().compile_expression(source).map_err(|error| syntax_error(error, source))?;
        // A compiled expression borrows its environment, so it is kept as a template instead.
        let template = Template::compile(&format!("{{% if ({source}) %}}true{{% endif %}}"), Markup::Plain)?;
        if template.is_personal() {
            let problem = "a condition is about the whole event and cannot see `recipient`, `repeats` or a link; use preferences";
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
