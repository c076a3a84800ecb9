//! Which words an event is told in: its type's templates, its digest's, or none.

use std::sync::Arc;

use super::{EventRule, Rules};
use crate::event::Event;
use crate::json::{Json, Node};
use crate::letters::Spelled;
use crate::message::{FailedPart, Message, Rendered, Templates};
use crate::name::{ChannelName, RecipientId};
use crate::recipient::Recipient;
use crate::template::Context;
use crate::time::Time;
use crate::token::Unsubscribe;

/// Events that a digest without templates names one by one.
const DIGEST_LINES_MAX: usize = 20;
const NO_TEMPLATES: &Templates = &Templates { title: None, body: None, link: None, html: None };

/// The person that a message is for.
#[derive(Clone, Copy, Debug)]
pub struct Reader<'a> {
    pub id: &'a RecipientId,
    pub record: Option<&'a Arc<Recipient>>,
}

impl EventRule {
    pub(crate) fn templates_for(&self, event: &Event, channel: &str) -> &Templates {
        match &self.digest {
            Some(digest) if event.is_digest => &digest.templates,
            None if event.is_digest => NO_TEMPLATES,
            _ => self.channel_templates.get(channel).unwrap_or(&self.templates),
        }
    }

    /// Whoever wrote any template for a type chose what its readers see, so its data is never listed.
    pub fn is_templated(&self) -> bool {
        let digest = self.digest.iter().map(|digest| &digest.templates);
        let mut all = digest.chain(self.channel_templates.values()).chain([&self.templates]);
        self.has_lost_templates || all.any(|templates| !templates.is_empty())
    }

    /// Whether it still says what a delivery on this channel is to read, be that its templates or none.
    pub fn can_word(&self, event: &Event, channel: &ChannelName) -> bool {
        let is_listed = self.personal.contains(channel) || self.shared.contains(channel);
        is_listed || !self.templates_for(event, channel.as_str()).is_empty()
    }

    /// What an event says on a channel where it has no template.
    pub fn plain(&self, event: &Event, data: Option<&Node>, arrived: Time, channel: &str) -> Message {
        let description = self.description.as_deref();
        match data.and_then(|data| data.member("events")).map(|events| &events.value) {
            Some(Json::Array(items)) if event.is_digest => {
                let listed = items.iter().take(DIGEST_LINES_MAX);
                let mut lines: Vec<_> = listed.map(|item| self.line(event, item, arrived, channel)).collect();
                lines.extend(
                    (items.len() > lines.len()).then(|| format!("and {} more", items.len() - lines.len())),
                );
                let mut message = Message::plain(event, None, description);
                message.title = format!("{} ({})", message.title, items.len());
                Message { body: lines.join("\n"), ..message }
            }
            _ => Message::plain(event, data.filter(|_| !self.is_templated()), description),
        }
    }

    /// One event of a digest, in the words that it would have had alone. Under a digest's own heading, its title.
    fn line(&self, digest: &Event, item: &Node, arrived: Time, channel: &str) -> String {
        let text = |name| item.present(name).and_then(Node::as_text).map(Box::from);
        let (subject, time) = (text("subject"), text("time"));
        let event = Event { subject, time, is_digest: false, ..digest.without_data() };
        let data = item.present("data");
        let context = Context::new(&event, data, arrived).within_commit(data, DIGEST_LINES_MAX);
        let plain = self.plain(&event, data, arrived, channel);
        let Message { title, body, .. } =
            self.templates_for(&event, channel).render_text(&context, &plain).message;
        let line = if body.is_empty() || !self.templates_for(digest, channel).is_empty() {
            format!("- {title}")
        } else {
            format!("- {title}: {}", body.replace('\n', ", "))
        };
        crate::message::tidy(line, 200)
    }

    pub(crate) fn category_of<'a>(&'a self, event: &'a Event) -> &'a str {
        self.category.as_deref().unwrap_or(&event.kind)
    }
}

impl Rules {
    /// The link that mutes this event's category on this channel. There is none for what cannot be muted.
    pub fn unsubscribe_url(
        &self,
        event: &Event,
        arrived: Time,
        recipient: &RecipientId,
        channel: &ChannelName,
    ) -> Option<String> {
        let (base, signer) = self.public_url.as_ref().zip(self.signer.as_ref())?;
        let rule = self.entry(&event.kind).filter(|rule| !rule.critical)?;
        let grant = Unsubscribe {
            tenant: event.tenant.clone(),
            recipient: recipient.clone(),
            category: rule.category_of(event).into(),
            channel: channel.clone(),
            granted_at: arrived,
        };
        Some(format!("{base}/unsubscribe/{}", signer.sign(&grant)))
    }

    /// `context` with what is particular to one reader.
    pub(crate) fn personalize(
        &self,
        context: &Context,
        event: &Event,
        arrived: Time,
        reader: Reader,
        channel: &ChannelName,
    ) -> Context {
        context.for_recipient(
            reader.id,
            reader.record,
            self.unsubscribe_url(event, arrived, reader.id, channel),
        )
    }

    /// The message for one outside channel.
    pub fn render(
        &self,
        event: &Event,
        arrived: Time,
        channel: &ChannelName,
        reader: Option<Reader>,
    ) -> Rendered {
        self.with_wording(event, arrived, channel, reader, Templates::render)
    }

    /// The same message for a channel that has markup, and the first template that failed, if any did.
    pub fn spell(
        &self,
        event: &Event,
        arrived: Time,
        channel: &ChannelName,
        reader: Option<Reader>,
    ) -> (Spelled, Option<FailedPart>) {
        self.with_wording(event, arrived, channel, reader, |templates, context, plain| {
            let rendered = templates.render_text(context, plain);
            (templates.spell(context, &rendered), rendered.failure)
        })
    }

    fn with_wording<T>(
        &self,
        event: &Event,
        arrived: Time,
        channel: &ChannelName,
        reader: Option<Reader>,
        tell: impl FnOnce(&Templates, &Context, &Message) -> T,
    ) -> T {
        let data = event.data.as_deref().and_then(|data| Node::parse_wrapped(data, 3).ok());
        let rule = self.entry(&event.kind).cloned().unwrap_or_else(|| Arc::new(EventRule::new(&event.kind)));
        let mut context = Context::new(event, data.as_ref(), arrived);
        if let Some(reader) = reader {
            context = self.personalize(&context, event, arrived, reader, channel);
        }
        tell(
            rule.templates_for(event, channel.as_str()),
            &context,
            &rule.plain(event, data.as_ref(), arrived, channel.as_str()),
        )
    }
}
