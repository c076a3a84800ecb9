//! Guesses what a field is from its name and its value. A name that says something beats the value.

use std::time::Duration;

use crate::value::{Json, Node, Time};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// When the event was made or sent.
    Time,
    /// New with every request.
    Nonce,
    /// Which thing the event is about.
    Identity,
    /// The sender's own bookkeeping, such as a sequence number or a latency.
    Count,
    /// A number, a flag or a state.
    Reading,
    Content,
}

impl Role {
    /// Whether it differs between repeats of one action.
    pub fn is_noise(self) -> bool {
        matches!(self, Self::Time | Self::Nonce)
    }
}

const ID: &str = "id ids uuid guid ulid key ref reference number no num nr code token sid gid";
/// A key, a reference or a code is an identity only beside the name of a thing.
const SURE_ID: &str = "id ids uuid guid ulid sid gid number nr";
const NONCE: &str = "request req trace tracing span correlation corr attempt attempts retry retries try tries \
    nonce idempotency idem invocation csrf xsrf salt random rand rnd traceparent rid ray \
    cachebuster jti";
/// Names a thing in some systems and a transmission in others. Random values say which.
const MAYBE_NONCE: &str = "event delivery session call execution submission send dispatch notification \
    webhook operation op meta metadata context headers";
/// Makes a request a thing, as in `pull_request_id`.
const KINDS_OF_REQUEST: &str = "pull merge friend leave change support feature access service payment refund \
    review approval vacation purchase join return booking quote maintenance signature";
const THING: &str = "order invoice comment ticket issue user customer account member invitation invite invitee \
    email sku product item article post document doc file payment charge transaction subscription booking \
    shipment tracking commit sha project repo repository device sensor host hostname slug username \
    login author task incident alert fingerprint team org tenant message thread pr serial isbn asset job build \
    parcel package reservation receipt refund contract lead deal course video photo reply review";
/// Things whose name as often stands over their text, which may be a single word.
const WORDED_THING: &str = "message comment post alert issue task reply review";
const SURE_STAMP: &str = "at ts timestamp epoch";
const STAMP: &str =
    "t time datetime date now stamp when created updated sent emitted clicked submitted received";
const TIME_UNIT: &str = "ms millis us micros ns nanos s sec secs seconds utc iso unix";
const SCHEDULE: &str = "due start starts end ends expires expiry scheduled deadline until slot begins appointment \
    meeting departure arrival remind reminder from to";
const COUNT: &str = "n i seq sequence index idx counter click clicks copy repeat latency elapsed took pid";
const STATE: &str = "state status level severity phase";

/// How far a number may lie from the event's time, and still be taken for a time by its value alone.
const CLOCK_SKEW_MAX: Duration = Duration::from_hours(48);

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// The words of `requestId`, `X-Request-ID`, `request_id` or `requestid`, in lower case.
pub fn words(name: &str) -> Vec<String> {
    let mut spaced = String::with_capacity(name.len() + 4);
    let mut follows_lower = false;
    for c in name.chars() {
        if c.is_uppercase() && follows_lower {
            spaced.push(' ');
        }
        follows_lower = c.is_lowercase();
        spaced.extend(c.to_lowercase());
    }
    let words = spaced.split(|c: char| !c.is_alphabetic()).flat_map(|word| match word.strip_suffix("id") {
        Some(noun) if is_in(THING, noun) || is_in(NONCE, noun) => [noun, "id"],
        _ => [word, ""],
    });
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

/// What a field's name says, whatever its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Is(Role),
    Stamp,
    /// A time that may be what the event is about, such as `starts_at`.
    Schedule,
    NonceIfRandom,
    /// Such as `request`, which may hold an id or say what was asked for.
    NonceIfCode,
    /// Such as `order`, which may hold an id or a description.
    Thing,
    WordedThing,
    Nothing,
}

impl Hint {
    /// For the member `own` of an object named `parent`.
    pub fn of(parent: &str, own: &str) -> Self {
        let (own, mut all) = (words(own), words(parent));
        all.extend(own.iter().cloned());
        let from_end = |back: usize| all.iter().rev().nth(back).map_or("", String::as_str);
        let last = own.last().map_or("", String::as_str);
        let is_id = is_in(ID, last);
        // The word that says what is named or counted, and the one before it.
        let skipped = usize::from(is_id || last == "count");
        let (noun, qualifier) = (from_end(skipped), from_end(skipped + 1));
        let before_unit = from_end(usize::from(is_in(TIME_UNIT, last)));
        match () {
            () if noun == "request" && is_in(KINDS_OF_REQUEST, qualifier) => Self::Is(Role::Identity),
            () if all == ["token"] || last == "request" => Self::NonceIfCode,
            () if is_in(NONCE, noun) || (is_id && noun == "click") => Self::Is(Role::Nonce),
            () if is_id && is_in(MAYBE_NONCE, noun) => Self::NonceIfRandom,
            () if is_in(COUNT, noun) => Self::Is(Role::Count),
            () if is_id && is_in(THING, noun) && last != "token" => Self::Is(Role::Identity),
            () if matches!(last, "uuid" | "guid" | "ulid") && noun.is_empty() => Self::NonceIfRandom,
            () if is_in(SURE_ID, last) => Self::Is(Role::Identity),
            () if own.iter().any(|word| is_in(SCHEDULE, word)) => Self::Schedule,
            () if is_in(SURE_STAMP, before_unit) => Self::Is(Role::Time),
            () if is_in(STAMP, before_unit) => Self::Stamp,
            () if is_in(WORDED_THING, last) => Self::WordedThing,
            () if is_in(THING, last) || (last == "hash" && is_in(THING, from_end(1))) => Self::Thing,
            () if is_in(STATE, last) => Self::Is(Role::Reading),
            () => Self::Nothing,
        }
    }

    /// The role of a value under such a name, in an event that took place `at`.
    pub fn role(self, value: &Node, at: Time) -> Role {
        let Some(text) = value.as_text().filter(|text| !text.is_empty()) else { return Role::Reading };
        let is_number = matches!(value.value, Json::Number(_));
        let plain = if is_number { Role::Reading } else { Role::Content };
        match self {
            Self::Is(Role::Nonce) | Self::Thing | Self::WordedThing if text.contains(' ') => plain,
            Self::Is(Role::Count) => {
                by_value(&text, at).filter(|role| role.is_noise()).unwrap_or(Role::Count)
            }
            Self::Is(role) => role,
            Self::NonceIfCode if is_code(&text) || is_random(&text) => Role::Nonce,
            Self::NonceIfRandom if is_random(&text) => Role::Nonce,
            Self::NonceIfRandom => Role::Identity,
            Self::Thing if !is_number || !text.contains('.') => Role::Identity,
            Self::WordedThing
                if text.contains(|c: char| c.is_ascii_digit()) && text.starts_with(char::is_alphanumeric) =>
            {
                Role::Identity
            }
            Self::Stamp if instant(&text).is_some() || is_clock(&text) => Role::Time,
            // People choose whole minutes, and clocks do not.
            Self::Schedule if instant(&text).is_some_and(|time| time.0 % 60_000 != 0) => Role::Time,
            Self::NonceIfCode | Self::Schedule | Self::Stamp | Self::Thing | Self::WordedThing => plain,
            Self::Nothing => by_value(&text, at).unwrap_or(plain),
        }
    }
}

fn by_value(text: &str, at: Time) -> Option<Role> {
    let is_near = |time: &Time| time.since(at).max(at.since(*time)) <= CLOCK_SKEW_MAX;
    if written_time(text).or_else(|| epoch(text).filter(is_near)).is_some() {
        return Some(Role::Time);
    }
    if text.split_once('@').is_some_and(|(_, domain)| domain.contains('.')) && !text.contains(' ') {
        return Some(Role::Identity);
    }
    // Such as `cus_9s6XKzkNRiz8i3`, `ORD-1042` or `req-81`.
    let labelled = text.split_once(['_', '-']).filter(|(label, rest)| {
        label.len() > 1
            && label.bytes().all(|b| b.is_ascii_alphabetic())
            && !label.bytes().all(|b| b.is_ascii_hexdigit())
            && rest.bytes().all(|b| b.is_ascii_alphanumeric())
            && rest.bytes().any(|b| b.is_ascii_digit())
    });
    match labelled.map(|(label, _)| label.to_ascii_lowercase()) {
        Some(label) if is_in(NONCE, &label) || is_in("tok token evt", &label) => Some(Role::Nonce),
        Some(label) if (label.len() <= 4 && text.len() >= label.len() + 4) || is_in(THING, &label) => {
            Some(Role::Identity)
        }
        _ => is_random(text).then_some(Role::Nonce),
    }
}

fn instant(text: &str) -> Option<Time> {
    written_time(text).or_else(|| epoch(text))
}

/// A date with a time of day. One with no offset is taken for UTC.
fn written_time(text: &str) -> Option<Time> {
    if !(16..=40).contains(&text.len()) || !text.contains(':') {
        return None;
    }
    let in_utc = |civil: jiff::civil::DateTime| jiff::tz::Offset::UTC.to_timestamp(civil);
    let parsed = text.parse::<jiff::Timestamp>().or_else(|_| text.parse().and_then(in_utc));
    parsed.or_else(|_| jiff::fmt::rfc2822::parse(text).map(|zoned| zoned.timestamp())).ok().map(Time::from)
}

/// Seconds, milliseconds, microseconds or nanoseconds since 1970, from 2001 on.
fn epoch(text: &str) -> Option<Time> {
    let number: f64 = text.parse().ok()?;
    let mut millis = [1e3, 1.0, 1e-3, 1e-6].into_iter().map(|scale| number * scale);
    millis.find(|millis| (1e12..5e12).contains(millis)).map(|millis| Time(millis as i64))
}

fn is_clock(text: &str) -> bool {
    text.len() >= "09:00:00".len() && text.contains(':') && text.parse::<jiff::civil::Time>().is_ok()
}

/// Such as `r12` or `req-3-1`.
fn is_code(text: &str) -> bool {
    text.bytes().any(|b| b.is_ascii_digit())
        && text.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_".contains(&b))
}

/// A UUID, hexadecimal, or letters and digits that follow each other as in no word.
fn is_random(text: &str) -> bool {
    if text.len() < 8 || !text.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_+/=".contains(&b)) {
        return false;
    }
    let classes = text.bytes().filter(u8::is_ascii_alphanumeric);
    let classes: Vec<_> = classes.map(|b| (b.is_ascii_digit(), b.is_ascii_uppercase())).collect();
    let changes = classes.windows(2).filter(|pair| pair[0] != pair[1]).count();
    let has_digit = classes.iter().any(|(is_digit, _)| *is_digit);
    let is_hex = text.bytes().all(|b| b.is_ascii_hexdigit() || b == b'-');
    let mut consonants = text.split(|c: char| !c.is_ascii_lowercase() || "aeiouy".contains(c));
    (is_hex && changes > 0)
        || consonants.any(|run| run.len() >= 6)
        || changes * if has_digit { 4 } else { 2 } >= classes.len().max(8)
}

#[cfg(test)]
mod tests {
    use super::*;

    const UUID: &str = r#""6f1c2a9e-03b7-4d55-9a10-7be2c4d81f03""#;

    #[test]
    fn a_role_comes_from_the_name_and_the_value() {
        let at = Time(1_767_603_600_000);
        for (parent, name, value, role) in [
            ("", "order_id", UUID, Role::Identity),
            ("", "order", UUID, Role::Identity),
            ("comment", "id", "17", Role::Identity),
            ("", "pull_request_id", "17", Role::Identity),
            ("pull_request", "number", "17", Role::Identity),
            ("", "delivery_id", "17", Role::Identity),
            ("", "payer", r#""cus_9s6XKzkNRiz8i3""#, Role::Identity),
            ("", "request_id", UUID, Role::Nonce),
            ("", "X-Request-ID", r#""7""#, Role::Nonce),
            ("trace", "id", UUID, Role::Nonce),
            ("", "deliveryId", UUID, Role::Nonce),
            ("", "attempt", "2", Role::Nonce),
            ("", "x", r#""Zk3qP9vLm2Rt""#, Role::Nonce),
            ("", "x", r#""9f2c41d7""#, Role::Nonce),
            ("", "sent_at", r#""2026-01-05T09:00:00Z""#, Role::Time),
            ("", "x", r#""2026-01-05 09:00:00.250""#, Role::Time),
            ("", "x", "1767603600123", Role::Time),
            ("", "ts", "1500000000.25", Role::Time),
            ("", "starts_at", r#""2026-01-07T09:30:00Z""#, Role::Content),
            ("", "phone", "4155550123", Role::Reading),
            ("", "response_time", "120", Role::Reading),
            ("", "status_code", "503", Role::Reading),
            ("", "request_path", r#""/cart""#, Role::Content),
            ("", "plan", r#""enterprise2026""#, Role::Content),
            ("", "message", r#""disk is full""#, Role::Content),
            ("", "message", r#""timeout""#, Role::Content),
            ("", "replica", r#""web-2""#, Role::Content),
            ("", "ts_ms", "1200", Role::Time),
            ("", "seq", "4", Role::Count),
            ("", "click", "2", Role::Count),
            ("", "click", UUID, Role::Nonce),
            ("", "click_id", r#""c2""#, Role::Nonce),
            ("", "request", r#""r12""#, Role::Nonce),
            ("", "request", r#""refund""#, Role::Content),
            ("", "traceid", "7", Role::Nonce),
            ("", "token", r#""a91f03""#, Role::Nonce),
            ("", "x", r#""qzkwhrtbaxme""#, Role::Nonce),
            ("", "x", r#""healthchecks""#, Role::Content),
            ("", "clicked", "1500000000000", Role::Time),
            ("", "orderid", "17", Role::Identity),
            ("", "po_number", "17", Role::Identity),
            ("", "attempt_number", "2", Role::Nonce),
            ("", "invited", r#""ada@acme.test""#, Role::Identity),
        ] {
            assert_eq!(
                Hint::of(parent, name).role(&Node::parse(value).unwrap(), at),
                role,
                "{name}: {value}"
            );
        }
    }
}
