//! Values that are nearly the one that a flag names, or nearly a far commoner label.

use std::collections::HashMap;

use super::{Case, Doubt};
use crate::data::cell;
use crate::data::rows::Row;
use crate::error::quoted;
use crate::observed::{MAX_GROUPS, is_same_label};

/// A column with more different values than this holds names or free text, which are not compared.
const MOST_VALUES: usize = 10_000;

pub fn misspelt_success(case: &Case<'_>) -> Vec<Doubt> {
    let Some(success) = &case.wanted.success else { return Vec::new() };
    let kept = |doubt: Doubt| Doubt { outlasts_conditions: false, ..doubt };
    near_misses(case, case.columns.data, success).into_iter().map(kept).collect()
}

pub fn misspelt_conditions(case: &Case<'_>) -> Vec<Doubt> {
    let conditions = || case.columns.conditions.iter().filter(|(_, condition)| condition.is_of_equality());
    let is_named = |doubt: &Doubt| conditions().any(|(_, condition)| cell::same_word(&condition.value, &doubt.text));
    conditions()
        .flat_map(|(column, condition)| near_misses(case, *column, &condition.value))
        .filter(|doubt| !is_named(doubt))
        .collect()
}

/// A slip would make a group or a category of its own.
pub fn misspelt_labels(case: &Case<'_>) -> Vec<Doubt> {
    let Some(column) = case.columns.by.or(case.wanted.are_labels.then_some(case.columns.data)) else {
        return Vec::new();
    };
    let mut times: Vec<(&str, usize)> = times_of_each(case, column).into_iter().collect();
    times.sort_unstable();
    let meant = |&(label, own): &(&str, usize)| {
        let is_meant = |&&(other, more): &&(&str, usize)| {
            4 * own <= more && !is_same_label(label, other) && is_slip(label, other, own == 1)
        };
        times.iter().find(is_meant).map(|(other, _)| (label.to_owned(), *other))
    };
    let slips: HashMap<String, &str> = times.iter().take(10 * MAX_GROUPS).filter_map(meant).collect();
    let doubt = |row: Row<'_>| {
        Some(Doubt { outlasts_conditions: false, ..misspelling(row, column, slips.get(row.cell(column))?) })
    };
    if slips.is_empty() { Vec::new() } else { case.table.rows.iter().filter_map(doubt).collect() }
}

fn times_of_each<'a>(case: &Case<'a>, column: usize) -> HashMap<&'a str, usize, foldhash::fast::FixedState> {
    let mut times = HashMap::default();
    for value in case.table.values(column) {
        if times.len() < MOST_VALUES || times.contains_key(value) {
            *times.entry(value).or_default() += 1;
        }
    }
    times
}

fn misspelling(row: Row<'_>, column: usize, word: &str) -> Doubt {
    let doubt = Doubt::new(row, format!("may be a misspelling of {}", quoted(word))).with_remedy("correct it");
    Doubt { text: row.cell(column).into(), ..doubt }
}

fn near_misses(case: &Case<'_>, column: usize, word: &str) -> Vec<Doubt> {
    let mut times = times_of_each(case, column);
    let exact: usize = times.iter().filter(|(value, _)| cell::same_value(value, word)).map(|(_, times)| times).sum();
    times.retain(|value, &mut own| {
        !cell::same_value(value, word) && is_slip(value, word, own == 1 || exact == 0 || 4 * own <= exact)
    });
    let doubt = |row: Row<'_>| misspelling(row, column, word);
    if times.is_empty() {
        Vec::new()
    } else {
        case.table.rows.iter().filter(|row| times.contains_key(row.cell(column))).map(doubt).collect()
    }
}

/// Labels such as "drug A" and "drug B", or "week 1" and "week 2", differ on purpose.
fn is_slip(value: &str, word: &str, is_rare: bool) -> bool {
    let (value, word) = (value.to_lowercase(), word.to_lowercase());
    let bare = |text: &str| text.replace(|c: char| c.is_whitespace() || ".,;!_'\"".contains(c), "");
    if cell::number(&word).is_some() || value.len() > 2 * word.len() + 8 {
        return false;
    }
    let is_same_toss = cell::toss(&value).is_some() && cell::toss(&value) == cell::toss(&word);
    if is_same_toss || (bare(&value) == bare(&word) && !bare(&word).is_empty()) {
        return true;
    }
    let differing = value.split(' ').zip(word.split(' ')).find(|(own, meant)| own != meant);
    let is_label = |part: &str| part.contains(char::is_numeric) || part.chars().all(|c| "ivx+-".contains(c));
    if differing.is_none_or(|(own, meant)| meant.chars().count() < 3 || is_label(meant) || own.ends_with(['+', '-'])) {
        return false;
    }
    match strsim::damerau_levenshtein(&value, &word) {
        // One letter for another often makes another word.
        1 => is_rare || strsim::hamming(&value, &word) != Ok(1),
        2 => is_rare && word.len() > 5 && value.chars().next() == word.chars().next(),
        _ => false,
    }
}
