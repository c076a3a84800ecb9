//! Takes events in: the ledger first, then each recipient in turn.

use std::sync::Arc;

use super::ledger;
use super::notify::Dispatch;
use crate::decision::{Receipt, Status};
use crate::event::{Audience, Plan, Rejection, Route, StoredEvent, Submission};
use crate::id::EventId;
use crate::name::Person;
use crate::state::{Command, Draft, Needs};

/// The events of one request. All are taken or none, and later ones see earlier ones.
#[derive(Debug)]
pub struct Intake(pub Vec<Submission>);

impl Command for Intake {
    type Reply = Result<Vec<Receipt>, Rejection>;

    fn needs(&self, needs: &mut Needs) {
        for submission in &self.0 {
            needs.keys.extend(submission.identity.map(|identity| identity.key));
            let Ok(Plan { route: Route::Notify { targets, .. }, .. }) = &submission.plan else { continue };
            for target in targets {
                needs.keys.extend(target.window);
                if let Audience::Person(addressee) = &target.audience
                    && !addressee.is_anonymous
                {
                    needs
                        .recipients
                        .insert(Person { tenant: submission.event.tenant.clone(), id: addressee.id.clone() });
                }
            }
        }
    }

    fn apply(&self, draft: &mut Draft) -> Self::Reply {
        // Nothing is written until no event of the request can be refused.
        let admissions = ledger::admit(draft, &self.0)?;
        let mut receipts: Vec<Receipt> = Vec::with_capacity(self.0.len());
        for (submission, admission) in self.0.iter().zip(admissions) {
            receipts.push(match admission {
                ledger::Admission::New(plan) => accept(draft, submission, plan),
                ledger::Admission::Replay(receipt) => receipt,
                ledger::Admission::RepeatOf(index) => Receipt { status: Status::Replayed, ..receipts[index] },
            });
        }
        Ok(receipts)
    }

    fn weight(&self) -> usize {
        let targets = |submission: &Submission| match &submission.plan {
            Ok(Plan { route: Route::Notify { targets, .. }, .. }) => targets.len(),
            Ok(Plan { route: Route::Filtered { recipients, .. }, .. }) => recipients.len(),
            Err(_) => 0,
        };
        let kibibytes =
            |submission: &Submission| submission.event.data.as_ref().map_or(0, |data| data.len() / 1024);
        self.0.iter().map(|submission| targets(submission).max(1) + kibibytes(submission)).sum()
    }
}

fn accept(draft: &mut Draft, submission: &Submission, plan: &Plan) -> Receipt {
    let id = EventId(draft.ids.next());
    let inbox_before = draft.changes.inbox.len();
    let counters = Dispatch::new(id, &submission.event, &plan.rule).run(draft, &plan.route);
    draft.changes.events.push(StoredEvent {
        id,
        event: Arc::clone(&submission.event),
        received_at: draft.now,
        rule: Arc::clone(&plan.rule.pattern),
        counters,
        in_inbox: draft.changes.inbox.len() > inbox_before,
    });
    let receipt = Receipt { event: id, status: Status::Accepted, counters };
    ledger::enter(draft, submission, receipt);
    receipt
}
