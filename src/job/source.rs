//! Where the observations come from: a simulation, a count, typed text or a file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use sha2::{Digest, Sha256};

use super::{Settings, input, limits};
use crate::data::{self, Condition, Lines, MAX_FILE_BYTES, Reading, Wanted, Weight};
use crate::digest::hex;
use crate::error::{Error, Result};
use crate::number::parse_whole;
use crate::observed::{Batch, Domain, MAX_OBSERVATIONS, Values};
use crate::stats::{Family, Observations};

const DEFAULT_SEED: u64 = 42;
const DEFAULT_SAMPLES: u64 = 200;

/// Observations, and what came with them.
pub struct Observed {
    pub observations: Observations,
    /// The true μ, where it is known.
    pub truth: Option<f64>,
    pub outcomes: Option<[String; 2]>,
    pub notes: Vec<String>,
}

/// Data files that have been read, so that a lecture's figures share one reading.
#[derive(Default)]
pub struct Readings {
    files: Vec<(PathBuf, Wanted, Reading)>,
    standard_input: Option<Vec<u8>>,
}

impl Readings {
    pub fn observe(&mut self, settings: &Settings, family: &dyn Family) -> Result<Observed> {
        let (info, seed) = (family.info(), settings.seed.unwrap_or(DEFAULT_SEED));
        refuse_conflicts(settings, family)?;
        let mu = limits::real("mu", settings.mu, info.default_mu, info.domain.limits())?;
        let wanted = wanted(settings, info.domain)?;
        let Reading { values, outcomes, notes } = if let Some(text) = &settings.data {
            data::read(text.as_bytes(), &wanted).map_err(|error| error.at("--data").of("data"))?
        } else if let Some(path) = &settings.data_file {
            self.file(path, wanted).map_err(|error| error.of("data-file"))?
        } else if let Some(text) = &settings.counts {
            let values = Arc::new(Values::Batches(vec![counts(text, info.domain)?]));
            Reading { values, outcomes: None, notes: Vec::new() }
        } else {
            let usual = settings.frames.unwrap_or(DEFAULT_SAMPLES);
            let n = limits::whole("samples", settings.samples, usual, (0, MAX_OBSERVATIONS))?;
            let observations = Observations::Simulated { mu, seed, n };
            return Ok(Observed { observations, truth: Some(mu), outcomes: None, notes: Vec::new() });
        };
        Ok(Observed { observations: Observations::Given { values, seed }, truth: settings.mu, outcomes, notes })
    }

    fn file(&mut self, path: &Path, wanted: Wanted) -> Result<Reading> {
        if let Some((.., reading)) = self.files.iter().find(|file| file.0 == path && file.1 == wanted) {
            return Ok(reading.clone());
        }
        let is_piped = path.as_os_str() == "-";
        let bytes =
            self.standard_input.take_if(|_| is_piped).map_or_else(|| input::read_limited(path, MAX_FILE_BYTES), Ok)?;
        let name = if is_piped { "standard input".into() } else { path.display().to_string() };
        let mut reading = data::read(&bytes, &wanted).map_err(|error| error.at(&name))?;
        if reading.values.count() == 0 {
            return Err(Error::input(
                format!("{name} holds no observations"),
                "check the file and any --rows; for the priors alone, use --samples 0",
            ));
        }
        reading.notes.iter_mut().for_each(|note| *note = format!("{name}: {note}"));
        if is_piped {
            self.standard_input = Some(bytes);
        }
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
    let lines = |text: &str| Lines::parse(text).ok_or_else(|| limits::malformed("rows", text, "2-31,40-"));
    let condition = |text: &String| {
        let examples = "'arm=a', 'answer!=unsure' or 'age>=18'; only numbers and ISO dates have an order";
        Condition::parse(text).ok_or_else(|| limits::malformed("where", text, examples))
    };
    Ok(Wanted {
        domain,
        sheet: name(&settings.sheet),
        column: name(&settings.column),
        success: name(&settings.success),
        weight,
        lines: settings.rows.as_deref().map(lines).transpose()?,
        conditions: settings.r#where.iter().map(condition).collect::<Result<_>>()?,
    })
}

fn refuse_conflicts(settings: &Settings, family: &dyn Family) -> Result<()> {
    const CONFLICTS: [(&str, &[&str]); 6] = [
        ("data", &["data-file", "counts"]),
        ("counts", &["data-file"]),
        ("samples", &["data", "data-file", "counts"]),
        ("success", &["counts", "trials", "failures"]),
        ("frequency", &["trials", "failures"]),
        ("trials", &["failures"]),
    ];
    let given = settings.given();
    let has = |key: &str| given.iter().any(|given| given == key);
    let is_aggregated = ["frequency", "trials", "failures"].into_iter().any(has);
    let of_seed = (!is_aggregated).then_some(("seed", &["data", "data-file"][..]));
    for (key, rivals) in CONFLICTS.into_iter().chain(of_seed) {
        if let Some(rival) = rivals.iter().find(|rival| has(key) && has(rival)) {
            return Err(Error::input(
                format!("--{key} cannot be used with --{rival}"),
                "the data have one source: leave one of the two out",
            )
            .of(key));
        }
    }
    let of_text = ["column", "success", "rows", "where", "frequency", "trials", "failures", "sheet"];
    if let Some(key) = of_text.into_iter().find(|key| has(key) && !has("data") && !has("data-file")) {
        let hint = format!("add the data, or leave --{key} out");
        return Err(Error::input(format!("--{key} needs --data-file or --data"), hint).of(key));
    }
    let (unsuited, suits): (&[&'static str], _) = match family.info().domain {
        Domain::Binary => (&[], ""),
        Domain::Counts => (&["success", "failures"], "data with two outcomes"),
        Domain::Measurements => (&["success", "failures", "counts", "trials"], "two outcomes or counts"),
    };
    match unsuited.iter().find(|key| has(key)) {
        Some(key) => Err(Error::input(
            format!("--{key} is for {suits}, not the {} family", family.info().name),
            "give numbers with --data or --data-file",
        )
        .of(key)),
        None => Ok(()),
    }
}

fn counts(text: &str, domain: Domain) -> Result<Batch> {
    let numbers = text.split_once('/').and_then(|(sum, n)| Some((parse_whole(sum).ok()?, parse_whole(n).ok()?)));
    let (sum, n) = numbers.ok_or_else(|| limits::malformed("counts", text, "140/250"))?;
    let n = limits::whole("counts", Some(n), 0, (0, MAX_OBSERVATIONS))?;
    if sum as f64 > domain.limits().1 * n as f64 || sum > 1 << 53 {
        let (cause, hint) = match domain {
            Domain::Binary => ("has more heads than tosses", "write heads/tosses, as in 140/250"),
            _ => ("has more events than its observations can hold", "write events/observations, as in 9/5"),
        };
        return Err(Error::input(format!("--counts {sum}/{n} {cause}"), hint).of("counts"));
    }
    Ok(Batch { sum, n })
}

/// Of the values that were read, however they were written; or of the recipe that makes them.
pub fn digest(observations: &Observations, family: &dyn Family) -> String {
    let mut hash = Sha256::new();
    match observations {
        Observations::Simulated { mu, seed, n } => {
            hash.update(format!("{} {mu} {} {seed} {n}", family.info().name, family.observation_variance(*mu)))
        }
        Observations::Given { values, seed } => match &**values {
            Values::Tosses(tosses) => tosses
                .chunks(4096)
                .for_each(|part| hash.update(part.iter().map(|&toss| b'0' + u8::from(toss)).collect::<Vec<_>>())),
            Values::Numbers(numbers) => numbers
                .chunks(4096)
                .for_each(|part| hash.update(part.iter().flat_map(|number| number.to_le_bytes()).collect::<Vec<_>>())),
            Values::Frequencies(frequencies) => {
                frequencies.iter().for_each(|(value, times)| hash.update(format!("{value}x{times} ")));
                hash.update(seed.to_string());
            }
            Values::Batches(batches) => {
                batches.iter().for_each(|Batch { sum, n }| hash.update(format!("{sum}/{n} ")));
                hash.update(seed.to_string());
            }
        },
    }
    hex(hash)
}
