//! Reads a feed item by item if the parser refuses it whole, so that one bad item hides no other.

use std::panic::catch_unwind;

use feed_rs::model::Feed;
use quick_xml::Reader;
use quick_xml::events::Event;
use semel_core::poll::{UNREADABLE_XML, read_time};
use serde_json::json;

use crate::poll::limits;

/// Who reads the dates. Each knows forms that the other does not.
#[derive(Clone, Copy)]
pub enum Dates {
    Parser,
    Semel,
}

/// Also gives each item that cannot be read, as JSON for the rejected list.
pub fn read(document: &str, dates: Dates) -> Result<(Feed, Vec<String>), String> {
    let whole = parse(document, dates).map(|feed| (feed, Vec::new()));
    whole.or_else(|cause| item_by_item(document, dates).ok_or(cause))
}

fn parse(document: &str, dates: Dates) -> Result<Feed, String> {
    // The parser panics on some values, such as a duration past 64 bits.
    let parsed = catch_unwind(|| {
        // By default it invents ids, some of them at random.
        let parser = feed_rs::parser::Builder::new().id_generator(|_, _, _| String::new());
        let parser = match dates {
            Dates::Parser => parser,
            Dates::Semel => parser.timestamp_parser(|text| read_time(text)?.to_string().parse().ok()),
        };
        parser.build().parse(document.as_bytes()).map_err(|error| error.to_string())
    });
    parsed.unwrap_or_else(|_| Err("the parser failed on it".into()))
}

/// `None` if the fault lies outside the items, or the feed breaks off.
fn item_by_item(document: &str, dates: Dates) -> Option<(Feed, Vec<String>)> {
    let mut reader = Reader::from_str(document);
    reader.config_mut().check_end_names = false;
    reader.config_mut().allow_unmatched_ends = true;
    // The tags that begin and end each open element. An item is read within them, for their namespaces.
    let mut around: Vec<(&str, String)> = Vec::new();
    let (mut without_items, mut entries, mut unreadable) = (String::new(), Vec::new(), Vec::new());
    let mut parsed_bytes = 0;
    loop {
        let start = reader.buffer_position() as usize;
        let event = reader.read_event().ok()?;
        let text = document.get(start..reader.buffer_position() as usize)?;
        match event {
            Event::Start(tag) if matches!(tag.local_name().into_inner(), "item" | "entry") => {
                reader.read_to_end(tag.name()).ok()?;
                let item = document.get(start..reader.buffer_position() as usize)?;
                let alone = within(&around, item);
                parsed_bytes += alone.len();
                limits::check_bytes(parsed_bytes).ok()?;
                match parse(&alone, dates) {
                    Ok(feed) => entries.extend(feed.entries),
                    Err(cause) => unreadable.push(json!({"cause": cause, UNREADABLE_XML: item}).to_string()),
                }
                continue;
            }
            Event::Start(tag) => around.push((text, format!("</{}>", tag.name().0))),
            Event::End(_) => _ = around.pop(),
            Event::Eof if around.is_empty() => break,
            Event::Eof => return None,
            _ => {}
        }
        without_items += text;
    }
    let mut feed = parse(&without_items, dates).ok()?;
    feed.entries.extend(entries);
    Some((feed, unreadable))
}

fn within(around: &[(&str, String)], item: &str) -> String {
    let ends = around.iter().rev().map(|(_, end)| end.as_str());
    around.iter().map(|(start, _)| *start).chain([item]).chain(ends).collect()
}
