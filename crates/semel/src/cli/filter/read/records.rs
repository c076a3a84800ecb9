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
pub struct Flaw {
    pub at: usize,
    pub reason: String,
}

pub struct Record {
    /// In the block, with its line ending if it has one.
    pub span: Range<usize>,
    /// In the keys. Empty for a flawed record that is passed.
    key: Range<usize>,
}

impl Record {
    pub fn key_bytes(&self) -> usize {
        self.key.len()
    }
}

pub struct Records {
    pub list: Vec<Record>,
    /// All keys in one text, so that a record needs no allocation.
    keys: String,
    on_error: OnError,
    /// Those that were skipped or passed.
    pub flaws: Vec<Flaw>,
}

impl Records {
    pub fn new(on_error: OnError) -> Self {
        Self { list: Vec::new(), keys: String::new(), on_error, flaws: Vec::new() }
    }

    #[inline]
    pub fn push(&mut self, span: Range<usize>, key: &SeenText) {
        let start = self.keys.len();
        self.keys += key.as_str();
        self.list.push(Record { span, key: start..self.keys.len() });
    }

    /// Gives the flaw back if it is to end the run.
    pub fn push_flawed(&mut self, span: Range<usize>, reason: &str) -> Result<(), Flaw> {
        let at = span.start;
        match self.on_error {
            OnError::Fail => {
                return Err(Flaw { at, reason: format!("{reason} (--on-error skip or pass would go on)") });
            }
            OnError::Skip => {}
            OnError::Pass => self.list.push(Record { span, key: 0..0 }),
        }
        self.flaws.push(Flaw { at, reason: reason.into() });
        Ok(())
    }

    pub fn key(&self, record: &Record) -> Option<&str> {
        Some(&self.keys[record.key.clone()]).filter(|key| !key.is_empty())
    }
}
