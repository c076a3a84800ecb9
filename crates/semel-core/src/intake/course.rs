//! Fixes an event's course: when it is due, and which steps follow for whom.

use std::collections::BTreeSet;

use super::refusal::Refusal;
use super::submission::{Arrival, unmet};
use super::to::Named;
use crate::dispatch::fields_hash;
use crate::model::{Event, PlannedStep, WAIT_MAX};
use crate::rules::{EventRule, Step};
use crate::template::Context;
use crate::value::{Node, RecipientId, Time};

pub(super) fn check_send_at(send_at: Option<Time>, arrival: &Arrival) -> Result<(), Refusal> {
    match send_at.filter(|send_at| *send_at > arrival.time + WAIT_MAX) {
        Some(send_at) => Err(Refusal::Invalid(format!(
            "`send_at` is {send_at}, over the limit of 366 days from now; send the event nearer to its time"
        ))),
        None => Ok(()),
    }
}

/// An event as it arrives, under its type's rule.
pub(super) struct Planner<'a> {
    pub event: &'a Event,
    pub node: &'a Node<'a>,
    pub rule: &'a EventRule,
    pub except: &'a BTreeSet<RecipientId>,
    pub arrival: &'a Arrival<'a>,
}

impl Planner<'_> {
    pub fn plan(&self, step: &Step, context: &Context) -> Result<PlannedStep, Refusal> {
        if let Some(cause) = step.when.as_ref().and_then(|when| unmet(when, context, self.event)) {
            return Ok(PlannedStep { unmet: Some(cause), sources: None, ..step.outline() });
        }
        let to = |()| {
            let mut named = Named { except: self.except.clone(), ..Named::default() };
            named.add_from_rule(&self.rule.with_step(step), self.arrival.rules, context)?;
            named.settle().map(|()| named.split())
        };
        let group_by = step.digest.as_ref().and_then(|digest| digest.group_by.as_ref());
        Ok(PlannedStep {
            to: (!step.to.is_empty()).then_some(()).map(to).transpose()?,
            group_by: fields_hash(group_by, self.event, self.node)?,
            ..step.outline()
        })
    }
}
