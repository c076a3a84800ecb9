//! How much work one rendering may do.

/// In MiniJinja's fuel: an instruction costs one step, and so do 64 bytes that are made or read.
///
/// A limit grows with the data, so that a small request cannot buy much work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Steps(pub u64);

impl Steps {
    const MAX: usize = 1_000_000;

    pub fn for_data(bytes: usize) -> Self {
        Self::at_most(100_000 + 4 * bytes)
    }

    /// For one of `renderings` within a commit, which every other request waits for.
    pub fn within_commit(bytes: usize, renderings: usize) -> Self {
        Self::at_most(2_000 + (20_000 + bytes) / renderings.max(1))
    }

    fn at_most(steps: usize) -> Self {
        Self(steps.min(Self::MAX) as u64)
    }
}
