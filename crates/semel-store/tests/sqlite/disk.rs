//! A disk that promises to keep only what has been synced. Files come and go at once: folders are not modelled.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::Path;

const SECTOR_BYTES: usize = 512;

#[derive(Clone)]
pub struct Operation {
    pub file: OsString,
    pub change: Change,
}

#[derive(Clone, PartialEq)]
pub enum Change {
    Write { offset: usize, bytes: Vec<u8> },
    Truncate { length: usize },
    Sync,
    Delete,
}

#[derive(Default)]
struct File<'a> {
    synced: Vec<u8>,
    unsynced: Vec<&'a Change>,
}

#[derive(Default)]
pub struct Disk<'a>(BTreeMap<&'a OsString, File<'a>>);

impl<'a> Disk<'a> {
    pub fn after(operations: impl IntoIterator<Item = &'a Operation>) -> Self {
        let mut disk = Self::default();
        operations.into_iter().for_each(|operation| disk.apply(operation));
        disk
    }

    pub fn apply(&mut self, Operation { file: name, change }: &'a Operation) {
        let file = self.0.entry(name).or_default();
        match change {
            Change::Delete => drop(self.0.remove(name)),
            Change::Sync => {
                file.unsynced.drain(..).for_each(|change| land(change, &mut file.synced, &mut || true))
            }
            Change::Write { .. } | Change::Truncate { .. } => file.unsynced.push(change),
        }
    }

    pub fn has_unsynced(&self) -> bool {
        self.0.values().any(|file| !file.unsynced.is_empty())
    }

    /// Writes what a power cut leaves into `folder`. `survives` is asked about each unsynced sector, so writes
    /// can be torn, and later ones can land without earlier ones.
    pub fn leave_in(&self, folder: &Path, mut survives: impl FnMut() -> bool) {
        for (name, file) in &self.0 {
            let mut content = file.synced.clone();
            file.unsynced.iter().for_each(|change| land(change, &mut content, &mut survives));
            std::fs::write(folder.join(name), content).unwrap();
        }
    }
}

fn land(change: &Change, content: &mut Vec<u8>, survives: &mut impl FnMut() -> bool) {
    match change {
        Change::Write { offset, bytes } => {
            for (index, sector) in bytes.chunks(SECTOR_BYTES).enumerate().filter(|_| survives()) {
                let start = offset + index * SECTOR_BYTES;
                content.extend_from_slice(&vec![0; (start + sector.len()).saturating_sub(content.len())]);
                content[start..start + sector.len()].copy_from_slice(sector);
            }
        }
        Change::Truncate { length } if survives() => content.resize(*length, 0),
        _ => {}
    }
}
