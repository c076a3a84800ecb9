//! What changes a tenant's endpoints: its own requests, and how their attempts end.

mod commands;
mod results;

pub use self::commands::{
    AddEndpoint, ChangeEndpoint, DeleteEndpoint, EndpointError, EndpointPatch, RotateSecret,
};
pub use self::results::RecordAttempt;
