//! What a person has declined. It is read when a notification is decided, and again before each attempt.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::owners;
use crate::model::{Delivery, DeliveryState, EntryName, Recipient};
use crate::rules::{Reach, Rules};
use crate::state::Draft;
use crate::value::{ChannelName, Person, RecipientId, Tenant, address_label, folded};

/// A person's record, and for somebody who is known by an email address, those under its other spellings
/// and of the people who have stored it.
#[derive(Default)]
pub(crate) struct Choices {
    pub record: Option<Arc<Recipient>>,
    pub spellings: BTreeSet<RecipientId>,
    others: Vec<Arc<Recipient>>,
}

impl Choices {
    /// `inline` are the addresses that came with the event.
    pub fn load<'a>(
        draft: &mut Draft,
        person: &Person,
        inline: impl IntoIterator<Item = &'a String>,
    ) -> Self {
        let mut find =
            |id: &RecipientId| draft.recipient(&Person { tenant: person.tenant.clone(), id: id.clone() });
        let record = find(&person.id);
        let Some(own) = inline.into_iter().find(|address| folded(address) == folded(person.id.as_str()))
        else {
            return Self { record, ..Self::default() };
        };
        let mut spellings = BTreeSet::from([RecipientId::trusted(own), address_label(own)]);
        spellings.extend(find(&address_label(own)).iter().flat_map(|record| record.spellings.clone()));
        spellings.remove(&person.id);
        let mut others: Vec<_> = spellings.iter().filter_map(find).collect();
        others.extend(owners::of(draft, &person.tenant, own));
        Self { record, others, spellings }
    }

    /// The person's own record decides if it says anything.
    pub fn mute(&self, category: &str, channel: &ChannelName) -> bool {
        let own = self.record.as_ref().and_then(|record| record.choice(category, channel));
        !own.unwrap_or_else(|| self.others.iter().all(|record| record.wants(category, channel)))
    }
}

/// The entry that would suppress this address, if the channel can bounce.
pub(crate) fn suppression(
    rules: &Rules,
    tenant: &Tenant,
    channel: &ChannelName,
    address: &str,
) -> Option<EntryName> {
    let reach = rules.channels.get(channel)?.reach;
    matches!(reach, Reach::Personal(format) if format.can_bounce)
        .then(|| EntryName::suppression(tenant, address))
}

pub(crate) fn is_suppressed(
    draft: &mut Draft,
    tenant: &Tenant,
    channel: &ChannelName,
    address: &str,
) -> bool {
    suppression(draft.rules, tenant, channel, address).is_some_and(|name| draft.entry(&name).is_some())
}

/// Why a queued delivery may not go.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Objection {
    #[error("the recipient's preferences mute {category} on {channel}")]
    Muted { category: String, channel: ChannelName },
    #[error("the address has bounced and is suppressed (see /v1/suppressions)")]
    Suppressed,
    /// A token that was meant for one address must not reach another by itself.
    #[error(
        "the recipient's address has changed since this was queued; a retry by hand goes to the present one"
    )]
    AddressChanged,
    #[error("the recipient has no address for {0}; store one, and then retry")]
    NoAddress(ChannelName),
}

impl Objection {
    pub(crate) fn stop(&self, delivery: &mut Delivery) {
        let state = match self {
            Self::Muted { .. } | Self::Suppressed => DeliveryState::Cancelled,
            Self::AddressChanged | Self::NoAddress(_) => DeliveryState::Dead,
        };
        delivery.stop(state, &self.to_string());
    }
}

/// A personal delivery as its recipient stands now.
pub(crate) struct Consent<'a> {
    delivery: &'a Delivery,
    choices: Choices,
    /// As it was queued, and as the rules have it now. There is none for what is critical.
    categories: Vec<&'a str>,
}

impl<'a> Consent<'a> {
    pub fn load<'d: 'a>(draft: &mut Draft<'d>, delivery: &'a Delivery) -> Option<Self> {
        let inline = delivery.address.as_ref().filter(|_| delivery.has_inline_address);
        let choices = Choices::load(draft, &delivery.person()?, inline);
        let (kind, queued_as) = (&*delivery.terms.kind, delivery.terms.category.as_deref());
        let categories = match draft.rules.rule_for(kind) {
            Some(rule) if rule.critical => Vec::new(),
            rule => {
                queued_as.into_iter().chain(rule.map(|it| it.category.as_deref().unwrap_or(kind))).collect()
            }
        };
        Some(Self { delivery, choices, categories })
    }

    pub fn mute(&self, channel: &ChannelName) -> Option<Objection> {
        let category = self.categories.iter().find(|category| self.choices.mute(category, channel))?;
        Some(Objection::Muted { category: (*category).into(), channel: channel.clone() })
    }

    /// A delivery on a fallback goes on though its first channel is gone, and preferences have left that name.
    fn mute_since_rename(&self, rules: &Rules) -> Option<Objection> {
        let gone =
            self.delivery.fallback_from.as_ref().filter(|first| !rules.channels.contains_key(*first))?;
        let is_heir = |name: &&ChannelName| {
            **name == self.delivery.channel
                || rules.renames.former_channels(name.as_str()).any(|former| former == gone.as_str())
        };
        rules.channels.keys().filter(is_heir).find_map(|name| self.mute(name))
    }

    pub fn stored_address(&self, channel: &ChannelName) -> Option<&String> {
        self.choices.record.as_ref()?.addresses.get(channel)
    }

    pub fn objection(&self, draft: &mut Draft) -> Option<Objection> {
        let Delivery { tenant, channel, address, has_inline_address, overrides_suppression, .. } =
            self.delivery;
        let address = address.as_deref()?;
        let chosen = self.delivery.chosen_channel();
        let mute = self.mute(chosen).or_else(|| self.mute_since_rename(draft.rules));
        mute.or_else(|| match self.stored_address(chosen) {
            None if !has_inline_address => Some(Objection::NoAddress(chosen.clone())),
            Some(stored) if !has_inline_address && folded(stored) != folded(address) => {
                Some(Objection::AddressChanged)
            }
            _ => (!overrides_suppression && is_suppressed(draft, tenant, channel, address))
                .then_some(Objection::Suppressed),
        })
    }

    /// The record whose quiet hours hold the delivery.
    pub fn quiet_hours_owner(&self) -> Option<&Recipient> {
        self.choices.record.as_deref().filter(|_| !self.categories.is_empty())
    }
}
