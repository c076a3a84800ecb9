//! Paths, numbers, durations, times of day, ids and tokens, each beside a simple model or its own spelling.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;
use semel_core::rules::KeyField;
use semel_core::value::{
    ChannelName, DeliveryId, EventId, Node, Path, PathStep, RecipientAccess, RecipientId, Signer, Tenant,
    Time, TimeOfDay, Unsubscribe, format_duration, parse_duration, parse_rate,
};

use super::{cases, cuts, mutated};

const OF_PATHS: &[&str] = &[
    "",
    ".",
    "[",
    "]",
    "\"",
    "[\"",
    "\"]",
    "[0]",
    "?",
    "*",
    " ",
    "a",
    "é",
    "0",
    "+",
    "-",
    "\\",
    "\n",
    "99999999999999999999",
];
const OF_NUMBERS: &[&str] = &["", "0", "00", "1", "9", "5", ".", "-", "+", "e", "E-", "e2", "999"];
const OF_TIMES: &[&str] = &[
    "",
    " ",
    "0",
    "1",
    "24",
    "6",
    "m",
    "s",
    "h",
    "d",
    "M",
    ":",
    ".",
    "-",
    "+",
    "/",
    "é",
    "٣",
    "\u{a0}",
    "99999999999999999999",
];
const OF_TOKENS: &[&str] = &["", "0", "a", "f", "A", "Q", "g", "_", "-", "+", "=", " ", "é", "\0"];

fn near(
    samples: &'static [&'static str],
    splinters: &'static [&'static str],
) -> impl Strategy<Value = String> {
    (select(samples), cuts(splinters)).prop_map(|(sample, cuts)| mutated(sample, &cuts))
}

/// The sign, the digits that count, and the power of ten of the last of them.
fn magnitude(number: &str) -> (bool, String, i64) {
    let (mantissa, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
    let mut digits: String = mantissa.chars().filter(char::is_ascii_digit).collect();
    let decimals = mantissa.split_once('.').map_or(0, |(_, fraction)| fraction.len());
    let mut power = exponent.parse::<i64>().unwrap() - decimals as i64;
    while digits.ends_with('0') {
        digits.pop();
        power += 1;
    }
    match digits.trim_start_matches('0') {
        "" => (false, String::new(), 0),
        digits => (number.starts_with('-'), digits.into(), power),
    }
}

/// Cuts the text where digits meet other characters, and adds up its pairs of words.
fn model_duration(text: &str) -> Option<Duration> {
    let words = text.split_whitespace().map(str::as_bytes);
    let words = words.flat_map(|word| word.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()));
    let (words, mut millis) = (Vec::from_iter(words), 0);
    for pair in words.chunks(2) {
        let [count @ [b'0'..=b'9', ..], unit] = pair else { return None };
        let units = [("ms", 1), ("s", 1000), ("m", 60_000), ("h", 3_600_000), ("d", 86_400_000)];
        let (_, unit) = units.into_iter().find(|(name, _)| name.as_bytes() == *unit)?;
        millis += u128::from(str::from_utf8(count).ok()?.parse::<u64>().ok()?) * unit;
    }
    (!words.is_empty() && millis <= 36_500 * 86_400_000).then(|| Duration::from_millis(millis as u64))
}

fn has_one_spelling<Id: FromStr + Display>(text: &str) -> bool {
    text.parse::<Id>().ok().is_none_or(|id| id.to_string() == text)
}

proptest! {
    #![proptest_config(cases(2048))]

    #[test]
    fn a_path_reads_back_from_its_spelling_and_finds_its_value(
        text in near(&["subject", "data.items[0].sku?", r#"data["a.b"][1]"#, r#"[2]["é "].x"#], OF_PATHS),
    ) {
        let Ok(field) = KeyField::parse(&text) else { return Ok(()) };
        prop_assert_eq!(&KeyField::parse(&field.to_string())?, &field);
        let wrap = |inner: String, step: &PathStep| match step {
            PathStep::Member(name) => Some(format!("{{{}:{inner}}}", serde_json::json!(name))),
            PathStep::Index(index) => (*index < 100).then(|| format!("[{}{inner}]", "0,".repeat(*index))),
        };
        if let Some(document) = field.path.steps().iter().rev().try_fold("7".to_owned(), wrap) {
            let (path, root) = (Path::parse(field.path.as_str())?, Node::parse(&document)?);
            prop_assert_eq!(path.find(&root).map(|node| node.text), Some("7"));
        }
    }

    #[test]
    fn a_number_keeps_its_value_and_has_no_needless_character(
        text in near(&["0", "-42.50", "0.0010e3", "12345678901234567890123", "1E-7"], OF_NUMBERS),
    ) {
        let Ok(node) = Node::parse(&text) else { return Ok(()) };
        let shortest = node.as_text().unwrap();
        prop_assert_eq!(magnitude(&shortest), magnitude(&text));
        // JSON itself forbids a leading zero or a last point.
        Node::parse(&shortest)?;
        let has_last_zero = shortest.contains('.') && shortest.ends_with('0');
        prop_assert!(!has_last_zero && !shortest.contains(['e', 'E']) && shortest != "-0", "{}", shortest);
    }

    #[test]
    fn a_duration_is_read_as_the_model_reads_it(text in near(&["500ms", "1h 30m", "36500d", "0s"], OF_TIMES)) {
        let duration = parse_duration(&text).ok();
        prop_assert_eq!(duration, model_duration(&text));
        prop_assert_eq!(duration.and_then(|it| parse_duration(&format_duration(it)).ok()), duration);
    }

    #[test]
    fn a_rate_divides_its_span_by_its_count(text in near(&["1/s", "20/m", "3/10s"], OF_TIMES)) {
        let Ok(gap) = parse_rate(&text) else { return Ok(()) };
        let (count, span) = text.split_once('/').unwrap();
        let span = model_duration(span).or_else(|| model_duration(&format!("1{span}"))).unwrap();
        prop_assert!(!gap.is_zero() && gap == span / count.trim().parse::<u32>()?);
    }

    #[test]
    fn a_time_of_day_is_one_of_a_days_minutes(text in near(&["09:00", "23:59", "7:30"], OF_TIMES)) {
        let padded = format!("{text:0>5}");
        let is_valid = match padded.as_bytes() {
            [b'0'..=b'2', b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9'] => text.len() >= 4 && padded.as_str() < "24",
            _ => false,
        };
        let expected = is_valid.then_some(padded);
        prop_assert_eq!(TimeOfDay::parse(&text).ok().map(String::from), expected);
    }

    #[test]
    fn an_id_has_one_spelling(text in near(&["evt_1a2b3c4d5e6f7081", "dlv_1a2b3c4d5e6f70819203a4b5"], OF_TOKENS)) {
        prop_assert!(has_one_spelling::<EventId>(&text) && has_one_spelling::<DeliveryId>(&text));
    }

    #[test]
    fn a_token_verifies_only_unchanged_and_as_its_own_kind(name in "[a-zé@]{1,9}", cuts in cuts(OF_TOKENS)) {
        let (signer, tenant, recipient) = (Signer::new("secret"), Tenant::default(), RecipientId::parse(&name)?);
        let access = RecipientAccess { tenant: tenant.clone(), recipient: recipient.clone(), expires_at: Time(1), granted_at: Time(2) };
        let unsubscribe = Unsubscribe { tenant, recipient, category: name, channel: ChannelName::trusted("email"), granted_at: Time(2) };
        let (of_access, of_unsubscribe) = (signer.sign(&access), signer.sign(&unsubscribe));
        prop_assert_eq!(Signer::new("another").verify::<Unsubscribe>(&of_unsubscribe), None);
        for token in [&of_access, &of_unsubscribe] {
            let relabelled = ["rt_", "un_"].map(|prefix| [prefix, &token[prefix.len()..]].concat());
            for text in relabelled.into_iter().chain([mutated(token, &cuts)]) {
                prop_assert_eq!(signer.verify(&text), (text == of_access).then(|| access.clone()));
                prop_assert_eq!(signer.verify(&text), (text == of_unsubscribe).then(|| unsubscribe.clone()));
            }
        }
    }
}
