//! Building the nimbers from nothing: add what you have until no sum is new, then take the mex.

use crate::theory::{Nimber, mex};

/// How many nimbers the construction goes on to.
pub const NIMBERS_TO_BUILD: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The mex of all that came before, since no sum of them was new.
    Mex,
    Sum(Nimber, Nimber),
}

/// The first `count` nimbers to be built, each with where it came from.
pub fn construction(count: usize) -> Vec<(Nimber, Origin)> {
    let mut built: Vec<u128> = Vec::new();
    let mut step = || {
        let pairs = built.iter().flat_map(|&a| built.iter().map(move |&b| (Nimber(a), Nimber(b))));
        let new_sums = pairs.filter(|&(a, b)| a.0 > b.0 && !built.contains(&(a + b).0));
        let (nimber, origin) = match new_sums.min_by_key(|&(a, b)| (a + b).0) {
            Some((a, b)) => (a + b, Origin::Sum(a, b)),
            None => (Nimber(mex(&built)), Origin::Mex),
        };
        built.push(nimber.0);
        (nimber, origin)
    };
    (0..count).map(|_| step()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_zero_and_the_powers_of_two_need_a_mex() {
        let steps = construction(NIMBERS_TO_BUILD);
        assert!(steps.iter().map(|(nimber, _)| nimber.0).eq(0..16));
        let by_mex = steps.iter().filter(|(_, origin)| *origin == Origin::Mex);
        assert!(by_mex.map(|(nimber, _)| nimber.0).eq([0, 1, 2, 4, 8]));
        assert_eq!(steps[7].1, Origin::Sum(Nimber(4), Nimber(3)));
    }
}
