//! What a node has seen of one tenant, and has not yet told the store.

use std::sync::Arc;

use super::{Passage, Spells, Traffic};
use crate::event::Event;
use crate::message::FailedPart;
use crate::message::tidy;
use crate::name::{ChannelName, SourceName};

const ERROR_BYTES_MAX: usize = 512;
/// Senders choose types. Further ones go uncounted.
const TEMPLATES_MAX: usize = 500;

/// How the templates of one channel fared on one event.
#[derive(Clone, Debug)]
pub struct Rendering {
    pub event: Arc<Event>,
    pub channel: ChannelName,
    pub failure: Option<FailedPart>,
}

/// It holds no times. All of it counts as of the moment when the store takes it, so nodes' clocks play no part.
#[derive(Debug, Default)]
pub struct News {
    pub traffic: Traffic,
    pub(crate) attempts: Spells,
    /// How many deliveries wait for each channel that is not configured, if the node has just looked.
    pub stranded: Option<Vec<(ChannelName, u64)>>,
}

impl News {
    pub fn note_delivery(&mut self, channel: &ChannelName, passage: Passage) {
        self.attempts.channels.entry(channel.clone()).or_default().note(passage);
    }

    pub fn note_rendering(&mut self, Rendering { event, channel, failure }: &Rendering) {
        let (spells, name) = (&mut self.attempts.templates, (event.kind.clone(), channel.clone()));
        if event.is_alert() || (spells.len() >= TEMPLATES_MAX && !spells.contains_key(&name)) {
            return;
        }
        let spell = spells.entry(name).or_default();
        spell.note(if failure.is_some() { Passage::Failed } else { Passage::Succeeded });
        spell.last_error = failure.as_ref().map(FailedPart::place).or(spell.last_error.take());
    }

    /// A poll, a connection or a signature. The error holds no secret.
    pub fn note_source(&mut self, source: &SourceName, result: Result<(), &str>) {
        let spell = self.attempts.sources.entry(source.clone()).or_default();
        spell.note(if result.is_ok() { Passage::Succeeded } else { Passage::Failed });
        if let Err(error) = result {
            spell.last_error = Some(tidy(error.into(), ERROR_BYTES_MAX));
        }
    }
}
