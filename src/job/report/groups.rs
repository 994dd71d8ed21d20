//! The blocks of a report on groups.

use super::{Block, Writer};
use crate::figure::shared::{marked_up, question_about, question_name};
use crate::job::{DifferenceRow, GroupRow};
use crate::number::plain;

impl Writer<'_> {
    pub(super) fn of_groups(&self) -> Vec<Block> {
        let (groups, [before, now]) = (&self.table.groups, [0, self.table.n].map(|step| self.study.at(step).groups()));
        let (decimals, labels) = (Self::decimals(now.iter()), groups.iter().map(|group| marked_up(&group.label)));
        let data = |(place, group): (usize, &GroupRow)| {
            let [prior, posterior] = [before, now].map(|beliefs| self.belief(Some(&beliefs[place])));
            vec![marked_up(&group.label), prior, posterior, self.words.count(group.n), self.number(&plain(group.sum))]
        };
        let estimates = |group: &GroupRow| {
            let (mean, highest) = (self.fixed(group.mean, decimals), self.chance(group.probability_highest));
            vec![marked_up(&group.label), mean, self.interval(group.interval, decimals), highest]
        };
        let mut blocks = vec![
            Block {
                columns: self.columns(&["group", "prior", "posterior"], &["nouns", "table-total"]),
                rows: groups.iter().enumerate().map(data).collect(),
            },
            Block {
                columns: self.columns(&["group"], &["table-mean", "interval-key", "difference-highest"]),
                rows: groups.iter().map(estimates).collect(),
            },
        ];
        blocks.extend(self.table.difference.as_ref().map(|difference| self.difference(difference, decimals)));
        blocks.extend(self.comparison());
        for (index, range) in self.study.design().questions.iter().enumerate() {
            let of_difference = self.table.difference.iter().map(|own| (self.difference_name(), &own.answers[index]));
            blocks.push(self.answers(question_about("Δ", range, &self.words), of_difference));
            let of_groups = labels.clone().zip(groups.iter().map(|group| &group.answers[index]));
            blocks.push(self.answers(question_name(range, &self.words), of_groups));
        }
        blocks
    }

    fn difference(&self, difference: &DifferenceRow, decimals: usize) -> Block {
        let ties =
            (difference.probability_zero > 0.0).then(|| ["P(Δ = 0)".into(), self.chance(difference.probability_zero)]);
        let rows = [
            Some([self.heading("table-mean"), self.fixed(difference.mean, decimals)]),
            Some([self.heading("interval-key"), self.interval(difference.interval, decimals)]),
            Some(["P(Δ > 0)".into(), self.chance(difference.probability_positive)]),
            ties,
            Some([self.heading("difference-factor"), self.fixed(difference.log10_bayes_factor, 4)]),
        ];
        let mut block = Block::of_pairs(rows.into_iter().flatten());
        block.columns[0].heading = self.difference_name();
        block
    }

    fn difference_name(&self) -> String {
        let [first, second] = [0, 1].map(|group| marked_up(&self.table.groups[group].label));
        self.words.say_with("difference-axis", &[("first", &first), ("second", &second)])
    }

    /// An integral, whose digits end far above the smallest numbers.
    fn chance(&self, value: f64) -> String {
        self.number(&crate::number::probability(value.clamp(1e-9, 1.0 - 1e-9), 6))
    }
}
