//! A plain list of values, with any punctuation between them, perhaps under a title.

use super::collect::Collector;
use super::names::{Unit, titles_over_names};
use super::{Wanted, cell};
use crate::error::{Error, Result, quoted};
use crate::stats::Domain;

/// How many lines, and how many values of each, the list's form is judged from.
pub const SAMPLE: usize = 1000;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    pub offset: usize,
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let placed = text
        .split(['\n', '\r'])
        .scan(0, |next, text| Some(Line { text, offset: std::mem::replace(next, *next + text.len() + 1) }));
    placed.filter(|line| words(line.text).next().is_some())
}

fn is_gap(character: char) -> bool {
    matches!(character, ' ' | '\t' | ';' | '|' | '{' | '}' | '[' | ']' | '(' | ')' | '"' | '\'')
}

/// R starts each line that it prints with an index, as in `[1] 0 1 1`, and writes a vector as `c(0, 1, 1)`.
fn without_r_prefix(line: &str) -> &str {
    let after_index = line.trim_start().strip_prefix('[').and_then(|rest| rest.split_once("] "));
    match after_index {
        Some((index, rest)) if index.parse::<u64>().is_ok() && !rest.contains('[') && !rest.trim().is_empty() => rest,
        _ => line.strip_prefix("c(").unwrap_or(line),
    }
}

pub fn split(line: &str, is_gap: impl Fn(char) -> bool + Clone) -> impl Iterator<Item = &str> + Clone {
    without_r_prefix(line).split(is_gap).map(str::trim).filter(|word| !word.is_empty())
}

pub fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    split(line, |character| is_gap(character) || character == ',')
}

pub fn read(text: &str, wanted: Wanted<'_>, collector: &mut Collector<'_>) -> Result<()> {
    let sample: Vec<Line<'_>> = lines(text).take(SAMPLE).collect();
    let titles = match wanted.success {
        Some(success) => titles_over_names(&sample, success, collector)?,
        None => titles_over_values(&sample, wanted.domain),
    };
    if let Some(last) = sample[..titles].last() {
        collector.notes.push(format!(
            "skipped the heading {}{}",
            quoted(last.text.trim()),
            if titles > 1 { " and the text above it" } else { "" }
        ));
    }
    let (sample, mut body) = (&sample[titles..], lines(text).skip(titles));
    if let Some(success) = wanted.success {
        let unit = Unit::of(sample, success);
        return body
            .try_for_each(|line| unit.split(line.text).try_for_each(|value| collector.push(value, line.offset)));
    }
    let has_decimal_commas = has_decimal_commas(sample, wanted.domain, titles > 0)?;
    collector.is_comma_decimal = sample.iter().any(|line| line.text.contains(';'));
    for line in body {
        for word in split(line.text, |character| is_gap(character) || (character == ',' && !has_decimal_commas)) {
            if wanted.domain == Domain::Binary
                && word.len() > 1
                && cell::toss(word).is_none()
                && (cell::is_run(word) || is_spoilt_run(word))
            {
                letters(word).try_for_each(|letter| collector.push(letter, line.offset))?;
            } else {
                collector.push(word, line.offset)?;
            }
        }
    }
    Ok(())
}

pub fn letters(word: &str) -> impl Iterator<Item = &str> {
    word.split_inclusive(|_| true)
}

/// A run with a slip in it, such as `htx`, which must not pass for a title.
fn is_spoilt_run(word: &str) -> bool {
    let mostly = |letters: &[u8]| {
        3 * word.bytes().filter(|byte| letters.contains(&byte.to_ascii_lowercase())).count() >= 2 * word.len()
    };
    (mostly(b"ht") && !word.eq_ignore_ascii_case("the") && !word.eq_ignore_ascii_case("that"))
        || (mostly(b"01") && word.len() > 4 && !word.contains(['.', '-', '/']))
}

/// How many lines come before the values. The last line is never a title, so that a text with no
/// values at all is reported.
fn titles_over_values(sample: &[Line<'_>], domain: Domain) -> usize {
    let is_value = |word: &str| match domain {
        _ if cell::is_missing(word) => true,
        Domain::Binary => cell::toss(word).is_some() || cell::is_run(word) || is_spoilt_run(word),
        _ => {
            word.starts_with(|first: char| first.is_ascii_digit()) && !word.contains(['-', '/'])
                || cell::number(word).is_some()
        }
    };
    let is_title = |line: &&Line<'_>| {
        let values: Vec<bool> = words(line.text).take(SAMPLE).map(is_value).collect();
        let (good, is_lone_number) =
            (values.iter().filter(|&&good| good).count(), cell::number(line.text.trim()).is_some());
        line.text.starts_with('#') && !values[0]
            || !is_lone_number && (2 * good < values.len() || 2 * good == values.len() && !values[0])
    };
    let mut titles = sample.iter().take_while(is_title).count();
    // Under a one-word header, such a line is a bad first value.
    if let [.., header, last] = &sample[..titles]
        && words(header.text).count() == 1
        && last.text.contains(|character: char| character.is_numeric() || character == '#' || character == '?')
    {
        titles -= 1;
    }
    match &sample[titles..] {
        [] => 0,
        // A column of 1 and 0 is often headed "heads", "success" or "y".
        [name, rest @ ..] if domain == Domain::Binary && rest.len() > 1 && is_name_over_digits(name, rest) => {
            titles + 1
        }
        _ => titles,
    }
}

fn is_name_over_digits(name: &Line<'_>, rest: &[Line<'_>]) -> bool {
    let name: Vec<&str> = words(name.text).take(2).collect();
    let coding = |word: &str| cell::toss(word).map_or(0, |(codings, _)| codings);
    let is_unlike = |name: &str, line: &Line<'_>| {
        words(line.text)
            .take(SAMPLE)
            .all(|word| cell::is_missing(word) || coding(word) != 0 && coding(word) & coding(name) == 0)
    };
    matches!(name[..], [name] if coding(name) & !cell::DIGITS != 0 && (name.len() > 1 || name == "y") && rest.iter().all(|line| is_unlike(name, line)))
}

/// Whether commas are inside numbers here, and not between them.
fn has_decimal_commas(sample: &[Line<'_>], domain: Domain, has_title: bool) -> Result<bool> {
    let spaced = || sample.iter().flat_map(|line| split(line.text, is_gap).take(SAMPLE));
    let Some(example) = spaced().find(|word| word.contains(',')) else { return Ok(false) };
    let is_one_number = |word: &str| {
        !word.ends_with(',') && !word.starts_with(',') && (cell::is_missing(word) || cell::number(word).is_some())
    };
    // Tosses such as 1,0 are two, unless every line is 1,0 or 0,0.
    let is_whole = |word: &str| matches!(word, "1,0" | "0,0" | "1,00" | "0,00");
    let may_be_decimals = if domain == Domain::Binary {
        sample.len() > 3 && spaced().all(is_whole)
    } else {
        spaced().nth(1).is_some() && spaced().all(is_one_number)
    };
    let is_set_apart = sample.iter().any(|line| line.text.contains([';', '"', '\t']));
    if may_be_decimals && !has_title && !is_set_apart {
        return Err(Error::input(
            format!("{} could be one number with a decimal comma, or two values", quoted(example)),
            "write decimal points, or add a header line; to take one of two columns, use --column 2",
        ));
    }
    Ok(may_be_decimals || domain != Domain::Binary && sample.iter().any(|line| line.text.contains(';')))
}
