//! Where one audience can be reached: preferences, addresses and suppressions.

use std::sync::Arc;

use crate::entry::EntryName;
use crate::event::{Addressee, Audience, Event};
use crate::name::{ChannelName, Person};
use crate::recipient::Recipient;
use crate::rules::{AddressKind, EventRule, INBOX, Reach};
use crate::state::Draft;

#[derive(Default)]
pub(super) struct Ways<'a> {
    pub record: Option<Arc<Recipient>>,
    pub inbox: Option<&'a ChannelName>,
    /// With no address on a shared channel.
    pub outside: Vec<(&'a ChannelName, Option<String>)>,
    pub muted: Vec<&'a str>,
    pub unaddressed: Vec<&'a str>,
    pub bounced: Vec<&'a str>,
}

impl<'a> Ways<'a> {
    pub fn find(draft: &mut Draft, event: &Event, rule: &'a EventRule, audience: &Audience) -> Self {
        let Some(addressee) = audience.addressee() else {
            return Self {
                outside: rule.shared.iter().map(|channel| (channel, None)).collect(),
                ..Self::default()
            };
        };
        // Somebody with no id has a record too, under their address, once they unsubscribe.
        let record = draft.recipient(&Person { tenant: event.tenant.clone(), id: addressee.id.clone() });
        let mut ways = Self::default();
        for channel in &rule.personal {
            if !rule.critical
                && record.as_ref().is_some_and(|record| !record.wants(rule.category_of(event), channel))
            {
                ways.muted.push(channel.as_str());
            } else if channel.as_str() == INBOX && !addressee.is_anonymous {
                ways.inbox = Some(channel);
            } else {
                match address(addressee, record.as_deref(), channel) {
                    None => ways.unaddressed.push(channel.as_str()),
                    Some(address) if is_suppressed(draft, event, channel, address) => {
                        ways.bounced.push(channel.as_str())
                    }
                    Some(address) => ways.outside.push((channel, Some(address.clone()))),
                }
            }
        }
        Self { record, ..ways }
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

fn is_suppressed(draft: &mut Draft, event: &Event, channel: &ChannelName, address: &str) -> bool {
    draft.rules.channels.get(channel).is_some_and(|rule| rule.reach == Reach::Personal(AddressKind::Email))
        && draft.entry(&EntryName::suppression(&event.tenant, address)).is_some()
}
