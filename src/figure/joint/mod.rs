//! A posterior of several parameters, beside each one's marginal.

mod shares;
mod spread;
mod triangle;

use super::drawing::{self, Drawing};
use super::input;
use super::shared::{Axes, is_lone, joint_caption, model_label, posterior_header};
use crate::chart::{Align, Fits, Layout, Part, Readout, Style};
use crate::error::{Error, Result};
use crate::key::Key;
use crate::model;
use crate::scene::Rect;
use crate::study::{Kind, Study};
use crate::words::Words;

/// The posterior of a mean and a spread, or of the shares of some categories, for the first model that has a density.
#[derive(Clone, Debug, Default)]
pub struct Joint {
    /// Whether the axes follow the posterior.
    pub axes: Axes,
    /// Whether to draw the marginals' credible intervals.
    pub intervals: bool,
}

impl Joint {
    pub(crate) const NAME: &str = "joint";
    pub(crate) const TAKES: &[Kind] = &[Kind::UnknownSpread, Kind::Categories];

    /// Lays the figure out.
    pub fn draw(&self, study: &Study, style: &Style) -> Result<Drawing> {
        input::check(Self::NAME, Self::TAKES, study)?;
        let model = Self::model(study)?;
        drawing::of_study(Self::NAME, study, &[], style, &|layout, study| {
            posterior_header(layout, study, "posterior-heading")?;
            match study.kind() {
                Kind::Categories => shares::lay_out(layout, study, model, self),
                _ => spread::lay_out(layout, study, self),
            }
        })
    }

    pub(crate) fn model(study: &Study) -> Result<usize> {
        study.models().iter().position(|own| !matches!(own.joint, Some(model::Joint::Shares(_)))).ok_or_else(|| {
            Error::input("joint needs a model whose shares are uncertain", "add a dirichlet prior").blaming(Key::Prior)
        })
    }
}

/// A line from the top of `area` that names the model and its belief.
fn name_belief(layout: &mut Layout, study: &Study, model: usize, area: &mut Rect) -> Fits<()> {
    let (style, study) = (layout.style.clone(), study.clone());
    if !(style.shows(Part::Legend) && style.shows(Part::Numbers) && style.shows(Part::Posterior)) {
        return Ok(());
    }
    let label = if is_lone(&study) { String::new() } else { model_label(&study, model, &style.words) };
    let text = move |words: &Words, step: u64| {
        words
            .labelled(&label, &study.at(step).joint(model).map(|joint| joint_caption(joint, words)).unwrap_or_default())
    };
    let texts = layout.shown_steps().map(|step| text(&style.words, step));
    let (widest, font) = (texts.max_by_key(|text| text.chars().count()).unwrap_or_default() + "0", style.text(1.0));
    Readout { line: area.take_top(1.2 * font.line_height()), align: Align::Left, font, widest: &widest, name: "" }
        .show(layout, text)
}
