//! Rows whose numbers show that they sum the others up: totals, means and subtotals.

use std::ops::Range;

use super::{Case, Doubt, FOOTER_ROWS};
use crate::data::cell::{self, Content};
use crate::data::rows::{Row, SAMPLE};
use crate::data::table::DataTable;
use crate::data::wanted::Weight;

/// The column in which a total would stand.
struct Numbers<'a> {
    table: &'a DataTable,
    column: usize,
    values: Vec<f64>,
    /// The place of each value's row.
    places: Vec<u32>,
}

pub fn totals_and_means(case: &Case<'_>) -> Vec<Doubt> {
    let Some(numbers) = Numbers::of(case) else { return Vec::new() };
    let count = numbers.values.len();
    let mut doubts = Vec::new();
    let mut add = |index: usize, cause: &str| doubts.push(Doubt::new(numbers.row(index), cause));

    let sums_up = |&index: &usize| numbers.is_sum(index, 0..index) || numbers.is_mean(index);
    let footer = (count.saturating_sub(FOOTER_ROWS).max(2)..count).find(sums_up).unwrap_or(count);
    (footer..count).for_each(|index| add(index, "looks like a total or a mean of the rows above it"));
    if footer > 2 && numbers.is_sum(0, 1..footer) {
        add(0, "looks like a total of the rows below it");
    }
    numbers.subtotals().into_iter().for_each(|index| add(index, "looks like a total of the rows just above it"));
    doubts
}

fn is_close(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-9 * a.abs().max(b.abs())
}

impl<'a> Numbers<'a> {
    /// `None` where every row is plainly one of a series.
    fn of(case: &Case<'a>) -> Option<Self> {
        let table = case.table;
        let column = if let Weight::Frequency(column) = case.columns.weight { column } else { case.columns.data };
        let counts_up = |column: usize| cell::counts_up_from(table.rows.iter().map(|row| row.cell(column))).is_some();
        let is_series = counts_up(column) || (counts_up(0) && !table.contents.contains(&Content::Text));
        if table.content(column) != Content::Number || is_series || !table.has_a_line_for_each_row() {
            return None;
        }
        let numbered = (0u32..).zip(table.rows.iter());
        let (places, values) =
            numbered.filter_map(|(place, row)| Some((place, cell::number(row.cell(column))?))).unzip();
        Some(Self { table, column, values, places })
    }

    fn row(&self, index: usize) -> Row<'a> {
        self.table.rows.get(self.places[index] as usize)
    }

    /// The worth of the last digit that a value shows, trailing zeros aside.
    fn last_digit(&self, index: usize) -> f64 {
        let decimals = self.values[index].to_string().split_once('.').map_or(0, |(_, decimals)| decimals.len());
        0.1f64.powi(decimals as i32)
    }

    fn shows(&self, index: usize, exact: f64) -> bool {
        let finest = (0..self.values.len().min(20)).chain([index]).map(|at| self.last_digit(at)).fold(1.0, f64::min);
        let written = self.row(index).cell(self.column).split_once(['.', ',']);
        let digit = if written.is_some() { self.last_digit(index) } else { finest };
        (exact - self.values[index]).abs() <= 0.5 * digit || is_close(exact, self.values[index])
    }

    fn range(&self, others: Range<usize>) -> (f64, f64) {
        self.values[others].iter().fold((f64::MAX, f64::MIN), |(low, high), &value| (low.min(value), high.max(value)))
    }

    /// Chance makes sums and means too, but hardly in a row that is set apart, or to many digits.
    fn is_beyond_chance(&self, index: usize, others: Range<usize>) -> bool {
        let has_label = |index: usize| !self.row(index).cell(0).is_empty();
        let (low, high) = self.range(others.clone());
        let is_last_of_few = others.len() < 15 && index + 1 == self.values.len();
        (high - low) / self.last_digit(index) > if is_last_of_few { 50.0 } else { 5000.0 }
            || self.table.is_set_apart(self.row(index))
            || (!has_label(index) && others.into_iter().all(has_label))
    }

    fn is_sum(&self, index: usize, others: Range<usize>) -> bool {
        let (value, addends) = (self.values[index], &self.values[others.clone()]);
        if value == 0.0 || !self.shows(index, addends.iter().sum()) {
            return false;
        }
        // A few small counts add up all the time.
        let is_commonplace = if index + 1 == self.values.len() {
            value.abs() <= 3.0 && addends.len() < 10
        } else {
            value.abs() < 5.0 || addends.iter().filter(|&&addend| addend != 0.0).count() < 3
        };
        let (low, high) = self.range(others.clone());
        (!is_commonplace && !(low..=high).contains(&value)) || self.is_beyond_chance(index, others)
    }

    fn is_mean(&self, index: usize) -> bool {
        let (above, n) = (&self.values[..index], index as f64);
        let mean = above.iter().sum::<f64>() / n;
        if !self.shows(index, mean) {
            return false;
        }
        let sd = (above.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (n - 1.0)).sqrt();
        let has_sd_below =
            index + 1 < self.values.len() && sd > 20.0 * self.last_digit(index + 1) && self.shows(index + 1, sd);
        let has_more_decimals = (0..index.min(SAMPLE)).all(|other| self.last_digit(other) > self.last_digit(index));
        sd > 0.0 && (has_sd_below || has_more_decimals || self.is_beyond_chance(index, 0..index))
    }

    /// The ends of blocks that each close with their own sum, if such blocks make up the whole
    /// column, perhaps above a grand total.
    fn subtotals(&self) -> Vec<usize> {
        let (count, highest) = (self.values.len(), self.range(0..self.values.len()).1);
        if highest <= 3.0 || count > 10 * SAMPLE {
            return Vec::new();
        }
        // Each block that has begun: the ends of those before it, its first index, and its sum so far.
        let mut open: Vec<(Vec<usize>, usize, f64)> = vec![(Vec::new(), 0, 0.0)];
        for (index, &value) in self.values.iter().enumerate() {
            let closing = open.iter().find(|(_, start, sum)| index > start + 1 && value > 0.0 && is_close(*sum, value));
            let next = closing.map(|(ends, ..)| ([&ends[..], &[index]].concat(), index + 1, 0.0));
            open.iter_mut().for_each(|(.., sum)| *sum += value);
            open.retain(|(.., sum)| sum.abs() <= highest * (1.0 + 1e-9));
            open.extend(next);
        }
        let has_grand_total = is_close(3.0 * self.values[count - 1], self.values.iter().sum());
        let whole =
            open.into_iter().find(|(ends, start, _)| ends.len() > 1 && start + usize::from(has_grand_total) >= count);
        whole.map(|(ends, start, _)| ends.into_iter().chain(start..count).collect()).unwrap_or_default()
    }
}
