/// The minimum excluded value: the least whole number that is not among `values`.
pub fn mex(values: &[u128]) -> u128 {
    let mut least = 0;
    while values.contains(&least) {
        least += 1;
    }
    least
}

#[cfg(test)]
mod tests {
    use super::mex;

    #[test]
    fn finds_the_first_gap_whatever_the_order() {
        assert_eq!(mex(&[]), 0);
        assert_eq!(mex(&[1, 2, u128::MAX]), 0);
        assert_eq!(mex(&[3, 0, 1, 1]), 2);
        assert_eq!(mex(&[2, 1, 0]), 3);
    }
}
