//! Lists of the user's own words, which `--success` decodes.

use std::collections::HashSet;

use super::cell;
use super::collect::Collector;
use super::tokens::{Line, SAMPLE, letters, split, words};
use crate::error::Result;

/// What one observation is.
#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    Cell,
    Word,
    Letter,
}

impl Unit {
    pub fn split(self, line: &str) -> Box<dyn Iterator<Item = &str> + '_> {
        match self {
            Self::Cell if line.trim().starts_with('"') && line.matches('"').count() == 2 => {
                Box::new([line.trim().trim_matches('"')].into_iter())
            }
            Self::Cell => Box::new(split(line, |character| matches!(character, ',' | ';' | '\t' | '"'))),
            Self::Word => Box::new(words(line)),
            Self::Letter => Box::new(words(line).flat_map(letters)),
        }
    }

    /// Cells are split further only where that leaves two kinds of value, or there is just one line,
    /// so that "Strongly agree" is never counted as "agree".
    pub fn of(sample: &[Line<'_>], success: &str) -> Self {
        let values = |unit: Self| sample.iter().flat_map(move |line| unit.split(line.text).take(SAMPLE));
        let is_plausible = |&unit: &Self| {
            let kinds: HashSet<String> =
                values(unit).filter(|value| !cell::is_missing(value)).map(str::to_lowercase).collect();
            let coarser = if unit == Self::Word { Self::Cell } else { Self::Word };
            // 12 is a number, not a 1 and a 2.
            let least = if success.contains(char::is_numeric) { 3 } else { 1 };
            let is_longer = values(coarser).any(|value| unit.split(value).nth(least).is_some());
            let is_whole_value = values(coarser).filter(|value| cell::same_value(value, success)).count() > 1;
            let has_two_kinds = is_longer && kinds.len() <= 2 && !is_whole_value;
            kinds.contains(&success.to_lowercase()) && (values(coarser).count() == 1 || has_two_kinds)
        };
        [Self::Letter, Self::Word].into_iter().find(is_plausible).unwrap_or(Self::Cell)
    }
}

/// Any text can be an outcome here, so a heading must never come again, and look unlike the rest.
pub fn titles_over_names(sample: &[Line<'_>], success: &str, collector: &Collector<'_>) -> Result<usize> {
    let unit = [0, 1, 2]
        .into_iter()
        .map(|titles| Unit::of(sample.get(titles..).unwrap_or_default(), success))
        .find(|&unit| unit != Unit::Cell)
        .unwrap_or(Unit::Cell);
    let values = |lines: &[Line<'_>]| -> HashSet<String> {
        lines
            .iter()
            .flat_map(|line| unit.split(line.text).take(SAMPLE))
            .filter(|value| !cell::is_missing(value))
            .map(str::to_lowercase)
            .collect()
    };
    let is_novel = |&index: &usize| {
        let mut known = values(&sample[index + 1..]);
        known.insert(success.to_lowercase());
        let own = values(&sample[index..=index]);
        2 * own.difference(&known).count() > own.len()
    };
    // Only a sentence can be a title above the heading; a shorter line is the heading itself.
    let follows_a_title = |&index: &usize| index == 0 || words(sample[index - 1].text).nth(2).is_some();
    let titles = (0..sample.len().saturating_sub(1).min(20)).take_while(follows_a_title).take_while(is_novel).count();
    let Some(&heading) = sample[..titles].last() else { return Ok(0) };
    let rest: Vec<&str> = sample[titles..]
        .iter()
        .flat_map(|line| unit.split(line.text).take(SAMPLE))
        .filter(|value| !cell::is_missing(value))
        .collect();
    let look = Look::of(heading.text.trim().trim_matches('"'));
    // Among this many values of so few kinds, a first one that never recurs would be a marvel.
    let is_long_without_it = rest.len() >= 12 * values(&sample[titles..]).len();
    match look {
        _ if rest.iter().all(|value| Look::of(value) != look) => Ok(titles),
        Look::Number | Look::Letter => Ok(titles - 1),
        _ if is_long_without_it => Ok(titles),
        _ => Err(collector.heading_or_value(heading)),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Number,
    Letter,
    Capitalised,
    Lowercase,
}

impl Look {
    fn of(value: &str) -> Self {
        match value {
            _ if cell::number(value).is_some() => Self::Number,
            _ if value.chars().count() == 1 => Self::Letter,
            _ if value.starts_with(char::is_uppercase) => Self::Capitalised,
            _ => Self::Lowercase,
        }
    }
}
