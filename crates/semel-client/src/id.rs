//! Ids that follow from what a thing is.

use sha2::{Digest, Sha256};

/// Makes an id from the fields that identify something, so that every process arrives at the same one.
///
/// Name the action as well as the thing, and leave out whatever a retry changes, such as the time.
///
/// ```
/// use semel_client::derive_id;
///
/// assert_eq!(derive_id(["refund", "order_7"]), derive_id(["refund", "order_7"]));
/// assert_ne!(derive_id(["ab", "c"]), derive_id(["a", "bc"]));
/// ```
///
/// The id is the SHA-256, in lower-case hex, of the parts written as netstrings: `6:refund,7:order_7,`, with lengths
/// in bytes. That never changes, and the TypeScript and Python clients do the same.
#[must_use]
pub fn derive_id(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    digest(parts).iter().map(|byte| format!("{byte:02x}")).collect()
}

pub(crate) fn digest(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> [u8; 32] {
    let mut hash = Sha256::new();
    for part in parts {
        let part = part.as_ref();
        hash.update(format!("{}:", part.len()));
        hash.update(part);
        hash.update(",");
    }
    hash.finalize().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The TypeScript and Python clients pin the same ones.
    #[test]
    fn the_recipe_is_pinned() {
        assert_eq!(
            derive_id(["refund", "order_7"]),
            "da184e60cc7bd94fb6fb0200f2169dc5cf025a2c445141ec496cca74f24fd7fe"
        );
        assert_eq!(
            derive_id(["Zoë 🔔", "", "42"]),
            "c2ff6dd0c1209071d6b8684c80bc49dc19a68861dc456d5bd72ccea9d2786d0c"
        );
    }
}
