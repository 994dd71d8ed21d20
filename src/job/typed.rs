//! `--counts` and `--truth`, as observations.

use std::sync::Arc;

use super::values::{labelled, malformed};
use crate::error::Result;
use crate::key::Key;
use crate::limits::Limit;
use crate::number::{parse_real, parse_whole};
use crate::observed::{Batch, Domain, Split, Values};
use crate::study::{Observations, Sorting, check_batch};

pub fn counts(text: &str, domain: Domain, seed: u64) -> Result<Observations> {
    let refusal = || malformed(Key::Counts, text, "140/250, or 'Drug=18/24,Placebo=7/24'");
    let batch = |total: &str| {
        let numbers = total.split_once('/').and_then(|(sum, n)| parse_whole(sum).ok().zip(parse_whole(n).ok()));
        let (sum, n) = numbers.ok_or_else(refusal)?;
        check_batch(Batch { sum, n }, domain).map(|batch| Values::Batches(vec![batch]))
    };
    if !text.contains('=') {
        return Ok(Observations::given(batch(text)?, seed));
    }
    let (labels, totals): (Vec<String>, Vec<&str>) = labelled(text).ok_or_else(refusal)?.into_iter().unzip();
    let members = totals.into_iter().map(batch).collect::<Result<_>>()?;
    sorted(Sorting::given(Split { labels, members, runs: None }, seed), Key::Counts)
}

pub fn simulation(text: &str, domain: Domain, n: u64, seed: u64) -> Result<Observations> {
    let refusal = || malformed(Key::Truth, text, "'A=0.3,B=0.5'; one true mean is --mu");
    let truth = |(label, mean): (String, &str)| {
        Ok((label, Limit(Key::Truth, domain.limits()).check(parse_real(mean).map_err(|_| refusal())?)?))
    };
    let truths = labelled(text).ok_or_else(refusal)?.into_iter().map(truth).collect::<Result<_>>()?;
    sorted(Sorting::simulated(truths, n, seed), Key::Truth)
}

/// `key` is the setting that the labels came from.
pub fn sorted(sorting: Sorting, key: Key) -> Result<Observations> {
    sorting.check(key).map(|()| Observations::Sorted(Arc::new(sorting)))
}
