//! Jeffreys' reading of a Bayes factor.

/// Where each band of |log₁₀ B| starts, and its name.
pub const JEFFREYS_BANDS: [(f64, &str); 4] =
    [(0.0, "not worth mentioning"), (0.5, "substantial"), (1.0, "strong"), (2.0, "decisive")];

pub fn jeffreys_words(log10_bayes_factor: f64) -> &'static str {
    let passed = JEFFREYS_BANDS[1..].iter().filter(|(start, _)| log10_bayes_factor.abs() > *start).count();
    JEFFREYS_BANDS[passed].1
}
