//! The attempt log.

use std::time::Duration;

use semel_core::model::{AttemptVerdict, Delivery, DeliveryState, LoggedAttempt, Response};
use semel_core::rules::Retention;
use semel_core::state::Changes;
use semel_store::Page;

use crate::support::*;

on_both_engines!(
    attempts_read_back_newest_first_and_a_later_word_replaces_an_earlier,
    a_log_is_bounded,
    a_log_is_pruned_and_erased_with_its_delivery,
);

fn attempt(delivery: &Delivery, number: u32) -> LoggedAttempt {
    LoggedAttempt {
        delivery: delivery.id,
        number,
        channel: delivery.channel.clone(),
        began_at: delivery.created_at,
        took: None,
        verdict: AttemptVerdict::Unanswered,
        error: Some("silence".into()),
        response: Response::default(),
    }
}

fn logging(mut changes: Changes, attempts: impl IntoIterator<Item = LoggedAttempt>) -> Changes {
    changes.attempts.extend(attempts.into_iter().map(|it| ((it.delivery, it.number), it)));
    changes
}

async fn attempts_read_back_newest_first_and_a_later_word_replaces_an_earlier(bed: Bed) {
    let mut rows = bed.rows().await;
    let (own, other) = (rows.delivery(|_| {}), rows.delivery(|_| {}));
    bed.write(&logging(rows.changes, [attempt(&own, 1), attempt(&own, 2), attempt(&other, 1)])).await;
    assert_eq!(bed.attempts(own.id, ALL).await, Ok(vec![attempt(&own, 2), attempt(&own, 1)]));

    let late = LoggedAttempt {
        took: Some(Duration::from_millis(30_001)),
        verdict: AttemptVerdict::Delivered,
        error: None,
        response: Response { status: Some(202), text: Some("é".repeat(1024)) },
        ..attempt(&own, 2)
    };
    bed.write(&logging(update(&own), [late.clone()])).await;
    assert_eq!(bed.attempts(own.id, Page::first(1)).await, Ok(vec![late]));
    assert_eq!(bed.attempts(own.id, Page { after: Some(2), limit: 9 }).await, Ok(vec![attempt(&own, 1)]));
}

async fn a_log_is_bounded(bed: Bed) {
    let (mut rows, most) = (bed.rows().await, LoggedAttempt::KEPT_MAX);
    let (own, other) = (rows.delivery(|_| {}), rows.delivery(|_| {}));
    let full = (1..=most).map(|number| attempt(&own, number));
    bed.write(&logging(rows.changes, full.chain([attempt(&other, 1)]))).await;
    assert_eq!(bed.count("attempts").await, i64::from(most) + 1);

    bed.write(&logging(update(&own), [attempt(&own, most + 1)])).await;
    let numbers = Vec::from_iter(bed.attempts(own.id, ALL).await.unwrap().iter().map(|it| it.number));
    assert_eq!(numbers, Vec::from_iter((2..=most + 1).rev()));
    assert_eq!(bed.attempts(other.id, ALL).await, Ok(vec![attempt(&other, 1)]));
}

async fn a_log_is_pruned_and_erased_with_its_delivery(bed: Bed) {
    let mut rows = Rows::at(bed.now().await - 2 * DAY);
    let (ended, waiting) = (rows.delivery(|new| new.state = DeliveryState::Dead), rows.delivery(|_| {}));
    let bobs = rows.notification(&person("default", "bob"));
    let bobs = rows.delivery_of(&bobs, |_| {});
    bed.write(&logging(rows.changes, [&ended, &waiting, &bobs].map(|it| attempt(it, 1)))).await;

    bed.prune_all(&Retention { ids: DAY, history: DAY, inbox: DAY }).await;
    assert_eq!((bed.attempts(ended.id, ALL).await, bed.count("attempts").await), (Ok(vec![]), 2));

    let erasure = Changes { deliveries: update(&waiting).deliveries, ..erase(&ada()) };
    bed.write(&logging(erasure, [attempt(&waiting, 2)])).await;
    bed.prune_all(&Retention::default()).await;
    assert_eq!(
        (bed.attempts(bobs.id, ALL).await, bed.count("attempts").await),
        (Ok(vec![attempt(&bobs, 1)]), 1)
    );
}
