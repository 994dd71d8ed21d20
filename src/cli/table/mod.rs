//! `table`: text, Markdown or LaTeX for people, and CSV or JSON for programs.

mod csv;
mod latex;
mod markdown;
mod text;

use std::io;

use super::console::{Stop, note, say};
use crate::encode::Format;
use crate::error::choose;
use crate::job::Report;
use crate::{Error, Lecture};

pub const FORMATS: [&str; 5] = ["text", "markdown", "latex", "csv", "json"];

pub fn run(lecture: &Lecture, figure: Option<&str>) -> Result<(), Stop> {
    let settings = lecture.settings();
    let is_every_step = settings.steps == Some(true);
    // A lecture file's formats are those of its figures.
    let is_for_figures = |name: &&String| lecture.file().is_some() && Format::find(name).is_ok();
    let format = match settings.format.iter().filter(|name| !is_for_figures(name)).collect::<Vec<_>>()[..] {
        [] => ["text", "csv"][usize::from(is_every_step)],
        [name] => *choose("table format", name, &FORMATS, |name| name)?,
        _ => return Err(Error::input("a table has one format", format!("choose from: {}", FORMATS.join(", "))).into()),
    };
    if is_every_step && format != "csv" {
        return Err(Error::input("--steps prints CSV only", format!("leave out --format {format}")).into());
    }
    let job = figure.map_or_else(|| lecture.job(), |figure| lecture.job_of(figure))?;
    job.notes().iter().filter(|_| settings.quiet != Some(true)).for_each(|text| note(format!("note: {text}")));
    if is_every_step {
        return Ok(csv::print(job.tables()?)?);
    }
    let tables = job.tables_at()?;
    let for_people = |write: fn(&Report) -> String, is_typeset: bool| {
        say(tables.iter().map(|table| write(&job.report(table, is_typeset))).collect::<Vec<_>>().join("\n\n"))
    };
    match (format, &tables[..]) {
        ("csv", _) => Ok(csv::print(tables.clone())?),
        ("json", [only]) => say(serde_json::to_string_pretty(only).map_err(io::Error::from)?),
        ("json", _) => say(serde_json::to_string_pretty(&tables).map_err(io::Error::from)?),
        ("markdown", _) => for_people(markdown::write, true),
        ("latex", _) => for_people(latex::write, true),
        _ => for_people(text::write, false),
    }
}
