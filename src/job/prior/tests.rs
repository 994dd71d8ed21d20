//! The grammar, and priors of any shape against mpmath (`tests/reference/priors.py`).

use proptest::prelude::*;
use serde_json::Value;

use super::*;
use crate::job::FAMILIES;
use crate::model::{Statistic, fitted, update};

fn coin(text: &str) -> Result<Belief> {
    parse(text, Domain::Binary)
}

#[test]
fn numerical_priors_match_mpmath() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../../../tests/reference/priors.json")).unwrap();
    let mut failures = Vec::new();
    for case in &cases {
        let number = |name: &str| case[name].as_f64().unwrap();
        let family = FAMILIES.iter().find(|family| family.domain.family() == case["family"]).unwrap();
        let (n, likelihood) = (number("n"), (family.likelihood)(number("n").sqrt().recip()));
        let mut data =
            Statistic::of_total(if family.domain == Domain::Measurements { 1 } else { n as u64 }, number("total"));
        data.best_ln_likelihood = match family.domain {
            Domain::Binary => likelihood.best_ln_likelihood(&[], &data),
            _ => likelihood.best_ln_total(&data),
        };
        let prior = fitted(&parse(case["prior"].as_str().unwrap(), family.domain).unwrap(), family.domain).unwrap();
        let found = update(&prior, likelihood.as_ref(), &data);
        let mut check = |name: &str, found: f64, expected: f64, tolerance: f64| {
            let is_close = (found - expected).abs() <= tolerance + 4e-15 * expected.abs();
            failures
                .extend((!is_close).then(|| format!("{} n={n}: {name} {found:e}, not {expected:e}", case["prior"])));
        };
        for (name, value) in [("ln_evidence", found.evidence), ("accuracy", found.accuracy)] {
            check(name, data.best_ln_likelihood + value, number(name), 1e-8 * number(name).abs().max(1.0));
        }
        check("mean", found.posterior.mean(), number("mean"), 1e-7 * number("sd"));
        check("sd", found.posterior.sd(), number("sd"), 1e-7 * number("sd"));
        for point in case["cdf"].as_array().unwrap() {
            let [x, p, density] = [0, 1, 2].map(|place| point[place].as_f64().unwrap());
            check("cdf", found.posterior.cdf(x), p, 1e-7 + 4e-16 * x.abs() * density);
            // In a valley between two needles, no quantile is defined that finely.
            if density * number("sd") > 1e-3 {
                check("quantile", found.posterior.quantile(p), x, 1e-6 * number("sd"));
            }
        }
    }
    assert!(cases.len() >= 19 && failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn the_textbooks_forms_give_their_parameters() {
    for (text, wanted) in [
        ("beta(mode=0.3,strength=12)", "beta(4,8)"),
        ("Beta(mean = 0.4, sd = 0.1)", "beta(9.2,13.8)"),
        ("gamma(shape=2,scale=4)", "gamma(2,0.25)"),
        ("gamma(mean=4,sd=2)", "gamma(4,1)"),
        ("exponential(1/2)", "gamma(1,0.5)"),
        ("uniform(0,1)", "beta(1,1)"),
        ("beta(2,2)[0,1]", "beta(2,2)"),
        ("normal(0,1)[0,]", "normal(0,1)[0,]"),
        ("grid(5)", "discrete(0,0.25,0.5,0.75,1)"),
        ("grid(3,triangle(0,1,1))", "0*point(0)+0.33333333333333*point(0.5)+0.66666666666667*point(1)"),
        ("3*point(0.5) + 1e0*uniform", "0.75*point(0.5)+0.25*beta(1,1)"),
        ("(point(0.2) + point(0.4) + point(0.9))[,0.5]", "discrete(0.2,0.4)"),
        ("student(df=1,center=0,scale=2)", "cauchy(0,2)"),
    ] {
        assert_eq!(spec(&coin(text).unwrap()), wanted);
    }
}

#[test]
fn a_mistake_is_pointed_at() {
    for (text, wanted) in [
        ("0.5*beta(2,2) + 0.5*bta(1,1)", "at character 21, 'bta(1,1)': unknown prior"),
        ("beta(2,x)", "at character 8, 'x)': 'x' is not a number"),
        ("beta(2,2", "at the end: expected a comma or a closing bracket"),
        ("0.5 uniform", "at character 5, 'uniform': expected *"),
        ("0.5*uniform + jeffreys", "at character 15, 'jeffreys': only some parts"),
        ("beta(2,2)[2,3]", "at character 10, '[2,3]': there is no mass"),
        ("uniform(1,0.5)", "at character 1, 'uniform(1,0.5)': 1 to 0.5 is not a range"),
        ("beta(mean=0.5,sd=0.6)", "sd = 0.6 is out of range"),
        ("grid(21,jeffreys)", "no masses"),
        ("normal(40,1e-9)[0,1]", "there is no mass"),
        ("gamma(1e9,1)[,1]", "there is no mass"),
        ("grid(1001)", "1001 is out of range"),
        ("jeffreys*jeffreys*jeffreys", "no finite, positive area"),
        (&["uniform"; 13].join("+"), "limit of 12"),
        (&"(".repeat(100_000), "limit of 8"),
    ] {
        let message = coin(text).unwrap_err().to_string();
        assert!(message.contains(wanted), "{message}");
    }
}

/// The posterior is then a Gamma(2, 3e10) that starts at 10⁹, narrower than the gaps between doubles.
#[test]
fn data_far_below_a_triangle_leave_a_posterior_at_its_foot() {
    let prior = coin("triangle(1e9,2e9,2e9)").unwrap();
    let found = update(&prior, (FAMILIES[2].likelihood)(1.0).as_ref(), &Statistic::of_total(30, 0.0));
    assert!((found.evidence / -1.5e19 - 1.0).abs() < 1e-12 && found.posterior.mean() == 1e9);
    assert!((found.posterior.sd() * 3e10 / 2f64.sqrt() - 1.0).abs() < 1e-6, "{}", found.posterior.sd());
}

#[test]
fn heavy_tails_have_quantiles_and_no_moments() {
    let [cauchy, student] = ["cauchy(3,2)", "student(4,0,1)"].map(|text| coin(text).unwrap());
    assert!(cauchy.mean().is_nan() && cauchy.sd().is_infinite());
    assert!((cauchy.quantile(0.999) - (3.0 + 2.0 * (std::f64::consts::PI * 0.499).tan())).abs() < 1e-6);
    assert!((student.sd() - 2f64.sqrt()).abs() < 1e-9);
    assert!((coin("lognormal(0,2)").unwrap().mean() / 2f64.exp() - 1.0).abs() < 1e-9);
}

#[test]
fn a_highest_density_region_may_have_pieces() {
    // Each half of the mixture gives its own 95%, ±1.959964 standard deviations.
    let parts = coin("normal(-10,1)+normal(10,1)").unwrap().hdi_parts(0.95);
    let wanted = [-11.959_964, -8.040_036, 8.040_036, 11.959_964];
    assert!(parts.len() == 2 && parts.concat().iter().zip(wanted).all(|(a, b)| (a - b).abs() < 1e-6), "{parts:?}");
    // The arcsine law has 25% below sin²(π/8).
    let ends = coin("jeffreys").unwrap().hdi_parts(0.5);
    assert!(ends.len() == 2 && (ends[0][1] - 0.146_446_609_4).abs() < 1e-7, "{ends:?}");
    assert_eq!(coin("uniform(0.2,0.9)").unwrap().hdi_parts(0.5), [[0.0; 2]; 0]);
    assert_eq!(coin("1*point(0.1)+4*point(0.2)+5*point(0.3)").unwrap().hdi_parts(0.9), [[0.2, 0.3]]);
}

#[test]
fn divergences_of_any_shape_match_mpmath() {
    let belief = |text: &str| coin(text).unwrap();
    let p = belief("0.5*normal(-2,0.6)+0.5*normal(2,0.6)");
    for (q, wanted) in
        [("normal(2,0.6)", [0.691_906_12, 10.419_204_99]), ("normal(0,2.088)", [1.273_183_76, 0.555_155_53])]
    {
        let found = [belief(q).divergence_from(&p), p.divergence_from(&belief(q))];
        assert!(found.iter().zip(wanted).all(|(a, b)| (a - b).abs() < 2e-8), "{found:?}");
    }
    // The arcsine law's entropy is ln(π/4).
    assert!((belief("jeffreys").divergence_from(&belief("uniform")) + (std::f64::consts::PI / 4.0).ln()).abs() < 1e-7);
    for (from, to) in
        [("cauchy(0,1)", "normal(0,1)"), ("normal(0,1)", "gamma(2,1)"), ("uniform", "uniform(0,0.4)+uniform(0.6,1)")]
    {
        assert_eq!(belief(from).divergence_from(&belief(to)), f64::INFINITY);
    }
}

/// Well-formed priors with awkward numbers.
fn priors() -> impl Strategy<Value = String> {
    let number = r"(0|1|0\.5|0\.3|2|40|-3|0\.001|1e9|1e-9|1e15)";
    let single = format!(
        r"((beta|gamma|normal|uniform|lognormal|cauchy|discrete)\({number},{number}\)|(triangle|student)\({number},{number},{number}\)|point\({number}\)|grid\(7\)|jeffreys)(\[{number}?,{number}?\])?"
    );
    proptest::string::string_regex(&format!(r"{single}([+*]{single})?")).unwrap()
}

proptest! {
    #![proptest_config(crate::testing::seeded(3000))]

    #[test]
    fn no_text_breaks_the_parser(text in r"(beta|grid|uniform|point|mean=|[-+*/(),.=\[\]e0-9 é−İ]){0,20}") {
        if let Err(error) = coin(&text) {
            prop_assert!(!error.hint().is_empty());
        }
    }

    #[test]
    fn any_prior_gives_a_distribution(text in priors(), family in 0..3usize, n in prop::sample::select(vec![0, 1, 30, 100_000_000]), share in 0..=3u32) {
        let family = &FAMILIES[family];
        let Ok(prior) = parse(&text, family.domain).and_then(|prior| fitted(&prior, family.domain)) else { return Ok(()) };
        let data = Statistic::of_total(n, (n as f64 * f64::from(share) / 3.0).round());
        let found = update(&prior, (family.likelihood)(1.0).as_ref(), &data);
        // Only points can rule the data out.
        prop_assert!(found.evidence.is_finite() || prior.densities().is_empty());
        if found.evidence.is_infinite() {
            return Ok(());
        }
        prop_assert!(found.evidence < 1e-6, "{}", found.evidence);
        let ([low, high], (floor, ceiling)) = (found.posterior.central_interval(0.9), found.posterior.support());
        prop_assert!(floor <= low && low <= high && high <= ceiling && high.is_finite(), "{low} {high}");
        prop_assert!(found.posterior.cdf(high.next_up().next_up()) > 0.9499 && found.posterior.typical().width.is_finite());
    }
}
