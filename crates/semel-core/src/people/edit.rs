//! Checks a change to a person's record.

use serde_json::Value;

use crate::model::Recipient;
use crate::rules::{AddressError, Rules};
use crate::value::{ChannelName, ScheduleError, masked, parse_zone};

const RECORD_BYTES_MAX: usize = 64 * 1024;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecipientError {
    #[error("the recipient does not have the expected shape: {0}")]
    Shape(String),
    #[error(transparent)]
    Schedule(#[from] ScheduleError),
    #[error("quiet hours begin and end at the same time; make them differ, or remove them")]
    EmptyQuietHours,
    #[error(transparent)]
    Address(#[from] AddressError),
    #[error("the recipient's record is over the limit of 64 KiB; shorten it")]
    TooLarge,
    #[error("the recipient was erased after this token or link was made")]
    Erased,
}

impl Recipient {
    fn from_json(mut json: Value) -> Result<Self, RecipientError> {
        if json.to_string().len() > RECORD_BYTES_MAX {
            return Err(RecipientError::TooLarge);
        }
        let fields =
            json.as_object_mut().ok_or_else(|| RecipientError::Shape("send a JSON object".into()))?;
        fields.retain(|_, value| !value.is_null());
        // The library's error would quote the value, which may be a secret URL.
        if fields.get("addresses").is_some_and(|addresses| !addresses.is_object()) {
            return Err(RecipientError::Shape(r#"write `addresses` as {"CHANNEL": "ADDRESS"}"#.into()));
        }
        let recipient: Self =
            serde_json::from_value(json).map_err(|e| RecipientError::Shape(e.to_string()))?;
        recipient.timezone.as_deref().map(parse_zone).transpose()?;
        if recipient.quiet_hours.is_some_and(|hours| hours.from == hours.to) {
            return Err(RecipientError::EmptyQuietHours);
        }
        Ok(recipient)
    }

    /// The record that replaces this one. Preferences are the person's own, so they stay unless it gives some.
    pub(crate) fn replaced(&self, mut json: Value, rules: &Rules) -> Result<Self, RecipientError> {
        if let Some(fields) =
            json.as_object_mut().filter(|it| it.get("preferences").is_none_or(Value::is_null))
        {
            fields.insert("preferences".into(), serde_json::json!(self.preferences));
        }
        self.changed_to(json, rules)
    }

    /// An address that comes back masked, as it was shown, stays what it is.
    fn changed_to(&self, mut json: Value, rules: &Rules) -> Result<Self, RecipientError> {
        for (channel, given) in json.get_mut("addresses").and_then(Value::as_object_mut).into_iter().flatten()
        {
            let stored = self.addresses.get(&ChannelName::trusted(channel));
            if let Some(stored) = stored.filter(|stored| *given == masked(stored)) {
                *given = stored.as_str().into();
            } else if given.is_i64() {
                // Telegram gives its chat ids as numbers.
                *given = given.to_string().into();
            }
        }
        let recipient = Self { spellings: self.spellings.clone(), ..Self::from_json(json)? };
        // A stored address may have ceased to suit its channel, and must not keep anybody from unsubscribing.
        for (channel, address) in &recipient.addresses {
            if self.addresses.get(channel) != Some(address) {
                rules.check_address(channel, address)?;
            }
        }
        Ok(recipient)
    }

    /// This record after a JSON merge patch (RFC 7396).
    pub(crate) fn patched(&self, patch: &Value, rules: &Rules) -> Result<Self, RecipientError> {
        let mut json = serde_json::to_value(self).map_err(|e| RecipientError::Shape(e.to_string()))?;
        merge(&mut json, patch);
        self.changed_to(json, rules)
    }
}

fn merge(target: &mut Value, patch: &Value) {
    let Value::Object(changes) = patch else { return target.clone_from(patch) };
    let mut members = match target.take() {
        Value::Object(members) => members,
        _ => serde_json::Map::new(),
    };
    for (name, change) in changes {
        match change {
            Value::Null => drop(members.remove(name)),
            _ => merge(members.entry(name).or_insert(Value::Null), change),
        }
    }
    *target = Value::Object(members);
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_misplaced_address_is_not_quoted() {
        let error = Recipient::from_json(json!({"addresses": "https://chat.test/secret"})).unwrap_err();
        assert!(error.to_string().ends_with(r#"{"CHANNEL": "ADDRESS"}"#), "{error}");
    }
}
