//! CloudEvents, in its three modes.

use super::*;

const PATH: &str = "/v1/hooks/cloudevents";
const STRUCTURED: &str = "Application/CloudEvents+JSON; charset=utf-8";
const BATCH: &str = "application/cloudevents-batch+json";

fn start(store: StoreKind) -> (Semel, Api) {
    let semel = Semel::start(store, &[&source("cloudevents", ""), ALL_TO_ADA]);
    let producer = bearing(&semel, SECRET);
    (semel, producer)
}

fn structured(source: &str, id: &str) -> Value {
    json!({"specversion": "1.0", "type": "reading", "source": source, "id": id, "data": {"n": 1}})
}

fn binary(api: &Api, source: &str, id: &str) -> Api {
    let api = api.with_header("ce-specversion", "1.0").with_header("ce-type", "reading");
    api.with_header("ce-source", source).with_header("ce-id", id)
}

#[test]
fn two_producers_may_use_one_id() {
    let (semel, producer) = start(StoreKind::Sqlite);
    for source in ["/north", "/south", "cloudevents"] {
        let event =
            event_of(&semel, &producer.post_raw(PATH, STRUCTURED, structured(source, "1").to_string()));
        assert_eq!([&event["source"], &event["id"]], ["cloudevents", "1"]);
        assert_eq!(tally(&binary(&producer, source, "\"%31\"").post(PATH, &json!({"n": 1}))), DUPLICATE);
    }
    assert_eq!(semel.inbox("ada").len(), 3);
}

#[test]
fn a_bad_member_of_a_batch_holds_up_no_other() {
    let (semel, producer) = start(StoreKind::Sqlite);
    let with = |id, name: &str, value: Value| {
        let mut event = structured("/north", id);
        event[name] = value;
        event.to_string()
    };
    let members = [
        structured("/north", "1").to_string(),
        with("1", "data", json!("other")),
        with("2", "source", Value::Null),
        with("3", "data_base64", json!("AAAA")),
        with("4", "type", json!("semel.alert.fanout")),
        r#"{"id": "5", "id": "6"}"#.into(),
        "7".into(),
        with("1", "time", json!("2030-01-31T09:00:00Z")),
        with("8", "tenant", json!("globex")),
    ];
    let batch = format!("\u{feff}[{}]", members.join(",\r\n"));

    assert_eq!(tally(&producer.post_raw(PATH, BATCH, &batch)), [2, 1, 6]);
    assert_eq!(tally(&producer.post_raw(PATH, BATCH, &batch)), [0, 3, 6]);
    assert_eq!(tally(&producer.post_raw(PATH, BATCH, "[]")), [0, 0, 0]);
    let reasons = pluck(&rejected(&semel), "reason");
    let causes =
        ["`specversion`", "stands twice", "reserved", "`data_base64`", "`source`", "content differs"];
    assert_eq!(reasons.len(), causes.len());
    reasons.iter().zip(causes).for_each(|(reason, cause)| assert_contains(reason, cause));
    assert_eq!(semel.inbox("ada").len(), 2);
}

#[test]
fn a_batch_may_be_longer_than_one_commit() {
    let (semel, producer) = start(StoreKind::Sqlite);
    let batch: Value = (0..1500).map(|n| structured("/north", &(n % 1200).to_string())).collect();
    assert_eq!(tally(&producer.post_raw(PATH, BATCH, batch.to_string())), [1200, 300, 0]);
    assert_eq!(semel.inbox("ada").len(), 1200);
}

#[test]
fn data_that_is_not_json_is_kept() {
    let (semel, producer) = start(StoreKind::Sqlite);
    let post =
        |id, content_type, body: &[u8]| binary(&producer, "/north", id).post_raw(PATH, content_type, body);
    let data = |answer| event_of(&semel, &answer)["data"].clone();

    assert_eq!(data(post("1", "text/plain", b"42")), "42");
    assert_eq!(data(post("2", "application/geo+json", b"42")), 42);
    let latin = "text/plain; charset=latin1";
    assert_eq!(data(post("3", latin, b"\xe9")), json!({"datacontenttype": latin, "data_base64": "6Q=="}));
    assert_eq!([tally(&post("4", JSON, b"{")), tally(&post("%C0%A0", JSON, b"{}"))], [REJECTED; 2]);
    let kept = rejected(&semel);
    assert_contains(text(&kept[0]["reason"]), "ce-id");
    assert_eq!([&kept[1]["payload"], &kept[1]["notes"]["ce-id"]], ["{", "4"]);
}
