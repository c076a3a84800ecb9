//! Three incidents, each played against the running server and told with what the receivers saw.

use std::time::Duration;

use anyhow::Context;
use reqwest::Method;
use serde_json::{Value, json};

use super::mocks::{Mocks, SILENT_MAILBOX};
use crate::cli::client::ApiClient;
use crate::cli::output::{self, elements, field};

const PATIENCE: Duration = Duration::from_secs(60);
const LOOK_EVERY: Duration = Duration::from_millis(50);
const BETWEEN_CLICKS: Duration = Duration::from_millis(150);
const CLICKS: usize = 5;
const MAILBOX: &str = "ada@acme.test";

pub async fn play_all(semel: &ApiClient, mocks: &Mocks) -> anyhow::Result<()> {
    // The pollers have run since the start. Played in this order, the clicks are the latest events in the console.
    let (storm, emails) = (storm(semel, mocks).await?, seven_emails(semel, mocks).await?);
    output::data(format!("\n{}\n\n{emails}\n\n{storm}\n", five_clicks(semel, mocks).await?))
}

async fn five_clicks(semel: &ApiClient, mocks: &Mocks) -> anyhow::Result<String> {
    register(semel, "ada", MAILBOX).await?;
    let mut dropped = 0;
    for click in 1..=CLICKS {
        let data = json!({"team": "Design", "by": "Grace"});
        let invitation = json!({"type": "team.invited", "id": format!("req-{click}"), "subject": "invite_81", "to": ["ada"], "data": data});
        dropped += semel.post(&["events"], &invitation).await?["deduped"].as_u64().unwrap_or_default();
        tokio::time::sleep(BETWEEN_CLICKS).await;
    }
    settle(semel).await?;
    Ok(format!(
        "Five clicks. Somebody presses Invite {CLICKS} times, and each request has an id of its own.\n  \
         Emails received: {}. Stopped: {dropped} duplicates, by the window.",
        emails_to(mocks, MAILBOX)
    ))
}

async fn seven_emails(semel: &ApiClient, mocks: &Mocks) -> anyhow::Result<String> {
    register(semel, "bob", SILENT_MAILBOX).await?;
    let invoice =
        json!({"type": "invoice.overdue", "subject": "inv_7", "to": ["bob"], "data": {"amount": "$1,200"}});
    semel.post(&["events"], &invoice).await?;
    let deliveries = settle(semel).await?;
    let state =
        elements(&deliveries, "items").first().map(|newest| field(newest, "state")).unwrap_or_default();
    Ok(format!(
        "Seven emails. A mail server takes a message and goes silent; a plain retry loop would send it 7 times.\n  \
         Emails received: {}. Stopped: the retries. The delivery is `{state}`, and waits for a person.",
        emails_to(mocks, SILENT_MAILBOX)
    ))
}

async fn storm(semel: &ApiClient, mocks: &Mocks) -> anyhow::Result<String> {
    for source in ["tags", "trending"] {
        semel.call(semel.request(Method::POST, &["sources", source, "run"])).await?;
    }
    settle(semel).await?;
    let counts = mocks.counts();
    Ok(format!(
        "The storm. Two monitors poll overlapping lists again and again, and find {} articles.\n  \
         Webhooks received: {}. Stopped: {} repeats, by the ledger.",
        counts.articles_listed,
        counts.webhooks,
        counts.articles_listed.saturating_sub(counts.webhooks)
    ))
}

fn emails_to(mocks: &Mocks, mailbox: &str) -> usize {
    mocks.counts().emails.get(mailbox).copied().unwrap_or_default()
}

async fn register(semel: &ApiClient, id: &str, mailbox: &str) -> anyhow::Result<Value> {
    semel
        .call(semel.request(Method::PUT, &["recipients", id]).json(&json!({"addresses": {"email": mailbox}})))
        .await
}

/// Waits until no delivery is under way, and gives the list of them.
async fn settle(semel: &ApiClient) -> anyhow::Result<Value> {
    let is_under_way = |delivery: &Value| delivery["state"] == "queued" || delivery["state"] == "sending";
    let wait = async {
        loop {
            let deliveries = semel.call(semel.request(Method::GET, &["deliveries"])).await?;
            if !elements(&deliveries, "items").iter().any(is_under_way) {
                return Ok(deliveries);
            }
            tokio::time::sleep(LOOK_EVERY).await;
        }
    };
    tokio::time::timeout(PATIENCE, wait).await.context("the demo's deliveries did not end in time")?
}
