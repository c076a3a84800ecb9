//! How much of an inbox item's data its recipient's token may read.

use crate::rules::Rules;
use crate::value::{EventId, Json, Node, PathStep};

impl Rules {
    /// `data` with only what lies at the type's `inbox_data`. In a digest, those are paths into each of its events.
    pub fn inbox_data(&self, kind: &str, data: &str) -> Option<String> {
        let paths = &self.rule_for(kind).filter(|rule| !rule.inbox_data.is_empty())?.inbox_data;
        let paths: Vec<_> = paths.iter().filter_map(|path| path.steps().get(1..)).collect();
        let data = Node::parse_wrapped(data, 3).ok()?;
        let Some(events) = digested(&data) else { return select(&data, &paths) };
        let show = |item: &Node| {
            let [event, time] = ["event", "time"].map(|name| item.member(name).map_or("null", |it| it.text));
            let data = item.member("data").and_then(|data| select(data, &paths));
            format!(r#"{{"event":{event},"time":{time},"data":{}}}"#, data.as_deref().unwrap_or("null"))
        };
        let events: Vec<_> = events.iter().map(show).collect();
        Some(format!(r#"{{"count":{},"events":[{}]}}"#, events.len(), events.join(",")))
    }
}

/// The events of a digest. An inbox item outlives the mark on its event, so the shape has to tell.
fn digested<'n, 'a>(data: &'n Node<'a>) -> Option<&'n [Node<'a>]> {
    let Json::Array(events) = &data.member("events")?.value else { return None };
    let is_item = |item: &Node| {
        item.member("event").and_then(Node::as_text).is_some_and(|id| id.parse::<EventId>().is_ok())
    };
    (!events.is_empty() && events.iter().all(is_item)).then_some(events)
}

/// Values are copied as text, so that numbers stay exact. A list keeps its positions, with null for the others.
fn select(node: &Node, paths: &[&[PathStep]]) -> Option<String> {
    if paths.iter().any(|path| path.is_empty()) {
        return Some(node.text.into());
    }
    let below = |step: PathStep, child: &Node| {
        let rest: Vec<_> =
            paths.iter().filter_map(|path| path.strip_prefix(std::slice::from_ref(&step))).collect();
        if rest.is_empty() { None } else { select(child, &rest) }
    };
    match &node.value {
        Json::Object(members) => {
            let kept = members.iter().filter_map(|(name, child)| {
                let value = below(PathStep::Member(name.as_ref().into()), child)?;
                Some(format!("{}:{value}", serde_json::json!(name)))
            });
            Some(format!("{{{}}}", kept.collect::<Vec<_>>().join(",")))
        }
        Json::Array(elements) => {
            let kept: Vec<_> =
                elements.iter().enumerate().map(|(at, it)| below(PathStep::Index(at), it)).collect();
            let kept = kept[..=kept.iter().rposition(Option::is_some)?].iter();
            Some(format!(
                "[{}]",
                kept.map(|it| it.as_deref().unwrap_or("null")).collect::<Vec<_>>().join(",")
            ))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::rules::EventRule;
    use crate::value::Path;

    fn shown(paths: &[&str], data: &str) -> Option<String> {
        let inbox_data = paths.iter().map(|path| Path::parse(path).unwrap()).collect();
        let events = [("t".into(), Arc::new(EventRule { inbox_data, ..EventRule::new("t") }))].into();
        Rules { events, ..Rules::default() }.inbox_data("t", data)
    }

    #[test]
    fn only_the_named_paths_are_shown() {
        let data =
            r#"{"total": 12.50, "card": {"last4": "42", "cvc": "1"}, "lines": [1, {"a": 2, "b": 3}, 4]}"#;
        assert_eq!(shown(&[], data), None);
        assert_eq!(shown(&["data"], data).unwrap(), data);
        assert_eq!(
            shown(&["data.total", "data.card.last4", "data.lines[1].a", "data.absent", "data.total.x"], data)
                .unwrap(),
            r#"{"card":{"last4":"42"},"lines":[null,{"a":2}],"total":12.50}"#
        );
    }

    #[test]
    fn a_digest_shows_those_of_each_event() {
        let item = r#"{"event":"evt_0000000000000001","subject":"s","time":"t","data":{"a":1,"b":2}}"#;
        assert_eq!(
            shown(&["data.a"], &format!(r#"{{"count":1,"events":[{item}]}}"#)).unwrap(),
            r#"{"count":1,"events":[{"event":"evt_0000000000000001","time":"t","data":{"a":1}}]}"#
        );
    }
}
