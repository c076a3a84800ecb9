//! Disables an endpoint that is gone or has long been failing, in the commit of the attempt that shows it.

use std::sync::Arc;

use serde_json::json;

use super::commands::change;
use crate::delivery::EndAttempt;
use crate::dispatch::FanOutBudget;
use crate::health;
use crate::model::{AttemptResult, Endpoint, EntryName, Verdict};
use crate::rules::Reach;
use crate::state::{Command, Draft, Needs};
use crate::value::format_duration;

const GONE: u16 = 410;
const ALERT: &str = "endpoint_disabled";

/// An [`EndAttempt`], with what it says about its endpoint if it has one.
#[derive(Clone, Debug)]
pub struct RecordAttempt(pub EndAttempt);

impl RecordAttempt {
    /// One more success says nothing.
    fn endpoint(&self) -> Option<&Endpoint> {
        let Self(EndAttempt { attempt, verdict, .. }) = self;
        attempt.endpoint.as_deref().filter(|it| *verdict != Verdict::Delivered || it.failing_since.is_some())
    }

    fn judge(&self, draft: &mut Draft, tried: &Endpoint) -> Option<()> {
        let Self(EndAttempt { channel, verdict, report, .. }) = self;
        let Reach::Endpoints { disable_after } = channel.reach else { return None };
        let is_as_tried = |it: &&Arc<Endpoint>| it.url == tried.url && it.disabled_reason.is_none();
        let since = draft.endpoints(&tried.tenant).find(tried.id).filter(is_as_tried)?.failing_since;
        let failing_since = (*verdict != Verdict::Delivered).then(|| since.unwrap_or(draft.now));
        let reason = match failing_since {
            _ if report.response.status == Some(GONE) => Some("it answered 410 Gone".to_owned()),
            Some(since) if since + disable_after <= draft.now => {
                Some(format!("no attempt has succeeded for {}", format_duration(disable_after)))
            }
            _ if failing_since == since => return None,
            _ => None,
        };
        let note = |endpoint: &mut Endpoint| {
            (endpoint.failing_since, endpoint.disabled_reason) = (failing_since, reason.clone());
            Ok(())
        };
        change(draft, &tried.tenant, tried.id, note).ok()?;
        let (id, reason) = (tried.id.to_string(), reason?);
        let detail = format!("The endpoint {id} is disabled, since {reason}. Enable it, and then recover.");
        let url = tried.url.split(['?', '#']).next();
        let data = json!({"kind": ALERT, "detail": detail, "endpoint": id, "url": url, "reason": reason});
        // An entry that cannot take the alert must not keep the result from being recorded.
        health::raise(draft, &tried.tenant, (ALERT, &id), data, &mut FanOutBudget::new()).ok()
    }
}

impl Command for RecordAttempt {
    type Reply = Option<AttemptResult>;

    fn needs(&self, needs: &mut Needs) {
        self.0.needs(needs);
        needs.entries.extend(self.endpoint().map(|endpoint| EntryName::endpoints(&endpoint.tenant)));
    }

    fn apply(&self, draft: &mut Draft) -> Self::Reply {
        let result = self.0.apply(draft)?;
        self.endpoint().and_then(|endpoint| self.judge(draft, endpoint));
        Some(result)
    }
}
