//! Columns to observations.

use std::sync::Arc;

use super::cell;
use super::columns::Columns;
use super::rows::{Row, refuse};
use super::table::DataTable;
use super::values::{self, on_one_line};
use super::wanted::{Wanted, Weight};
use crate::error::{Error, Result, listed, quoted};
use crate::key::Key;
use crate::limits::check_observations;
use crate::number::grouped;
use crate::observed::{Batch, Domain, MAX_GROUPS, Outcomes, Split, Values, is_same_label};

#[derive(Clone, Debug)]
pub struct Reading {
    pub observed: Found,
    pub outcomes: Outcomes,
    /// The names of the column that was read, and of a regression's predictor.
    pub column: Option<String>,
    pub x_column: Option<String>,
    /// What was skipped or chosen.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Found {
    Values(Arc<Values>),
    Split(Arc<Split>),
    Points(Arc<[(f64, f64)]>),
}

impl Found {
    pub fn count(&self) -> u64 {
        match self {
            Self::Values(values) => values.count(),
            Self::Split(split) => split.runs.count(),
            Self::Points(points) => points.len() as u64,
        }
    }
}

pub fn read(mut table: DataTable, columns: &Columns<'_>, wanted: &Wanted, mut notes: Vec<String>) -> Result<Reading> {
    let skipped = drop_incomplete_rows(&mut table, columns, wanted)?;
    let reader = Reader { table: &table, columns, wanted };
    notes.extend(reader.choice().into_iter().chain(skipped));
    let (observed, outcomes) = if wanted.are_labels {
        (Found::Split(Arc::new(reader.categories()?)), Outcomes::Coin)
    } else if let Some(x) = columns.x {
        let [xs, ys] = [x, columns.data].map(|column| reader.numbers(column, Domain::Measurements));
        (Found::Points(xs?.into_iter().zip(ys?).collect()), Outcomes::Coin)
    } else {
        let (values, outcomes) = reader.values(&mut notes)?;
        let split = columns.by.map(|by| reader.groups(by, &values)).transpose()?;
        (split.map_or_else(|| Found::Values(Arc::new(values)), |split| Found::Split(Arc::new(split))), outcomes)
    };
    check_observations(observed.count())?;
    let [column, x_column] = [Some(columns.data), columns.x].map(|column| table.name(column?).map(on_one_line));
    Ok(Reading { observed, outcomes, column, x_column, notes })
}

/// Leaves the rows that hold an observation, and gives notes on the others.
fn drop_incomplete_rows(table: &mut DataTable, columns: &Columns<'_>, wanted: &Wanted) -> Result<Vec<String>> {
    let (mut without_value, mut without_group) = (0, 0);
    table.rows.retain(|row| {
        let mut others = columns.weight.column().into_iter().chain(&columns.x);
        let lacks_value =
            wanted.skips(row.cell(columns.data)) || others.any(|&column| cell::is_missing(row.cell(column)));
        let lacks_group =
            columns.by.is_some_and(|by| cell::is_missing(row.cell(by)) || cell::is_no_answer(row.cell(by)));
        without_value += u64::from(lacks_value);
        without_group += u64::from(lacks_group && !lacks_value);
        Ok(!lacks_value && !lacks_group)
    })?;
    let counts = [
        (without_value, "missing value", "missing values"),
        (without_group, "row without a group", "rows without a group"),
    ];
    let note = |(count, one, several)| format!("skipped {} {}", grouped(count), if count == 1 { one } else { several });
    Ok(counts.into_iter().filter(|(count, ..)| *count > 0).map(note).collect())
}

struct Reader<'a> {
    table: &'a DataTable,
    columns: &'a Columns<'a>,
    wanted: &'a Wanted,
}

impl Reader<'_> {
    fn rows(&self) -> impl Iterator<Item = Row<'_>> + Clone {
        self.table.rows.iter()
    }

    /// A note on what the reader chose by itself.
    fn choice(&self) -> Option<String> {
        let Self { table, columns, wanted } = self;
        match (table.name(columns.data), table.top.iter().next_back()) {
            _ if wanted.column.is_some() => None,
            (Some(name), Some(_)) => Some(format!("reading the column {}", quoted(name))),
            (_, Some(row)) => Some(format!("skipped the text up to line {}", row.line)),
            _ => (table.width() > 1).then(|| format!("found no header, so reading column {}", columns.data + 1)),
        }
    }

    fn numbers(&self, column: usize, domain: Domain) -> Result<Vec<f64>> {
        values::numbers(self.rows(), column, domain, self.table.rows.separator)
    }

    fn counts(&self, column: usize) -> Result<Vec<u64>> {
        Ok(self.numbers(column, Domain::Counts)?.into_iter().map(|count| count as u64).collect())
    }

    fn values(&self, notes: &mut Vec<String>) -> Result<(Values, Outcomes)> {
        let (data, domain) = (self.columns.data, self.wanted.domain);
        match (self.columns.weight, domain) {
            (Weight::Trials(column) | Weight::Failures(column), _) => self.batches(column),
            (Weight::One, Domain::Binary) => {
                let (tosses, outcomes) = values::tosses(self.rows(), data, self.wanted, notes)?;
                Ok((Values::Tosses(tosses), outcomes))
            }
            (Weight::Frequency(column), Domain::Binary) => {
                let (tosses, outcomes) = values::tosses(self.rows(), data, self.wanted, notes)?;
                Ok((self.repeated_tosses(&tosses, self.counts(column)?)?, outcomes))
            }
            (Weight::One, _) => Ok((Values::Numbers(self.numbers(data, domain)?), Outcomes::Coin)),
            (Weight::Frequency(column), _) => {
                let frequencies = self.numbers(data, domain)?.into_iter().zip(self.counts(column)?).collect();
                Ok((Values::Frequencies(frequencies), Outcomes::Coin))
            }
        }
    }

    /// One total, unless the rows still have to be sorted into groups.
    fn repeated_tosses(&self, tosses: &[bool], times: Vec<u64>) -> Result<Values> {
        if tosses.len() != times.len() {
            return Err(Error::input(
                "a cell holds several tosses, so its frequency is unclear",
                "give each row one outcome",
            ));
        }
        if self.columns.by.is_some() {
            return Ok(Values::Frequencies(tosses.iter().map(|&toss| f64::from(toss)).zip(times).collect()));
        }
        let sum = tosses.iter().zip(&times).filter(|(is_success, _)| **is_success).map(|(_, times)| times).sum();
        Ok(Values::Batches(vec![Batch { sum, n: times.iter().sum() }]))
    }

    /// `column` has each row's trials or failures.
    fn batches(&self, column: usize) -> Result<(Values, Outcomes)> {
        let Self { table, columns, wanted } = self;
        let (is_of_failures, mut batches) = (columns.weight == Weight::Failures(column), Vec::new());
        for ((sum, other), row) in self.counts(columns.data)?.into_iter().zip(self.counts(column)?).zip(self.rows()) {
            let n = if is_of_failures { sum + other } else { other };
            if sum > n && (wanted.domain == Domain::Binary || n == 0) {
                let hint = "check --column and --trials, or use --failures";
                return Err(refuse(row.line, &row.joined(", "), "has more successes than trials", hint));
            }
            batches.push(Batch { sum, n });
        }
        let failure = table.name(column).filter(|_| is_of_failures).map(on_one_line);
        let success = table.name(columns.data).filter(|_| wanted.domain == Domain::Binary);
        Ok((
            Values::Batches(batches),
            success.map_or(Outcomes::Coin, |name| Outcomes::Named(on_one_line(name), failure)),
        ))
    }

    /// The different labels of a column, and each row's number among them.
    fn labels(&self, column: usize, what: &str) -> Result<(Vec<String>, Vec<u8>)> {
        let (labels, rows) = Split::sort(self.rows().map(|row| row.cell(column)));
        if labels.len() > MAX_GROUPS {
            let cause = format!("there are more than the limit of {MAX_GROUPS} {what}");
            return Err(Error::input(cause, listed("keep fewer with --where; they are", &labels)));
        }
        Ok((labels, rows))
    }

    fn groups(&self, by: usize, values: &Values) -> Result<Split> {
        let (labels, rows) = self.labels(by, "groups").map_err(|error| error.blaming(Key::By))?;
        if matches!(values, Values::Tosses(tosses) if tosses.len() != rows.len()) {
            return Err(Error::input("a cell holds several tosses", "give each row one outcome").blaming(Key::By));
        }
        Ok(Split::new(labels, &rows, values))
    }

    fn categories(&self) -> Result<Split> {
        let (mut labels, rows) = self.labels(self.columns.data, "categories")?;
        for named in &self.wanted.categories {
            if !labels.iter().any(|label| is_same_label(label, named)) {
                labels.push(named.clone());
            }
        }
        let times = self.columns.weight.column().map(|&column| self.counts(column)).transpose()?;
        Ok(Split::of_categories(labels, &rows, times.as_deref()))
    }
}
