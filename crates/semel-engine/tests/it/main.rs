//! The real engine and core over a store in memory, on a virtual clock.

mod simulation;
mod support;
mod timeline;
