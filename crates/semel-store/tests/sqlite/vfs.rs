//! SQLite's own file system, with every write, truncation, sync and deletion noted on the way.
//!
//! A sync is noted and not carried out. The notes alone say what a power cut would leave, so no test here
//! waits for a real disk.

use std::collections::BTreeMap;
use std::ffi::{CStr, c_char, c_int, c_void};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, Once};

use rusqlite::ffi::{self, sqlite3_file, sqlite3_io_methods, sqlite3_vfs};

use crate::disk::{Change, Operation};

/// By folder, since tests run side by side.
static RECORDINGS: Mutex<BTreeMap<PathBuf, Vec<Operation>>> = Mutex::new(BTreeMap::new());

/// What has been done to the files of one folder.
pub struct Recording(PathBuf);

impl Recording {
    pub fn start(folder: &Path) -> Self {
        let folder = folder.canonicalize().unwrap();
        RECORDINGS.lock().unwrap().insert(folder.clone(), Vec::new());
        Self(folder)
    }

    pub fn count(&self) -> usize {
        RECORDINGS.lock().unwrap()[&self.0].len()
    }

    pub fn finish(self) -> Vec<Operation> {
        RECORDINGS.lock().unwrap().remove(&self.0).unwrap()
    }
}

fn note(path: &Path, change: impl FnOnce() -> Change) {
    if let Some(operations) = RECORDINGS.lock().unwrap().get_mut(path.parent().unwrap()) {
        operations.push(Operation { file: path.file_name().unwrap().into(), change: change() });
    }
}

/// The bytes that the files of a folder may take together.
static QUOTAS: Mutex<BTreeMap<PathBuf, u64>> = Mutex::new(BTreeMap::new());

/// From now on, SQLite finds room in the folder for only so many more bytes.
pub fn leave_room(folder: &Path, bytes: u64) {
    QUOTAS.lock().unwrap().insert(folder.canonicalize().unwrap(), used(folder) + bytes);
}

fn used(folder: &Path) -> u64 {
    folder.read_dir().unwrap().filter_map(|file| Some(file.ok()?.metadata().ok()?.len())).sum()
}

fn may_grow_to(path: &Path, length: u64) -> bool {
    let folder = path.parent().unwrap();
    let Some(quota) = QUOTAS.lock().unwrap().get(folder).copied() else { return true };
    let growth = length.saturating_sub(path.metadata().unwrap().len());
    growth == 0 || used(folder) + growth <= quota
}

/// Makes this the file system of every connection that is opened from now on.
pub fn install() {
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| {
        let vfs =
            sqlite3_vfs { zName: c"noting".as_ptr(), xOpen: Some(open), xDelete: Some(delete), ..unix() };
        // SAFETY: the leaked copy outlives every connection.
        assert_eq!(unsafe { ffi::sqlite3_vfs_register(Box::leak(Box::new(vfs)), 1) }, ffi::SQLITE_OK);
    });
}

fn unix() -> sqlite3_vfs {
    // SAFETY: this file system is built in. SQLite changes it only while `install` registers another, and no
    // connection is opened before that has returned.
    unsafe { *ffi::sqlite3_vfs_find(c"unix".as_ptr()) }
}

/// An open file's `pMethods` points at one of these, whose first field is what SQLite expects to find there.
#[repr(C)]
struct Hooks {
    methods: sqlite3_io_methods,
    real: &'static sqlite3_io_methods,
    path: PathBuf,
}

/// # Safety
///
/// `file` was opened by [`open`] under a name, and is not closed.
unsafe fn hooks<'a>(file: *mut sqlite3_file) -> &'a Hooks {
    unsafe { &*(*file).pMethods.cast() }
}

// SQLite alone calls the functions below. It passes what the real ones require, and they hand that on unchanged.

unsafe extern "C" fn open(
    vfs: *mut sqlite3_vfs,
    name: *const c_char,
    file: *mut sqlite3_file,
    flags: c_int,
    flags_out: *mut c_int,
) -> c_int {
    unsafe {
        let code = unix().xOpen.unwrap()(vfs, name, file, flags, flags_out);
        if code == ffi::SQLITE_OK && !name.is_null() {
            let real = &*(*file).pMethods;
            let methods = sqlite3_io_methods {
                xWrite: Some(write),
                xTruncate: Some(truncate),
                xSync: Some(sync),
                xClose: Some(close),
                ..*real
            };
            let path = CStr::from_ptr(name).to_str().unwrap().into();
            (*file).pMethods = Box::into_raw(Box::new(Hooks { methods, real, path })).cast();
        }
        code
    }
}

unsafe extern "C" fn delete(vfs: *mut sqlite3_vfs, name: *const c_char, _sync_folder: c_int) -> c_int {
    unsafe {
        note(Path::new(CStr::from_ptr(name).to_str().unwrap()), || Change::Delete);
        unix().xDelete.unwrap()(vfs, name, 0)
    }
}

unsafe extern "C" fn write(
    file: *mut sqlite3_file,
    bytes: *const c_void,
    length: c_int,
    offset: i64,
) -> c_int {
    unsafe {
        if !may_grow_to(&hooks(file).path, offset as u64 + length as u64) {
            return ffi::SQLITE_FULL;
        }
        let written = std::slice::from_raw_parts(bytes.cast::<u8>(), length as usize);
        note(&hooks(file).path, || Change::Write { offset: offset as usize, bytes: written.into() });
        hooks(file).real.xWrite.unwrap()(file, bytes, length, offset)
    }
}

unsafe extern "C" fn truncate(file: *mut sqlite3_file, length: i64) -> c_int {
    unsafe {
        note(&hooks(file).path, || Change::Truncate { length: length as usize });
        hooks(file).real.xTruncate.unwrap()(file, length)
    }
}

unsafe extern "C" fn sync(file: *mut sqlite3_file, _flags: c_int) -> c_int {
    note(unsafe { &hooks(file).path }, || Change::Sync);
    ffi::SQLITE_OK
}

unsafe extern "C" fn close(file: *mut sqlite3_file) -> c_int {
    unsafe {
        let hooks = Box::from_raw((*file).pMethods.cast::<Hooks>().cast_mut());
        (*file).pMethods = hooks.real;
        hooks.real.xClose.unwrap()(file)
    }
}
