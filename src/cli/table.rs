//! `table`, as text for people, or CSV or JSON for programs.

use std::io;

use super::console::{Stop, note, say};
use super::table_csv;
use crate::encode::Format;
use crate::error::choose;
use crate::number::{decimals_for, fixed, plain, significant};
use crate::{Error, Job, Lecture, ModelRow, Table};

pub fn run(lecture: &Lecture) -> Result<(), Stop> {
    let settings = lecture.settings();
    let is_every_step = settings.steps == Some(true);
    // A lecture file's formats are those of its figures.
    let is_for_figures = |name: &&String| lecture.has_file() && Format::find(name).is_ok();
    let format = match settings.format.iter().filter(|name| !is_for_figures(name)).collect::<Vec<_>>()[..] {
        [] => ["text", "csv"][usize::from(is_every_step)],
        [name] => *choose("table format", name, &["text", "csv", "json"], |name| name)?,
        _ => return Err(Error::input("a table has one format", "give --format text, csv or json").into()),
    };
    if is_every_step && format != "csv" {
        return Err(Error::input("--steps prints CSV only", format!("leave out --format {format}")).into());
    }
    let job = lecture.job()?;
    job.notes().iter().filter(|_| settings.quiet != Some(true)).for_each(|text| note(format!("note: {text}")));
    match format {
        _ if is_every_step => Ok(table_csv::print(job.tables()?)?),
        "csv" => Ok(table_csv::print([job.table()?])?),
        "json" => say(serde_json::to_string_pretty(&job.table()?).map_err(io::Error::from)?),
        _ => say(text(&job, &job.table()?)),
    }
}

fn text(job: &Job, table: &Table) -> String {
    let (tally, prediction) = job.table_words(table);
    let narrowest = table.models.iter().filter_map(|row| row.sd).filter(|&sd| sd > 0.0).fold(1.0, f64::min);
    let decimals = decimals_for(narrowest, 2).max(4);
    let or_dash = |text: Option<String>| text.unwrap_or_else(|| "-".into());
    let with = |decimals: usize| move |value: Option<f64>| or_dash(value.map(|value| fixed(value, decimals)));
    let (value, log) = (with(decimals), with(4));
    let range = |ends: Option<[f64; 2]>| or_dash(ends.map(|ends| ends.map(|end| fixed(end, decimals)).join(" to ")));
    let level = plain(100.0 * table.level);
    let block = |heading: &[&str], cells: &dyn Fn(&ModelRow) -> Vec<String>| {
        let heading = ["model"].iter().chain(heading).map(|&name| name.into()).collect();
        let rows = table.models.iter().map(|row| [row.label.clone()].into_iter().chain(cells(row)).collect());
        aligned(&[heading].into_iter().chain(rows).collect::<Vec<_>>())
    };
    let blocks = [
        tally,
        block(&["prior", "posterior", &prediction], &|row| {
            vec![row.prior.clone(), or_dash(row.posterior.clone()), value(row.prediction)]
        }),
        block(&["mean", "median", "mode", "sd", &format!("{level}% interval"), &format!("{level}% HDI")], &|row| {
            [row.mean, row.median, row.mode, row.sd]
                .map(value)
                .into_iter()
                .chain([row.interval, row.hdi].map(range))
                .collect()
        }),
        block(&["log10 evidence", "accuracy (nats)", "complexity (nats)"], &|row| {
            [row.log10_evidence, row.accuracy, row.complexity].map(log).into()
        }),
        block(&["probability", "log10 Bayes factor", "Jeffreys' reading"], &|row| {
            let probability = if (1e-300..1e-3).contains(&row.probability) {
                significant(row.probability, 3)
            } else {
                log(Some(row.probability))
            };
            vec![probability, log(row.log10_bayes_factor), row.verdict.clone()]
        }),
        aligned(&[
            vec![format!("{prediction} by maximum likelihood"), value(table.ml)],
            vec![format!("{prediction} averaged over the models"), value(Some(table.prediction))],
        ]),
    ];
    blocks.join("\n\n")
}

fn aligned(rows: &[Vec<String>]) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let line = |row: &Vec<String>| {
        row.iter()
            .enumerate()
            .map(|(column, cell)| format!("{cell:0$}  ", width(column)))
            .collect::<String>()
            .trim_end()
            .to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
