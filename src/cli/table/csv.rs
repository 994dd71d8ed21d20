//! Tables as CSV, with a row for each step and model, or for each step and group.

use std::io;

use crate::{Answer, GroupRow, ModelRow, Table};

/// A heading, and how to fill the cells under it.
type Column<Row> = (&'static str, fn(&Table, &Row) -> String);

const MODEL_COLUMNS: &[Column<ModelRow>] = &[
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

const GROUP_COLUMNS: &[Column<GroupRow>] = &[
    ("n", |table, _| table.n.to_string()),
    ("label", |_, row| text(&row.label)),
    ("group_n", |_, row| row.n.to_string()),
    ("sum", |_, row| number(row.sum)),
    ("prior", |_, row| text(&row.prior)),
    ("posterior", |_, row| text(&row.posterior)),
    ("mean", |_, row| optional(row.mean)),
    ("interval_low", |_, row| number(row.interval[0])),
    ("interval_high", |_, row| number(row.interval[1])),
    ("probability_highest", |_, row| number(row.probability_highest)),
    ("difference_mean", |table, _| optional(table.difference.as_ref().and_then(|own| own.mean))),
    ("difference_low", |table, _| optional(table.difference.as_ref().map(|own| own.interval[0]))),
    ("difference_high", |table, _| optional(table.difference.as_ref().map(|own| own.interval[1]))),
    ("probability_positive", |table, _| optional(table.difference.as_ref().map(|own| own.probability_positive))),
    ("probability_zero", |table, _| optional(table.difference.as_ref().map(|own| own.probability_zero))),
    ("log10_bayes_factor", |table, _| optional(table.difference.as_ref().and_then(|own| own.log10_bayes_factor))),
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
    let mut parameters = Vec::new();
    for (index, table) in tables.into_iter().enumerate() {
        if index == 0 {
            parameters = parameter_names(&table);
            writer.write_record(headings(&table, &parameters)).map_err(io_error)?;
        }
        rows(&table, &parameters).into_iter().try_for_each(|row| writer.write_record(row)).map_err(io_error)?;
    }
    writer.flush()
}

fn headings(table: &Table, parameters: &[String]) -> Vec<String> {
    let of_answers = |prefix: &str, answers: &[Answer]| -> Vec<String> {
        answers.iter().flat_map(|own| ANSWER_COLUMNS.map(|name| format!("{prefix}{name}({})", own.question))).collect()
    };
    match &table.difference {
        None => {
            [names(MODEL_COLUMNS), of_answers("", &table.models[0].answers), parameter_headings(parameters)].concat()
        }
        Some(own) => {
            [names(GROUP_COLUMNS), of_answers("", &own.answers), of_answers("difference_", &own.answers)].concat()
        }
    }
}

fn rows(table: &Table, parameters: &[String]) -> Vec<Vec<String>> {
    let of_answers = |answers: &[Answer]| -> Vec<String> {
        answers.iter().flat_map(|own| [Some(own.prior), own.posterior, own.log10_bayes_factor]).map(optional).collect()
    };
    let Some(difference) = &table.difference else {
        return table
            .models
            .iter()
            .map(|row| {
                [cells(MODEL_COLUMNS, table, row), of_answers(&row.answers), parameter_cells(row, parameters)].concat()
            })
            .collect();
    };
    let of_group = |row: &GroupRow| {
        [cells(GROUP_COLUMNS, table, row), of_answers(&row.answers), of_answers(&difference.answers)].concat()
    };
    table.groups.iter().map(of_group).collect()
}

/// Those of all the models, each once.
fn parameter_names(table: &Table) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for parameter in table.models.iter().flat_map(|row| &row.parameters) {
        names.extend((!names.contains(&parameter.name)).then(|| parameter.name.clone()));
    }
    names
}

fn parameter_headings(names: &[String]) -> Vec<String> {
    names
        .iter()
        .flat_map(|name| ["mean", "sd", "interval_low", "interval_high"].map(|field| format!("{field}({name})")))
        .collect()
}

fn parameter_cells(row: &ModelRow, names: &[String]) -> Vec<String> {
    let values = |name: &String| match row.parameters.iter().find(|own| own.name == *name) {
        Some(own) => [own.mean, own.sd, Some(own.interval[0]), Some(own.interval[1])],
        None => [None; 4],
    };
    names.iter().flat_map(values).map(optional).collect()
}

fn names<Row>(columns: &[Column<Row>]) -> Vec<String> {
    columns.iter().map(|&(name, _)| name.into()).collect()
}

fn cells<Row>(columns: &[Column<Row>], table: &Table, row: &Row) -> Vec<String> {
    columns.iter().map(|(_, cell)| cell(table, row)).collect()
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
