//! `semel backup`: a copy of a SQLite store, which a server may be writing to.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use serde_json::json;

use super::{misuse, output, spool};
use crate::config::LocationArgs;
use crate::node;

#[derive(clap::Args)]
#[command(mut_arg("listen", |listen| listen.hide(true)), after_help = "Examples:
  semel backup monday.db
  semel backup - | gzip > monday.db.gz
  semel backup /backups/semel.db --store /var/lib/semel/semel.db

To restore: stop Semel, delete the store's -wal and -shm files, and copy the backup over the store.")]
pub struct Args {
    /// The file to write, which must not exist yet, or - for standard output
    path: PathBuf,
    /// Print the copy's path and size as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    locations: LocationArgs,
}

pub async fn run(args: Args) -> anyhow::Result<()> {
    let is_piped = args.path == Path::new(output::STANDARD_OUTPUT);
    if is_piped && (args.json || io::stdout().is_terminal()) {
        misuse("with -, the output is the copy; send it to a file or a pipe, and leave out --json");
    }
    let (store, shown) = (args.locations.find_store()?, args.path.display());
    let Some(file) = store.file() else {
        anyhow::bail!(
            "this command copies SQLite stores, and {store} is PostgreSQL; back it up with \
             `pg_dump --format=custom --schema=semel_store --file={shown} URL`"
        );
    };
    node::require_store(&store).await?;
    let (copied, shown) = match is_piped {
        true => (pipe_copy(file), "standard output".into()),
        false => (write_copy(file, &args.path), shown.to_string()),
    };
    let bytes = copied.with_context(|| format!("cannot back up {store} to {shown}"))?;
    output::note(format!(
        "Copied {store} to {shown} ({bytes} bytes), without the admin key.\n\
         To restore it: stop Semel, delete {store}-wal and {store}-shm, and copy it over {store}."
    ));
    if args.json {
        output::data(json!({"path": shown, "bytes": bytes}))?;
    }
    Ok(())
}

/// SQLite copies only to a file. A reader that leaves early has no backup, so a closed pipe is a failure here.
fn pipe_copy(store: &Path) -> anyhow::Result<u64> {
    let draft = tempfile::NamedTempFile::new().context(spool::TEMP_FILE_FAILED)?;
    semel_store::sqlite::back_up(store, draft.path())?;
    // Without its name, it is gone however the program ends.
    let bytes = io::copy(&mut draft.into_file(), &mut io::stdout())?;
    io::stdout().flush()?;
    Ok(bytes)
}

/// Puts the copy in place whole or not at all, and gives its size.
fn write_copy(store: &Path, path: &Path) -> anyhow::Result<u64> {
    anyhow::ensure!(!path.is_dir(), "that is a directory; name a new file in it");
    let mut log = path.as_os_str().to_owned();
    log.push("-wal");
    // SQLite would take another file's log for the copy's own.
    for taken in [path, Path::new(&log)] {
        anyhow::ensure!(taken.symlink_metadata().is_err(), "{} exists; choose another name", taken.display());
    }
    let path = std::path::absolute(path)?;
    let directory = path.parent().unwrap_or(&path);
    anyhow::ensure!(directory.is_dir(), "there is no directory {}; create it first", directory.display());

    // It has mode 0600, and is removed if anything fails.
    let draft = tempfile::Builder::new().prefix(".semel-backup-").tempfile_in(directory)?;
    semel_store::sqlite::back_up(store, draft.path())?;
    draft.as_file().sync_all()?;
    let copy = draft.persist_noclobber(&path).map_err(|failure| failure.error)?;
    File::open(directory)?.sync_all()?;
    Ok(copy.metadata()?.len())
}
