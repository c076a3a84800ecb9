//! Real input: the senders' example payloads, which are kept beside the repository and not in it.

use std::fs;
use std::path::{Path, PathBuf};

use super::*;

fn folder_name(file: &Path) -> &str {
    file.parent().unwrap().file_name().unwrap().to_str().unwrap()
}

fn json_in(file: &PathBuf) -> Value {
    serde_json::from_slice(&fs::read(file).unwrap()).unwrap()
}

#[test]
fn each_of_githubs_payloads_arrives_once() {
    let Some(files) = samples("github") else { return };
    let semel = Semel::start(StoreKind::Sqlite, &[&source("github", ""), ALL_TO_ADA]);
    for (index, file) in files.iter().enumerate() {
        let (name, body) = (folder_name(file), fs::read(file).unwrap());
        let form = format!("payload={}", url::form_urlencoded::byte_serialize(&body).collect::<String>());

        let event = event_of(&semel, &github(&semel, name, &index.to_string(), body));
        let action = event["data"]["action"].as_str().map(|it| format!(".{it}")).unwrap_or_default();
        assert_eq!(event["type"], format!("github.{name}{action}"));
        assert_eq!(tally(&github(&semel, name, &index.to_string(), form)), DUPLICATE);
    }
    assert!(told(&semel, "data") == files.iter().map(json_in).collect::<Vec<_>>(), "the payloads differ");
}

#[test]
fn each_of_stripes_payloads_arrives_once() {
    let Some(files) = samples("stripe") else { return };
    let semel = Semel::start(StoreKind::Sqlite, &[&source("stripe", ""), ALL_TO_ADA]);
    for (index, mut payload) in files.iter().map(json_in).enumerate() {
        payload["id"] = json!(format!("evt_{index}"));
        let event = event_of(&semel, &stripe(&semel, now(), &payload));
        assert_eq!(event["type"], format!("stripe.{}", text(&payload["type"])));
        assert_eq!(event["data"], payload);
        payload["pending_webhooks"] = json!(99);
        assert_eq!(tally(&stripe(&semel, now(), &payload)), DUPLICATE);
    }

    // As they are, the eleven share three ids.
    files.iter().for_each(|file| _ = tally(&stripe(&semel, now(), &json_in(file))));
    assert_eq!((semel.inbox("ada").len(), rejected(&semel).len()), (11 + 3, 8));
}

#[test]
fn each_example_of_cloudevents_is_an_event_or_is_kept() {
    let Some(files) = samples("cloudevents") else { return };
    let semel = Semel::start(StoreKind::Sqlite, &[&source("cloudevents", ""), ALL_TO_ADA]);
    let post = |file: &PathBuf| {
        let mode = if json_in(file).is_array() { "cloudevents-batch" } else { "cloudevents" };
        let (content_type, body) = (format!("application/{mode}+json"), fs::read(file).unwrap());
        tally(&bearing(&semel, SECRET).post_raw("/v1/hooks/cloudevents", &content_type, body))
    };

    // Two have a placeholder for their base64, two reuse an id, and the last is a schema.
    let expected = [REJECTED, ACCEPTED, ACCEPTED, REJECTED, ACCEPTED, REJECTED, [1, 0, 1], [0; 3], REJECTED];
    assert_eq!(files.iter().map(post).collect::<Vec<_>>(), expected);
    assert_eq!(told(&semel, "data")[..3], [1, 2, 4].map(|index| json_in(&files[index])["data"].clone()));
}
