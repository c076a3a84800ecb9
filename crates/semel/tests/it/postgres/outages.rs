//! The database goes away, or its answer does.

use std::thread;

use super::*;

#[track_caller]
fn assert_away(semel: &Semel) {
    let answer = semel.offer(&note("during"));
    answer.problem(503, "unavailable");
    assert!(answer.header("retry-after").is_some());
    assert_eq!((semel.get("/readyz").status, semel.get("/healthz").status), (503, 200));
}

#[track_caller]
fn assert_back(semel: &Semel) {
    eventually("the node is ready", || semel.get("/readyz").status == 200);
    eventually("an event is taken", || semel.offer(&note("after")).status == 202);
    assert_eq!(titles(semel), ["after", "before"]);
}

#[test]
fn a_stopped_database_means_503_until_it_is_back() {
    let cluster = Cluster::start();
    let semel = site_at(&cluster.url(), &[NOTES]).serve();
    semel.send(&note("before"));
    cluster.crash();
    assert_away(&semel);
    cluster.resume();
    assert_back(&semel);
}

#[test]
#[ignore = "needs scripts/test"]
fn a_silent_database_means_503_until_it_is_back() {
    let database = Database::create();
    let link = Link::to(database.address());
    let semel = site_at(&database.url_at(&link.address), &[NOTES]).serve();
    semel.send(&note("before"));
    link.set_black_hole(true);
    assert_away(&semel);
    link.set_black_hole(false);
    assert_back(&semel);
}

#[test]
#[ignore = "needs scripts/test"]
fn a_commit_whose_answer_is_lost_is_looked_up_and_not_repeated() {
    // Behind a pooler, COMMIT is a request of its own.
    for (query, texts) in
        [("", &["fateful"][..]), ("?pooled=true", &["fateful", "COMMIT"]), ("?pooled=true", &["fateful"])]
    {
        let database = Database::create();
        let link = Link::to(database.address());
        let semel = site_at(&(database.url_at(&link.address) + query), &[NOTES]).serve();
        link.set_trap(texts, Trap::LoseAnswer);

        let receipt = semel.send(&note("fateful"));
        assert!(link.has_sprung());
        assert_eq!(titles(&semel), ["fateful"], "{query} {texts:?}");
        assert_eq!(semel.decisions(&receipt).len(), 1, "the receipt names the event that was stored");
    }
}

#[test]
#[ignore = "needs scripts/test"]
fn a_commit_that_was_given_up_for_lost_cannot_land_later() {
    let database = Database::create();
    let link = Link::to(database.address());
    let semel = site_at(&database.url_at(&link.address), &[NOTES]).serve();
    link.set_trap(&["fateful"], Trap::DelayRequest);

    semel.send(&note("fateful"));
    link.deliver_delayed();
    assert_eq!(titles(&semel), ["fateful"]);
}

#[test]
#[ignore = "needs scripts/test"]
fn a_commit_that_no_standby_has_is_neither_confirmed_nor_replayed() {
    const WAITING: &str = "FROM pg_stat_activity WHERE wait_event = 'SyncRep'";
    let cluster = Cluster::start();
    let site = site_at(&cluster.url(), &[NOTES]);
    let [first, second] = [(); 2].map(|()| site.serve());
    let event = json!({"type": "note", "id": "n-1", "subject": "one", "to": ["ada"]});
    cluster.set("synchronous_standby_names", "absent");

    thread::scope(|scope| {
        let original = scope.spawn(|| first.offer(&event).status);
        // Interrupted in its wait, the server shows the commit to everybody.
        eventually("the commit waits", || {
            !cluster.query(&format!("SELECT pg_terminate_backend(pid) {WAITING}")).is_empty()
        });
        eventually("the commit shows", || titles(&second) == ["one"]);
        assert_eq!(second.offer(&event).status, 503);
        assert_eq!(original.join().unwrap(), 503);
    });

    cluster.set("synchronous_standby_names", "");
    assert_eq!(second.send(&event)["status"], "replayed");
    assert_eq!(titles(&first), ["one"]);
}
