//! Beliefs about several parameters, and data in categories, as figures print them.

use super::captions::center;
use super::{caption, marked_up};
use crate::maths::{Basis, Weights};
use crate::model::Joint;
use crate::number::{brief, significant};
use crate::study::Study;
use crate::words::Words;

/// With more numbers than this, a belief is summed up.
const MOST_NUMBERS: usize = 6;

/// That of a regression is always its prior.
pub fn joint_caption(joint: &Joint, words: &Words) -> String {
    let written = |numbers: &[f64]| numbers.iter().copied().map(brief).collect::<Vec<_>>();
    match joint {
        Joint::Separate(priors) if are_equal(priors) => {
            words.say_with("prior-of-each", &[("prior", &caption(priors.first(), words))])
        }
        Joint::Separate(_) => words.say("prior-of-groups"),
        Joint::NormalGamma(belief) => {
            let mut numbers = written(&belief.parameters());
            numbers[0] = center(belief.mean, (belief.rate / belief.shape / belief.strength).sqrt());
            words.notation("distribution-normal-gamma", &numbers)
        }
        Joint::Dirichlet(belief) => {
            let mut shapes = written(belief.parameters());
            if shapes.len() > MOST_NUMBERS {
                shapes.splice(2..shapes.len() - 1, ["…".into()]);
            }
            words.notation("distribution-dirichlet", &shapes)
        }
        Joint::Shares(belief) if are_equal(&belief.shares) => words.say("shares-equal"),
        Joint::Shares(belief) if belief.shares.len() > MOST_NUMBERS => words.say("shares-fixed"),
        Joint::Shares(belief) => {
            belief.shares.iter().map(|&share| words.number(&significant(share, 3))).collect::<Vec<_>>().join(" : ")
        }
        Joint::Weights(weights) => curve_caption(weights, words),
    }
}

fn are_equal<T: PartialEq>(items: &[T]) -> bool {
    items.iter().all(|item| *item == items[0])
}

/// "degree 3, N(0, 1²)".
fn curve_caption(weights: &Weights, words: &Words) -> String {
    let mut priors: Vec<String> = weights.priors.iter().map(|&prior| caption(Some(&prior.into()), words)).collect();
    priors.dedup();
    let name = match weights.basis {
        _ if weights.is_line() => words.say("curve-line"),
        Basis::Powers => words.say_of("curve-polynomial", weights.count() as u64 - 1, &[]),
        Basis::Bumps => words.say_of("curve-bumps", weights.count() as u64 - 1, &[]),
    };
    [vec![name], priors].concat().join(&words.separator)
}

/// "10 Green, 6 Red, 4 Blue", or "2 × 5, 4 × 6".
pub fn category_tally(study: &Study, step: u64, words: &Words) -> String {
    let counts = study.labels().iter().zip(&study.at(step).parts);
    let each = counts.map(|(label, seen)| {
        let times = if label.starts_with(char::is_numeric) { "× " } else { "" };
        words.say_of("category-count", seen.sum() as u64, &[("name", &format!("{times}{}", marked_up(label)))])
    });
    each.collect::<Vec<_>>().join(", ")
}
