//! Semel's rules, keys and decisions. Internal to Semel: nothing here is a stable interface.
//!
//! This crate knows no clock, socket, file or source of randomness. An event passes through it in two steps:
//!
//! 1. [`event::Submission::prepare`] does all that needs no stored state, on the caller's thread.
//! 2. A [`state::Command`] from [`decide`] reads a [`state::Snapshot`] and writes [`state::Changes`],
//!    which a store commits.

pub mod address;
pub mod backtest;
pub mod claim;
pub mod decide;
pub mod decision;
pub mod delivery;
pub mod entry;
pub mod event;
pub mod health;
pub mod id;
pub mod json;
pub mod key;
pub mod letters;
pub mod message;
pub mod name;
pub mod path;
pub mod poll;
pub mod recipient;
mod record;
pub mod rules;
pub mod schedule;
pub mod seen;
pub mod source;
pub mod spelling;
pub mod state;
pub mod task;
pub mod template;
pub mod time;
pub mod token;
pub mod topic;
