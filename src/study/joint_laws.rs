//! The laws of Bayes' rule, for models of several parameters.

use std::f64::consts::TAU;

use proptest::prelude::*;

use super::*;
use crate::maths::{Dirichlet, NormalGamma, Weights};

/// That the evidence is the product of what `predict` makes of each next observation.
fn multiplies_up(study: &Study, predict: impl Fn(&Joint, usize) -> f64) -> bool {
    let steps = study.snapshots().take(study.n() as usize).enumerate();
    let sum: f64 = steps.map(|(index, snapshot)| predict(snapshot.joint(0).unwrap(), index).ln()).sum();
    (sum - study.last().standings[0].ln_evidence).abs() < 1e-8 * (1.0 + sum.abs())
}

fn agree(first: &Snapshot, second: &Snapshot) -> bool {
    let [first, second] = [first, second].map(|snapshot| snapshot.joint(0).unwrap().marginals());
    first
        .iter()
        .zip(&second)
        .all(|(a, b)| [0.1, 0.9].iter().all(|&p| (a.quantile(p) - b.quantile(p)).abs() < 1e-7 * a.typical().width))
}

proptest! {
    #![proptest_config(crate::testing::seeded(60))]

    #[test]
    fn regressions(mut points in prop::collection::vec((-2.0..3.0f64, -2.0..2.0f64), 1..30), size in 1..8usize, has_bumps: bool) {
        let prior = if has_bumps { Weights::bumps(size, 1.5) } else { Weights::polynomial(size, 1.5) }.unwrap();
        let run = |points: &[(f64, f64)]| Study::regression(0.7).joint_prior("m", prior.clone()).observe(points.to_vec()).unwrap();
        let study = run(&points);
        let predict = |belief: &Joint, index: usize| {
            let (height, y) = (belief.weights().unwrap().height_at(points[index].0), points[index].1);
            let variance = height.sd.powi(2) + 0.49;
            (-(y - height.mean).powi(2) / (2.0 * variance)).exp() / (TAU * variance).sqrt()
        };
        prop_assert!(multiplies_up(&study, predict));
        // Half the likelihood of all the points is their likelihood with twice the variance.
        let noisier = Study::regression(0.7 * 2f64.sqrt()).joint_prior("m", prior.clone()).observe(points.clone()).unwrap();
        prop_assert!(agree(&study.between(0, study.n(), 0.5), noisier.last()));
        points.reverse();
        prop_assert!(agree(study.last(), run(&points).last()));
    }

    #[test]
    fn unknown_spreads(values in prop::collection::vec(-5.0..9.0f64, 2..20), strength in 0.1..9.0, shape in 0.3..9.0) {
        let run = |prior: Joint, values: &[f64]| Study::measurements_of_unknown_spread().joint_prior("m", prior).observe(values).unwrap();
        let prior = Joint::from(NormalGamma::new(1.0, strength, shape, 2.0).unwrap());
        let study = run(prior.clone(), &values);
        let predict = |belief: &Joint, index: usize| {
            if let Joint::NormalGamma(belief) = belief { belief.mean_of(1.0).density(values[index]) } else { 0.0 }
        };
        prop_assert!(multiplies_up(&study, predict));
        let resumed = run(study.at(1).joint(0).unwrap().clone(), &values[1..]);
        prop_assert!(agree(study.last(), resumed.last()));
        // Half the likelihood of the values twice over is their likelihood once.
        let doubled = run(prior, &values.repeat(2));
        prop_assert!(agree(study.last(), &doubled.between(0, doubled.n(), 0.5)));
    }

    #[test]
    fn categories(later in prop::collection::vec(0..3usize, 0..30), shapes in [0.01..9.0f64, 0.01..9.0f64, 0.01..9.0f64]) {
        let rows = [vec![2, 0, 1], later].concat();
        let experiment = || Study::categories().joint_prior("m", Dirichlet::new(&shapes).unwrap());
        let study = experiment().observe(rows.iter().map(usize::to_string)).unwrap();
        prop_assert!(multiplies_up(&study, |belief, index| belief.marginals()[rows[index]].mean()));
        let counts = (0..3).map(|own| (own.to_string(), rows.iter().filter(|&&row| row == own).count() as u64));
        prop_assert_eq!(study.last().joint(0).cloned(), experiment().observe_counts(counts, 1).unwrap().last().joint(0).cloned());
    }
}
