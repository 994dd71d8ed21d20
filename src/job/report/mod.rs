//! A table for people: its numbers and headings in the lecturer's words, not yet in any format.

mod groups;
mod parameters;

use super::{Answer, Job, ModelRow, PartRow, Table, prior};
use crate::figure::shared::{
    caption, category_tally, joint_caption, model_labels, question_name, resolution, words_about,
};
use crate::maths::Belief;
use crate::model::Strength;
use crate::number::{decimals_for, fixed, plain, significant};
use crate::observed::Domain;
use crate::study::{Kind, Study};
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
    /// Each row is a name and a number.
    fn of_pairs(rows: impl IntoIterator<Item = [String; 2]>) -> Self {
        let columns = [false, true].map(|has_numbers| Column { heading: String::new(), has_numbers }).into();
        Self { columns, rows: rows.into_iter().map(Vec::from).collect() }
    }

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
        let blocks = match study.kind() {
            Kind::Single | Kind::UnknownSpread => writer.of_mu(),
            Kind::Categories | Kind::Regression => writer.of_parameters(),
            Kind::Groups => writer.of_groups(),
        };
        Report { lead, blocks }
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
            _ if !self.table.categories.is_empty() => category_tally(self.study, *n, words),
            _ if self.study.kind() == Kind::Regression => words.say("regression-noise"),
            _ if !self.table.groups.is_empty() => words.say_of("groups", self.table.groups.len() as u64, &[]),
            Domain::Binary => words.tally(*sum as u64, n - *sum as u64),
            _ => words.say_with("table-sum", &[("value", &self.number(&plain(*sum)))]),
        };
        let line = words.labelled(&words.say_of("counted", *n, &[]), &tally);
        if self.table.is_simulated_order { words.say_with("order-simulated", &[("tally", &line)]) } else { line }
    }

    /// Enough to tell these beliefs apart.
    fn decimals<'a>(beliefs: impl Iterator<Item = &'a Belief>) -> usize {
        decimals_for(beliefs.map(resolution).filter(|&sd| sd > 0.0).fold(1.0, f64::min), 2).max(4)
    }

    fn of_mu(&self) -> Vec<Block> {
        let decimals = Self::decimals(self.study.at(self.table.n).posteriors().map(|(_, belief)| belief));
        let value =
            |key: &str, of: fn(&ModelRow) -> Option<f64>| self.numbers(key, |row| self.fixed(of(row), decimals));
        let range = |key: &str, of: fn(&ModelRow) -> &[[f64; 2]]| {
            let written = |&ends: &[f64; 2]| self.interval(ends, decimals);
            self.numbers(key, |row| match of(row) {
                [] => self.nothing(),
                parts => parts.iter().map(written).collect::<Vec<_>>().join(&self.words.separator),
            })
        };
        let average = ("table-average", Some(self.table.prediction).filter(|value| value.is_finite()));
        let estimates = [("table-likelihood", self.table.ml)].into_iter().chain(self.has_rivals().then_some(average));
        let mut blocks = vec![
            self.block([
                self.texts("prior", |model| self.model(0, model)),
                self.texts("posterior", |model| self.model(self.table.n, model)),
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
        ];
        blocks.extend(self.parameters());
        blocks.extend(self.comparison());
        blocks.push(Block::of_pairs(estimates.map(|(key, value)| [self.words.say(key), self.fixed(value, decimals)])));
        for (index, range) in self.study.design().questions.iter().enumerate() {
            let rows = self.labels.iter().cloned().zip(self.table.models.iter().map(|row| &row.answers[index]));
            blocks.push(self.answers(question_name(range, &self.words), rows));
        }
        blocks.extend((0..self.labels.len()).filter_map(|model| self.parts(model)));
        blocks
    }

    fn has_rivals(&self) -> bool {
        self.labels.len() > 1
    }

    /// How well each model explains the data.
    fn comparison(&self) -> impl Iterator<Item = Block> {
        let log = |key: &str, of: fn(&ModelRow) -> Option<f64>| self.numbers(key, |row| self.fixed(of(row), 4));
        let best = self.study.at(self.table.n).best_model();
        let evidence = self.block([
            log("table-evidence", |row| row.log10_evidence),
            log("table-accuracy", |row| row.accuracy),
            log("table-complexity", |row| row.complexity),
        ]);
        let ranking = self.block([
            self.numbers("probability", |row| self.probability(row.probability)),
            log("table-bayes-factor", |row| row.log10_bayes_factor),
            self.texts("table-reading", |model| reading(self.table, model, best, &self.labels, &self.words)),
        ]);
        [evidence].into_iter().chain(self.has_rivals().then_some(ranking))
    }

    /// Each row is a name and its answer to the `question`.
    fn answers<'a>(&self, question: String, rows: impl Iterator<Item = (String, &'a Answer)>) -> Block {
        let row = |(name, answer): (String, &Answer)| {
            let posterior = answer.posterior.map_or_else(|| self.nothing(), |value| self.probability(value));
            vec![name, self.probability(answer.prior), posterior, self.fixed(answer.log10_bayes_factor, 4)]
        };
        let mut columns = self.columns(&[], &["prior", "posterior", "table-bayes-factor"]);
        columns.insert(0, Column { heading: question, has_numbers: false });
        Block { columns, rows: rows.map(row).collect() }
    }

    /// Columns of text and then of numbers, by their entries in the catalogue.
    fn columns(&self, texts: &[&str], numbers: &[&str]) -> Vec<Column> {
        let keys = texts.iter().map(|key| (key, false)).chain(numbers.iter().map(|key| (key, true)));
        keys.map(|(key, has_numbers)| Column { heading: self.heading(key), has_numbers }).collect()
    }

    fn interval(&self, ends: [f64; 2], decimals: usize) -> String {
        self.words.interval(ends.map(|end| self.fixed(Some(end), decimals)))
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

    /// A model's whole belief at a step.
    fn model(&self, step: u64, model: usize) -> String {
        let snapshot = self.study.at(step);
        match snapshot.posterior(model).and(snapshot.joint(model)) {
            None => self.belief(snapshot.posterior(model)),
            Some(joint) if self.suits(&prior::joint_spec(joint)) => prior::joint_spec(joint),
            Some(joint) => joint_caption(joint, &self.words),
        }
    }

    fn suits(&self, spec: &str) -> bool {
        !self.is_typeset && self.words.number(".") == "." && spec.len() <= LONGEST_SPEC
    }

    /// As `--prior` takes it, where that suits the language's numbers.
    fn belief(&self, belief: Option<&Belief>) -> String {
        match belief {
            None => self.nothing(),
            Some(belief) if self.suits(&prior::spec(belief)) => prior::spec(belief),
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
