//! Text that its sender has cut within a surrogate pair.

use super::*;

on_both_stores!(half_an_emoji_is_stored_shown_and_sent_as_the_replacement_character);

fn half_an_emoji_is_stored_shown_and_sent_as_the_replacement_character(store: StoreKind) {
    let bus = Receiver::accepting();
    let entry =
        "[events.note]\nto = ['ada']\nchannels = ['inbox', 'bus']\ntitle = '{{ data.text }}'\ndedup = false";
    let hooks = [source("json", "event = 'note'\nid = 'id'"), source("github", "")].concat();
    let semel = Semel::start(store, &[&hooks, &bus.channel("bus", ""), entry]);
    let written = r#"{"id": 1, "text": "cut \ud83d", "\ude00": "whole \ud83d\ude00"}"#;
    let meant = json!({"id": 1, "text": "cut \u{fffd}", "\u{fffd}": "whole 😀"});
    let hook = || bearing(&semel, SECRET).post_raw("/v1/hooks/json", JSON, written);

    assert_eq!(event_of(&semel, &hook())["data"], meant);
    assert_eq!(tally(&hook()), DUPLICATE);
    assert_eq!(event_of(&semel, &github(&semel, "push", "d-1", written))["data"], meant);
    semel.offer_text(format!(r#"{{"type": "note", "subject": "\ud83d", "data": {written}}}"#)).expect(202);
    semel.cli(&["send", "note", "--data", written]).success();

    semel.settle();
    assert_eq!(told(&semel, "title"), ["cut \u{fffd}"; 3]);
    let sent: Vec<_> = bus.requests().iter().map(|request| request.json()["data"].clone()).collect();
    assert_eq!(sent, [(); 3].map(|()| meant.clone()));

    let record = Some((JSON, br#"{"name": "Ada \ud83d"}"#.as_slice()));
    let saved = semel.try_call(reqwest::Method::PUT, "/v1/recipients/ada", record).unwrap();
    assert_eq!(saved.expect(200)["name"], "Ada \u{fffd}");
}
