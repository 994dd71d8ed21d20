//! A plain list of values, with any punctuation between them, perhaps under a title.

use super::collect::Collector;
use super::names::{Unit, titles_over_names};
use super::title::titles_over_values;
use super::tokens::{Line, SAMPLE, is_gap, letters, lines, split};
use super::{Wanted, cell};
use crate::error::{Error, Result, quoted};
use crate::stats::Domain;

pub fn read(text: &str, wanted: Wanted<'_>, collector: &mut Collector<'_>) -> Result<()> {
    let sample: Vec<Line<'_>> = lines(text).take(SAMPLE).collect();
    let titles = match wanted.success {
        Some(success) => titles_over_names(&sample, success, collector)?,
        None => titles_over_values(&sample, wanted.domain, collector)?,
    };
    if let Some(last) = sample[..titles].last() {
        let above = if titles > 1 { " and the text above it" } else { "" };
        collector.notes.push(format!("skipped the heading {}{above}", quoted(last.text.trim())));
    }
    let (sample, mut body) = (&sample[titles..], lines(text).skip(titles));
    if let Some(success) = wanted.success {
        let unit = Unit::of(sample, success);
        return body
            .try_for_each(|line| unit.split(line.text).try_for_each(|value| collector.push(value, line.offset)));
    }
    if wanted.domain != Domain::Binary
        && let Some(line) = spaced_thousands(sample)
    {
        return Err(collector.refuse(
            line.text.trim(),
            line.offset,
            "could be one number or several",
            "remove the thousands separators, or put commas between values",
        ));
    }
    let has_decimal_commas = has_decimal_commas(sample, wanted.domain, titles > 0)?;
    collector.has_semicolons = has_semicolons(sample);
    for line in body {
        for word in split(line.text, |character| is_gap(character) || (character == ',' && !has_decimal_commas)) {
            let is_run =
                || word.len() > 1 && cell::toss(word).is_none() && (cell::is_run(word) || cell::is_spoilt_run(word));
            if wanted.domain == Domain::Binary && is_run() {
                letters(word).try_for_each(|letter| collector.push(letter, line.offset))?;
            } else {
                collector.push(word.trim_end_matches(','), line.offset)?;
            }
        }
    }
    Ok(())
}

/// A line such as `1 200`, where every line could be a single number.
fn spaced_thousands<'a>(sample: &[Line<'a>]) -> Option<Line<'a>> {
    let groups = |line: &Line<'a>| {
        line.text.trim().trim_start_matches('-').split(['.', ',']).next().unwrap_or("").split_whitespace()
    };
    let is_one_number = |line: &Line<'a>| {
        let is_group = |(place, group): (usize, &str)| {
            group.bytes().all(|byte| byte.is_ascii_digit()) && (group.len() == 3 || (place == 0 && group.len() < 3))
        };
        line.text.split_whitespace().nth(1).is_none()
            || (groups(line).count() == line.text.split_whitespace().count() && groups(line).enumerate().all(is_group))
    };
    sample
        .iter()
        .copied()
        .find(|line| groups(line).nth(1).is_some())
        .filter(|_| sample.len() > 1 && sample.iter().all(is_one_number))
}

/// Whether commas are inside numbers here, and not between them.
fn has_decimal_commas(sample: &[Line<'_>], domain: Domain, has_title: bool) -> Result<bool> {
    let spaced =
        || sample.iter().flat_map(|line| split(line.text, is_gap).take(SAMPLE)).map(|word| word.trim_end_matches(','));
    let Some(example) = spaced().find(|word| word.contains(',')) else { return Ok(false) };
    let may_be_decimals = if domain == Domain::Binary {
        // Tosses such as 1,0 are two, unless every line is 1,0 or 0,0.
        sample.len() > 3 && spaced().all(|word| matches!(word, "1,0" | "0,0" | "1,00" | "0,00"))
    } else {
        spaced().nth(1).is_some()
            && spaced().all(|word| !word.starts_with(',') && (cell::is_missing(word) || cell::number(word).is_some()))
    };
    let is_set_apart = sample.iter().any(|line| line.text.contains([';', '"', '\t']));
    if may_be_decimals && !has_title && !is_set_apart {
        return Err(Error::input(
            format!("{} could be one number with a decimal comma, or two values", quoted(example)),
            "write decimal points and no thousands separators; to take one of two columns, use --column 2",
        ));
    }
    Ok(may_be_decimals || (domain != Domain::Binary && has_semicolons(sample)))
}

fn has_semicolons(sample: &[Line<'_>]) -> bool {
    sample.iter().any(|line| line.text.contains(';'))
}
