//! A digest of the data, by which `check` tells whether they changed.

use sha2::{Digest, Sha256};

use crate::digest::hex;
use crate::model::Likelihood;
use crate::observed::{Batch, Values};
use crate::study::{Observations, Turns};

/// Of the values that were read, however they were written; or of the recipe that makes them.
pub fn digest(observations: &Observations, likelihood: &dyn Likelihood) -> String {
    let mut hash = Sha256::new();
    match observations {
        Observations::Sorted(sorting) => {
            hash.update(format!("{:?}", sorting.labels));
            sorting.members.iter().for_each(|member| hash.update(digest(member, likelihood)));
            match &sorting.turns {
                Turns::Listed(runs) => runs.0.chunks(4096).for_each(|part| {
                    let numbers = part.iter().map(|&(group, length)| length << 4 | u32::from(group));
                    hash.update(numbers.flat_map(u32::to_le_bytes).collect::<Vec<_>>());
                }),
                Turns::Shuffled { sizes, seed } => hash.update(format!("{sizes:?} {seed}")),
                Turns::Drawn { shares, seed, n } => hash.update(format!("{shares:?} {seed} {n}")),
                Turns::Rotating { n } => hash.update(n.to_string()),
            }
        }
        Observations::Points(points) => points.pairs.chunks(4096).for_each(|part| {
            hash.update(part.iter().flat_map(|&(x, y)| [x, y]).flat_map(f64::to_le_bytes).collect::<Vec<_>>())
        }),
        Observations::Simulated { mu, seed, n } => hash.update(format!(
            "{} {mu} {} {seed} {n}",
            likelihood.domain().family(),
            likelihood.observation_variance(*mu)
        )),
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
