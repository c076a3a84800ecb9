//! JSON values in one canonical form, and the many ways of writing each.

use std::collections::BTreeMap;

use fastrand::Rng;
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::select;

/// Few, and easily mistaken for each other or for other values, so that a careless recipe merges some.
const TEXTS: &[&str] = &[
    "", "a", "A", "a ", "ab", "bc", "c", "abc", "sa", "as", "n", "null", "true", "[]", "é", "e", "42", "042",
    "42.0", "4.2e1", "0", "-0", "\"", "\\", "\n", "😀", "ﬁ", "fi",
];
const NUMBERS: &[&str] = &[
    "0",
    "42",
    "-42",
    "420",
    "4.2",
    "0.042",
    "9007199254740992",
    "9007199254740993",
    "0.1",
    "0.10000000000000000001",
];
const NAMES: &[&str] = &["", "a", "b", "ab", "é"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Null,
    Bool(bool),
    /// In plain decimal, with no needless digit.
    Number(String),
    /// In NFC.
    Text(String),
    List(Vec<Value>),
    Object(BTreeMap<String, Value>),
}

pub fn number() -> impl Strategy<Value = String> + use<> {
    prop_oneof![
        6 => select(NUMBERS).prop_map(String::from),
        1 => r"-?[1-9][0-9]{0,60}(\.[0-9]{0,30}[1-9])?",
        1 => r"-?0\.0{0,30}[1-9]",
    ]
}

pub fn value() -> BoxedStrategy<Value> {
    let scalar = prop_oneof![
        1 => Just(Value::Null),
        1 => any::<bool>().prop_map(Value::Bool),
        3 => number().prop_map(Value::Number),
        5 => select(TEXTS).prop_map(|text| Value::Text(text.into())),
    ];
    let nested = scalar.clone().prop_recursive(3, 8, 2, |inner| {
        prop_oneof![
            vec(inner.clone(), 0..3).prop_map(Value::List),
            btree_map(select(NAMES).prop_map(String::from), inner, 0..4).prop_map(Value::Object),
        ]
    });
    prop_oneof![scalar, nested].boxed()
}

impl Value {
    /// What the value means in a key field, where a number is its text.
    pub fn as_field(&self) -> Self {
        match self {
            Self::Number(digits) => Self::Text(digits.clone()),
            Self::List(elements) => Self::List(elements.iter().map(Self::as_field).collect()),
            Self::Object(members) => {
                Self::Object(members.iter().map(|(name, value)| (name.clone(), value.as_field())).collect())
            }
            other => other.clone(),
        }
    }
}

/// Writes values with random member order, white space, escapes and notation of numbers.
pub struct Speller {
    random: Rng,
    /// Whether to go on to what only key fields take for the same: quoted numbers and decomposed accents.
    is_for_field: bool,
}

impl Speller {
    pub fn for_json(seed: u64) -> Self {
        Self { random: Rng::with_seed(seed), is_for_field: false }
    }

    pub fn for_field(seed: u64) -> Self {
        Self { random: Rng::with_seed(seed), is_for_field: true }
    }

    pub fn spell(&mut self, value: &Value) -> String {
        let written = match value {
            Value::Null => "null".into(),
            Value::Bool(truth) => truth.to_string(),
            Value::Number(digits) if self.is_for_field && self.random.bool() => self.text(digits),
            Value::Number(digits) => self.number(digits),
            Value::Text(text) => self.text(text),
            Value::List(elements) => {
                format!("[{}]", elements.iter().map(|value| self.spell(value)).collect::<Vec<_>>().join(","))
            }
            Value::Object(members) => {
                let member =
                    |(name, value): (&String, _)| format!("{}:{}", self.text(name), self.spell(value));
                let mut members: Vec<_> = members.iter().map(member).collect();
                self.random.shuffle(&mut members);
                format!("{{{}}}", members.join(","))
            }
        };
        let mut space = || self.random.choice(["", "", " ", "\r\n\t"]).unwrap();
        format!("{}{written}{}", space(), space())
    }

    fn text(&mut self, text: &str) -> String {
        let text = if self.is_for_field && self.random.bool() {
            text.replace('é', "e\u{301}")
        } else {
            text.into()
        };
        if self.random.u8(..4) > 0 {
            return serde_json::to_string(&text).unwrap();
        }
        format!("\"{}\"", text.encode_utf16().map(|unit| format!("\\u{unit:04x}")).collect::<String>())
    }

    /// Pads the digits, moves the point anywhere among them, and makes up for it in the exponent.
    fn number(&mut self, plain: &str) -> String {
        if plain == "0" {
            return self.random.choice(["0", "-0", "0.00", "0e7", "-0.0E-3"]).unwrap().into();
        }
        let (sign, unsigned) = plain.split_at(plain.starts_with('-').into());
        let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
        let padding = "0".repeat(self.random.usize(..3));
        let digits = format!("{whole}{fraction}{padding}");
        let (before, after) = digits.split_at(self.random.usize(..=digits.len()));
        let exponent = whole.len() as i64 - before.len() as i64;
        let before = Some(before.trim_start_matches('0')).filter(|digits| !digits.is_empty()).unwrap_or("0");
        let point = if after.is_empty() { "" } else { "." };
        match (exponent, self.random.bool()) {
            (0, true) => format!("{sign}{before}{point}{after}"),
            (_, true) => format!("{sign}{before}{point}{after}e{exponent}"),
            (_, false) => format!("{sign}{before}{point}{after}E{exponent:+03}"),
        }
    }
}
