//! The posterior, the Bayes factors and the model probabilities on one slide.

use super::drawing::{self, Drawing};
use super::input;
use super::shared::{Axes, FactorPanel, PosteriorPanel, posterior_header, probability_bars, probability_legend};
use crate::chart::{Side, Style, split, stack};
use crate::error::Result;
use crate::scene::Rect;
use crate::study::{Kind, Study};

/// The posteriors, Bayes factors and model probabilities on one slide.
#[derive(Clone, Debug, Default)]
pub struct Dashboard {
    /// Whether the axes follow the posteriors.
    pub axes: Axes,
    /// Whether to draw each central credible interval.
    pub intervals: bool,
    /// The reference model, counted from 0. Without one, it is the model that ends best.
    pub against: Option<usize>,
}

impl Dashboard {
    pub(crate) const NAME: &str = "dashboard";
    pub(crate) const TAKES: &[Kind] = input::ONE_RUN;

    /// Lays the figure out.
    pub fn draw(&self, study: &Study, style: &Style) -> Result<Drawing> {
        input::check(Self::NAME, Self::TAKES, study)?;
        let factor_panel = FactorPanel::new(study, self.against, false)?;
        drawing::of_study(Self::NAME, study, &[], style, &|layout, study| {
            posterior_header(layout, study, "posterior-heading")?;
            probability_legend(study, &layout.style).place(layout, Side::Top)?;
            let axes = self.axes.in_half_width(layout, study);
            layout.first_that_works(arrangements(layout.area, layout.style.em()), |layout, [main, factors, bars]| {
                PosteriorPanel::plain(axes, self.intervals).lay_out(layout, study, main)?;
                factor_panel.lay_out(layout, study, factors)?;
                probability_bars(layout, study, bars)
            })
        })
    }
}

/// The areas of the three panels, from the best arrangement to the last resort.
fn arrangements(area: Rect, gap: f32) -> [[Rect; 3]; 4] {
    let [main, rest] = split(area, 0.5, gap);
    let beside_main = |[factors, bars]: [Rect; 2]| [main, factors, bars];
    let [top, lower] = stack(area, 0.34, gap);
    let [middle, bottom] = stack(lower, 0.56, gap);
    [
        beside_main(stack(rest, 0.64, gap)),
        beside_main(stack(rest, 0.55, gap)),
        beside_main(split(rest, 0.6, gap)),
        [top, middle, bottom],
    ]
}
