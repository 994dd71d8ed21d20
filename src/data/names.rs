//! Lists of the user's own words, which `--success` decodes.

use std::collections::HashSet;

use super::cell;
use super::collect::Collector;
use super::list::{Line, SAMPLE, letters, split, words};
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
            let is_longer = values(coarser).any(|value| unit.split(value).nth(1).is_some());
            let is_whole_value = values(coarser).filter(|value| cell::same_word(value, success)).count() > 1;
            let has_two_kinds = is_longer && kinds.len() <= 2 && !is_whole_value;
            kinds.contains(&success.to_lowercase()) && (values(coarser).count() == 1 || has_two_kinds)
        };
        [Self::Letter, Self::Word].into_iter().find(is_plausible).unwrap_or(Self::Cell)
    }
}

/// Any text can be an outcome here, so a heading is known by never coming again while the rest has
/// just two outcomes.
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
    let is_a_letter = |line: &Line<'_>| line.text.trim().chars().count() == 1;
    match values(&sample[titles..]).len() {
        _ if titles == 0 => Ok(0),
        1 if titles == 1 && sample.iter().all(is_a_letter) => Ok(0),
        2 => Ok(titles),
        _ => {
            let line = sample[titles - 1];
            Err(collector.refuse(
                line.text.trim(),
                line.offset,
                "could be a heading or an observation",
                "name the heading with --column, adding one above if there is none",
            ))
        }
    }
}
