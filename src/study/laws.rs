//! One set of laws, checked against every family.

use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::job::FAMILIES;
use crate::maths::{Belief, Beta, Distribution, Gamma, Normal};
use crate::model::{Forecast, Statistic};
use crate::observed::{Batch, Values};

#[derive(Debug)]
struct Case {
    family: usize,
    prior: Belief,
    values: Vec<f64>,
}

impl Case {
    fn likelihood(&self) -> Arc<dyn Likelihood> {
        (FAMILIES[self.family].likelihood)(1.7)
    }

    fn statistic(&self, values: &[f64]) -> Statistic {
        let mut statistic = Statistic::default();
        statistic.absorb(self.likelihood().as_ref(), values);
        statistic
    }

    fn standing(&self, prior: &Belief, data: &Statistic) -> Standing {
        let model = Model::new(None, prior.clone());
        Standing::of_all(self.likelihood().as_ref(), &[model], &(*data).into()).remove(0)
    }

    fn updated(&self, prior: &Belief, values: &[f64]) -> Belief {
        self.standing(prior, &self.statistic(values)).posterior.unwrap()
    }

    fn posterior(&self) -> Belief {
        self.updated(&self.prior, &self.values)
    }
}

pub(super) fn trace(likelihood: Arc<dyn Likelihood>, observations: &Observations) -> Trace {
    Trace::new(Progress::new(&Design::new(likelihood), observations), observations.count(), &[])
}

fn simulate(likelihood: &dyn Likelihood, mu: f64, seed: u64, n: usize) -> Vec<f64> {
    let mut values = vec![0.0; n];
    Observations::Simulated { mu, seed, n: n as u64 }.stream(likelihood)(&mut values);
    values
}

pub(super) fn conjugate_prior(domain: Domain, [a, b]: [f64; 2]) -> Belief {
    match domain {
        Domain::Binary => Beta::unchecked(a, b).into(),
        Domain::Counts => Gamma::unchecked(a, b).into(),
        Domain::Measurements => Normal { mean: a, sd: b }.into(),
    }
}

/// `shapes` is the range of the logarithms of the prior's parameters.
fn cases(shapes: std::ops::Range<f64>) -> impl Strategy<Value = Case> {
    (0..FAMILIES.len(), shapes.clone(), shapes, 0.05..0.95, any::<u64>(), 0..60usize).prop_map(
        |(family, a, b, mu, seed, n): (_, f64, f64, f64, _, _)| {
            let likelihood = (FAMILIES[family].likelihood)(1.7);
            let values = simulate(likelihood.as_ref(), mu * FAMILIES[family].default_mu.max(1.0), seed, n);
            Case { family, prior: conjugate_prior(likelihood.domain(), [10f64.powf(a), 10f64.powf(b)]), values }
        },
    )
}

/// Every kind of prior without a closed form, and mixtures, in every family.
fn other_cases() -> impl Strategy<Value = Case> {
    let beta = |a: f64, b: f64| Belief::from(Beta::new(a, b).unwrap());
    let priors = vec![
        Belief::uniform(0.3, 0.9).unwrap(),
        Belief::triangle(0.0, 0.3, 1.0).unwrap(),
        Belief::lognormal(-1.0, 0.5).unwrap(),
        Belief::student(9.0, 0.5, 0.2).unwrap(),
        beta(3.0, 4.0),
        Belief::from(Normal { mean: 0.5, sd: 0.3 }).truncated(0.4, f64::INFINITY).unwrap(),
        Belief::mixture([(1.0, beta(20.0, 8.0)), (2.0, Belief::triangle(0.0, 0.2, 0.7).unwrap())]).unwrap(),
    ];
    (cases(0.0..1.0), prop::sample::select(priors)).prop_map(with_prior)
}

/// Priors with atoms.
fn atomic_cases() -> impl Strategy<Value = Case> {
    let slab = Belief::uniform(0.0, 1.0).unwrap();
    let spike = Belief::mixture([(1.0, crate::maths::Point { at: 0.5 }.into()), (1.0, slab.clone())]).unwrap();
    (cases(0.0..1.0), prop::sample::select(vec![spike, Belief::grid(21, slab).unwrap()])).prop_map(with_prior)
}

fn with_prior((case, prior): (Case, Belief)) -> Case {
    Case { prior: fitted(&prior, case.likelihood().domain()).unwrap(), ..case }
}

fn with_densities(shapes: std::ops::Range<f64>) -> impl Strategy<Value = Case> {
    prop_oneof![cases(shapes), other_cases()]
}

fn with_any(shapes: std::ops::Range<f64>) -> impl Strategy<Value = Case> {
    prop_oneof![3 => with_densities(shapes), 1 => atomic_cases()]
}

fn close(a: f64, b: f64, tolerance: f64) -> bool {
    (a - b).abs() <= tolerance * (1.0 + a.abs())
}

/// The midpoint rule over the bulk of a belief.
fn expectation(belief: &Belief, of: impl Fn(f64) -> f64) -> f64 {
    let (low, high) = (belief.quantile(1e-10), belief.quantile(1.0 - 1e-10));
    let width = (high - low) / 4000.0;
    (0..4000).map(|cell| low + (f64::from(cell) + 0.5) * width).map(|x| belief.density(x) * of(x) * width).sum()
}

proptest! {
    #![proptest_config(crate::testing::seeded(300))]

    #[test]
    fn sequential_equals_batch(case in with_any(-3.0..4.0)) {
        let one_by_one = case.values.iter().fold(case.prior.clone(), |prior, &value| case.updated(&prior, &[value]));
        let (sequential, batch) = (one_by_one, case.posterior());
        prop_assert!(close(sequential.mean(), batch.mean(), 1e-10) && close(sequential.sd(), batch.sd(), 1e-10));
    }

    #[test]
    fn order_does_not_change_the_evidence(case in with_any(-3.0..4.0)) {
        let mut sorted = case.values.clone();
        sorted.sort_by(f64::total_cmp);
        let [given, sorted] = [case.values.clone(), sorted].map(|values| {
            let trace = trace(case.likelihood(), &Observations::given(Values::Numbers(values), 0));
            case.standing(&case.prior, &trace.points.last().unwrap().whole).ln_evidence
        });
        prop_assert!(close(given, sorted, 1e-11));
    }

    #[test]
    fn evidence_is_the_product_of_the_one_step_predictions(case in with_any(-1.0..1.5)) {
        let (family, mut belief, mut product) = (case.likelihood(), case.prior.clone(), 0.0);
        for &value in &case.values {
            product += Forecast { likelihood: family.as_ref(), belief: belief.clone(), ahead: 1, is_direct: false }.probability(value).ln();
            belief = case.updated(&belief, &[value]);
        }
        prop_assert!(close(case.standing(&case.prior, &case.statistic(&case.values)).ln_evidence, product, 1e-10));
    }

    #[test]
    fn ln_evidence_is_accuracy_less_complexity(case in with_densities(0.4..1.3)) {
        let (family, data) = (case.likelihood(), case.statistic(&case.values));
        let (standing, posterior, prior) = (case.standing(&case.prior, &data), case.posterior(), &case.prior);
        let accuracy = data.best_ln_likelihood + expectation(&posterior, |mu| family.ln_likelihood_ratio(mu, &data));
        let complexity = expectation(&posterior, |mu| (posterior.density(mu) / prior.density(mu)).ln());
        prop_assert!(close(standing.complexity, complexity, 1e-5), "{} {complexity}", standing.complexity);
        prop_assert!(close(standing.ln_evidence, accuracy - complexity, 1e-5));
    }

    #[test]
    fn densities_integrate_to_one_with_their_stated_mean(case in with_densities(0.4..7.0)) {
        let belief = case.posterior();
        prop_assert!(close(expectation(&belief, |_| 1.0), 1.0, 1e-5));
        prop_assert!(expectation(&belief, |x| (x - belief.mean()) / belief.sd()).abs() < 1e-4);
    }

    #[test]
    fn quantiles_invert_the_distribution_function(case in with_any(-3.0..9.0), p in 1e-6..0.999_999) {
        let belief = case.posterior();
        let x = belief.quantile(p);
        let slack = 1e-7 * belief.sd() + 4e-16 * x.abs();
        prop_assert!(belief.cdf(x - slack) <= p + 1e-12 && p - 1e-12 <= belief.cdf(x + slack), "{x}");
    }

    #[test]
    fn the_hdi_is_the_shortest_interval_of_its_mass(case in with_densities(-0.2..5.0), level in 0.5..0.99) {
        let belief = case.posterior();
        if let Some([low, high]) = belief.hdi(level) {
            prop_assert!(close(belief.cdf(high) - belief.cdf(low), level, 1e-7));
            for share in [0.0, 0.1, 0.45, 0.5, 0.55, 0.9, 1.0] {
                let below = share * (1.0 - level);
                prop_assert!(high - low <= belief.quantile(below + level) - belief.quantile(below) + 1e-7 * belief.sd());
            }
        } else {
            prop_assert!(belief.mode().is_none() || belief.hdi_parts(level).len() > 1);
        }
    }

    #[test]
    fn a_numerical_conjugate_prior_equals_its_closed_form(case in cases(-3.0..6.0), p in 0.001..0.999) {
        let kernel = case.prior.kernel().unwrap();
        let numerical = Belief::from(crate::maths::Numerical::new(kernel.shapes, kernel.range).unwrap());
        let [closed, found] = [&case.prior, &numerical].map(|prior| case.standing(prior, &case.statistic(&case.values)));
        prop_assert!(close(closed.ln_evidence, found.ln_evidence, 1e-8) && close(closed.misfit, found.misfit, 1e-7));
        let [closed, found] = [closed, found].map(|standing| standing.posterior.unwrap());
        for of in [&Belief::mean as &dyn Fn(&Belief) -> f64, &Belief::sd, &|belief| belief.quantile(p)] {
            prop_assert!((of(&closed) - of(&found)).abs() < 1e-6 * closed.sd(), "{} {}", of(&closed), of(&found));
        }
    }

    #[test]
    fn predictions_sum_to_one_with_their_stated_moments(case in with_any(0.3..1.2), ahead in 1..12u64) {
        let family = case.likelihood();
        let predictive = Forecast { likelihood: family.as_ref(), belief: case.posterior(), ahead, is_direct: false };
        let (mean, sd, support) = (predictive.mean(), predictive.sd(), predictive.support());
        let (start, stride) = if predictive.is_discrete() { (0.0, 1.0) } else { (mean - 9.0 * sd, sd / 4.0) };
        let outcomes = (0..).map(|k| start + f64::from(k) * stride).take_while(|&x| x <= support.1.min(mean + 30.0 * sd));
        let moment = |power| outcomes.clone().map(|x| predictive.probability(x) * stride * ((x - mean) / sd).powi(power)).sum::<f64>();
        prop_assert!(close(moment(0), 1.0, 1e-7) && close(moment(1), 0.0, 1e-6) && close(moment(2), 1.0, 1e-5));
    }
}

#[test]
fn a_longer_run_begins_with_the_shorter_one() {
    for info in FAMILIES {
        let family = (info.likelihood)(1.0);
        let first =
            |n| trace(family.clone(), &Observations::Simulated { mu: info.default_mu, seed: 7, n }).first_values;
        assert_eq!(first(40), first(100_000)[..40]);
    }
}

#[test]
fn simulations_have_the_mean_and_variance_asked_for() {
    for info in FAMILIES {
        let family = (info.likelihood)(2.0);
        let (mu, variance) = (info.default_mu, family.observation_variance(info.default_mu));
        let values = simulate(family.as_ref(), mu, 3, 100_000);
        let mean_of = |term: &dyn Fn(f64) -> f64| values.iter().map(|&x| term(x)).sum::<f64>() / 1e5;
        assert!(mean_of(&|x| x - mu).abs() < 4.0 * (variance / 1e5).sqrt());
        assert!((mean_of(&|x| (x - mu).powi(2)) / variance - 1.0).abs() < 0.03);
    }
}

/// Users rely on a seed keeping its samples. These are a record of them, not independent values.
#[test]
fn the_default_seed_keeps_its_samples() {
    let first = |family: usize, mu: f64, n| simulate((FAMILIES[family].likelihood)(1.0).as_ref(), mu, 42, n);
    let tosses: String = first(0, 0.4, 40).iter().map(|&toss| if toss > 0.0 { 'h' } else { 't' }).collect();
    let mut shuffled = [0.0; 10];
    Observations::given(Values::Batches(vec![Batch { sum: 4, n: 10 }]), 42)
        .stream((FAMILIES[0].likelihood)(1.0).as_ref())(&mut shuffled);
    let found =
        format!("{tosses} {:?} {:?} {:.9?} {shuffled:?}", first(1, 3.0, 8), first(1, 50_000.0, 3), first(2, 1.0, 3));
    assert_eq!(
        found,
        "tttthhhtthttttthththhhthhhttttthhhttthtt [8.0, 6.0, 1.0, 1.0, 1.0, 4.0, 4.0, 2.0] [50106.0, 50298.0, 49952.0] \
         [1.477981238, 2.334070610, 0.789133317] [0.0, 0.0, 1.0, 0.0, 1.0, 1.0, 0.0, 0.0, 0.0, 1.0]"
    );
}

#[test]
fn a_thinned_trace_keeps_a_brief_swing() {
    let mut tosses: Vec<bool> = (0..1_000_000).map(|index| index % 2 == 0).collect();
    tosses[700_100..700_300].fill(true);
    tosses[700_300..700_500].fill(false);
    let trace = trace((FAMILIES[0].likelihood)(1.0), &Observations::given(Values::Tosses(tosses), 0));
    let lead = trace.points.iter().map(|point| 2.0 * point.whole.sum() - point.whole.count()).fold(0.0, f64::max);
    assert!(lead >= 199.0 && trace.points.len() < 6000, "{lead} {}", trace.points.len());
}
