//! Rows whose labels show that they sum the others up.

use super::{Case, Doubt, FOOTER_ROWS};
use crate::data::cell::{self, Content};
use crate::data::rows::{Row, SAMPLE};

const TOTALS: [&str; 9] = ["total", "totals", "subtotal", "sum", "summe", "gesamt", "totale", "totaal", "suma"];
/// These can also be a category, so they count only near an end, and once.
const STATISTICS: [&str; 8] = ["mean", "average", "avg", "median", "sd", "mittelwert", "moyenne", "gemiddelde"];

fn ends_with(label: &str, words: &[&str]) -> bool {
    let mut last = label.as_bytes();
    while let [rest @ .., b':' | b'.'] = last {
        last = rest;
    }
    let last = last.rsplit(|&byte| byte == b' ').next().unwrap_or_default();
    words.iter().any(|word| word.as_bytes().eq_ignore_ascii_case(last)) && label.split(' ').count() < 5
}

fn doubt(row: Row<'_>) -> Doubt {
    Doubt::new(row, "looks like a total or a note, not an observation")
}

/// Any row that calls itself a total, unless a flag asks for just that word.
pub fn called_total(case: &Case<'_>) -> Vec<Doubt> {
    let Case { table, wanted, .. } = case;
    let is_asked_for = |label: &str| {
        wanted.is_success(label) || wanted.conditions.iter().any(|condition| cell::same_word(&condition.value, label))
    };
    let labels: Vec<usize> = (0..table.width()).filter(|&at| at == 0 || table.content(at) == Content::Text).collect();
    let is_total = |label: &str| ends_with(label, &TOTALS) && !is_asked_for(label);
    table.rows.iter().filter(|row| labels.iter().any(|&column| is_total(row.cell(column)))).map(doubt).collect()
}

/// Near an end, a first cell that is a note, names a statistic, or is a word among numbers or dates.
pub fn odd_first_cells(case: &Case<'_>) -> Vec<Doubt> {
    let table = case.table;
    let is_word = |label: &str| label.starts_with(char::is_alphabetic) && !case.wanted.skips(label);
    let upper: Vec<&str> = table.values(0).take(SAMPLE.min(table.rows.len() - table.rows.len() / 3)).skip(1).collect();
    let is_numbered = !upper.is_empty() && !upper.into_iter().any(is_word);
    let is_odd = |row: &Row<'_>| {
        let label = row.cell(0);
        let is_note = ["source:", "note:"].iter().any(|start| label.to_lowercase().starts_with(start));
        let is_statistic =
            ends_with(label, &STATISTICS) && table.values(0).filter(|&other| other == label).count() == 1;
        is_note || (case.columns.data > 0 && (is_statistic || (is_numbered && is_word(label))))
    };
    table.rows.iter().take(1).chain(table.rows.iter().rev().take(FOOTER_ROWS)).filter(is_odd).map(doubt).collect()
}
