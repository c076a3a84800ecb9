//! The admin key, and the two files beside a SQLite store by which the command line finds it and its server.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use tempfile::NamedTempFile;

use crate::secret;

pub const VARIABLE: &str = "SEMEL_API_KEY";

pub fn from_environment() -> Option<String> {
    std::env::var(VARIABLE).ok().map(|key| key.trim().to_owned()).filter(|key| !key.is_empty())
}

pub fn key_file(store: &Path) -> PathBuf {
    store.with_added_extension("key")
}

pub fn stored_key(store: &Path) -> io::Result<String> {
    read_line(&key_file(store))
}

/// Where the server that last opened this store listened.
pub fn stored_url(store: &Path) -> Option<String> {
    read_line(&store.with_added_extension("url")).ok()
}

fn read_line(path: &Path) -> io::Result<String> {
    match semel_connect::text::of_file(fs::read(path)?).map_err(io::Error::other)?.trim() {
        "" => Err(io::Error::other("it is empty; delete it to have a new one made")),
        line => Ok(line.to_owned()),
    }
}

/// The key beside the store, which is made on the first start.
pub fn find_or_make(store: &Path) -> anyhow::Result<String> {
    let path = key_file(store);
    if !path.exists() {
        let key = secret::new_key()?;
        // This never replaces a file, so of two servers that start at once both get the first one's key.
        match draft(&path, &key).and_then(|draft| Ok(draft.persist_noclobber(&path).map(drop)?)) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            made => {
                made.with_context(|| format!("cannot write {}; set {VARIABLE} instead", path.display()))?
            }
        }
    }
    stored_key(store).with_context(|| format!("cannot read {}", path.display()))
}

pub fn store_url(store: &Path, url: &str) -> io::Result<()> {
    Ok(draft(store, url)?.persist(store.with_added_extension("url")).map(drop)?)
}

/// A private file, which can be put in place whole or not at all.
fn draft(beside: &Path, line: &str) -> io::Result<NamedTempFile> {
    let mut draft = NamedTempFile::new_in(beside.parent().unwrap_or(beside))?;
    writeln!(draft, "{line}")?;
    draft.as_file().sync_all().map(|()| draft)
}
