//! Bodies as the OpenAPI document describes them. The core reads the real ones, with exact numbers.

#![expect(dead_code, reason = "only their schemas are used")]

use std::collections::BTreeMap;

use serde::Deserialize;
use utoipa::ToSchema;

/// A number stands for its decimal text, so `42`, `42.0` and `"42"` are one.
#[derive(Deserialize, ToSchema)]
#[serde(untagged)]
pub enum TextOrNumber {
    Text(String),
    Number(i64),
}

/// Up to 1 MiB.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewEvent {
    /// Picks the entry of the configuration. `semel.*` is reserved.
    #[schema(min_length = 1, max_length = 255, example = "order.paid")]
    r#type: String,
    /// The sender's name for this event, of up to 255 characters. Every retry repeats it.
    id: Option<TextOrNumber>,
    /// In place of `id`.
    producer: Option<Producer>,
    /// Whose ids these are; `api` by default.
    #[schema(min_length = 1, max_length = 255)]
    source: Option<String>,
    /// What it is about.
    subject: Option<String>,
    /// Kept and shown, but it moves no window.
    #[schema(format = DateTime)]
    time: Option<String>,
    /// Somebody who is named twice counts once.
    #[schema(max_items = 10_000)]
    to: Option<Vec<Addressee>>,
    /// Ids to leave out.
    #[schema(max_items = 10_000)]
    except: Option<Vec<String>>,
    /// Replaces the type's key fields.
    #[schema(min_length = 1)]
    dedup_key: Option<String>,
    /// Any JSON. It is kept byte for byte.
    data: Option<serde_json::Value>,
}

/// An event's place in one sender's numbered stream.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Producer {
    #[schema(min_length = 1, max_length = 255)]
    id: String,
    /// Raised at each restart, which fences the instance before.
    epoch: u64,
    /// One more than that of the event before; 0 in a new epoch.
    sequence: u64,
}

/// A recipient's id, `topic:NAME`, or a recipient with addresses.
#[derive(Deserialize, ToSchema)]
#[serde(untagged)]
pub enum Addressee {
    Id(String),
    Inline(InlineRecipient),
}

/// It needs an `id`, `addresses` or both.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct InlineRecipient {
    /// Without one, they have no inbox and are known by their address.
    id: Option<String>,
    /// By channel, for this event only.
    addresses: Option<BTreeMap<String, String>>,
}

/// Up to 16 MiB, and 100,000 named recipients.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewBatch {
    /// Later ones see earlier ones.
    #[schema(max_items = 1000)]
    events: Vec<NewEvent>,
}

/// A JSON merge patch (RFC 7396) of a recipient's record. At any level, `null` removes.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RecipientPatch {
    name: Option<String>,
    /// An IANA name, such as `Europe/Paris`.
    timezone: Option<String>,
    /// By channel.
    addresses: Option<BTreeMap<String, Option<String>>>,
    preferences: Option<PreferencesPatch>,
    quiet_hours: Option<QuietHoursPatch>,
}

/// By category or `*`, then by channel or `*`: whether the person wants it. `null` removes a choice.
#[derive(Deserialize, ToSchema)]
pub struct PreferencesPatch(BTreeMap<String, Option<BTreeMap<String, Option<bool>>>>);

/// A record that has no quiet hours yet needs both.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct QuietHoursPatch {
    #[schema(nullable = false, example = "22:00")]
    from: Option<String>,
    #[schema(nullable = false, example = "07:00")]
    to: Option<String>,
}
