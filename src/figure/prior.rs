//! The priors alone, each with its mean and its interval.

use super::drawing::{self, Drawing};
use super::input;
use super::shared::{Axes, PosteriorPanel, ValueFormat, answer, model_legend, question_name, region_text};
use crate::chart::{Part, Side, Style, header};
use crate::error::Result;
use crate::maths::Distribution;
use crate::study::{Kind, Study};

/// The priors alone. Any data that the study has are left aside.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Prior {}

impl Prior {
    pub(crate) const NAME: &str = "prior";
    pub(crate) const TAKES: &[Kind] = input::BELIEFS;

    /// Lays the figure out.
    pub fn draw(&self, study: &Study, style: &Style) -> Result<Drawing> {
        input::check(Self::NAME, Self::TAKES, study)?;
        // The priors are all that it has, and it has one step.
        let hidden =
            style.hidden.iter().copied().filter(|part| ![Part::Prior, Part::Posterior].contains(part)).collect();
        let style = Style { stills: Vec::new(), hidden, ..style.clone() };
        drawing::of_study(Self::NAME, &study.by_part().before_data(), &[], &style, &|layout, study| {
            let (style, count) = (layout.style.clone(), study.models().len() as u64);
            header(
                layout,
                move |words, _| words.say_of("prior-heading", count, &[]),
                |_, _| String::new(),
                style.theme.muted,
            )?;
            let (words, format, own) = (&style.words, ValueFormat::of(study), study.clone());
            let questions = study.design().questions.iter().map(|range| question_name(range, words));
            let keys = [String::new(), words.say("table-mean"), words.percent(study.design().level)]
                .into_iter()
                .chain(questions);
            let legend = model_legend(study, &style, keys.collect(), move |words, _, model| {
                let prior = &own.models()[model].prior;
                let answers = own.design().questions.iter().map(|range| answer(prior, range, words));
                [format.write(prior.mean(), words), region_text(&own, prior, format, words)]
                    .into_iter()
                    .chain(answers)
                    .collect()
            });
            legend.place(layout, Side::Right)?;
            let panel = PosteriorPanel::plain(Axes::Fixed, true);
            panel.lay_out(layout, study, layout.area).map(drop)
        })
    }
}
