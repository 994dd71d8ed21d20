//! A header whose status sums up the data so far.

use super::category_tally;
use crate::chart::{Fits, Layout, Part, header, hull};
use crate::model::Statistic;
use crate::number::decimals_for;
use crate::observed::Domain;
use crate::study::{Kind, Study};
use crate::words::Words;

/// A longer list of categories is left to the legend.
const LONGEST_TALLY: usize = 30;

/// `heading` is an entry of the catalogue.
pub fn data_header(layout: &mut Layout, study: &Study, heading: &'static str) -> Fits<()> {
    data_header_with(layout, study, move |words, step| words.say_of(heading, step, &[]))
}

/// For a figure that shows the priors in place of hidden posteriors.
pub fn posterior_header(layout: &mut Layout, study: &Study, heading: &'static str) -> Fits<()> {
    data_header(layout, study, if layout.style.shows(Part::Posterior) { heading } else { "posterior-hidden-heading" })
}

pub fn data_header_with(
    layout: &mut Layout,
    study: &Study,
    heading: impl Fn(&Words, u64) -> String + Send + Sync + 'static,
) -> Fits<()> {
    let means = hull(layout.shown_steps().filter_map(|step| study.at(step).mean()));
    let changes_sign = means.is_some_and(|(low, high)| low < 0.0 && high >= 0.0);
    let (study, shows_data) = (study.clone(), layout.style.shows(Part::Data));
    // The figure's own heading would have said how many observations there are.
    let needs_count = layout.style.heading.is_some();
    let status = move |words: &Words, step: u64| {
        let tally = match study.domain() {
            _ if !shows_data => return String::new(),
            _ if !study.kind().has_one_mu() => {
                let count = if needs_count { words.say_of("counted", step, &[]) } else { String::new() };
                words.labelled(&count, &of_several(&study, step, words))
            }
            Domain::Binary if needs_count => {
                words.labelled(&words.say_of("counted", step, &[]), &outcomes(&study, step, words))
            }
            Domain::Binary => outcomes(&study, step, words),
            _ if step == 0 => return words.say("tally-none"),
            _ => mean(&study, [&study.at(step).data, &study.last().data], changes_sign, words),
        };
        if study.observations().is_order_simulated() && !study.is_result_only() {
            words.say_with("order-simulated", &[("tally", &tally)])
        } else {
            tally
        }
    };
    header(layout, heading, status, layout.style.theme.muted)
}

/// All the data in a few words.
pub fn data_summary(study: &Study, words: &Words) -> String {
    match study.domain() {
        Domain::Binary => words.labelled(&words.say_of("counted", study.n(), &[]), &outcomes(study, study.n(), words)),
        _ => mean(study, [&study.last().data; 2], false, words),
    }
}

/// For a study without one μ, whose data have no mean worth stating.
fn of_several(study: &Study, step: u64, words: &Words) -> String {
    let parts = study.labels().len() as u64;
    match study.kind() {
        Kind::Groups => words.say_of("groups", parts, &[]),
        Kind::Categories if category_tally(study, study.n(), words).chars().count() <= LONGEST_TALLY => {
            category_tally(study, step, words)
        }
        Kind::Categories => words.say_of("categories", parts, &[]),
        _ => words.say("regression-noise"),
    }
}

fn outcomes(study: &Study, step: u64, words: &Words) -> String {
    let (successes, failures) = study.at(step).data.heads_and_tails();
    words.tally(successes as u64, failures as u64)
}

/// What one group has seen: "18 of 24 cured", or "5 counts, mean 1.8".
pub fn part_tally(study: &Study, part: usize, step: u64, words: &Words) -> String {
    let data = study.at(step).data_of(part);
    match study.domain() {
        _ if study.kind() == Kind::Categories => words.count(data.sum() as u64),
        Domain::Binary => words.say_of("group-successes", data.n(), &[("successes", &words.count(data.sum() as u64))]),
        _ if data.n() == 0 => words.say("tally-none"),
        _ => mean(study, [data, study.last().data_of(part)], false, words),
    }
}

/// As finely as it is known at the `end`. A mean that changes sign always has one, so that it keeps its width.
fn mean(study: &Study, [now, end]: [&Statistic; 2], changes_sign: bool, words: &Words) -> String {
    let error = (study.likelihood().observation_variance(end.mean_less(0.0)) / end.count()).sqrt();
    let mean = words.fixed(now.mean_less(0.0), decimals_for(error, 2));
    let sign = if changes_sign && !mean.starts_with('−') { "+" } else { "" };
    words.say_of("tally-mean", now.n(), &[("mean", &format!("{sign}{mean}"))])
}
