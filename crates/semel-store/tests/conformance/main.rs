//! Holds every engine to the [`Store`](semel_store::Store) contract. `scripts/test` starts the PostgreSQL server.

#[macro_use]
mod support;

mod attempts;
mod deliveries;
mod directory;
mod erasure;
mod events;
mod formats;
mod history;
mod inbox;
mod outbox;
mod postgres;
mod pruning;
mod queues;
mod races;
mod tasks;
mod tenants;
mod transactions;
