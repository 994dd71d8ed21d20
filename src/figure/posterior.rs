//! Each model's posterior density, narrowing as the data come in.

use super::drawing::{self, Drawing};
use super::input;
use super::shared::{Axes, Ghosts, PosteriorPanel, TossStrip, ValueFormat, caption, model_legend};
use super::shared::{answer, model_probability, question_name, region_text};
use super::shared::{is_lone, model_label, named_probability, part_tally, posterior_header, step_before};
use crate::chart::{Fits, Layout, Legend, LegendEntry, Part, Side, Style, Swatch};
use crate::error::Result;
use crate::maths::{Belief, Distribution};
use crate::study::{Kind, Study};
use crate::words::Words;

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
    pub(crate) const TAKES: &[Kind] = input::BELIEFS;

    /// Lays the figure out.
    pub fn draw(&self, study: &Study, style: &Style) -> Result<Drawing> {
        input::check(Self::NAME, Self::TAKES, study)?;
        drawing::of_study(Self::NAME, &study.by_part(), &[], style, &|layout, study| self.lay_out(layout, study))
    }

    fn lay_out(&self, layout: &mut Layout, study: &Study) -> Fits<()> {
        posterior_header(layout, study, "posterior-heading")?;
        let (strip, ghosts) = (TossStrip::reserve(layout, study), Ghosts::of(study, &layout.style));
        let numbers = Numbers { study: study.clone(), format: ValueFormat::of(study), has_region: self.intervals };
        let legend = match &ghosts {
            Some(ghosts) => legend_of_one(study, &layout.style, numbers, ghosts),
            None => legend_of_models(study, &layout.style, numbers),
        };
        legend.place(layout, Side::Right)?;
        let panel = PosteriorPanel { ghosts, shows_data: true, ..PosteriorPanel::plain(self.axes, self.intervals) };
        let chart = panel.lay_out(layout, study, layout.area)?;
        if let Some(strip) = strip {
            strip.draw(layout, study, chart.plot);
        }
        Ok(())
    }
}

/// What the legend says of a belief besides its name: its answers, its prediction, and perhaps its interval.
struct Numbers {
    study: Study,
    format: ValueFormat,
    has_region: bool,
}

impl Numbers {
    fn keys(&self, words: &Words) -> Vec<String> {
        let (design, prediction) = (self.study.design(), words.say("prediction"));
        let questions = design.questions.iter().map(|range| question_name(range, words));
        questions.chain([prediction]).chain(self.has_region.then(|| words.percent(design.level))).collect()
    }

    fn of(&self, belief: Option<&Belief>, words: &Words) -> Vec<String> {
        let Some(belief) = belief else { return Vec::new() };
        let answers = self.study.design().questions.iter().map(|range| answer(belief, range, words));
        let region = self.has_region.then(|| region_text(&self.study, belief, self.format, words));
        answers.chain([self.format.write(belief.mean(), words)]).chain(region).collect()
    }
}

fn legend_of_models(study: &Study, style: &Style, numbers: Numbers) -> Legend {
    if !style.shows(Part::Posterior) {
        let legend = model_legend(study, style, vec![style.words.say("prior")], |_, _, _| Vec::new());
        return if style.shows(Part::Prior) { legend } else { Legend::plain(Vec::new()) };
    }
    let (tallied, data_key) =
        (study.clone(), (study.is_by_part() && style.shows(Part::Data)).then(|| style.words.say("data")));
    let has_tally = data_key.is_some();
    let named = [Some(style.words.say("prior")), data_key, Some(style.words.say("posterior"))];
    let keys = named.into_iter().flatten().chain(numbers.keys(&style.words)).collect();
    model_legend(study, style, keys, move |words, snapshot, model| {
        let tally = has_tally.then(|| part_tally(&tallied, model, snapshot.n(), words));
        let name = match snapshot.posterior(model) {
            // A point never moves; what changes is the belief in it.
            Some(Belief::Point(_)) => named_probability(&model_probability(snapshot, model, 2, words)),
            belief => caption(belief, words),
        };
        tally.into_iter().chain([name]).chain(numbers.of(snapshot.posterior(model), words)).collect()
    })
}

/// A lone model's posterior, its prior, and where it just was.
fn legend_of_one(study: &Study, style: &Style, numbers: Numbers, ghosts: &Ghosts) -> Legend {
    let (words, study) = (&style.words, study.clone());
    let label = if is_lone(&study) { String::new() } else { model_label(&study, 0, words) };
    let named = |key: &str| words.labelled(&label, &words.say(key));
    let mut entries =
        vec![LegendEntry::new(named("posterior"), Swatch::Line(style.series_pen(0))).at_first(named("prior"))];
    let prior_pen = ghosts.prior_pen.clone().filter(|_| study.n() > 0);
    let shown_prior = prior_pen.as_ref().map(|_| study.models()[0].prior.clone());
    if let Some(pen) = prior_pen {
        entries.push(LegendEntry::new(words.say("prior"), Swatch::Line(pen)).only_when(|moment| moment.to > 0));
    }
    if let Some(pen) = ghosts.previous_pen.clone().filter(|_| study.steps().len() > 2) {
        let label =
            words.say(if study.steps().len() as u64 > study.n() { "previous-observation" } else { "previous-step" });
        let steps = study.steps().to_vec();
        let previous = LegendEntry::new(label, Swatch::Line(pen));
        entries.push(previous.only_when(move |moment| step_before(&steps, moment.to) > 0));
    }
    Legend::new(entries, [vec![String::new()], numbers.keys(words)].concat(), move |words, step| {
        let values = |belief: Option<&Belief>| [vec![caption(belief, words)], numbers.of(belief, words)].concat();
        [study.at(step).posterior(0)].into_iter().chain(shown_prior.as_ref().map(Some)).map(values).collect()
    })
}
