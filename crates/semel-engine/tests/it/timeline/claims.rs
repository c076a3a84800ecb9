//! Claims over time: leases, takeovers, holds and windows.

use std::time::Duration;

use semel_core::claim::OnExpiry::{Hold, Retry};
use semel_core::claim::{
    Claim, ClaimError, ClaimName, ClaimTerms, ClaimToken, Claimed, EndClaim, Ending, ExtendClaim,
    Fingerprint, OnExpiry, SettleClaim,
};
use semel_core::value::{Node, Tenant};

use super::world::{World, rules};
use crate::support::seconds;

fn name() -> ClaimName {
    ClaimName::new(Tenant::default(), "billing", "invoice-7").unwrap()
}

/// A lease of 30 seconds and a window of a day. Each worker's token is their name.
fn claim_by(worker: &str, on_expiry: OnExpiry) -> Claim {
    let terms = ClaimTerms { lease: seconds(30), window: Duration::from_hours(24), on_expiry };
    Claim { name: name(), fingerprint: None, terms, token: ClaimToken::of(worker) }
}

fn done(result: &str) -> Ending {
    Ending::Done { result: Some(result.into()) }
}

fn was_done(result: &str) -> Claimed {
    Claimed::Done { result: Some(result.into()) }
}

#[track_caller]
fn fence(claimed: Claimed) -> u64 {
    let Claimed::Granted(lease) = claimed else { panic!("not granted but {claimed:?}") };
    lease.fence
}

impl World {
    fn for_claims() -> Self {
        Self::with_rules(rules([]))
    }

    fn claim(&mut self, worker: &str, on_expiry: OnExpiry) -> Claimed {
        self.execute(claim_by(worker, on_expiry)).unwrap()
    }

    fn extend(&mut self, worker: &str) -> Result<(), ClaimError> {
        self.execute(ExtendClaim { name: name(), token: ClaimToken::of(worker), lease: None }).map(drop)
    }

    fn end(&mut self, worker: &str, ending: Ending) -> Result<(), ClaimError> {
        self.execute(EndClaim { name: name(), token: ClaimToken::of(worker), ending })
    }

    fn settle_claim(&mut self, ending: Ending) -> Result<(), ClaimError> {
        self.execute(SettleClaim { name: name(), ending })
    }
}

#[test]
fn of_simultaneous_claims_one_is_granted() {
    let mut world = World::for_claims();
    let pending: Vec<_> = (0..32).map(|n| world.begin(claim_by(&n.to_string(), Retry))).collect();
    let mut answers = pending.into_iter().map(|claim| world.finish(claim).unwrap().unwrap());
    fence(answers.next().unwrap());
    assert_eq!(answers.collect::<Vec<_>>(), vec![Claimed::InProgress { left: seconds(30) }; 31]);
}

#[test]
fn under_retry_a_lapsed_claim_is_taken_over_and_its_holder_is_fenced() {
    let mut world = World::for_claims();
    let first = fence(world.at("09:00").claim("ada", Retry));
    let left = Duration::from_millis(1);
    assert_eq!(world.at("09:00:29.999").restart().claim("bob", Hold), Claimed::InProgress { left });
    assert!(fence(world.at("09:00:30").claim("bob", Hold)) > first);

    assert_eq!(world.end("ada", done("1")), Err(ClaimError::Superseded));
    assert_eq!(world.end("ada", Ending::Released), Err(ClaimError::Superseded));
    assert_eq!(world.extend("ada"), Err(ClaimError::Superseded));
    assert_eq!(world.end("bob", done("2")), Ok(()));
    assert_eq!(world.claim("eve", Retry), was_done("2"));
}

#[test]
fn under_hold_a_lapsed_claim_is_unknown_until_it_is_settled() {
    let mut world = World::for_claims();
    let first = fence(world.at("09:00").claim("ada", Hold));
    assert_eq!(world.settle_claim(done("0")), Err(ClaimError::StillRunning { left: seconds(30) }));
    assert_eq!(world.at("09:00:30").claim("bob", Retry), Claimed::Unknown);
    assert_eq!(world.at("+400d 09:00").restart().claim("bob", Retry), Claimed::Unknown);

    assert_eq!([(); 2].map(|()| world.settle_claim(Ending::Released)), [Ok(()), Ok(())]);
    assert_eq!(world.end("ada", done("1")), Err(ClaimError::Superseded));
    assert!(fence(world.claim("bob", Hold)) > first);
    assert_eq!(world.at("+400d 09:01").settle_claim(done("2")), Ok(()));
    assert_eq!(world.settle_claim(Ending::Released), Err(ClaimError::NotUnknown("done")));
    assert_eq!(world.claim("eve", Retry), was_done("2"));
}

#[test]
fn a_late_holder_who_was_not_superseded_can_extend_and_complete() {
    for policy in [Retry, Hold] {
        let mut world = World::for_claims();
        fence(world.at("09:00").claim("ada", policy));
        assert_eq!(world.at("09:05").extend("ada"), Ok(()));
        assert_eq!(world.at("09:05:10").claim("bob", Retry), Claimed::InProgress { left: seconds(20) });
        assert_eq!(world.at("15:00").end("ada", done("1")), Ok(()));
        assert_eq!(world.claim("bob", Retry), was_done("1"));
    }
}

#[test]
fn ending_a_claim_again_is_harmless_and_cannot_change_its_outcome() {
    let mut world = World::for_claims();
    fence(world.at("09:00").claim("ada", Retry));
    assert_eq!([(); 2].map(|()| world.end("ada", Ending::Released)), [Ok(()), Ok(())]);
    assert_eq!(world.end("ada", done("1")), Err(ClaimError::Ended));

    fence(world.claim("bob", Retry));
    assert_eq!(world.end("bob", done("2")), Ok(()));
    assert_eq!(world.at("10:00").end("bob", done("2")), Ok(()));
    assert_eq!(world.end("bob", done("3")), Err(ClaimError::Ended));
    assert_eq!(world.end("bob", Ending::Released), Err(ClaimError::Ended));
    assert_eq!(world.extend("bob"), Err(ClaimError::Ended));
    assert_eq!(world.at("+1d 08:59:59.999").claim("eve", Retry), was_done("2"));
    fence(world.at("+1d 09:00").claim("eve", Retry));
}

#[test]
fn a_window_counts_from_the_completion_and_never_cuts_a_lease_short() {
    let brief = |worker| {
        let terms = ClaimTerms { lease: Duration::from_hours(5), window: seconds(1), on_expiry: Retry };
        Claim { terms, ..claim_by(worker, Retry) }
    };
    let mut world = World::for_claims();
    fence(world.at("09:00").execute(brief("ada")).unwrap());
    assert_eq!(world.at("13:59").claim("bob", Retry), Claimed::InProgress { left: seconds(60) });
    assert_eq!(world.end("ada", done("1")), Ok(()));
    assert_eq!(world.at("13:59:00.999").claim("bob", Retry), was_done("1"));
    fence(world.at("13:59:01").claim("bob", Retry));
}

#[test]
fn fences_grow_within_a_millisecond_and_after_the_claim_is_forgotten() {
    let mut world = World::for_claims();
    let mut fences = Vec::new();
    for time in ["09:00", "09:00", "09:00", "+30d 09:00"] {
        fences.push(fence(world.at(time).claim("ada", Retry)));
        assert_eq!(world.end("ada", Ending::Released), Ok(()));
    }
    assert!(fences.is_sorted_by(|a, b| a < b) && fences[3] < 1 << 53, "{fences:?}");
    assert_eq!(world.at("+60d 09:00").extend("ada"), Err(ClaimError::NotFound));
}

#[test]
fn another_fingerprint_is_refused_for_as_long_as_the_work_may_have_been_done() {
    let about = |json| Claim {
        fingerprint: Some(Fingerprint::of(&Node::parse(json).unwrap())),
        ..claim_by("ada", Retry)
    };
    let mut world = World::for_claims();
    fence(world.at("09:00").execute(about("10")).unwrap());
    assert_eq!(world.execute(about("99")), Err(ClaimError::Reused));
    assert_eq!(world.at("09:01").execute(about("99")), Err(ClaimError::Reused));
    fence(world.claim("bob", Retry));
    assert_eq!(world.execute(about("99")), Err(ClaimError::Reused));

    assert_eq!(world.end("bob", Ending::Released), Ok(()));
    fence(world.execute(about("99")).unwrap());
    assert_eq!(world.end("ada", done("1")), Ok(()));
    assert_eq!(world.execute(about("10")), Err(ClaimError::Reused));
    assert_eq!(world.execute(about("\"99\"")), Ok(was_done("1")));
    fence(world.at("+1d 09:01").execute(about("10")).unwrap());
}
