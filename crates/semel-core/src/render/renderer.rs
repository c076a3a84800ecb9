//! Renders the parts of a message, each once.

use std::sync::Arc;

use super::wording::{PlainBody, Wording};
use crate::model::{Delivery, Event, FailedPart, Message, StoredEvent, TemplateError, cut, title_from};
use crate::rules::{EventRule, Rules};
use crate::template::{Context, MarkedText, Reader, RecipientRef, Template, Templates};
use crate::value::{ChannelName, EventId, Node, Time, tidy};

pub(super) const BODY_BYTES_MAX: usize = 64 * 1024;
const LINK_BYTES_MAX: usize = 4096;
const PART_NAMES: [&str; 4] = ["title", "body", "link", "html"];

/// What a channel can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Text,
    /// Text with markup of its own, in which the author's must be told from values.
    Marked,
    TextAndHtml,
}

/// A message before it is cut to any length. A part with no template, or whose template fails, is the plain one.
#[derive(Clone, Debug)]
pub struct Rendered {
    pub title: MarkedText,
    pub body: MarkedText,
    pub link: Option<String>,
    pub html: Option<String>,
    /// The first template that failed.
    pub failure: Option<FailedPart>,
}

impl Rendered {
    /// The message within the usual limits, and how many characters its body lacks.
    pub fn into_message(self) -> (Message, usize) {
        self.into_message_within(BODY_BYTES_MAX)
    }

    pub(super) fn into_message_within(self, body_bytes_max: usize) -> (Message, usize) {
        let (body, left_out) = cut(self.body.text, body_bytes_max);
        (Message { title: title_from(self.title.text), body, link: self.link, html: self.html }, left_out)
    }
}

type PartText = Result<MarkedText, TemplateError>;

#[derive(Debug)]
enum Part {
    /// The same for all recipients.
    Common(PartText),
    Personal(Template),
}

/// One event on one channel, ready for any number of recipients.
#[derive(Debug)]
pub(crate) struct Renderer {
    context: Context,
    form: Form,
    parts: [Option<Part>; 4],
    pub(super) plain_title: String,
    plain_body: PlainBody,
}

impl Renderer {
    /// Renders the parts that name no recipient. Here as below, the work of [`Form::Text`] is added to `fuel`.
    pub(super) fn new(wording: &Wording, form: Form, fuel: &mut u64) -> Self {
        Self::with_templates(wording, wording.rule.templates_for(wording.event, wording.channel), form, fuel)
    }

    pub(super) fn with_templates(
        wording: &Wording,
        templates: &Templates,
        form: Form,
        fuel: &mut u64,
    ) -> Self {
        let context = Context::new(wording.event, wording.data, wording.arrived);
        let Templates { title, body, link, html } = templates;
        let html = html.as_ref().filter(|_| form == Form::TextAndHtml);
        let parts = [title.as_ref(), body.as_ref(), link.as_ref(), html].map(|template| {
            template.map(|template| match template.is_personal() {
                true => Part::Personal(template.clone()),
                false => Part::Common(render_part(template, &context, form, fuel)),
            })
        });
        let has_body = matches!(parts[1], Some(Part::Common(Ok(_))));
        let plain_body = if has_body { PlainBody::Text(String::new()) } else { wording.plain_body(fuel) };
        Self { context, form, parts, plain_title: wording.plain_title(), plain_body }
    }

    fn personal_templates(&self) -> impl Iterator<Item = &Template> {
        self.parts.iter().filter_map(|part| if let Some(Part::Personal(it)) = part { Some(it) } else { None })
    }

    pub(super) fn is_personal(&self) -> bool {
        self.personal_templates().next().is_some() || self.plain_body.lines().iter().any(Self::is_personal)
    }

    /// Whether one more recipient's message costs next to nothing.
    pub(super) fn is_cheap_for(&self, reader: &Reader) -> bool {
        let context = self.context.for_reader(reader);
        self.personal_templates().all(|template| template.is_cheap(&context))
    }

    pub(super) fn render(&self, reader: &Reader, fuel: &mut u64) -> Rendered {
        let personal = self.personal_templates().next().map(|_| self.context.for_reader(reader));
        let context = personal.as_ref().unwrap_or(&self.context);
        let parts = self.parts.each_ref().map(|part| match part.as_ref()? {
            Part::Common(text) => Some(text.clone()),
            Part::Personal(template) => Some(render_part(template, context, self.form, fuel)),
        });
        let mut named = PART_NAMES.into_iter().zip(&parts);
        let mut failure = named.find_map(|(part, text)| {
            Some(FailedPart { part, error: text.as_ref()?.as_ref().err()?.clone() })
        });
        let [title, body, link, html] = parts.map(|part| part?.ok());
        let title =
            title.filter(|title| title.text.contains(|c: char| !c.is_whitespace() && !c.is_control()));
        let body = body.unwrap_or_else(|| {
            let (text, in_a_line) = self.plain_body.render(reader, fuel);
            failure = failure.take().or(in_a_line);
            text.into()
        });
        Rendered {
            title: title.unwrap_or_else(|| self.plain_title.clone().into()),
            body,
            link: link
                .map(|link| tidy(link.text.trim().into(), LINK_BYTES_MAX))
                .filter(|link| !link.is_empty()),
            html: html.map(|html| tidy(html.text, usize::MAX)),
            failure,
        }
    }
}

fn render_part(template: &Template, context: &Context, form: Form, fuel: &mut u64) -> PartText {
    match form {
        Form::Text => template.render_metered(context, fuel).map(MarkedText::from),
        Form::Marked => template.render_marked(context),
        Form::TextAndHtml => template.render(context).map(MarkedText::from),
    }
}

impl Rules {
    /// The message for one channel under `rule`, for a preview.
    pub fn render(
        &self,
        (rule, event): (&EventRule, &Event),
        arrived: Time,
        channel: &ChannelName,
        recipient: Option<RecipientRef>,
        form: Form,
    ) -> Rendered {
        let reader = self.reader(rule, (EventId(0), event, arrived), channel, recipient);
        render(rule, event, arrived, channel, &reader, form)
    }

    /// After a fallback, the templates are the first channel's unless this one has its own. The link always mutes the
    /// first.
    pub fn render_delivery(
        &self,
        stored: &StoredEvent,
        delivery: &Delivery,
        recipient: Option<RecipientRef>,
        form: Form,
    ) -> Rendered {
        let (StoredEvent { id, event, received_at, .. }, chosen) = (stored, delivery.chosen_channel());
        let rule = (self.step_rule(stored, delivery).map(Arc::new))
            .or_else(|| self.rule_for(&event.kind).cloned())
            .unwrap_or_else(|| Arc::new(EventRule::new(&event.kind)));
        let channel =
            if rule.channel_templates.contains_key(&delivery.channel) { &delivery.channel } else { chosen };
        let reader = self.reader(&rule, (*id, event, *received_at), chosen, recipient);
        render(
            &rule,
            event,
            *received_at,
            channel,
            &Reader { repeats: delivery.extras.repeats, ..reader },
            form,
        )
    }

    /// Whether a reload has taken away the words that a delivery was queued for.
    pub fn has_lost_templates(&self, stored: &StoredEvent, delivery: &Delivery) -> bool {
        let present = self.rule_since(&stored.event.kind, &stored.rule);
        delivery.terms.is_templated
            && match delivery.extras.step {
                0 => !present.is_some_and(|rule| rule.can_word(&stored.event, delivery.chosen_channel())),
                _ => self
                    .step_rule(stored, delivery)
                    .is_none_or(|own| present.is_none() && own.templates.is_empty()),
            }
    }

    fn step_rule(&self, stored: &StoredEvent, delivery: &Delivery) -> Option<EventRule> {
        let (course, number) = (stored.course.as_ref()?, delivery.extras.step);
        match self.rule_since(&stored.event.kind, &stored.rule) {
            Some(rule) => rule.for_step(course, number),
            None => EventRule { hides_data: delivery.terms.is_templated, ..EventRule::default() }
                .for_step(course, number),
        }
    }
}

fn render(
    rule: &EventRule,
    event: &Event,
    arrived: Time,
    channel: &ChannelName,
    reader: &Reader,
    form: Form,
) -> Rendered {
    let data = event.data.as_deref().and_then(|data| Node::parse_wrapped(data, 3).ok());
    let wording = Wording { rule, event, data: data.as_ref(), arrived, channel: channel.as_str() };
    Renderer::new(&wording, form, &mut 0).render(reader, &mut 0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::template::Markup;

    #[test]
    fn a_part_that_fails_is_left_out_and_reported() {
        let compile = |source| Some(Template::compile(source, Markup::Plain).unwrap());
        let templates =
            Templates { title: compile("Hello"), body: compile("_{{ type + 1 }}"), ..Templates::default() };
        let events = [("*".into(), Arc::new(EventRule { templates, ..EventRule::new("*") }))].into();
        let rules = Rules { events, ..Rules::default() };
        let event = Event { data: Some(r#"{"secret": 1}"#.into()), ..Event::default() };
        for form in [Form::Text, Form::Marked, Form::TextAndHtml] {
            let rendered = rules.render(
                (&rules.events["*"], &event),
                Time::EPOCH,
                &ChannelName::trusted("chat"),
                None,
                form,
            );
            assert_eq!([rendered.title.text, rendered.body.text], ["Hello", ""]);
            assert_eq!(rendered.failure.unwrap().place(), "the `body` template fails on line 1");
        }
    }
}
