//! Where a study meets a chart: the parts that several figures have in common.

mod captions;
mod data_strip;
mod densities;
mod factor_panel;
mod header;
mod legends;
mod lines;
mod posterior_panel;
mod probability_bars;
mod views;

pub use captions::{ValueFormat, caption, logarithm, model_label, model_labels, words_about};
pub use data_strip::DataStrip;
pub use densities::{DensityPlots, draw_beliefs, draw_posteriors, draw_truth, trace_belief};
pub use factor_panel::FactorPanel;
pub use header::data_header;
pub use legends::{model_entries, model_legend, truth_entry};
pub use lines::{animate_models, histories, steps_axis};
pub use posterior_panel::PosteriorPanel;
pub use probability_bars::{probability_bars, probability_legend};
pub use views::{Axes, Views};
