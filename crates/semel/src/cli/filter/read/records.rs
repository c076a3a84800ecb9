//! The records that were found in one block of input.

use std::ops::Range;

use semel_core::seen::SeenText;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum OnError {
    /// Stop at it
    Fail,
    /// Leave it out
    Skip,
    /// Print it, each time it comes
    Pass,
}

/// What is wrong with the input, and where in the block.
#[derive(Debug)]
pub struct InputError {
    pub at: usize,
    pub reason: String,
}

pub struct InputRecord {
    /// In the block, with its line ending if it has one.
    pub span: Range<usize>,
    /// In the keys. Empty for a flawed record that is passed.
    key: Range<usize>,
}

impl InputRecord {
    pub fn key_bytes(&self) -> usize {
        self.key.len()
    }
}

pub struct InputRecords {
    pub list: Vec<InputRecord>,
    /// All keys in one text, so that a record needs no allocation.
    keys: String,
    on_error: OnError,
    /// Those that were skipped or passed.
    pub flaws: Vec<InputError>,
}

impl InputRecords {
    pub fn new(on_error: OnError) -> Self {
        Self { list: Vec::new(), keys: String::new(), on_error, flaws: Vec::new() }
    }

    #[inline]
    pub fn push(&mut self, span: Range<usize>, key: &SeenText) {
        let start = self.keys.len();
        self.keys += key.as_str();
        self.list.push(InputRecord { span, key: start..self.keys.len() });
    }

    /// Gives the flaw back if it is to end the run.
    pub fn push_flawed(&mut self, span: Range<usize>, reason: &str) -> Result<(), InputError> {
        let at = span.start;
        match self.on_error {
            OnError::Fail => {
                return Err(InputError {
                    at,
                    reason: format!("{reason} (--on-error skip or pass would go on)"),
                });
            }
            OnError::Skip => {}
            OnError::Pass => self.list.push(InputRecord { span, key: 0..0 }),
        }
        self.flaws.push(InputError { at, reason: reason.into() });
        Ok(())
    }

    pub fn key(&self, record: &InputRecord) -> Option<&str> {
        Some(&self.keys[record.key.clone()]).filter(|key| !key.is_empty())
    }
}
