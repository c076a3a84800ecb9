//! The receivers: they reply as they are told to, and note what they hear.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use async_trait::async_trait;
use semel_core::model::{Endpoint, Envelope, NewInboxItem, Response, Verdict};
use semel_core::render::Form;
use semel_core::value::{ChannelName, DeliveryId, Time};
use semel_engine::{Channel, EndpointChannel, Outgoing, SendResult};

use crate::support::Clock;

#[derive(Clone, Copy, Debug)]
pub enum Reply {
    Accept,
    /// Takes the message at once, and is slow to say so.
    AcceptAfter(Duration),
    Fail,
    RetryAfter(Duration),
    SlowDown(Duration),
    Bounce,
    Refuse,
    RefuseAfter(Duration),
    TakeInSilence,
}

/// A message that a receiver took, or an inbox item.
#[derive(Clone, Debug)]
pub struct Heard {
    pub at: Time,
    /// The channel, then the recipient if there is one.
    pub destination: String,
    pub delivery: Option<DeliveryId>,
    /// The title, and the body below it.
    pub text: String,
}

pub struct Outside {
    clock: Arc<Clock>,
    state: Mutex<State>,
    /// Each attempt under way holds a clone, which it lets go of even in a crash.
    under_way: Arc<()>,
}

#[derive(Default)]
struct State {
    scripts: BTreeMap<ChannelName, VecDeque<Reply>>,
    heard: Vec<Heard>,
    attempts: Vec<Time>,
}

impl Outside {
    pub(super) fn new(clock: Arc<Clock>) -> Arc<Self> {
        Arc::new(Self { clock, state: Mutex::default(), under_way: Arc::default() })
    }

    /// The channel's next replies. The last one is repeated from then on.
    pub fn script(&self, channel: &str, replies: impl Into<VecDeque<Reply>>) {
        self.state().scripts.insert(ChannelName::trusted(channel), replies.into());
    }

    /// When each attempt began, whether or not it arrived.
    pub fn attempts(&self) -> Vec<Time> {
        self.state().attempts.clone()
    }

    pub(super) fn channel(self: &Arc<Self>, name: &ChannelName) -> Arc<dyn Channel> {
        Arc::new(Receiver { outside: Arc::clone(self), name: name.clone() })
    }

    pub(super) fn is_busy(&self) -> bool {
        Arc::strong_count(&self.under_way) > 1
    }

    pub(super) fn hear_in_inbox(&self, entry: &NewInboxItem) {
        let message = &entry.message;
        self.hear(format!("inbox {}", entry.person.id), None, format!("{}\n{}", message.title, message.body));
    }

    pub fn take_heard(&self) -> Vec<Heard> {
        std::mem::take(&mut self.state().heard)
    }

    fn hear(&self, destination: String, delivery: Option<DeliveryId>, text: String) {
        self.state().heard.push(Heard { at: self.clock.now(), destination, delivery, text });
    }

    fn next_reply(&self, channel: &ChannelName) -> Reply {
        let mut state = self.state();
        state.attempts.push(self.clock.now());
        match state.scripts.get_mut(channel) {
            Some(script) if script.len() > 1 => script.pop_front().unwrap(),
            Some(script) => script[0],
            None => Reply::Accept,
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }
}

struct Receiver {
    outside: Arc<Outside>,
    name: ChannelName,
}

#[async_trait]
impl Channel for Receiver {
    fn as_endpoints(&self) -> Option<&dyn EndpointChannel> {
        Some(self)
    }

    fn kind(&self) -> &'static str {
        "scripted"
    }

    fn compose(&self, outgoing: &Outgoing) -> Result<Envelope, String> {
        let address = match &outgoing.delivery.recipient {
            Some(recipient) => format!("{} {recipient}", self.name),
            None => self.name.to_string(),
        };
        let message = outgoing.message(Form::Text);
        Ok(Envelope {
            kind: self.kind().into(),
            address,
            content: format!("{}\n{}", message.title, message.body),
        })
    }

    async fn send(&self, id: DeliveryId, envelope: &Envelope) -> SendResult {
        let _under_way = Arc::clone(&self.outside.under_way);
        let reply = self.outside.next_reply(&self.name);
        if matches!(reply, Reply::Accept | Reply::AcceptAfter(_) | Reply::TakeInSilence) {
            self.outside.hear(envelope.address.clone(), Some(id), envelope.content.clone());
        }
        if let Reply::AcceptAfter(delay) | Reply::RefuseAfter(delay) = reply {
            tokio::time::sleep(delay).await;
        }
        let verdict = match reply {
            Reply::Accept | Reply::AcceptAfter(_) => Verdict::Delivered,
            Reply::Fail => Verdict::Failed { error: "down".into(), retry_after: None },
            Reply::RetryAfter(wait) => Verdict::Failed { error: "slow down".into(), retry_after: Some(wait) },
            Reply::Refuse | Reply::RefuseAfter(_) => Verdict::Refused { error: "gone".into() },
            Reply::SlowDown(wait) => Verdict::SlowDown { error: "too many".into(), wait },
            Reply::Bounce => Verdict::Bounced { error: "no such user".into() },
            Reply::TakeInSilence => std::future::pending().await,
        };
        // It quotes what it was sent, as some receivers do.
        let status = Some(if verdict == Verdict::Delivered { 200 } else { 500 });
        SendResult {
            verdict,
            response: Response { status, text: Some(envelope.content.clone()) },
            reference: Some(id.to_string()),
        }
    }
}

/// An endpoint is scripted and heard as a channel that is named by its URL.
#[async_trait]
impl EndpointChannel for Receiver {
    async fn check_url(&self, url: &str) -> Result<String, String> {
        Ok(url.into())
    }

    fn check_header(&self, _: &str, _: &str) -> Result<(), String> {
        Ok(())
    }

    async fn send_to(&self, endpoint: &Endpoint, id: DeliveryId, envelope: &Envelope) -> SendResult {
        let receiver = Self { outside: Arc::clone(&self.outside), name: ChannelName::trusted(&endpoint.url) };
        let mut result =
            receiver.send(id, &Envelope { address: endpoint.url.clone(), ..envelope.clone() }).await;
        if matches!(result.verdict, Verdict::Refused { .. }) {
            result.response.status = Some(410);
        }
        result
    }

    fn sample(&self, endpoint: &Endpoint, kind: &str) -> Envelope {
        Envelope { kind: self.kind().into(), address: endpoint.url.clone(), content: kind.into() }
    }
}
