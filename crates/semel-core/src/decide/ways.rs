//! Where one audience can be reached: preferences, addresses and suppressions.

use super::consent::{Choices, is_suppressed};
use crate::event::{Addressee, Event, Target};
use crate::name::{ChannelName, Person};
use crate::recipient::Recipient;
use crate::rules::{EventRule, INBOX};
use crate::state::Draft;

#[derive(Default)]
pub(super) struct Ways<'a> {
    pub choices: Choices,
    pub inbox: Option<&'a ChannelName>,
    /// With no address on a shared channel.
    pub outside: Vec<(&'a ChannelName, Option<String>)>,
    pub muted: Vec<&'a str>,
    pub unaddressed: Vec<&'a str>,
    pub bounced: Vec<&'a str>,
}

impl<'a> Ways<'a> {
    pub fn find(draft: &mut Draft, event: &Event, rule: &'a EventRule, target: &Target) -> Self {
        let is_left =
            |channel: &&ChannelName| target.only.as_ref().is_none_or(|only| only.contains(*channel));
        let channels = target.audience.channels(rule).iter().filter(is_left);
        let Some(addressee) = target.audience.addressee() else {
            return Self { outside: channels.map(|channel| (channel, None)).collect(), ..Self::default() };
        };
        // Somebody with no id has a record too, under their address, once they unsubscribe.
        let person = Person { tenant: event.tenant.clone(), id: addressee.id.clone() };
        let choices = Choices::load(draft, &person, addressee.addresses.values());
        let mut ways = Self::default();
        for channel in channels {
            if !rule.critical && choices.mute(rule.category_of(event), channel) {
                ways.muted.push(channel.as_str());
            } else if channel.as_str() == INBOX && !addressee.is_anonymous {
                ways.inbox = Some(channel);
            } else {
                match address(addressee, choices.record.as_deref(), channel) {
                    None => ways.unaddressed.push(channel.as_str()),
                    Some(address) if is_suppressed(draft, &event.tenant, channel, address) => {
                        ways.bounced.push(channel.as_str())
                    }
                    Some(address) => ways.outside.push((channel, Some(address.clone()))),
                }
            }
        }
        Self { choices, ..ways }
    }

    pub fn record(&self) -> Option<&Recipient> {
        self.choices.record.as_deref()
    }

    /// Whether Semel has never heard of them, and the event does not say where they are.
    pub fn is_stranger(&self) -> bool {
        self.is_empty() && self.record().is_none() && self.muted.is_empty() && self.bounced.is_empty()
    }

    pub fn is_empty(&self) -> bool {
        self.inbox.is_none() && self.outside.is_empty()
    }

    pub fn describe_open(&self) -> String {
        let channels = self.inbox.into_iter().chain(self.outside.iter().map(|(channel, _)| *channel));
        let mut reason = String::with_capacity(32);
        for channel in channels {
            reason.extend([if reason.is_empty() { "sent to " } else { ", " }, channel.as_str()]);
        }
        reason
    }

    pub fn describe_closed(&self, category: &str, reason: &mut String) {
        if !self.muted.is_empty() {
            reason.push_str(&format!("; preferences mute {category} on {}", self.muted.join(", ")));
        }
        if !self.unaddressed.is_empty() {
            reason.push_str(&format!("; no address for {}", self.unaddressed.join(", ")));
        }
        if !self.bounced.is_empty() {
            let channels = self.bounced.join(", ");
            reason.push_str(&format!(
                "; the address for {channels} bounced and is suppressed (see /v1/suppressions)"
            ));
        }
    }
}

fn address<'a>(
    addressee: &'a Addressee,
    record: Option<&'a Recipient>,
    channel: &ChannelName,
) -> Option<&'a String> {
    let stored = || record.filter(|_| !addressee.is_anonymous)?.addresses.get(channel);
    addressee.addresses.get(channel).or_else(stored).filter(|_| channel.as_str() != INBOX)
}
