//! What a node has seen of one tenant, and has not yet told the store.

use super::{Passage, Spells, Traffic};
use crate::message::tidy;
use crate::name::{ChannelName, SourceName};

const ERROR_BYTES_MAX: usize = 512;

/// It holds no times. All of it counts as of the moment when the store takes it, so nodes' clocks play no part.
#[derive(Debug, Default)]
pub struct News {
    pub traffic: Traffic,
    pub(crate) attempts: Spells,
}

impl News {
    pub fn note_delivery(&mut self, channel: &ChannelName, passage: Passage) {
        self.attempts.channels.entry(channel.clone()).or_default().note(passage);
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
