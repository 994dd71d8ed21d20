//! Models, distributions and values, as figures print them.

use crate::chart::{Style, hull};
use crate::markup;
use crate::maths::{Belief, Distribution};
use crate::number::{brief, compact, decimals_for, plain, probability};
use crate::observed::Domain;
use crate::study::{Snapshot, Study};
use crate::words::{Subject, Words};

/// The name of a column is a courtesy, so one that the fonts cannot draw is passed over.
pub fn words_about(study: &Study, style: &Style) -> Words {
    let design = study.design();
    let column = design.column.as_deref().filter(|name| style.fonts.missing(name).is_none());
    let (domain, sigma) = (study.domain(), study.likelihood().sigma());
    style.words.about(&Subject { domain, outcomes: &design.outcomes, column, sigma })
}

pub fn model_label(study: &Study, model: usize, words: &Words) -> String {
    let key = if study.models().len() == 1 { "model-lone" } else { "model-number" };
    let by_number = || words.say_with(key, &[("number", &(model + 1).to_string())]);
    // A study has only labels that can be read.
    study.models()[model].label.as_ref().and_then(|label| markup::parse(label).ok()).unwrap_or_else(by_number)
}

pub fn model_labels(study: &Study, words: &Words) -> Vec<String> {
    (0..study.models().len()).map(|model| model_label(study, model, words)).collect()
}

/// Whether its one model has no label, and so needs no naming.
pub fn is_lone(study: &Study) -> bool {
    matches!(study.models(), [only] if only.label.is_none())
}

/// A prior or a posterior; a model that is ruled out has none.
pub fn caption(belief: Option<&Belief>, words: &Words) -> String {
    match belief {
        None => words.say("ruled-out"),
        Some(Belief::Point(point)) => format!("{} = {}", words.symbol, words.plain(point.at)),
        Some(Belief::Beta(beta)) => words.notation("distribution-beta", beta.parameters().map(brief)),
        Some(Belief::Gamma(gamma)) => words.notation("distribution-gamma", gamma.parameters().map(brief)),
        Some(Belief::Normal(normal)) => {
            let parameters = [normal.mean, normal.sd];
            let is_as_typed = parameters.iter().all(|&value| brief(value) == plain(value));
            let written =
                |value: f64| if is_as_typed { plain(value) } else { compact(value, decimals_for(normal.sd, 2)) };
            words.notation("distribution-normal", [written(normal.mean), written(normal.sd) + "²"])
        }
    }
}

/// It is exactly 0 or 1 only if models are ruled out, whatever a double rounds it to.
pub fn model_probability(snapshot: &Snapshot, model: usize, decimals: usize, words: &Words) -> String {
    let is_open = snapshot.posterior(model).is_some() && snapshot.posteriors().count() > 1;
    let value = snapshot.standings[model].probability;
    words.number(&probability(if is_open { value.clamp(1e-9, 1.0 - 1e-9) } else { value }, decimals))
}

/// "P = 0.40", or "P < 0.01".
pub fn named_probability(snapshot: &Snapshot, model: usize, words: &Words) -> String {
    let number = model_probability(snapshot, model, 2, words);
    match number.split_at_checked(1) {
        Some((sign @ ("<" | ">"), rest)) => format!("P {sign} {rest}"),
        _ => format!("P = {number}"),
    }
}

/// A logarithm of evidence, or of a ratio of two.
pub fn logarithm(value: f64, words: &Words) -> String {
    match value {
        f64::NEG_INFINITY => words.say("ruled-out-logarithm"),
        f64::INFINITY => "∞".into(),
        _ if value.is_nan() => words.say("ruled-out"),
        _ => words.fixed(value, 2),
    }
}

/// Writes values of the parameter finely enough to tell the final posteriors apart.
#[derive(Clone, Copy)]
pub struct ValueFormat {
    decimals: usize,
    is_probability: bool,
}

impl ValueFormat {
    pub fn of(study: &Study) -> Self {
        let sds = study.last().posteriors().map(|(_, belief)| belief.sd()).filter(|&sd| sd > 0.0);
        let decimals = hull(sds).map_or(3, |(_, widest)| decimals_for(widest, 2));
        Self { decimals, is_probability: study.domain() == Domain::Binary }
    }

    pub fn write(self, value: f64, words: &Words) -> String {
        if self.is_probability {
            words.number(&probability(value, self.decimals.max(3)))
        } else {
            words.fixed(value, self.decimals)
        }
    }
}
