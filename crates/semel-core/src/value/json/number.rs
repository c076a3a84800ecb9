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

#[cfg(test)]
mod tests {
    use crate::value::json::Node;

    #[test]
    fn a_number_has_one_shortest_text() {
        for (written, shortest) in [
            ("42", "42"),
            ("42.0", "42"),
            ("4.2e1", "42"),
            ("420E-1", "42"),
            ("100", "100"),
            ("1e+2", "100"),
            ("-0", "0"),
            ("-0.0e5", "0"),
            ("-0.0150", "-0.015"),
            ("15e-4", "0.0015"),
            ("0.05e2", "5"),
            ("9007199254740993.0", "9007199254740993"),
            ("1234567890123456789012345678901234567890.50", "1234567890123456789012345678901234567890.5"),
        ] {
            assert_eq!(Node::parse(written).unwrap().as_text().unwrap(), shortest, "{written}");
        }
    }
}
