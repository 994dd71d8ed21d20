//! Tables as CSV, with a row for each step and model.

use std::io;

use crate::{ModelRow, Table};

/// A heading, and how to fill the cells under it.
type Column = (&'static str, fn(&Table, &ModelRow) -> String);

const COLUMNS: &[Column] = &[
    ("n", |table, _| table.n.to_string()),
    ("sum", |table, _| number(table.sum)),
    ("ml", |table, _| optional(table.ml)),
    ("averaged_prediction", |table, _| optional(Some(table.prediction).filter(|value| value.is_finite()))),
    ("label", |_, row| text(&row.label)),
    ("prior", |_, row| text(&row.prior)),
    ("posterior", |_, row| text(row.posterior.as_deref().unwrap_or_default())),
    ("mean", |_, row| optional(row.mean)),
    ("median", |_, row| optional(row.median)),
    ("mode", |_, row| optional(row.mode)),
    ("sd", |_, row| optional(row.sd)),
    ("interval_low", |_, row| optional(row.interval.map(|[low, _]| low))),
    ("interval_high", |_, row| optional(row.interval.map(|[_, high]| high))),
    ("hdi_low", |_, row| optional(row.hdi.map(|[low, _]| low))),
    ("hdi_high", |_, row| optional(row.hdi.map(|[_, high]| high))),
    ("log10_evidence", |_, row| optional(row.log10_evidence)),
    ("log10_bayes_factor", |_, row| optional(row.log10_bayes_factor)),
    ("verdict", |_, row| text(&row.verdict)),
    ("probability", |_, row| number(row.probability)),
    ("prediction", |_, row| optional(row.prediction)),
    ("accuracy", |_, row| optional(row.accuracy)),
    ("complexity", |_, row| optional(row.complexity)),
    ("is_simulated_order", |table, _| table.is_simulated_order.to_string()),
    ("sigma", |table, _| optional(table.sigma)),
];

const ANSWER_COLUMNS: [&str; 3] = ["prior", "posterior", "log10_bayes_factor"];

pub fn print(tables: impl IntoIterator<Item = Table>) -> io::Result<()> {
    let mut writer = csv::WriterBuilder::new()
        // Some spreadsheets split at semicolons, and a cell that holds the comment mark gets quoted.
        .comment(Some(b';'))
        .buffer_capacity(1 << 16)
        .from_writer(io::stdout().lock());
    for (index, table) in tables.into_iter().enumerate() {
        if index == 0 {
            let questions = table.models.iter().take(1).flat_map(|row| &row.answers);
            let of_answers =
                questions.flat_map(|answer| ANSWER_COLUMNS.map(|name| format!("{name}({})", answer.question)));
            writer
                .write_record(COLUMNS.iter().map(|&(heading, _)| heading.into()).chain(of_answers))
                .map_err(io_error)?;
        }
        for row in &table.models {
            let answers = row.answers.iter().flat_map(|own| [Some(own.prior), own.posterior, own.log10_bayes_factor]);
            let cells = COLUMNS.iter().map(|(_, cell)| cell(&table, row)).chain(answers.map(optional));
            writer.write_record(cells).map_err(io_error)?;
        }
    }
    writer.flush()
}

/// The csv crate's own conversion hides the kind of error, which tells a closed pipe from a full disk.
fn io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}

fn number(value: f64) -> String {
    if value == 0.0 || (1e-6..1e18).contains(&value.abs()) { (value + 0.0).to_string() } else { format!("{value:e}") }
}

fn optional(value: Option<f64>) -> String {
    value.map(number).unwrap_or_default()
}

/// Text that a spreadsheet would take for a formula gets an apostrophe before it.
fn text(text: &str) -> String {
    if text.starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text.into() }
}
