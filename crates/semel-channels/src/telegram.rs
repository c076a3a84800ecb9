//! Telegram's Bot API. Messages go in HTML mode with all text escaped, since one stray sign would get them refused.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use crate::chat::marked::{MarkedChar, MarkedMessage, text_of};
use async_trait::async_trait;
use parking_lot::Mutex;
use reqwest::StatusCode;
use semel_connect::http;
use semel_connect::settings::{self, Setting, Table};
use semel_core::model::{Envelope, Verdict};
use semel_core::rules::{AddressFormat, OnUnknown};
use semel_core::value::DeliveryId;
use semel_engine::{Channel, Outgoing, SendResult};
use serde_json::{Value, json};
use url::Url;

use super::chat::reply::{Reply, error_status, says_no};
use super::chat::{self, layout};
use super::endpoint::NO_ADDRESS;
use super::exchange::{Answer, Http};
use super::response::secrets_of_url;
use super::{Common, Kind};

pub const KIND: Kind = Kind {
    settings: &["token", "chat_id", "api_url"],
    own_address: Some("chat_id"),
    ..chat::kind("telegram", CHAT_ID, build)
};

const CHAT_ID: AddressFormat =
    AddressFormat::new("a chat id, such as -1001234567890, or a channel's @name", |id| {
        id.parse::<i64>().is_ok() || id.strip_prefix('@').is_some_and(chat::is_name)
    });
const DEFAULT_API_URL: &str = "https://api.telegram.org";
/// Of the text as it is shown.
const TEXT_UNITS_MAX: usize = 4096;
const MARKUP_BYTES_MAX: usize = 32_768;

struct Telegram {
    http: Http,
    on_unknown: OnUnknown,
    /// Holds the token, so it stays out of envelopes: a new token also serves deliveries that are waiting.
    send_message: Url,
    token: String,
    chat_id: Option<String>,
    /// The new ids of groups that became supergroups.
    migrations: Mutex<HashMap<String, i64>>,
}

fn build(table: &Table, common: &Common) -> settings::Result<Arc<dyn Channel>> {
    let token = table.require("token")?.parse(|text| {
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || ":_-".contains(c);
        let token = Some(text.trim()).filter(|token| !token.is_empty() && token.chars().all(is_allowed));
        token
            .map(str::to_owned)
            .ok_or("not a bot's token; write the one that BotFather gave, like 123456:ABC-def")
    })?;
    let mut send_message = match table.optional("api_url", http::url)? {
        Some(url) => url,
        None => Url::parse(DEFAULT_API_URL).map_err(|error| table.error(error))?,
    };
    send_message.set_path(&format!("{}/bot{token}/sendMessage", send_message.path().trim_end_matches('/')));
    let chat_id = table.optional("chat_id", chat_id)?;
    let http = Http::new(table, Some(&send_message), common.timeout)?;
    Ok(Arc::new(Telegram {
        http,
        on_unknown: common.on_unknown,
        send_message,
        token,
        chat_id,
        migrations: Mutex::default(),
    }))
}

fn chat_id(setting: &Setting) -> settings::Result<String> {
    let id = setting.text_or_integer()?.trim().to_owned();
    CHAT_ID.expect(&id).map_err(|expected| setting.error(format!("write {expected}")))?;
    Ok(id)
}

/// The first line is the title. Telegram finds `@name` even in plain text, and pings, but not within code.
fn html(text: &[MarkedChar]) -> String {
    let paths = Vec::from_iter(layout::urls(text).into_iter().filter_map(|url| path(text, url)));
    let is_name = |it: &MarkedChar| it.char.is_ascii_alphanumeric() || it.char == '_';
    let title_end = text.iter().position(|it| it.char == '\n').unwrap_or(text.len());
    let (mut out, mut open, mut mention_end) = (String::new(), None, 0);
    for (at, it) in text.iter().enumerate() {
        if it.char == '@'
            && !it.is_authored
            && !paths.iter().any(|path| path.contains(&at))
            && !layout::follows_word(text, at)
        {
            mention_end = at + 1 + text[at + 1..].iter().take_while(|it| is_name(it)).count();
        }
        let wanted = if at < mention_end { Some("code") } else { (at < title_end).then_some("b") };
        if wanted != open {
            out.extend(open.map(|tag| format!("</{tag}>")));
            out.extend(wanted.map(|tag| format!("<{tag}>")));
            open = wanted;
        }
        layout::push_as_entity(&mut out, it.char);
    }
    out.extend(open.map(|tag| format!("</{tag}>")));
    out
}

/// What follows the host, if Telegram will take the URL for a link. In any other it would find an `@name`.
fn path(text: &[MarkedChar], url: Range<usize>) -> Option<Range<usize>> {
    let whole = text_of(&text[url.clone()]);
    let after_scheme = whole.split_once("://")?.1;
    let (host, path) = after_scheme.split_at(after_scheme.find(['/', '?', '#'])?);
    let is_label = |label: &str| !label.is_empty() && label.chars().all(|c| c.is_alphanumeric() || c == '-');
    (host.contains('.') && host.split(['.', ':']).all(is_label))
        .then(|| url.end - path.chars().count()..url.end)
}

impl Telegram {
    async fn post(&self, chat_id: Value, text: &str) -> Result<Answer, Verdict> {
        let body = json!({"chat_id": chat_id, "text": text, "parse_mode": "HTML"}).to_string();
        self.http.exchange(self.http.client.post(self.send_message.clone()), body).await
    }

    async fn post_following_migration(&self, id: DeliveryId, envelope: &Envelope) -> Result<Answer, Verdict> {
        let Envelope { address, content, .. } = envelope;
        let number = self.migrations.lock().get(address).copied().or_else(|| address.parse().ok());
        let answer = self.post(number.map_or_else(|| json!(address), Value::from), content).await?;
        let body = answer.json();
        let is_refused = answer.status.is_client_error() || (answer.status.is_success() && says_no(&body));
        let new_id = body["parameters"]["migrate_to_chat_id"].as_i64();
        let Some(new_id) = new_id.filter(|_| is_refused) else { return Ok(answer) };
        tracing::warn!(delivery = %id, new_id, "a Telegram group has a new chat id; put it in place of the old one");
        self.migrations.lock().insert(address.clone(), new_id);
        self.post(new_id.into(), content).await
    }
}

#[async_trait]
impl Channel for Telegram {
    fn kind(&self) -> &'static str {
        KIND.name
    }

    fn compose(&self, outgoing: &Outgoing) -> Result<Envelope, String> {
        let address = outgoing.delivery.address.as_ref().or(self.chat_id.as_ref()).ok_or(NO_ADDRESS)?;
        let fitted = layout::lay_out(&MarkedMessage::render(outgoing), "", |text| {
            layout::utf16_len(&text_of(text)) <= TEXT_UNITS_MAX && html(text).len() <= MARKUP_BYTES_MAX
        });
        outgoing.note_cut(fitted.missing);
        Ok(Envelope { kind: KIND.name.into(), address: address.clone(), content: html(&fitted.text) })
    }

    async fn edit(&self, reference: &str, envelope: &Envelope) {
        let (Ok(mut body @ Value::Object(_)), Ok(url)) =
            (reference.parse(), self.send_message.join("editMessageText"))
        else {
            return;
        };
        if body["chat_id"].is_null() {
            body["chat_id"] =
                envelope.address.parse::<i64>().map_or_else(|_| json!(envelope.address), Value::from);
        }
        (body["text"], body["parse_mode"]) = (envelope.content.as_str().into(), "HTML".into());
        chat::note_edit(KIND.name, &self.http.exchange(self.http.client.post(url), body.to_string()).await);
    }

    async fn send(&self, id: DeliveryId, envelope: &Envelope) -> SendResult {
        let answer = match self.post_following_migration(id, envelope).await {
            Ok(answer) => answer,
            Err(verdict) => return verdict.into(),
        };
        let body = answer.json();
        let wait = body["parameters"]["retry_after"].as_f64().and_then(http::seconds);
        let reply = Reply {
            reason: body["description"].as_str().map(str::to_owned),
            wait,
            failure: error_status(&body["error_code"]).or(wait.map(|_| StatusCode::TOO_MANY_REQUESTS)),
            // These two are about the token or `api_url`, and say nothing of the chat.
            mendable: &[StatusCode::UNAUTHORIZED, StatusCode::NOT_FOUND],
            ..Reply::default()
        };
        let (chat, message) = (&body["result"]["chat"]["id"], body["result"]["message_id"].as_i64());
        SendResult {
            reference: message.map(|message| json!({"chat_id": chat, "message_id": message}).to_string()),
            verdict: reply.verdict(&answer, self.on_unknown, &[&self.token]),
            response: answer
                .response(|| [vec![self.token.clone()], secrets_of_url(&self.send_message)].concat()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::layout::marked;
    use super::*;

    #[test]
    fn everything_is_escaped_and_only_the_author_mentions() {
        assert_eq!(
            html(&marked("<i> «@ada» &\n@ops «@grace_h, a@b.test https://a.test/@c <b>»")),
            "<b>&lt;i&gt; </b><code>@ada</code><b> &amp;</b>\n@ops <code>@grace_h</code>, a@b.test https://a.test/@c &lt;b&gt;"
        );
    }

    #[test]
    fn a_name_stays_within_a_link_and_pings_from_no_false_one() {
        let body = |value: &str| html(&marked(&format!("\n«{value}»")));
        assert!(!body("https://a.test:81/é_(b)/@c?d[]=@e").contains("<code>"));
        for value in ["https://@c", "https://a/@c", "https://a.test,@c", "https://a.test/\"@c"] {
            assert!(body(value).ends_with("<code>@c</code>"), "{value}");
        }
    }
}
