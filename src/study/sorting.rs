//! Observations that each belong to a group or a category, and the order in which those take turns.

use rand::SeedableRng;
use rand::distr::Distribution;
use rand::distr::weighted::WeightedIndex;
use rand_chacha::ChaCha8Rng;

use super::Observations;
use super::observations::{Stream, in_order, shuffled};
use crate::error::{Error, Result, listed, quoted};
use crate::key::Key;
use crate::limits;
use crate::maths::Shares;
use crate::observed::{MAX_GROUPS, Runs, Split, is_same_label};

#[derive(Clone, Debug, PartialEq)]
pub struct Sorting {
    pub labels: Vec<String>,
    /// Each group's own observations. Categories have none: their turns are the data.
    pub members: Vec<Observations>,
    pub turns: Turns,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Turns {
    Listed(Runs),
    /// Each group's number with its size, in an order drawn from the seed.
    Shuffled {
        sizes: Vec<(f64, u64)>,
        seed: u64,
    },
    /// One observation for each group, round and round.
    Rotating {
        n: u64,
    },
    /// Each observation falls in a category by chance.
    Drawn {
        shares: Vec<f64>,
        seed: u64,
        n: u64,
    },
}

impl Sorting {
    pub fn given(Split { labels, members, runs, has_order }: Split, seed: u64) -> Self {
        let members =
            members.into_iter().enumerate().map(|(group, own)| Observations::given(own, seed_of(seed, group)));
        let size =
            |group: usize| runs.0.iter().filter(|run| usize::from(run.0) == group).map(|run| u64::from(run.1)).sum();
        let sizes = || (0..labels.len()).map(|group| (group as f64, size(group))).collect();
        let turns = if has_order { Turns::Listed(runs) } else { Turns::Shuffled { sizes: sizes(), seed } };
        Self { members: members.collect(), labels, turns }
    }

    /// `n` observations of categories with these labels and shares.
    pub fn drawn(truths: Vec<(String, f64)>, n: u64, seed: u64) -> Result<Self> {
        let (labels, shares): (Vec<String>, Vec<f64>) = truths.into_iter().unzip();
        Ok(Self { labels, members: Vec::new(), turns: Turns::Drawn { shares: Shares::new(&shares)?.shares, seed, n } })
    }

    /// `n` observations in all, of groups with these labels and true means.
    pub fn simulated(truths: Vec<(String, f64)>, n: u64, seed: u64) -> Self {
        let (labels, means): (Vec<String>, Vec<f64>) = truths.into_iter().unzip();
        let member = |(group, &mu): (usize, &f64)| {
            let n = n.saturating_sub(group as u64).div_ceil(means.len() as u64);
            Observations::Simulated { mu, seed: seed_of(seed, group), n }
        };
        Self { labels, members: means.iter().enumerate().map(member).collect(), turns: Turns::Rotating { n } }
    }

    pub fn count(&self) -> u64 {
        match &self.turns {
            Turns::Listed(runs) => runs.count(),
            Turns::Shuffled { sizes, .. } => sizes.iter().map(|&(_, size)| size).sum(),
            Turns::Rotating { n } | Turns::Drawn { n, .. } => *n,
        }
    }

    pub fn is_order_simulated(&self) -> bool {
        matches!(self.turns, Turns::Shuffled { .. }) || self.members.iter().any(Observations::is_order_simulated)
    }

    /// Each group's true μ or each category's share, if they are simulated.
    pub fn truths(&self) -> Option<Vec<f64>> {
        if let Turns::Drawn { shares, .. } = &self.turns {
            return Some(shares.clone());
        }
        let truth =
            |member: &Observations| if let Observations::Simulated { mu, .. } = member { Some(*mu) } else { None };
        self.members.iter().map(truth).collect::<Option<_>>().filter(|_| !self.members.is_empty())
    }

    /// The number of each observation's group.
    pub fn stream(&self) -> Stream<'_> {
        match &self.turns {
            Turns::Listed(runs) => {
                in_order(runs.0.iter().flat_map(|&(group, length)| std::iter::repeat_n(group.into(), length as usize)))
            }
            Turns::Shuffled { sizes, seed } => shuffled(sizes, ChaCha8Rng::seed_from_u64(*seed)),
            Turns::Rotating { .. } => in_order((0..self.labels.len()).map(|group| group as f64).cycle()),
            Turns::Drawn { shares, seed, .. } => {
                let (mut rng, die) = (ChaCha8Rng::seed_from_u64(*seed), WeightedIndex::new(shares).ok());
                in_order(std::iter::from_fn(move || Some(die.as_ref()?.sample(&mut rng) as f64)))
            }
        }
    }

    /// `key` is the setting that the labels came from.
    pub fn check(&self, key: Key) -> Result<()> {
        let (labels, what) = (&self.labels, if self.members.is_empty() { "categories" } else { "groups" });
        let refusal = |cause: String, hint: String| Err(Error::input(cause, hint).blaming(key));
        if labels.len() < 2 {
            return refusal(format!("there must be at least two {what}"), listed("there is only", labels));
        }
        if labels.len() > MAX_GROUPS {
            return refusal(
                format!("there are more than the limit of {MAX_GROUPS} {what}"),
                listed("leave some out", labels),
            );
        }
        for (index, label) in labels.iter().enumerate() {
            if labels[..index].iter().any(|earlier| is_same_label(earlier, label)) {
                return refusal(format!("the label {} is given twice", quoted(label)), "give each its own".into());
            }
            limits::check_line(key, label)?;
        }
        limits::check_observations(self.count())
    }
}

/// Far from every other seed that a user would type, so that no two groups share their luck.
fn seed_of(seed: u64, group: usize) -> u64 {
    seed ^ 0x9e37_79b9_7f4a_7c15_u64.wrapping_mul(group as u64 + 1)
}
