/// How often each whole number up to a limit came up. Its size does not depend on the number of
/// samples, and a percentile needs no sorting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spread {
    counts: Vec<u32>,
}

impl Spread {
    pub fn up_to(limit: u32) -> Self {
        Self { counts: vec![0; limit as usize + 1] }
    }

    pub fn add(&mut self, value: u32) {
        if let Some(count) = self.counts.get_mut(value as usize) {
            *count += 1;
        }
    }

    pub fn count_up_to(&self, value: u32) -> u32 {
        self.counts.iter().take(value as usize + 1).sum()
    }

    /// The least value that `rank` samples do not exceed, or `None` if there are fewer than that.
    pub fn ranked(&self, rank: u32) -> Option<u32> {
        let mut seen = 0;
        let value = self.counts.iter().position(|count| {
            seen += count;
            seen >= rank.max(1)
        });
        value.map(|value| value as u32)
    }
}
