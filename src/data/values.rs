//! Cells to tosses and numbers. The cells of a column must agree on how they are written.

use super::cell::{self, ANSWERS, COIN, Codings, DIGITS, LOGIC};
use super::rows::{Row, refuse};
use super::wanted::Wanted;
use crate::error::{Error, MOST_LISTED, Result, listed, quoted};
use crate::key::Key;
use crate::number::plain;
use crate::observed::{Domain, Outcomes};

const OR_LEAVE_OUT: &str = "if the line is no observation, leave it out with --rows";

/// A cell may hold line breaks, which a figure cannot show.
pub fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

type Tosses = (Vec<bool>, Outcomes);

pub fn tosses<'a>(
    rows: impl Iterator<Item = Row<'a>>,
    column: usize,
    wanted: &Wanted,
    notes: &mut Vec<String>,
) -> Result<Tosses> {
    // A cell may hold a run such as HTHHT; but in any other coding, TH is one value.
    let is_coin = wanted.success.as_ref().is_none_or(|success| ["h", "t"].contains(&success.to_lowercase().as_str()));
    let cells = rows.flat_map(|row| {
        let cell = row.cell(column);
        let (count, length) = if is_coin && cell::is_run(cell) { (cell.len(), 1) } else { (1, cell.len()) };
        (0..count).map(move |place| (row.line, &cell[place..place + length]))
    });
    match &wanted.success {
        Some(success) => named_tosses(cells.map(|(_, value)| value), success, notes),
        None => coded_tosses(cells),
    }
}

fn named_tosses<'a>(cells: impl Iterator<Item = &'a str>, success: &str, notes: &mut Vec<String>) -> Result<Tosses> {
    let (mut tosses, mut as_written, mut others) = (Vec::new(), None, Vec::<&str>::new());
    for value in cells {
        let is_success = cell::same_value(value, success);
        if is_success {
            as_written.get_or_insert(value);
        } else if others.len() <= MOST_LISTED && !others.iter().any(|other| cell::same_word(other, value)) {
            others.push(value);
        }
        tosses.push(is_success);
    }
    let Some(as_written) = as_written else {
        let cause = format!("the success value {} never occurs", quoted(success));
        return Err(Error::input(cause, listed("the values are", &others)).blaming(Key::Success));
    };
    if others.len() > 1 {
        notes.push(listed("counted as failures", &others));
    }
    let failure = match others[..] {
        [only] if !only.contains(char::REPLACEMENT_CHARACTER) => Some(on_one_line(only)),
        _ => None,
    };
    Ok((tosses, Outcomes::Named(on_one_line(as_written), failure)))
}

fn coded_tosses<'a>(cells: impl Iterator<Item = (u32, &'a str)>) -> Result<Tosses> {
    let (mut tosses, mut codings, mut narrowed_by) = (Vec::new(), Codings::MAX, "");
    for (line, value) in cells {
        let (own, is_success) =
            cell::toss(value).ok_or_else(|| refuse(line, value, "is not a toss", toss_hint(value)))?;
        if codings & own == 0 {
            let cause = format!("is coded differently from the earlier {}", quoted(narrowed_by));
            return Err(refuse(line, value, &cause, "keep to one coding, such as H/T or 1/0"));
        }
        if codings & own != codings {
            (codings, narrowed_by) = (codings & own, value);
        }
        tosses.push(is_success);
    }
    let outcomes = match codings {
        _ if codings & COIN != 0 => Outcomes::Coin,
        _ if codings & DIGITS != 0 => Outcomes::Digits,
        LOGIC => Outcomes::TrueFalse,
        ANSWERS => Outcomes::YesNo,
        _ => Outcomes::SuccessFailure,
    };
    if codings == LOGIC {
        tosses.iter_mut().for_each(|toss| *toss = !*toss);
    }
    Ok((tosses, outcomes))
}

fn toss_hint(value: &str) -> String {
    if value.contains('/') && value.starts_with(char::is_numeric) {
        "for K heads in N tosses, use --counts K/N".into()
    } else if [".csv", ".txt", ".tsv", ".xlsx"].iter().any(|extension| value.ends_with(extension)) {
        "to read a file, use --data-file".into()
    } else if cell::number(value).is_some() {
        format!(
            "tosses are 1 or 0; for other numbers use --counts K/N, --trials COLUMN, --family poisson or --family normal; {OR_LEAVE_OUT}"
        )
    } else {
        format!(
            "use H/T, 1/0, true/false, yes/no or success/failure, or name the success with --success; {OR_LEAVE_OUT}"
        )
    }
}

pub fn numbers<'a>(
    rows: impl Iterator<Item = Row<'a>> + Clone,
    column: usize,
    domain: Domain,
    separator: Option<u8>,
) -> Result<Vec<f64>> {
    let cells = rows.map(|row| (row.line, row.cell(column)));
    if let Some((line, value)) = unclear_mark(cells.clone(), domain, separator) {
        let hint = "write all numbers with a decimal point and no thousands separators";
        return Err(refuse(line, value, "could have a decimal mark or a thousands separator", hint));
    }
    let (low, high) = domain.limits();
    let number = |(line, value): (u32, &str)| match cell::number(value) {
        None if cell::toss(value).is_some() || cell::is_run(value) => Err(refuse(
            line,
            value,
            "is not a finite number",
            format!("tosses need --family bernoulli; {OR_LEAVE_OUT}"),
        )),
        None => {
            let hint = format!(
                "write plain numbers, without units or thousands separators, and NA for a missing one; {OR_LEAVE_OUT}"
            );
            Err(refuse(line, value, "is not a finite number", hint))
        }
        Some(number) if domain == Domain::Counts && (number < 0.0 || number.fract() != 0.0) => {
            let hint =
                format!("counts are whole numbers from 0, and measurements need --family normal; {OR_LEAVE_OUT}");
            Err(refuse(line, value, "is not a count", hint))
        }
        Some(number) if (low..=high).contains(&number) => Ok(number),
        Some(_) => Err(refuse(
            line,
            value,
            "is out of range",
            format!("values must be from {} to {}", plain(low), plain(high)),
        )),
    };
    cells.map(number).collect()
}

/// A number such as 1,200 or 1.200, unless the others or the file show its mark to be a decimal one.
fn unclear_mark<'a>(
    cells: impl Iterator<Item = (u32, &'a str)> + Clone,
    domain: Domain,
    separator: Option<u8>,
) -> Option<(u32, &'a str)> {
    let marked =
        |mark: char| cells.clone().filter(move |(_, value)| value.contains(mark) && cell::number(value).is_some());
    let (mark, first) = match (marked('.').next(), marked(',').next()) {
        (Some(point), Some(_)) => return Some(point),
        // A workbook stores numbers, not their marks.
        (Some(point), None) => ('.', separator.and(Some(point))?),
        (None, comma) => (',', comma?),
    };
    if !marked(mark).all(|(_, value)| cell::has_thousands(value, mark)) {
        return None;
    }
    let is_usual_mark = (mark == ',') == (separator == Some(b';'));
    let mut unmarked = cells.clone().map(|(_, value)| value).filter(|value| !value.contains(mark));
    let is_unclear = match (is_usual_mark, domain) {
        (true, Domain::Measurements) => unmarked.any(|value| value.trim_start_matches('-').len() == 3),
        (false, _) if mark == ',' || domain == Domain::Counts => true,
        _ => unmarked.next().is_some(),
    };
    is_unclear.then_some(first)
}
