//! Each model's posterior density, narrowing as the data come in.

use super::drawing::{self, Drawing};
use super::shared::{Axes, DataStrip, PosteriorPanel, ValueFormat, caption, data_header, model_legend};
use crate::chart::{Fits, Layout, Legend, Side, Style};
use crate::error::Result;
use crate::maths::Distribution;
use crate::study::Study;

/// Each model's posterior density as the data come in.
#[derive(Clone, Debug, Default)]
pub struct Posterior {
    /// Whether the axes follow the posteriors.
    pub axes: Axes,
    /// Whether to draw each central credible interval.
    pub intervals: bool,
}

impl Posterior {
    pub(crate) const NAME: &str = "posterior";

    /// Lays the figure out.
    pub fn draw(&self, study: &Study, style: &Style) -> Result<Drawing> {
        drawing::of_study(Self::NAME, study, &[], style, |layout, study| self.lay_out(layout, study))
    }

    fn lay_out(&self, layout: &mut Layout, study: &Study) -> Fits<()> {
        data_header(layout, study, "posterior-heading")?;
        let strip = DataStrip::reserve(layout);
        self.legend(study, &layout.style).place(layout, Side::Right)?;
        let chart =
            PosteriorPanel { axes: self.axes, intervals: self.intervals }.lay_out(layout, study, layout.area)?;
        strip.draw(layout, study, chart.plot);
        Ok(())
    }

    fn legend(&self, study: &Study, style: &Style) -> Legend {
        let (format, level) = (ValueFormat::of(study), self.intervals.then_some(study.design().level));
        let mut keys: Vec<String> = ["prior", "now", "prediction"].map(|key| style.words.say(key)).into();
        keys.extend(level.map(|level| style.words.percent(level)));
        model_legend(study, style, keys, move |words, snapshot, model| {
            let mut values = vec![caption(snapshot.posterior(model), words)];
            if let Some(belief) = snapshot.posterior(model) {
                let value = |value: f64| format.write(value, words);
                values.push(value(belief.mean()));
                values.extend(level.map(|level| words.interval(belief.central_interval(level).map(value))));
            }
            values
        })
    }
}
