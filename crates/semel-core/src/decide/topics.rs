//! Fans an event out over its topics, a step at a time.
//!
//! Members are met in the order of their ids, and a step commits its decisions together with the last id
//! that it reached. So each member is decided once, whatever crashes and however many topics they are in.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::dispatch::{Dispatch, Ruling};
use super::work::{Fallback, Work};
use crate::decision::{Counters, Outcome};
use crate::event::{Event, InboxText, Marks, Topics};
use crate::id::TaskId;
use crate::json::Node;
use crate::name::{RecipientId, Topic};
use crate::rules::{Overflow, Throttle};
use crate::state::{Draft, Progress};
use crate::task::Task;
use crate::time::Time;
use crate::topic::MemberRange;
pub(super) use crate::topic::STEP;

const TOPICS_PER_REQUEST: usize = 100;

/// Stored format, as a task's state. It holds the event, whose stored form may lack its data.
#[derive(Serialize, Deserialize)]
pub(super) struct FanOut {
    event: Arc<Event>,
    arrived: Time,
    marks: Marks,
    fallback: Fallback,
    topics: Topics,
    after: Option<RecipientId>,
    counters: Counters,
    in_inbox: bool,
}

/// Where a step ended.
enum Reached {
    End,
    Member(Option<RecipientId>),
}

/// What one request may spend on topics in its own commit, which others are waiting for.
pub(super) struct Allowance {
    members: usize,
    topics_read: BTreeSet<Topic>,
}

impl Allowance {
    pub fn new() -> Self {
        Self { members: 10 * STEP, topics_read: BTreeSet::new() }
    }
}

/// Takes the first step if `allowance` has room for it, and leaves the rest to a task. True if there is a rest.
pub(super) fn begin(
    draft: &mut Draft,
    dispatch: &mut Dispatch,
    topics: &Topics,
    allowance: &mut Allowance,
) -> bool {
    let may_read =
        allowance.topics_read.len() < TOPICS_PER_REQUEST || topics.names.is_subset(&allowance.topics_read);
    let mut reached = Reached::Member(None);
    if may_read && allowance.members > 0 {
        allowance.topics_read.extend(topics.names.iter().cloned());
        let granted = allowance.members.min(STEP);
        let mut left = granted;
        reached = step(draft, dispatch, topics, None, &mut left);
        allowance.members -= granted - left;
    }
    let Reached::Member(after) = reached else { return false };
    let (id, tenant) = (TaskId(draft.ids.next()), dispatch.event.tenant.clone());
    let task = Task {
        id,
        tenant,
        recipient: None,
        event: Some(dispatch.id),
        due_at: draft.now,
        // Its later members are judged by the windows that were open on its arrival.
        keeps_keys_from: Some(dispatch.arrived),
        state: Arc::default(),
    };
    let fan_out = FanOut {
        event: Arc::clone(dispatch.event),
        arrived: dispatch.arrived,
        marks: dispatch.marks,
        fallback: Fallback::of(dispatch.rule),
        topics: topics.clone(),
        after,
        counters: dispatch.counters,
        in_inbox: dispatch.in_inbox,
    };
    draft.changes.shreds |= dispatch.event.is_sensitive;
    Work::FanOut(fan_out).save(draft, task);
    true
}

pub(super) fn resume(draft: &mut Draft, task: Task, fan_out: FanOut) {
    let Some(id) = task.event else { return draft.end_task(task.id) };
    let FanOut { event, arrived, marks, counters, in_inbox, .. } = &fan_out;
    let rule = fan_out.fallback.unless_configured(draft.rules, &event.kind, |rule| &rule.personal);
    let data = event.data.as_deref().and_then(|data| Node::parse(data).ok());
    let inbox = InboxText::new(&rule, event, data.as_ref(), *arrived, STEP);
    let resumed = Dispatch::resumed(id, event, &rule, *marks, *arrived);
    let mut dispatch =
        Dispatch { inbox: inbox.as_ref(), counters: *counters, in_inbox: *in_inbox, ..resumed };

    let reached = step(draft, &mut dispatch, &fan_out.topics, fan_out.after.as_ref(), &mut { STEP });
    let Dispatch { counters, in_inbox, .. } = dispatch;
    let is_pending = matches!(reached, Reached::Member(_));
    let (total, before) = (counters.to_array(), fan_out.counters.to_array());
    dispatch.sight_continued(
        draft,
        Counters::from_array(std::array::from_fn(|index| total[index] - before[index])),
    );
    draft.changes.progress.insert(id, Progress { counters, in_inbox, is_pending });
    draft.changes.shreds |= event.is_sensitive;
    match reached {
        Reached::End => draft.end_task(task.id),
        Reached::Member(after) => {
            // To the back of the queue, so that other tasks get their turn.
            let task = Task { due_at: draft.now, ..task };
            Work::FanOut(FanOut { after, counters, in_inbox, ..fan_out }).save(draft, task);
        }
    }
}

/// Each member's digest or held state keeps a copy of the event, so a member then counts once for every 16 KiB of it.
fn member_cost(draft: &Draft, dispatch: &Dispatch) -> usize {
    let mut throttles = dispatch.rule.throttle.iter().chain(&draft.rules.throttle);
    let may_wait =
        |throttle: &Throttle| throttle.overflow == Overflow::Digest || dispatch.marks.on_change.is_some();
    let may_copy = dispatch.rule.digest.is_some() || throttles.any(may_wait);
    if may_copy { 1 + dispatch.event.bytes() / (16 * 1024) } else { 1 }
}

fn step(
    draft: &mut Draft,
    dispatch: &mut Dispatch,
    topics: &Topics,
    after: Option<&RecipientId>,
    allowance: &mut usize,
) -> Reached {
    // Up to ten topics can each fill a step. More of them share ten steps' worth of reading.
    let each = (10 * STEP / topics.names.len().max(10)).max(1);
    let (mut members, mut horizon) = (BTreeSet::new(), None::<RecipientId>);
    for topic in &topics.names {
        let range = MemberRange {
            tenant: dispatch.event.tenant.clone(),
            topic: topic.clone(),
            after: after.cloned(),
            limit: each + 1,
        };
        let found = draft.members(range);
        if found.is_empty() && after.is_none() {
            dispatch.remark(
                draft,
                Some(&topic.label()),
                Ruling::new(Outcome::NoAddress, "the topic has no members"),
            );
        }
        // What this topic holds beyond here is not known yet.
        horizon = horizon.into_iter().chain(found.get(each).cloned()).min();
        members.extend(found);
    }
    let known = members.iter().take_while(|id| horizon.as_ref().is_none_or(|horizon| **id < horizon));
    let cost = member_cost(draft, dispatch);
    let taken: Vec<&RecipientId> = known.take(allowance.div_ceil(cost)).copied().collect();
    *allowance = allowance.saturating_sub(taken.len() * cost);
    for &member in taken.iter().filter(|member| !topics.leave_out.contains(**member)) {
        dispatch.notify_member(draft, member.clone());
    }
    if taken.len() == members.len() {
        Reached::End
    } else {
        Reached::Member(taken.last().copied().or(after).cloned())
    }
}
