//! Reads one answer: its items, and the link to the next page.

use std::sync::Arc;

use reqwest::StatusCode;
use semel_core::poll::{Origin, PollRule, PolledItem};
use semel_core::value::Path;
use semel_engine::Setup;
use url::Url;

use super::feed;
use super::fetch::{Failure, Response, link};
use super::select::{Raw, Selector};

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
    pub items: Vec<PolledItem>,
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
            return Ok(Page { items: Vec::new(), next: Ok(None) });
        }
        let text = semel_connect::text::of_answer(&response.body, response.charset());
        let (rules, now) = (&self.setup.rules, jiff::Timestamp::now().into());
        let (items, next) = match &*self.format {
            Format::Feed => {
                let (entries, unreadable) = feed::entries(&text, &response.url, items_max)?;
                let entries =
                    entries.iter().map(|entry| self.rule.read_entry(self.origin, entry, rules, now));
                // These go on as they are, to the rejected list.
                let unreadable =
                    unreadable.iter().map(|json| self.rule.read_item(self.origin, json, rules, now));
                (entries.chain(unreadable).collect(), None)
            }
            Format::Json { items, next } => {
                let root = Raw::parse(&text)?;
                let items = items.select(&root, items_max, |item| self.rule.has_id(self.origin, item))?;
                let read_item = |item| self.rule.read_item(self.origin, item, rules, now);
                (items.into_iter().map(read_item).collect(), next.as_ref().map(|path| root.link_at(path)))
            }
        };
        let next = next.unwrap_or_else(|| Ok(response.next_link()));
        let next = next.and_then(|next| next.map(|next| link(&response.url, &next)).transpose());
        Ok(Page { items, next })
    }
}
