//! The textbooks' ways to give a Beta, a Gamma or a normal.

use crate::error::{Error, Result};
use crate::maths::solve::bisect;
use crate::maths::{Belief, Beta, Distribution, Gamma, Normal, Parameter};
use crate::observed::Domain;

/// A number in the brackets, and its name, which may be empty.
pub type Named<'a> = (&'a str, f64);

pub struct Form {
    pub name: &'static str,
    /// The observations to which it is conjugate.
    pub domain: Domain,
    parameters: [Parameter; 2],
    /// Each pair of names that fixes it, and how they give the parameters.
    ways: &'static [([&'static str; 2], Conversion)],
    build: fn([f64; 2]) -> Belief,
}

type Conversion = fn(f64, f64) -> [f64; 2];

const AS_GIVEN: Conversion = |first, second| [first, second];

pub const FORMS: [Form; 3] = [
    Form {
        name: "beta",
        domain: Domain::Binary,
        parameters: Beta::PARAMETERS,
        ways: &[
            (["alpha", "beta"], AS_GIVEN),
            (["mean", "strength"], beta_of_mean),
            (["mode", "strength"], |mode, strength| beta_of_mean(mode, strength - 2.0).map(|shape| shape + 1.0)),
            (["mean", "sd"], |mean, sd| beta_of_mean(mean, mean * (1.0 - mean) / (sd * sd) - 1.0)),
        ],
        build: |[a, b]| Beta::unchecked(a, b).into(),
    },
    Form {
        name: "gamma",
        domain: Domain::Counts,
        parameters: Gamma::PARAMETERS,
        ways: &[
            (["shape", "rate"], AS_GIVEN),
            (["shape", "scale"], |shape, scale| [shape, scale.recip()]),
            (["mean", "strength"], |mean, strength| [mean * strength, strength]),
            (["mean", "sd"], |mean, sd| [(mean / sd).powi(2), mean / (sd * sd)]),
            (["mode", "sd"], |mode, sd| {
                let rate = (mode + (mode * mode + 4.0 * sd * sd).sqrt()) / (2.0 * sd * sd);
                [1.0 + mode * rate, rate]
            }),
        ],
        build: |[shape, rate]| Gamma::unchecked(shape, rate).into(),
    },
    Form {
        name: "normal",
        domain: Domain::Measurements,
        parameters: Normal::PARAMETERS,
        ways: &[(["mean", "sd"], AS_GIVEN)],
        build: |[mean, sd]| Normal { mean, sd }.into(),
    },
];

fn beta_of_mean(mean: f64, strength: f64) -> [f64; 2] {
    [mean * strength, strength - mean * strength]
}

/// The usual name for what some books call otherwise.
fn usual(name: &str) -> &str {
    match name {
        "a" | "α" => "alpha",
        "b" | "β" => "beta",
        "concentration" => "strength",
        _ => name,
    }
}

impl Form {
    pub fn belief(&self, arguments: &[Named<'_>]) -> Result<Belief> {
        arguments.iter().try_for_each(|&(name, value)| self.check(usual(name), value, arguments))?;
        let [first, second] = self.values(arguments)?;
        Ok((self.build)([self.parameters[0].check(first)?, self.parameters[1].check(second)?]))
    }

    /// Refuses a number under its own name, before it turns into a parameter that is out of range.
    fn check(&self, name: &str, value: f64, all: &[Named<'_>]) -> Result<()> {
        let other = |wanted: &str| all.iter().find(|(name, _)| *name == wanted).map(|&(_, value)| value);
        let parameter = match (name, self.domain, other("mean")) {
            ("mean", domain, _) => Parameter { name: "mean", limits: domain.limits() },
            ("mode", domain, _) => Parameter { name: "mode", limits: domain.limits() },
            ("sd", Domain::Binary, Some(mean @ 0.0..=1.0)) => {
                Parameter { name: "sd", limits: (1e-12, (mean * (1.0 - mean)).sqrt()) }
            }
            ("sd", ..) => Parameter::spread("sd"),
            ("strength", ..) if other("mode").is_some() => Parameter { name: "strength", limits: (2.0, 1e9) },
            _ => return Ok(()),
        };
        Ok(parameter.check(value).map(drop)?)
    }

    /// The two parameters, in whichever way they were given.
    fn values(&self, arguments: &[Named<'_>]) -> Result<[f64; 2]> {
        if let [(first_key, first), (second_key, second)] = *arguments {
            let named = |name: &str| arguments.iter().find(|(key, _)| usual(key) == name).map(|&(_, value)| value);
            let by_name = self.ways.iter().find_map(|([a, b], convert)| Some(convert(named(a)?, named(b)?)));
            if let Some(values) = by_name.or((first_key.is_empty() && second_key.is_empty()).then_some([first, second]))
            {
                return Ok(values);
            }
            if let (Some(p), Some(q)) = (quantile_level(first_key), quantile_level(second_key)) {
                let (low, high) = if p < q { ((p, first), (q, second)) } else { ((q, second), (p, first)) };
                return through_quantiles(self, low, high);
            }
        }
        let (name, [first, second]) = (self.name, self.parameters);
        let others: String = self.ways[1..].iter().map(|([a, b], _)| format!(", {name}({a}=…,{b}=…)")).collect();
        Err(Error::input(
            format!("these are not the two numbers that {name} takes"),
            format!("write {name}({},{}){others} or {name}(q05=…,q95=…)", first.name, second.name),
        ))
    }
}

/// `q05`, `q5` and `q0.05` are 5%; `q025` and `q2.5` are 2.5%.
fn quantile_level(key: &str) -> Option<f64> {
    let digits = if key == "median" { "50" } else { key.strip_prefix('q')? };
    let level = match digits {
        "100" => return None,
        _ if digits.starts_with("0.") || digits.starts_with('.') => digits.parse().ok()?,
        _ if digits.len() == 1 || digits.contains('.') => digits.parse::<f64>().ok()? / 100.0,
        _ => format!("0.{digits}").parse().ok()?,
    };
    (0.0 < level && level < 1.0).then_some(level)
}

/// In every form, raising the first parameter moves the mass to the right. So the first pins the
/// lower quantile, and the second is searched until the upper one fits too.
fn through_quantiles(form: &Form, (p, low): (f64, f64), (q, high): (f64, f64)) -> Result<[f64; 2]> {
    if !(p < q && low < high) {
        return Err(Error::input(
            "the higher quantile must have the higher value",
            "give two different quantiles, like q05=0.3,q95=0.5",
        ));
    }
    let [first, second] = form.parameters;
    let cdf = |values: [f64; 2], x: f64| (form.build)(values).cdf(x);
    let pinned = |b: f64| [bisect(first.limits.0, first.limits.1, |a| cdf([a, b], low) < p), b];
    let too_narrow = |b: f64| cdf(pinned(b), high) > q;
    let narrows = too_narrow(second.limits.1);
    let values = pinned(bisect(second.limits.0, second.limits.1, |b| too_narrow(b) == narrows));
    if (cdf(values, low) - p).abs() < 1e-6 && (cdf(values, high) - q).abs() < 1e-6 {
        return Ok(values);
    }
    Err(Error::input(
        format!("no {} distribution within the limits has these quantiles", form.name),
        "give values that the parameter can take, neither at its ends nor extremely close together",
    ))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn a_prior_is_recovered_from_two_of_its_quantiles(form in 0..FORMS.len(), shapes in [-0.2..5.0f64, -0.2..5.0f64]) {
            let belief = (FORMS[form].build)(shapes.map(|shape| 10f64.powf(shape)));
            let found = super::super::parse(&format!("{}(q05={},q975={})", FORMS[form].name, belief.quantile(0.05), belief.quantile(0.975)), Domain::Measurements).unwrap();
            prop_assert!((found.mean() - belief.mean()).abs() < 1e-5 * belief.sd() && (found.sd() / belief.sd() - 1.0).abs() < 1e-5);
        }
    }
}
