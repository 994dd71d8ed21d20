//! Log Bayes factors against a reference model, on Jeffreys' bands.

use super::drawing::{self, Drawing};
use super::input;
use super::shared::{FactorPanel, Verdict, data_header_with, logarithm, model_legend, odds};
use crate::chart::{Part, Side, Style};
use crate::error::Result;
use crate::study::{Kind, Study};

/// Log Bayes factors against one model, on Jeffreys' scale.
#[derive(Clone, Debug, Default)]
pub struct BayesFactor {
    /// The reference model, counted from 0. Without one, it is the model that ends best.
    pub against: Option<usize>,
}

impl BayesFactor {
    pub(crate) const NAME: &str = "bayes-factor";
    pub(crate) const TAKES: &[Kind] = input::ANY;

    /// Lays the figure out.
    pub fn draw(&self, study: &Study, style: &Style) -> Result<Drawing> {
        let panel = FactorPanel::new(study, self.against, true)?;
        drawing::of_study(Self::NAME, study, &[], style, &|layout, study| {
            let (against, verdict) = (panel.against, Verdict::new(study, panel.against));
            let verdict = verdict.filter(|_| style.shows(Part::Numbers));
            data_header_with(layout, study, move |words, step| match &verdict {
                Some(verdict) if step > 0 => verdict.say(step, true, words),
                _ => words.say("bayes-factor-heading"),
            })?;
            let has_many = study.models().len() > 2;
            let keys = vec![String::new(), layout.style.words.say("bayes-factor-short"), String::new()];
            let legend = model_legend(study, &layout.style, keys, move |words, snapshot, model| {
                let factor = snapshot.standings[model].log10_bayes_factor(&snapshot.standings[against]);
                let key = if factor > 0.0 { "odds-for" } else { "odds-against" };
                let in_words =
                    (has_many && factor.is_normal()).then(|| words.say_with(key, &[("odds", &odds(factor, words))]));
                [logarithm(factor, words)].into_iter().chain(in_words).collect()
            });
            legend.place(layout, Side::Top)?;
            panel.lay_out(layout, study, layout.area)
        })
    }
}
