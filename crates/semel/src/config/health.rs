//! The settings under `[health]`.

use semel_core::rules::HealthLimits;

use super::{Result, Setting};

pub fn limits(setting: &Setting) -> Result<HealthLimits> {
    let table = setting.table()?;
    table.allow(&[&["fanout_ratio"]])?;
    let fanout_ratio = table.optional("fanout_ratio", ratio)?.unwrap_or(HealthLimits::default().fanout_ratio);
    Ok(HealthLimits { fanout_ratio })
}

fn ratio(setting: &Setting) -> Result<f64> {
    Some(setting.number()?)
        .filter(|ratio| *ratio >= 1.0)
        .ok_or_else(|| setting.error("every key comes at least once; choose 1 or more, or inf for no limit"))
}
