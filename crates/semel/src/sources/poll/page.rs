//! Takes the items out of one answer, each as the exact text that it has there.
//!
//! JSONPath runs on a copy that may round numbers, and only says where the items are. Nothing inside an item is
//! judged here, so that one bad item does not fail its page.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use reqwest::StatusCode;
use semel_core::path::{Path, Step};
use semel_core::poll::{Origin, PollRule, Sighting};
use semel_engine::Setup;
use serde_json::Value;
use serde_json::value::RawValue;
use serde_json_path::{JsonPath, PathElement};
use url::Url;

use super::fetch::{Failure, Response, link};
use super::{feed, limits};

/// How far down the readable parts of an unreadable value are looked for.
const SALVAGE_DEPTH_MAX: usize = 8;

pub enum Format {
    Json { items: Selector, next: Option<Path> },
    Feed,
}

impl Format {
    /// Whether it passes over some of a page's items.
    pub fn filters(&self) -> bool {
        matches!(self, Self::Json { items, .. } if items.has_filter)
    }
}

pub struct Page {
    pub sightings: Vec<Sighting>,
    pub next: Result<Option<Url>, Failure>,
}

/// Everything that reading a page needs, for a thread of its own.
#[derive(Clone)]
pub struct PageReader {
    pub rule: Arc<PollRule>,
    pub setup: Arc<Setup>,
    pub format: Arc<Format>,
    pub origin: Origin,
}

impl PageReader {
    pub async fn read(&self, response: Response, items_max: usize) -> Result<Page, Failure> {
        let reader = self.clone();
        let page = tokio::task::spawn_blocking(move || reader.parse(&response, items_max)).await;
        page.unwrap_or_else(|_| Err("the parser failed on the answer".into())).map_err(Failure::Other)
    }

    fn parse(&self, response: &Response, items_max: usize) -> Result<Page, String> {
        if response.status == StatusCode::NO_CONTENT {
            return Ok(Page { sightings: Vec::new(), next: Ok(None) });
        }
        let text = feed::decode(&response.body, response.charset());
        let (rules, now) = (&self.setup.rules, jiff::Timestamp::now().into());
        let (sightings, next) = match &*self.format {
            Format::Feed => {
                let entries = feed::entries(&text, &response.url, items_max)?;
                let sight = |entry| self.rule.sight_entry(self.origin, entry, rules, now);
                (entries.iter().map(sight).collect(), None)
            }
            Format::Json { items, next } => {
                let root = Raw::parse(&text)?;
                let items = items.select(&root, items_max)?;
                let sight = |item| self.rule.sight(self.origin, item, rules, now);
                (items.into_iter().map(sight).collect(), next.as_ref().map(|path| root.link_at(path)))
            }
        };
        let next = next.unwrap_or_else(|| Ok(response.next_link()));
        let next = next.and_then(|next| next.map(|next| link(&response.url, &next)).transpose());
        Ok(Page { sightings, next })
    }
}

pub struct Selector {
    query: JsonPath,
    /// A path to one list, such as `$.data`, stands for its elements.
    is_singular: bool,
    has_filter: bool,
}

impl Selector {
    pub fn parse(text: &str) -> Result<Self, String> {
        let query = JsonPath::parse(text)
            .map_err(|error| format!("not a JSONPath ({error}); write one like \"$[*]\" or \"$.data[*]\""))?;
        let is_singular = !text.contains(['*', '?', ':', ',']) && !text.contains("..");
        Ok(Self { query, is_singular, has_filter: text.contains('?') })
    }

    fn select<'a>(&self, root: &Raw<'a>, items_max: usize) -> Result<Vec<&'a str>, String> {
        let (outline, mut items) = (root.outline(SALVAGE_DEPTH_MAX), Vec::new());
        // Counted first, since a location takes far more room than a small item.
        let count = |value: &Value| value.as_array().filter(|_| self.is_singular).map_or(1, Vec::len);
        limits::check_items(self.query.query(&outline).into_iter().map(count).sum(), items_max)?;
        for location in self.query.query_located(&outline).locations() {
            let found = location.iter().try_fold(root, |raw, element| match element {
                PathElement::Name(name) => raw.member(name),
                PathElement::Index(index) => raw.element(*index),
            });
            match found.filter(|_| self.is_singular).map(Raw::children) {
                Some(Children::Elements(elements)) => items.extend(elements.iter().map(|raw| raw.text)),
                _ => items.extend(found.map(|raw| raw.text).filter(|text| *text != "null")),
            }
        }
        // A path that descends finds items within items, and each is copied.
        limits::check_bytes(items.iter().map(|item| item.len()).sum())?;
        Ok(items)
    }
}

/// Well-formed JSON that is split into its parts only as far as somebody looks.
struct Raw<'a> {
    text: &'a str,
    children: OnceCell<Children<'a>>,
}

enum Children<'a> {
    Members(BTreeMap<String, Raw<'a>>),
    Elements(Vec<Raw<'a>>),
    None,
}

impl<'a> Raw<'a> {
    fn parse(text: &'a str) -> Result<Self, String> {
        limits::check_json(text)?;
        let problem =
            |error| format!("the answer is not JSON ({error}); for RSS or Atom use kind = \"feed\"");
        serde_json::from_str(text).map(Self::new).map_err(problem)
    }

    fn new(value: &'a RawValue) -> Self {
        Self { text: value.get(), children: OnceCell::new() }
    }

    fn children(&self) -> &Children<'a> {
        self.children.get_or_init(|| {
            if let Ok(members) = serde_json::from_str::<BTreeMap<String, &RawValue>>(self.text) {
                Children::Members(members.into_iter().map(|(name, raw)| (name, Self::new(raw))).collect())
            } else if let Ok(elements) = serde_json::from_str::<Vec<&RawValue>>(self.text) {
                Children::Elements(elements.into_iter().map(Self::new).collect())
            } else {
                Children::None
            }
        })
    }

    fn member(&self, name: &str) -> Option<&Self> {
        if let Children::Members(members) = self.children() { members.get(name) } else { None }
    }

    fn element(&self, index: usize) -> Option<&Self> {
        if let Children::Elements(elements) = self.children() { elements.get(index) } else { None }
    }

    /// As a value, with null for whatever is too deep or too large for one.
    fn outline(&self, depth_left: usize) -> Value {
        serde_json::from_str(self.text).unwrap_or_else(|_| {
            match (self.children(), depth_left.checked_sub(1)) {
                (Children::Members(members), Some(left)) => {
                    members.iter().map(|(name, raw)| (name.clone(), raw.outline(left))).collect()
                }
                (Children::Elements(elements), Some(left)) => {
                    elements.iter().map(|raw| raw.outline(left)).collect()
                }
                _ => Value::Null,
            }
        })
    }

    fn link_at(&self, path: &Path) -> Result<Option<String>, Failure> {
        let found = path.steps().iter().try_fold(self, |raw, step| match step {
            Step::Member(name) => raw.member(name),
            Step::Index(index) => raw.element(*index),
        });
        match found.map(|raw| raw.outline(0)) {
            None | Some(Value::Null | Value::Bool(false)) => Ok(None),
            Some(Value::String(link)) => Ok(Some(link).filter(|link| !link.trim().is_empty())),
            Some(_) => {
                Err(Failure::Other(format!("`{path}` is not text; let `next` name the next page's URL")))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn select<'a>(path: &str, page: &'a str) -> Vec<&'a str> {
        Selector::parse(path).unwrap().select(&Raw::parse(page).unwrap(), 100).unwrap()
    }

    #[test]
    fn items_keep_their_text_whatever_their_neighbours_hold() {
        let deep = format!("{}{}", "[".repeat(5000), "]".repeat(5000));
        let items = [r#"{"id": 12345678901234567890123.50}"#, r#"{"a":1e999,"a":"\ud800"}"#, &deep];
        assert_eq!(select("$.data[*]", &format!(r#"{{"data": [ {} ]}}"#, items.join(" , "))), items);
    }

    #[test]
    fn a_path_may_filter_or_name_the_list_itself() {
        let page = r#"{"data": [{"n":1}, {"n":2}], "none": null}"#;
        assert_eq!(select("$.data[?@.n > 1]", page), [r#"{"n":2}"#]);
        assert_eq!(select("$.data", page), select("$.data[*]", page));
        assert_eq!(select("$.none", page), [""; 0]);
    }
}
