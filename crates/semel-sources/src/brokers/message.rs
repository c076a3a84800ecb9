//! What event a broker's message is, and under which id.

use std::borrow::Cow;

use semel_core::intake::{EVENT_BYTES_MAX, Refusal};
use semel_core::source::{Content, Found, Item, ItemParser, Notes};
use semel_core::value::{EventId, Json, Node, Path};

use super::Broker;

/// The names of an item's notes. Stored format.
const MESSAGE_ID: &str = "message_id";
const STREAM: &str = "stream";
const POSITION: &str = "position";

pub struct Message {
    pub body: Vec<u8>,
    /// The id that its publisher gave it, outside the body.
    pub id: Option<String>,
    /// The name of its stream, topic or queue.
    pub stream: String,
    pub position: Position,
}

pub enum Position {
    /// Never the same for two messages of that stream.
    At(String),
    /// A queue has none.
    #[cfg_attr(not(feature = "amqp"), allow(dead_code, reason = "the other brokers have streams"))]
    Unknown { is_redelivered: bool },
}

impl Message {
    /// An id that is not text stands as its hash, since replacing bad bytes could make two ids one.
    pub fn id_from(bytes: &[u8]) -> String {
        str::from_utf8(bytes).map_or_else(|_| blake3::hash(bytes).to_string(), String::from)
    }
}

impl From<Message> for Item {
    fn from(Message { body, id, stream, position }: Message) -> Self {
        let position = match position {
            Position::At(position) => position,
            // This only keeps a repeated commit from taking it twice.
            Position::Unknown { .. } => format!("{:032x}", fastrand::u128(..)),
        };
        let notes = match id.filter(|id| !id.is_empty()) {
            Some(id) => Notes::from([(MESSAGE_ID.into(), id)]),
            None => Notes::from([(STREAM.into(), stream), (POSITION.into(), position)]),
        };
        Self { notes, body }
    }
}

impl ItemParser for Broker {
    fn read<'a>(&self, notes: &Notes, mut body: Node<'a>) -> Result<Found<'a>, String> {
        let text = body.text;
        if text.len() > EVENT_BYTES_MAX {
            return Err(Refusal::EVENT_TOO_LARGE.to_string());
        }
        let chosen_id = self.id.as_ref().map(|path| self.id_at(path, &body)).transpose()?;
        let [has_own_id, has_producer] =
            ["id", "producer"].map(|field| self.event.is_none() && body.present(field).is_some());
        let found = match &self.event {
            Some(kind) => Found::payload(kind, Some(body)),
            None if chosen_id.is_some() => {
                remove(&mut body, "producer");
                as_event(body)
            }
            None => as_event(body),
        };
        Ok(match (chosen_id, notes.get(MESSAGE_ID)) {
            (Some(id), _) => found.with("id", Some(&id)),
            (None, _) if has_own_id => found,
            (None, Some(id)) => found.with("id", Some(id)),
            (None, None) if has_producer => found.with("id", notes.get(POSITION).map(String::as_str)),
            (None, None) => by_position(found, notes, text),
        })
    }

    fn fixed_type(&self) -> Option<&str> {
        self.event.as_deref()
    }
}

impl Broker {
    /// Whether its position is all that it could be known by.
    pub fn lacks_id(&self, message: &Message) -> bool {
        let has_own_id = || {
            let body = str::from_utf8(&message.body).ok().and_then(|text| Node::parse(text).ok());
            body.is_some_and(|body| body.present("id").is_some())
        };
        self.id.is_none()
            && message.id.as_deref().is_none_or(str::is_empty)
            && (self.event.is_some() || !has_own_id())
    }

    fn id_at(&self, path: &Path, body: &Node) -> Result<String, String> {
        // Everywhere else in the configuration a payload's fields lie under `data`, so that spelling works too.
        let under_data = || {
            let rest = path.as_str().strip_prefix("data").filter(|_| path.root() == Some("data"))?;
            Path::parse(rest.trim_start_matches('.')).ok()?.find(body).filter(|_| self.event.is_some())
        };
        let node = path.find(body).or_else(under_data).ok_or_else(|| {
            format!("the message has no {path}, which the source's `id` names; send it, or correct `id`")
        })?;
        (node.as_text().map(Cow::into_owned))
            .ok_or_else(|| format!("the id at {path} is {}; make it text or a number", node.kind()))
    }
}

/// Also reads what a Semel channel publishes, which has a `timestamp` and the id of the event there.
fn as_event(mut body: Node) -> Found {
    let upstream = body.present("event").and_then(Node::as_text);
    if upstream.is_none_or(|id| id.parse::<EventId>().is_err()) {
        return Found::event(body);
    }
    remove(&mut body, "event");
    remove(&mut body, "tenant");
    let time = remove(&mut body, "timestamp");
    Found::event(body).with("time", time.as_ref().and_then(Node::as_text).as_deref())
}

/// Two qualifiers keep a position apart from every sender's id, which has at most one. The body's hash keeps it
/// apart from another message at that position, in a stream that was made anew.
fn by_position<'a>(mut found: Found<'a>, notes: &Notes, body: &str) -> Found<'a> {
    let stream = notes.get(STREAM).cloned().unwrap_or_default();
    found.qualifiers.extend([stream, blake3::hash(body.as_bytes()).to_string()]);
    found.content = Content::Uncompared;
    found.with("id", notes.get(POSITION).map(String::as_str))
}

fn remove<'a>(object: &mut Node<'a>, name: &str) -> Option<Node<'a>> {
    let Json::Object(members) = &mut object.value else { return None };
    let index = members.iter().position(|(member, _)| member == name)?;
    Some(members.remove(index).1)
}
