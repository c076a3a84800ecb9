//! JSON numbers at any size, kept as their digits.

use std::borrow::Cow;

/// Bounds the zeros that a short number can ask for. Every double fits.
pub const EXPONENT_MAX: i32 = 1000;

/// A number as it was written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decimal<'a> {
    /// Sign, integer part and fraction.
    pub(super) mantissa: &'a str,
    pub(super) exponent: i32,
}

impl<'a> Decimal<'a> {
    /// The exact value in plain decimal, with no needless sign, zero or point. Equal numbers give equal text.
    pub fn shortest(self) -> Cow<'a, str> {
        if self.exponent == 0 && self.mantissa != "-0" && !self.mantissa.contains('.') {
            return Cow::Borrowed(self.mantissa);
        }
        let unsigned = self.mantissa.trim_start_matches('-');
        let sign = &self.mantissa[..self.mantissa.len() - unsigned.len()];
        let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
        let all = [whole, fraction].concat();
        let from_first_digit = all.trim_start_matches('0');
        let digits = from_first_digit.trim_end_matches('0');
        if digits.is_empty() {
            return Cow::Borrowed("0");
        }
        let before_point = from_first_digit.len() as i64 - fraction.len() as i64 + i64::from(self.exponent);
        let zeros = |count: i64| "0".repeat(count.unsigned_abs() as usize);
        Cow::Owned(if before_point <= 0 {
            format!("{sign}0.{}{digits}", zeros(before_point))
        } else if before_point < digits.len() as i64 {
            let (whole, fraction) = digits.split_at(before_point as usize);
            format!("{sign}{whole}.{fraction}")
        } else {
            format!("{sign}{digits}{}", zeros(before_point - digits.len() as i64))
        })
    }
}
