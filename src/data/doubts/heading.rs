//! Headings that may be observations, and observations that may be headings or notes.

use std::collections::HashMap;

use super::{Case, Doubt};
use crate::data::cell::{self, Content, Look};
use crate::data::rows::{Row, SAMPLE, refuse};
use crate::error::Result;

const HEADING_OR_VALUE: &str = "could be a heading or an observation";

/// The header may be a mistyped first value: if it is nearly one, or lies under a possible header.
pub fn refuse_header_like_a_value(case: &Case<'_>) -> Result<()> {
    let Case { table, columns, wanted } = case;
    let mut top = table.top.iter().rev();
    let (Some(header), above) = (top.next().filter(|_| table.has_header), top.next()) else { return Ok(()) };
    let is_named = wanted.names().any(|name| header.cells().any(|cell| cell::same_word(cell, name)));
    if is_named || !wanted.includes(header.line) {
        return Ok(());
    }
    let name = table.name(columns.data).unwrap_or_default();
    let is_under_header = above.is_some_and(|above| {
        let is_sentence = table.width() == 1 && above.cell(0).contains([' ', ':', '#']);
        above.line + 1 == header.line && above.filled() == table.width() && !is_sentence
    });
    let is_slip = (table.width() == 1 || above.is_some()) && is_nearly_a_value(name, case);
    // Two slips in one row are too many.
    let takes_one_slip = table.contents.iter().filter(|content| content.is_typed()).count() < 2;
    let recurs = !table.is_index(0) && table.values(columns.data).take(SAMPLE).any(|value| value == name);
    let is_only_failure = wanted.success.is_some()
        && Look::of(name) == Look::of(table.values(columns.data).next().unwrap_or(""))
        && table.values(columns.data).all(|value| wanted.is_success(value));
    if !(recurs || is_only_failure || (takes_one_slip && (is_under_header || is_slip))) {
        return Ok(());
    }
    let hint = format!("correct it or, if it is a heading, name it with --column or add --rows {}-", header.line + 1);
    Err(refuse(header.line, name, HEADING_OR_VALUE, hint))
}

fn is_nearly_a_value(name: &str, case: &Case<'_>) -> bool {
    let is_punctuation = !name.is_empty() && !name.contains(char::is_alphanumeric);
    if is_punctuation || cell::is_no_answer(name) || name.parse().is_ok_and(f64::is_infinite) {
        return true;
    }
    if case.table.content(case.columns.data) == Content::Number {
        // As 3l2, <5 or O; or a coin's letter over ones and zeros. But Q1 is a name.
        let digits = name.chars().filter(|c| c.is_ascii_digit() || "Ol".contains(*c)).count();
        let is_code = name.starts_with(|c: char| c.is_alphabetic() && !"Ol".contains(c));
        return (digits > 0 && 2 * digits >= name.len() && !is_code) || ["H", "T", "F"].contains(&name);
    }
    let is_capital = |word: &str| word.starts_with(char::is_uppercase);
    let is_near = |value: &str| match (name.chars().count(), value.chars().count()) {
        (1, 1) => is_capital(name) == is_capital(value),
        (2..20, 2..20) => strsim::damerau_levenshtein(&value.to_lowercase(), &name.to_lowercase()) == 1,
        _ => false,
    };
    case.table.values(case.columns.data).take(SAMPLE).chain(["heads", "tails"]).any(is_near)
}

/// Without a header, a first row may be one all the same: a year over counts, columns named 1, 2, 3,
/// `Heads` over H and T, or a word that never comes again.
pub fn first_row_like_a_header(case: &Case<'_>) -> Vec<Doubt> {
    let Case { table, columns, wanted } = case;
    if table.rows.len() < 2 || table.rows.get(0).line == table.rows.get(1).line {
        return Vec::new();
    }
    let first = table.rows.get(0);
    let name = first.cell(columns.data);
    let mut others = table.values(columns.data).skip(1).take(SAMPLE);
    let is_odd = match Content::of(name) {
        _ if table.has_header && name != "y" => false,
        Content::Number => {
            let is_within = |value: &str, low, high| cell::number(value).is_some_and(|x| (low..high).contains(&x));
            let is_lone_year = is_within(name, 1900.0, 2100.0) && !others.any(|value| is_within(value, 1e3, 4e3));
            is_lone_year || (first.width() > 3 && cell::counts_up_from(first.cells().skip(1)).is_some())
        }
        _ if wanted.reads_words() => {
            let is_new = !wanted.is_success(name) && !others.any(|value| cell::same_word(value, name));
            is_new && table.width() == 1 && Look::of(name) != Look::Letter
        }
        Content::Toss(_) => {
            let is_unlike = |value: &str| {
                if name == "y" {
                    !["y", "n"].contains(&value)
                } else {
                    value.len() == 1 && (2..cell::LONG_RUN).contains(&name.len())
                }
            };
            table.rows.len() > 2 && others.all(is_unlike)
        }
        _ => false,
    };
    let doubt = Doubt { remedy: Some("name the heading with --column"), ..Doubt::new(first, HEADING_OR_VALUE) };
    is_odd.then_some(doubt).into_iter().collect()
}

/// Under `--success` any text counts, also a second header or a note. Those stand at an end of the
/// table, have no cell like another row's, and are odd in one more way.
pub fn strangers_at_the_ends(case: &Case<'_>) -> Vec<Doubt> {
    let Case { table, columns, wanted } = case;
    if !wanted.reads_words() || table.rows.len() < 3 || !table.has_a_line_for_each_row() {
        return Vec::new();
    }
    let ends = || table.rows.iter().take(SAMPLE).chain(table.rows.iter().skip(SAMPLE).rev().take(SAMPLE));
    let mut times: HashMap<String, usize> = HashMap::new();
    for value in ends().map(|row| row.cell(columns.data)).filter(|value| !wanted.skips(value)) {
        *times.entry(value.to_lowercase()).or_default() += 1;
    }
    let is_unique = |value: &str| times.get(&value.to_lowercase()) == Some(&1) && !wanted.is_success(value);
    let usual: Vec<&String> = times.keys().filter(|value| !is_unique(value)).collect();

    let other_columns = || (0..table.width()).filter(|&column| column != columns.data);
    let has_twin = |row: Row<'_>, column: usize| {
        ends().any(|other| other.line != row.line && cell::same_stem(other.cell(column), row.cell(column)))
    };
    let is_alone = |row: Row<'_>| is_unique(row.cell(columns.data)) && !other_columns().any(|at| has_twin(row, at));
    let is_written_otherwise = |row: Row<'_>| {
        let manner = |text: &str| (text.contains(char::is_numeric), text.contains([':', '?']));
        usual.iter().all(|value| manner(value) != manner(row.cell(columns.data)))
    };
    let is_serial = |column: usize| {
        let middle = table.rows.get(table.rows.len() / 2);
        middle.cell(column).contains(char::is_numeric) && has_twin(middle, column)
    };
    let lacks_serial = other_columns().any(is_serial);
    let is_only_exception = table.width() > 1
        && (2..4).contains(&usual.len())
        && usual.iter().all(|&value| times[value] > 1)
        && times.len() == usual.len() + 1;

    let is_stranger =
        |row: Row<'_>, is_odd: bool| is_alone(row) && (is_odd || lacks_serial || is_written_otherwise(row));
    let first = table.rows.iter().take(3).take_while(|&row| is_stranger(row, is_only_exception));
    let last = table.rows.iter().rev().take(3).take_while(|&row| is_stranger(row, table.is_set_apart(row)));
    first.chain(last).map(|row| Doubt::new(row, "is unlike the other rows, and may be a heading or a note")).collect()
}
