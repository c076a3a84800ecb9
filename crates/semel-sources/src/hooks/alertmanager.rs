//! Prometheus Alertmanager, and Grafana. They name no delivery and repeat by design, so the window decides.

use reqwest::header::HeaderMap;
use semel_core::source::{Found, ItemParser, Notes};
use semel_core::value::Node;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::request::{MEMBERS_MAX, members, required_text, without_bom};
use super::verifier::Verifier;
use super::{Hook, Sender, Unpacked};
use crate::Kind;

pub const KIND: Kind = Kind {
    name: "alertmanager",
    settings: &["secret"],
    build: |table, _| Ok(Hook::source(Verifier::bearer(table)?, Alertmanager)),
};

const TYPE: &str = "alertmanager.alert";

struct Alertmanager;

#[derive(Deserialize)]
struct Group<'a> {
    #[serde(borrow)]
    alerts: &'a RawValue,
}

impl Sender for Alertmanager {
    fn unpack(&self, _: &HeaderMap, body: Vec<u8>) -> Unpacked {
        let group = serde_json::from_slice::<Group>(without_bom(&body)).ok();
        let alerts = group.and_then(|group| members(group.alerts.get().as_bytes()));
        alerts.map_or_else(|| Unpacked::one(Notes::new(), body), Unpacked::Items)
    }
}

impl ItemParser for Alertmanager {
    fn read<'a>(&self, _: &Notes, alert: Node<'a>) -> Result<Found<'a>, String> {
        if alert.member("alerts").is_some() {
            return Err(format!("`alerts` is not a list of up to {MEMBERS_MAX} alerts; send smaller groups"));
        }
        let fingerprint = required_text(&alert, "fingerprint")?;
        Ok(Found::payload(TYPE, Some(alert)).with("subject", Some(&fingerprint)))
    }

    fn fixed_type(&self) -> Option<&str> {
        Some(TYPE)
    }
}
