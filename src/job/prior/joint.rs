//! Priors of several parameters, as people type them.

use super::syntax::Argument;
use super::{Builder, by_place_or_name, call_spec, numbers, spec};
use crate::error::{Error, Result, listed, quoted};
use crate::maths::{Basis, Belief, Dirichlet, Normal, NormalGamma, Parameter, Shares, Weights};
use crate::model::Joint;
use crate::observed::is_same_label;
use crate::study::Kind;

pub const NAMES: [(&str, Kind); 5] = [
    ("normal-gamma", Kind::UnknownSpread),
    ("dirichlet", Kind::Categories),
    ("line", Kind::Regression),
    ("polynomial", Kind::Regression),
    ("bumps", Kind::Regression),
];

/// The kind of study that a call is for, if it has several parameters.
pub fn kind(name: &str, arguments: &[Argument]) -> Option<Kind> {
    let of_point = (name == "point" && arguments.len() > 1).then_some(Kind::Categories);
    NAMES.iter().find(|known| known.0 == name).map(|known| known.1).or(of_point)
}

impl Builder<'_> {
    pub(super) fn joint(&self, name: &str, arguments: &[Argument], categories: &[String]) -> Result<Joint> {
        if let ("line", [Argument::Prior(..), Argument::Prior(..)]) = (name, arguments) {
            return Ok(
                Weights::line(self.normal(arguments, "intercept", 0)?, self.normal(arguments, "slope", 1)?).into()
            );
        }
        let refusal = |usage: &str| {
            Error::input(format!("these are not the numbers that {name} takes"), format!("write {usage}"))
        };
        let line_usage = "line(sd), or line(intercept=normal(0,1),slope=normal(0,1))";
        let given =
            numbers(name, arguments).map_err(|error| if name == "line" { refusal(line_usage) } else { error })?;
        let shares = || by_category(given.iter().map(|&(_, value)| value).collect(), &names(arguments), categories);
        let named = |names: &[&str]| by_place_or_name(names, &given);
        let whole_and_sd = |first: &str| match named(&[first, "sd"]).as_deref() {
            Some(&[count, sd]) if count >= 0.0 && count.fract() == 0.0 => Ok((count as usize, sd)),
            _ => Err(refusal(&format!("{name}({first},sd), with a whole {first}"))),
        };
        Ok(match name {
            "dirichlet" => Dirichlet::new(&shares()?)?.into(),
            "point" => Shares::new(&shares()?)?.into(),
            "line" => Weights::polynomial(1, named(&["sd"]).ok_or_else(|| refusal(line_usage))?[0])?.into(),
            "polynomial" => whole_and_sd("degree").and_then(|(degree, sd)| Weights::polynomial(degree, sd))?.into(),
            "bumps" => whole_and_sd("count").and_then(|(count, sd)| Weights::bumps(count, sd))?.into(),
            _ => match (named(&["mean", "strength", "shape", "rate"]), named(&["mean", "strength", "sd", "df"])) {
                (Some(n), _) => NormalGamma::new(n[0], n[1], n[2], n[3])?.into(),
                (_, Some(n)) => {
                    let (sd, df) = (
                        Parameter::spread("sd").check(n[2])?,
                        Parameter { name: "df", limits: (0.2, 2e9) }.check(n[3])?,
                    );
                    NormalGamma::new(n[0], n[1], df / 2.0, df * sd * sd / 2.0)?.into()
                }
                _ => {
                    return Err(refusal(
                        "normal-gamma(mean,strength,shape,rate), or normal-gamma(mean=170,strength=1,sd=7,df=4)",
                    ));
                }
            },
        })
    }

    /// The argument of this name or, without names, at this place.
    fn normal(&self, arguments: &[Argument], name: &str, place: usize) -> Result<Normal> {
        let node = arguments.iter().enumerate().find_map(|(index, argument)| match argument {
            Argument::Prior(own, node) if own.plain == name || (own.plain.is_empty() && index == place) => Some(node),
            _ => None,
        });
        match node.map(|node| self.belief(node)).transpose()? {
            Some(Belief::Normal(normal)) => Ok(normal),
            _ => Err(Error::input(
                format!("the {name} needs a normal prior"),
                format!("write it like {name}=normal(0,10)"),
            )),
        }
    }
}

/// Those of the numbers that have one, as they were typed.
pub fn names(arguments: &[Argument]) -> Vec<String> {
    let name = |argument: &Argument| match argument {
        Argument::Number(name, _) if !name.plain.is_empty() => Some(name.as_typed.clone()),
        _ => None,
    };
    arguments.iter().filter_map(name).collect()
}

fn by_category(numbers: Vec<f64>, names: &[String], categories: &[String]) -> Result<Vec<f64>> {
    if !names.is_empty() && names.len() < numbers.len() {
        return Err(Error::input("only some numbers name their category", "name each, as in point(yellow=3,green=1)"));
    }
    if names.is_empty() || categories.is_empty() {
        return Ok(numbers);
    }
    let refusal = |cause: String| Error::input(cause, listed("give one number for each of", categories));
    let number_of = |category: &String| {
        let place = names.iter().position(|name| is_same_label(name, category));
        place.map(|place| numbers[place]).ok_or_else(|| refusal(format!("it has no number for {}", quoted(category))))
    };
    let ordered: Vec<f64> = categories.iter().map(number_of).collect::<Result<_>>()?;
    if ordered.len() < numbers.len() {
        return Err(refusal(format!("it has {} numbers for {} categories", numbers.len(), ordered.len())));
    }
    Ok(ordered)
}

/// As it would be typed. That of a regression is always its prior.
pub fn joint_spec(joint: &Joint) -> String {
    match joint {
        Joint::Separate(beliefs) => beliefs.iter().map(spec).collect::<Vec<_>>().join(" "),
        Joint::NormalGamma(belief) => call_spec("normal-gamma", &belief.parameters()),
        Joint::Dirichlet(belief) => call_spec("dirichlet", belief.parameters()),
        Joint::Shares(belief) => call_spec("point", &belief.shares),
        Joint::Weights(weights) => match (weights.basis, &weights.priors[..]) {
            (Basis::Powers, &[intercept, slope]) if intercept != slope || slope.mean != 0.0 => {
                format!("line(intercept={},slope={})", spec(&intercept.into()), spec(&slope.into()))
            }
            (Basis::Powers, [_, slope]) => call_spec("line", &[slope.sd]),
            (basis, priors) => {
                let name = if basis == Basis::Powers { "polynomial" } else { "bumps" };
                call_spec(name, &[priors.len() as f64 - 1.0, priors[0].sd])
            }
        },
    }
}
