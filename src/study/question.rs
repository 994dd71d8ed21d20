//! How probable a range of μ is, before the data and after.

use std::f64::consts::LN_10;

use crate::maths::special::ln_sum_exp;
use crate::maths::{Belief, Range};

/// The probability that μ lies in the range.
pub fn probability(belief: &Belief, range: &Range) -> f64 {
    let ln_odds = ln_odds(belief, range);
    let probability = 1.0 / (1.0 + (-ln_odds).exp());
    // Only what is certain may be 0 or 1.
    if ln_odds.is_finite() { probability.clamp(f64::MIN_POSITIVE, 1f64.next_down()) } else { probability }
}

/// Posterior odds over prior odds. `None` if either belief is certain of the answer.
pub fn log10_bayes_factor(prior: &Belief, posterior: &Belief, range: &Range) -> Option<f64> {
    Some((ln_odds(posterior, range) - ln_odds(prior, range)) / LN_10).filter(|factor| factor.is_finite())
}

/// Each side is measured by itself, so that odds of 10¹⁰⁰ keep their digits.
fn ln_odds(belief: &Belief, range: &Range) -> f64 {
    belief.ln_probability(range) - ln_sum_exp(&range.outside().map(|side| belief.ln_probability(&side)))
}
