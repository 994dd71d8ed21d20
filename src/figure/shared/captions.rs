//! Models, distributions and values, as figures print them.

use super::joint_caption;
use crate::chart::{Style, hull};
use crate::markup;
use crate::maths::{Belief, Distribution, Peak, Shape};
use crate::model::Model;
use crate::number::{brief, compact, decimals_for, fixed, plain, probability};
use crate::observed::Domain;
use crate::study::{Kind, Snapshot, Study};
use crate::words::{Subject, Words};

/// The name of a column is a courtesy, so one that the fonts cannot draw is passed over.
pub fn words_about(study: &Study, style: &Style) -> Words {
    let design = study.design();
    let column = design.column.as_deref().filter(|name| style.fonts.missing(name).is_none());
    let noun = match study.kind() {
        Kind::Categories => Some("observation"),
        Kind::Regression => Some("point"),
        _ => None,
    };
    style.words.about(&Subject {
        domain: study.domain(),
        outcomes: &design.outcomes,
        column,
        sigma: design.sigma(),
        noun,
    })
}

pub fn model_label(study: &Study, model: usize, words: &Words) -> String {
    let key = match study.design().comparison_name(model) {
        Some(name) => &format!("model-{name}"),
        None if study.models().len() == 1 => "model-lone",
        None => "model-number",
    };
    let by_number = || words.say_with(key, &[("number", &(model + 1).to_string())]);
    study.models()[model].label.as_deref().map_or_else(by_number, marked_up)
}

/// A label from a data file need not be a sound formula, and then stands as it is.
pub fn marked_up(label: &str) -> String {
    markup::parse(label).unwrap_or_else(|_| label.into())
}

/// A model's prior, over however many parameters.
pub fn prior_caption(model: &Model, words: &Words) -> String {
    model.joint.as_ref().map_or_else(|| caption(Some(&model.prior), words), |joint| joint_caption(joint, words))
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
    let Some(belief) = belief else { return words.say("ruled-out") };
    let end = |end: f64| {
        if end.is_finite() { words.number(&brief(end)) } else { words.number(&end.to_string().replace("inf", "∞")) }
    };
    match (belief, belief.kernel()) {
        (Belief::Point(point), _) => format!("{} = {}", words.symbol, words.number(&brief(point.at))),
        (Belief::Discrete(discrete), _) => words.say_of("belief-values", discrete.values.len() as u64, &[]),
        (Belief::Mixture(mixture), _) if mixture.parts.len() <= 2 => {
            let term = |(weight, part): &(f64, Belief)| {
                let weight = words.number(&probability(weight.clamp(1e-9, 1.0 - 1e-9), 2));
                match part {
                    Belief::Point(point) => {
                        words.say_with("belief-atom", &[("weight", &weight), ("value", &end(point.at))])
                    }
                    _ => format!("{weight} {}", caption(Some(part), words)),
                }
            };
            mixture.parts.iter().map(term).collect::<Vec<_>>().join(" + ")
        }
        (_, None) => words.say_of("belief-mixture", belief.parts().len() as u64, &[]),
        (_, Some(kernel)) => {
            let name = match &kernel.shapes[..] {
                [] => words.say("distribution-uniform"),
                [shape] => shape_caption(shape, words),
                // It has no name of its own.
                _ => {
                    let Peak { at, width } = belief.typical();
                    let [center, spread] = [at, width].map(|value| words.fixed(value, decimals_for(width, 2)));
                    return words.say_with("belief-about", &[("center", &center), ("spread", &spread)]);
                }
            };
            let (low, high) = (end(kernel.range.0), end(kernel.range.1));
            if kernel.is_cut() {
                words.say_with("belief-cut", &[("name", &name), ("low", &low), ("high", &high)])
            } else {
                name
            }
        }
    }
}

fn shape_caption(shape: &Shape, words: &Words) -> String {
    let (name, parameters) = shape.terms();
    let mut written: Vec<String> = parameters.iter().copied().map(brief).collect();
    if let Shape::Normal(normal) = shape {
        if parameters.iter().any(|&value| brief(value) != plain(value)) {
            written = parameters.iter().map(|&value| compact(value, decimals_for(normal.sd, 2))).collect();
        }
        written[1].push('²');
    }
    if let Shape::Student { center: at, scale, .. } = *shape {
        written[parameters.len() - 2] = center(at, scale);
    }
    words.notation(&format!("distribution-{name}"), &written)
}

/// A typed centre whole, and a computed one as finely as its `spread` asks.
pub(super) fn center(at: f64, spread: f64) -> String {
    if brief(at) == plain(at) { plain(at) } else { compact(at, decimals_for(spread, 2)) }
}

/// A belief's credible region, such as "0.1 to 0.3, 0.7 to 0.9". Of more pieces, it gives the number.
pub fn region_text(study: &Study, belief: &impl Distribution, format: ValueFormat, words: &Words) -> String {
    let parts: Vec<String> =
        study.region(belief).into_iter().map(|ends| words.interval(ends.map(|end| format.write(end, words)))).collect();
    if parts.len() <= 2 { parts.join(&words.separator) } else { words.say_of("belief-pieces", parts.len() as u64, &[]) }
}

/// It is exactly 0 or 1 only if models are ruled out, whatever a double rounds it to.
pub fn model_probability(snapshot: &Snapshot, model: usize, decimals: usize, words: &Words) -> String {
    let is_open = snapshot.posterior(model).is_some() && snapshot.posteriors().count() > 1 && !snapshot.is_by_part;
    let value = snapshot.standings[model].probability;
    words.number(&probability(if is_open { value.clamp(1e-9, 1.0 - 1e-9) } else { value }, decimals))
}

/// "P = 0.40", or "P < 0.01".
pub fn named_probability(number: &str) -> String {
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
        let sds = study.last().posteriors().map(|(_, belief)| resolution(belief)).filter(|&sd| sd > 0.0);
        let decimals = hull(sds).map_or(3, |(_, widest)| decimals_for(widest, 2));
        Self { decimals, is_probability: study.domain() == Domain::Binary }
    }

    /// For values that may be negative, such as a difference.
    pub fn signed(self) -> Self {
        Self { decimals: if self.is_probability { self.decimals.max(2) } else { self.decimals }, is_probability: false }
    }

    pub fn write(self, value: f64, words: &Words) -> String {
        if !value.is_finite() {
            "–".into()
        } else if self.is_probability {
            words.number(&probability(value, self.decimals.max(3)))
        } else {
            words.fixed(value, self.decimals)
        }
    }
}

/// How finely its values are worth telling apart. A grid that has settled on one value has no spread left.
pub fn resolution(belief: &Belief) -> f64 {
    let gap = belief.atoms().windows(2).map(|pair| pair[1].at - pair[0].at).reduce(f64::min);
    belief.typical().width.max(gap.unwrap_or(0.0) / 10.0)
}

/// "84.9%", and never a certainty that the probability does not have.
pub fn percent(share: f64, decimals: usize, words: &Words) -> String {
    let (value, unit) = (100.0 * share, 0.1f64.powi(decimals as i32));
    let written = match value {
        _ if 0.0 < value && value < unit / 2.0 => format!("<{}", fixed(unit, decimals)),
        _ if (100.0 - unit / 2.0..100.0).contains(&value) => format!(">{}", fixed(100.0 - unit, decimals)),
        _ => fixed(value, decimals),
    };
    words.say_with("percent", &[("value", &words.number(&written))])
}
