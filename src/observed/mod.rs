//! What observations are: the words that readers of data and users of them share.

mod split;

pub use split::{Runs, Split, is_same_label};

pub const MAX_OBSERVATIONS: u64 = 100_000_000;
/// And of categories.
pub const MAX_GROUPS: usize = 12;
pub const MAX_POINTS: u64 = 1_000_000;

/// What an observation can be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Domain {
    #[default]
    Binary,
    Counts,
    Measurements,
}

impl Domain {
    /// What `--family` calls its likelihood.
    pub fn family(self) -> &'static str {
        match self {
            Self::Binary => "bernoulli",
            Self::Counts => "poisson",
            Self::Measurements => "normal",
        }
    }

    /// The stated limits of an observation, and so of μ.
    pub fn limits(self) -> (f64, f64) {
        match self {
            Self::Binary => (0.0, 1.0),
            Self::Counts => (0.0, 1e9),
            Self::Measurements => (-1e15, 1e15),
        }
    }

    /// Where μ can lie in theory.
    pub fn support(self) -> (f64, f64) {
        match self {
            Self::Binary => (0.0, 1.0),
            Self::Counts => (0.0, f64::INFINITY),
            Self::Measurements => (f64::NEG_INFINITY, f64::INFINITY),
        }
    }
}

/// What the data call success and failure.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Outcomes {
    #[default]
    Coin,
    /// 1 and 0, which say nothing by themselves.
    Digits,
    YesNo,
    TrueFalse,
    SuccessFailure,
    /// The failure has no name where several values are one.
    Named(String, Option<String>),
}

impl Outcomes {
    /// The success and the failure in words, where the data have any.
    pub fn words(&self) -> [Option<&str>; 2] {
        match self {
            Self::Digits => [None, None],
            Self::Coin => ["heads", "tails"].map(Some),
            Self::YesNo => ["yes", "no"].map(Some),
            Self::TrueFalse => ["true", "false"].map(Some),
            Self::SuccessFailure => ["success", "failure"].map(Some),
            Self::Named(success, failure) => [Some(success), failure.as_deref()],
        }
    }
}

/// Observations as the user gave them.
#[derive(Clone, Debug, PartialEq)]
pub enum Values {
    Tosses(Vec<bool>),
    Numbers(Vec<f64>),
    /// Each value, and how often it occurred.
    Frequencies(Vec<(f64, u64)>),
    /// One batch after another, each known only by its sum.
    Batches(Vec<Batch>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Batch {
    pub sum: u64,
    pub n: u64,
}

impl Values {
    pub fn count(&self) -> u64 {
        match self {
            Self::Tosses(tosses) => tosses.len() as u64,
            Self::Numbers(numbers) => numbers.len() as u64,
            Self::Frequencies(frequencies) => frequencies.iter().map(|&(_, times)| times).sum(),
            Self::Batches(batches) => batches.iter().map(|batch| batch.n).sum(),
        }
    }
}
