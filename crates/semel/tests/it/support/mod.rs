//! The harness. A [`Site`] is a directory with a configuration and a store, a [`Semel`] is a server running in one,
//! and a [`Receiver`] or a [`MailServer`] is where its messages end up.

#[macro_use]
mod store;

mod alertmanager;
mod api;
mod certificates;
mod chat;
mod cluster;
#[cfg(all(feature = "amqp", feature = "nats", feature = "redis"))]
mod daemon;
mod database;
mod link;
mod mail;
mod pooler;
mod rabbitmq;
mod receiver;
mod samples;
mod server;
mod site;
mod wait;
mod website;

pub use alertmanager::Alertmanager;
pub use api::{Answer, Api, counters, pluck, text};
pub use certificates::Certificates;
pub use chat::{CHAT_SECRET, ChatServer, Service};
pub use cluster::Cluster;
#[cfg(all(feature = "amqp", feature = "nats", feature = "redis"))]
pub use daemon::{Daemon, free_port};
pub use database::{Database, postgres_program, psql};
pub use link::{Link, Trap};
pub use mail::{MailServer, Mailbox, PYTHON, Tls};
pub use pooler::Pooler;
pub use rabbitmq::RabbitMq;
pub use receiver::{ClosedPort, Receiver, Reply, WEBHOOK_SECRET};
pub use samples::samples;
pub use server::Semel;
pub use site::{Output, Site, binary};
pub use store::StoreKind;
pub use wait::{PATIENCE, at_once, eventually, eventually_some};
pub use website::{Page, Visit, Website};

/// A channel's setting under which a failing delivery keeps being tried for as long as a test can last.
pub fn tireless_retries() -> String {
    format!("retry = {:?}", ["100ms"; 600])
}

/// Like `assert!(haystack.contains(needle))`, but shows both when it fails.
#[track_caller]
pub fn assert_contains(haystack: &str, needle: &str) {
    assert!(haystack.contains(needle), "{needle:?} is not in:\n{haystack}");
}

#[track_caller]
pub fn assert_lacks(haystack: &str, needle: &str) {
    assert!(!haystack.contains(needle), "{needle:?} should not be in:\n{haystack}");
}

/// For comparing what arrives in no fixed order. Unlike a set, it keeps duplicates.
pub fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort();
    items
}
