//! The posterior at a few steps, side by side. As an animation, the panels fill one after another.

use super::drawing::{self, Drawing};
use super::shared::{Axes, DensityPlots, Views, data_header, draw_posteriors, draw_truth, model_legend, truth_entry};
use crate::chart::{Fits, Layout, Panels, Side, Style};
use crate::error::{Error, Result};
use crate::key::Key;
use crate::limits::{Limit, MAX_PANELS};
use crate::study::Study;

/// The posteriors at a few steps, side by side.
#[derive(Clone, Debug, Default)]
pub struct Filmstrip {
    /// Whether the axes follow the posteriors.
    pub axes: Axes,
    /// The steps of up to 12 panels. Without any, a few are spread over the run.
    pub steps: Vec<u64>,
}

impl Filmstrip {
    pub(crate) const NAME: &str = "filmstrip";

    /// Lays the figure out.
    pub fn draw(&self, study: &Study, style: &Style) -> Result<Drawing> {
        let ends = self.ends(study.n())?;
        drawing::of_study(Self::NAME, study, &ends, style, |layout, study| self.lay_out(layout, study, &ends))
    }

    /// The step at which each panel stops, for `n` observations.
    pub(crate) fn ends(&self, n: u64) -> Result<Vec<u64>> {
        let mut ends = if self.steps.is_empty() { usual_steps(n) } else { self.steps.clone() };
        ends.sort_unstable();
        ends.dedup();
        if ends.len() > MAX_PANELS {
            let cause = format!("the filmstrip has more than the limit of {MAX_PANELS} steps");
            return Err(Error::input(cause, "leave some out").blaming(Key::FilmstripAt));
        }
        ends.into_iter().map(|end| Limit(Key::FilmstripAt, (0, n)).check(end)).collect()
    }

    fn lay_out(&self, layout: &mut Layout, study: &Study, ends: &[u64]) -> Fits<()> {
        let (style, study) = (layout.style.clone(), study.clone());
        data_header(layout, &study, "filmstrip-heading")?;
        let mut legend = model_legend(&study, &style, vec![String::new()], |_, _, _| Vec::new());
        legend.entries.extend(truth_entry(&study, &style));
        legend.place(layout, Side::Top)?;

        let views = Views::of_posteriors(layout, &study, self.axes, ends);
        let [x_title, y_title] = ["parameter-title", "density"].map(|key| style.words.say(key));
        let panels = Panels {
            headings: vec![String::new(); ends.len()],
            views: &views.all(),
            x_title: &x_title,
            y_title: &y_title,
        };
        let (ends, captioned_ends) = (ends.to_vec(), ends.to_vec());
        let charts = panels.lay_out(layout, move |words, step| {
            let caption =
                |shown: u64| if shown == 0 { words.say("prior") } else { words.say_of("counted", shown, &[]) };
            panel_steps(&captioned_ends, step).map(caption).collect()
        })?;
        let plots = DensityPlots::new(layout, charts, views);
        layout.animate(move |painter, style, step| {
            for (panel, shown) in panel_steps(&ends, step).enumerate() {
                let chart = plots.begin(painter, style, panel, shown);
                draw_truth(painter, style, &chart, &study, None);
                draw_posteriors(painter, style, &chart, study.at(shown));
            }
        });
        Ok(())
    }
}

/// The step that each panel shows, as far as they have begun.
fn panel_steps(ends: &[u64], step: u64) -> impl Iterator<Item = u64> + '_ {
    let begun = 1 + ends.iter().filter(|&&end| step > end).count();
    ends.iter().take(begun).map(move |&end| step.min(end))
}

/// Those of a 200-toss lecture, stretched for a much longer run.
fn usual_steps(n: u64) -> Vec<u64> {
    let round_number = |quarters: f64| 10u64.pow(((n as f64).log10() * quarters / 4.0).round() as u32);
    let middle = if n < 5000 { [5, 20, 50] } else { [1.0, 2.0, 3.0].map(round_number) };
    [0, 1].into_iter().chain(middle).filter(|&step| step < n).chain([n]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_filmstrip_ends_with_all_the_data() {
        assert_eq!(usual_steps(200), [0, 1, 5, 20, 50, 200]);
        assert_eq!(usual_steps(7), [0, 1, 5, 7]);
        assert_eq!(usual_steps(0), [0]);
    }
}
