//! The bounded queue in front of the commit loop.

use std::sync::Arc;
use std::time::Duration;

use semel_core::state::{Command, Draft, Needs};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot};
use tokio::time::Instant;

use crate::EngineError;

/// The total weight of requests that may wait: about a second's work, and 128 MiB of payload at most.
const WEIGHT_MAX: usize = 128 * 1024;
const WAIT_MAX: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Urgency {
    Request,
    /// Goes first and never gives up. It is bounded by the channels' concurrency rather than by the queue.
    Bookkeeping,
}

/// A command of any type, with the caller who waits for its reply.
pub trait Job: Send {
    fn needs(&self, needs: &mut Needs);
    fn weight(&self) -> usize;
    fn is_overdue(&self, now: Instant) -> bool;
    /// Keeps the reply back until [`answer`](Self::answer).
    fn apply(&mut self, draft: &mut Draft);
    fn answer(self: Box<Self>, committed: Result<(), EngineError>);
}

/// The receiving end.
pub struct Jobs {
    bookkeeping: mpsc::UnboundedReceiver<Box<dyn Job>>,
    requests: mpsc::UnboundedReceiver<Box<dyn Job>>,
}

impl Jobs {
    /// `None` once the queue is closed and empty.
    pub async fn wait(&mut self) -> Option<Box<dyn Job>> {
        tokio::select! {
            biased;
            Some(job) = self.bookkeeping.recv() => Some(job),
            Some(job) = self.requests.recv() => Some(job),
            else => None,
        }
    }

    pub fn take(&mut self) -> Option<Box<dyn Job>> {
        self.bookkeeping.try_recv().or_else(|_| self.requests.try_recv()).ok()
    }

    pub fn close(&mut self) {
        self.bookkeeping.close();
        self.requests.close();
    }
}

pub struct Queue {
    bookkeeping: mpsc::UnboundedSender<Box<dyn Job>>,
    requests: mpsc::UnboundedSender<Box<dyn Job>>,
    permits: Arc<Semaphore>,
}

impl Queue {
    pub fn new() -> (Self, Jobs) {
        let (bookkeeping, requests) = (mpsc::unbounded_channel(), mpsc::unbounded_channel());
        let queue = Self {
            bookkeeping: bookkeeping.0,
            requests: requests.0,
            permits: Arc::new(Semaphore::new(WEIGHT_MAX)),
        };
        (queue, Jobs { bookkeeping: bookkeeping.1, requests: requests.1 })
    }

    /// The command takes its place in the queue at once, whenever its reply is awaited.
    pub fn submit<C: Command>(
        &self,
        command: C,
        urgency: Urgency,
    ) -> impl Future<Output = Result<C::Reply, EngineError>> + use<C> {
        let answer = self.enqueue(command, urgency);
        async move {
            // The command comes back so that it is freed here, and not in the loop that everybody waits for.
            let (reply, _command) = answer?.await.map_err(|_| EngineError::Stopped)?;
            reply
        }
    }

    fn enqueue<C: Command>(
        &self,
        command: C,
        urgency: Urgency,
    ) -> Result<oneshot::Receiver<Answer<C>>, EngineError> {
        let weight = command.weight().max(1);
        // However heavy one request is, it leaves room for others.
        let claim = || Arc::clone(&self.permits).try_acquire_many_owned(weight.min(WEIGHT_MAX / 4) as u32);
        let permits =
            (urgency == Urgency::Request).then(claim).transpose().map_err(|_| EngineError::Overloaded)?;
        let (caller, answer) = oneshot::channel();
        let job =
            Waiting { command, weight, reply: None, deadline: Instant::now() + WAIT_MAX, caller, permits };
        let sender = if urgency == Urgency::Request { &self.requests } else { &self.bookkeeping };
        sender.send(Box::new(job)).map(|()| answer).map_err(|_| EngineError::Stopped)
    }
}

type Answer<C> = (Result<<C as Command>::Reply, EngineError>, C);

struct Waiting<C: Command> {
    command: C,
    weight: usize,
    reply: Option<C::Reply>,
    deadline: Instant,
    caller: oneshot::Sender<Answer<C>>,
    permits: Option<OwnedSemaphorePermit>,
}

impl<C: Command> Job for Waiting<C> {
    fn needs(&self, needs: &mut Needs) {
        self.command.needs(needs);
    }

    fn weight(&self) -> usize {
        self.weight
    }

    fn is_overdue(&self, now: Instant) -> bool {
        self.permits.is_some() && self.deadline < now
    }

    fn apply(&mut self, draft: &mut Draft) {
        self.reply = Some(self.command.apply(draft));
    }

    fn answer(self: Box<Self>, committed: Result<(), EngineError>) {
        let Self { command, reply, caller, permits, .. } = *self;
        drop(permits);
        // A caller who has left needs no answer.
        let _ = caller.send((committed.and_then(|()| reply.ok_or(EngineError::Stopped)), command));
    }
}
