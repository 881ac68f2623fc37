use super::spread::Spread;

/// Win chances are kept to the nearest thousandth.
const CHANCE_STEPS: u32 = 1_000;

/// What the finished machines of an experiment did. Percentiles are by nearest rank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Results {
    machines: u32,
    games: u32,
    /// For each checkpoint, its number of games and the win chances there.
    chances: Vec<(u32, Spread)>,
    /// Machines that never became perfect are left out.
    games_until_perfect: Spread,
}

/// All the machines after the same number of games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Checkpoint {
    pub games: u32,
    /// The 10th percentile of the win chances.
    pub low: f64,
    pub median: f64,
    /// The 90th percentile.
    pub high: f64,
    pub perfect_share: f64,
}

impl Results {
    pub(super) fn new(games: u32) -> Self {
        let next = |&played: &u32| (played < games).then(|| (played + stride_after(played)).min(games));
        let chances = std::iter::successors(Some(0), next).map(|games| (games, Spread::up_to(CHANCE_STEPS))).collect();
        Self { machines: 0, games, chances, games_until_perfect: Spread::up_to(games) }
    }

    pub(super) fn games_at(&self, checkpoint: usize) -> Option<u32> {
        self.chances.get(checkpoint).map(|(games, _)| *games)
    }

    pub(super) fn add(&mut self, chances: &[f64], perfect_after: Option<u64>) {
        self.machines += 1;
        for ((_, spread), &chance) in self.chances.iter_mut().zip(chances) {
            let step = (chance * f64::from(CHANCE_STEPS)).round() as u32;
            // Nearly always is not always.
            spread.add(if chance < 1.0 { step.min(CHANCE_STEPS - 1) } else { step });
        }
        if let Some(games) = perfect_after {
            self.games_until_perfect.add(games as u32);
        }
    }

    pub fn machines(&self) -> u32 {
        self.machines
    }

    pub fn games_played(&self) -> u64 {
        u64::from(self.machines) * u64::from(self.games)
    }

    /// How many machines were perfect after this many games.
    pub fn perfect_within(&self, games: u32) -> u32 {
        self.games_until_perfect.count_up_to(games)
    }

    /// At the end of their training.
    pub fn perfect_share(&self) -> f64 {
        self.perfect_share_within(self.games)
    }

    fn perfect_share_within(&self, games: u32) -> f64 {
        f64::from(self.perfect_within(games)) / f64::from(self.machines.max(1))
    }

    /// After how many games this percentage of all the machines was perfect, if it ever was.
    pub fn games_until_perfect(&self, percent: u32) -> Option<u32> {
        self.games_until_perfect.ranked(self.rank(percent))
    }

    /// The most games that a machine needed, among those that became perfect.
    pub fn slowest_perfect(&self) -> Option<u32> {
        self.games_until_perfect.ranked(self.perfect_within(self.games))
    }

    /// Empty until a machine has finished.
    pub fn curve(&self) -> Vec<Checkpoint> {
        let checkpoint = |&(games, ref spread): &(u32, Spread)| {
            let chance = |percent| Some(f64::from(spread.ranked(self.rank(percent))?) / f64::from(CHANCE_STEPS));
            let perfect_share = self.perfect_share_within(games);
            Some(Checkpoint { games, low: chance(10)?, median: chance(50)?, high: chance(90)?, perfect_share })
        };
        self.chances.iter().filter_map(checkpoint).collect()
    }

    fn rank(&self, percent: u32) -> u32 {
        (self.machines * percent).div_ceil(100)
    }
}

/// Most learning happens early, so checkpoints thin out: 0, 1, … 20, 22, … 40, 45, … 100, 110, …
fn stride_after(played: u32) -> u32 {
    let power = 10_u32.pow((played / 10).max(1).ilog10());
    match played / power {
        ..20 => power,
        20..40 => 2 * power,
        _ => 5 * power,
    }
}
