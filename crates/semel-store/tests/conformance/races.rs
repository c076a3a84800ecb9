//! Several handles on one store, at once.

use semel_core::model::Delivery;
use semel_core::state::{Changes, Needs, Snapshot};

use crate::support::*;

on_both_engines!(
    each_absent_key_has_exactly_one_winner,
    a_hot_key_loses_no_update_and_starves_nobody,
    of_two_writes_that_exclude_each_other_one_happens,
    a_delivery_and_a_recipient_lose_no_update,
);

const HANDLES: usize = 4;
const ROUNDS: u32 = 40;

/// For each handle in a race, how many of its rounds wrote something.
fn wins(
    bed: &Bed,
    needs: impl Fn(u32) -> Needs + Sync,
    decide: impl Fn(usize, u32, &Snapshot) -> Changes + Sync,
) -> Vec<u32> {
    let round_start = std::sync::Barrier::new(HANDLES);
    let outcomes = bed.race(HANDLES, async |index, handle| {
        let mut outcomes = Vec::new();
        for round in 0..ROUNDS {
            round_start.wait();
            outcomes.push(handle.insist(&needs(round), |snapshot| decide(index, round, snapshot)).await);
        }
        outcomes
    });
    let count = |outcomes: Vec<Option<Changes>>| {
        outcomes
            .into_iter()
            .map(|changes| u32::from(!changes.expect("a writer failed or was starved").is_empty()))
            .sum()
    };
    outcomes.into_iter().map(count).collect()
}

async fn each_absent_key_has_exactly_one_winner(bed: Bed) {
    let take = |_, round, snapshot: &Snapshot| match snapshot.keys[&key(round)] {
        None => put(key(round), record(b"mine")),
        Some(_) => Changes::default(),
    };
    assert_eq!(wins(&bed, |round| needs_keys([key(round)]), take).iter().sum::<u32>(), ROUNDS);
}

async fn a_hot_key_loses_no_update_and_starves_nobody(bed: Bed) {
    let append = |_, _, snapshot: &Snapshot| {
        let so_far = snapshot.keys[&key(1)].as_ref().map_or(0, |record| record.value.len());
        put(key(1), record(&vec![0; so_far + 1]))
    };
    assert_eq!(wins(&bed, |_| needs_keys([key(1)]), append), [ROUNDS; HANDLES]);
    assert_eq!(bed.get(key(1)).await.unwrap().value.len(), HANDLES * ROUNDS as usize);
}

/// Write skew: each handle writes a key of its own, and only while all the others' are absent.
async fn of_two_writes_that_exclude_each_other_one_happens(bed: Bed) {
    let own = |index: usize, round: u32| key(round * 100 + index as u32);
    let needs = |round| needs_keys((0..HANDLES).map(|index| own(index, round)));
    let take = |index, round, snapshot: &Snapshot| match snapshot.keys.values().flatten().next() {
        None => put(own(index, round), record(b"mine")),
        Some(_) => Changes::default(),
    };
    assert_eq!(wins(&bed, needs, take).iter().sum::<u32>(), ROUNDS);
}

async fn a_delivery_and_a_recipient_lose_no_update(bed: Bed) {
    let mut rows = bed.rows().await;
    let Delivery { id, tenant, .. } = rows.delivery(|_| {});
    bed.write(&rows.changes).await;

    let needs = Needs { deliveries: [id].into(), ..Needs::default() };
    wins(
        &bed,
        |_| needs.clone(),
        |_, _, snapshot| {
            let before = snapshot.deliveries[&id].clone().unwrap();
            update(&Delivery { attempts: before.attempts + 1, ..before })
        },
    );
    assert_eq!(bed.delivery(&tenant, id).await.unwrap().unwrap().attempts, HANDLES as u32 * ROUNDS);

    wins(
        &bed,
        |_| needs_of(&save(&ada(), named(""))),
        |_, _, snapshot| {
            let name = snapshot.recipients[&ada()].as_ref().and_then(|record| record.name.clone());
            save(&ada(), named(&(name.unwrap_or_default() + "a")))
        },
    );
    assert_eq!(bed.recipient(&ada()).await, Ok(Some(named(&"a".repeat(HANDLES * ROUNDS as usize)))));
}
