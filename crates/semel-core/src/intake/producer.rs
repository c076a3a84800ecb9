//! An event's `producer`: a numbered place in one sender's stream, which stands for an id.

use std::fmt;

use super::read;
use super::refusal::Refusal;
use crate::model::Event;
use crate::value::{Key, KeyKind, Node, Tenant, check_name};

const FIELDS: [&str; 3] = ["id", "epoch", "sequence"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProducerPosition {
    pub producer: Box<str>,
    pub epoch: u64,
    pub sequence: u64,
}

impl fmt::Display for ProducerPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "sequence {} in epoch {} of the producer {:?}", self.sequence, self.epoch, self.producer)
    }
}

#[derive(Debug)]
pub(crate) struct Produced {
    /// Of the producer's record.
    pub key: Key,
    pub position: ProducerPosition,
    pub content: Key,
}

impl Produced {
    /// `node` is the event's `producer`. `qualifiers` are further parts of its source's name.
    pub fn read(
        node: &Node,
        event: &Event,
        qualifiers: &[String],
        content: Key,
    ) -> Result<Box<Self>, Refusal> {
        if event.id.is_some() {
            return Err(Refusal::Invalid(
                "`producer` stands in place of `id` and Idempotency-Key; send only one of them".into(),
            ));
        }
        read::check_fields(node, "`producer`", &FIELDS)?;
        let producer = read::scalar(part(node, "id")?, "producer.id")?;
        check_name("`producer.id`", &producer)?;
        let mut key = Key::of(KeyKind::Producer, &event.tenant);
        key.text(&event.source).text(&producer).texts(qualifiers);
        let (epoch, sequence) = (count(node, "epoch")?, count(node, "sequence")?);
        let position = ProducerPosition { producer: producer.into(), epoch, sequence };
        Ok(Box::new(Self { key: key.finish(), position, content }))
    }

    /// Names this one event, as an id would.
    pub fn event_key(&self) -> Key {
        let ProducerPosition { epoch, sequence, .. } = self.position;
        let mut key = Key::of(KeyKind::Producer, &Tenant::none());
        key.bytes(&self.key.0).bytes(&epoch.to_le_bytes()).bytes(&sequence.to_le_bytes()).finish()
    }
}

fn part<'n, 'a>(producer: &'n Node<'a>, field: &str) -> Result<&'n Node<'a>, Refusal> {
    producer.present(field).ok_or_else(|| {
        Refusal::Invalid(format!(
            "`producer.{field}` is missing; write it like {{\"id\": \"p1\", \"epoch\": 0, \"sequence\": 7}}"
        ))
    })
}

fn count(producer: &Node, field: &str) -> Result<u64, Refusal> {
    let number = part(producer, field)?.as_text().and_then(|text| text.parse::<i64>().ok());
    number.and_then(|number| number.try_into().ok()).ok_or_else(|| {
        Refusal::Invalid(format!("`producer.{field}` must be a whole number from 0 to 2^63 - 1"))
    })
}
