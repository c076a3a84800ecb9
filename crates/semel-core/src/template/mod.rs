//! Users' MiniJinja templates and conditions, with limits on their work and output.

mod context;
mod meter;
mod names;
mod namespace;
mod null;
mod variables;
mod work;

use std::collections::BTreeMap;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use minijinja::machinery::{eval, get_compiled_template, make_string_output};
use minijinja::value::ValueKind;
use minijinja::{AutoEscape, Environment, ErrorKind, OutputSpanKind, UndefinedBehavior};

pub use self::context::{Context, EVENT_VARIABLES};
use self::work::Steps;
use crate::letters::{Letter, values};
use crate::spelling::look_alike;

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

fn syntax_error(error: minijinja::Error, source: &str) -> TemplateError {
    let TemplateError { problem, line } = error.into();
    TemplateError { problem: problem + look_alike(source, line), line }
}

#[derive(Clone)]
pub struct Template {
    environment: Arc<Environment<'static>>,
    is_personal: bool,
}

impl Template {
    /// A template over an event and its recipient.
    pub fn compile(source: &str, markup: Markup) -> Result<Self, TemplateError> {
        Self::compile_over(source, markup, &[EVENT_VARIABLES, context::PERSONAL].concat())
    }

    /// A template that may read these `variables`, and those that it sets itself.
    pub fn compile_over(source: &str, markup: Markup, variables: &[&str]) -> Result<Self, TemplateError> {
        let mut environment = Environment::new();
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
        let bare = Environment::empty();
        let as_written = bare.template_from_str(source).map_err(|error| syntax_error(error, source))?;
        names::check(&as_written)?;
        variables::check(&as_written, variables)?;
        let is_personal = names::reads_any(&as_written, context::PERSONAL);
        meter::install(&mut environment);
        environment.add_filter(namespace::FILTER, namespace::keep);
        environment.add_filter(null::FILTER, null::as_missing);
        environment.add_template_owned(NAME, namespace::guarded(&null::guarded(source)?)?)?;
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
        let mut text = String::new();
        let rendered = self.run(context, |environment| {
            let template = environment.get_template(NAME)?;
            let compiled = get_compiled_template(&template);
            let metered = meter::metered(&compiled.instructions);
            let program = metered.as_ref().unwrap_or(&compiled.instructions);
            let (variables, escape) = (context.variables.clone(), compiled.initial_auto_escape.clone());
            eval(
                environment,
                program,
                variables,
                &BTreeMap::new(),
                &mut make_string_output(&mut text),
                escape,
            )
            .map(drop)
        });
        if text.len() < OUTPUT_BYTES_MAX {
            return rendered.map(|()| text);
        }
        Ok(text[..text.ceil_char_boundary(OUTPUT_BYTES_MAX)].to_owned())
    }

    fn run<T>(
        &self,
        context: &Context,
        render: impl FnOnce(&Environment<'static>) -> Result<T, minijinja::Error>,
    ) -> Result<T, TemplateError> {
        let Steps(steps) = context.steps;
        let mut environment = Environment::clone(&self.environment);
        environment.set_fuel(Some(steps));
        // Data can make the library panic, as an empty list does in `loop.cycle(*data.colors)`.
        match catch_unwind(AssertUnwindSafe(|| render(&environment))) {
            Ok(Err(error)) if error.kind() == ErrorKind::OutOfFuel => Err(TemplateError {
                problem: format!(
                    "it passed its work limit of {steps} steps; loop over less, or build less text"
                ),
                line: error.line().unwrap_or(1),
            }),
            Ok(rendered) => Ok(rendered?),
            Err(_) => {
                Err(TemplateError { problem: "the template engine failed on these values".into(), line: 1 })
            }
        }
    }

    /// The text with its author's letters told from values, unless it fails.
    pub(crate) fn letters(&self, context: &Context) -> Option<Vec<Letter>> {
        let bounded = self.render(context).ok()?;
        let mut letters = values(&bounded);
        // Spans are recorded without the meter, so only for text that is known to stay within the limits.
        if bounded.len() < OUTPUT_BYTES_MAX {
            let (text, spans) = self
                .run(context, |environment| {
                    environment.get_template(NAME)?.render_with_spans(&context.variables)
                })
                .ok()?;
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::event::Event;
    use crate::json::Node;
    use crate::name::RecipientId;
    use crate::time::Time;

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
    fn a_null_is_never_spelled_out() {
        let data = r#"{"n": null, "s": "text", "list": [null, 1]}"#;
        for (source, expected) in [
            ("{{ data.n | upper }}{{ data.n|trim|title }}{{ data.n | replace('a', 'b', 1) }}", ""),
            ("{{ data.n[:2] }}{{ data.absent[:2] -}} {{ data.n[:2] | upper }}{{ data.s[:2] }}", "te"),
            ("{{ data.n ~ 'é' ~ data.list[0] ~ data['n'] ~ data.list.1 ~ (data.n) ~ -1 }}", "é1-1"),
            ("{{ 'a' ~ data.n[:2] ~ data.s | upper if data.n is none }}", "aTEXT"),
            ("{{ 'a' ~ data.n | tojson }} {{ data.list[1:] }}", "anull [1]"),
            ("{{ 'empty' if data.list[2:] == [] }}", "empty"),
        ] {
            assert_eq!(render(source, Markup::Plain, data).unwrap(), expected, "{source}");
        }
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
    fn an_unknown_name_fails_to_compile_in_any_branch() {
        for (statement, words) in [
            ("{{ subject | uper }}", "`upper`"),
            ("{{ subject is defind }}", "`defined`"),
            ("{{ rang(3) }}", "`range`"),
            ("{{ subject.startswith('a') }}", "startingwith"),
            ("{% for k, v in data.items() %}{% endfor %}", "`| items`"),
            ("{{\u{a0}subject }}", "no-break space"),
            ("{% include 'footer.html' %}", "include"),
        ] {
            let source = format!("{{% if data.rare %}}\n{statement}{{% endif %}}");
            let error = Template::compile(&source, Markup::Plain).unwrap_err();
            assert_eq!((error.line, error.problem.contains(words)), (2, true), "{error}");
        }
        assert!(Condition::compile("data.a and data.b | lenght").unwrap_err().problem.contains("`length`"));
    }

    #[test]
    fn macros_and_a_loops_methods_are_known() {
        let source = "{% macro m(x) %}{{ x }}{{ caller() }}{% endmacro %}\
            {% for x in data %}{% call m(x) %}{{ loop.cycle('a', 'b') }}{% endcall %}{% endfor %}";
        assert_eq!(render(source, Markup::Plain, "[1, 2]").unwrap(), "1a2b");
    }

    #[test]
    fn a_template_is_personal_however_it_reads_the_recipient() {
        let is_personal = |source| Template::compile(source, Markup::Plain).unwrap().is_personal();
        assert!(is_personal("{% set recipient = recipient.name %}{{ recipient }}"));
        assert!(is_personal("{% macro m() %}{{ unsubscribe_url }}{% endmacro %}{{ m() }}"));
        assert!(!is_personal("recipient {{ data.recipient }}"));
    }

    #[test]
    fn work_is_bounded() {
        for source in [
            "{% for a in range(data) %}{% for b in range(data) %}{% endfor %}{% endfor %}",
            "{{ 'x' * data * data }}",
            "{% set ns = namespace(s='x') %}{% for a in range(data) %}{% set ns.s = ns.s ~ ns.s %}{% endfor %}",
            "{% set ns = namespace(s=1) %}{% for a in range(data) %}{% set ns.s = [ns.s, ns.s] %}{% endfor %}",
            "{{ ('x' * data) | replace('x', 'x' * data) }}",
            "{{ (['x' * data] * data) | upper }}",
            "{{ [1] | batch(data, 'x' * data) ~ '' }}",
            "{{ ('%(a)s' * data) | format({'a': 'x' * data}) }}",
            "{{ [1] | tojson(indent=data * data) }}",
            "{% macro m(a, n) %}{{ m([a, a], n - 1) if n else a | string }}{% endmacro %}{{ m(1, 40) }}",
            "{% set s = 'x' * data %}{% for a in range(data) %}{% if s[-1] %}{% endif %}{% endfor %}",
            "{% set s = 'é' * data %}{% for a in range(999) %}{% if s[-1:] %}{% endif %}{% endfor %}",
            "{% set l = range(data) | list %}{% for a in range(99) %}{{ l is le(l) }}{% endfor %}",
            "{% set l = range(data) | list %}{% for a in range(99) %}{{ loop.changed(l) }}{% endfor %}",
        ] {
            let error = render(source, Markup::Plain, "9999").unwrap_err();
            assert!(error.problem.contains("work limit of 100016 steps"), "{source}: {error}");
        }
    }

    #[test]
    fn the_meter_changes_no_result() {
        let source = "{% macro m(x) %}{{ [x, x + 1][1] * 2 if x else 'no' }}{% endmacro %}\
            {% for x in data if x != 3 recursive %}\
            {% if x is iterable %}({{ loop(x) }}){% elif x > 4 and x * 2 or [] %}big{% else %}{{ m(x) }}{% endif %},\
            {% else %}none{% endfor %} {{ {'k': data}['k'][2:] | tojson(indent=1) }} {{ '%d %s' | format(1, 'a') }} {{ type[:-1] }}\
            {% for x in [1, 1, 2] %}{% if loop.changed(x) and x is gt(1) %}!{% else %}{{ x }}{% endif %}{% endfor %}\
            {% if type is startingwith('a.') %}yes{% endif %}";
        let data = "[0, 1, [2, 3, 5], []]";
        let event = Event { kind: "a.b".into(), ..Event::default() };
        let context = Context::new(&event, Some(&Node::parse(data).unwrap()), Time::EPOCH);
        let unmetered = Environment::new().render_str(source, context.variables).unwrap();
        assert!(unmetered.starts_with("no,4,(6,") && unmetered.ends_with(" a.11!yes"), "{unmetered}");
        assert_eq!(render(source, Markup::Plain, data).unwrap(), unmetered);
    }

    #[test]
    fn output_is_cut() {
        let flood = "{% for a in range(9999) %}{{ data }}{% endfor %}";
        let long_text = format!("\"{}\"", "x".repeat(100));
        assert_eq!(render(flood, Markup::Plain, &long_text).unwrap().len(), OUTPUT_BYTES_MAX);
    }

    #[test]
    fn a_namespace_keeps_its_values() {
        let source = "{% set ns = namespace(n=0, all=[]) %}{% for x in data -%}
            {% set ns.n = ns.n + x.n if x.n else ns.n -%}
            {% set ns.all, ns.who = ns.all + [x], recipient %}{% endfor -%}
            {% set ns.text | upper %}é{% endset %}{{ ns.n }} {{ ns.all | tojson }} {{ ns.who }} {{ ns.text }}";
        let rendered = render(source, Markup::Plain, r#"[{"n": 2}, {"n": 3}]"#).unwrap();
        assert_eq!(rendered.replace(' ', ""), r#"5[{"n":2},{"n":3}]adaÉ"#);
    }

    #[test]
    fn nothing_nests_without_end() {
        let in_loop = |statement: &str| {
            let source = format!(
                "{{% set ns = namespace(x=[1]) %}}{{% for a in range(4000) %}}{statement}{{% endfor %}}{{{{ ns.x }}}}"
            );
            render(&source, Markup::Plain, "null")
        };
        for statement in [
            "{% set ns.x = [ns.x] %}",
            "{% set ns.x = ns %}",
            "{% set ns.x, b = {'a': ns.x}, 1 %}",
            "{% set ns.x | default([ns.x], true) %}{% endset %}",
        ] {
            assert!(in_loop(statement).unwrap_err().problem.contains("nesting"), "{statement}");
        }
        assert_eq!(in_loop("{% set ns.x = ns.x | chain %}").unwrap(), "[1]");
        let recursive = "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}";
        assert!(render(recursive, Markup::Plain, "null").unwrap_err().problem.contains("recursion"));
    }

    #[test]
    fn a_panic_in_the_library_is_an_error() {
        assert!(
            render("{% for a in [1] %}{{ loop.cycle(*data) }}{% endfor %}", Markup::Plain, "[]").is_err()
        );
    }
}
