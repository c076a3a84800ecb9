//! What a list may hold. Read into memory, a small item takes hundreds of times its size.

use crate::quotes;

/// Over all pages of one list, which are held until the commit. The same goes for all follow lanes of a run.
pub const LIST_ITEMS_MAX: usize = 100_000;
pub const LIST_BYTES_MAX: usize = 64 * 1024 * 1024;
/// The elements of an XML page, or the values of a JSON one.
pub const PAGE_PARTS_MAX: usize = 1_000_000;

pub const TOO_MANY_PARTS: &str = "the answer has over a million parts; ask for smaller pages";

/// `room` is what the pages before have left of [`LIST_ITEMS_MAX`].
pub fn check_items(count: usize, room: usize) -> Result<(), &'static str> {
    if count <= room {
        Ok(())
    } else {
        Err("the list has over 100,000 items; narrow the query or lower `max_pages`")
    }
}

pub fn check_bytes(bytes: usize) -> Result<(), &'static str> {
    if bytes <= LIST_BYTES_MAX {
        Ok(())
    } else {
        Err("the list adds up to over 64 MiB; narrow the query or lower `max_pages`")
    }
}

pub fn check_json(text: &str) -> Result<(), &'static str> {
    let mut is_bare = quotes::outside(&[',', '[', '{']);
    let parts = text.chars().filter(|sign| is_bare(*sign)).count();
    if parts <= PAGE_PARTS_MAX { Ok(()) } else { Err(TOO_MANY_PARTS) }
}
