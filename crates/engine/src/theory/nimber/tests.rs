use super::Nimber;
use crate::theory::mex;
use crate::theory::samples::Samples;

#[test]
fn sums_and_products_equal_their_mex_definitions() {
    const SIZE: usize = 32;
    let mut sums = [[0; SIZE]; SIZE];
    let mut products = [[0; SIZE]; SIZE];
    for a in 0..SIZE {
        for b in 0..SIZE {
            let earlier = (0..a).map(|x| sums[x][b]).chain((0..b).map(|y| sums[a][y]));
            sums[a][b] = mex(&earlier.collect::<Vec<_>>());
            let pairs = (0..a).flat_map(|x| (0..b).map(move |y| (x, y)));
            let earlier = pairs.map(|(x, y)| products[x][b] ^ products[a][y] ^ products[x][y]);
            products[a][b] = mex(&earlier.collect::<Vec<_>>());

            assert_eq!(Nimber(a as u128) + Nimber(b as u128), Nimber(sums[a][b]));
            assert_eq!(Nimber(a as u128) * Nimber(b as u128), Nimber(products[a][b]));
        }
    }
}

#[test]
fn small_sums_and_products_are_the_known_ones() {
    assert_eq!(Nimber(3) + Nimber(4) + Nimber(5), Nimber(2));
    assert_eq!(Nimber(2) * Nimber(2), Nimber(3));
    assert_eq!(Nimber(2) * Nimber(3), Nimber(1));
    assert_eq!(Nimber(4) * Nimber(4), Nimber(6));
}

/// Library Checker, "Nim Product".
#[test]
fn large_products_are_the_published_ones() {
    assert_eq!(Nimber(3141) * Nimber(5926), Nimber(14994));
    assert_eq!(Nimber(u64::MAX.into()).pow(2), Nimber(11_290_409_524_105_353_207));
}

#[test]
fn inverses_are_oeis_a051917() {
    let inverses: Vec<_> = (0..16).filter_map(|n| Nimber(n).inverse()).collect();
    assert_eq!(inverses, [1, 3, 2, 15, 12, 9, 11, 10, 6, 8, 7, 5, 14, 13, 4].map(Nimber));
}

#[test]
fn square_roots_are_oeis_a160679() {
    let roots: Vec<_> = (0..16).map(|n| Nimber(n).sqrt().0).collect();
    assert_eq!(roots, [0, 1, 3, 2, 7, 6, 4, 5, 14, 15, 13, 12, 9, 8, 10, 11]);
}

#[test]
fn the_field_laws_hold_at_every_width() {
    let mut samples = Samples::new(1);
    for _ in 0..1000 {
        let [a, b, c] = [(); 3].map(|()| Nimber(samples.wide() >> samples.below(128)));
        assert_eq!(a + a, Nimber(0));
        assert_eq!(a * Nimber(1), a);
        assert_eq!(a * b, b * a);
        assert_eq!((a * b) * c, a * (b * c));
        assert_eq!(a * (b + c), a * b + a * c);
        assert_eq!(a.sqrt() * a.sqrt(), a);
        assert_eq!(a.inverse().map(|inverse| a * inverse), (a.0 != 0).then_some(Nimber(1)));
    }
}

#[test]
fn powers_are_repeated_products_and_obey_fermat() {
    let a = Nimber(Samples::new(2).wide());
    let mut power = Nimber(1);
    for exponent in 0..40 {
        assert_eq!(a.pow(exponent), power);
        power = power * a;
    }
    assert_eq!(a.pow(u128::MAX), Nimber(1));
}
