//! Slack's Web API, with a bot's token. Unlike an incoming webhook, it can edit what it has posted.

use std::sync::Arc;

use async_trait::async_trait;
use reqwest::StatusCode;
use semel_connect::http;
use semel_connect::settings::{self, Table};
use semel_core::model::{Envelope, Verdict};
use semel_core::rules::{AddressFormat, OnUnknown};
use semel_core::value::DeliveryId;
use semel_engine::{Channel, Outgoing, SendResult};
use serde_json::{Value, json};
use url::Url;

use super::chat::marked::MarkedMessage;
use super::chat::reply::Reply;
use super::endpoint::NO_ADDRESS;
use super::exchange::{Answer, Http};
use super::{Common, Kind, chat, slack};

pub const KIND: Kind = Kind {
    settings: &["token", "channel", "api_url"],
    own_address: Some("channel"),
    ..chat::kind("slack", CHANNEL, build)
};

/// Its envelopes hold no URL, so an incoming webhook must not send them.
const ENVELOPE_KIND: &str = "slack_bot";
const DEFAULT_API_URL: &str = "https://slack.com/api";
const CHANNEL: AddressFormat =
    AddressFormat::new("a channel's or a user's id, such as C0123ABCD, or a #name", |id| {
        !id.contains(|c: char| c.is_whitespace() || "/:".contains(c))
    });
/// They are about the token or the bot's invitation, so a delivery waits for somebody to mend that.
const MENDABLE: [&str; 7] = [
    "invalid_auth",
    "not_authed",
    "token_revoked",
    "token_expired",
    "account_inactive",
    "missing_scope",
    "not_in_channel",
];

struct SlackBot {
    http: Http,
    on_unknown: OnUnknown,
    api_url: Url,
    token: String,
    channel: Option<String>,
}

fn build(table: &Table, common: &Common) -> settings::Result<Arc<dyn Channel>> {
    let token = table.require("token")?.parse(|text| {
        let token = Some(text.trim()).filter(|it| !it.is_empty() && it.chars().all(|c| c.is_ascii_graphic()));
        token.map(str::to_owned).ok_or("not a bot's token; write the one that Slack gave, like xoxb-123-abc")
    })?;
    let api_url = match table.optional("api_url", http::url)? {
        Some(url) => url,
        None => Url::parse(DEFAULT_API_URL).map_err(|error| table.error(error))?,
    };
    let channel = table.optional("channel", |channel| {
        channel.parse(|text| {
            CHANNEL.expect(text.trim()).map(|()| text.trim().to_owned()).map_err(|it| format!("write {it}"))
        })
    })?;
    let http = Http::new(table, Some(&api_url), common.timeout)?;
    Ok(Arc::new(SlackBot { http, on_unknown: common.on_unknown, api_url, token, channel }))
}

impl SlackBot {
    /// `target` has the fields that say where the envelope's text goes.
    async fn call(&self, method: &str, mut target: Value, envelope: &Envelope) -> Result<Answer, Verdict> {
        let mut url = self.api_url.clone();
        // `api_url` may name the host alone.
        let base = Some(url.path().trim_end_matches('/')).filter(|path| !path.is_empty()).unwrap_or("/api");
        url.set_path(&format!("{base}/{method}"));
        target["text"] = envelope.content.as_str().into();
        self.http.exchange(self.http.client.post(url).bearer_auth(&self.token), target.to_string()).await
    }
}

#[async_trait]
impl Channel for SlackBot {
    fn kind(&self) -> &'static str {
        ENVELOPE_KIND
    }

    fn compose(&self, outgoing: &Outgoing) -> Result<Envelope, String> {
        let address = outgoing.delivery.address.as_ref().or(self.channel.as_ref()).ok_or(NO_ADDRESS)?;
        let (body, missing) = slack::text(&MarkedMessage::render(outgoing));
        outgoing.note_cut(missing);
        let content = body["text"].as_str().unwrap_or_default().to_owned();
        Ok(Envelope { kind: ENVELOPE_KIND.into(), address: address.clone(), content })
    }

    async fn send(&self, _: DeliveryId, envelope: &Envelope) -> SendResult {
        let answer = match self.call("chat.postMessage", json!({"channel": envelope.address}), envelope).await
        {
            Ok(answer) => answer,
            Err(verdict) => return verdict.into(),
        };
        let (body, mut reply) = (answer.json(), slack::read(&answer));
        if body["error"].as_str().is_some_and(|error| MENDABLE.contains(&error)) {
            reply = Reply { failure: Some(StatusCode::UNAUTHORIZED), ..reply };
        }
        reply.mendable = &[StatusCode::UNAUTHORIZED];
        // An edit needs the channel's id, which the answer has even if it was posted to by name.
        let channel = body["channel"].as_str().unwrap_or(&envelope.address);
        SendResult {
            verdict: reply.verdict(&answer, self.on_unknown, &[&self.token]),
            response: answer.response(|| vec![self.token.clone()]),
            reference: body["ts"].as_str().map(|ts| json!({"channel": channel, "ts": ts}).to_string()),
        }
    }

    async fn edit(&self, reference: &str, envelope: &Envelope) {
        if let Ok(target @ Value::Object(_)) = reference.parse() {
            chat::note_edit(KIND.name, &self.call("chat.update", target, envelope).await);
        }
    }
}
