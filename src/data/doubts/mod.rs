//! Small, independent checks for rows that may not be what they seem. Each only asks: the user
//! settles a doubt with a flag.

mod heading;
mod labels;
mod layout;
mod spelling;
mod sums;
mod tally;

use std::collections::BTreeSet;

pub use tally::refuse_tally;

use super::columns::Columns;
use super::filter::Lines;
use super::rows::{Row, refuse};
use super::table::DataTable;
use super::wanted::Wanted;
use crate::error::Result;

/// How far from the end a block of totals and notes may start.
const FOOTER_ROWS: usize = 8;

/// What the checks look at.
pub struct Case<'a> {
    table: &'a DataTable,
    columns: &'a Columns<'a>,
    wanted: &'a Wanted,
}

pub struct Doubt {
    line: u32,
    text: String,
    /// Completes "line 7: 'Total, 6' …".
    cause: String,
    /// A way out besides `--rows`.
    remedy: Option<&'static str>,
    /// Whether it matters even where `--where` drops the row.
    outlasts_conditions: bool,
}

impl Doubt {
    fn new(row: Row<'_>, cause: impl Into<String>) -> Self {
        Self { line: row.line, text: row.joined(", "), cause: cause.into(), remedy: None, outlasts_conditions: false }
    }

    /// For a fault that may also have misled `--where`.
    fn with_remedy(self, remedy: &'static str) -> Self {
        Self { remedy: Some(remedy), outlasts_conditions: true, ..self }
    }
}

const CHECKS: [fn(&Case<'_>) -> Vec<Doubt>; 10] = [
    layout::swallowed_rows,
    layout::shifted_cells,
    heading::first_row_like_a_header,
    heading::strangers_at_the_ends,
    labels::called_total,
    labels::odd_first_cells,
    sums::totals_and_means,
    spelling::misspelt_success,
    spelling::misspelt_conditions,
    spelling::misspelt_labels,
];

pub fn about_rows(table: &DataTable, columns: &Columns<'_>, wanted: &Wanted) -> Vec<Doubt> {
    CHECKS.iter().flat_map(|check| check(&Case { table, columns, wanted })).collect()
}

/// Fails on the first doubt that the flags leave open, with the `--rows` that settles them all.
pub fn raise(mut doubts: Vec<Doubt>, table: &DataTable, columns: &Columns<'_>, wanted: &Wanted) -> Result<()> {
    heading::refuse_header_like_a_value(&Case { table, columns, wanted })?;
    doubts.retain(|doubt| wanted.includes(doubt.line) && !wanted.vouches_for(doubt.line));
    let doubted: BTreeSet<u32> = doubts.iter().map(|doubt| doubt.line).collect();
    let counts =
        |row: &Row<'_>| doubted.contains(&row.line) && columns.keep(*row) && !wanted.skips(row.cell(columns.data));
    let counted: BTreeSet<u32> = table.rows.iter().filter(counts).map(|row| row.line).collect();
    doubts.retain(|doubt| doubt.outlasts_conditions || counted.contains(&doubt.line));
    let Some(first) = doubts.iter().min_by_key(|doubt| doubt.line) else { return Ok(()) };

    let doubted: BTreeSet<u32> = doubts.iter().map(|doubt| doubt.line).collect();
    let with = ranges(table, wanted, &BTreeSet::new());
    let without = ranges(table, wanted, &doubted);
    let mut ways: Vec<String> = first.remedy.iter().map(|&remedy| remedy.into()).collect();
    let them = if doubted.len() > 1 { "such lines" } else { "it" };
    if (1..=20).contains(&without.0.len()) {
        ways.push(format!("leave {them} out with --rows {without}"));
    } else if !without.0.is_empty() {
        ways.push(format!("leave {them} out with --where or --rows"));
    }
    ways.push(format!("take every line as it stands with --rows {with}"));
    Err(refuse(first.line, &first.text, &first.cause, ways.join(", or ")))
}

/// The lines of the table's rows, but for those `left_out`.
fn ranges(table: &DataTable, wanted: &Wanted, left_out: &BTreeSet<u32>) -> Lines {
    let (mut ranges, mut is_open) = (Vec::new(), false);
    for line in table.rows.iter().map(|row| row.line) {
        let is_kept = !left_out.contains(&line);
        match ranges.last_mut() {
            _ if !is_kept => {}
            Some((_, Some(last))) if is_open && (*last..line).all(|between| wanted.includes(between)) => *last = line,
            _ => ranges.push((line, Some(line))),
        }
        is_open = is_kept;
    }
    Lines(ranges)
}
