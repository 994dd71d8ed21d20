//! Chooses the column that holds the data.

use super::collect::{choices, never_occurs};
use super::grid::{Column, Grid, Row};
use super::table::Table;
use super::tokens::words;
use super::{Wanted, cell, line_at};
use crate::error::{Error, Result, quoted};
use crate::stats::Domain;

/// How far down a header may be.
const HEADER_ROWS: usize = 50;
const INDEX_NAMES: [&str; 5] = ["id", "index", "row", "#", "unnamed: 0"];

/// `None` means that the text is a plain list.
pub fn choose(grid: &Grid, text: &str, wanted: Wanted<'_>) -> Result<Option<Column>> {
    if let Some(name) = wanted.column {
        return by_name(grid, text, name.trim(), wanted).map(Some).map_err(|error| error.of("column"));
    }
    if grid.width == 1 {
        return Ok(None);
    }
    let table = Table::find(grid, text, wanted.success)?;
    if table.header.is_none() && is_wrapped_list(&table, wanted) {
        return Ok(None);
    }
    let index = only_candidate(&table, wanted)?;
    refuse_tally(&table, index, wanted)?;
    let note = Some(match table.header {
        Some(_) => format!("reading the column {}", quoted(&table.name(index))),
        None => format!("found no header, so reading column {} from line {}", index + 1, line_at(text, table.offset())),
    });
    Ok(Some(table.column(index, note)))
}

fn by_name(grid: &Grid, text: &str, name: &str, wanted: Wanted<'_>) -> Result<Column> {
    let has_name = |row: &Row| row.cells.iter().any(|cell| cell::same_word(cell, name));
    let found = Table::find(grid, text, wanted.success);
    if let (Ok(number), Ok(table)) = (name.parse::<usize>(), &found)
        && (1..=grid.width).contains(&number)
        && !table.header.is_some_and(|header| has_name(&grid.rows[header]))
    {
        return Ok(table.column(number - 1, None));
    }
    // A title may be the column's name too; the header is the fuller row.
    let named_rows = grid.rows.iter().take(HEADER_ROWS).enumerate().filter(|(_, row)| has_name(row));
    let Some((header, _)) = named_rows.min_by_key(|(_, row)| row.filled() < 2) else {
        let names =
            grid.rows.get(found.ok().and_then(|table| table.header).unwrap_or(0)).map_or(&[][..], |row| &row.cells);
        return Err(Error::input(format!("there is no column {}", quoted(name)), choices("the columns are", names)));
    };
    let table = Table::headed(grid, text, header);
    match (0..table.width()).filter(|&index| cell::same_word(&table.name(index), name)).collect::<Vec<_>>()[..] {
        [index] => Ok(table.column(index, None)),
        _ => Err(Error::input(
            format!("several columns are named {}", quoted(name)),
            "choose one by its number, as in --column 2",
        )),
    }
}

/// Whether a table without a header is really one long list, broken into lines.
fn is_wrapped_list(table: &Table<'_>, wanted: Wanted<'_>) -> bool {
    let (rows, width) = (table.rows(), table.grid.width);
    let column_words = |column: usize| table.values(column).flat_map(words);
    let all_words = || (0..width).flat_map(column_words);
    let is_numbered =
        table.is_row_numbers(0) && (rows.len() > 2 || all_words().any(|word| cell::number(word).is_none()));
    if let Some(success) = wanted.success {
        let has_success = |&column: &usize| table.values(column).any(|cell| cell::same_value(cell, success));
        let mut kinds: Vec<String> = all_words().map(str::to_lowercase).collect();
        kinds.sort();
        kinds.dedup();
        return !is_numbered && (kinds.len() <= 2 || (0..width).filter(has_success).count() > 1);
    }
    if wanted.domain == Domain::Binary {
        let score = |word: &str| if cell::toss(word).is_some() || cell::is_run(word) { 1 } else { -1 };
        let is_mostly_tosses =
            |column: usize| column_words(column).map(score).reduce(|a, b| a + b).is_none_or(|score| score > 0);
        return !is_numbered && (0..width).all(is_mostly_tosses);
    }
    let is_ragged = rows.iter().any(|row| row.cells.len() != width);
    let is_bracketed = rows.first().is_some_and(|row| row.cell(0).starts_with(['[', '{', '(']));
    // The list reader refuses these as ambiguous, or reads them as decimals.
    let may_be_decimals = wanted.domain == Domain::Measurements
        && table.grid.delimiter == b','
        && width == 2
        && !all_words().any(|word| word.contains('.'));
    all_words().all(|word| cell::number(word).is_some())
        && ((is_ragged && !is_numbered) || is_bracketed || may_be_decimals)
}

/// A table of how often each value occurs would be read as a handful of observations.
fn refuse_tally(table: &Table<'_>, index: usize, wanted: Wanted<'_>) -> Result<()> {
    let numbers: Vec<u32> = table.values(1).filter_map(|cell| cell.parse().ok()).collect();
    let is_of_two_outcomes =
        wanted.domain == Domain::Binary && index == 0 && table.grid.width == 2 && table.rows().len() == 2;
    if is_of_two_outcomes && numbers.len() == 2 && !table.is_row_numbers(1) && numbers.iter().any(|&number| number > 2)
    {
        return Err(Error::input(
            "this looks like a tally of two outcomes, not two observations",
            "give the successes and the total, as in --counts 14/20",
        ));
    }
    // Counts from 0 upwards look like row numbers, but may be the data, or the values of a frequency table.
    let may_be_counts = |&column: &usize| {
        let is_named = table.name(column) != (column + 1).to_string() && !has_index_name(table, column);
        is_named
            && table.is_row_numbers(column)
            && (column > 0
                || table.values(0).next() == Some("0")
                || table.name(index).to_lowercase().starts_with("freq"))
    };
    match (0..table.grid.width).find(may_be_counts).filter(|_| wanted.domain == Domain::Counts) {
        Some(column) => Err(Error::input(
            format!("the column {} could be row numbers or counts", quoted(&table.name(column))),
            "choose the data with --column; a table of frequencies must first be written out, a row for each observation",
        )),
        None => Ok(()),
    }
}

fn has_index_name(table: &Table<'_>, column: usize) -> bool {
    INDEX_NAMES.contains(&table.name(column).to_lowercase().as_str())
}

fn is_index(table: &Table<'_>, column: usize) -> bool {
    let is_unnamed = column == 0
        && table.header.is_some()
        && table.name(0) == "1"
        && table.values(0).all(|cell| cell.parse::<u64>().is_ok());
    table.is_row_numbers(column) || is_unnamed || has_index_name(table, column)
}

fn only_candidate(table: &Table<'_>, wanted: Wanted<'_>) -> Result<usize> {
    let suits = |cell: &&str| match (wanted.success, wanted.domain) {
        (Some(success), _) => cell::same_value(cell, success),
        (None, Domain::Binary) => {
            cell::toss(cell).is_some() || (cell::is_run(cell) && cell::number(cell).is_none() && cell.len() > 2)
        }
        (None, _) => cell::number(cell).is_some(),
    };
    let columns: Vec<usize> = (0..table.grid.width)
        .filter(|&column| !is_index(table, column) && table.values(column).next().is_some())
        .collect();
    // A column with a few bad values still counts, so that the message can point to them.
    let is_candidate = |&column: &usize| {
        let (good, all) = (table.values(column).filter(suits).count(), table.values(column).count());
        good > 0 && (wanted.success.is_some() || 2 * good >= all)
    };
    let mut candidates: Vec<usize> = columns.iter().copied().filter(is_candidate).collect();
    // But several numbers other than 0 and 1 are counts, not mistyped tosses.
    let is_of_counts =
        |column: usize| table.values(column).filter(|cell| !suits(cell) && cell::number(cell).is_some()).count() > 1;
    if wanted.success.is_none() && candidates.iter().any(|&column| !is_of_counts(column)) {
        candidates.retain(|&column| !is_of_counts(column));
    }
    let names = |columns: &[usize]| columns.iter().map(|&column| table.name(column)).collect::<Vec<_>>();
    match (&candidates[..], &columns[..], wanted.success) {
        ([only], ..) | ([], [only], _) => Ok(*only),
        ([], _, Some(success)) => {
            let cells = columns.iter().flat_map(|&column| table.values(column));
            let mut values: Vec<String> = cells.filter(|cell| cell::number(cell).is_none()).map(String::from).collect();
            values.sort();
            values.dedup();
            Err(never_occurs(success, &values))
        }
        ([], ..) => {
            let all: Vec<usize> = (0..table.grid.width).collect();
            Err(Error::input(
                "no column looks like the data",
                choices("use --column, and perhaps --success or --family, with one of", &names(&all)),
            ))
        }
        _ => Err(Error::input(
            "several columns could be the data",
            choices("choose one with --column", &names(&candidates)),
        )),
    }
}
