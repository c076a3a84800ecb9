//! The answer to one event, and what a test may expect of it.

use semel_core::intake::Rejection;
use semel_core::model::{Counters, Receipt, Status};
use semel_engine::EngineError;

pub type Intaken = Result<Vec<Receipt>, Rejection>;

#[derive(Debug)]
#[must_use]
pub struct Answer(pub Result<Intaken, EngineError>);

impl Answer {
    #[track_caller]
    pub fn receipt(self) -> Receipt {
        self.0.unwrap().unwrap()[0]
    }

    #[track_caller]
    pub fn expect_accepted(self, counters: Counters) -> Receipt {
        let receipt = self.receipt();
        assert_eq!((receipt.status, receipt.counters), (Status::Accepted, counters));
        receipt
    }

    #[track_caller]
    pub fn expect_sent(self) -> Receipt {
        self.expect_accepted(Counters { sent: 1, ..Counters::default() })
    }

    #[track_caller]
    pub fn expect_deduped(self) -> Receipt {
        self.expect_accepted(Counters { deduped: 1, ..Counters::default() })
    }

    #[track_caller]
    pub fn expect_digested(self) -> Receipt {
        self.expect_accepted(Counters { digested: 1, ..Counters::default() })
    }

    #[track_caller]
    pub fn expect_throttled(self) -> Receipt {
        self.expect_accepted(Counters { throttled: 1, ..Counters::default() })
    }

    #[track_caller]
    pub fn expect_scheduled(self) -> Receipt {
        self.expect_accepted(Counters { scheduled: 1, ..Counters::default() })
    }

    #[track_caller]
    pub fn expect_silenced(self) -> Receipt {
        self.expect_accepted(Counters { silenced: 1, ..Counters::default() })
    }

    #[track_caller]
    pub fn expect_replay_of(self, first: Receipt) {
        assert_eq!(self.receipt(), Receipt { status: Status::Replayed, ..first });
    }

    #[track_caller]
    pub fn expect_error(self, error: impl Into<EngineError>) {
        assert_eq!(self.0, Err(error.into()));
    }
}
