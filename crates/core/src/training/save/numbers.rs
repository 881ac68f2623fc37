//! Whole numbers as LEB128: seven bits a byte, the lowest first, with the top bit set until the last.

#[derive(Default)]
pub struct Writer(pub Vec<u8>);

impl Writer {
    pub fn number(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    pub fn index(&mut self, index: usize) {
        self.number(index as u64);
    }
}

/// Every read is `None` at the end of the bytes, or past its limit.
pub struct Reader<'a>(pub &'a [u8]);

impl Reader<'_> {
    pub fn up_to(&mut self, most: u64) -> Option<u64> {
        let mut number = 0;
        for shift in (0..64).step_by(7) {
            let byte = *self.0.split_off_first()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return (number <= most).then_some(number);
            }
        }
        None
    }

    pub fn below(&mut self, count: usize) -> Option<usize> {
        self.up_to(count.checked_sub(1)? as u64).map(|index| index as usize)
    }
}
