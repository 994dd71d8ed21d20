//! The groups' posteriors, beside the density of their difference or each one's chance of being highest.

mod contest;
mod contrast;

use super::drawing::{self, Drawing};
use super::input;
use super::shared::{Axes, PosteriorPanel, answer, data_header_with, model_entries, part_tally, percent};
use super::shared::{question_name, short_name};
use crate::chart::{Fits, Layout, Legend, Part, Side, Style, split};
use crate::error::Result;
use crate::study::{Design, Kind, Study};
use crate::words::Words;

/// Each group's posterior beside the difference of two groups or, of more, each one's probability of being highest.
#[derive(Clone, Debug, Default)]
pub struct Difference {
    /// Whether the axes follow the posteriors.
    pub axes: Axes,
    /// Whether to draw each group's credible interval too.
    pub intervals: bool,
}

impl Difference {
    pub(crate) const NAME: &str = "difference";
    pub(crate) const TAKES: &[Kind] = &[Kind::Groups];

    /// Lays the figure out. With two groups, the study's questions are about their difference.
    pub fn draw(&self, study: &Study, style: &Style) -> Result<Drawing> {
        input::check(Self::NAME, Self::TAKES, study)?;
        drawing::of_study(Self::NAME, &study.by_part(), &[], style, &|layout, study| self.lay_out(layout, study))
    }

    fn lay_out(&self, layout: &mut Layout, study: &Study) -> Fits<()> {
        let is_pair = study.models().len() == 2;
        let [first, second] = [0, 1].map(|group| short_name(study, group, &layout.style.words));
        let keys = ["difference-heading", "difference-heading-groups"];
        let whole = layout.area;
        layout.first_that_works(keys.into_iter().skip(usize::from(!is_pair)), |layout, key| {
            let (first, second) = (first.clone(), second.clone());
            layout.area = whole;
            data_header_with(layout, study, move |words, step| {
                words.say_of(key, step, &[("first", &first), ("second", &second)])
            })
        })?;
        let unasked = study.redesigned(Design { questions: Vec::new(), ..study.design().clone() });
        let groups = if is_pair { &unasked } else { study };
        legend(groups, &layout.style).place(layout, Side::Top)?;

        let [left, right] = split(layout.area, 0.5, 1.4 * layout.style.em());
        let panel = PosteriorPanel::plain(self.axes.in_half_width(layout, groups), self.intervals);
        panel.lay_out(layout, groups, left)?;
        if is_pair {
            contrast::lay_out(layout, study, self.axes, right)
        } else {
            contest::lay_out(layout, study, right)
        }
    }
}

fn legend(study: &Study, style: &Style) -> Legend {
    let (shows_data, own) = (style.shows(Part::Data), study.clone());
    let questions = study.design().questions.iter().map(|range| question_name(range, &style.words));
    let keys = shows_data.then(String::new).into_iter().chain(questions).collect();
    Legend::new(model_entries(study, style), keys, move |words, step| {
        let row = |(group, belief)| {
            let answers = own.design().questions.iter().map(|range| answer(belief, range, words));
            shows_data.then(|| part_tally(&own, group, step, words)).into_iter().chain(answers).collect()
        };
        own.at(step).posteriors().map(row).collect()
    })
}

/// An integral cannot tell a very small probability from none.
fn chance(share: f64, decimals: usize, words: &Words) -> String {
    percent(share.clamp(1e-9, 1.0 - 1e-9), decimals, words)
}
