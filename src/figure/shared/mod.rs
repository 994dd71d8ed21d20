//! Where a study meets a chart: the parts that several figures have in common.

mod answers;
mod at_steps;
mod bars;
mod captions;
pub mod contours;
mod densities;
mod factor_panel;
mod ghosts;
mod header;
mod joint_captions;
mod legends;
mod lines;
mod model_axis;
mod plotted;
mod posterior_panel;
mod probability_bars;
mod references;
mod rug;
mod spikes;
mod toss_strip;
mod verdict;
mod views;

use std::borrow::Cow;

pub use answers::{answer, question_about, question_name, shade};
pub use at_steps::AtSteps;
pub use bars::draw_bars;
pub use captions::{ValueFormat, caption, logarithm, model_label, model_labels, model_probability, words_about};
pub use captions::{is_lone, marked_up, named_probability, percent, prior_caption, region_text, resolution};
pub use densities::{DensityPlots, believed, draw_curves, draw_region, trace_belief};
pub use factor_panel::FactorPanel;
pub use ghosts::{Ghosts, step_before};
pub use header::{data_header, data_header_with, data_summary, part_tally, posterior_header};
pub use joint_captions::{category_tally, joint_caption};
pub use legends::{interval_entry, key_pen, model_entries, model_legend};
pub use lines::{animate_models, histories, steps_axis};
pub use model_axis::ModelColumns;
pub use plotted::{Plotted, peak};
pub use posterior_panel::PosteriorPanel;
pub use probability_bars::{probability_bars, probability_legend};
pub use references::References;
pub use rug::Rug;
pub use toss_strip::TossStrip;
pub use verdict::{Verdict, odds, short_name};
pub use views::{Axes, Extent, Views};

use crate::scene::Moment;
use crate::study::{Snapshot, Study};

/// What to draw at a moment. What to print is the snapshot of `moment.from`.
pub fn during(study: &Study, moment: Moment) -> Cow<'_, Snapshot> {
    study.between(moment.from, moment.to, moment.fraction)
}
