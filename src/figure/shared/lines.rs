//! Lines through the steps of a study.

use crate::chart::{Axis, Chart, History, Layout};
use crate::study::{Pace, Snapshot, Study};
use crate::words::Words;

/// Beyond this many observations, a linear axis would squeeze the early swings out of sight.
const LOG_FROM: u64 = 1000;

/// The axis of observations seen, and its title.
pub fn steps_axis(study: &Study, words: &Words) -> (Axis, String) {
    let range = (0.0, study.n().max(1) as f64);
    if study.n() > LOG_FROM && study.design().pace == Pace::Widening {
        (Axis::log(range), words.say("seen-log"))
    } else {
        (Axis::whole(range), words.say("seen"))
    }
}

/// `count` lines up to the step `last`, of which `value` gives each one's height.
pub fn histories(study: &Study, last: u64, count: usize, value: impl Fn(&Snapshot, usize) -> f64) -> Vec<History> {
    let line =
        |index: usize| study.history(last).map(|snapshot| (snapshot.data.count(), value(snapshot, index))).collect();
    (0..count).map(line).map(History::new).collect()
}

/// Draws a line for each model, in its own pen.
pub fn animate_models(layout: &mut Layout, chart: Chart, lines: Vec<History>) {
    let with_pens = lines.into_iter().enumerate().map(|(model, line)| (line, layout.style.series_pen(model))).collect();
    History::animate(layout, chart, with_pens);
}
