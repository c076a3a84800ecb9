//! The window: within it, a key admits one notification that can arrive, and each address hears it once.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::dispatch::{Case, Dispatch, Ruling};
use super::holder::{Destination, Holder, Leg, RETRIES_SPAN, State};
use super::save;
use crate::decision::Outcome;
use crate::delivery::{Delivery, DeliveryState};
use crate::event::{Bearing, Episode};
use crate::id::{DecisionId, EventId, time_of};
use crate::key::{Key, Kind};
use crate::name::{ChannelName, Tenant};
use crate::record::{RecordKey, Stored};
use crate::state::Draft;
use crate::time::Time;

#[derive(Serialize, Deserialize)]
struct Superseded(EventId);

impl Stored for Superseded {}

fn superseded_key(tenant: &Tenant, notification: DecisionId) -> RecordKey<Superseded> {
    Key::of(Kind::Superseded, tenant).bytes(&notification.0.to_le_bytes()).finish().holding()
}

pub(super) enum Judgement {
    New,
    Duplicate(Ruling),
    /// An older state than the one that was told.
    Outdated(Ruling),
    /// A duplicate, but for these channels, on which it goes where the winner did not.
    Further {
        winner: EventId,
        channels: BTreeSet<ChannelName>,
    },
}

/// The window's record as of the event's arrival, however long its fan-out has lagged.
fn find(draft: &mut Draft, dispatch: &Dispatch, case: &Case) -> Option<Holder> {
    let is_anonymous = case.target.audience.addressee().is_some_and(|person| person.is_anonymous);
    let spellings = case.ways.choices.spellings.iter().filter(|_| is_anonymous);
    let older =
        spellings.filter_map(|it| case.target.window_as_spelled(&dispatch.event.tenant, &dispatch.marks, it));
    let keys = [case.window?.key].into_iter().chain(older);
    let found = keys.filter_map(|key| Some(draft.get_as_of(Holder::key(key), dispatch.due_at)?.0));
    found.max_by_key(|holder| holder.event)
}

pub(super) fn check(draft: &mut Draft, dispatch: &Dispatch, case: &Case) -> Judgement {
    let (Some(window), Some(mut holder)) = (case.window, find(draft, dispatch, case)) else {
        return Judgement::New;
    };
    let winner = holder.event;
    let ruling = |reason| Ruling { outcome: Outcome::Deduped, reason, duplicate_of: Some(winner) };
    if !holder.is_open(dispatch.due_at) {
        return Judgement::New;
    }
    match compare(&holder, dispatch) {
        Comparison::Differs => return Judgement::New,
        Comparison::Older => {
            return Judgement::Outdated(ruling(format!(
                "overtaken: {winner} has sent a state that is newer"
            )));
        }
        Comparison::Same => {}
    }
    let stranded = holder.stranded(draft).len();
    if stranded >= holder.can_arrive as usize {
        return Judgement::New;
    }
    // A duplicate confirms the state as of its own arrival, against an older one that is still on its way.
    if let Some(state) = holder.state.filter(|_| dispatch.marks.on_change.is_some()) {
        holder.state = state_after(Some(state), dispatch);
        holder.write(draft, window.key);
    }
    let channels = further_channels(&holder, case, stranded > 0);
    match holder.closes_at {
        _ if !channels.is_empty() => Judgement::Further { winner, channels },
        Time::NEVER => {
            Judgement::Duplicate(ruling(format!("duplicate of {winner}, whose window never closes")))
        }
        closes_at => {
            Judgement::Duplicate(ruling(format!("duplicate of {winner}, whose window closes at {closes_at}")))
        }
    }
}

/// Whether the event's state is the one that they last heard, though its window may have closed.
pub(super) fn is_last_heard(draft: &mut Draft, dispatch: &Dispatch, case: &Case) -> bool {
    find(draft, dispatch, case)
        .is_some_and(|it| it.can_arrive > 0 && compare(&it, dispatch) != Comparison::Differs)
}

#[derive(PartialEq, Eq)]
enum Comparison {
    Same,
    Differs,
    Older,
}

fn compare(holder: &Holder, dispatch: &Dispatch) -> Comparison {
    let Some(values) = dispatch.marks.on_change else { return Comparison::Same };
    let Some(state) = holder.state else { return Comparison::Differs };
    // A slow fan-out must not send an older state after a newer one.
    if dispatch.is_late && dispatch.id < state.confirmed_by {
        return Comparison::Older;
    }
    let bearing = match (dispatch.marks.report, state.episode) {
        (Some(report), Some(episode)) => episode.bearing(report, dispatch.arrived),
        (Some(report), None) if report.is_firing_since(time_of(holder.event.0)) => Bearing::NewOutage,
        _ => Bearing::Current,
    };
    match bearing {
        Bearing::Outdated => Comparison::Older,
        Bearing::Current if state.values == values => Comparison::Same,
        Bearing::Current | Bearing::NewOutage => Comparison::Differs,
    }
}

fn state_after(before: Option<State>, dispatch: &Dispatch) -> Option<State> {
    let episode = before.and_then(|state| state.episode);
    Some(State {
        values: dispatch.marks.on_change?,
        confirmed_by: dispatch.id,
        episode: dispatch.marks.report.map(|report| Episode::after(episode, report, dispatch.arrived)),
    })
}

/// A channel that the winner did not have counts only if it may be the new name of one that is gone. Otherwise two
/// types that share a window would each be sent.
fn further_channels(holder: &Holder, case: &Case, has_stranded: bool) -> BTreeSet<ChannelName> {
    let is_further = |channel: &ChannelName, address: Option<&str>| {
        let own = || holder.legs.iter().filter(|leg| leg.channel == *channel);
        if own().next().is_none() {
            return has_stranded;
        }
        let stored = case.ways.record().and_then(|record| record.addresses.get(channel));
        let (wanted, stored) = (Destination::of(address), Destination::of(stored.map(String::as_str)));
        !own().any(|leg| {
            leg.destination == wanted || (leg.destination == Destination::Stored && stored == wanted)
        })
    };
    let further =
        case.ways.outside.iter().filter(|(channel, address)| is_further(channel, address.as_deref()));
    further.map(|(channel, _)| (*channel).clone()).collect()
}

/// How a notification has left.
pub(super) enum Departure {
    Sent(Vec<Leg>),
    Digested,
}

/// Opens a window for a new notification, or adds a repeat that went further to the one that is open.
pub(super) fn open(draft: &mut Draft, dispatch: &Dispatch, case: &Case, departure: Departure) {
    let Some(window) = case.window else { return };
    for before in find(draft, dispatch, case).map(|earlier| earlier.stranded(draft)).unwrap_or_default() {
        let mut after = before.clone();
        after.stop(
            DeliveryState::Cancelled,
            &format!("its channel is not configured, and {} took its place", dispatch.id),
        );
        save(draft, &before, after);
    }
    let mut holder = match find(draft, dispatch, case) {
        Some(winner) if case.target.only.is_some() => winner,
        earlier => {
            earlier.iter().for_each(|earlier| supersede(draft, &dispatch.event.tenant, earlier, dispatch.id));
            Holder {
                event: dispatch.id,
                notification: case.decision,
                closes_at: dispatch.due_at + window.length,
                can_arrive: 0,
                undelivered: 0,
                state: state_after(earlier.and_then(|earlier| earlier.state), dispatch),
                legs: Vec::new(),
            }
        }
    };
    let leg = |channel: &str, destination| Leg {
        channel: ChannelName::trusted(channel),
        destination,
        delivery: None,
    };
    let is_digested = matches!(departure, Departure::Digested);
    let destination = |channel: &str, address: Option<&str>| match case.target.audience.addressee() {
        Some(person) if is_digested && !person.addresses.contains_key(channel) => Destination::Stored,
        Some(_) if address.is_none() => Destination::Nowhere,
        _ => Destination::of(address),
    };
    let closed = case.ways.unaddressed.iter().chain(&case.ways.bounced);
    holder.add_legs(closed.map(|channel| leg(channel, destination(channel, None))));
    match departure {
        Departure::Sent(legs) => {
            holder.can_arrive += legs.len() as u32 + u32::from(case.ways.inbox.is_some());
            holder.undelivered += legs.len() as u32;
            holder.add_legs(legs);
        }
        Departure::Digested => {
            holder.can_arrive += 1;
            let open =
                case.ways.outside.iter().map(|(channel, address)| (channel.as_str(), address.as_deref()));
            holder.add_legs(open.map(|(channel, address)| leg(channel, destination(channel, address))));
        }
    }
    holder.write(draft, window.key);
}

/// Marks a holder as replaced, if anything of it could still be retried.
fn supersede(draft: &mut Draft, tenant: &Tenant, earlier: &Holder, by: EventId) {
    if earlier.undelivered == 0 {
        return;
    }
    let mut decisions = BTreeSet::from([earlier.notification]);
    // A repeat that went further has added legs, under a decision of its own.
    if earlier.legs.len() > 1 {
        let deliveries = earlier.legs.iter().filter_map(|leg| draft.delivery(leg.delivery?));
        decisions.extend(deliveries.map(|delivery| delivery.decision));
    }
    for decision in decisions {
        draft.put(superseded_key(tenant, decision), &Superseded(by), draft.now + earlier.memory(draft));
    }
}

/// The event whose notification has taken the place of this delivery's.
pub(super) fn successor(draft: &mut Draft, delivery: &Delivery) -> Option<EventId> {
    let holder = draft.get(Holder::key(delivery.window?.key));
    let other = holder.filter(|holder| !holder.includes(delivery) && holder.is_open(draft.now));
    let marked = draft.get(superseded_key(&delivery.tenant, delivery.decision)).map(|Superseded(by)| by);
    marked.or(other.map(|holder| holder.event))
}

/// The repeat that has gone where this delivery is about to be sent.
pub(super) fn forerunner(draft: &mut Draft, delivery: &Delivery) -> Option<EventId> {
    let holder = draft.get(Holder::key(delivery.window?.key)).filter(|holder| holder.includes(delivery))?;
    let own = Leg::of(delivery);
    let is_alike = |leg: &&Leg| {
        leg.delivery != own.delivery && leg.channel == own.channel && leg.destination == own.destination
    };
    let mut others = holder.legs.iter().filter(is_alike).filter_map(|leg| draft.delivery(leg.delivery?));
    others.find(Delivery::can_arrive).map(|other| other.event)
}

/// Keeps the window's record in step with a change to one of its deliveries.
pub(super) fn follow(draft: &mut Draft, before: &Delivery, after: &Delivery) {
    let Some(window) = after.window else { return };
    let is_retried = before.has_ended() && !after.has_ended();
    let has_new_end = after.has_ended() && before.state != after.state;
    let is_redirected = (&before.channel, &before.address) != (&after.channel, &after.address);
    if !is_retried && !has_new_end && !is_redirected {
        return;
    }
    let own_mark = || superseded_key(&after.tenant, after.decision);
    match draft.get(Holder::key(window.key)) {
        Some(mut own) if own.includes(after) => {
            if is_retried && !own.is_open(draft.now) {
                own.closes_at = draft.now + window.length;
            }
            if is_redirected {
                own.legs.retain(|leg| leg.delivery != Some(after.id));
                own.add_legs([Leg::of(after)]);
            }
            own.can_arrive =
                (own.can_arrive + u32::from(after.can_arrive())).saturating_sub(before.can_arrive().into());
            own.undelivered =
                own.undelivered.saturating_sub((after.state == DeliveryState::Delivered).into());
            own.write(draft, window.key);
        }
        // A forced retry must not disturb the window of the notification that replaced it.
        Some(other) if is_retried && other.is_open(draft.now) => {}
        earlier if is_retried => {
            earlier.iter().for_each(|earlier| supersede(draft, &after.tenant, earlier, after.event));
            draft.delete(own_mark());
            let holder = Holder {
                event: after.event,
                notification: after.decision,
                closes_at: draft.now + window.length,
                can_arrive: 1,
                undelivered: 1,
                state: None,
                legs: vec![Leg::of(after)],
            };
            holder.write(draft, window.key);
        }
        _ if after.state == DeliveryState::Delivered => {}
        // The mark must last as long as the dead letter does, which counts from now.
        _ => {
            if let Some(by) = successor(draft, after) {
                let memory = draft.rules.retention.history.max(RETRIES_SPAN);
                draft.put(own_mark(), &Superseded(by), draft.now + memory);
            }
        }
    }
}
