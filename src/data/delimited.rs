//! Text in columns as rows of cells, and whether a text is in columns at all.

use std::collections::HashSet;

use csv::{ReaderBuilder, StringRecord};

use super::cell::{self, Content};
use super::header::{self, Shape};
use super::list;
use super::rows::{Row, Rows, trimmed};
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
    trimmed(cell).strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell)
}

/// The separator that splits the most rows equally; `None` for a list or a single column.
pub fn separator(text: &str, wanted: &Wanted) -> Result<Option<u8>> {
    let end = text.as_bytes().get(..SAMPLE_BYTES).and_then(|start| start.iter().rposition(|&byte| byte == b'\n'));
    let start = &text[..end.unwrap_or(text.len())];
    let mut splittings = Vec::new();
    for separator in b"\t;|, ".iter().copied().filter(|separator| start.as_bytes().contains(separator)) {
        splittings.extend(Splitting::of(start, separator, wanted)?);
    }
    let spaced = splittings.pop_if(|last| last.separator == b' ');
    let best = splittings.into_iter().rev().max_by_key(|splitting| splitting.regular_rows);
    // The values that --success names may hold spaces.
    let may_split_words = !wanted.reads_words() || wanted.column.is_some() || start.contains("\" \"");
    let best = match (best, spaced) {
        (Some(best), Some(spaced)) if best.separator == b',' && !best.has_header && spaced.has_decimal_commas => {
            Some(spaced)
        }
        (best, spaced) => best.or(spaced.filter(|_| may_split_words)),
    };
    Ok(best.filter(|best| best.is_table).map(|best| best.separator))
}

/// What a separator makes of the start of a text.
struct Splitting {
    separator: u8,
    /// Of the later rows, which are past any title.
    regular_rows: usize,
    has_header: bool,
    has_decimal_commas: bool,
    is_table: bool,
}

impl Splitting {
    /// `None` unless most rows are split.
    fn of(text: &str, separator: u8, wanted: &Wanted) -> Result<Option<Self>> {
        let rows = rows(text, separator)?;
        let shape = Shape::of(&rows, wanted);
        let later = &shape.sample[shape.sample.len() / 2..];
        // In "3, 0, 12" and in R's "[1] 3 0 12", the spaces do not make columns.
        let follows_punctuation = separator == b' ' && later.iter().any(|row| row.cell(0).ends_with([',', ';', ']']));
        if rows.len() < 2
            || follows_punctuation
            || 2 * later.iter().filter(|row| row.width() > 1).count() <= later.len()
        {
            return Ok(None);
        }
        let start = header::find(&rows, &shape, wanted);
        let body: Vec<Row<'_>> = shape.sample.iter().copied().filter(|row| row.line >= start.line).collect();
        let asks_for_a_name = wanted.names().any(|name| name.parse::<usize>().is_err());
        let is_asked_for = |text: &str| wanted.names().any(|name| cell::same_word(text, name));
        let is_table = match start.header {
            Some(header) if header.cells().any(is_asked_for) => true,
            // It may be the name of a single column, of numbers with commas or of words with spaces.
            _ if asks_for_a_name && rows.iter().take(50).any(|row| is_asked_for(&row.joined(" "))) => false,
            // Any title may have as many words as one line of a list.
            Some(_) => separator != b' ' || (body.len() > 1 && !is_bracketed(&body)),
            None if wanted.names().next().is_some() => true,
            None => body.len() > 1 && !is_broken_list(&body, &shape, separator == b',', wanted),
        };
        let is_decimal = |cell: &str| cell.contains(',') && cell::number(cell).is_some();
        Ok(Some(Self {
            separator,
            regular_rows: later.iter().filter(|row| row.width() == shape.width()).count(),
            has_header: start.header.is_some_and(|header| body.first().is_some_and(|row| row.line == header.line + 1)),
            has_decimal_commas: later.iter().all(|row| row.cells().any(is_decimal)),
            is_table,
        }))
    }
}

fn is_bracketed(body: &[Row<'_>]) -> bool {
    body.last()
        .is_some_and(|last| body[0].cell(0).starts_with(['[', '{', '(']) && last.joined("").ends_with([']', '}', ')']))
}

/// Whether rows without a header are really one long list, broken into lines.
fn is_broken_list(body: &[Row<'_>], shape: &Shape<'_>, has_commas: bool, wanted: &Wanted) -> bool {
    let column = |column: usize| body.iter().flat_map(move |row| list::words(row.cell(column)));
    let (columns, words) = (|| (0..shape.width()).map(column), || (0..shape.width()).flat_map(column));
    let is_ragged = body.iter().any(|row| row.width() != shape.width());
    let is_numbered = cell::counts_up_from(column(0)).is_some_and(|first| first <= 1)
        && (body.len() > 2 || shape.contents.iter().any(|content| matches!(content, Content::Text | Content::Toss(_))));
    match wanted.domain {
        _ if is_bracketed(body) => true,
        Domain::Binary if is_numbered => false,
        Domain::Binary if wanted.reads_words() => {
            let kinds: HashSet<String> = words().map(str::to_lowercase).collect();
            let kinds_by_column: usize =
                columns().map(|column| column.map(str::to_lowercase).collect::<HashSet<_>>().len()).sum();
            let with_success = columns().filter(|column| column.clone().any(|word| wanted.is_success(word)));
            kinds.len() <= 2 || with_success.count() > 1 || (is_ragged && kinds_by_column > kinds.len())
        }
        Domain::Binary => columns().all(are_mostly_tosses) || (is_ragged && are_mostly_tosses(words())),
        _ if words().any(|word| cell::number(word).is_none() && !cell::is_missing(word)) => false,
        domain => {
            let has_pairs =
                has_commas && shape.width() == 2 && !body.iter().any(|row| row.joined("").contains(['.', ',']));
            let may_be_thousands = has_commas && body.iter().all(|row| cell::has_thousands(&row.joined(","), ','));
            (is_ragged && !is_numbered) || may_be_thousands || (has_pairs && domain == Domain::Measurements)
        }
    }
}

fn are_mostly_tosses<'a>(words: impl Iterator<Item = &'a str> + Clone) -> bool {
    2 * words.clone().filter(|word| !list::is_tosses(word)).count() < words.count().max(1)
}
