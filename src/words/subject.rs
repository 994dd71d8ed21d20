//! What the data are about: the user's names where they gave any, else the data's, else the usual ones.

use super::Words;
use crate::markup;
use crate::number::significant;
use crate::observed::{Domain, Outcomes};

/// Column names that say nothing of what was observed.
#[rustfmt::skip]
const EMPTY_NAMES: &[&str] = &[
    "answer", "coin", "count", "counts", "data", "flip", "flips", "head", "heads", "measurement", "measurements",
    "number", "obs", "observation", "observations", "outcome", "outcomes", "response", "result", "results", "sample",
    "toss", "tosses", "value", "values",
];
const LONGEST_NAME: usize = 30;

/// The user's own words, marked up.
#[derive(Clone, Default)]
pub struct Names {
    /// Success and failure.
    pub outcomes: Option<[String; 2]>,
    /// One observation, and several.
    pub noun: Option<[String; 2]>,
    pub quantity: Option<String>,
    pub unit: Option<String>,
}

/// What a study knows of its observations.
pub struct Subject<'a> {
    pub domain: Domain,
    pub outcomes: &'a Outcomes,
    /// The name of the column that they were read from.
    pub column: Option<&'a str>,
    /// `None` for measurements whose σ is unknown.
    pub sigma: Option<f64>,
    /// The catalogue's name for one of them, where that does not follow from the domain.
    pub noun: Option<&'static str>,
}

/// The shared variables that depend on the subject. `en.ftl` describes each.
#[derive(Clone, Default)]
pub(super) struct Terms {
    pub kind: &'static str,
    pub noun: &'static str,
    pub named: &'static str,
    pub quantity: String,
    pub sigma: String,
    pub unit: String,
    pub in_unit: String,
}

impl Words {
    /// The same words, about these observations.
    pub fn about(&self, subject: &Subject<'_>) -> Self {
        let column = subject.column.filter(|name| !says_nothing(name));
        let outcomes = self.names.outcomes.clone().or_else(|| self.outcomes_of(subject.outcomes, column));
        let kind = match subject.domain {
            Domain::Binary if outcomes.is_none() && subject.noun.is_none() => "toss",
            Domain::Binary => "observation",
            Domain::Counts => "count",
            Domain::Measurements => "measurement",
        };
        // Beside "yes" a column's name tells what was asked; beside outcomes that have names it adds nothing.
        let needs_column = subject.domain != Domain::Binary
            || self.names.outcomes.is_none() && matches!(subject.outcomes, Outcomes::YesNo | Outcomes::TrueFalse);
        let (named, quantity) = match (&self.names.quantity, column.and_then(as_words)) {
            (Some(own), _) => ("own", own.clone()),
            (None, Some(column)) if needs_column => ("column", column),
            _ => ("usual", String::new()),
        };
        let with_unit = |key: &str| self.names.unit.as_ref().map(|unit| self.say_with(key, &[("name", unit)]));
        let terms = Terms {
            kind,
            noun: if self.names.noun.is_some() { "own" } else { subject.noun.unwrap_or(kind) },
            named,
            quantity,
            sigma: subject.sigma.map_or("?".into(), |sigma| self.number(&significant(sigma, 6))),
            unit: with_unit("unit-after-value").unwrap_or_default(),
            in_unit: with_unit("unit-after-title").unwrap_or_default(),
        };
        let outcomes = outcomes.unwrap_or_else(|| ["outcome-heads", "outcome-tails"].map(|key| self.say(key)));
        Self { terms, outcomes, ..self.clone() }
    }

    /// `None` for a coin.
    fn outcomes_of(&self, outcomes: &Outcomes, column: Option<&str>) -> Option<[String; 2]> {
        let keys = match outcomes {
            Outcomes::Coin => return None,
            Outcomes::Digits => match as_words(column?) {
                Some(name) => return Some([name.clone(), self.say_with("outcome-not", &[("name", &name)])]),
                None => ["outcome-success", "outcome-failure"],
            },
            Outcomes::YesNo => ["outcome-yes", "outcome-no"],
            Outcomes::TrueFalse => ["outcome-true", "outcome-false"],
            Outcomes::SuccessFailure => ["outcome-success", "outcome-failure"],
            Outcomes::Named(success, failure) => {
                return Some([success.clone(), failure.clone().unwrap_or_else(|| self.say("outcome-other"))]);
            }
        };
        Some(keys.map(|key| self.say(key)))
    }

    pub fn is_about_a_coin(&self) -> bool {
        self.terms.kind == "toss"
    }

    /// What stands for a failure and for a success: the outcomes' initials, if those differ.
    pub fn toss_letters(&self) -> [String; 2] {
        if self.is_about_a_coin() {
            return ["letter-tails", "letter-heads"].map(|key| self.say(key));
        }
        let initial = |word: &String| markup::plain(word).chars().next().filter(|first| first.is_alphanumeric());
        match self.outcomes.each_ref().map(|word| initial(word)?.to_uppercase().next()) {
            [Some(success), Some(failure)] if success != failure => [failure.into(), success.into()],
            _ => ["0".into(), "1".into()],
        }
    }
}

/// Such as `result`, `x` or `v1`.
fn says_nothing(name: &str) -> bool {
    name.chars().count() <= 2 || EMPTY_NAMES.contains(&name.to_lowercase().as_str())
}

/// A column's name as a few words, unless it is a code such as `q17_b`, or a whole question.
fn as_words(name: &str) -> Option<String> {
    let words: Vec<&str> = name.split(['_', '.', ' ', '\n']).filter(|word| !word.is_empty()).collect();
    let is_wordy = name.starts_with(char::is_alphabetic)
        && name.chars().all(|character| character.is_alphabetic() || " \n_.-/()%°".contains(character));
    (is_wordy && words.len() <= 4 && name.chars().count() <= LONGEST_NAME).then(|| words.join(" "))
}
