//! Turns cells into observations, and checks that they agree with each other.

use super::cell::{self, ANSWERS, COIN, Codings, DIGITS, LOGIC};
use super::tokens::Line;
use super::{Reading, Wanted, footer, line_at};
use crate::error::{Error, Result, quoted};
use crate::number::{grouped, plain};
use crate::stats::{Domain, MAX_OBSERVATIONS, Observations};

/// How many different values a message lists.
const LISTED: usize = 24;

pub struct Collector<'a> {
    text: &'a str,
    wanted: Wanted<'a>,
    pub notes: Vec<String>,
    /// Semicolons between values make a comma the decimal mark.
    pub has_semicolons: bool,
    tosses: Vec<bool>,
    numbers: Vec<f64>,
    missing: u64,
    codings: Codings,
    /// The value that last narrowed the codings.
    telling: String,
    /// With `--success`: the success as the data spell it, and the other values.
    success: Option<String>,
    others: Vec<String>,
    /// The first number with a comma and the first with a point, and where they are.
    marked: [Option<(String, usize)>; 2],
    /// Whether some number has shown each mark not to be separating thousands.
    is_decimal: [bool; 2],
    has_unmarked: bool,
}

impl<'a> Collector<'a> {
    pub fn new(text: &'a str, wanted: Wanted<'a>) -> Self {
        Self {
            text,
            wanted,
            notes: Vec::new(),
            has_semicolons: false,
            tosses: Vec::new(),
            numbers: Vec::new(),
            missing: 0,
            codings: Codings::MAX,
            telling: String::new(),
            success: None,
            others: Vec::new(),
            marked: [None, None],
            is_decimal: [false; 2],
            has_unmarked: false,
        }
    }

    pub fn refuse(&self, cell: &str, offset: usize, cause: &str, hint: &str) -> Error {
        let hint =
            if cell.contains('\u{fffd}') { "some characters are unreadable: save the file as CSV UTF-8" } else { hint };
        Error::input(format!("line {}: {} {cause}", line_at(self.text, offset), quoted(cell)), hint)
    }

    pub fn heading_or_value(&self, line: Line<'_>) -> Error {
        self.refuse(
            line.text.trim(),
            line.offset,
            "could be a heading or an observation",
            "name the heading with --column, adding one above if there is none",
        )
    }

    pub fn footer(&self, row: &str, offset: usize) -> Error {
        self.refuse(
            row,
            offset,
            "looks like a total or a note, not an observation",
            "delete that row or, if it is data, rename it",
        )
    }

    pub fn ends_with_its_sum(&self) -> bool {
        self.numbers
            .split_last()
            .is_some_and(|(last, rest)| rest.len() > 1 && (rest.iter().sum::<f64>() - last).abs() <= 1e-6 * last.abs())
    }

    /// As [`Self::push`], for a table's cell, which may hold a run of letters such as `HTHHT`.
    pub fn push_cell(&mut self, cell: &str, offset: usize) -> Result<()> {
        let is_of_letters = |text: &str| text.bytes().all(|letter| b"HTht".contains(&letter));
        // In any other coding, TH is one value.
        let is_coin = self.wanted.success.is_none_or(|success| success.len() == 1 && is_of_letters(success));
        if cell.len() > 1 && self.wanted.domain == Domain::Binary && is_coin && is_of_letters(cell) {
            return super::tokens::letters(cell).try_for_each(|letter| self.push(letter, offset));
        }
        self.push(cell, offset)
    }

    /// `offset` is where the cell's line starts.
    pub fn push(&mut self, cell: &str, offset: usize) -> Result<()> {
        match self.wanted.success {
            Some(success) if cell::same_value(cell, success) => {
                self.success.get_or_insert_with(|| cell.into());
                self.tosses.push(true);
            }
            _ if cell::is_missing(cell) => self.missing += 1,
            Some(_) if cell::is_no_answer(cell) => self.missing += 1,
            Some(_) if footer::is_note(cell) => return Err(self.footer(cell, offset)),
            Some(_) => {
                if self.others.len() <= LISTED && !self.others.iter().any(|other| cell::same_word(other, cell)) {
                    self.others.push(cell.into());
                }
                self.tosses.push(false);
            }
            None if self.wanted.domain == Domain::Binary => self.push_toss(cell, offset)?,
            None => self.push_number(cell, offset)?,
        }
        if (self.tosses.len() + self.numbers.len()) as u64 > MAX_OBSERVATIONS {
            return Err(Error::input(
                format!("there are more than {} observations", grouped(MAX_OBSERVATIONS)),
                "use a part of the data",
            ));
        }
        Ok(())
    }

    fn push_toss(&mut self, cell: &str, offset: usize) -> Result<()> {
        let Some((codings, value)) = cell::toss(cell) else {
            let hint = match cell::number(cell) {
                _ if cell.contains('/') && cell.starts_with(char::is_numeric) => {
                    "for K heads in N tosses, use --counts K/N"
                }
                _ if [".csv", ".txt", ".tsv"].iter().any(|extension| cell.ends_with(extension)) => {
                    "to read a file, use --data-file"
                }
                Some(_) => "tosses are 1 or 0; for counts or measurements add --family poisson or --family normal",
                None => {
                    "use H/T, heads/tails, 1/0, true/false, yes/no or success/failure, or name the success with --success"
                }
            };
            return Err(self.refuse(cell, offset, "is not a toss", hint));
        };
        if self.codings & codings == 0 {
            let cause = format!("is coded differently from the earlier {}", quoted(&self.telling));
            return Err(self.refuse(cell, offset, &cause, "keep to one coding, such as H/T or 1/0"));
        }
        if self.codings & codings != self.codings {
            (self.codings, self.telling) = (self.codings & codings, cell.into());
        }
        self.tosses.push(value);
        Ok(())
    }

    fn push_number(&mut self, cell: &str, offset: usize) -> Result<()> {
        let (low, high) = self.wanted.domain.limits();
        let Some(value) = cell::number(cell).filter(|value| value.is_finite()) else {
            return Err(self.refuse(
                cell,
                offset,
                "is not a finite number",
                "write plain numbers, without units or thousands separators, and NA for a missing one",
            ));
        };
        match cell.bytes().find(|byte| matches!(byte, b',' | b'.')).map(char::from) {
            None => self.has_unmarked = true,
            Some(mark) => {
                let (which, may_group) = (usize::from(mark == '.'), cell::may_group_thousands(cell, mark));
                if may_group && self.wanted.domain == Domain::Counts && (mark == '.') == self.has_semicolons {
                    return Err(self.doubt(cell, offset));
                }
                self.is_decimal[which] |= !may_group;
                self.marked[which].get_or_insert_with(|| (cell.into(), offset));
            }
        }
        if self.wanted.domain == Domain::Counts && (value < 0.0 || value != value as u64 as f64) {
            return Err(self.refuse(
                cell,
                offset,
                "is not a count",
                "counts are whole numbers from 0; for measurements use --family normal",
            ));
        }
        if !(low..=high).contains(&value) {
            return Err(self.refuse(
                cell,
                offset,
                "is out of range",
                &format!("values must be from {} to {}", plain(low), plain(high)),
            ));
        }
        self.numbers.push(value);
        Ok(())
    }

    fn doubt(&self, cell: &str, offset: usize) -> Error {
        self.refuse(
            cell,
            offset,
            "could have a decimal mark or a thousands separator",
            "write all numbers with a decimal point and no thousands separators",
        )
    }

    pub fn finish(mut self) -> Result<Reading> {
        match &self.marked {
            [Some(_), Some((cell, offset))] => return Err(self.doubt(cell, *offset)),
            [Some((cell, offset)), None] if !self.is_decimal[0] && !self.has_semicolons => {
                return Err(self.doubt(cell, *offset));
            }
            // As in 950;1.200, where the point would be the file's only one.
            [None, Some((cell, offset))] if !self.is_decimal[1] && self.has_semicolons && self.has_unmarked => {
                return Err(self.doubt(cell, *offset));
            }
            _ => {}
        }
        if self.missing > 0 {
            self.notes.push(format!(
                "skipped {} missing value{}",
                grouped(self.missing),
                if self.missing == 1 { "" } else { "s" }
            ));
        }
        let outcomes = self.outcomes()?;
        if self.others.len() > 1 {
            self.notes.push(choices("counted as failures", &self.others));
        }
        if self.codings == LOGIC {
            self.tosses.iter_mut().for_each(|toss| *toss = !*toss);
        }
        let observations = if self.wanted.domain == Domain::Binary {
            Observations::Tosses(self.tosses)
        } else {
            Observations::Numbers(self.numbers)
        };
        Ok(Reading { observations, outcomes, notes: self.notes })
    }

    fn outcomes(&self) -> Result<Option<[String; 2]>> {
        let Some(wanted) = self.wanted.success else {
            let words = match self.codings {
                codings if codings & (COIN | DIGITS) != 0 => return Ok(None),
                LOGIC => ["true", "false"],
                ANSWERS => ["yes", "no"],
                _ => ["success", "failure"],
            };
            return Ok(Some(words.map(String::from)));
        };
        let Some(success) = &self.success else { return Err(never_occurs(wanted, &self.others)) };
        let failure = match &self.others[..] {
            [only] if !only.contains('\u{fffd}') => only,
            _ => "other",
        };
        // A cell may hold line breaks, which a figure cannot show.
        Ok(Some([success, failure].map(|word| word.split_whitespace().collect::<Vec<_>>().join(" "))))
    }
}

pub fn never_occurs(success: &str, values: &[String]) -> Error {
    Error::input(format!("the success value {} never occurs", quoted(success)), choices("the values are", values))
        .of("success")
}

/// A hint that lists names or values, and says what to do if the encoding has spoilt one.
pub fn choices(lead: &str, names: &[String]) -> String {
    let listed: Vec<String> = names.iter().take(LISTED).map(|name| quoted(name)).collect();
    let more = if names.len() > listed.len() { ", …" } else { "" };
    let spoilt = if names.iter().any(|name| name.contains('\u{fffd}')) {
        "; some characters are unreadable, so save the file as CSV UTF-8"
    } else {
        ""
    };
    format!("{lead}: {}{more}{spoilt}", if listed.is_empty() { "none".into() } else { listed.join(", ") })
}
