//! Refuses XML on which the feed parser would run out of stack, memory or time. It sets no bounds of its own.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use crate::poll::limits::{self, PAGE_PARTS_MAX, TOO_MANY_PARTS};

/// The parser calls itself for nested media.
const DEPTH_MAX: usize = 200;
/// It copies `xml:base` to every element within, and an item's media texts to each group.
const COPIED_BYTES_MAX: usize = 256 * 1024 * 1024;

/// An element that has begun.
#[derive(Clone, Copy, Default)]
struct Open {
    start: usize,
    /// Of all the `xml:base` in force.
    base_bytes: usize,
    /// The elements within that get a copy of its media texts.
    copies: usize,
    is_item: bool,
}

#[derive(Default)]
struct SizeEstimate {
    open: Vec<Open>,
    elements: usize,
    items: usize,
    copied_bytes: usize,
    /// A rating is copied to each `content` too.
    has_ratings: bool,
}

/// What is not well formed is left for the parser to judge. The rest is weighed too, in case that reads on.
pub fn check(document: &str, items_max: usize) -> Result<(), &'static str> {
    let mut reader = Reader::from_str(document);
    let mut estimate = SizeEstimate {
        has_ratings: ["</rating", ":rating"].iter().any(|name| document.contains(name)),
        ..SizeEstimate::default()
    };
    reader.config_mut().expand_empty_elements = true;
    loop {
        let position = reader.buffer_position() as usize;
        match reader.read_event() {
            Ok(Event::Start(tag)) => estimate.begin(&tag, position)?,
            Ok(Event::End(_)) => estimate.end(position),
            // One has slipped through the repair, and the parser would panic.
            Ok(Event::Decl(_)) => {
                return Err("the feed has an XML declaration in its midst; tell its publisher");
            }
            Err(_) if reader.buffer_position() as usize > position => {}
            Ok(Event::Eof) | Err(_) => return limits::check_items(estimate.items, items_max),
            Ok(_) => {}
        }
        if estimate.copied_bytes > COPIED_BYTES_MAX {
            return Err(
                "the feed's `xml:base` or media groups would unfold to over 256 MiB; tell its publisher",
            );
        }
    }
}

impl SizeEstimate {
    fn begin(&mut self, tag: &BytesStart, start: usize) -> Result<(), &'static str> {
        let bases = tag.attributes().flatten().filter(|attribute| attribute.key.0 == "xml:base");
        let inherited = self.open.last().map_or(0, |parent| parent.base_bytes);
        let base_bytes = inherited + bases.map(|base| base.value.len()).sum::<usize>();
        let name = tag.local_name().into_inner();
        let is_item = matches!(name, "item" | "entry");
        let copies = usize::from(name == "group" || (name == "content" && self.has_ratings));
        self.open.push(Open { start, base_bytes, copies, is_item });
        self.elements += 1;
        self.items += usize::from(is_item);
        self.copied_bytes += base_bytes;
        if self.open.len() > DEPTH_MAX {
            return Err("the feed nests over 200 levels deep; tell its publisher");
        }
        if self.elements > PAGE_PARTS_MAX { Err(TOO_MANY_PARTS) } else { Ok(()) }
    }

    fn end(&mut self, end: usize) {
        let ended = self.open.pop().unwrap_or_default();
        if ended.is_item {
            self.copied_bytes += ended.copies * (end - ended.start);
        } else if let Some(parent) = self.open.last_mut() {
            parent.copies += ended.copies;
        }
    }
}
