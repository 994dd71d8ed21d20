//! The job behind one of a lecture's figures, for its table.

use super::figures::{Draw, NamedFigure};
use super::lecture::{FigureEntry, Lecture};
use super::select::select;
use super::{Job, Settings};
use crate::error::{Error, Result, listed, quoted};
use crate::figure::Bandit;
use crate::study::bandit::Game;

fn job_behind(figure: &NamedFigure, settings: Settings) -> Result<Job> {
    let job = Job::new(&(figure.assumes)(settings))?;
    // A bandit chooses its own data.
    Ok(if figure.name == Bandit::NAME { Job { study: Game::play(&job.study)?.study, ..job } } else { job })
}

impl Lecture {
    /// The job behind one figure, by its name or kind, for a table.
    pub fn job_of(&self, figure: &str) -> Result<Job> {
        let plain = FigureEntry::one_of_each_kind();
        match select(self, &plain, &[figure])?[..] {
            [entry] if matches!(entry.kind.draw, Draw::Alone(_)) => {
                Err(Error::input(format!("{} has no data, and so no table", quoted(figure)), "name another figure"))
            }
            [entry] => job_behind(entry.kind, self.settings_of(entry)).map_err(|error| self.locate(error, Some(entry))),
            ref several => {
                let names: Vec<&str> = several.iter().map(|entry| entry.name.as_str()).collect();
                Err(Error::input(format!("{} is several figures", quoted(figure)), listed("name one", &names)))
            }
        }
    }
}
