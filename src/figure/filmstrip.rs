//! The posterior at a few steps, side by side. As an animation, the panels fill one after another.

use super::drawing::{self, Drawing};
use super::input;
use super::shared::{Axes, DensityPlots, Ghosts, References, Rug, Views, believed, draw_region, during};
use super::shared::{interval_entry, model_legend, posterior_header, step_before};
use crate::chart::{Fits, Layout, Legend, LegendEntry, Panels, Part, Side, Style, Swatch};
use crate::error::{Error, Result};
use crate::key::Key;
use crate::limits::{Limit, MAX_PANELS};
use crate::observed::Domain;
use crate::scene::Moment;
use crate::study::{Kind, Study};
use crate::words::Words;

/// A panel spells out its tosses, or draws its numbers, up to this many.
const FEW_TOSSES: u64 = 10;
const FEW_NUMBERS: u64 = 20;

/// The posteriors at a few steps, side by side.
#[derive(Clone, Debug, Default)]
pub struct Filmstrip {
    /// Whether the axes follow the posteriors.
    pub axes: Axes,
    /// Whether to draw each central credible interval.
    pub intervals: bool,
    /// The steps of up to 12 panels. Without any, a few are spread over the run.
    pub steps: Vec<u64>,
}

impl Filmstrip {
    pub(crate) const NAME: &str = "filmstrip";
    pub(crate) const TAKES: &[Kind] = input::BELIEFS;

    /// Lays the figure out.
    pub fn draw(&self, study: &Study, style: &Style) -> Result<Drawing> {
        input::check(Self::NAME, Self::TAKES, study)?;
        let ends = self.ends(study.n())?;
        drawing::of_study(Self::NAME, &study.by_part(), &ends, style, &|layout, study| {
            // Steps of an invented order are shown only to one who asks for them.
            let is_bare = study.is_result_only() && self.steps.is_empty();
            self.lay_out(layout, study, if is_bare { study.steps() } else { &ends })
        })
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
        posterior_header(layout, &study, "filmstrip-heading")?;
        let ghosts = Ghosts::of(&study, &style);
        self.legend(&study, &style, ghosts.as_ref(), ends).place(layout, Side::Top)?;

        let views = Views::of_posteriors(layout, &study, self.axes, ends);
        let [x_title, y_title] = ["parameter-title", views.y_title()].map(|key| style.words.say(key));
        let shows_data = style.shows(Part::Data);
        let few: Vec<u64> = ends.iter().copied().filter(|end| (1..=FEW_NUMBERS).contains(end)).collect();
        let rug = Rug::of_few(&study, &views, &few).filter(|_| shows_data && layout.area.height() > 20.0 * style.em());
        let rug_height = rug.as_ref().map_or(0.0, |rug| rug.height(&style));
        let headings = vec![String::new(); ends.len()];
        let panels = Panels {
            headings,
            views: &views.all(),
            x_title: &x_title,
            y_title: &y_title,
            rug: rug_height,
            right: views.right_margin() * style.em(),
        };
        let (ends, captioned_ends, captioned) = (ends.to_vec(), ends.to_vec(), study.clone());
        let charts = panels.lay_out(layout, move |words, step| {
            panel_moments(&captioned_ends, Moment::at(step))
                .map(|shown| caption(&captioned, shown.to, shows_data, words))
                .collect()
        })?;
        let (plots, references, intervals) =
            (DensityPlots::new(layout, charts, views), References::of(&study, &style), self.intervals);
        layout.animate(move |painter, style, moment| {
            for (panel, shown) in panel_moments(&ends, moment).enumerate() {
                let chart = plots.begin(painter, style, panel, shown);
                references.draw(painter, &chart, None);
                if let Some(ghosts) = &ghosts {
                    ghosts.draw(painter, style, (&plots, &chart), &study, [step_before(&ends, shown.to), shown.to]);
                }
                plots.draw_posteriors(painter, style, &chart, &study, shown, None);
                if let Some(shown) = believed(style, shown).filter(|_| intervals) {
                    let lane = (0.5 * style.em()).min(0.3 * chart.plot.height() / study.models().len() as f32);
                    for (model, belief) in during(&study, shown).posteriors() {
                        let y = (study.models().len() > 1).then_some(chart.plot.top + lane * model as f32);
                        draw_region(painter, &chart, &study, belief, &style.series_pen(model), y);
                    }
                }
                if let Some(rug) = rug.as_ref().filter(|_| few.contains(&ends[panel])) {
                    rug.draw(painter, style, &chart, shown.to);
                }
            }
        });
        Ok(())
    }

    fn legend(&self, study: &Study, style: &Style, ghosts: Option<&Ghosts>, ends: &[u64]) -> Legend {
        let mut legend = model_legend(study, style, vec![String::new()], |_, _, _| Vec::new());
        if let Some(ghosts) = ghosts {
            let earlier =
                [("prior", &ghosts.prior_pen, 0), ("previous-panel", &ghosts.previous_pen, step_after(ends, 0))];
            for (key, pen, after) in earlier.into_iter().filter(|&(.., after)| Some(&after) < ends.last()) {
                let entry = pen.clone().map(|pen| LegendEntry::new(style.words.say(key), Swatch::Line(pen)));
                legend.entries.extend(entry.map(|entry| entry.only_when(move |moment| moment.to > after)));
            }
        }
        legend.entries.extend(self.intervals.then(|| interval_entry(study, style)));
        legend.entries.extend(References::of(study, style).entries(style));
        legend
    }
}

fn step_after(ends: &[u64], step: u64) -> u64 {
    ends.iter().copied().find(|&end| end > step).unwrap_or(u64::MAX)
}

/// What each panel shows, as far as they have begun.
fn panel_moments(ends: &[u64], moment: Moment) -> impl Iterator<Item = Moment> + '_ {
    let begun = 1 + ends.iter().filter(|&&end| moment.to > end).count();
    ends.iter().take(begun).map(move |&end| Moment { from: moment.from.min(end), to: moment.to.min(end), ..moment })
}

fn caption(study: &Study, step: u64, shows_data: bool, words: &Words) -> String {
    let is_spelt_out = shows_data
        && study.domain() == Domain::Binary
        && !study.is_by_part()
        && step <= FEW_TOSSES
        && !study.observations().is_order_simulated();
    let count = words.say_of("counted", step, &[]);
    match step {
        0 => words.say("prior"),
        _ if is_spelt_out => {
            let letters = words.toss_letters();
            let tosses: String = study.trace().first_values[..step as usize]
                .iter()
                .map(|&toss| letters[toss as usize].as_str())
                .collect();
            words.labelled(&count, &tosses)
        }
        _ if study.is_result_only() && step < study.n() => words.say_with("order-simulated", &[("tally", &count)]),
        _ => count,
    }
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
