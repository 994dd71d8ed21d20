//! Where the observations come from: a simulation, a count, typed text or a file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::models::Family;
use super::values::malformed;
use super::{Settings, typed};
use crate::data::{self, Condition, Lines, MAX_FILE_BYTES, Reading, Wanted, Weight};
use crate::error::{Error, Result};
use crate::key::Key;
use crate::observed::{Domain, Outcomes};
use crate::study::{Observations, Sorting};
use crate::{input, limits};

pub const DEFAULT_SEED: u64 = 42;
pub const DEFAULT_SAMPLES: u64 = 200;

/// Observations, and what came with them.
pub struct Observed {
    pub observations: Observations,
    /// The true μ, where it is known.
    pub truth: Option<f64>,
    pub outcomes: Outcomes,
    pub column: Option<String>,
    pub notes: Vec<String>,
}

/// Data files that have been read, so that a lecture's figures share one reading.
#[derive(Default)]
pub struct Readings {
    files: Vec<(PathBuf, Wanted, Reading)>,
    standard_input: Option<Vec<u8>>,
}

impl Readings {
    pub fn observe(&mut self, settings: &Settings, family: &Family) -> Result<Observed> {
        let seed = settings.seed.unwrap_or(DEFAULT_SEED);
        refuse_conflicts(settings, family.domain)?;
        let mu = limits::mu(family.domain).check(settings.mu.unwrap_or(family.default_mu))?;
        let wanted = wanted(settings, family.domain)?;
        let observations = if let Some(text) = &settings.counts {
            typed::counts(text, family.domain, seed)?
        } else if settings.has_own_data() {
            let Reading { values, split, outcomes, column, notes } = self.read_with_outcomes(settings, wanted)?;
            let observations = match split {
                Some(split) => typed::sorted(Sorting::given(Arc::unwrap_or_clone(split), seed), Key::By)?,
                None => Observations::Given { values, seed },
            };
            return Ok(Observed { observations, truth: settings.mu, outcomes, column, notes });
        } else {
            let n = limits::SAMPLES.check(settings.samples.or(settings.frames).unwrap_or(DEFAULT_SAMPLES))?;
            let simulated = settings.truth.as_ref().map(|text| typed::simulation(text, family.domain, n, seed));
            simulated.unwrap_or(Ok(Observations::Simulated { mu, seed, n }))?
        };
        let truth = if let Observations::Simulated { .. } = observations { Some(mu) } else { settings.mu };
        Ok(Observed { observations, truth, outcomes: Outcomes::Coin, column: None, notes: Vec::new() })
    }

    /// Data that are written in just the words of `--outcomes` need no `--success`.
    fn read_with_outcomes(&mut self, settings: &Settings, wanted: Wanted) -> Result<Reading> {
        let names = super::style::outcomes(settings)?.filter(|_| wanted.domain == Domain::Binary);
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
        if reading.values.count() == 0 {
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

fn wanted(settings: &Settings, domain: Domain) -> Result<Wanted> {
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
        domain,
        sheet: name(&settings.sheet),
        column: name(&settings.column),
        success: name(&settings.success),
        weight,
        by: name(&settings.by),
        lines: settings.rows.as_deref().map(lines).transpose()?,
        conditions: settings.r#where.iter().map(condition).collect::<Result<_>>()?,
    })
}

fn refuse_conflicts(settings: &Settings, domain: Domain) -> Result<()> {
    use Key::*;
    const CONFLICTS: [(Key, &[Key]); 7] = [
        (Truth, &[Mu, Data, DataFile, Counts]),
        (Data, &[DataFile, Counts]),
        (Counts, &[DataFile]),
        (Samples, &[Data, DataFile, Counts]),
        (Success, &[Counts, Trials, Failures]),
        (Frequency, &[Trials, Failures]),
        (Trials, &[Failures]),
    ];
    let first_given = |keys: &[Key]| keys.iter().copied().find(|&key| settings.has(key));
    let of_seed = (!settings.is_aggregated()).then_some((Seed, &[Data, DataFile][..]));
    for (key, rivals) in CONFLICTS.into_iter().chain(of_seed).filter(|&(key, _)| settings.has(key)) {
        if let Some(rival) = first_given(rivals) {
            let hint = "the data have one source: leave one of the two out";
            return Err(Error::input(format!("{key} cannot be used with {rival}"), hint).blaming(key));
        }
    }
    let of_text = first_given(&[Column, Success, Rows, Where, Frequency, Trials, Failures, Sheet, By]);
    if let (Some(key), None) = (of_text, first_given(&[Data, DataFile])) {
        let hint = format!("add the data, or leave {key} out");
        return Err(Error::input(format!("{key} needs {DataFile} or {Data}"), hint).blaming(key));
    }
    if settings.has_groups() && settings.has(Mu) {
        return Err(
            Error::input(format!("groups have no one {Mu}"), "leave it out, or draw a line with --mark").blaming(Mu)
        );
    }
    let (unsuited, suits) = match domain {
        Domain::Binary => (None, ""),
        Domain::Counts => (first_given(&[Success, Failures]), "data with two outcomes"),
        Domain::Measurements => (first_given(&[Success, Failures, Counts, Trials]), "two outcomes or counts"),
    };
    let Some(key) = unsuited else { return Ok(()) };
    let cause = format!("{key} is for {suits}, not the {} family", domain.family());
    Err(Error::input(cause, format!("give numbers with {Data} or {DataFile}")).blaming(key))
}
