//! Where the observations come from: a simulation, a count, typed text or a file.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use sha2::{Digest, Sha256};

use super::{Settings, input, limits};
use crate::data::{self, MAX_FILE_BYTES, Reading, Wanted};
use crate::digest::hex;
use crate::error::{Error, Result};
use crate::stats::{Domain, Family, MAX_OBSERVATIONS, Observations};

const DEFAULT_SEED: u64 = 42;
const DEFAULT_SAMPLES: u64 = 200;

type FileKey = (PathBuf, Domain, Option<String>, Option<String>);

/// Data files that have been read, so that a lecture's figures share one reading.
#[derive(Default)]
pub struct Readings {
    files: HashMap<FileKey, Arc<Reading>>,
    standard_input: Option<Vec<u8>>,
}

impl Readings {
    /// The observations, and the true μ if it is known.
    pub fn observe(&mut self, settings: &Settings, family: &dyn Family) -> Result<(Arc<Reading>, Option<f64>)> {
        let (info, seed) = (family.info(), settings.seed.unwrap_or(DEFAULT_SEED));
        refuse_conflicts(settings, family)?;
        let mu = limits::real("mu", settings.mu, info.default_mu, info.domain.limits())?;
        let wanted = Wanted {
            domain: info.domain,
            column: settings.column.as_deref(),
            success: settings.success.as_deref().map(str::trim),
        };
        let made = |observations: Observations| Arc::new(Reading { observations, outcomes: None, notes: Vec::new() });
        let reading = if let Some(text) = &settings.data {
            Arc::new(data::read(text.as_bytes(), wanted).map_err(|error| error.at("--data").of("data"))?)
        } else if let Some(path) = &settings.data_file {
            self.file(path, wanted).map_err(|error| error.of("data-file"))?
        } else if let Some(text) = &settings.counts {
            let (successes, n) = counts(text)?;
            made(Observations::Shuffled { successes, seed, n })
        } else {
            let n = limits::whole(
                "samples",
                settings.samples,
                settings.frames.unwrap_or(DEFAULT_SAMPLES),
                (0, MAX_OBSERVATIONS),
            )?;
            return Ok((made(Observations::Simulated { mu, seed, n }), Some(mu)));
        };
        Ok((reading, settings.mu))
    }

    fn file(&mut self, path: &Path, wanted: Wanted<'_>) -> Result<Arc<Reading>> {
        let key = (path.into(), wanted.domain, wanted.column.map(String::from), wanted.success.map(String::from));
        if let Some(reading) = self.files.get(&key) {
            return Ok(reading.clone());
        }
        let is_piped = path.as_os_str() == "-";
        let bytes =
            self.standard_input.take_if(|_| is_piped).map_or_else(|| input::read_limited(path, MAX_FILE_BYTES), Ok)?;
        let name = if is_piped { "standard input".into() } else { path.display().to_string() };
        let mut reading = data::read(&bytes, wanted).map_err(|error| error.at(&name))?;
        if reading.observations.count() == 0 {
            return Err(Error::input(
                format!("{name} holds no observations"),
                "check the file; for the priors alone, use --samples 0",
            ));
        }
        reading.notes.iter_mut().for_each(|note| *note = format!("{name}: {note}"));
        if is_piped {
            self.standard_input = Some(bytes);
        }
        Ok(self.files.entry(key).or_insert(Arc::new(reading)).clone())
    }
}

fn refuse_conflicts(settings: &Settings, family: &dyn Family) -> Result<()> {
    const CONFLICTS: [(&str, &[&str]); 5] = [
        ("data", &["data-file", "counts"]),
        ("counts", &["data-file"]),
        ("samples", &["data", "data-file", "counts"]),
        ("seed", &["data", "data-file"]),
        ("success", &["counts"]),
    ];
    let given = settings.given();
    let has = |key: &str| given.iter().any(|given| given == key);
    for (key, rivals) in CONFLICTS {
        if let Some(rival) = rivals.iter().find(|rival| has(key) && has(rival)) {
            return Err(Error::input(
                format!("--{key} cannot be used with --{rival}"),
                "the data have one source: leave one of the two out",
            )
            .of(key));
        }
    }
    for (key, needs) in [("column", &["data-file"][..]), ("success", &["data", "data-file"])] {
        if has(key) && !needs.iter().any(|key| has(key)) {
            return Err(Error::input(
                format!("--{key} needs --{}", needs.join(" or --")),
                format!("add the data, or leave --{key} out"),
            )
            .of(key));
        }
    }
    match ["counts", "success"].into_iter().find(|key| has(key) && family.info().domain != Domain::Binary) {
        Some(key) => Err(Error::input(
            format!("--{key} is for data with two outcomes, not the {} family", family.info().name),
            "give numbers with --data or --data-file",
        )
        .of(key)),
        None => Ok(()),
    }
}

fn counts(text: &str) -> Result<(u64, u64)> {
    let numbers = text.split_once('/').and_then(|(k, n)| Some((k.trim().parse().ok()?, n.trim().parse().ok()?)));
    let (successes, n) = numbers.ok_or_else(|| limits::malformed("counts", text, "140/250"))?;
    if successes > n {
        return Err(Error::input(
            format!("--counts {successes}/{n} has more heads than tosses"),
            "write heads/tosses, as in 140/250",
        )
        .of("counts"));
    }
    Ok((successes, limits::whole("counts", Some(n), 0, (0, MAX_OBSERVATIONS))?))
}

/// Of the values that were read, however they were written; or of the recipe that makes them.
pub fn digest(observations: &Observations, family: &dyn Family) -> String {
    let mut hash = Sha256::new();
    match observations {
        Observations::Simulated { mu, seed, n } => {
            hash.update(format!("{} {mu} {} {seed} {n}", family.info().name, family.observation_variance(*mu)))
        }
        Observations::Shuffled { successes, seed, n } => hash.update(format!("{successes}/{n} {seed}")),
        Observations::Tosses(tosses) => tosses
            .chunks(4096)
            .for_each(|part| hash.update(part.iter().map(|&toss| b'0' + u8::from(toss)).collect::<Vec<_>>())),
        Observations::Numbers(numbers) => numbers
            .chunks(4096)
            .for_each(|part| hash.update(part.iter().flat_map(|number| number.to_le_bytes()).collect::<Vec<_>>())),
    }
    hex(hash)
}
