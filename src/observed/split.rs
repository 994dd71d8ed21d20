//! Observations that each have a label: that of their group, or their category.

use unicode_normalization::UnicodeNormalization;

use super::{Batch, MAX_GROUPS, Values};

/// Observations in groups or categories, as the user gave them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Split {
    /// In order of first appearance.
    pub labels: Vec<String>,
    /// Each group's own observations. Categories have none.
    pub members: Vec<Values>,
    pub runs: Runs,
    /// Without one, the runs say only how many each has.
    pub has_order: bool,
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
        fn dealt<T: Copy>(rows: &[T], groups: &[u8], count: usize, wrap: fn(Vec<T>) -> Values) -> Vec<Values> {
            let mut hands = vec![Vec::new(); count];
            rows.iter().zip(groups).for_each(|(row, &group)| hands[usize::from(group)].push(*row));
            hands.into_iter().map(wrap).collect()
        }
        let members = match values {
            Values::Tosses(rows) => dealt(rows, groups, labels.len(), Values::Tosses),
            Values::Numbers(rows) => dealt(rows, groups, labels.len(), Values::Numbers),
            Values::Frequencies(rows) => dealt(rows, groups, labels.len(), Values::Frequencies),
            Values::Batches(rows) => dealt(rows, groups, labels.len(), Values::Batches),
        };
        let length = |row: usize| match values {
            Values::Batches(batches) => batches[row].n,
            Values::Frequencies(frequencies) => frequencies[row].1,
            _ => 1,
        };
        let runs = groups.iter().enumerate().map(|(row, &group)| (group.into(), length(row))).collect();
        let has_order = !matches!(values, Values::Frequencies(_));
        Self { members, labels, runs, has_order }
    }

    /// Groups that each have a total, and no order.
    pub fn of_totals(totals: Vec<(String, Batch)>) -> Self {
        let runs = totals.iter().enumerate().map(|(group, (_, batch))| (group, batch.n)).collect();
        let (labels, members) = totals.into_iter().map(|(label, batch)| (label, Values::Batches(vec![batch]))).unzip();
        Self { labels, members, runs, has_order: false }
    }

    /// Categories that each have a count, and no order.
    pub fn of_counts(counts: Vec<(String, u64)>) -> Self {
        let runs = counts.iter().enumerate().map(|(category, &(_, count))| (category, count)).collect();
        Self { labels: counts.into_iter().map(|(label, _)| label).collect(), runs, ..Self::default() }
    }

    /// The categories of some rows, in alphabetical order or, if all are numbers, by size. With `times`, each row
    /// stands for so many observations.
    pub fn of_categories(labels: Vec<String>, rows: &[u8], times: Option<&[u64]>) -> Self {
        let numbers: Option<Vec<f64>> = labels.iter().map(|label| label.parse().ok()).collect();
        let mut order: Vec<usize> = (0..labels.len()).collect();
        match numbers {
            Some(numbers) => order.sort_by(|&a, &b| numbers[a].total_cmp(&numbers[b])),
            None => order.sort_by_key(|&place| labels[place].nfd().collect::<String>().to_lowercase()),
        }
        let rank = |category: u8| order.iter().position(|&place| place == usize::from(category)).unwrap_or(0);
        let runs =
            rows.iter().enumerate().map(|(row, &own)| (rank(own), times.map_or(1, |times| times[row]))).collect();
        let labels = order.iter().map(|&place| labels[place].clone()).collect();
        Self { labels, members: Vec::new(), runs, has_order: times.is_none() }
    }
}

/// Whose turn it is: one group after another, each for so many observations.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Runs(pub Vec<(u8, u32)>);

impl Runs {
    pub fn count(&self) -> u64 {
        self.0.iter().map(|&(_, length)| u64::from(length)).sum()
    }

    pub fn push(&mut self, group: usize, length: u64) {
        let (group, length) = (group as u8, length.min(u32::MAX.into()) as u32);
        match self.0.last_mut() {
            Some((last, so_far)) if *last == group => *so_far = so_far.saturating_add(length),
            _ => self.0.push((group, length)),
        }
    }
}

/// Labels that differ only in letter case, spaces, or how their characters are encoded, are the same.
pub fn is_same_label(first: &str, second: &str) -> bool {
    let letters =
        |label: &str| label.nfkc().filter(|letter| !letter.is_whitespace()).collect::<String>().to_lowercase();
    letters(first) == letters(second)
}

impl FromIterator<(usize, u64)> for Runs {
    fn from_iter<I: IntoIterator<Item = (usize, u64)>>(turns: I) -> Self {
        let mut runs = Self::default();
        turns.into_iter().for_each(|(group, length)| runs.push(group, length));
        runs
    }
}
