//! A folder imports only from those that `lib.rs` lists above it, so there is no circle between folders.

use std::fs;
use std::path::{Path, PathBuf};

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

#[test]
fn imports_point_down() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let listing = fs::read_to_string(root.join("lib.rs")).unwrap();
    let folders = listing.lines().filter_map(|line| line.split_once("mod ")?.1.strip_suffix(';'));
    let folders: Vec<_> = folders.collect();
    assert_eq!(folders.len() + 1, fs::read_dir(&root).unwrap().count(), "each folder is listed");

    for (level, folder) in folders.iter().enumerate() {
        for file in files(&root.join(folder)) {
            let source = fs::read_to_string(&file).unwrap();
            let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
            for path in code.flat_map(|line| line.split("crate::").skip(1)) {
                let used = path.split(|c: char| !c.is_ascii_lowercase()).next().unwrap();
                assert!(folders[..=level].contains(&used), "{} imports crate::{path}", file.display());
            }
        }
    }
}
