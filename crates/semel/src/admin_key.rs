//! The admin key, and the two files beside a SQLite store by which the command line finds it and its server.

use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};

use anyhow::Context;

use crate::secret;

pub const VARIABLE: &str = "SEMEL_API_KEY";

pub fn from_environment() -> Option<String> {
    std::env::var(VARIABLE).ok().map(|key| key.trim().to_owned()).filter(|key| !key.is_empty())
}

pub fn key_file(store: &Path) -> PathBuf {
    store.with_added_extension("key")
}

fn url_file(store: &Path) -> PathBuf {
    store.with_added_extension("url")
}

pub fn stored_key(store: &Path) -> io::Result<String> {
    read_line(&key_file(store))
}

/// Where the server that last opened this store listened.
pub fn stored_url(store: &Path) -> Option<String> {
    read_line(&url_file(store)).ok()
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
        // A link never replaces a file, so of two servers that start at once both get the first one's key.
        match publish(&path, &key, |draft, path| fs::hard_link(draft, path)) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            made => {
                made.with_context(|| format!("cannot write {}; set {VARIABLE} instead", path.display()))?
            }
        }
    }
    stored_key(store).with_context(|| format!("cannot read {}", path.display()))
}

pub fn store_url(store: &Path, url: &str) -> io::Result<()> {
    publish(&url_file(store), url, |draft, path| fs::rename(draft, path))
}

/// Puts a private file in place whole or not at all.
fn publish(path: &Path, line: &str, place: fn(&Path, &Path) -> io::Result<()>) -> io::Result<()> {
    let draft = path.with_added_extension(format!("{:x}", fastrand::u64(..)));
    let mut file = OpenOptions::new().write(true).create_new(true).mode(0o600).open(&draft)?;
    let placed = writeln!(file, "{line}").and_then(|()| file.sync_all()).and_then(|()| place(&draft, path));
    let _ = fs::remove_file(&draft);
    placed
}
