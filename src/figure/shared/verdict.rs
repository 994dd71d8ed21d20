//! A Bayes factor in words: "2.1 to 1 for Fair".

use super::model_label;
use crate::chart::power_label;
use crate::number::{decimals_for, fixed, grouped};
use crate::study::Study;
use crate::words::Words;

/// A longer label gives way to the model's number.
const LONGEST_NAME: usize = 20;

/// The reference model against the strongest of its rivals.
#[derive(Clone)]
pub struct Verdict {
    study: Study,
    pair: [usize; 2],
}

impl Verdict {
    /// `None` for a lone model.
    pub fn new(study: &Study, against: usize) -> Option<Self> {
        let standings = &study.last().standings;
        let rivals = (0..standings.len()).filter(|&model| model != against);
        let rival =
            rivals.reduce(
                |best, model| if standings[model].log10_bayes_factor(&standings[best]) > 0.0 { model } else { best },
            )?;
        Some(Self { study: study.clone(), pair: [against, rival] })
    }

    /// `in_full` also names the loser, where there are more than two models.
    pub fn say(&self, step: u64, in_full: bool, words: &Words) -> String {
        let ([first, second], standings) = (self.pair, &self.study.at(step).standings);
        let factor = standings[first].log10_bayes_factor(&standings[second]);
        let [winner, loser] =
            if factor < 0.0 { [second, first] } else { self.pair }.map(|model| short_name(&self.study, model, words));
        let key = match factor.abs() {
            0.0 => "verdict-tie",
            size if !size.is_finite() => "verdict-ruled-out",
            _ if in_full && standings.len() > 2 => "verdict-over",
            _ => "verdict",
        };
        words.say_with(key, &[("odds", &odds(factor, words)), ("winner", &winner), ("loser", &loser)])
    }
}

pub fn short_name(study: &Study, model: usize, words: &Words) -> String {
    let label = model_label(study, model, words);
    if label.chars().count() <= LONGEST_NAME || study.design().comparison_name(model).is_some() {
        label
    } else if study.is_by_part() {
        label.chars().take(LONGEST_NAME - 1).chain(['…']).collect()
    } else {
        words.say_with("model-number-inline", &[("number", &(model + 1).to_string())])
    }
}

/// "2.1 to 1", to two digits or, from a million, as a power of ten.
pub fn odds(log10_bayes_factor: f64, words: &Words) -> String {
    let size = log10_bayes_factor.abs();
    let ratio = 10f64.powf(size);
    let written = match ratio {
        _ if !size.is_finite() => "∞".into(),
        ..1.095 => fixed(ratio, 2),
        ..9.95 => fixed(ratio, decimals_for(ratio, 2)),
        ..995_000.0 => {
            let unit = 10f64.powf((size.floor() - 1.0).max(0.0));
            grouped(((ratio / unit).round() * unit) as u64)
        }
        _ => power_label(size.round()),
    };
    words.say_with("odds", &[("value", &words.number(&written))])
}
