//! Reads observations as people type and save them.
//!
//! Bytes become rows of cells, rows become a table of named columns, and columns become
//! observations. On the way, a guess may raise a doubt, but never choose between two readings.

mod cell;
mod columns;
mod delimited;
mod doubts;
mod filter;
mod header;
mod list;
mod reading;
mod rows;
mod table;
mod values;
mod wanted;
mod workbook;

use columns::Columns;
pub use filter::{Condition, Lines};
pub use reading::{Found, Reading};
pub use rows::MAX_FILE_BYTES;
use table::DataTable;
pub use wanted::{Wanted, Weight};

use crate::error::{Error, Result, listed};
use crate::key::Key;

pub fn read(bytes: &[u8], wanted: &Wanted) -> Result<Reading> {
    let mut table = table(bytes, wanted)?;
    let columns = Columns::choose(&table, wanted)?;

    // A total may be that of the whole table, or of the part that was asked for.
    let mut doubts = doubts::about_rows(&table, &columns, wanted);
    if let Some(lines) = &wanted.lines {
        table.rows.retain(|row| Ok(lines.holds(row.line)))?;
        doubts.extend(doubts::about_rows(&table, &columns, wanted));
    }
    doubts::refuse_tally(&table, &columns, wanted)?;
    doubts::raise(doubts, &table, &columns, wanted)?;

    let mut notes = Vec::new();
    for (column, condition) in &columns.conditions {
        let values = table.distinct(*column);
        let missing = table.rows.len() - table.values(*column).count();
        if missing > 0 && !cell::is_missing(&condition.value) {
            notes.push(format!("--where {condition} drops the rows that have no value there: {missing}"));
        }
        table.rows.retain(|row| condition.holds(row, *column))?;
        if table.rows.is_empty() {
            let hint = listed("the values are", &values);
            return Err(Error::input(format!("no row matches --where {condition}"), hint).blaming(Key::Where));
        }
    }
    reading::read(table, &columns, wanted, notes)
}

fn table(bytes: &[u8], wanted: &Wanted) -> Result<DataTable> {
    if workbook::is_workbook(bytes) {
        return DataTable::new(workbook::rows(bytes, wanted.sheet.as_deref())?, wanted);
    }
    if wanted.sheet.is_some() {
        return Err(
            Error::input("this is not a workbook, so it has no sheets", "leave --sheet out").blaming(Key::Sheet)
        );
    }
    let (mut text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.bytes().take(4096).any(|byte| byte == 0) {
        return Err(Error::input("this is not text, or is UTF-16 without a byte-order mark", "save it as CSV UTF-8"));
    }
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    let rows = match delimited::separator(&text, wanted)? {
        Some(separator) => delimited::rows(&text, separator)?,
        None => list::rows(&text, wanted)?,
    };
    DataTable::new(rows, wanted)
}

#[cfg(test)]
mod tests;
