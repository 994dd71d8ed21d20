//! Choosing rows: by their lines, or by a condition on a column.

use std::cmp::Ordering;
use std::fmt::{self, Display};

use super::cell;
use super::rows::{Row, refuse};
use crate::error::{Result, quoted};
use crate::key::Key;

/// Ranges of lines, such as `2-31,40-`. One without an end runs to the end of the file.
#[derive(Clone, Debug, PartialEq)]
pub struct Lines(pub(super) Vec<(u32, Option<u32>)>);

impl Lines {
    pub fn parse(text: &str) -> Option<Self> {
        let line = |number: &str| number.trim().parse::<u32>().ok().filter(|&line| line > 0);
        let range = |part: &str| match part.split_once(['-', '–']) {
            None => Some((line(part)?, line(part))),
            Some((first, last)) if last.trim().is_empty() => Some((line(first)?, None)),
            Some((first, last)) => Some((line(first)?, Some(line(last).filter(|&last| Some(last) >= line(first))?))),
        };
        text.split(',').map(range).collect::<Option<_>>().map(Self)
    }

    pub(super) fn holds(&self, line: u32) -> bool {
        self.0.iter().any(|&(first, last)| (first..=last.unwrap_or(u32::MAX)).contains(&line))
    }

    /// Whether the user has said that this line is an observation. An open end says that of no line.
    pub(super) fn vouches_for(&self, line: u32) -> bool {
        self.0.iter().any(|&(first, last)| (first..=last.unwrap_or(first)).contains(&line))
    }
}

impl Display for Lines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let range = |&(first, last): &(u32, Option<u32>)| match last {
            None => format!("{first}-"),
            Some(last) if last == first => first.to_string(),
            Some(last) => format!("{first}-{last}"),
        };
        f.write_str(&self.0.iter().map(range).collect::<Vec<_>>().join(","))
    }
}

/// Each sign, and how a cell may compare with the value. Longer signs come before their own starts.
const SIGNS: [(&str, &[Ordering]); 7] = [
    ("!=", &[Ordering::Less, Ordering::Greater]),
    ("<=", &[Ordering::Less, Ordering::Equal]),
    (">=", &[Ordering::Greater, Ordering::Equal]),
    ("==", &[Ordering::Equal]),
    ("=", &[Ordering::Equal]),
    ("<", &[Ordering::Less]),
    (">", &[Ordering::Greater]),
];

/// A test of a column's cell, such as `age>=18`.
#[derive(Clone, Debug, PartialEq)]
pub struct Condition {
    pub(super) column: String,
    sign: (&'static str, &'static [Ordering]),
    pub(super) value: String,
}

impl Condition {
    /// `None` also where it would put words in order: only numbers and ISO dates have one.
    pub fn parse(text: &str) -> Option<Self> {
        let (start, sign) =
            SIGNS.into_iter().filter_map(|sign| Some((text.find(sign.0)?, sign))).min_by_key(|found| found.0)?;
        let [column, value] = [&text[..start], &text[start + sign.0.len()..]]
            .map(|part| part.trim().trim_matches(['"', '\'']).to_owned());
        let condition = Self { column, sign, value };
        let has_order = cell::number(&condition.value).is_some() || is_iso_date(&condition.value);
        (!condition.column.is_empty() && (condition.is_of_equality() || has_order)).then_some(condition)
    }

    pub(super) fn is_of_equality(&self) -> bool {
        !self.sign.0.contains(['<', '>'])
    }

    /// A missing cell matches nothing but a missing value.
    pub(super) fn holds(&self, row: Row<'_>, column: usize) -> Result<bool> {
        let (own, value) = (row.cell(column), self.value.as_str());
        let equal_if = |is_equal: bool| if is_equal { Ordering::Equal } else { Ordering::Less };
        let order = match (cell::number(own), cell::number(value)) {
            _ if cell::is_missing(value) => equal_if(cell::is_missing(own)),
            _ if cell::is_missing(own) => return Ok(false),
            (Some(number), Some(limit)) if self.is_of_equality() || !cell::has_thousands(own, ',') => {
                (number + 0.0).total_cmp(&(limit + 0.0))
            }
            _ if is_iso_date(own) && is_iso_date(value) => own.get(..value.len()).unwrap_or(own).cmp(value),
            _ if self.is_of_equality() => equal_if(cell::same_word(own, value)),
            _ => {
                let cause = format!("cannot be compared for --where {self}");
                return Err(
                    refuse(row.line, own, &cause, "correct it, or leave the line out with --rows").blaming(Key::Where)
                );
            }
        };
        Ok(self.sign.1.contains(&order))
    }
}

impl Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&quoted(&format!("{}{}{}", self.column, self.sign.0, self.value)))
    }
}

fn is_iso_date(text: &str) -> bool {
    matches!(text.as_bytes(), [b'1' | b'2', _, _, _, b'-', _, _, b'-', _, _, ..])
}
