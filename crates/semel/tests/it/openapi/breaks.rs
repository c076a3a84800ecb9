//! Finds what would break a client that was written against an earlier OpenAPI document.

use serde_json::{Map, Value, json};

/// Keywords that bind nobody, or that are compared on their own.
const NO_CONSTRAINTS: &[&str] =
    &["description", "title", "example", "examples", "type", "enum", "properties", "required", "items"];

#[derive(Clone, Copy, PartialEq)]
enum Flow {
    /// The client sends it, so all that was valid must stay valid.
    In,
    /// The client reads it, so all that was there must still be there.
    Out,
}

/// Each line names a place, and what broke there.
pub fn breaks(old: &Value, new: &Value) -> Vec<String> {
    let (comparison, mut found) = (Comparison { old, new }, Vec::new());
    for (path, operations) in members(&old["paths"]) {
        for (method, before) in members(operations).filter(|(_, before)| before["x-unstable"] != true) {
            let faults = both(before, &new["paths"][path][method], |old, new| comparison.operation(old, new));
            found.extend(at(&format!("{} {path}", method.to_uppercase()), faults));
        }
    }
    found
}

struct Comparison<'a> {
    old: &'a Value,
    new: &'a Value,
}

impl Comparison<'_> {
    fn operation(&self, old: &Value, new: &Value) -> Vec<String> {
        let mut found = Vec::new();
        found.extend(when(old["operationId"] != new["operationId"], "has another id"));
        found.extend(when(new["x-unstable"] == true, "is no longer promised"));
        let still_opens = |held: &Value| elements(&new["security"]).any(|asked| satisfies(held, asked));
        found.extend(when(!elements(&old["security"]).all(still_opens), "asks for other credentials"));

        let (before, after) = (parameters(self.old, old), parameters(self.new, new));
        for (name, before) in members(&before) {
            let compare = |old: &Value, new: &Value| self.schema(&old["schema"], &new["schema"], Flow::In);
            found.extend(at(name, both(before, &after[name], compare)));
        }
        for (name, after) in members(&after) {
            found.extend(at(name, newly_required(&before[name], after)));
        }

        let (before, after) = (&old["requestBody"], &new["requestBody"]);
        found.extend(at("body", newly_required(before, after)));
        found.extend(at("body", self.content(before, after, Flow::In)));

        for (status, before) in members(&old["responses"]) {
            let (before, after) = (resolve(self.old, before), resolve(self.new, &new["responses"][status]));
            found.extend(at(status, both(before, after, |old, new| self.response(old, new))));
        }
        found
    }

    fn response(&self, old: &Value, new: &Value) -> Vec<String> {
        let mut found = self.content(old, new, Flow::Out);
        for (name, before) in members(&old["headers"]) {
            let compare = |old: &Value, new: &Value| {
                let mut found = self.schema(&old["schema"], &new["schema"], Flow::Out);
                found.extend(when(old["required"] == true && new["required"] != true, "may now be absent"));
                found
            };
            found.extend(at(name, both(before, &new["headers"][name], compare)));
        }
        found
    }

    fn content(&self, old: &Value, new: &Value, flow: Flow) -> Vec<String> {
        let compare = |old: &Value, new: &Value| self.schema(&old["schema"], &new["schema"], flow);
        members(&old["content"])
            .flat_map(|(media, before)| at(media, both(before, &new["content"][media], compare)))
            .collect()
    }

    fn schema(&self, old: &Value, new: &Value, flow: Flow) -> Vec<String> {
        let (old, new) = (forms(self.old, old), forms(self.new, new));
        let mut found = Vec::new();
        // No client suffers when an answer stops being null.
        for before in old.iter().filter(|form| flow == Flow::In || form["type"] != "null") {
            let heirs = new.iter().filter(|after| match flow {
                Flow::In => includes(after, before),
                Flow::Out => after["type"] == before["type"],
            });
            let closest = heirs.map(|after| self.form(before, after, flow)).min_by_key(Vec::len);
            found.extend(closest.unwrap_or_else(|| vec![format!("is no longer {}", kind(before))]));
        }
        if flow == Flow::Out {
            let strange = new.iter().filter(|after| !old.iter().any(|before| includes(before, after)));
            found.extend(strange.map(|after| format!("may now be {}", kind(after))));
        }
        found
    }

    fn form(&self, old: &Value, new: &Value, flow: Flow) -> Vec<String> {
        let mut found = Vec::new();
        if new["enum"].is_array() {
            let lost = elements(&old["enum"]).filter(|value| !lists(&new["enum"], value));
            found.extend(lost.map(|value| format!("has lost the value {value}")));
            found.extend(when(flow == Flow::In && old["enum"].is_null(), "now takes only some values"));
        }
        for (name, before) in members(&old["properties"]) {
            found.extend(at(
                name,
                both(before, &new["properties"][name], |old, new| self.schema(old, new, flow)),
            ));
        }
        for inner in ["items", "additionalProperties"] {
            if old[inner].is_object() || new[inner].is_object() {
                found.extend(at(inner, self.schema(&old[inner], &new[inner], flow)));
            }
        }
        let (needs, gives, complaint) = match flow {
            Flow::In => (new, old, "is now required"),
            Flow::Out => (old, new, "may now be absent"),
        };
        let unmet = elements(&needs["required"]).filter(|name| !lists(&gives["required"], name));
        found.extend(unmet.map(|name| format!("{}: {complaint}", name.as_str().unwrap())));
        match flow {
            Flow::In => found.extend(narrowed(old, new)),
            Flow::Out => found.extend(when(
                !old["format"].is_null() && old["format"] != new["format"],
                "has another format",
            )),
        }
        found
    }
}

/// A keyword that is not known here counts as a constraint, so that no new kind of them slips through.
fn narrowed(old: &Value, new: &Value) -> Vec<String> {
    let is_narrower = |keyword: &str, after: &Value| match (old[keyword].as_f64(), after.as_f64()) {
        _ if keyword == "default" || NO_CONSTRAINTS.contains(&keyword) => false,
        _ if keyword == "additionalProperties" => *after == false && old[keyword] != false,
        (Some(before), Some(after)) if keyword.starts_with("max") => after < before,
        (Some(before), Some(after)) if keyword.starts_with("min") => after > before,
        _ => old[keyword] != *after,
    };
    let keywords = members(new).filter(|(keyword, after)| is_narrower(keyword, after));
    let has_other_default = !old["default"].is_null() && old["default"] != new["default"];
    keywords
        .map(|(keyword, _)| format!("has a narrower {keyword}"))
        .chain(when(has_other_default, "has another default"))
        .collect()
}

/// The alternatives that a schema allows, each with one type at most, and with no reference or `allOf` on top.
fn forms(document: &Value, schema: &Value) -> Vec<Value> {
    let mut own = schema.as_object().cloned().unwrap_or_default();
    let mut choices: Vec<Vec<Value>> = Vec::new();
    if own.remove("$ref").is_some() {
        choices.push(forms(document, resolve(document, schema)));
    }
    choices.extend(elements(&own.remove("allOf").unwrap_or_default()).map(|part| forms(document, part)));
    for options in ["oneOf", "anyOf"].into_iter().filter_map(|keyword| own.remove(keyword)) {
        choices.push(elements(&options).flat_map(|option| forms(document, option)).collect());
    }
    if let Some(types) = schema["type"].as_array() {
        choices.push(types.iter().map(|name| json!({"type": name})).collect());
    }
    choices.iter().fold(vec![Value::Object(own)], |so_far, options| {
        so_far.iter().flat_map(|form| options.iter().map(move |option| merged(form, option))).collect()
    })
}

fn merged(form: &Value, more: &Value) -> Value {
    let mut form = form.clone();
    for (keyword, value) in members(more) {
        match (keyword.as_str(), &mut form[keyword], value.clone()) {
            ("properties", Value::Object(known), Value::Object(added)) => known.extend(added),
            ("required", Value::Array(known), Value::Array(added)) => known.extend(added),
            (_, place, value) => *place = value,
        }
    }
    form
}

/// Whether every value of the `narrow` form's type has the `wide` form's.
fn includes(wide: &Value, narrow: &Value) -> bool {
    let (wide, narrow) = (&wide["type"], &narrow["type"]);
    wide.is_null() || wide == narrow || (*wide == "number" && *narrow == "integer")
}

fn kind(form: &Value) -> &str {
    form["type"].as_str().unwrap_or("anything")
}

/// Whether a credential that met the requirement `held` meets `asked`.
fn satisfies(held: &Value, asked: &Value) -> bool {
    members(asked).all(|(scheme, scopes)| {
        let has = |scope: &Value| lists(&held[scheme], scope) || lists(&held[scheme], &json!("admin"));
        held[scheme].is_array() && elements(scopes).all(has)
    })
}

/// By place and name.
fn parameters(document: &Value, operation: &Value) -> Value {
    let named = elements(&operation["parameters"])
        .map(|parameter| resolve(document, parameter))
        .map(|it| (format!("{} {}", it["in"].as_str().unwrap(), it["name"].as_str().unwrap()), it.clone()));
    named.collect::<Map<_, _>>().into()
}

fn resolve<'a>(document: &'a Value, value: &'a Value) -> &'a Value {
    match value["$ref"].as_str() {
        Some(target) => document.pointer(&target[1..]).unwrap_or_else(|| panic!("{target} leads nowhere")),
        None => value,
    }
}

fn newly_required(old: &Value, new: &Value) -> Vec<String> {
    Vec::from_iter(when(new["required"] == true && old["required"] != true, "is now required"))
}

fn both(old: &Value, new: &Value, compare: impl Fn(&Value, &Value) -> Vec<String>) -> Vec<String> {
    if new.is_null() { vec!["is gone".into()] } else { compare(old, new) }
}

fn at(place: &str, faults: Vec<String>) -> Vec<String> {
    faults.into_iter().map(|fault| format!("{place}: {fault}")).collect()
}

fn when(is_broken: bool, fault: &str) -> Option<String> {
    is_broken.then(|| fault.into())
}

fn lists(list: &Value, value: &Value) -> bool {
    elements(list).any(|element| element == value)
}

pub fn members(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

pub fn elements(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}
