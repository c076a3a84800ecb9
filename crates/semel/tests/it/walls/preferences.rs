//! The routes behind a settings page.

use super::*;

const PATH: &str = "/v1/recipients/ada/preferences";
const TYPES: &str = "
[events]
joined = { category = 'team', description = 'Somebody joined', channels = ['inbox', 'email', 'bus'] }
left = { category = 'team', description = 'Somebody left' }
reset = { critical = true }
audit = { channels = ['bus'] }
";

#[test]
#[ignore = "needs scripts/test"]
fn a_choice_shows_and_takes_effect() {
    let (mail, bus) = (MailServer::plain(), Receiver::accepting());
    let semel = Semel::start(StoreKind::Sqlite, &[&mail.channel(""), &bus.channel("bus", ""), TYPES]);
    let ada = bearing(&semel, &make_token(&semel, "ada", "1h"));
    let view = |email: bool, inbox: bool| {
        json!({"next": null, "items": [
            {"category": "reset", "description": null, "channels": {"inbox": true}, "locked": true},
            {"category": "team", "description": "Somebody joined; Somebody left",
             "channels": {"email": email, "inbox": inbox}, "locked": false},
        ]})
    };
    assert_eq!(ada.get(PATH).expect(200), view(true, true));

    assert_eq!(ada.patch(PATH, &json!({"*": {"*": false}})).expect(200), view(false, false));
    assert_eq!(
        ada.patch(PATH, &json!({"preferences": {"team": {"email": true}}})).expect(200),
        view(true, false)
    );
    let receipts = semel.send_batch(["left", "reset"].map(|kind| json!({"type": kind, "to": ["ada"]})));
    assert_eq!(counters(&receipts), json!({"sent": 1, "suppressed_by_prefs": 1}));

    ada.patch(PATH, &json!({"team": {"email": null}})).expect(200);
    assert_eq!(ada.get(PATH).expect(200), view(false, false));
}

#[test]
fn a_token_changes_nothing_but_preferences() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);
    semel.register("ada");
    let before = semel.get("/v1/recipients/ada").expect(200);
    let ada = bearing(&semel, &make_token(&semel, "ada", "1h"));

    for patch in [
        json!({"addresses": {"email": "eve@acme.test"}}),
        json!({"preferences": {}, "name": "Eve"}),
        json!({"team": false}),
    ] {
        ada.patch(PATH, &patch).refusal(422);
    }
    ada.patch(PATH, &json!({"preferences": null, "addresses": null})).expect(200);

    assert_eq!(semel.get("/v1/recipients/ada").expect(200), before);
}

#[test]
fn types_under_a_pattern_are_listed_once_chosen() {
    let semel = Semel::start(StoreKind::Sqlite, &["[events.'github.*']"]);
    assert_eq!(pluck(&semel.list(PATH), "category"), ["*"]);

    semel.patch(PATH, &json!({"github.push": {"inbox": false}, "gone": {"inbox": false}})).expect(200);

    let items = semel.list(PATH);
    assert_eq!(pluck(&items, "category"), ["*", "github.push"]);
    assert_eq!([&items[0]["channels"]["inbox"], &items[1]["channels"]["inbox"]], [true, false]);
}
