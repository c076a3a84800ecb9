//! The inbox and the outbox on a sqlx transaction.

use semel_client::{Event, postgres};
use sqlx::PgPool;

use super::run;
use crate::support::*;

#[test]
#[ignore = "needs scripts/test"]
fn each_consumer_handles_a_message_once_and_a_rollback_undoes_it() {
    let database = Database::create();
    let source = format!("[sources.app]\nkind = 'outbox'\nurl = '{}'", database.url());
    let site =
        Site::new(StoreKind::Sqlite, &[&source, "[events.'*']\ntitle = '{{ subject }}'\ndedup = false"]);
    site.run(&["sql", "install", &database.url()]).success();
    let pool = run(PgPool::connect(&database.url())).unwrap();
    let handle = async |consumer, commits| {
        let mut transaction = pool.begin().await?;
        let is_first = postgres::first_time(&mut transaction, consumer, "msg_1").await?;
        if is_first {
            postgres::emit(&mut transaction, &Event::new("handled").subject(consumer).to("ada")).await?;
        }
        if commits { transaction.commit().await } else { transaction.rollback().await }.map(|()| is_first)
    };

    let steps = [("billing", false), ("billing", true), ("billing", true), ("shipping", true)];
    assert_eq!(
        steps.map(|(consumer, commits)| run(handle(consumer, commits)).unwrap()),
        [true, true, false, true]
    );

    let semel = site.serve();
    eventually("the outbox is empty", || database.query("SELECT count(*) FROM semel.outbox") == "0");
    assert_eq!(sorted(pluck(&semel.inbox("ada"), "title")), ["billing", "shipping"]);
}
