//! Fans an event out over its recipients and topics, a step at a time.
//!
//! Members are met in the order of their ids, and a step commits its decisions together with the last id
//! that it reached. So each member is decided once, whatever crashes and however many topics they are in.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::audience::Audience;
use super::keys::{FieldHashes, Target};
use super::road::{Dispatch, Ruling};
use super::task::{RuleSnapshot, TaskState};
use crate::model::{
    Addressee, Cause, Counters, EntryName, Erasure, Event, FAN_OUT_STEP, FEW_MAX, MemberRange, Outcome, Task,
    Topics,
};
use crate::render::InboxText;
use crate::rules::{EventRule, INBOX, Overflow, Throttle};
use crate::state::{Draft, FanOutProgress};
use crate::value::{
    EventId, Key, KeyKind, Node, Person, RecipientId, RecordKey, TaskId, Time, Topic, Versioned,
};

const TOPICS_PER_REQUEST: usize = 100;
/// How often a fan-out looks whether the one ahead of it has ended.
const LOOK_EVERY: Duration = Duration::from_millis(100);
const LAST_SPAN: Duration = Duration::from_hours(7 * 24);

/// The latest fan-out of a subject, which its later events must not pass. Stored format.
#[derive(Serialize, Deserialize)]
pub(crate) struct Last(TaskId);

impl Versioned for Last {}

/// `None` if the event has no deliveries to people to keep in order. What is critical waits only for its like.
pub(crate) fn last_key(event: &Event, rule: &EventRule) -> Option<RecordKey<Last>> {
    let is_ordered = rule.personal.iter().any(|channel| channel.as_str() != INBOX);
    let subject = event.subject.as_deref().filter(|_| is_ordered)?;
    Some(
        Key::of(KeyKind::Ordering, &event.tenant)
            .tag(if rule.critical { b'u' } else { b'f' })
            .text(subject)
            .finish()
            .holding(),
    )
}

/// Stored format, as a task's state. It holds the event, whose stored form may lack its data.
#[derive(Serialize, Deserialize)]
pub(crate) struct FanOut {
    event: Arc<Event>,
    arrived: Time,
    #[serde(rename = "marks")]
    hashes: FieldHashes,
    fallback: RuleSnapshot,
    /// Named recipients for whose inbox items there was no fuel. They come before the topics.
    #[serde(default)]
    named: Vec<Addressee>,
    topics: Topics,
    after: Option<RecipientId>,
    counters: Counters,
    in_inbox: bool,
    /// The fan-out of its subject that must end first.
    #[serde(default)]
    behind: Option<TaskId>,
}

/// Where a step ended.
pub(super) enum Reached {
    End,
    Member(Option<RecipientId>),
}

/// What one request may spend on topics in its own commit, which others are waiting for.
pub(crate) struct FanOutBudget {
    /// To be decided, or looked at by a cancel.
    pub(super) members: usize,
    topics_read: BTreeSet<Topic>,
    /// Whether the request has many events.
    pub is_bulk: bool,
}

impl FanOutBudget {
    pub fn new() -> Self {
        Self { members: 10 * FAN_OUT_STEP, topics_read: BTreeSet::new(), is_bulk: false }
    }
}

/// Decides for the named recipients and takes the first step through the topics, as far as `budget` and the commit's
/// fuel allow, and leaves the rest to a task. True if there is a rest.
pub(crate) fn begin(
    draft: &mut Draft,
    dispatch: &mut Dispatch,
    targets: &[Target],
    topics: &Topics,
    budget: &mut FanOutBudget,
) -> bool {
    let (mut named, last) = (Vec::new(), last_key(dispatch.event, dispatch.rule));
    let behind = last.and_then(|key| draft.get(key)).map(|Last(id)| id).filter(|id| is_under_way(draft, *id));
    dispatch.is_bulk = budget.is_bulk || targets.len() > FEW_MAX;
    for target in targets {
        match &target.audience {
            Audience::Person(person)
                if behind.is_some() || !named.is_empty() || dispatch.must_wait(draft, &person.id) =>
            {
                named.push(person.clone());
            }
            _ => drop(dispatch.notify(draft, target)),
        }
    }
    let may_read =
        budget.topics_read.len() < TOPICS_PER_REQUEST || topics.names.is_subset(&budget.topics_read);
    let mut reached = Reached::Member(None);
    if named.is_empty() && topics.names.is_empty() {
        reached = Reached::End;
    } else if named.is_empty() && behind.is_none() && may_read && budget.members > 0 {
        budget.topics_read.extend(topics.names.iter().cloned());
        let granted = budget.members.min(FAN_OUT_STEP);
        let mut left = granted;
        reached = step(draft, dispatch, topics, None, &mut left, &mut Dispatch::notify_later);
        budget.members -= granted - left;
    }
    let Reached::Member(after) = reached else { return false };
    let task = Task::new(dispatch.id.0, &dispatch.event.tenant, draft.now);
    // Its later members are judged by the windows that were open on its arrival.
    let task = Task { event: Some(dispatch.id), keeps_keys_from: Some(dispatch.arrived), ..task };
    let fan_out = FanOut {
        event: Arc::clone(dispatch.event),
        arrived: dispatch.arrived,
        hashes: dispatch.hashes,
        fallback: RuleSnapshot::of(dispatch.rule),
        named,
        topics: topics.clone(),
        after,
        counters: dispatch.counters,
        in_inbox: dispatch.in_inbox,
        behind,
    };
    last.into_iter().for_each(|key| draft.put(key, &Last(task.id), draft.now + LAST_SPAN));
    draft.changes.shreds |= dispatch.event.is_sensitive;
    TaskState::FanOut(fan_out).save(draft, task);
    true
}

/// Once it has ended, its id may be that of the task which keeps its event in the history.
fn is_under_way(draft: &mut Draft, id: TaskId) -> bool {
    draft.task(id).is_some_and(|task| task.keeps_keys_from.is_some())
}

/// What is done for each person who is reached.
type Visit<'v, 'a> = dyn FnMut(&mut Dispatch<'a>, &mut Draft, Addressee) + 'v;

pub(crate) fn resume(draft: &mut Draft, task: Task, fan_out: FanOut) {
    let is_behind = fan_out.behind.is_some_and(|ahead| is_under_way(draft, ahead));
    let paused_until = draft.paused_until(&task.tenant, (EventId(task.id.0), &fan_out.event.kind), None);
    match paused_until.or(is_behind.then(|| draft.now + LOOK_EVERY)) {
        Some(due_at) => TaskState::FanOut(fan_out).save(draft, Task { due_at, ..task }),
        None => advance(draft, task, fan_out, None),
    }
}

/// Takes from the event's fan-out those whom it has yet to reach, or of them only these, and gives them. Without
/// `only`, that goes a step at a time until the task has ended.
pub(super) fn call_off(
    draft: &mut Draft,
    task: Task,
    mut fan_out: FanOut,
    only: Option<&BTreeSet<RecipientId>>,
) -> Vec<RecipientId> {
    let mut stopped = Vec::new();
    let Some(only) = only else {
        advance(draft, task, fan_out, Some(&mut stopped));
        return stopped;
    };
    stopped.extend(fan_out.named.extract_if(.., |person| only.contains(&person.id)).map(|person| person.id));
    for id in only.iter().filter(|id| fan_out.after.as_ref().is_none_or(|after| after < *id)) {
        if fan_out.topics.leave_out.insert(id.clone())
            && draft.is_in_any(&task.tenant, &fan_out.topics.names, id)
        {
            stopped.push(id.clone());
        }
    }
    TaskState::FanOut(fan_out).save(draft, task);
    stopped
}

/// With `stopped`, people are listed there in place of being decided.
fn advance(draft: &mut Draft, task: Task, mut fan_out: FanOut, mut stopped: Option<&mut Vec<RecipientId>>) {
    let Some(id) = task.event else { return draft.end_task(task.id) };
    let (stored, mut named) = (draft.event(id), std::mem::take(&mut fan_out.named));
    let FanOut { event, arrived, hashes, counters, in_inbox, .. } = &fan_out;
    let rule = fan_out.fallback.unless_configured(draft.rules, &event.kind, |rule| &rule.personal);
    let data = event.data.as_deref().and_then(|data| Node::parse(data).ok());
    let inbox = InboxText::new(&rule, event, data.as_ref(), *arrived, FAN_OUT_STEP, &mut draft.fuel);
    let in_inbox = *in_inbox || stored.as_ref().is_some_and(|stored| stored.in_inbox);
    let resumed = Dispatch::resumed(id, event, &rule, *hashes, *arrived);
    let mut dispatch = Dispatch { inbox: inbox.as_ref(), counters: *counters, in_inbox, ..resumed };
    dispatch.set_course(stored.and_then(|stored| stored.course));
    let after = fan_out.after.as_ref();
    let reached =
        go_on(draft, &mut dispatch, &mut named, (&fan_out.topics, after), &mut |dispatch, draft, person| {
            match &mut stopped {
                Some(stopped) => stopped.push(person.id),
                None => dispatch.notify_later(draft, person),
            }
        });
    let Dispatch { counters, in_inbox, .. } = dispatch;
    let is_pending = matches!(reached, Reached::Member(_));
    dispatch.sample_continued(draft, counters.since(fan_out.counters));
    draft.changes.progress.insert(id, FanOutProgress { counters, in_inbox, is_pending });
    draft.changes.shreds |= event.is_sensitive;
    match reached {
        Reached::End => draft.end_task(task.id),
        Reached::Member(after) => {
            // To the back of the queue, so that other tasks get their turn.
            let task = Task { due_at: draft.now, ..task };
            TaskState::FanOut(FanOut { named, after, counters, in_inbox, ..fan_out }).save(draft, task);
        }
    }
}

/// One step: through the named while there are any, and then through the topics from after that member.
pub(super) fn go_on<'a>(
    draft: &mut Draft,
    dispatch: &mut Dispatch<'a>,
    named: &mut Vec<Addressee>,
    (topics, after): (&Topics, Option<&RecipientId>),
    visit: &mut Visit<'_, 'a>,
) -> Reached {
    if named.is_empty() {
        return step(draft, dispatch, topics, after, &mut { FAN_OUT_STEP }, visit);
    }
    step_through_named(draft, dispatch, named, visit);
    if named.is_empty() && topics.names.is_empty() { Reached::End } else { Reached::Member(None) }
}

/// Each member's digest or held state keeps a copy of the event, so a member then counts once for every 16 KiB of it.
fn member_cost(draft: &Draft, dispatch: &Dispatch) -> usize {
    let mut throttles = dispatch.rule.throttle.iter().chain(&draft.rules.throttle);
    let may_wait =
        |throttle: &Throttle| throttle.overflow == Overflow::Digest || dispatch.hashes.on_change.is_some();
    let may_copy = dispatch.rule.digest.is_some() || throttles.any(may_wait);
    if may_copy { 1 + dispatch.event.bytes() / (16 * 1024) } else { 1 }
}

/// Takes from the front of `named` those who are decided now.
fn step_through_named<'a>(
    draft: &mut Draft,
    dispatch: &mut Dispatch<'a>,
    named: &mut Vec<Addressee>,
    visit: &mut Visit<'_, 'a>,
) {
    let mut decided = 0;
    dispatch.is_bulk = named.len() > FEW_MAX;
    for addressee in named.iter().take(FAN_OUT_STEP.div_ceil(member_cost(draft, dispatch))) {
        if decided > 0 && dispatch.must_wait(draft, &addressee.id) {
            break;
        }
        let person = Person { tenant: dispatch.event.tenant.clone(), id: addressee.id.clone() };
        if !Erasure::read(draft.entry(&EntryName::erasure(&person)).as_ref()).voids(dispatch.arrived) {
            visit(dispatch, draft, addressee.clone());
        }
        decided += 1;
    }
    named.drain(..decided);
}

fn step<'a>(
    draft: &mut Draft,
    dispatch: &mut Dispatch<'a>,
    topics: &Topics,
    after: Option<&RecipientId>,
    budget: &mut usize,
    visit: &mut Visit<'_, 'a>,
) -> Reached {
    dispatch.is_in_topic = true;
    // Up to ten topics can each fill a step. More of them share ten steps' worth of reading.
    let each = (10 * FAN_OUT_STEP / topics.names.len().max(10)).max(1);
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
            dispatch.remark(draft, Some(&topic.label()), Ruling::new(Outcome::NoAddress, Cause::EmptyTopic));
        }
        // What this topic holds beyond here is not known yet.
        horizon = horizon.into_iter().chain(found.get(each).cloned()).min();
        members.extend(found);
    }
    dispatch.is_bulk |= after.is_some() || members.len() > FEW_MAX;
    let known = members.iter().take_while(|id| horizon.as_ref().is_none_or(|horizon| **id < horizon));
    let cost = member_cost(draft, dispatch);
    let mut taken = Vec::new();
    for &member in known.take(budget.div_ceil(cost)) {
        // A task's step always gets ahead, though the parts that are common to all may have used its fuel.
        if !(dispatch.is_late && taken.is_empty()) && dispatch.must_wait(draft, member) {
            break;
        }
        if !topics.leave_out.contains(member) {
            visit(dispatch, draft, member.clone().into());
        }
        taken.push(member);
    }
    *budget = budget.saturating_sub(taken.len() * cost);
    if taken.len() == members.len() {
        Reached::End
    } else {
        Reached::Member(taken.last().copied().or(after).cloned())
    }
}
