//! The field of the nimbers below 2^128.
//!
//! The nimbers of `2w` bits extend those of `w` bits by `X = 2^w`, which multiplies smaller nimbers
//! in the ordinary way and has `X·X = X + 2^(w-1)`. Every operation splits its operands into
//! `high·X + low` and recurses on the halves.

use std::ops::{Add, Mul};
use std::sync::LazyLock;

#[cfg(test)]
mod tests;

/// The value of a game: `Nimber(n)` plays like a Nim heap of `n`.
///
/// ```
/// use nimlab_engine::theory::Nimber;
///
/// assert_eq!(Nimber(3) + Nimber(5), Nimber(6));
/// assert_eq!(Nimber(2) * Nimber(2), Nimber(3));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Nimber(pub u128);

impl Nimber {
    /// `None` for 0.
    pub fn inverse(self) -> Option<Self> {
        (self.0 != 0).then(|| Self(BYTES.inverse(self.0, u128::BITS)))
    }

    /// Every nimber has exactly one.
    pub fn sqrt(self) -> Self {
        Self(BYTES.sqrt(self.0, u128::BITS))
    }

    /// The product of `exponent` copies; 1 for none.
    pub fn pow(self, exponent: u128) -> Self {
        let bits = u128::BITS - exponent.leading_zeros();
        (0..bits).rev().fold(Self(1), |power, bit| {
            let square = power * power;
            if exponent >> bit & 1 == 1 { square * self } else { square }
        })
    }
}

impl Add for Nimber {
    type Output = Self;

    #[expect(clippy::suspicious_arithmetic_impl, reason = "the nim-sum is XOR")]
    fn add(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Mul for Nimber {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self(BYTES.product(self.0, other.0, u128::BITS))
    }
}

/// Ending the recursion at bytes saves a factor of about 40 over ending it at bits.
static BYTES: LazyLock<Subfield> = LazyLock::new(|| Subfield::bits().doubled().doubled().doubled());

/// The multiplication table of the nimbers of `width` bits, from which wider ones are worked out.
struct Subfield {
    width: u32,
    products: Vec<u8>,
}

impl Subfield {
    fn bits() -> Self {
        Self { width: 1, products: vec![0, 0, 0, 1] }
    }

    fn doubled(&self) -> Self {
        let width = self.width * 2;
        let products = (0..1 << (2 * width))
            .map(|pair| split(pair, width))
            .map(|(a, b)| self.product(a, b, width) as u8)
            .collect();
        Self { width, products }
    }

    fn product(&self, a: u128, b: u128, width: u32) -> u128 {
        if a == 0 || b == 0 {
            return 0;
        }
        if width <= self.width {
            return self.products[(a as usize) << self.width | b as usize].into();
        }
        let half = width / 2;
        let ((a_high, a_low), (b_high, b_low)) = (split(a, half), split(b, half));
        let lows = self.product(a_low, b_low, half);
        let highs = self.product(a_high, b_high, half);
        let sums = self.product(a_high ^ a_low, b_high ^ b_low, half);
        (sums ^ lows) << half | lows ^ self.times_top_bit(highs, half)
    }

    fn times_top_bit(&self, a: u128, width: u32) -> u128 {
        self.product(a, 1 << (width - 1), width)
    }

    /// A nimber times its conjugate lies in the half-width field, where it is easier to invert.
    fn inverse(&self, a: u128, width: u32) -> u128 {
        if a <= 1 {
            return a;
        }
        let half = width / 2;
        let conjugate = a ^ a >> half;
        let norm = self.product(a, conjugate, width);
        self.product(conjugate, self.inverse(norm, half), width)
    }

    fn sqrt(&self, a: u128, width: u32) -> u128 {
        if a <= 1 {
            return a;
        }
        let half = width / 2;
        let (high, low) = split(a, half);
        self.sqrt(high, half) << half | self.sqrt(low ^ self.times_top_bit(high, half), half)
    }
}

fn split(a: u128, half: u32) -> (u128, u128) {
    (a >> half, a & ((1 << half) - 1))
}
