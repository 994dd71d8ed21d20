//! Where the observations come from: a simulation, a count, typed text or a file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::conflicts::refuse_conflicts;
use super::family::Family;
use super::values::malformed;
use super::{Settings, models, typed};
use crate::data::{self, Condition, Found, Lines, MAX_FILE_BYTES, Reading, Wanted, Weight};
use crate::error::{Error, Result};
use crate::key::Key;
use crate::observed::Domain;
use crate::study::{Design, Kind, Observations, Points, Sorting};
use crate::{input, limits};

pub const DEFAULT_SEED: u64 = 42;
pub const DEFAULT_SAMPLES: u64 = 200;
const DEFAULT_POINTS: u64 = 20;

/// Data files that have been read, so that a lecture's figures share one reading.
#[derive(Default)]
pub struct Readings {
    files: Vec<(PathBuf, Wanted, Reading)>,
    standard_input: Option<Vec<u8>>,
}

impl Readings {
    /// The observations, and notes on their reading. The design gets what came with them.
    pub fn observe(
        &mut self,
        settings: &Settings,
        family: &Family,
        design: &mut Design,
    ) -> Result<(Observations, Vec<String>)> {
        let seed = settings.seed.unwrap_or(DEFAULT_SEED);
        refuse_conflicts(settings, design)?;
        let (mu, wanted) =
            (limits::mu(family.domain).check(settings.mu.unwrap_or(family.default_mu))?, wanted(settings, design)?);
        design.truth = settings.mu;
        if let Some(text) = &settings.counts {
            return Ok((typed::counts(text, design, seed)?, Vec::new()));
        }
        if !settings.has_own_data() {
            let usual = if design.kind == Kind::Regression { DEFAULT_POINTS } else { DEFAULT_SAMPLES };
            let n = limits::SAMPLES.check(settings.samples.or(settings.frames).unwrap_or(usual))?;
            if !design.kind.has_one_mu() || settings.truth.is_some() {
                return Ok((
                    typed::simulation(settings.truth.as_deref(), design, wanted.categories, n, seed)?,
                    Vec::new(),
                ));
            }
            design.truth = Some(mu);
            return Ok((Observations::Simulated { mu, seed, n }, Vec::new()));
        }
        let reading = self.read_with_outcomes(settings, wanted)?;
        (design.outcomes, design.column, design.x_column) = (reading.outcomes, reading.column, reading.x_column);
        let observations = match reading.observed {
            Found::Values(values) => Observations::Given { values, seed },
            Found::Points(pairs) => Observations::Points(Points::given(pairs)?),
            Found::Split(split) => {
                let key = if design.kind == Kind::Groups { Key::By } else { Key::Column };
                typed::sorted(Sorting::given(Arc::unwrap_or_clone(split), seed), key)?
            }
        };
        Ok((observations, reading.notes))
    }

    /// Data that are written in just the words of `--outcomes` need no `--success`.
    fn read_with_outcomes(&mut self, settings: &Settings, wanted: Wanted) -> Result<Reading> {
        let names = super::style::outcomes(settings)?.filter(|_| wanted.domain == Domain::Binary && !wanted.are_labels);
        let Some([success, failure]) = names else { return self.read(settings, wanted) };
        let is_same = |a: &str, b: &str| a.to_lowercase() == b.to_lowercase();
        let reading = self.read(settings, wanted.clone()).or_else(|error| {
            let by_name = Wanted { success: wanted.success.clone().or(Some(success.into())), ..wanted };
            let reading = self.read(settings, by_name).ok();
            reading.filter(|reading| reading.outcomes.words()[1].is_some_and(|own| is_same(own, failure))).ok_or(error)
        })?;
        let is_named = |(own, name): (Option<&str>, &str)| own.is_some_and(|own| is_same(own, name));
        if reading.outcomes.words().into_iter().zip([failure, success]).any(is_named) {
            let cause = format!("{} has the data's success and failure the wrong way round", Key::Outcomes);
            let hint = format!("name the success first, or choose it with {}", Key::Success);
            return Err(Error::input(cause, hint).blaming(Key::Outcomes));
        }
        Ok(reading)
    }

    fn read(&mut self, settings: &Settings, wanted: Wanted) -> Result<Reading> {
        match (&settings.data_file, settings.data.as_deref().unwrap_or_default()) {
            (Some(path), _) => self.file(path, wanted).map_err(|error| error.blaming(Key::DataFile)),
            (None, text) => {
                data::read(text.as_bytes(), &wanted).map_err(|error| error.at(Key::Data).blaming(Key::Data))
            }
        }
    }

    fn file(&mut self, path: &Path, wanted: Wanted) -> Result<Reading> {
        if let Some((.., reading)) = self.files.iter().find(|file| file.0 == path && file.1 == wanted) {
            return Ok(reading.clone());
        }
        let is_piped = path.as_os_str() == "-";
        let bytes =
            self.standard_input.take_if(|_| is_piped).map_or_else(|| input::read_limited(path, MAX_FILE_BYTES), Ok)?;
        let name = if is_piped { "standard input".into() } else { path.display().to_string() };
        let reading = data::read(&bytes, &wanted);
        if is_piped {
            self.standard_input = Some(bytes);
        }
        let mut reading = reading.map_err(|error| error.at(&name))?;
        if reading.observed.count() == 0 {
            return Err(Error::input(
                format!("{name} holds no observations"),
                "check the file and any --rows; for the priors alone, use --samples 0",
            ));
        }
        reading.notes.iter_mut().for_each(|note| *note = format!("{name}: {note}"));
        self.files.push((path.into(), wanted, reading.clone()));
        Ok(reading)
    }
}

fn wanted(settings: &Settings, design: &Design) -> Result<Wanted> {
    let name = |given: &Option<String>| given.as_deref().map(|name| name.trim().to_owned());
    let weight = match name(&settings.frequency) {
        Some(none) if none.eq_ignore_ascii_case("none") => Some(Weight::One),
        Some(column) => Some(Weight::Frequency(column)),
        None => name(&settings.trials).map(Weight::Trials).or(name(&settings.failures).map(Weight::Failures)),
    };
    let lines = |text: &str| Lines::parse(text).ok_or_else(|| malformed(Key::Rows, text, "2-31,40-"));
    let condition = |text: &String| {
        let examples = "'arm=a', 'answer!=unsure' or 'age>=18'; only numbers and ISO dates have an order";
        Condition::parse(text).ok_or_else(|| malformed(Key::Where, text, examples))
    };
    Ok(Wanted {
        domain: design.likelihood.domain(),
        are_labels: design.kind == Kind::Categories,
        categories: models::named_categories(settings),
        x: name(&settings.x),
        sheet: name(&settings.sheet),
        column: name(&settings.column),
        success: name(&settings.success),
        weight,
        by: name(&settings.by),
        lines: settings.rows.as_deref().map(lines).transpose()?,
        conditions: settings.r#where.iter().map(condition).collect::<Result<_>>()?,
    })
}
