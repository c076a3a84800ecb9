//! Which words an event is told in: its type's templates, its digest's, or none.

use super::renderer::{Form, Renderer};
use crate::model::{Event, Message, listing};
use crate::rules::{EventRule, Rules};
use crate::template::{FUEL_MAX, Templates};
use crate::value::{ChannelName, Json, Node, RecipientId, Time, Unsubscribe, tidy};

/// Events that a digest without templates names one by one.
const DIGEST_LINES_MAX: usize = 20;
const LINE_BYTES_MAX: usize = 200;
const NO_TEMPLATES: &Templates = &Templates { title: None, body: None, link: None, html: None };

/// One event under its rule, on one channel.
#[derive(Clone, Copy)]
pub(super) struct Wording<'a> {
    pub rule: &'a EventRule,
    pub event: &'a Event,
    pub data: Option<&'a Node<'a>>,
    pub arrived: Time,
    pub channel: &'a str,
}

impl<'a> Wording<'a> {
    fn digested(&self) -> Option<&'a [Node<'a>]> {
        match &self.data.filter(|_| self.event.is_digest)?.member("events")?.value {
            Json::Array(items) => Some(items),
            _ => None,
        }
    }

    pub fn plain_title(&self) -> String {
        let title = Message::plain_title(self.event, self.rule.description.as_deref());
        match self.digested() {
            Some(items) => format!("{title} ({})", items.len()),
            None => title,
        }
    }

    /// A digest names its events, and a type with no templates lists its data.
    pub fn plain_body(&self, fuel: &mut u64) -> String {
        let Some(items) = self.digested() else {
            return self.data.filter(|_| !self.rule.is_templated()).map(listing).unwrap_or_default();
        };
        // All the lines together have the fuel of one rendering. Those after that have a plain title.
        let fuel_max = *fuel + FUEL_MAX;
        let mut lines: Vec<_> =
            items.iter().take(DIGEST_LINES_MAX).map(|item| self.line(item, fuel, fuel_max)).collect();
        lines.extend((items.len() > lines.len()).then(|| format!("and {} more", items.len() - lines.len())));
        lines.join("\n")
    }

    /// One event of a digest, in the words that it would have had alone. Under a digest's own heading, its title.
    fn line(&self, item: &Node, fuel: &mut u64, fuel_max: u64) -> String {
        let text = |name| item.present(name).and_then(Node::as_text).map(Box::from);
        let event = Event {
            subject: text("subject"),
            time: text("time"),
            is_digest: false,
            ..self.event.without_data()
        };
        let alone = Wording { event: &event, data: item.present("data"), ..*self };
        if *fuel >= fuel_max {
            return tidy(format!("- {}", alone.plain_title()), LINE_BYTES_MAX);
        }
        let (Message { title, body, .. }, _) =
            Renderer::new(&alone, Form::Text, fuel).render(None, fuel).into_message();
        let line = if body.is_empty() || !self.rule.templates_for(self.event, self.channel).is_empty() {
            format!("- {title}")
        } else {
            format!("- {title}: {}", body.replace('\n', ", "))
        };
        tidy(line, LINE_BYTES_MAX)
    }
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
        let rule = self.rule_for(&event.kind).filter(|rule| !rule.critical)?;
        let grant = Unsubscribe {
            tenant: event.tenant.clone(),
            recipient: recipient.clone(),
            category: rule.category_of(event).into(),
            channel: channel.clone(),
            granted_at: arrived,
        };
        Some(format!("{base}/unsubscribe/{}", signer.sign(&grant)))
    }
}
