//! A sheet of an `.xlsx` workbook as rows of cells.

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::cell;
use super::rows::Rows;
use crate::error::{Error, Result, listed, quoted};
use crate::key::Key;

/// Excel's own limit.
const MOST_COLUMNS: u32 = 16_384;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// By the signature of zip (xlsx, ods, numbers) or of the older xls.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}

fn unreadable(cause: impl std::fmt::Display) -> Error {
    Error::input(
        format!("this is not a readable .xlsx workbook: {cause}"),
        "save it as .xlsx or CSV UTF-8, with no password",
    )
}

/// Without a name, it is the only visible sheet that has data.
pub fn rows(bytes: &[u8], sheet: Option<&str>) -> Result<Rows> {
    let mut workbook = Workbook::new(Cursor::new(bytes)).map_err(unreadable)?;
    if let Some(sheet) = sheet {
        let names = workbook.sheet_names();
        let Some(name) = names.iter().find(|name| cell::same_word(name.trim(), sheet)) else {
            let cause = format!("there is no sheet {}", quoted(sheet));
            return Err(Error::input(cause, listed("the sheets are", &names)).blaming(Key::Sheet));
        };
        return read_sheet(&mut workbook, name, usize::MAX);
    }
    let mut with_data = Vec::new();
    for sheet in workbook.sheets_metadata().to_vec() {
        let is_shown = sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible;
        if is_shown && !read_sheet(&mut workbook, &sheet.name, 1)?.is_empty() {
            with_data.push(sheet.name);
        }
    }
    match &with_data[..] {
        [] => Ok(Rows::new(None)),
        [only] => read_sheet(&mut workbook, only, usize::MAX),
        several => Err(Error::input("several sheets have data", listed("choose one with --sheet", several))),
    }
}

/// A cell at a time, since calamine's ranges allocate the whole box around the farthest cell.
fn read_sheet(workbook: &mut Workbook<'_>, name: &str, most_rows: usize) -> Result<Rows> {
    let mut reader = workbook.worksheet_cells_reader(name).map_err(unreadable)?;
    let (mut rows, mut line, mut cells) = (Rows::new(None), 0, Vec::new());
    while let Some(cell) = reader.next_cell().map_err(unreadable)? {
        let (row, column) = cell.get_position();
        let cell_line = row.saturating_add(1);
        if column >= MOST_COLUMNS || cell_line < line {
            return Err(unreadable("a cell is out of place"));
        }
        if cell_line > line {
            rows.push(line, cells.drain(..))?;
            line = cell_line;
        }
        if rows.len() == most_rows {
            break;
        }
        if let Some(text) = text(cell.get_value()) {
            cells.resize(cells.len().max(column as usize + 1), String::new());
            cells[column as usize] = text;
        }
    }
    rows.push(line, cells)?;
    Ok(rows)
}

fn text(value: &DataRef<'_>) -> Option<String> {
    Some(match value {
        DataRef::Empty => return None,
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => number.to_string(),
        DataRef::Bool(truth) => truth.to_string(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.clone(),
        DataRef::Error(error) => error.to_string(),
        // A date is stored as a number of days, which must not pass for a measurement.
        DataRef::DateTime(time) if (0.0..3e6).contains(&time.as_f64()) => match time.to_ymd_hms_milli() {
            (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, second, _) => {
                format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
            }
        },
        DataRef::DateTime(_) => "#NUM!".into(),
    })
}
