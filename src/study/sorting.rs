//! Observations that each belong to a group, and the order in which the groups take turns.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::Observations;
use super::observations::{Stream, in_order, shuffled};
use crate::error::{Error, Result, listed, quoted};
use crate::key::Key;
use crate::limits;
use crate::observed::{MAX_GROUPS, Runs, Split, is_same_label};

#[derive(Clone, Debug, PartialEq)]
pub struct Sorting {
    pub labels: Vec<String>,
    /// Each group's own observations.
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
}

impl Sorting {
    pub fn given(Split { labels, members, runs }: Split, seed: u64) -> Self {
        let sizes = members.iter().enumerate().map(|(group, values)| (group as f64, values.count())).collect();
        let members =
            members.into_iter().enumerate().map(|(group, own)| Observations::given(own, seed_of(seed, group)));
        Self { labels, members: members.collect(), turns: runs.map_or(Turns::Shuffled { sizes, seed }, Turns::Listed) }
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
            Turns::Listed(runs) => runs.0.iter().map(|&(_, length)| u64::from(length)).sum(),
            Turns::Shuffled { sizes, .. } => sizes.iter().map(|&(_, size)| size).sum(),
            Turns::Rotating { n } => *n,
        }
    }

    pub fn is_order_simulated(&self) -> bool {
        matches!(self.turns, Turns::Shuffled { .. }) || self.members.iter().any(Observations::is_order_simulated)
    }

    /// Each group's true μ, if they are simulated.
    pub fn truths(&self) -> Option<Vec<f64>> {
        let truth =
            |member: &Observations| if let Observations::Simulated { mu, .. } = member { Some(*mu) } else { None };
        self.members.iter().map(truth).collect()
    }

    /// The number of each observation's group.
    pub fn stream(&self) -> Stream<'_> {
        match &self.turns {
            Turns::Listed(runs) => {
                in_order(runs.0.iter().flat_map(|&(group, length)| std::iter::repeat_n(group.into(), length as usize)))
            }
            Turns::Shuffled { sizes, seed } => shuffled(sizes, ChaCha8Rng::seed_from_u64(*seed)),
            Turns::Rotating { .. } => in_order((0..self.labels.len()).map(|group| group as f64).cycle()),
        }
    }

    /// `key` is the setting that the labels came from.
    pub fn check(&self, key: Key) -> Result<()> {
        let labels = &self.labels;
        let refusal = |cause: String, hint: String| Err(Error::input(cause, hint).blaming(key));
        if labels.len() < 2 {
            return refusal("a comparison needs at least two groups".into(), listed("there is only", labels));
        }
        if labels.len() > MAX_GROUPS {
            return refusal(
                format!("there are more than the limit of {MAX_GROUPS} groups"),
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
