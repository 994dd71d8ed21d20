//! Which columns of a table to read.

use super::cell;
use super::filter::Condition;
use super::rows::{Row, SAMPLE};
use super::table::DataTable;
use super::wanted::{Wanted, Weight};
use crate::error::{Error, Result, listed, quoted};
use crate::key::Key;
use crate::observed::Domain;

pub struct Columns<'a> {
    pub data: usize,
    pub weight: Weight<usize>,
    pub by: Option<usize>,
    pub x: Option<usize>,
    pub conditions: Vec<(usize, &'a Condition)>,
}

impl<'a> Columns<'a> {
    pub fn choose(table: &DataTable, wanted: &'a Wanted) -> Result<Self> {
        let find = |name: &str, key: Key| table.find(name).map_err(|error| error.blaming(key));
        let weight = match &wanted.weight {
            None | Some(Weight::One) => Weight::One,
            Some(Weight::Frequency(name)) => Weight::Frequency(find(name, Key::Frequency)?),
            Some(Weight::Trials(name)) => Weight::Trials(find(name, Key::Trials)?),
            Some(Weight::Failures(name)) => Weight::Failures(find(name, Key::Failures)?),
        };
        let with_column = |condition: &'a Condition| Ok((find(&condition.column, Key::Where)?, condition));
        let conditions = wanted.conditions.iter().map(with_column).collect::<Result<_>>()?;
        let by = wanted.by.as_ref().map(|name| find(name, Key::By)).transpose()?;
        let x = wanted.x.as_ref().map(|name| find(name, Key::X)).transpose()?;
        let data = match &wanted.column {
            Some(name) => find(name, Key::Column)?,
            None if table.width() == 1 => 0,
            None => only_candidate(table, weight, by.or(x), wanted)?,
        };
        if weight.column() == Some(&data) {
            let cause = format!("the column {} cannot both hold the data and count them", quoted(&table.label(data)));
            return Err(Error::input(cause, "name another with --column").blaming(Key::Column));
        }
        if let Some((key, _)) = [(Key::By, by), (Key::X, x)].into_iter().find(|(_, own)| *own == Some(data)) {
            let cause = format!("the column {} cannot be both the data and {key}", quoted(&table.label(data)));
            return Err(Error::input(cause, "name another with --column").blaming(key));
        }
        Ok(Self { data, weight, by, x, conditions })
    }

    /// Whether a row passes every `--where`. One that cannot be compared passes, to be reported later.
    pub fn keep(&self, row: Row<'_>) -> bool {
        self.conditions.iter().all(|(column, condition)| condition.holds(row, *column).unwrap_or(true))
    }
}

fn only_candidate(table: &DataTable, weight: Weight<usize>, other: Option<usize>, wanted: &Wanted) -> Result<usize> {
    let sample = |column: usize| -> Vec<&str> {
        let rows = table.rows.iter().filter(|row| wanted.includes(row.line)).take(SAMPLE);
        rows.map(|row| row.cell(column)).filter(|value| !wanted.skips(value)).collect()
    };
    // The values of a table of frequencies may well count up, but have a name.
    let is_index = |column: usize| match weight {
        Weight::Frequency(_) if table.name(column).is_some() || !table.has_header => false,
        _ => table.is_index(column),
    };
    let is_taken = |column: usize| weight.column() == Some(&column) || other == Some(column);
    let is_open = |&column: &usize| !is_taken(column) && !is_index(column) && !sample(column).is_empty();
    let open: Vec<usize> = (0..table.width()).filter(is_open).collect();
    let candidates: Vec<usize> =
        open.iter().copied().filter(|&column| could_be_data(&sample(column), wanted)).collect();
    let counts_up =
        |column: usize| sample(column).len() > 2 && cell::counts_up_from(sample(column).into_iter()).is_some();

    let (cause, hint, choices) = match (&candidates[..], &open[..]) {
        (&[only], _) if weight == Weight::One && counts_up(only) => {
            ("a column could number the rows, or be the data".into(), "if it is the data, use --column", candidates)
        }
        (&[only], _) | ([], &[only]) => return Ok(only),
        ([], _) => {
            let never_occurs = |success: &String| format!("the success value {} never occurs", quoted(success));
            let cause = wanted.success.as_ref().map_or("no column looks like the data".into(), never_occurs);
            (
                cause,
                "use --column, and perhaps --success, --trials or --family, with one of",
                (0..table.width()).collect(),
            )
        }
        _ => ("several columns could be the data".into(), "choose one with --column", candidates),
    };
    let labels: Vec<String> = choices.into_iter().map(|column| table.label(column)).collect();
    Err(Error::input(cause, listed(hint, &labels)))
}

/// A column with a few bad values, or with units, could still be the one that was meant.
fn could_be_data(values: &[&str], wanted: &Wanted) -> bool {
    let count = |test: fn(&str) -> bool| values.iter().filter(|value| test(value)).count();
    let are_mostly = |test: fn(&str) -> bool| 2 * count(test) >= values.len();
    let is_toss = |value: &str| cell::toss(value).is_some() || cell::is_run(value);
    let is_other_number = |value: &str| cell::number(value).is_some() && cell::toss(value).is_none();
    let is_fraction = |value: &str| {
        let may_be_whole = cell::has_thousands(value, ',') || cell::has_thousands(value, '.');
        cell::number(value).is_some_and(|number| number.fract() != 0.0) && !may_be_whole
    };
    match wanted.cell_domain() {
        _ if wanted.success.is_some() => values.iter().any(|value| wanted.is_success(value)),
        _ if wanted.are_labels => true,
        Domain::Binary => are_mostly(is_toss) && count(is_other_number) < 2,
        Domain::Counts => are_mostly(cell::is_quantity) && count(is_fraction) < 2,
        Domain::Measurements => are_mostly(cell::is_quantity),
    }
}
