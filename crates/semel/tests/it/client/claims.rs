//! Running a closure under a claim.

use std::time::Duration;

use anyhow::bail;
use semel_client::{Claim, Client, Error, Outcome};
use serde_json::json;

use super::{client, client_at, run};
use crate::support::*;

const SHORT: Duration = Duration::from_millis(300);

fn claim() -> Claim {
    Claim::new("shipping", "order_7")
}

async fn ship(client: &Client, claim: &Claim, parcel: u32) -> Result<Outcome<u32>, Error> {
    client.once(claim, async |_| Ok(parcel)).await
}

async fn ask_while_in_progress(client: &Client, claim: &Claim) -> Outcome<u32> {
    loop {
        match ship(client, claim, 2).await.unwrap() {
            Outcome::InProgress => tokio::time::sleep(SHORT / 10).await,
            outcome => return outcome,
        }
    }
}

#[test]
fn work_runs_again_after_an_error_and_never_after_a_success() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);
    let (client, claim) = (client(&semel), claim().fingerprint("to Paris"));

    let failed: anyhow::Result<Outcome<u32>> = run(client.once(&claim, async |_| {
        assert!(matches!(ship(&client, &claim, 0).await?, Outcome::InProgress));
        bail!("no van")
    }));

    assert_eq!(failed.unwrap_err().to_string(), "no van");
    assert!(matches!(run(ship(&client, &claim, 1)), Ok(Outcome::Ran(1))));
    assert!(matches!(run(ship(&client, &claim, 2)), Ok(Outcome::Done(Some(1)))));
    let reused = run(ship(&client, &claim.fingerprint("to Rome"), 3)).unwrap_err();
    assert_eq!(reused.code(), Some("id_reused"));
}

#[test]
fn the_lease_is_renewed_while_the_work_runs() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);
    let link = Link::to(semel.address());
    link.set_trap(&["/v1/claims/extend"; 3], Trap::LoseAnswer);

    let outcome = run(client_at(&semel, &link.address).once(&claim().lease(SHORT * 5), async |_| {
        while !link.has_sprung() {
            tokio::time::sleep(SHORT / 10).await;
        }
        Ok::<_, Error>(1)
    }));

    assert!(matches!(outcome, Ok(Outcome::Ran(1))), "{outcome:?}");
}

#[test]
fn a_holder_that_is_cut_off_learns_of_it_and_is_fenced() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);
    let (link, rival, claim) = (Link::to(semel.address()), client(&semel), claim().lease(SHORT));

    let outcome = run(client_at(&semel, &link.address).once(&claim, async |grant| {
        link.set_black_hole(true);
        grant.lost().await;
        assert!(matches!(ask_while_in_progress(&rival, &claim).await, Outcome::Ran(2)));
        link.set_black_hole(false);
        Ok::<_, Error>(1)
    }));

    assert!(
        matches!(&outcome, Ok(Outcome::Unrecorded(1, why)) if why.code() == Some("fenced")),
        "{outcome:?}"
    );
    assert!(matches!(run(ship(&rival, &claim, 3)), Ok(Outcome::Done(Some(2)))));
}

#[test]
fn a_lost_grant_is_not_taken_for_somebody_elses_work() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);
    let link = Link::to(semel.address());
    link.set_trap(&["order_7"], Trap::LoseAnswer);

    assert!(run(ship(&client_at(&semel, &link.address), &claim(), 1)).unwrap_err().is_retryable());
}

#[test]
fn a_completion_whose_answer_is_lost_still_counts() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);
    let link = Link::to(semel.address());
    link.set_trap(&["result"], Trap::LoseAnswer);

    assert!(matches!(run(ship(&client_at(&semel, &link.address), &claim(), 1)), Ok(Outcome::Ran(1))));
    assert!(link.has_sprung());
}

#[test]
fn work_that_panics_under_hold_waits_for_a_person() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);
    let (client, claim) = (client(&semel), claim().lease(SHORT).hold_on_expiry());
    let (holder, held) = (client.clone(), claim.clone());
    let doomed = async move { holder.once::<u32, Error, _>(&held, async |_| panic!("on purpose")).await };

    assert!(run(super::RUNTIME.spawn(doomed)).unwrap_err().is_panic());

    assert!(matches!(run(ask_while_in_progress(&client, &claim)), Outcome::Unknown));
    semel
        .post("/v1/claims/settle", &json!({"scope": "shipping", "key": "order_7", "as": "done"}))
        .expect(200);
    assert!(matches!(run(ship(&client, &claim, 3)), Ok(Outcome::Done(None))));
}

#[test]
fn work_whose_result_cannot_be_stored_is_still_done() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);
    let client = client(&semel);

    let outcome = run(client.once(&claim(), async |_| Ok::<_, Error>("x".repeat(1 << 20))));

    assert!(matches!(outcome, Ok(Outcome::Unrecorded(_, why)) if why.code() == Some("too_large")));
    assert!(matches!(run(ship(&client, &claim(), 2)), Ok(Outcome::Done(None))));
}
