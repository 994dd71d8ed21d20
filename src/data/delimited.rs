//! Text in columns as rows of cells, and whether a text is in columns at all.

use std::collections::HashSet;

use csv::{ReaderBuilder, StringRecord};

use super::cell::{self, Content};
use super::header::{self, Shape};
use super::list;
use super::rows::{Row, Rows};
use super::wanted::Wanted;
use crate::error::{Error, Result};
use crate::observed::Domain;

const SAMPLE_BYTES: usize = 1 << 18;

pub fn rows(text: &str, separator: u8) -> Result<Rows> {
    let mut reader =
        ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let (mut rows, mut record) = (Rows::new(Some(separator)), StringRecord::new());
    let malformed = |cause: csv::Error| Error::input(cause.to_string(), "save the file as CSV UTF-8");
    while reader.read_record(&mut record).map_err(malformed)? {
        // The position is that of any empty lines before the record.
        let (line, start) = record.position().map_or((1, 0), |at| (at.line() as usize, at.byte() as usize));
        let empty_lines = text.as_bytes().iter().skip(start).take_while(|&&byte| byte == b'\n').count();
        // Spaces line columns up, so several in a row are one separator.
        let cells = record.iter().filter(|cell| separator != b' ' || !cell.is_empty());
        rows.push((line + empty_lines) as u32, cells.map(unquoted))?;
    }
    Ok(rows)
}

/// A space before a quote hides it from the CSV reader.
fn unquoted(cell: &str) -> &str {
    cell.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell)
}

/// The separator that splits the most rows equally; `None` for a list or a single column.
pub fn separator(text: &str, wanted: &Wanted) -> Result<Option<u8>> {
    let start = text.as_bytes().get(..SAMPLE_BYTES).and_then(|start| start.iter().rposition(|&byte| byte == b'\n'));
    let start = &text[..start.unwrap_or(text.len())];
    // The values that --success names may hold spaces.
    let may_split_words = wanted.success.is_none() || wanted.column.is_some() || text.starts_with('"');
    let mut best: Option<(u8, usize, bool)> = None;
    for separator in *b"\t;|, " {
        if separator == b' ' && (best.is_some() || !may_split_words) || !start.contains(char::from(separator)) {
            continue;
        }
        let rows = rows(start, separator)?;
        let shape = Shape::of(&rows, wanted);
        let regular = shape.sample.iter().filter(|row| row.width() == shape.width()).count();
        let later = &shape.sample[shape.sample.len() / 2..];
        let is_split = 2 * later.iter().filter(|row| row.width() > 1).count() > later.len();
        if is_split && rows.len() > 1 && best.is_none_or(|(_, most, _)| regular > most) {
            best = Some((separator, regular, is_table(&rows, &shape, wanted)));
        }
    }
    Ok(best.filter(|&(.., is_table)| is_table).map(|(separator, ..)| separator))
}

fn is_table(rows: &Rows, shape: &Shape<'_>, wanted: &Wanted) -> bool {
    let is_spaced = rows.separator == Some(b' ');
    // In "3, 0, 12" and in R's "[1] 3 0 12", the spaces do not make columns.
    if is_spaced && shape.sample.iter().rev().take(2).any(|row| row.cell(0).ends_with([',', ';', ']'])) {
        return false;
    }
    let start = header::find(rows, shape, wanted);
    if let Some(header) = start.header {
        // Nor do those inside the name of a single column.
        return !(is_spaced && wanted.names().any(|name| cell::same_word(&header.joined(" "), name)));
    }
    if wanted.names().next().is_some() {
        return wanted.names().all(|name| name.parse::<usize>().is_ok());
    }
    let body: Vec<Row<'_>> = shape.sample.iter().copied().filter(|row| row.line >= start.line).collect();
    body.len() > 1 && !is_broken_list(&body, shape, rows.separator == Some(b','), wanted)
}

/// Whether rows without a header are really one long list, broken into lines.
fn is_broken_list(body: &[Row<'_>], shape: &Shape<'_>, has_commas: bool, wanted: &Wanted) -> bool {
    let column = |column: usize| body.iter().flat_map(move |row| list::words(row.cell(column)));
    let (columns, words) = (|| (0..shape.width()).map(column), || (0..shape.width()).flat_map(column));
    let is_ragged = body.iter().any(|row| row.width() != shape.width());
    let is_numbered = cell::counts_up_from(column(0)).is_some_and(|first| first <= 1)
        && (body.len() > 2 || shape.contents.iter().any(|&content| content != Content::Number));
    match wanted.domain {
        Domain::Binary if is_numbered => false,
        Domain::Binary if wanted.success.is_some() => {
            let kinds: HashSet<String> = words().map(str::to_lowercase).collect();
            let with_success = columns().filter(|column| column.clone().any(|word| wanted.is_success(word)));
            kinds.len() <= 2 || with_success.count() > 1
        }
        Domain::Binary => columns().all(are_mostly_tosses) || (is_ragged && are_mostly_tosses(words())),
        _ if words().any(|word| cell::number(word).is_none() && !cell::is_missing(word)) => false,
        domain => {
            let is_bracketed = body[0].cell(0).starts_with(['[', '{', '(']);
            let has_pairs = has_commas && shape.width() == 2 && !words().any(|word| word.contains('.'));
            let may_be_thousands = has_commas && body.iter().all(|row| cell::has_thousands(&row.joined(","), ','));
            (is_ragged && !is_numbered)
                || is_bracketed
                || may_be_thousands
                || (has_pairs && domain == Domain::Measurements)
        }
    }
}

fn are_mostly_tosses<'a>(words: impl Iterator<Item = &'a str> + Clone) -> bool {
    2 * words.clone().filter(|word| !list::is_tosses(word)).count() < words.count().max(1)
}
