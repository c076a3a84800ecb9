//! Real input from other projects, which is kept beside the repository and not in it.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::sorted;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data");

/// Every file in the folders of one set, in order. If the set is not there, says that the test is skipped.
pub fn samples(set: &str) -> Option<Vec<PathBuf>> {
    let entries = |dir: &Path| sorted(fs::read_dir(dir).unwrap().map(|entry| entry.unwrap().path()));
    let dir = Path::new(SAMPLES).join(set);
    if !dir.is_dir() {
        #[allow(
            clippy::explicit_write,
            reason = "`eprintln!` is captured, and would not show in a passing run"
        )]
        writeln!(io::stderr(), "skipped: there are no samples in {}", dir.display()).unwrap();
        return None;
    }
    Some(entries(&dir).iter().filter(|it| it.is_dir()).flat_map(|folder| entries(folder)).collect())
}
