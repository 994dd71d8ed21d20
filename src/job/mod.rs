//! From flags or a lecture file to validated work.

mod choices;
mod defaults;
mod input;
mod lecture;
mod lenient;
mod limits;
mod models;
mod plan;
mod settings;
mod source;
mod style;
mod table;
mod theme;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

pub use lecture::{EXAMPLE_LECTURE, Lecture};
pub use plan::{Output, Plan};
use serde_json::Value;
pub use settings::Settings;
use source::{Observed, Readings};
pub use table::{ModelRow, Table};

use crate::encode::Options;
use crate::error::{Error, Result};
use crate::figure::{Kind, Stage, timeline};
use crate::number::grouped;
use crate::scene::Reel;
use crate::stats::{Domain, Standing, Study, Trace};

/// The most frames that an animation gets unless the user asks for more.
const USUAL_FRAMES: u64 = 500;

/// One set of settings, checked, with its data read and its models updated.
pub struct Job {
    settings: Settings,
    stage: Stage,
    options: Options,
    reading: Observed,
    file_digests: style::FileDigests,
}

impl fmt::Debug for Job {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Job").field("settings", &self.settings).finish_non_exhaustive()
    }
}

impl Job {
    /// Checks every setting, then simulates or reads the data.
    pub fn new(settings: &Settings) -> Result<Self> {
        Self::sharing(settings, &mut Readings::default())
    }

    fn sharing(settings: &Settings, readings: &mut Readings) -> Result<Self> {
        let frames = limits::whole("frames", settings.frames, USUAL_FRAMES, (1, limits::MAX_FRAMES))?;
        let level = limits::real("level", settings.level, 0.95, (0.001, 0.999_999))?;
        let family = models::family(settings)?;
        let models = models::models(settings, family.as_ref())?;
        let mut file_digests = style::FileDigests::new();
        let (style, options) = (style::style(settings, &mut file_digests)?, style::options(settings)?);
        let reading = readings.observe(settings, family.as_ref())?;
        let own_values = reading.observations.values();
        if let (Some(values), Domain::Measurements, None) = (own_values, family.info().domain, settings.sigma) {
            defaults::refuse_default_sigma(values)?;
        }

        let n = reading.observations.count();
        let choices = choices::choices(settings, &models, n)?;
        let steps = timeline::frame_steps(n, frames, choices.is_pace_even);
        let marks: Vec<u64> =
            steps.iter().chain(&choices.filmstrip).chain(&settings.at).chain([&choices.window]).copied().collect();
        let study = Study {
            trace: Trace::new(family.as_ref(), &reading.observations, &marks),
            words: family.words(reading.outcomes.as_ref()),
            is_shuffled: reading.observations.is_order_simulated(),
            family,
            models,
            truth: reading.truth,
            level,
        };
        if own_values.is_some() && settings.prior.is_empty() {
            defaults::check_default_priors(&study)?;
        }
        let stage = Stage { study: Arc::new(study), style, choices, steps, at: settings.at };
        Ok(Self { settings: settings.clone(), stage, options, reading, file_digests })
    }

    /// What was skipped or chosen while reading the data, which the user should be told.
    pub fn notes(&self) -> &[String] {
        &self.reading.notes
    }

    /// The last step of a figure's run.
    fn end(&self, shows_data: bool) -> u64 {
        if shows_data { self.stage.last() } else { self.stage.choices.sweep.steps }
    }

    fn check_at(&self, shows_data: bool) -> Result<()> {
        let end = self.end(shows_data);
        let Some(at) = self.settings.at.filter(|&at| at > end) else { return Ok(()) };
        let run = if shows_data {
            self.stage.study.words.counted(end)
        } else {
            format!("{} steps in the KL sweep", grouped(end))
        };
        let other_way = if shows_data { "" } else { ", or name the figures that you want without kl" };
        Err(Error::input(
            format!("--at {at} is past the end: there are {run}"),
            format!("give --at from 0 to {end}{other_way}"),
        )
        .of("at"))
    }

    fn check_some_model_survives(&self, step: u64) -> Result<()> {
        if self.stage.study.standings(step).iter().all(Standing::is_ruled_out) {
            let hint = "each gives these data probability 0: add a prior that allows them";
            return Err(Error::input("the data rule out every model", hint).of("prior"));
        }
        Ok(())
    }

    /// Lays a figure out, which also shows whether it can be drawn.
    pub(crate) fn reel(&self, kind: &Kind) -> Result<Reel> {
        let Stage { study, style, .. } = &self.stage;
        let mut texts = vec![("symbol", &style.symbol)];
        texts.extend(style.title.iter().map(|title| ("title", title)));
        if kind.shows_data {
            self.check_some_model_survives(study.n())?;
            texts.extend(study.models.iter().map(|model| ("prior", &model.label)));
            texts.extend(study.words.outcomes.iter().flatten().map(|word| ("success", word)));
        }
        texts.into_iter().try_for_each(|(setting, text)| style::check_drawable(&style.fonts, setting, text))?;
        kind.reel(&self.stage)
    }

    /// The given settings that shape a figure. A file stands there as its name and, unless it is
    /// the data, a short digest: never as a path, which would differ between machines.
    fn recorded_settings(&self) -> BTreeMap<String, Value> {
        let mut settings = Settings { out: None, report: None, format: Vec::new(), ..self.settings.clone() };
        for path in settings.input_files() {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            *path = self
                .file_digests
                .get(path)
                .map_or(name.to_string(), |digest| format!("{name} ({})", &digest[..12]))
                .into();
        }
        let values = serde_json::to_value(&settings).unwrap_or_default();
        let keys = settings.given().into_iter().filter(|key| !settings::OF_THE_RUN.contains(&key.as_str()));
        keys.map(|key| (key.clone(), values[&key].clone())).collect()
    }
}
