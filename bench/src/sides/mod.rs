//! The systems that are measured. Each takes its load, checks the results and gives its figure.

pub mod fairness;
pub mod filter;
pub mod nats;
pub mod pgbench;
pub mod redis;
pub mod semel;
pub mod webhook;
