//! Priors as people type them.

use crate::error::{Error, Result, quoted};
use crate::maths::solve::bisect;
use crate::maths::{Belief, Beta, Distribution, Gamma, Normal, Parameter, Point};
use crate::number::{parse_real, plain};
use crate::observed::Domain;

/// The ways to give a distribution of two parameters.
struct Form {
    name: &'static str,
    parameters: [Parameter; 2],
    /// What else each parameter may be called.
    other_names: [&'static [&'static str]; 2],
    /// Where its mean can lie, and the parameters for a mean that is worth some number of observations.
    from_strength: Option<(Domain, FromStrength)>,
    build: fn([f64; 2]) -> Belief,
}

type FromStrength = fn(f64, f64) -> [f64; 2];

const FORMS: [Form; 3] = [
    Form {
        name: "beta",
        parameters: Beta::PARAMETERS,
        other_names: [&["a", "α"], &["b", "β"]],
        from_strength: Some((Domain::Binary, |mean, strength| [mean * strength, strength - mean * strength])),
        build: |[a, b]| Beta::unchecked(a, b).into(),
    },
    Form {
        name: "gamma",
        parameters: Gamma::PARAMETERS,
        other_names: [&[], &[]],
        from_strength: Some((Domain::Counts, |mean, strength| [mean * strength, strength])),
        build: |[shape, rate]| Gamma::unchecked(shape, rate).into(),
    },
    Form {
        name: "normal",
        parameters: Normal::PARAMETERS,
        other_names: [&[], &[]],
        from_strength: None,
        build: |[mean, sd]| Normal { mean, sd }.into(),
    },
];

/// Betas that have a name, and their two equal shapes.
const NAMED: [(&str, f64); 2] = [("uniform", 1.0), ("jeffreys", 0.5)];

/// A number in the brackets, and its name, which may be empty.
type Argument = (String, f64);

pub fn parse(text: &str) -> Result<Belief> {
    let (name, arguments) = split(text)?;
    if let Some(form) = FORMS.iter().find(|form| form.name == name) {
        let [first, second] = form.values(&arguments)?;
        return Ok((form.build)([form.parameters[0].check(first)?, form.parameters[1].check(second)?]));
    }
    match (name.as_str(), NAMED.iter().find(|named| named.0 == name), &arguments[..]) {
        (_, Some(&(_, shape)), []) => Ok(Beta::new(shape, shape)?.into()),
        (_, Some(_), _) => Err(Error::input(format!("{name} takes no numbers"), format!("write just {name}"))),
        ("point", _, &[(_, at)]) => Ok(Point::new(at)?.into()),
        ("point", ..) => Err(Error::input("a point takes one number", "write it like point(0.5)")),
        ("n", ..) => Err(Error::input("N(…) could hold a variance or a standard deviation", "write normal(mean,sd)")),
        _ => {
            let known = FORMS.iter().map(|form| form.name).chain(NAMED.map(|named| named.0)).chain(["point"]);
            Err(Error::unknown("prior", &name, &known.collect::<Vec<_>>()))
        }
    }
}

/// As it would be typed.
pub fn spec(belief: &Belief) -> String {
    let (name, parameters) = match belief {
        Belief::Point(point) => return format!("point({})", plain(point.at)),
        Belief::Beta(beta) => ("beta", beta.parameters()),
        Belief::Gamma(gamma) => ("gamma", gamma.parameters()),
        Belief::Normal(normal) => ("normal", [normal.mean, normal.sd]),
    };
    format!("{name}({})", parameters.map(plain).join(","))
}

fn split(text: &str) -> Result<(String, Vec<Argument>)> {
    let malformed = |cause: &str| {
        Error::input(cause, "write a prior like beta(2,3), point(0.5) or Fair=beta(mean=0.5,strength=20)")
    };
    let lower = text.trim().to_lowercase().replace('−', "-");
    let Some((name, rest)) = lower.split_once('(') else { return Ok((lower, Vec::new())) };
    let inside = rest.strip_suffix(')').ok_or_else(|| malformed("it must end with a closing bracket"))?;
    let argument = |argument: &str| {
        let (key, value) = argument.split_once('=').unwrap_or(("", argument));
        let number = parse_real(value).map_err(|_| malformed(&format!("{} is not a number", quoted(value.trim()))))?;
        Ok((key.split_whitespace().collect(), number))
    };
    let arguments =
        if inside.trim().is_empty() { Ok(Vec::new()) } else { inside.split(',').map(argument).collect::<Result<_>>() };
    Ok((name.trim().into(), arguments?))
}

impl Form {
    /// The two parameters, in whichever way they were given.
    fn values(&self, arguments: &[Argument]) -> Result<[f64; 2]> {
        let named = |name: &str| arguments.iter().find(|(key, _)| key == name).map(|&(_, value)| value);
        let own = |place: usize| {
            named(self.parameters[place].name).or_else(|| self.other_names[place].iter().find_map(|name| named(name)))
        };
        if let [(first_key, first), (second_key, second)] = arguments {
            if first_key.is_empty() && second_key.is_empty() {
                return Ok([*first, *second]);
            }
            if let (Some(first), Some(second)) = (own(0), own(1)) {
                return Ok([first, second]);
            }
            if let (Some((domain, convert)), Some(mean), Some(strength)) =
                (self.from_strength, named("mean"), named("strength"))
            {
                return Ok(convert(Parameter { name: "mean", limits: domain.limits() }.check(mean)?, strength));
            }
            if let (Some(p), Some(q)) = (quantile_level(first_key), quantile_level(second_key)) {
                let (low, high) = if p < q { ((p, *first), (q, *second)) } else { ((q, *second), (p, *first)) };
                return through_quantiles(self, low, high);
            }
        }
        let (name, [first, second]) = (self.name, self.parameters);
        let by_strength = self.from_strength.map(|_| format!(", {name}(mean=…,strength=…)")).unwrap_or_default();
        Err(Error::input(
            format!("these are not the two numbers that {name} takes"),
            format!("write {name}({},{}){by_strength} or {name}(q05=…,q95=…)", first.name, second.name),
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
            let found = parse(&format!("{}(q05={},q975={})", FORMS[form].name, belief.quantile(0.05), belief.quantile(0.975))).unwrap();
            prop_assert!((found.mean() - belief.mean()).abs() < 1e-5 * belief.sd() && (found.sd() / belief.sd() - 1.0).abs() < 1e-5);
        }
    }
}
