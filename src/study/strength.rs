//! A prior that keeps its centre while its strength changes.

use crate::maths::{Belief, Beta, Distribution, Gamma, Normal, NormalGamma, Shape};
use crate::model::{Joint, Likelihood, Model};

/// The model whose prior for μ is worth `strength` observations. `None` if that has no single spread.
pub fn with_strength(model: &Model, strength: f64, likelihood: &dyn Likelihood) -> Option<Model> {
    match &model.joint {
        None => Some(Model::new(None, prior_with_strength(&model.prior, strength, likelihood)?)),
        Some(Joint::NormalGamma(prior)) => Some(Model::of_joint(None, NormalGamma { strength, ..*prior }.into())),
        Some(_) => None,
    }
}

fn prior_with_strength(prior: &Belief, strength: f64, likelihood: &dyn Likelihood) -> Option<Belief> {
    let kernel = prior.kernel()?;
    let spread = |center: f64| Some((likelihood.observation_variance(center) / strength).sqrt()).filter(|&sd| sd > 0.0);
    let shape = match kernel.shapes[..] {
        [Shape::Beta(beta)] => Shape::Beta(Beta::unchecked(beta.mean() * strength, (1.0 - beta.mean()) * strength)),
        [Shape::Gamma(gamma)] => Shape::Gamma(Gamma::unchecked(gamma.mean() * strength, strength)),
        [Shape::Normal(Normal { mean, .. })] => Shape::Normal(Normal { mean, sd: spread(mean)? }),
        [Shape::Student { df, center, .. }] => Shape::Student { df, center, scale: spread(center)? },
        _ => return None,
    };
    Belief::of_shapes(vec![shape], kernel.range)
}
