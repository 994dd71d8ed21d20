//! Settings, the prior grammar and lecture files to typed values.

mod behind;
mod conflicts;
mod defaults;
mod digest;
mod family;
mod figures;
mod files;
mod groups;
mod lecture;
mod lenient;
mod misfits;
mod models;
mod order;
mod output;
mod overrides;
mod parameters;
mod plan;
mod prior;
mod questions;
mod remembered;
mod report;
mod select;
mod settings;
mod source;
mod style;
mod table;
mod typed;
mod values;

use std::fmt;

pub use defaults::default_of;
pub use family::FAMILIES;
pub use figures::{Draw, FIGURES, NamedFigure};
pub use groups::{DifferenceRow, GroupRow};
pub use lecture::Lecture;
pub use output::Output;
pub use parameters::{CategoryRow, ParameterRow};
pub use plan::{Plan, Recipe};
pub use report::{Block, Report};
pub use settings::Settings;
use source::Readings;
use style::Presentation;
pub use table::{Answer, ModelRow, PartRow, Table};
use values::Choice;

use crate::encode::Format;
use crate::error::Result;
use crate::figure::Drawing;
use crate::study::{Pace, Study};

/// One set of settings, checked, with its data read and its models updated.
pub struct Job {
    settings: Settings,
    presentation: Presentation,
    study: Study,
    notes: Vec<String>,
}

impl fmt::Debug for Job {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Job").field("settings", &self.settings).finish_non_exhaustive()
    }
}

impl Job {
    /// Checks every setting, then simulates or reads the data.
    pub fn new(settings: &Settings) -> Result<Self> {
        let presentation = Presentation::new(settings)?;
        let (study, notes) = study(settings, &mut Readings::default())?;
        Ok(Self { settings: settings.clone(), presentation, study, notes })
    }

    /// What was skipped or chosen while reading the data, which the user should be told.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The models and their data, for the typed figures.
    pub fn study(&self) -> &Study {
        &self.study
    }

    /// Lays out the figure of this name.
    pub fn drawing(&self, figure: &str) -> Result<Drawing> {
        match NamedFigure::find(figure)?.draw {
            Draw::FromStudy(draw) => draw(&self.settings, &self.study, &self.presentation.style),
            Draw::Alone(draw) => draw(&self.settings, &self.presentation.style),
        }
    }

    /// One figure's bytes, in a format that is a single file: gif, png, svg, pdf or html.
    pub fn picture(&self, figure: &str, format: &str) -> Result<Vec<u8>> {
        self.drawing(figure)?.encode_with(Format::find(format)?, &self.presentation.playback)
    }
}

/// The study that the settings ask for, and the notes on its data.
fn study(settings: &Settings, readings: &mut Readings) -> Result<(Study, Vec<String>)> {
    let (family, mut design) = models::design(settings)?;
    design.level = settings.level.unwrap_or(design.level);
    design.frames = settings.frames.unwrap_or(design.frames);
    design.pace = Pace::parse(settings.pace.as_deref())?;
    design.is_hdi = settings.hdi == Some(true);
    design.questions = settings.ask.iter().map(|text| questions::question(text)).collect::<Result<_>>()?;
    design.marks = settings.mark.iter().map(|text| questions::mark(text)).collect::<Result<_>>()?;
    // Before the data, which may take long to read.
    design.check()?;

    let (observations, mut notes) = readings.observe(settings, family, &mut design)?;
    if settings.has_own_data() && design.sigma().is_some() && settings.sigma.is_none() {
        return Err(misfits::sigma_is_needed(&design, &observations));
    }
    models::complete(settings, &mut design, &observations)?;
    notes.extend(models::note_on_order(settings, &design, &observations));
    design.kept = figures::shown_steps(settings, observations.count())?;
    let study = Study::run(design, observations)?;
    if settings.has_own_data() && settings.prior.is_empty() {
        misfits::check_default_priors(&study)?;
    }
    figures::check_options(settings, &study)?;
    Ok((study, notes))
}
