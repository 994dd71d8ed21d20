//! Tells the lines above a list of tosses or numbers from its first values.

use super::cell::{self, DIGITS};
use super::collect::Collector;
use super::tokens::{Line, SAMPLE, words};
use crate::error::Result;
use crate::stats::Domain;

/// How many lines come before the values. If no line has values, none is a title, so that the
/// first is reported.
pub fn titles_over_values(sample: &[Line<'_>], domain: Domain, collector: &Collector<'_>) -> Result<usize> {
    let titles = sample.iter().take_while(|line| is_title(line.text, domain)).count();
    if titles == sample.len() {
        return Ok(0);
    }
    if titles > 0 && is_bad_value(&sample[..titles], sample[titles]) {
        return Ok(titles - 1);
    }
    match &sample[titles..] {
        [first, rest @ ..] if domain == Domain::Binary && rest.len() > 1 => {
            Ok(titles + usize::from(is_header(*first, rest, collector)?))
        }
        _ => Ok(titles),
    }
}

fn is_title(line: &str, domain: Domain) -> bool {
    let is_value = |word: &str| match domain {
        _ if cell::is_missing(word) => true,
        Domain::Binary => cell::toss(word).is_some() || cell::is_run(word) || cell::is_spoilt_run(word),
        _ => {
            cell::number(word).is_some()
                || (word.starts_with(|first: char| first.is_ascii_digit()) && !word.contains(['-', '/']))
        }
    };
    let values: Vec<bool> = words(line).take(SAMPLE).map(is_value).collect();
    let (good, opens_with_text) = (values.iter().filter(|&&good| good).count(), values.first() == Some(&false));
    let is_mostly_text =
        2 * good < values.len() || (opens_with_text && (2 * good == values.len() || line.starts_with('#')));
    is_mostly_text && cell::number(line.trim()).is_none()
}

fn only_word(line: &str) -> Option<&str> {
    let mut words = words(line);
    words.next().filter(|_| words.next().is_none())
}

/// Whether the last line that looks like a title is rather a spoilt first value: `<5`, `Haeds`, or
/// `#DIV/0!` under a header.
fn is_bad_value(titles: &[Line<'_>], next: Line<'_>) -> bool {
    let [above @ .., last] = titles else { return false };
    let is_under_header = above.last().is_some_and(|line| only_word(line.text).is_some());
    let is_word_of_toss = only_word(next.text).is_some_and(|word| word.len() > 1 && cell::toss(word).is_some());
    let is_slip = |word: &str| {
        (word.starts_with(['<', '>', '~', '$', '€', '£']) && word.contains(char::is_numeric))
            || (is_word_of_toss && cell::is_mistyped_toss(word))
    };
    (is_under_header && last.text.contains(|c: char| c.is_numeric() || c == '#' || c == '?'))
        || only_word(last.text).is_some_and(is_slip)
}

/// Whether a line that looks like tosses is the name of the column under it: `heads` over 1 and 0,
/// or `H/T` over H and T.
fn is_header(first: Line<'_>, rest: &[Line<'_>], collector: &Collector<'_>) -> Result<bool> {
    let cells: Option<Vec<&str>> =
        rest.iter().map(|line| only_word(line.text.trim_end().trim_end_matches(",0"))).collect();
    let (Some(name), Some(mut cells)) = (only_word(first.text), cells) else { return Ok(false) };
    cells.retain(|cell| !cell::is_missing(cell));
    let Some(codings) =
        cells.iter().try_fold(0, |all, cell| Some(all | cell::toss(cell)?.0)).filter(|&codings| codings != 0)
    else {
        return Ok(false);
    };
    match cell::toss(name) {
        _ if cell::is_missing(name) || cell::number(name).is_some() => Ok(false),
        None if !cell::is_run(name) => Ok(true),
        Some((own, _)) if own & codings == 0 => Ok(own != DIGITS && (name.len() > 1 || name == "y")),
        _ if cell::is_spelt_unlike(name, cells.into_iter()) => Err(collector.heading_or_value(first)),
        _ => Ok(false),
    }
}
