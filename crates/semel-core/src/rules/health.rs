//! When health raises a finding.

/// The settings under `[health]`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HealthLimits {
    /// Events per unique key that a source may bring.
    pub fanout_ratio: f64,
}

impl Default for HealthLimits {
    fn default() -> Self {
        Self { fanout_ratio: 1.5 }
    }
}
