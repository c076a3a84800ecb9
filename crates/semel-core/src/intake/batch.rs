//! Reads a request's body into submissions.

use super::refusal::{Refusal, Rejection};
use super::submission::{Arrival, Submission};
use super::{copies, read};
use crate::value::{Json, JsonError, Node};

pub const BATCH_BYTES_MAX: usize = 16 * 1024 * 1024;
pub const BATCH_EVENTS_MAX: usize = 1000;
/// A request is one commit, which everybody else waits for.
const BATCH_RECIPIENTS_MAX: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BodyFormat {
    Event,
    /// `{"events": […]}`.
    Batch,
    /// JSON Lines.
    Lines,
}

impl BodyFormat {
    /// `key` is the request's `Idempotency-Key`. In a batch it names each event with no id or producer.
    pub fn read(
        self,
        bytes: &[u8],
        key: Option<&str>,
        arrival: &Arrival,
    ) -> Result<Vec<Submission>, Rejection> {
        let text = std::str::from_utf8(bytes).map_err(|error| Rejection {
            refusal: Refusal::Encoding(error.valid_up_to()),
            index: self.index_after(&String::from_utf8_lossy(&bytes[..error.valid_up_to()])),
        })?;
        let (mut recipients, mut copied_bytes) = (0, 0);
        let mut prepare = |index: usize, node: &Node| {
            let is_unnamed = || node.present("id").or(node.present("producer")).is_none();
            let id = key.filter(|_| is_unnamed()).map(|key| format!("{key}#{index}"));
            let submission =
                Submission::prepare(node, id.as_deref(), arrival).map_err(|refusal| refusal.at(index))?;
            recipients += submission.decisions();
            copied_bytes += submission.copied_bytes();
            copies::check(copied_bytes).map_err(|refusal| refusal.at(index))?;
            if recipients > BATCH_RECIPIENTS_MAX {
                Err(Refusal::BATCH_TOO_WIDE.at(index))
            } else {
                Ok(submission)
            }
        };
        match self {
            Self::Event => {
                Ok(vec![Submission::prepare(&Node::parse(text).map_err(Refusal::from)?, key, arrival)?])
            }
            Self::Batch => {
                let batch = Node::parse_wrapped(text, 2)
                    .map_err(|error| Rejection { index: error.element, refusal: error.into() })?;
                listed(&batch)?.iter().enumerate().map(|(index, node)| prepare(index, node)).collect()
            }
            Self::Lines => {
                let read_line = |(index, (number, line)): (usize, (usize, &str))| {
                    let on_line = |error| Refusal::from(JsonError { line: number + 1, ..error }).at(index);
                    prepare(index, &Node::parse(line).map_err(on_line)?)
                };
                lines(text)?.into_iter().enumerate().map(read_line).collect()
            }
        }
    }

    /// The event within which the `start` of a body breaks off.
    fn index_after(self, start: &str) -> Option<usize> {
        match self {
            Self::Event => None,
            Self::Batch => Node::parse_wrapped(start, 2).err()?.element,
            Self::Lines => Some(lines(start.rsplit_once('\n').unwrap_or_default().0).ok()?.len()),
        }
    }
}

fn listed<'n, 'a>(batch: &'n Node<'a>) -> Result<&'n [Node<'a>], Refusal> {
    match batch.member("events").map(|events| &events.value) {
        Some(Json::Array(events)) if events.len() > BATCH_EVENTS_MAX => Err(Refusal::BATCH_TOO_LONG),
        Some(Json::Array(events)) => {
            read::check_fields(batch, "a batch", &["events"]).map(|()| events.as_slice())
        }
        _ => Err(Refusal::Invalid(
            "a batch is {\"events\": […]}, or JSON Lines sent as application/x-ndjson".into(),
        )),
    }
}

/// The lines that are not blank, with their numbers from 0.
fn lines(text: &str) -> Result<Vec<(usize, &str)>, Refusal> {
    let filled =
        text.lines().enumerate().filter(|(_, line)| !line.trim_start_matches('\u{feff}').trim().is_empty());
    let lines: Vec<_> = filled.take(BATCH_EVENTS_MAX + 1).collect();
    if lines.len() > BATCH_EVENTS_MAX { Err(Refusal::BATCH_TOO_LONG) } else { Ok(lines) }
}
