//! What the user asks the reader to look for.

use super::cell;
use super::filter::{Condition, Lines};
use crate::observed::Domain;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wanted {
    pub domain: Domain,
    pub sheet: Option<String>,
    pub column: Option<String>,
    pub success: Option<String>,
    pub weight: Option<Weight<String>>,
    /// The column that sorts the rows into groups.
    pub by: Option<String>,
    /// The column of a regression's predictor.
    pub x: Option<String>,
    /// Whether the values are the labels of categories.
    pub are_labels: bool,
    /// Those that there are even if no row has them.
    pub categories: Vec<String>,
    pub lines: Option<Lines>,
    pub conditions: Vec<Condition>,
}

/// How many observations a row stands for: one, or as many as a column says.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Weight<Column> {
    One,
    Frequency(Column),
    Trials(Column),
    Failures(Column),
}

impl<Column> Weight<Column> {
    pub fn column(&self) -> Option<&Column> {
        match self {
            Self::One => None,
            Self::Frequency(column) | Self::Trials(column) | Self::Failures(column) => Some(column),
        }
    }
}

impl Wanted {
    /// Every column that was asked for, by its name or number.
    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        let of_conditions = self.conditions.iter().map(|condition| &condition.column);
        let of_weight = self.weight.as_ref().and_then(Weight::column);
        self.column.iter().chain(of_weight).chain(&self.by).chain(&self.x).chain(of_conditions).map(String::as_str)
    }

    /// What a cell of the data's column holds. Beside trials or failures, that is a count.
    pub(super) fn cell_domain(&self) -> Domain {
        match self.weight {
            Some(Weight::Trials(_) | Weight::Failures(_)) => Domain::Counts,
            _ => self.domain,
        }
    }

    /// Whether any text can be a value.
    pub(super) fn reads_words(&self) -> bool {
        self.success.is_some() || self.are_labels
    }

    pub(super) fn is_success(&self, value: &str) -> bool {
        self.success.as_ref().is_some_and(|success| cell::same_value(value, success))
    }

    /// Whether a cell of the data's column holds no observation.
    pub(super) fn skips(&self, value: &str) -> bool {
        if self.reads_words() {
            (cell::is_missing(value) || cell::is_no_answer(value)) && !self.is_success(value)
        } else {
            cell::is_missing(value)
        }
    }

    pub(super) fn includes(&self, line: u32) -> bool {
        self.lines.as_ref().is_none_or(|lines| lines.holds(line))
    }

    pub(super) fn vouches_for(&self, line: u32) -> bool {
        self.lines.as_ref().is_some_and(|lines| lines.vouches_for(line))
    }
}
