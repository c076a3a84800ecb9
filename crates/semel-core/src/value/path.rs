//! Paths into an event, such as `data.items[0].sku`.

use std::fmt;

use super::json::Node;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PathStep {
    Member(Box<str>),
    Index(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Path {
    /// One spelling for each path, because it is hashed into keys.
    text: Box<str>,
    steps: Vec<PathStep>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a path; write one like subject, data.user.id, data.items[0].sku or data[\"a.b\"]")]
pub struct PathError(String);

fn is_plain(c: char) -> bool {
    !c.is_whitespace() && !c.is_control() && !".[]\"?*".contains(c)
}

impl Path {
    pub fn parse(text: &str) -> Result<Self, PathError> {
        let dotted = if text.starts_with('[') { text.to_owned() } else { format!(".{text}") };
        let mut rest = dotted.as_str();
        let mut steps = Vec::new();
        while !rest.is_empty() {
            let (step, after) = next_step(rest).ok_or_else(|| PathError(text.into()))?;
            steps.push(step);
            rest = after;
        }
        Ok(Self::from_steps(steps))
    }

    /// The path of one top-level member.
    pub fn member(name: &str) -> Self {
        Self::from_steps(vec![PathStep::Member(name.into())])
    }

    pub(crate) fn from_steps(steps: Vec<PathStep>) -> Self {
        let spell = |step: &PathStep| match step {
            PathStep::Member(name) if !name.is_empty() && name.chars().all(is_plain) => format!(".{name}"),
            PathStep::Member(name) => format!("[\"{name}\"]"),
            PathStep::Index(index) => format!("[{index}]"),
        };
        let text: String = steps.iter().map(spell).collect();
        Self { text: text.trim_start_matches('.').into(), steps }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn steps(&self) -> &[PathStep] {
        &self.steps
    }

    /// Whether `other` is this path, or lies below it.
    pub(crate) fn contains(&self, other: &Self) -> bool {
        other.steps.starts_with(&self.steps)
    }

    /// The name of the top-level member that this path enters.
    pub fn root(&self) -> Option<&str> {
        match self.steps.first()? {
            PathStep::Member(name) => Some(name),
            PathStep::Index(_) => None,
        }
    }

    /// The value at this path, unless it is absent or null.
    pub fn find<'n, 'a>(&self, root: &'n Node<'a>) -> Option<&'n Node<'a>> {
        let found = self.steps.iter().try_fold(root, |node, step| match step {
            PathStep::Member(name) => node.member(name),
            PathStep::Index(index) => node.as_array()?.get(*index),
        });
        found.filter(|node| !node.is_null())
    }
}

fn next_step(text: &str) -> Option<(PathStep, &str)> {
    if let Some(quoted) = text.strip_prefix("[\"") {
        let (name, rest) = quoted.split_once("\"]")?;
        return Some((PathStep::Member(name.into()), rest));
    }
    if let Some(indexed) = text.strip_prefix('[') {
        let (index, rest) = indexed.split_once(']')?;
        return Some((PathStep::Index(index.parse().ok()?), rest));
    }
    let dotted = text.strip_prefix('.')?;
    let (name, rest) = dotted.split_at(dotted.find(|c| !is_plain(c)).unwrap_or(dotted.len()));
    (!name.is_empty()).then(|| (PathStep::Member(name.into()), rest))
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_find_values() {
        let event = Node::parse(r#"{"data": {"items": [{"sku": "a"}], "a.b": 1, "none": null}}"#).unwrap();
        let find = |path| Path::parse(path).unwrap().find(&event).map(|node| node.text);
        assert_eq!(find("data.items[0].sku"), Some(r#""a""#));
        assert_eq!(find(r#"data["a.b"]"#), Some("1"));
        assert_eq!([find("data.items[1]"), find("data.none"), find("data[0]")], [None; 3]);
    }

    #[test]
    fn a_path_has_one_spelling() {
        assert_eq!(Path::parse(r#"["data"]["x"][01]"#).unwrap().as_str(), "data.x[1]");
    }

    #[test]
    fn broken_paths_are_refused() {
        for text in ["", ".a", "a.", "a..b", "a[", "a[x]", "a[-1]", "a b", "a[0]b", "a.*"] {
            assert_eq!(Path::parse(text), Err(PathError(text.into())));
        }
    }
}
