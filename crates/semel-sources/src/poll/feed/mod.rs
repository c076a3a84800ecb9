//! RSS, Atom and JSON Feed, brought to one shape.

mod former;
#[cfg(test)]
mod fuzz;
mod plain;
mod repair;
mod salvage;
mod weigh;

use std::collections::{BTreeMap, HashMap, HashSet};

use feed_rs::model::{Entry, FeedType, Link, Text};
use semel_core::poll::{FeedEntry, read_time};
use semel_core::value::{Node, tidy};
use serde::Serialize;
use serde_json::value::RawValue;
use url::Url;

use self::salvage::Dates;
use super::limits;

const TEXT_BYTES_MAX: usize = 64 * 1024;
/// Of the feed's own title and author, which each of its items gets.
const HEADING_BYTES_MAX: usize = 512;

/// An event's `data`.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
struct Post {
    id: Option<String>,
    title: Option<String>,
    link: Option<String>,
    summary: Option<String>,
    content: Option<String>,
    author: Option<String>,
    published: Option<String>,
    updated: Option<String>,
    categories: Vec<String>,
    enclosure: Option<String>,
    /// Its title.
    feed: Option<String>,
}

struct ParsedPost {
    post: Post,
    /// As the parser gives it, which is how release 0.1.0 named it.
    raw: Post,
}

/// `url` is where the document came from. Also gives each item that cannot be read.
pub fn entries(document: &str, url: &Url, items_max: usize) -> Result<(Vec<FeedEntry>, Vec<String>), String> {
    let document = document.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
    let (parsed_posts, unreadable) = if document.starts_with('{') {
        read_json(document, items_max)?
    } else {
        read_xml(document, items_max)?
    };

    let named: Vec<_> =
        parsed_posts.into_iter().map(|parsed_post| (parsed_post.post.name(), parsed_post)).collect();
    let mut contents: HashMap<String, HashSet<String>> = HashMap::new();
    for ((id, content), _) in &named {
        contents.entry(id.clone()).or_default().insert(content.clone());
    }
    // The query of a feed's URL may be a secret, and must not come out in a link.
    let mut base = url.clone();
    base.set_query(None);
    let mut bytes = 0;
    let entry = |((id, content), ParsedPost { post, raw }): ((String, String), ParsedPost)| {
        let shares_id = contents.get(&id).is_some_and(|contents| contents.len() > 1);
        let (guid, former_names) = (post.id.clone(), former::names(&raw));
        let former_json = (raw != post).then(|| raw.into_json(&former_names[0].0, &base)).transpose()?;
        let json = post.into_json(&id, &base)?;
        bytes += json.len();
        limits::check_bytes(bytes)?;
        Ok(FeedEntry { json, guid, content, shares_id, former_names, former_json })
    };
    Ok((named.into_iter().map(entry).collect::<Result<_, String>>()?, unreadable))
}

impl Post {
    fn into_json(self, id: &str, base: &Url) -> Result<String, String> {
        let post = Self {
            id: Some(id.into()),
            link: self.link.map(|link| absolute(link, base)),
            enclosure: self.enclosure.map(|link| absolute(link, base)),
            summary: self.summary.map(|text| tidy(text, TEXT_BYTES_MAX)),
            content: self.content.map(|text| tidy(text, TEXT_BYTES_MAX)),
            ..self
        };
        serde_json::to_string(&post).map_err(|error| error.to_string())
    }

    /// Its id and the hash of its content. The recipe is part of the stored format.
    fn name(&self) -> (String, String) {
        let said = [
            &self.title,
            &self.link,
            &self.summary,
            &self.content,
            &self.author,
            &self.published,
            &self.enclosure,
        ];
        let mut hasher = blake3::Hasher::new();
        for part in said.map(|part| part.as_deref().unwrap_or_default()) {
            hasher.update(&(part.len() as u64).to_le_bytes()).update(part.as_bytes());
        }
        let content = format!("{:.32}", hasher.finalize().to_hex().as_str());
        (self.id.as_ref().or(self.link.as_ref()).unwrap_or(&content).clone(), content)
    }
}

fn absolute(link: String, base: &Url) -> String {
    if Url::parse(&link).is_ok() { link } else { base.join(&link).map_or(link, String::from) }
}

fn filled(text: impl AsRef<str>) -> Option<String> {
    Some(text.as_ref().trim()).filter(|text| !text.is_empty()).map(str::to_owned)
}

fn utc(time: &str) -> Option<String> {
    read_time(time).map(|time| time.timestamp().to_string())
}

fn not_a_feed(cause: impl std::fmt::Display) -> String {
    format!("the answer is not RSS, Atom or a JSON Feed: {cause}")
}

fn heading(text: String) -> String {
    tidy(text, HEADING_BYTES_MAX)
}

/// Also gives each item that cannot be read.
fn read_xml(document: &str, items_max: usize) -> Result<(Vec<ParsedPost>, Vec<String>), String> {
    let document = repair::repair(document);
    weigh::check(&document, items_max)?;
    let (feed, unreadable) = salvage::read(&document, Dates::Parser).map_err(not_a_feed)?;
    // The parser drops a date that it cannot read, as one in CEST, and does not show its text.
    let lacks_dates = feed.entries.iter().any(|entry| entry.published.and(entry.updated).is_none());
    let redated = lacks_dates.then(|| salvage::read(&document, Dates::Semel).ok()).flatten();
    let mut redated = redated.into_iter().flat_map(|(feed, _)| feed.entries).map(from_xml);

    let is_atom = feed.feed_type == FeedType::Atom;
    let plain_name =
        |name: &String| if is_atom { filled(name) } else { filled(plain::from_undeclared(name)) };
    let plain_title = |title: &Text| match title.content_type.subty().as_str() {
        "plain" => plain_name(&title.content),
        _ => filled(plain::from_html(&title.content)),
    };
    let feed_title = feed.title.as_ref().and_then(plain_title).map(heading);
    let written_title = feed.title.and_then(|title| filled(title.content)).map(heading);
    let parsed_post = |entry: Entry| {
        let title = entry.title.as_ref().and_then(plain_title);
        let raw = Post { feed: written_title.clone(), ..from_xml(entry) };
        let Post { published, updated, .. } = redated.next().unwrap_or_default();
        let post = Post {
            title,
            author: raw.author.as_ref().and_then(plain_name),
            published: raw.published.clone().or(published),
            updated: raw.updated.clone().or(updated),
            categories: raw.categories.iter().filter_map(plain_name).collect(),
            feed: feed_title.clone(),
            ..raw.clone()
        };
        ParsedPost { post, raw }
    };
    Ok((feed.entries.into_iter().map(parsed_post).collect(), unreadable))
}

fn from_xml(entry: Entry) -> Post {
    let link = |relation: &str| {
        let fits =
            |link: &&Link| link.target.is_none() && link.rel.as_deref().unwrap_or("alternate") == relation;
        entry.links.iter().filter(fits).find_map(|link| filled(&link.href))
    };
    let media = entry.media.iter().flat_map(|media| &media.content).find_map(|content| content.url.as_ref());
    Post {
        id: filled(&entry.id),
        link: link("alternate"),
        enclosure: link("enclosure").or(media.map(Url::to_string)),
        title: entry.title.and_then(|title| filled(title.content)),
        summary: entry.summary.and_then(|summary| filled(summary.content)),
        content: entry.content.and_then(|content| filled(content.body?)),
        author: entry.authors.into_iter().find_map(|author| filled(author.name.or(author.email)?)),
        published: entry.published.and_then(|time| utc(&time.to_rfc3339())),
        updated: entry.updated.and_then(|time| utc(&time.to_rfc3339())),
        categories: entry.categories.into_iter().filter_map(|category| filled(category.term)).collect(),
        feed: None,
    }
}

/// Read here, since the parser of the other formats refuses a whole feed for one numeric id.
/// Also gives the text of each item that cannot be read.
fn read_json(document: &str, items_max: usize) -> Result<(Vec<ParsedPost>, Vec<String>), String> {
    limits::check_json(document)?;
    let mut head: BTreeMap<String, &RawValue> = serde_json::from_str(document).map_err(not_a_feed)?;
    let items: Vec<&RawValue> =
        (head.remove("items").and_then(|items| serde_json::from_str(items.get()).ok()))
            .ok_or_else(|| not_a_feed("it has no list of `items`; for other JSON use kind = \"poll\""))?;
    limits::check_items(items.len(), items_max)?;
    let head = serde_json::to_string(&head).map_err(not_a_feed)?;
    let feed = Node::parse(&head).map_err(not_a_feed)?;
    let (feed_title, feed_author) = (text(&feed, "title").map(heading), author(&feed).map(heading));
    let post = |item: &Node| Post {
        id: text(item, "id"),
        title: text(item, "title"),
        link: text(item, "url").or_else(|| text(item, "external_url")),
        summary: text(item, "summary"),
        content: text(item, "content_html").or_else(|| text(item, "content_text")),
        author: author(item).or_else(|| feed_author.clone()),
        published: text(item, "date_published").and_then(|time| utc(&time)),
        updated: text(item, "date_modified").and_then(|time| utc(&time)),
        categories: list(item, "tags").iter().filter_map(|tag| filled(tag.as_text()?)).collect(),
        enclosure: list(item, "attachments").iter().find_map(|attachment| text(attachment, "url")),
        feed: feed_title.clone(),
    };
    let (mut posts, mut unreadable) = (Vec::new(), Vec::new());
    for item in items {
        match Node::parse(item.get()) {
            Ok(item) => posts.push(ParsedPost { raw: post(&item), post: post(&item) }),
            Err(_) => unreadable.push(item.get().to_owned()),
        }
    }
    Ok((posts, unreadable))
}

fn author(owner: &Node) -> Option<String> {
    list(owner, "authors").iter().chain(owner.member("author")).find_map(|it| text(it, "name"))
}

fn text(object: &Node, name: &str) -> Option<String> {
    filled(object.member(name)?.as_text()?)
}

fn list<'n, 'a>(object: &'n Node<'a>, name: &str) -> &'n [Node<'a>] {
    object.member(name).and_then(Node::as_array).unwrap_or_default()
}
