//! Rows at the end of a table that are not observations.

use super::cell;
use super::grid::Row;

/// How many rows from the end a total may be.
pub const FOOTER_ROWS: usize = 5;

const TOTALS: [&str; 8] = ["total", "totals", "subtotal", "grand", "sum", "summe", "gesamt", "totale"];
/// These can also be a category, so they count only as a row's first cell.
const STATISTICS: [&str; 3] = ["mean", "average", "median"];

/// Whether a cell starts like "Source: …", and so is a note and not a value.
pub fn is_note(cell: &str) -> bool {
    cell.split_once(':').is_some_and(|(label, _)| {
        ["source", "sources", "note", "notes"].iter().any(|word| word.eq_ignore_ascii_case(label))
    })
}

/// The first of the `last` rows that gives a total or a note in place of an observation.
/// `first` is the table's first row, and `is_sum` says whether the last value is the sum of the others.
pub fn find<'a>(first: &Row, last: &'a [Row], column: usize, is_sum: bool) -> Option<&'a Row> {
    let is_labelled = |row: &Row| {
        let mut labels = row.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty());
        let starts_with = |cell: &str, words: &[&str]| {
            cell.split([' ', ':']).next().is_some_and(|first| words.iter().any(|word| word.eq_ignore_ascii_case(first)))
        };
        let is_statistic =
            labels.clone().next().is_some_and(|(place, cell)| place != column && starts_with(cell, &STATISTICS));
        is_statistic
            || labels.any(|(place, cell)| {
                ((place != column || cell.eq_ignore_ascii_case("total")) && starts_with(cell, &TOTALS))
                    || (place == 0 && is_note(cell))
            })
    };
    let with_values: Vec<&Row> = last.iter().filter(|row| !cell::is_missing(row.cell(column))).collect();
    let footer = with_values.iter().rev().take_while(|row| is_labelled(row)).last().filter(|_| !is_labelled(first));
    // A spreadsheet's AutoSum has no label at all.
    footer.or(with_values.last().filter(|row| is_sum && row.filled() == 1 && first.filled() > 1)).copied()
}
