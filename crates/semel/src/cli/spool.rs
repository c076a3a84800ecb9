//! A list that waits on disk until it is printed or sent.

use std::io::{self, BufRead, BufReader, BufWriter, Seek, Write};

use anyhow::Context;
use serde::Serialize;
use tempfile::SpooledTempFile;

pub const TEMP_FILE_FAILED: &str =
    "cannot use a temporary file; make room for it, or name another folder in TMPDIR";
const IN_MEMORY_BYTES: usize = 1024 * 1024;

pub struct Spool {
    lines: BufWriter<SpooledTempFile>,
    count: usize,
}

impl Default for Spool {
    fn default() -> Self {
        Self { lines: BufWriter::new(SpooledTempFile::new(IN_MEMORY_BYTES)), count: 0 }
    }
}

impl Spool {
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn push(&mut self, item: &impl Serialize) -> anyhow::Result<()> {
        self.count += 1;
        serde_json::to_writer(&mut self.lines, item).context(TEMP_FILE_FAILED)?;
        self.lines.write_all(b"\n").context(TEMP_FILE_FAILED)
    }

    /// Each item as JSON.
    pub fn items(self) -> anyhow::Result<impl Iterator<Item = anyhow::Result<String>>> {
        let mut file = self.lines.into_inner().map_err(io::Error::from).context(TEMP_FILE_FAILED)?;
        file.rewind().context(TEMP_FILE_FAILED)?;
        Ok(BufReader::new(file).lines().map(|line| line.context(TEMP_FILE_FAILED)))
    }
}
