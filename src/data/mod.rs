//! Reads observations as people type and save them: a plain list, or a column of a table.
//! Whatever could mean two things is an error, and whatever is skipped is noted.

mod cell;
mod collect;
mod column;
mod footer;
mod grid;
mod list;
mod names;
mod table;
mod title;
mod tokens;

use collect::Collector;
use grid::Grid;

use crate::error::{Error, Result};
use crate::stats::{Domain, Observations};

pub const MAX_FILE_BYTES: u64 = 1 << 30;

/// What to look for.
#[derive(Clone, Copy)]
pub struct Wanted<'a> {
    pub domain: Domain,
    pub column: Option<&'a str>,
    pub success: Option<&'a str>,
}

#[derive(Debug)]
pub struct Reading {
    pub observations: Observations,
    /// The data's own words for success and failure, unless they are a coin's.
    pub outcomes: Option<[String; 2]>,
    pub notes: Vec<String>,
}

pub fn read(bytes: &[u8], wanted: Wanted<'_>) -> Result<Reading> {
    // The signatures of zip (xlsx, ods, numbers) and of the older xls.
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(Error::input(
            "this is a workbook, not a text file",
            "save the sheet as CSV UTF-8 and use that file",
        ));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.bytes().take(4096).any(|byte| byte == 0) {
        return Err(Error::input("this is not text, or is UTF-16 without a byte-order mark", "save it as CSV UTF-8"));
    }
    let mut collector = Collector::new(&text, wanted);
    let grid = Grid::detect(&text, wanted);
    match column::choose(&grid, &text, wanted)? {
        Some(column) => grid.read(&text, &column, &mut collector)?,
        None => list::read(&text, wanted, &mut collector)?,
    }
    collector.finish()
}

/// The number of the line that the first visible character from `offset` is on.
fn line_at(text: &str, offset: usize) -> usize {
    let rest = text.get(offset..).unwrap_or_default();
    let before = &text[..text.len() - rest.trim_start().len()];
    1 + before.matches(['\n', '\r']).count() - before.matches("\r\n").count()
}

#[cfg(test)]
mod tests;
