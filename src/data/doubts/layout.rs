//! Rows whose cells may not be where they seem to be.

use super::{Case, Doubt};
use crate::data::cell::Content;
use crate::data::rows::Row;

/// The CSV reader reads on from a stray quote to the next, which leaves whole rows inside one cell.
pub fn swallowed_rows(case: &Case<'_>) -> Vec<Doubt> {
    let rows = &case.table.rows;
    let Some(separator) = rows.separator.map(char::from).filter(|_| rows.has_line_breaks()) else { return Vec::new() };
    let holds_rows = |cell: &str| {
        let further_lines = cell.lines().filter(|line| !line.trim().is_empty()).count().saturating_sub(1);
        further_lines > 0 && 4 * cell.matches(separator).count() >= 3 * further_lines * (case.table.width() - 1)
    };
    let doubt = |row: Row<'_>| {
        Doubt::new(row, "runs over several lines, perhaps from a quote that is never closed")
            .with_remedy("close or remove the quote")
    };
    rows.iter().filter(|row| row.cells().any(holds_rows)).map(doubt).collect()
}

/// A long row has a stray separator. A short one may lack any cell, if its last fits the last column.
pub fn shifted_cells(case: &Case<'_>) -> Vec<Doubt> {
    let table = case.table;
    let (Some(_), Some(&last_content)) = (table.rows.separator, table.contents.last()) else { return Vec::new() };
    let doubt = |row: Row<'_>| {
        if row.cells().skip(table.width()).any(|cell| !cell.is_empty()) {
            let cause = format!("has more cells than the table's {}", table.width());
            return Some(Doubt::new(row, cause).with_remedy("put quotes around any value that holds the separator"));
        }
        let is_short = row.width() < table.contents.len().min(table.width());
        let may_have_shifted = is_short
            && Content::of(row.cell(row.width() - 1)).is_like(last_content)
            && (row.width() > 1 || last_content != Content::Text);
        may_have_shifted.then(|| {
            Doubt::new(row, "has fewer cells than the others, so they may have moved")
                .with_remedy("give each column a cell, even an empty one")
        })
    };
    table.rows.iter().filter_map(doubt).collect()
}
