//! Settings of the data that cannot go together.

use super::Settings;
use crate::error::{Error, Result};
use crate::key::Key;
use crate::observed::Domain;
use crate::study::{Design, Kind};

pub fn refuse_conflicts(settings: &Settings, design: &Design) -> Result<()> {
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
    let of_text = first_given(&[Column, Success, Rows, Where, Frequency, Trials, Failures, Sheet, By, X]);
    if let (Some(key), None) = (of_text, first_given(&[Data, DataFile])) {
        let hint = format!("add the data, or leave {key} out");
        return Err(Error::input(format!("{key} needs {DataFile} or {Data}"), hint).blaming(key));
    }
    if design.kind == Kind::Regression && first_given(&[Data, DataFile]).is_some() && !settings.has(X) {
        return Err(Error::input("a regression needs its predictor", format!("name that column with {X}")).blaming(X));
    }
    let (unsuited, study): (&[Key], &str) = match (design.kind, design.likelihood.domain()) {
        (Kind::Categories, _) => (&[Mu, Success, Trials, Failures, By, X], "categories"),
        (Kind::Regression, _) => (&[Mu, Success, Frequency, Trials, Failures, Counts, By], "a regression"),
        (Kind::Groups, _) if settings.has(Mu) => (&[Mu], "groups"),
        (_, Domain::Binary) => (&[X], "the bernoulli family"),
        (_, Domain::Counts) => (&[X, Success, Failures], "the poisson family"),
        (_, Domain::Measurements) => (&[X, Success, Failures, Counts, Trials], "the normal family"),
    };
    let Some(key) = first_given(unsuited) else { return Ok(()) };
    let hint = match key {
        Mu => format!("say what to simulate with {Truth}, or draw a line with {Mark}"),
        _ => format!("leave it out, or choose another {Family}"),
    };
    Err(Error::input(format!("{key} is not for {study}"), hint).blaming(key))
}
