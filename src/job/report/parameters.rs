//! The blocks of a report on models of several parameters.

use super::{Block, Writer};
use crate::figure::shared::{marked_up, question_about};
use crate::job::{ModelRow, ParameterRow};
use crate::number::decimals_for;
use crate::study::Kind;

impl Writer<'_> {
    pub(super) fn of_parameters(&self) -> Vec<Block> {
        let prior = self.texts("prior", |model| self.model(0, model));
        let mut blocks = vec![match self.study.kind() {
            Kind::Regression => self.block([prior]),
            _ => self.block([prior, self.texts("posterior", |model| self.model(self.table.n, model))]),
        }];
        blocks.extend(self.parameters());
        blocks.extend(self.comparison());
        for (index, range) in self.study.design().questions.iter().enumerate() {
            for (label, model) in
                self.labels.iter().zip(&self.table.models).filter(|(_, model)| !model.parameters.is_empty())
            {
                let rows = model
                    .parameters
                    .iter()
                    .map(|own| (question_about(&self.name(own), range, &self.words), &own.answers[index]));
                blocks.push(self.answers(label.clone(), rows));
            }
        }
        blocks
    }

    /// One for each model that has several.
    pub(super) fn parameters(&self) -> Vec<Block> {
        let row = |own: &ParameterRow| {
            let decimals = decimals_for(own.interval[1] - own.interval[0], 3).max(4);
            vec![
                self.name(own),
                self.fixed(own.mean, decimals),
                self.fixed(own.sd, decimals),
                self.interval(own.interval, decimals),
            ]
        };
        let block = |(label, model): (&String, &ModelRow)| {
            let mut columns = self.columns(&["models-bars"], &["table-mean", "table-sd", "interval-key"]);
            columns[0].heading.clone_from(label);
            Block { columns, rows: model.parameters.iter().map(row).collect() }
        };
        self.labels.iter().zip(&self.table.models).map(block).filter(|block| !block.rows.is_empty()).collect()
    }

    fn name(&self, parameter: &ParameterRow) -> String {
        match (self.study.kind(), parameter.name.as_str()) {
            (Kind::UnknownSpread, "mu") => self.words.symbol.clone(),
            (Kind::UnknownSpread, _) => "σ".into(),
            (Kind::Regression, key @ ("intercept" | "slope")) => self.words.say(key),
            (_, name) => marked_up(name),
        }
    }
}
