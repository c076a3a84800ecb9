//! What each answer of a chat service leads to.

use std::time::Duration;

use serde_json::{Value, json};

use crate::support::Service::{Discord, Ntfy, Slack, Telegram};
use crate::support::*;

on_both_stores!(a_rate_delays_and_drops_nothing);

const NOTES: &str = "[events.note]\nchannels = ['chat']";
const ONE_RETRY: &str = "retry = ['20ms']";

fn note(subject: &str) -> Value {
    json!({"type": "note", "subject": subject})
}

fn deliver(semel: &Semel, subject: &str) -> Value {
    semel.send(&note(subject));
    semel.settle().remove(0)
}

fn state_and_attempts(delivery: &Value) -> (&str, u64) {
    (text(&delivery["state"]), delivery["attempts"].as_u64().unwrap())
}

#[test]
fn a_refusal_is_final_and_a_server_error_passes() {
    let refusals = [
        (Slack, 404, "channel_not_found"),
        (Slack, 410, "channel_is_archived"),
        (Telegram, 403, "Forbidden: bot was blocked by the user"),
        (Telegram, 400, "Bad Request: chat not found"),
        (Discord, 401, "Invalid Webhook Token"),
        (Ntfy, 403, "forbidden"),
    ];
    for (service, status, reason) in refusals {
        let chat = ChatServer::start(service);
        let semel = Semel::start(StoreKind::Sqlite, &[&chat.shared(ONE_RETRY), NOTES]);

        chat.refuse_next(status, reason);
        let refused = deliver(&semel, "a");
        chat.answer_next(502, "<html>Bad Gateway</html>");
        let retried = deliver(&semel, "b");

        assert_eq!(state_and_attempts(&refused), ("dead", 1), "{reason}");
        assert_contains(text(&refused["last_error"]), reason);
        assert_eq!(state_and_attempts(&retried), ("delivered", 2));
        assert_eq!(chat.texts().len(), 1);
    }
}

#[test]
fn a_failure_within_a_200_is_a_failure() {
    const DEAD: (&str, u64) = ("dead", 1);
    const RETRIED: (&str, u64) = ("delivered", 2);
    const HELD: (&str, u64) = ("unknown", 1);
    let cases = [
        (Slack, r#"{"ok": false, "error": "channel_not_found"}"#, DEAD, "channel_not_found"),
        (Slack, "invalid_token", DEAD, "invalid_token"),
        (Slack, r#"{"success": false}"#, DEAD, "reports a failure"),
        (Slack, r#"{"ok": false, "error": "service_unavailable"}"#, RETRIED, ""),
        (Slack, r#"{"ok": false, "error": "internal_error"}"#, HELD, "internal_error"),
        (Slack, r#"{"ok": true, "warning": "missing_charset"}"#, ("delivered", 1), ""),
        (Telegram, r#"{"ok": false, "error_code": 400, "description": "chat not found"}"#, DEAD, "not found"),
        (Telegram, r#"{"ok": false, "error_code": 401}"#, RETRIED, ""),
        (Telegram, r#"{"ok": false, "error_code": 429, "parameters": {"retry_after": 0}}"#, RETRIED, ""),
        (Telegram, r#"{"ok": false, "error_code": 504}"#, HELD, "reports a failure"),
        (Discord, r#"{"message": "You are being rate limited.", "retry_after": 0.01}"#, RETRIED, ""),
        (Discord, r#"{"code": 50006, "message": "Cannot send an empty message"}"#, DEAD, "empty"),
        (Discord, "<!DOCTYPE html><title>Log in</title>", HELD, "web page"),
        (Ntfy, r#"{"code": 40301, "http": 403, "error": "forbidden"}"#, DEAD, "forbidden"),
    ];
    for service in Service::ALL {
        let chat = ChatServer::start(service);
        let semel = Semel::start(StoreKind::Sqlite, &[&chat.shared(ONE_RETRY), "on_unknown = 'hold'", NOTES]);
        for (_, body, ending, reason) in cases.iter().filter(|case| case.0 == service) {
            chat.answer_next(200, body);

            let delivery = deliver(&semel, body);

            assert_eq!(state_and_attempts(&delivery), *ending, "{body}");
            assert_contains(delivery["last_error"].as_str().unwrap_or_default(), reason);
        }
    }
}

#[test]
fn slacks_rate_limit_within_a_200_spends_no_retry() {
    let chat = ChatServer::start(Slack);
    let semel = Semel::start(StoreKind::Sqlite, &[&chat.shared("retry = []"), NOTES]);
    chat.answer_next(200, r#"{"ok": false, "error": "ratelimited"}"#);

    semel.send(&note("a"));

    assert_contains(text(&semel.await_backoff(1)[0]["last_error"]), "ratelimited");
}

#[test]
fn a_gateways_timeout_is_unanswered_and_under_hold_so_is_any_server_error_but_503() {
    let hold = [(504, "unknown", 1), (500, "unknown", 1), (503, "delivered", 2)];
    for service in Service::ALL {
        let chat = ChatServer::start(service);
        let semel = Semel::start(StoreKind::Sqlite, &[&chat.shared("retry = []"), NOTES]);
        chat.answer_next(504, "<html>Gateway Timeout</html>");
        assert_eq!(state_and_attempts(&deliver(&semel, "a")), ("unknown", 1), "{service:?}");

        assert!(semel.reload(&[&chat.shared(ONE_RETRY), "on_unknown = 'hold'", NOTES]));
        for (status, state, attempts) in hold {
            chat.refuse_next(status, "trouble");
            let delivery = deliver(&semel, &status.to_string());
            assert_eq!(state_and_attempts(&delivery), (state, attempts), "{status} from {service:?}");
        }
    }
}

#[test]
fn slowing_down_pauses_the_room_and_spends_no_retry() {
    at_once(Service::ALL.len(), |index| {
        let chat = ChatServer::start(Service::ALL[index]);
        let semel = Semel::start(StoreKind::Sqlite, &[&chat.shared("retry = []"), NOTES]);
        chat.slow_down_next();

        semel.send_batch(["a", "b", "c"].map(note));

        assert_eq!(pluck(&semel.settle(), "state"), ["delivered"; 3]);
        let posts = chat.posts();
        assert_eq!(posts.len(), 4);
        let pause = posts[1].arrived - posts[0].arrived;
        assert!(
            pause >= Duration::from_millis(999),
            "{:?} was left alone for {pause:?}",
            Service::ALL[index]
        );
    });
}

#[test]
fn ntfys_daily_quota_is_waited_out() {
    let chat = ChatServer::start(Ntfy);
    let semel = Semel::start(StoreKind::Sqlite, &[&chat.shared(ONE_RETRY), NOTES]);
    chat.answer_next(429, r#"{"code": 42908, "error": "limit reached: daily message quota reached"}"#);

    semel.send(&note("a"));

    let delivery = semel.await_backoff(1).remove(0);
    let next: jiff::Timestamp = text(&delivery["next_attempt_at"]).parse().unwrap();
    assert!(next.duration_since(jiff::Timestamp::now()).as_mins() >= 58);
    assert_contains(text(&delivery["last_error"]), "daily message quota");
}

fn a_rate_delays_and_drops_nothing(store: StoreKind) {
    let chat = ChatServer::start(Slack);
    let semel = Semel::start(store, &[&chat.shared("rate = '5/s'"), NOTES]);
    let started = std::time::Instant::now();

    semel.send_batch(["a", "b", "c", "d", "e", "f"].map(note));

    assert_eq!(pluck(&semel.settle(), "state"), ["delivered"; 6]);
    assert_eq!(chat.posts().len(), 6);
    assert!(chat.posts()[5].arrived - started >= Duration::from_millis(990));
}

#[test]
fn an_unanswered_message_is_resent_once() {
    let silent = Receiver::replying(&[Reply::Silence]);
    let channel = format!("[channels.chat]\nkind = 'slack'\nurl = '{}'\ntimeout = '1s'", silent.url());
    let semel = Semel::start(StoreKind::Sqlite, &[&channel, &tireless_retries(), NOTES]);

    assert_eq!(state_and_attempts(&deliver(&semel, "a")), ("unknown", 2));
    assert_eq!(silent.requests().len(), 2);
}

#[test]
fn a_migrated_telegram_group_is_followed() {
    let chat = ChatServer::start(Telegram);
    let semel = Semel::start(StoreKind::Sqlite, &[&chat.shared("retry = []"), NOTES]);
    let new_id = -1_001_234_567_890_123_i64;
    chat.answer_next(400, &json!({"ok": false, "parameters": {"migrate_to_chat_id": new_id}}).to_string());

    for subject in ["a", "b"] {
        assert_eq!(state_and_attempts(&deliver(&semel, subject)), ("delivered", 1));
    }

    assert_eq!(Vec::from_iter(chat.posts().iter().map(|post| &post.json["chat_id"])), [-1, new_id, new_id]);
    assert_contains(&semel.log_line("new chat id"), &new_id.to_string());
}

#[test]
fn a_delivery_outlasts_a_revoked_telegram_token() {
    let chat = ChatServer::start(Telegram);
    let semel = Semel::start(StoreKind::Sqlite, &[&chat.shared(ONE_RETRY), NOTES]);
    chat.refuse_next(401, "Unauthorized");

    assert_eq!(state_and_attempts(&deliver(&semel, "a")), ("delivered", 2));
}

#[test]
fn a_deleted_discord_webhook_is_not_called_again() {
    let chat = ChatServer::start(Discord);
    let semel = Semel::start(StoreKind::Sqlite, &[&chat.shared(ONE_RETRY), NOTES]);
    chat.answer_next(404, r#"{"code": 10015, "message": "Unknown Webhook"}"#);

    let (first, second) = (deliver(&semel, "a"), deliver(&semel, "b"));

    assert_eq!([state_and_attempts(&first), state_and_attempts(&second)], [("dead", 1); 2]);
    assert_contains(text(&first["last_error"]), "Unknown Webhook");
    assert_contains(text(&second["last_error"]), "is deleted");
    assert_eq!(chat.posts().len(), 1);
}

#[test]
fn no_answer_or_log_shows_a_url_or_a_token() {
    for service in Service::ALL {
        let chat = ChatServer::start(service);
        let config = ["log = { dispatches = true }", &chat.shared("retry = []"), NOTES];
        let mut semel = Semel::start(StoreKind::Sqlite, &config);
        chat.refuse_next(500, &format!("no_route:{CHAT_SECRET}1"));
        deliver(&semel, "quoted back");
        drop(chat);
        deliver(&semel, "unreachable");

        let deliveries = semel.deliveries();
        semel.stop();

        assert_contains(text(&deliveries[1]["last_error"]), "500");
        assert_ne!(deliveries[0]["state"], "delivered");
        assert_lacks(&format!("{deliveries:?}{}", semel.log()), CHAT_SECRET);
    }
}
