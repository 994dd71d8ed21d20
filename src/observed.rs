//! What observations are: the words that readers of data and users of them share.

pub const MAX_OBSERVATIONS: u64 = 100_000_000;
pub const MAX_GROUPS: usize = 12;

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

/// Observations in groups, as the user gave them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Split {
    /// In order of first appearance.
    pub labels: Vec<String>,
    /// Each group's own observations.
    pub members: Vec<Values>,
    /// Without these, the observations have no order.
    pub runs: Option<Runs>,
}

impl Split {
    /// The different labels, and each row's number among them. It stops once there are far too many.
    pub fn sort<'a>(rows: impl Iterator<Item = &'a str>) -> (Vec<String>, Vec<u8>) {
        let (mut labels, mut groups) = (Vec::<String>::new(), Vec::new());
        let mut spellings: foldhash::HashMap<&str, u8> = foldhash::HashMap::default();
        for row in rows {
            groups.push(*spellings.entry(row).or_insert_with(|| {
                let known = labels.iter().position(|label| is_same_label(label, row));
                labels.extend(known.is_none().then(|| row.split_whitespace().collect::<Vec<_>>().join(" ")));
                known.unwrap_or(labels.len() - 1) as u8
            }));
            if labels.len() > 2 * MAX_GROUPS {
                break;
            }
        }
        (labels, groups)
    }

    /// Shares out values, of which each row has one, by the rows' `groups`.
    pub fn new(labels: Vec<String>, groups: &[u8], values: &Values) -> Self {
        fn own<T: Copy>(rows: &[T], groups: &[u8], group: usize) -> Vec<T> {
            rows.iter().zip(groups).filter(|(_, own)| usize::from(**own) == group).map(|(row, _)| *row).collect()
        }
        let member = |group: usize| match values {
            Values::Tosses(rows) => Values::Tosses(own(rows, groups, group)),
            Values::Numbers(rows) => Values::Numbers(own(rows, groups, group)),
            Values::Frequencies(rows) => Values::Frequencies(own(rows, groups, group)),
            Values::Batches(rows) => Values::Batches(own(rows, groups, group)),
        };
        let mut runs = Runs::default();
        for (row, &group) in groups.iter().enumerate() {
            runs.push(group.into(), if let Values::Batches(batches) = values { batches[row].n } else { 1 });
        }
        let has_order = !matches!(values, Values::Frequencies(_));
        Self { members: (0..labels.len()).map(member).collect(), labels, runs: has_order.then_some(runs) }
    }
}

/// Whose turn it is: one group after another, each for so many observations.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Runs(pub Vec<(u8, u32)>);

impl Runs {
    pub fn push(&mut self, group: usize, length: u64) {
        let (group, length) = (group as u8, length.min(u32::MAX.into()) as u32);
        match self.0.last_mut() {
            Some((last, so_far)) if *last == group => *so_far = so_far.saturating_add(length),
            _ => self.0.push((group, length)),
        }
    }
}

/// Labels that differ only in letter case or spaces are the same.
pub fn is_same_label(first: &str, second: &str) -> bool {
    let letters = |label| str::chars(label).filter(|letter| !letter.is_whitespace()).flat_map(char::to_lowercase);
    letters(first).eq(letters(second))
}
