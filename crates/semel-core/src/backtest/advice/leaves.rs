//! Takes an event apart into single values, each with its path and its role.

use std::hash::BuildHasher;
use std::rc::Rc;

use foldhash::HashMap;
use foldhash::quality::FixedState;

use super::role::{Hint, Role};
use crate::model::Event;
use crate::rules::Dedup;
use crate::value::{Json, Node, Path, PathStep, Sameness, Time, normalized};

/// For one type. What lies beyond, as under names that are themselves data, is compared as a whole.
const FIELDS_MAX: usize = 4096;

/// A place in a type's events.
pub struct Field {
    /// Its position among the type's fields.
    pub number: usize,
    pub path: Path,
    /// Whether it is part of the window's key, or of `on_change`.
    pub is_key: bool,
    hint: Hint,
}

pub struct Leaf {
    pub field: Rc<Field>,
    pub role: Role,
    /// A hash of the field with its value. Sums of these stand for sets of leaves.
    pub hash: u64,
}

impl Leaf {
    /// Whether it is a time, or a nonce that its name gives away. Other random text may name a thing.
    pub fn is_surely_noise(&self) -> bool {
        let is_named = matches!(self.field.hint, Hint::Is(_) | Hint::NonceIfCode);
        self.role == Role::Time || (self.role == Role::Nonce && is_named)
    }
}

pub fn hash(value: impl std::hash::Hash) -> u64 {
    FixedState::default().hash_one(value)
}

/// The fields that one type's events have shown.
#[derive(Default)]
pub struct Fields {
    all: Vec<Rc<Field>>,
    /// By the parent's number and the hash of the last step.
    children: HashMap<(Option<usize>, u64), Rc<Field>>,
}

impl Fields {
    pub fn get(&self, number: usize) -> &Field {
        &self.all[number]
    }

    pub fn leaves(&mut self, event: &Event, node: &Node, dedup: &Dedup, at: Time) -> Vec<Leaf> {
        let mut walk = Walk { fields: self, dedup, at, leaves: Vec::new() };
        for (name, role, value) in [
            ("subject", Role::Identity, event.subject.as_deref()),
            ("source", Role::Count, Some(&*event.source)),
            ("id", Role::Nonce, event.id.as_deref()),
            ("time", Role::Time, event.time.as_deref()),
        ] {
            if let Some((field, value)) = walk.field(None, Segment::Member(name)).zip(value) {
                walk.push(&field, role, value);
            }
        }
        if let Some((field, data)) = walk.field(None, Segment::Member("data")).zip(node.present("data")) {
            walk.descend(&field, data);
        }
        walk.leaves
    }
}

#[derive(Clone, Copy, Hash)]
enum Segment<'a> {
    Member(&'a str),
    Index(usize),
}

struct Walk<'a> {
    fields: &'a mut Fields,
    dedup: &'a Dedup,
    at: Time,
    leaves: Vec<Leaf>,
}

impl Walk<'_> {
    fn descend(&mut self, field: &Rc<Field>, node: &Node) {
        match &node.value {
            Json::Null => {}
            Json::Object(members) => {
                members.iter().for_each(|(name, member)| self.enter(field, Segment::Member(name), member))
            }
            Json::Array(elements) => (elements.iter().enumerate())
                .for_each(|(n, element)| self.enter(field, Segment::Index(n), element)),
            Json::Bool(_) | Json::Number(_) | Json::Text(_) => {
                let text = node.as_text().unwrap_or(node.text.into());
                self.push(field, field.hint.role(node, self.at), normalized(&text, Sameness::Field));
            }
        }
    }

    fn enter(&mut self, parent: &Rc<Field>, segment: Segment, node: &Node) {
        match self.field(Some(parent), segment) {
            Some(field) => self.descend(&field, node),
            None => self.push(parent, Role::Content, (segment, node.text)),
        }
    }

    fn push(&mut self, field: &Rc<Field>, role: Role, value: impl std::hash::Hash) {
        self.leaves.push(Leaf { field: Rc::clone(field), role, hash: hash((field.number, value)) });
    }

    fn field(&mut self, parent: Option<&Rc<Field>>, segment: Segment) -> Option<Rc<Field>> {
        let Fields { all, children } = &mut *self.fields;
        let name = (parent.map(|parent| parent.number), hash(segment));
        if let Some(known) = children.get(&name) {
            return Some(Rc::clone(known));
        }
        if all.len() >= FIELDS_MAX {
            return None;
        }
        let mut steps = parent.map_or_else(Vec::new, |parent| parent.path.steps().to_vec());
        steps.push(match segment {
            Segment::Member(name) => PathStep::Member(name.into()),
            Segment::Index(index) => PathStep::Index(index),
        });
        let path = Path::from_steps(steps);
        let is_key = self.dedup.on_change.iter().chain([&self.dedup.fields]).any(|key| key.covers(&path));
        let field = Rc::new(Field { number: all.len(), hint: hint(&path), is_key, path });
        all.push(Rc::clone(&field));
        children.insert(name, Rc::clone(&field));
        Some(field)
    }
}

/// An element goes by the name of its list, and `data` says nothing about its members.
fn hint(path: &Path) -> Hint {
    let mut names = path.steps().iter().skip(1).rev().filter_map(|segment| match segment {
        PathStep::Member(name) => Some(&**name),
        PathStep::Index(_) => None,
    });
    let own = names.next().unwrap_or_default();
    Hint::of(names.next().unwrap_or_default(), own)
}
