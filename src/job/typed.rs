//! `--counts` and `--truth`, as observations.

use std::sync::Arc;

use super::values::{labelled, malformed};
use crate::error::Result;
use crate::key::Key;
use crate::limits::{self, Limit};
use crate::number::{parse_real, parse_whole};
use crate::observed::{Batch, Split, Values};
use crate::study::{Design, Kind, Observations, Points, Sorting, TrueCurve, check_batch};

const USUAL_LINE: [f64; 2] = [-0.3, 0.5];

pub fn counts(text: &str, design: &Design, seed: u64) -> Result<Observations> {
    let example = match design.kind {
        Kind::Categories => "'Green=10,Red=6,Blue=4'; groups are 'Drug=18/24,Placebo=7/24'",
        _ => "140/250, or 'Drug=18/24,Placebo=7/24'",
    };
    let refusal = || malformed(Key::Counts, text, example);
    let whole = |number: &str| parse_whole(number).map_err(|_| refusal());
    let batch = |total: &str| {
        let (sum, n) = total.split_once('/').ok_or_else(refusal)?;
        check_batch(Batch { sum: whole(sum)?, n: whole(n)? }, design.likelihood.domain())
    };
    let split = match design.kind {
        Kind::Groups => Split::of_totals(items(text, batch).ok_or_else(refusal)??),
        Kind::Categories => {
            Split::of_counts(items(text, |count| limits::COUNTS.check(whole(count)?)).ok_or_else(refusal)??)
        }
        _ => return Ok(Observations::given(Values::Batches(vec![batch(text)?]), seed)),
    };
    sorted(Sorting::given(split, seed), Key::Counts)
}

/// Of groups, categories or a regression. Only groups cannot do without a `truth`.
pub fn simulation(
    truth: Option<&str>,
    design: &Design,
    categories: Vec<String>,
    n: u64,
    seed: u64,
) -> Result<Observations> {
    if let (Kind::Regression, Some(sigma)) = (design.kind, design.sigma()) {
        return Points::simulated(curve(truth)?, sigma, n, seed).map(Observations::Points);
    }
    let truths = match truth {
        None => usual_shares(design, categories),
        Some(text) => {
            let refusal = || malformed(Key::Truth, text, "'A=0.3,B=0.5'; one true mean is --mu");
            let limit = Limit(Key::Truth, design.likelihood.domain().limits());
            items(text, |mean| limit.check(parse_real(mean).map_err(|_| refusal())?)).ok_or_else(refusal)??
        }
    };
    let sorting = match design.kind {
        Kind::Categories => {
            Sorting::drawn(truths, n, seed).map_err(|error| error.at(Key::Truth).blaming(Key::Truth))?
        }
        _ => Sorting::simulated(truths, n, seed),
    };
    sorted(sorting, Key::Truth)
}

/// The named categories or else A, B, C and so on, as many as the first prior has, each rarer than the last.
fn usual_shares(design: &Design, named: Vec<String>) -> Vec<(String, f64)> {
    let count = design.models[0].joint.as_ref().map_or(0, |joint| joint.marginals().len());
    let labels = named.into_iter().chain(('A'..).map(String::from));
    labels.zip((1..=count).rev()).map(|(label, share)| (label, share as f64)).collect()
}

pub fn curve(truth: Option<&str>) -> Result<TrueCurve> {
    match truth {
        None => Ok(TrueCurve::Polynomial(USUAL_LINE.into())),
        Some(text) if text.trim().eq_ignore_ascii_case("sine") => Ok(TrueCurve::Sine),
        Some(text) => {
            let coefficients = text.replace('−', "-").split(',').map(|own| parse_real(own).ok()).collect::<Option<_>>();
            coefficients.map(TrueCurve::Polynomial).ok_or_else(|| malformed(Key::Truth, text, "-0.3,0.5 or sine"))
        }
    }
}

/// `None` if the text is not a list of labelled values.
fn items<T>(text: &str, parse: impl Fn(&str) -> Result<T>) -> Option<Result<Vec<(String, T)>>> {
    Some(labelled(text)?.into_iter().map(|(label, value)| Ok((label, parse(value)?))).collect())
}

/// `key` is the setting that the labels came from.
pub fn sorted(sorting: Sorting, key: Key) -> Result<Observations> {
    sorting.check(key).map(|()| Observations::Sorted(Arc::new(sorting)))
}
