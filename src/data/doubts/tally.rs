//! Tables of how often each value occurs, which would be read as a handful of observations.

use std::collections::HashSet;

use crate::data::cell::{self, Content};
use crate::data::columns::Columns;
use crate::data::rows::{Row, SAMPLE};
use crate::data::table::DataTable;
use crate::data::wanted::Wanted;
use crate::error::{Error, Result, quoted};
use crate::observed::Domain;

/// First columns that count up because the rows follow each other.
const ORDER_NAMES: [&str; 13] =
    ["id", "index", "row", "#", "no", "nr", "trial", "time", "hour", "day", "week", "month", "year"];

pub fn refuse_tally(table: &DataTable, columns: &Columns<'_>, wanted: &Wanted) -> Result<()> {
    if wanted.weight.is_some() || wanted.x.is_some() || !(2..=SAMPLE).contains(&table.rows.len()) {
        return Ok(());
    }
    let data = columns.data;
    let lists_values = |frequency: &usize| match wanted.domain {
        _ if table.label(*frequency).eq_ignore_ascii_case("freq") => true,
        Domain::Binary => lists_each_outcome_once(table, data, *frequency),
        _ => lists_each_number_once(table, data, *frequency),
    };
    let found = (0..table.width())
        .filter(|&column| column != data && Some(column) != columns.by && frequencies(table, column).is_some())
        .find(lists_values);
    let (values, frequency) = match found {
        Some(frequency) => (data, frequency),
        None if wanted.domain != Domain::Binary && data > 0 && columns.by != Some(0) && is_histogram(table, data) => {
            (0, data)
        }
        None => return Ok(()),
    };
    let [values, frequency] = [values, frequency].map(|column| quoted(&table.label(column)));
    let lines = [table.rows.get(0).line, table.rows.get(table.rows.len() - 1).line];
    Err(Error::input(
        format!(
            "lines {} to {} look like a tally, with the frequencies of {values} in {frequency}",
            lines[0], lines[1]
        ),
        format!(
            "if so, add --column {values} --frequency {frequency}; if each row is one observation, add --frequency none"
        ),
    ))
}

/// A column's whole numbers, unless it holds anything else, or only numbers the rows.
fn frequencies(table: &DataTable, column: usize) -> Option<Vec<u64>> {
    let whole = |value: &str| cell::whole_number(value).or_else(|| cell::has_thousands(value, ',').then_some(1000));
    let numbers: Vec<u64> = table.values(column).map(whole).collect::<Option<_>>()?;
    let counts_up = numbers.len() > 2 && cell::counts_up_from(table.values(column)).is_some();
    (numbers.iter().any(|&number| number > 1) && !counts_up && !table.is_index(column)).then_some(numbers)
}

fn distinct(table: &DataTable, columns: &[usize]) -> usize {
    let combination = |row: Row<'_>| columns.iter().map(|&column| row.cell(column).to_lowercase()).collect();
    table.rows.iter().map(combination).collect::<HashSet<Vec<String>>>().len()
}

/// The data's column, and the others that sort the rows into a few classes.
fn classes(table: &DataTable, data: usize, frequency: usize) -> Vec<usize> {
    let most = |column: usize| {
        if table.content(column) == Content::Number { table.rows.len() / 2 } else { table.rows.len() - 1 }
    };
    let is_class =
        |&column: &usize| column == data || (column != frequency && distinct(table, &[column]) <= most(column));
    (0..table.width()).filter(is_class).collect()
}

/// Each outcome comes once, or once for each class; and most combinations are there.
fn lists_each_outcome_once(table: &DataTable, data: usize, frequency: usize) -> bool {
    let is_crossed = |classes: &[usize]| {
        let combinations: f64 = classes.iter().map(|&column| distinct(table, &[column]) as f64).product();
        distinct(table, classes) == table.rows.len() && combinations < 1.6 * table.rows.len() as f64
    };
    let mut classes = classes(table, data, frequency);
    let is_crossed_by_all = is_crossed(&classes);
    classes.retain(|&column| column == data || table.content(column) != Content::Number);
    distinct(table, &[data]) > 1 && (is_crossed_by_all || is_crossed(&classes))
}

/// As above, where the numbers lie close together and are sorted, by value or by frequency.
fn lists_each_number_once(table: &DataTable, data: usize, frequency: usize) -> bool {
    let is_name = |column: usize| table.values(column).all(|value| value.starts_with(char::is_alphabetic));
    let has_named_rows =
        (0..table.width()).any(|column| is_name(column) && distinct(table, &[column]) == table.rows.len());
    let mut values: Vec<f64> = table.values(data).filter_map(cell::number).collect();
    let is_sorted = values.chunks(distinct(table, &[data]).max(1)).all(<[f64]>::is_sorted)
        || values.iter().is_sorted()
        || values.iter().rev().is_sorted()
        || frequencies(table, frequency).is_some_and(|times| times.iter().rev().is_sorted());
    values.sort_by(f64::total_cmp);
    values.dedup();
    let mut gaps: Vec<f64> = values.windows(2).map(|pair| pair[1] - pair[0]).collect();
    gaps.sort_by(f64::total_cmp);
    let is_even = !gaps.is_empty() && gaps[(gaps.len() - 1) * 2 / 3] < 1.001 * gaps[0];
    !has_named_rows && is_sorted && is_even && lists_each_outcome_once(table, data, frequency)
}

/// What seem to be row numbers may be the values, and the data their frequencies.
fn is_histogram(table: &DataTable, data: usize) -> bool {
    let (Some(name), Some(times)) = (table.name(0), frequencies(table, data)) else { return false };
    let Some(first @ 0..=1) = cell::counts_up_from(table.values(0)) else { return false };
    let rises: Vec<bool> = times.windows(2).filter(|pair| pair[0] != pair[1]).map(|pair| pair[0] < pair[1]).collect();
    let turns = rises.windows(2).filter(|pair| pair[0] != pair[1]).count();
    let has_one_hump = times.len() > 3 && turns <= times.len() / 4 && times.iter().any(|&times| times > 9);
    let is_named_so = table.label(data).to_lowercase().starts_with("freq");
    let is_in_order = ORDER_NAMES.contains(&name.to_lowercase().as_str()) || table.contents.contains(&Content::Text);
    is_named_so || (!is_in_order && (has_one_hump || (first == 0 && times.len() < 20)))
}
