//! Log Bayes factors against a reference model, on Jeffreys' bands.

use super::drawing::{self, Drawing};
use super::shared::{FactorPanel, data_header, logarithm, model_legend};
use crate::chart::{Side, Style};
use crate::error::Result;
use crate::study::Study;

/// Log Bayes factors against one model, on Jeffreys' scale.
#[derive(Clone, Debug, Default)]
pub struct BayesFactor {
    /// The reference model, counted from 0. Without one, it is the model that ends best.
    pub against: Option<usize>,
}

impl BayesFactor {
    pub(crate) const NAME: &str = "bayes-factor";

    /// Lays the figure out.
    pub fn draw(&self, study: &Study, style: &Style) -> Result<Drawing> {
        let panel = FactorPanel::new(study, self.against, true)?;
        drawing::of_study(Self::NAME, study, &[], style, |layout, study| {
            data_header(layout, study, "bayes-factor-heading")?;
            let (against, keys) = (panel.against, vec![String::new(), layout.style.words.say("bayes-factor-short")]);
            let legend = model_legend(study, &layout.style, keys, move |words, snapshot, model| {
                vec![logarithm(snapshot.standings[model].log10_bayes_factor(&snapshot.standings[against]), words)]
            });
            legend.place(layout, Side::Top)?;
            panel.lay_out(layout, study, layout.area)
        })
    }
}
