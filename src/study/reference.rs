//! The whole range of shapes and sizes, against mpmath (`tests/reference/generate.py`).

use serde_json::Value;

use super::laws::{conjugate_prior, trace};
use super::*;
use crate::job::FAMILIES;
use crate::maths::{Distribution, Normal};
use crate::model::{Forecast, Strength};
use crate::observed::{Batch, Values};

fn numbers(list: &Value) -> Vec<f64> {
    list.as_array().unwrap().iter().map(|value| value.as_f64().unwrap()).collect()
}

fn observations(study: &Value) -> Observations {
    match study["n"].as_u64() {
        Some(n) => Observations::given(Values::Batches(vec![Batch { sum: study["heads"].as_u64().unwrap(), n }]), 1),
        None => Observations::given(
            Values::Numbers(numbers(&study["pattern"]).repeat(study["repeats"].as_u64().unwrap() as usize)),
            0,
        ),
    }
}

#[test]
fn every_family_matches_mpmath() {
    let reference: Value = serde_json::from_str(include_str!("../../tests/reference/values.json")).unwrap();
    let (mut failures, mut checked) = (Vec::new(), 0);
    for study in reference["studies"].as_array().unwrap() {
        let info = FAMILIES.iter().find(|info| info.domain.family() == study["family"]).unwrap();
        let family = (info.likelihood)(study["sigma"].as_f64().unwrap_or(1.0));
        let data = trace(family.clone(), &observations(study)).points.pop().unwrap().whole;
        let cases = study["models"].as_array().unwrap();
        let prior = |case: &Value| conjugate_prior(info.domain, numbers(&case["prior"]).try_into().unwrap());
        let models: Vec<_> = cases.iter().map(|case| Model::new(None, prior(case))).collect();
        let snapshot = Snapshot::new(&Design { models, ..Design::new(family.clone()) }, &data.into());
        let standings = snapshot.standings();
        for (case, standing) in cases.iter().zip(standings) {
            let expected = |name: &str| case[name].as_f64().unwrap();
            let mut check = |name: &str, found: f64, expected: f64, tolerance: f64| {
                checked += 1;
                // No double can be nearer than its own last digits.
                let is_close = (found - expected).abs() <= tolerance + 4e-15 * expected.abs();
                if !is_close {
                    failures.push(format!(
                        "{} {} n={}: {name} {found:e}, not {expected:e}",
                        info.domain.family(),
                        case["prior"],
                        data.n()
                    ));
                }
            };
            let belief = standing.posterior.as_ref().unwrap();
            let factor = standing.log10_bayes_factor(&standings[snapshot.best_model()]);
            check(
                "evidence",
                standing.ln_evidence,
                expected("ln_evidence"),
                1e-9 * expected("ln_evidence").abs() + 1e-40,
            );
            check("Bayes factor", factor, expected("log10_bayes_factor"), 1e-6);
            check(
                "accuracy",
                data.best_ln_likelihood - standing.misfit,
                expected("accuracy"),
                1e-9 * expected("accuracy").abs(),
            );
            check("complexity", standing.complexity, expected("complexity"), 1e-6);
            check("mean", belief.mean(), expected("mean"), 1e-8 * expected("sd"));
            check("sd", belief.sd(), expected("sd"), 1e-12 * expected("sd"));
            for (level, quantile) in numbers(&reference["levels"]).into_iter().zip(numbers(&case["quantiles"])) {
                check(&format!("quantile {level}"), belief.quantile(level), quantile, 1e-6 * expected("sd"));
            }
            let predictive = Forecast {
                likelihood: family.as_ref(),
                belief: belief.clone(),
                ahead: reference["ahead"].as_u64().unwrap(),
                is_direct: false,
            };
            let [outcome, probability] = numbers(&case["predictive"])[..] else { panic!() };
            check("predictive", predictive.probability(outcome), probability, 1e-6 * probability);
        }
    }
    assert!(checked > 1500, "only {checked} values");
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn divergences_match_mpmath() {
    let normal = |mean, sd| Normal { mean, sd };
    assert!((normal(-4.9, 1.0).divergence_from(normal(0.0, 1.0)) - 12.005).abs() < 1e-12);
    assert!((normal(0.0, 2.0).divergence_from(normal(0.0, 1.0)) - 0.80685281944).abs() < 1e-11);
    assert!((normal(0.0, 1.0).divergence_from(normal(0.0, 2.0)) - 0.31814718056).abs() < 1e-11);
}

#[test]
fn jeffreys_bands_have_their_edges() {
    let words = [0.0, -0.49, 0.51, -1.01, 1.99, -2.01]
        .map(|factor| crate::words::Words::default().say(Strength::of(factor).key()));
    assert_eq!(words, ["not worth mentioning", "not worth mentioning", "substantial", "strong", "strong", "decisive"]);
}
