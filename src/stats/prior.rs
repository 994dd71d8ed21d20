//! Priors, and the ways that people type them.

use super::family::{Family, FamilyInfo, Fit, Parameter, Params};
use super::special::bisect;
use super::{Belief, FAMILIES, Summary};
use crate::error::{Error, Result, quoted};
use crate::number::{parse_real, plain, typeset};

/// A prior or, since the families are conjugate, a posterior.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prior {
    Point(f64),
    Conjugate(Params),
}

impl Prior {
    pub fn updated(self, family: &dyn Family, data: &Summary) -> Self {
        match self {
            Self::Point(_) => self,
            Self::Conjugate(params) => Self::Conjugate(family.update(params, data)),
        }
    }

    pub fn belief(self, family: &dyn Family) -> Belief {
        match self {
            Self::Point(at) => Belief::Point(at),
            Self::Conjugate(params) => family.distribution(params),
        }
    }

    pub fn fit(self, family: &dyn Family, data: &Summary) -> Fit {
        match self {
            _ if data.n == 0 => Fit { evidence: 0.0, accuracy: 0.0 },
            Self::Point(at) => {
                let ratio = family.ln_likelihood_ratio(at, data);
                Fit { evidence: ratio, accuracy: ratio }
            }
            Self::Conjugate(params) => family.fit(params, data),
        }
    }

    /// As it would be typed.
    pub fn spec(self, family: &dyn Family) -> String {
        match self {
            Self::Point(at) => format!("point({})", plain(at)),
            Self::Conjugate([a, b]) => format!("{}({},{})", family.info().prior, plain(a), plain(b)),
        }
    }

    /// As a figure prints it.
    pub fn caption(self, family: &dyn Family, symbol: &str) -> String {
        match self {
            Self::Point(at) => format!("{symbol} = {}", typeset(plain(at))),
            Self::Conjugate(params) => family.caption(params),
        }
    }
}

/// A typed prior, such as `beta(mean=0.4, strength=20)`, before its family is known.
#[derive(Debug)]
pub struct PriorSpec {
    name: String,
    arguments: Vec<(String, f64)>,
}

impl PriorSpec {
    pub fn parse(text: &str) -> Result<Self> {
        let malformed = |cause: String| {
            Error::input(cause, "write a prior like beta(2,3), point(0.5) or Fair=beta(mean=0.5,strength=20)")
        };
        let lower = text.to_lowercase().replace('−', "-");
        let (name, inside) = match lower.trim().split_once('(') {
            None => (lower.as_str(), ""),
            Some((name, rest)) => {
                (name, rest.strip_suffix(')').ok_or_else(|| malformed("it must end with a closing bracket".into()))?)
            }
        };
        let argument = |argument: &str| {
            let (key, value) = argument.split_once('=').unwrap_or(("", argument));
            let number =
                parse_real(value).map_err(|_| malformed(format!("{} is not a number", quoted(value.trim()))))?;
            Ok((key.split_whitespace().collect(), number))
        };
        let arguments = if inside.trim().is_empty() {
            Vec::new()
        } else {
            inside.split(',').map(argument).collect::<Result<_>>()?
        };
        if name.trim() == "n" {
            return Err(Error::input("N(…) could hold a variance or a standard deviation", "write normal(mean,sd)"));
        }
        Ok(Self { name: name.trim().into(), arguments })
    }

    /// The family that this prior belongs to; a point suits any.
    pub fn family(&self) -> Result<Option<&'static FamilyInfo>> {
        let names = |info: &'static FamilyInfo| info.named_priors.iter().map(|(name, _)| *name).chain([info.prior]);
        let owner = FAMILIES.iter().copied().find(|info| names(info).any(|name| name == self.name));
        if owner.is_none() && self.name != "point" {
            let known: Vec<_> = FAMILIES.iter().copied().flat_map(names).chain(["point"]).collect();
            return Err(Error::unknown("prior", &self.name, &known));
        }
        Ok(owner)
    }

    pub fn resolve(&self, family: &dyn Family) -> Result<Prior> {
        let info = family.info();
        let Some(owner) = self.family()? else {
            let [(_, at)] = self.arguments[..] else {
                return Err(Error::input("a point takes one number", "write it like point(0.5)"));
            };
            return Parameter { names: &["the point"], limits: info.domain.limits() }.check(at).map(Prior::Point);
        };
        if owner.name != info.name {
            return Err(Error::input(
                format!("it is a prior for the {} family, not for {}", owner.name, info.name),
                format!(
                    "all models must be of one family; {} takes priors like {} and point(x)",
                    info.name, info.default_priors[0]
                ),
            ));
        }
        let [a, b] = self.params(family)?;
        Ok(Prior::Conjugate([info.parameters[0].check(a)?, info.parameters[1].check(b)?]))
    }

    fn params(&self, family: &dyn Family) -> Result<Params> {
        let info = family.info();
        let named = |names: &[&str]| {
            self.arguments.iter().find(|(key, _)| names.contains(&key.as_str())).map(|(_, value)| *value)
        };
        if let Some((name, params)) = info.named_priors.iter().find(|(name, _)| *name == self.name) {
            return match self.arguments[..] {
                [] => Ok(*params),
                _ => Err(Error::input(format!("{name} takes no numbers"), format!("write just {name}"))),
            };
        }
        if let [(first_key, first), (second_key, second)] = &self.arguments[..] {
            if first_key.is_empty() && second_key.is_empty() {
                return Ok([*first, *second]);
            }
            if let (Some(a), Some(b)) = (named(info.parameters[0].names), named(info.parameters[1].names)) {
                return Ok([a, b]);
            }
            if let (Some(convert), Some(mean), Some(strength)) =
                (info.from_strength, named(&["mean"]), named(&["strength"]))
            {
                Parameter { names: &["mean"], limits: info.domain.limits() }.check(mean)?;
                return Ok(convert(mean, strength));
            }
            if let (Some(p), Some(q)) = (quantile_level(first_key), quantile_level(second_key)) {
                let (low, high) = if p < q { ((p, *first), (q, *second)) } else { ((q, *second), (p, *first)) };
                return through_quantiles(family, low, high);
            }
        }
        let (name, [a, b]) = (info.prior, &info.parameters);
        let by_strength =
            if info.from_strength.is_some() { format!(", {name}(mean=…,strength=…)") } else { String::new() };
        Err(Error::input(
            format!("these are not the two numbers that {name} takes"),
            format!("write {name}({},{}){by_strength} or {name}(q05=…,q95=…)", a.names[0], b.names[0]),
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

/// In every family, raising the first parameter moves the mass to the right. So the first pins the
/// lower quantile, and the second is searched until the upper one fits too.
fn through_quantiles(family: &dyn Family, (p, low): (f64, f64), (q, high): (f64, f64)) -> Result<Params> {
    if !(p < q && low < high) {
        return Err(Error::input(
            "the higher quantile must have the higher value",
            "give two different quantiles, like q05=0.3,q95=0.5",
        ));
    }
    let [first, second] = &family.info().parameters;
    let cdf = |params: Params, x: f64| family.distribution(params).cdf(x);
    let pinned = |b: f64| [bisect(first.limits.0, first.limits.1, |a| cdf([a, b], low) < p), b];
    let too_narrow = |b: f64| cdf(pinned(b), high) > q;
    let narrows = too_narrow(second.limits.1);
    let params = pinned(bisect(second.limits.0, second.limits.1, |b| too_narrow(b) == narrows));
    if (cdf(params, low) - p).abs() < 1e-6 && (cdf(params, high) - q).abs() < 1e-6 {
        return Ok(params);
    }
    Err(Error::input(
        format!("no {} distribution within the limits has these quantiles", family.info().prior),
        "give values that the parameter can take, neither at its ends nor extremely close together",
    ))
}
