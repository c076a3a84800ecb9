//! Cancels and acknowledges, and waits until that has reached everybody.

use std::collections::BTreeSet;
use std::time::Duration;

use semel_core::dispatch::stop::{Acknowledge, Cancel, NoSuchEvent, ReadStopped, Stopped, Stopping};
use semel_core::model::{Acknowledgement, DeliveryState, Selection};
use semel_core::value::{EventId, TaskId, Tenant};
use semel_store::{DeliveryFilter, EventFilter, Order, Page};

use crate::{Engine, EngineError};

const LOOK_EVERY: Duration = Duration::from_millis(50);
/// For a type whose events are not all listed: how many stretches of the history a cancel looks through, and a
/// retraction; how many queued deliveries; and how many events it takes from each.
const SCANS_MAX: [usize; 2] = [10, 100];
const QUEUED_MAX: usize = 10_000;
const UNLISTED_MAX: usize = 1000;

impl Engine {
    /// After its first commit, it is finished even if this future is dropped or the process dies.
    pub async fn cancel(&self, mut cancel: Cancel) -> Result<Result<Stopped, NoSuchEvent>, EngineError> {
        if let Selection::Subject { kind, subject } = &cancel.selection {
            cancel.unlisted = self.unlisted(&cancel.tenant, kind, subject, cancel.retract).await?;
        }
        Ok(match self.execute(cancel).await? {
            Ok(Stopping::Done(stopped)) => Ok(stopped),
            Ok(Stopping::Continues(sweep)) => Ok(self.end_of(sweep).await?),
            Err(missing) => Err(missing),
        })
    }

    /// Gives the event's first acknowledgement.
    pub async fn acknowledge(
        &self,
        command: Acknowledge,
    ) -> Result<Result<Acknowledgement, NoSuchEvent>, EngineError> {
        let reply = self.execute(command).await?;
        for &sweep in reply.iter().flat_map(|reply| &reply.unfinished) {
            self.end_of(sweep).await?;
        }
        Ok(reply.map(|reply| reply.acknowledgement))
    }

    async fn end_of(&self, sweep: TaskId) -> Result<Stopped, EngineError> {
        loop {
            let pause = self.draining().run_until_cancelled(tokio::time::sleep(LOOK_EVERY));
            pause.await.ok_or(EngineError::Stopped)?;
            if let Some(stopped) = self.execute(ReadStopped(sweep)).await? {
                return Ok(stopped);
            }
        }
    }

    /// Only a tracked type pays for having all its events listed. Another's are searched for.
    async fn unlisted(
        &self,
        tenant: &Tenant,
        kind: &str,
        subject: &str,
        retracts: bool,
    ) -> Result<BTreeSet<EventId>, EngineError> {
        let mut found = BTreeSet::new();
        if self.setup().rules.rule_for(kind).is_some_and(|rule| rule.is_tracked()) {
            return Ok(found);
        }
        let filter = EventFilter {
            tenant: tenant.clone(),
            kind: Some(kind.into()),
            subject: Some(subject.into()),
            ..Default::default()
        };
        let mut page = Page::first(UNLISTED_MAX);
        for _ in 0..SCANS_MAX[usize::from(retracts)] {
            let scanned = self.store().events(&filter, Order::NewestFirst, page).await?;
            found.extend(scanned.events.iter().map(|stored| stored.id));
            page = Page { after: scanned.next, limit: UNLISTED_MAX - found.len() };
            if page.after.is_none() || page.limit == 0 {
                break;
            }
        }
        // What is older than that can still be queued, for a receiver that is down. The sweep checks the subject.
        if let Some(before) = page.after {
            let queued = DeliveryFilter {
                tenant: tenant.clone(),
                state: Some(DeliveryState::Queued),
                ..Default::default()
            };
            let queued =
                self.store().deliveries(&queued, Page { after: Some(before), limit: QUEUED_MAX }).await?;
            let events =
                BTreeSet::from_iter(queued.iter().filter(|it| *it.terms.kind == *kind).map(|it| it.event));
            found.extend(events.into_iter().rev().take(UNLISTED_MAX));
        }
        Ok(found)
    }
}
