//! How a store fails.

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    /// The store is away, busy or full. After a commit, this leaves open whether the commit took effect.
    #[error("the store is unavailable: {0}")]
    Unavailable(String),
    #[error("the store has format {found}, but this program knows formats up to {known}; upgrade Semel")]
    Newer { found: i64, known: i64 },
    #[error(
        "it holds something other than a Semel store; \
         choose another place, or if it was one, restore it from a backup"
    )]
    Foreign,
    #[error("it is a directory or a device; name a file, such as semel.db")]
    NotAFile,
    #[error(
        "the -wal file beside it is left from an earlier store of that name, and would damage this one; \
         delete the -wal and -shm files"
    )]
    StrayLog,
    #[error(
        "it has moved to {to}, and using both would send twice; use that store, or delete {mark} to go back"
    )]
    Moved { to: String, mark: String },
    #[error("the store is damaged ({0}); restore it from a backup")]
    Damaged(String),
    /// This operation cannot succeed, though others may.
    #[error("the store refused an operation: {0}")]
    Refused(String),
}

impl StoreError {
    pub fn disk_full() -> Self {
        Self::Unavailable("its disk is full, or takes no writes".into())
    }

    /// Gives the format that was `found`, if a program which knows those up to `known` can read it.
    pub(crate) fn check_format(found: i64, known: i64) -> Result<i64> {
        match found {
            ..1 => Err(Self::Damaged("it does not say which format it has".into())),
            _ if found > known => Err(Self::Newer { found, known }),
            _ => Ok(found),
        }
    }
}
