//! Fractions, so that `0.1 * 30` is 3 on every machine.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Mul, Neg, Rem, Sub};

/// A fraction in lowest terms: exact while both terms fit 62 bits, then rounded, saturating at ±2^62.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Number {
    num: i64,
    den: i64,
}

const BITS: u32 = 62;
const LARGEST: i64 = 1 << BITS;

impl Number {
    /// 0.
    pub const ZERO: Self = Self { num: 0, den: 1 };
    /// 1.
    pub const ONE: Self = Self { num: 1, den: 1 };
    /// Where arithmetic saturates.
    pub const MAX: Self = Self { num: LARGEST, den: 1 };

    /// `den` is positive.
    #[inline]
    pub(crate) fn ratio(num: i128, den: i128) -> Self {
        if den == 1 {
            return Self { num: num.clamp(-i128::from(LARGEST), LARGEST.into()) as i64, den: 1 };
        }
        // Most are small, and dividing 128 bits is slow.
        if let (Ok(num), Ok(den)) = (i32::try_from(num), i32::try_from(den)) {
            let common = gcd(num.unsigned_abs(), den.unsigned_abs()) as i32;
            return Self { num: (num / common).into(), den: (den / common).into() };
        }
        let common = gcd(num.unsigned_abs(), den.unsigned_abs()) as i128;
        let (num, den) = (num / common, den / common);
        let excess = (128 - (num.unsigned_abs() | den.unsigned_abs()).leading_zeros()).saturating_sub(BITS);
        if excess == 0 {
            return Self { num: num as i64, den: den as i64 };
        }
        match den >> excess {
            0 => Self::ratio(num / den, 1),
            den => Self::ratio(num / (1 << excess), den),
        }
    }

    /// Reads a decimal such as `60.0988` exactly.
    pub fn from_decimal(text: &str) -> Option<Self> {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let fraction = fraction.get(..18).unwrap_or(fraction);
        let digits: i128 = format!("{whole}{fraction}").parse().ok()?;
        Some(Self::ratio(digits, 10_i128.pow(fraction.len() as u32)))
    }

    /// The shortest decimal that names this float; `None` if it is not finite.
    pub fn from_f64(value: f64) -> Option<Self> {
        Self::from_decimal(&value.clamp(-1e19, 1e19).to_string()).filter(|_| value.is_finite())
    }

    /// The nearest float, for display.
    pub fn to_f64(self) -> f64 {
        self.num as f64 / self.den as f64
    }

    /// Numerator and denominator.
    pub fn terms(self) -> (i64, i64) {
        (self.num, self.den)
    }

    /// The number, if it is whole.
    pub fn whole(self) -> Option<i64> {
        (self.den == 1).then_some(self.num)
    }

    /// Rounded down.
    #[inline]
    pub fn floor(self) -> i64 {
        if self.den == 1 { self.num } else { self.num.div_euclid(self.den) }
    }

    /// Rounded up.
    #[inline]
    pub fn ceil(self) -> i64 {
        -(-self).floor()
    }

    /// `None` when `by` is zero.
    pub fn checked_div(self, by: Self) -> Option<Self> {
        let (num, den) = (wide(self.num, by.den), wide(self.den, by.num));
        (den != 0).then(|| Self::ratio(num * den.signum(), den.abs()))
    }

    /// `None` when there is no real result.
    pub fn checked_pow(self, exponent: Self) -> Option<Self> {
        let Some(whole) = exponent.whole() else {
            return Self::from_f64(libm::pow(self.to_f64(), exponent.to_f64()).clamp(f64::MIN, f64::MAX));
        };
        let mut base = if whole < 0 { Self::ONE.checked_div(self)? } else { self };
        let (mut result, mut left) = (Self::ONE, whole.unsigned_abs());
        while left > 0 {
            if left & 1 == 1 {
                result = result * base;
            }
            base = base * base;
            left >>= 1;
        }
        Some(result)
    }
}

fn wide(a: i64, b: i64) -> i128 {
    i128::from(a) * i128::from(b)
}

fn gcd<T: Copy + Default + PartialEq + Rem<Output = T>>(mut a: T, mut b: T) -> T {
    while b != T::default() {
        (a, b) = (b, a % b);
    }
    a
}

impl Default for Number {
    fn default() -> Self {
        Self::ZERO
    }
}

impl From<i64> for Number {
    #[inline]
    fn from(value: i64) -> Self {
        Self { num: value.clamp(-LARGEST, LARGEST), den: 1 }
    }
}

macro_rules! from_narrow {
    ($($narrow:ty),*) => {$(
        impl From<$narrow> for Number {
            #[inline]
            fn from(value: $narrow) -> Self {
                Self { num: value.into(), den: 1 }
            }
        }
    )*};
}
from_narrow!(i32, u32, bool);

impl Add for Number {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::ratio(wide(self.num, other.den) + wide(other.num, self.den), wide(self.den, other.den))
    }
}

impl Sub for Number {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Mul for Number {
    type Output = Self;
    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::ratio(wide(self.num, other.num), wide(self.den, other.den))
    }
}

impl Neg for Number {
    type Output = Self;
    fn neg(self) -> Self {
        Self { num: -self.num, ..self }
    }
}

impl Ord for Number {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        wide(self.num, other.den).cmp(&wide(other.num, self.den))
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.whole() {
            Some(whole) => write!(f, "{whole}"),
            None => f.write_str(format!("{:.4}", self.to_f64()).trim_end_matches('0').trim_end_matches('.')),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn n(text: &str) -> Number {
        Number::from_decimal(text).unwrap()
    }

    #[test]
    fn decimals_are_exact() {
        assert_eq!(n("0.1") * n("30"), n("3"));
        assert_eq!((n("-1.5").floor(), n("-1.5").ceil()), (-2, -1));
    }

    #[test]
    fn overflow_rounds_and_then_saturates() {
        let small = n("0.9").checked_pow(n("100")).unwrap();
        assert!((small.to_f64() / 2.656_139_888_758_7e-5 - 1.0).abs() < 1e-9);
        assert_eq!(n("2").checked_pow(n("1000")), Some(Number::MAX));
        assert_eq!(n("1.5").checked_pow(n("1000")), Some(Number::MAX));
    }

    #[test]
    fn undefined_results_are_none() {
        assert_eq!(n("1").checked_div(Number::ZERO), None);
        assert_eq!(n("-1").checked_pow(n("0.5")), None);
        assert_eq!(Number::from_f64(f64::INFINITY), None);
    }
}
