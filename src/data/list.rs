//! A plain list as rows of one cell: a row for each line of text on top, then one for each value.

use std::collections::HashSet;

use super::cell;
use super::rows::{Rows, SAMPLE, refuse};
use super::wanted::Wanted;
use crate::error::Result;
use crate::observed::Domain;

/// A line's number, and its text.
type NumberedLine<'a> = (u32, &'a str);

/// What one value is, from the coarsest.
#[derive(Clone, Copy, PartialEq)]
enum Unit {
    WholeLine,
    Cell,
    /// Commas stay inside it.
    Decimal,
    Word,
    /// A word, but each letter of `hthht`.
    Toss,
    Letter,
}

pub fn rows(text: &str, wanted: &Wanted) -> Result<Rows> {
    let lines = || (1..).zip(text.lines().map(without_wrapping)).filter(|(_, line)| words(line).next().is_some());
    let sample: Vec<NumberedLine<'_>> = lines().take(SAMPLE).collect();
    let chosen =
        |from: usize| sample[from..].iter().copied().filter(|line| wanted.includes(line.0)).collect::<Vec<_>>();
    let (titles, unit) = if wanted.reads_words() {
        let later = chosen(sample.len().saturating_sub(1).min(2));
        let unit = if wanted.are_labels {
            unit_of_labels(&later, sample.len())
        } else {
            unit_of_names(&later, &chosen(0), wanted)?
        };
        (titles_over_names(&sample, unit, wanted), unit)
    } else {
        let titles = titles_over_values(&sample, wanted.domain);
        (titles, unit_of_values(&chosen(titles), wanted.domain, titles > 0)?)
    };
    let has_semicolons = sample[titles..].iter().any(|(_, line)| line.contains(';'));
    let mut rows = Rows::new(Some(if has_semicolons { b';' } else { b'\n' }));
    for (place, (number, line)) in lines().enumerate() {
        if place >= titles && wanted.includes(number) && line.bytes().filter(|&byte| byte == b'"').count() % 2 == 1 {
            return Err(refuse(number, line, "has a quote that is never closed", "close or remove it"));
        }
        let unit = if place < titles { Unit::WholeLine } else { unit };
        unit.each(line, |value| rows.push(number, [value]))?;
    }
    Ok(rows)
}

/// Drops the number of R's `[1] 0 1 1`, and the call in `x <- c(0, 1)` or `array([0, 1])`.
fn without_wrapping(line: &str) -> &str {
    let line = line.trim();
    let after_number =
        line.strip_prefix('[').and_then(|rest| rest.trim_start_matches(char::is_numeric).strip_prefix("] "));
    let call = line.split_once('(').filter(|(name, _)| matches!(name.rsplit([' ', '.']).next(), Some("c" | "array")));
    match (after_number, call) {
        (Some(rest), _) if !rest.contains('[') => rest,
        (_, Some((_, rest))) => rest.trim_end_matches(')'),
        _ => line,
    }
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || matches!(character, ';' | '|' | '{' | '}' | '[' | ']' | '"')
}

/// An apostrophe around a word is a quote; inside one, as in 1'200, it stays. So do round brackets
/// that may be a number's own, as in `(3.5)` and `1) 3`.
fn split(line: &str, is_gap: fn(char) -> bool) -> impl Iterator<Item = &str> + Clone {
    let closes_early = line.trim_end_matches(')').contains(')') && !line.contains("),");
    let is_negative = line.starts_with('(') && line.trim_matches(['(', ')']).parse::<f64>().is_ok();
    let keeps_brackets = closes_early || is_negative;
    line.split(move |character| is_gap(character) || (!keeps_brackets && matches!(character, '(' | ')')))
        .map(|word| word.trim().trim_matches('\'').trim_end_matches(','))
        .filter(|word| !word.is_empty())
}

pub fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    split(line, |character| is_gap(character) || character == ',')
}

/// Whether a word is a toss or a run of them, perhaps with a slip, as in `htx`.
pub fn is_tosses(word: &str) -> bool {
    let share = |of: &[u8]| {
        word.bytes().filter(|byte| of.contains(&byte.to_ascii_lowercase())).count() as f64 / word.len() as f64
    };
    let is_english = ["the", "that", "h/t"].iter().any(|english| english.eq_ignore_ascii_case(word));
    cell::toss(word).is_some()
        || cell::letters(word).all(|letter| cell::toss(letter).is_some())
        || (share(b"ht") > 0.6 && !is_english)
        || (share(b"01") > 0.6 && word.len() > 4 && !word.contains(['.', '-', '/']))
}

impl Unit {
    fn each<'a>(self, line: &'a str, mut visit: impl FnMut(&'a str) -> Result<()>) -> Result<()> {
        let is_one_quotation = || line.starts_with('"') && line.ends_with('"') && line.matches('"').count() == 2;
        match self {
            Self::WholeLine | Self::Cell if is_one_quotation() => visit(line.trim_matches('"')),
            Self::WholeLine => visit(line.trim_end_matches([',', ';'])),
            Self::Cell => {
                split(line, |character| character != ' ' && (is_gap(character) || character == ',')).try_for_each(visit)
            }
            Self::Decimal => split(line, is_gap).try_for_each(visit),
            Self::Word => words(line).try_for_each(visit),
            Self::Letter => words(line).flat_map(cell::letters).try_for_each(visit),
            Self::Toss => words(line).try_for_each(|word| match cell::toss(word) {
                // A row for each of millions of letters would be dear.
                None if word.len() > cell::LONG_RUN && cell::is_run(word) => visit(word),
                None if is_tosses(word) => cell::letters(word).try_for_each(&mut visit),
                _ => visit(word),
            }),
        }
    }

    /// The first values of each line that are not missing, in lower case.
    fn sample(self, lines: &[NumberedLine<'_>]) -> Vec<String> {
        let mut values = Vec::new();
        for (_, line) in lines {
            let end = line.char_indices().nth(10 * SAMPLE).map_or(line.len(), |(end, _)| end);
            _ = self.each(&line[..end], |value| {
                values.extend((!cell::is_missing(value)).then(|| value.to_lowercase()));
                Ok(())
            });
        }
        values
    }
}

/// If no line has values, none is a title, so that the first is reported.
fn titles_over_values(sample: &[NumberedLine<'_>], domain: Domain) -> usize {
    let is_value = |word: &&str| match domain {
        _ if cell::is_missing(word) => true,
        Domain::Binary => is_tosses(word),
        _ => cell::is_quantity(word),
    };
    let is_title = |&&(_, line): &&NumberedLine<'_>| {
        let words: Vec<&str> = words(line).take(SAMPLE).collect();
        let values = words.iter().copied().filter(is_value).count();
        let opens_with_text = !words.first().is_some_and(is_value);
        2 * values < words.len() || (opens_with_text && (2 * values == words.len() || line.starts_with('#')))
    };
    let titles = sample.iter().position(|line| !is_title(&line)).unwrap_or(0);
    // Over a column of single tosses, "hit" or "HT" is not split into letters.
    let [(_, first), rest @ ..] = &sample[titles..] else { return titles };
    let is_single = |line: &NumberedLine<'_>| cell::toss(line.1).is_some() || cell::is_missing(line.1);
    let is_over_column = domain == Domain::Binary && rest.len() > 1 && rest.iter().all(is_single);
    titles + usize::from(is_over_column && words(first).count() == 1)
}

/// Any word can be an outcome here, so a title is a line whose words do not come again.
fn titles_over_names(sample: &[NumberedLine<'_>], unit: Unit, wanted: &Wanted) -> usize {
    let is_title = |&place: &usize| {
        let later: HashSet<String> = unit.sample(&sample[place + 1..]).into_iter().collect();
        let own = unit.sample(&sample[place..=place]);
        let known = own.iter().filter(|value| later.contains(*value) || wanted.is_success(value)).count();
        let is_list = unit != Unit::Letter && own.iter().any(|value| wanted.is_success(value));
        2 * known < own.len() && !is_list
    };
    (0..sample.len().saturating_sub(1).min(20)).take_while(is_title).count()
}

/// Decides whether commas and spaces are between numbers or inside them.
fn unit_of_values(lines: &[NumberedLine<'_>], domain: Domain, has_title: bool) -> Result<Unit> {
    let whole_part = |line: &str| line.split(['.', ',']).next().unwrap_or("").replace(char::is_whitespace, " ");
    let is_spaced_number = |line: &&NumberedLine<'_>| cell::has_thousands(&whole_part(line.1), ' ');
    let is_one_number = |line: &NumberedLine<'_>| is_spaced_number(&line) || !line.1.contains(char::is_whitespace);
    if let Some(&(number, line)) = lines.iter().find(is_spaced_number)
        && (domain != Domain::Binary && lines.len() > 1 && lines.iter().all(is_one_number))
    {
        let hint = "remove the thousands separators, or put commas between values";
        return Err(refuse(number, line, "could be one number or several", hint));
    }

    let plain = if domain == Domain::Binary { Unit::Toss } else { Unit::Word };
    let spaced = Unit::Decimal.sample(lines);
    let Some(example) = spaced.iter().find(|word| word.contains(',')) else { return Ok(plain) };
    let is_number =
        |word: &String| cell::number(word).is_some() || cell::has_thousands(word.split('.').next().unwrap_or(""), ',');
    let may_be_inside = match domain {
        Domain::Binary => lines.len() > 3 && spaced.iter().all(|word| word.contains(',') && cell::toss(word).is_some()),
        _ => spaced.len() > 1 && spaced.iter().all(is_number),
    };
    let has = |marks: &[char]| lines.iter().any(|(_, line)| line.contains(marks));
    if may_be_inside && !has_title && !has(&[';', '"', '\t']) {
        let number = lines.iter().find(|(_, line)| line.contains(example.as_str())).map_or(1, |line| line.0);
        let hint = "write decimal points and no thousands separators; to take one of two columns, use --column 2";
        return Err(refuse(number, example, "could be one number with a decimal comma, or several", hint));
    }
    Ok(if may_be_inside || (domain != Domain::Binary && has(&[';'])) { Unit::Decimal } else { plain })
}

/// Spaces are between labels only in a lone line, or where each label is a number or a letter.
fn unit_of_labels(later: &[NumberedLine<'_>], lines: usize) -> Unit {
    let is_short = |word: &String| word.chars().count() == 1 || cell::number(word).is_some();
    if later.iter().any(|(_, line)| line.contains([',', ';', '|', '\t'])) {
        Unit::Cell
    } else if lines == 1 || Unit::Word.sample(later).iter().all(is_short) {
        Unit::Word
    } else {
        Unit::WholeLine
    }
}

/// A value is split further only where that shows more successes among two kinds of value, so that
/// "Strongly agree" is never counted as "agree". `later` are the lines below any title.
fn unit_of_names(later: &[NumberedLine<'_>], all: &[NumberedLine<'_>], wanted: &Wanted) -> Result<Unit> {
    let successes = |unit: Unit, lines: &[NumberedLine<'_>]| {
        unit.sample(lines).iter().filter(|value| wanted.is_success(value)).count()
    };
    let mut unit = Unit::WholeLine;
    for finer in [Unit::Cell, Unit::Word, Unit::Letter] {
        let kinds: HashSet<String> = finer.sample(later).into_iter().collect();
        let (whole, coarse) = (successes(unit, all), unit.sample(later));
        let is_plausible = finer == Unit::Cell || kinds.len() <= 2 || unit.sample(all).len() == 1;
        let is_of_short_numbers = coarse.iter().all(|value| value.len() < 4 && cell::number(value).is_some());
        if successes(finer, all) <= whole || !is_plausible || (finer == Unit::Letter && is_of_short_numbers) {
            continue;
        }
        let is_split = |line: &&NumberedLine<'_>| finer.sample(&[**line]).len() > unit.sample(&[**line]).len() + 1;
        if whole == 0 || 2 * all.iter().filter(is_split).count() >= all.len() {
            unit = finer;
        } else if let Some(&(number, line)) =
            all.iter().find(|&&line| successes(finer, &[line]) > successes(unit, &[line]))
            && (wanted.column.is_none() && (whole == 1 || finer == Unit::Cell))
        {
            let hint = "put each value on a line of its own, and add --column 1";
            return Err(refuse(number, line, "could be one value or several", hint));
        }
    }
    Ok(unit)
}
