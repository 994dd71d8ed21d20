//! A table for people: its numbers and headings in the lecturer's words, not yet in any format.

use super::{Job, ModelRow, PartRow, Table, prior};
use crate::figure::shared::{caption, model_labels, question_name, resolution, words_about};
use crate::maths::{Belief, Range};
use crate::model::Strength;
use crate::number::{decimals_for, fixed, plain, significant};
use crate::observed::Domain;
use crate::study::Study;
use crate::words::Words;

/// A longer prior is summed up, as in a legend. JSON and CSV have it whole.
const LONGEST_SPEC: usize = 70;

/// All text is marked up.
pub struct Report {
    /// The lines above the blocks.
    pub lead: Vec<String>,
    pub blocks: Vec<Block>,
}

pub struct Block {
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<String>>,
}

impl Block {
    /// `None` if its columns have none.
    pub fn headings(&self) -> Option<Vec<String>> {
        let headings: Vec<String> = self.columns.iter().map(|column| column.heading.clone()).collect();
        headings.iter().any(|heading| !heading.is_empty()).then_some(headings)
    }
}

pub struct Column {
    pub heading: String,
    pub has_numbers: bool,
}

impl Job {
    /// What `is_typeset` goes on a slide; the rest may be pasted into a command or a script.
    pub(crate) fn report(&self, table: &Table, is_typeset: bool) -> Report {
        let (study, style) = (&self.study, &self.presentation.style);
        let words = words_about(study, style);
        let writer = Writer { study, table, labels: model_labels(study, &words), words, is_typeset };
        let names = &style.words.names;
        let parameter = (names.quantity.is_some() || names.unit.is_some()).then(|| writer.words.say("parameter-title"));
        let lead = [style.heading.clone(), Some(writer.data()), parameter].into_iter().flatten().collect();
        let questions = study.design().questions.iter().enumerate().map(|(index, range)| writer.answers(index, range));
        let parts = (0..study.models().len()).filter_map(|model| writer.parts(model));
        Report { lead, blocks: writer.blocks().into_iter().chain(questions).chain(parts).collect() }
    }
}

struct Writer<'a> {
    study: &'a Study,
    table: &'a Table,
    labels: Vec<String>,
    words: Words,
    is_typeset: bool,
}

/// A column, and its cell for each model.
type Filled = (Column, Vec<String>);

impl Writer<'_> {
    /// "200 tosses: 77 heads, 123 tails".
    fn data(&self) -> String {
        let (Table { n, sum, .. }, words) = (self.table, &self.words);
        let tally = match self.study.domain() {
            Domain::Binary => words.tally(*sum as u64, n - *sum as u64),
            _ => words.say_with("table-sum", &[("value", &self.number(&plain(*sum)))]),
        };
        let line = words.labelled(&words.say_of("counted", *n, &[]), &tally);
        if self.table.is_simulated_order { words.say_with("order-simulated", &[("tally", &line)]) } else { line }
    }

    fn blocks(&self) -> Vec<Block> {
        let narrowest = self
            .study
            .at(self.table.n)
            .posteriors()
            .map(|(_, belief)| resolution(belief))
            .filter(|&sd| sd > 0.0)
            .fold(1.0, f64::min);
        let decimals = decimals_for(narrowest, 2).max(4);
        let value =
            |key: &str, of: fn(&ModelRow) -> Option<f64>| self.numbers(key, |row| self.fixed(of(row), decimals));
        let log = |key: &str, of: fn(&ModelRow) -> Option<f64>| self.numbers(key, |row| self.fixed(of(row), 4));
        let range = |key: &str, of: fn(&ModelRow) -> &[[f64; 2]]| {
            let written = |ends: &[f64; 2]| self.words.interval(ends.map(|end| self.fixed(Some(end), decimals)));
            self.numbers(key, |row| match of(row) {
                [] => self.nothing(),
                parts => parts.iter().map(written).collect::<Vec<_>>().join(&self.words.separator),
            })
        };
        let now = self.study.at(self.table.n);
        let estimates = [
            ("table-likelihood", self.table.ml),
            ("table-average", Some(self.table.prediction).filter(|value| value.is_finite())),
        ];
        vec![
            self.block([
                self.texts("prior", |model| self.belief(Some(&self.study.models()[model].prior))),
                self.texts("posterior", |model| self.belief(now.posterior(model))),
                value("prediction", |row| row.prediction),
            ]),
            self.block([
                value("table-mean", |row| row.mean),
                value("table-median", |row| row.median),
                value("table-mode", |row| row.mode),
                value("table-sd", |row| row.sd),
                range("interval-key", |row| row.interval.as_slice()),
                range("table-hdi", |row| &row.hdi_parts),
            ]),
            self.block([
                log("table-evidence", |row| row.log10_evidence),
                log("table-accuracy", |row| row.accuracy),
                log("table-complexity", |row| row.complexity),
            ]),
            self.block([
                self.numbers("probability", |row| self.probability(row.probability)),
                log("table-bayes-factor", |row| row.log10_bayes_factor),
                self.texts("table-reading", |model| {
                    reading(self.table, model, now.best_model(), &self.labels, &self.words)
                }),
            ]),
            Block {
                columns: [false, true].map(|has_numbers| Column { heading: String::new(), has_numbers }).into(),
                rows: estimates.map(|(key, value)| vec![self.words.say(key), self.fixed(value, decimals)]).into(),
            },
        ]
    }

    fn answers(&self, index: usize, range: &Range) -> Block {
        let probability = |value: Option<f64>| value.map_or_else(|| self.nothing(), |value| self.probability(value));
        let mut block = self.block([
            self.numbers("prior", |row| self.probability(row.answers[index].prior)),
            self.numbers("posterior", |row| probability(row.answers[index].posterior)),
            self.numbers("table-bayes-factor", |row| self.fixed(row.answers[index].log10_bayes_factor, 4)),
        ]);
        block.columns[0].heading = question_name(range, &self.words);
        block
    }

    /// The weights within a mixture or a discrete prior, before and after.
    fn parts(&self, model: usize) -> Option<Block> {
        let parts = self.study.models()[model].prior.parts().into_iter().zip(&self.table.models[model].parts);
        let row = |((weight, part), after): ((f64, Belief), &PartRow)| {
            vec![self.belief(Some(&part)), self.probability(weight), self.probability(after.probability)]
        };
        let headings =
            [(self.labels[model].clone(), false), (self.heading("prior"), true), (self.heading("posterior"), true)];
        let columns = headings.map(|(heading, has_numbers)| Column { heading, has_numbers }).into();
        Some(Block { columns, rows: parts.map(row).collect() }).filter(|block| !block.rows.is_empty())
    }

    fn block<const N: usize>(&self, filled: [Filled; N]) -> Block {
        let labels = self.texts("models-bars", |model| self.labels[model].clone());
        let (columns, cells): (Vec<Column>, Vec<Vec<String>>) = [labels].into_iter().chain(filled).unzip();
        let row = |model: usize| cells.iter().map(|column| column[model].clone()).collect();
        Block { columns, rows: (0..self.labels.len()).map(row).collect() }
    }

    fn texts(&self, key: &str, cell: impl Fn(usize) -> String) -> Filled {
        (Column { heading: self.heading(key), has_numbers: false }, (0..self.labels.len()).map(cell).collect())
    }

    fn numbers(&self, key: &str, cell: impl Fn(&ModelRow) -> String) -> Filled {
        (Column { heading: self.heading(key), has_numbers: true }, self.table.models.iter().map(cell).collect())
    }

    fn heading(&self, key: &str) -> String {
        let heading = self.words.say_with(key, &[("level", &self.words.percent(self.table.level))]);
        if self.is_typeset { heading } else { heading.replace("log₁₀", "log10") }
    }

    /// As `--prior` takes it, where that suits the language's numbers.
    fn belief(&self, belief: Option<&Belief>) -> String {
        match belief {
            None => self.nothing(),
            Some(belief)
                if !self.is_typeset && self.words.number(".") == "." && prior::spec(belief).len() <= LONGEST_SPEC =>
            {
                prior::spec(belief)
            }
            Some(_) => caption(belief, &self.words),
        }
    }

    fn probability(&self, value: f64) -> String {
        if (1e-300..1e-3).contains(&value) { self.number(&significant(value, 3)) } else { self.fixed(Some(value), 4) }
    }

    fn fixed(&self, value: Option<f64>, decimals: usize) -> String {
        value.map_or_else(|| self.nothing(), |value| self.number(&fixed(value, decimals)))
    }

    fn number(&self, written: &str) -> String {
        let number = self.words.number(written);
        if self.is_typeset { number } else { number.replace('−', "-") }
    }

    fn nothing(&self) -> String {
        if self.is_typeset { "–" } else { "-" }.into()
    }
}

/// Jeffreys' words for a model's Bayes factor against the `best`, with their direction.
pub fn reading(table: &Table, model: usize, best: usize, labels: &[String], words: &Words) -> String {
    let (key, strength) = match table.models[model].log10_bayes_factor {
        None => ("reading-ruled-out", String::new()),
        Some(_) if model == best => ("reading-best", String::new()),
        Some(0.0) => ("reading-tie", String::new()),
        Some(factor) => ("reading-weaker", words.say(Strength::of(factor).key())),
    };
    words.say_with(key, &[("strength", &strength), ("model", &labels[best])])
}
