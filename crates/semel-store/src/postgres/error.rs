//! What a failed statement says about its transaction.

use sqlx::postgres::{PgDatabaseError, PgSeverity};

use crate::StoreError;

#[derive(Debug)]
pub enum StatementError {
    /// Another transaction stood in the way, and this one is undone.
    Conflict(String),
    /// It never reached the server, or the server has undone it.
    Undone(StoreError),
    /// The connection broke, and the transaction may have been committed.
    Cut(String),
    /// No answer came in time, and the transaction may yet be committed.
    Silence,
}

impl From<sqlx::Error> for StatementError {
    fn from(error: sqlx::Error) -> Self {
        let said = error.as_database_error().and_then(|said| said.try_downcast_ref::<PgDatabaseError>());
        let Some(said) = said else { return Self::Cut(error.to_string()) };
        // The detail is left out, since it quotes rows.
        let (code, message) = (said.code(), said.message().to_owned());
        if said.severity() != PgSeverity::Error {
            return Self::Cut(message);
        }
        match (code.get(..2).unwrap_or_default(), code) {
            // A pooler reports so that it has lost its server.
            ("08", _) => Self::Cut(message),
            (_, "23505" | "40001" | "40P01" | "55P03") => Self::Conflict(message),
            (_, "53100") => Self::Undone(StoreError::disk_full()),
            (_, "XX001" | "XX002") => Self::Undone(StoreError::Damaged(message)),
            // Unsupported, bad data, a constraint, no such object or right, over a limit.
            ("0A" | "21" | "22" | "23" | "3F" | "42" | "54", _) => Self::Undone(StoreError::Refused(message)),
            _ => Self::Undone(StoreError::Unavailable(message)),
        }
    }
}

impl From<StoreError> for StatementError {
    fn from(error: StoreError) -> Self {
        Self::Undone(error)
    }
}

impl From<StatementError> for StoreError {
    fn from(error: StatementError) -> Self {
        match error {
            StatementError::Undone(error) => error,
            StatementError::Conflict(message) | StatementError::Cut(message) => Self::Unavailable(message),
            StatementError::Silence => Self::Unavailable("the database did not answer in time".into()),
        }
    }
}
