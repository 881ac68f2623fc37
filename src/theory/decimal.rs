use num_bigint::BigUint;

/// A number's decimal digits. `BigUint`'s own `Display` is made for millions of digits, and would
/// add its fast multiplication and division, about 9 KB, to the download.
pub fn decimal(number: &BigUint) -> String {
    const BILLION: u64 = 1_000_000_000;
    // Groups of nine digits, the lowest first.
    let mut groups: Vec<u64> = Vec::new();
    for word in number.iter_u32_digits().rev() {
        let mut carry = u64::from(word);
        for group in &mut groups {
            carry += *group << 32;
            (*group, carry) = (carry % BILLION, carry / BILLION);
        }
        while carry > 0 {
            groups.push(carry % BILLION);
            carry /= BILLION;
        }
    }
    let mut digits = groups.pop().unwrap_or(0).to_string();
    groups.iter().rev().for_each(|group| digits.push_str(&(BILLION + group).to_string()[1..]));
    digits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_display() {
        for exponent in 0..220 {
            for power in [2_u32, 7, 10].map(|base| BigUint::from(base).pow(exponent)) {
                for number in [&power - 1_u32, power] {
                    assert_eq!(decimal(&number), number.to_string());
                }
            }
        }
    }
}
