//! Beliefs beyond the conjugate ones, checked as they are made.

use super::special::{ln_sum_exp, shares};
use super::{Belief, Discrete, Distribution, Mixture, Numerical, Parameter, Range, Shape};
use crate::error::{Error, Result};
use crate::number::plain;

pub const MAX_POINTS: usize = 1000;
pub const MAX_CONTINUOUS_PARTS: usize = 12;
const EVERYWHERE: (f64, f64) = (f64::NEG_INFINITY, f64::INFINITY);
const PLACE: Parameter = Parameter::location("a value");
const WEIGHT: Parameter = Parameter { name: "a weight", limits: (0.0, 1e100) };

impl Belief {
    /// Flat from `low` to `high`.
    pub fn uniform(low: f64, high: f64) -> Result<Self> {
        check_ends(low, high)?;
        numerical(Vec::new(), (low, high))
    }

    /// Rising in a straight line from `low` to `peak`, and falling to `high`.
    pub fn triangle(low: f64, peak: f64, high: f64) -> Result<Self> {
        check_ends(low, high)?;
        let peak = Parameter { name: "the peak", limits: (low, high) }.check(peak)?;
        numerical(vec![Shape::Triangle { low, peak, high }], EVERYWHERE)
    }

    /// Its logarithm is normal, with this mean (within ±30) and standard deviation (10⁻⁶ to 10).
    pub fn lognormal(meanlog: f64, sdlog: f64) -> Result<Self> {
        let mean = Parameter { name: "meanlog", limits: (-30.0, 30.0) }.check(meanlog)?;
        let sd = Parameter { name: "sdlog", limits: (1e-6, 10.0) }.check(sdlog)?;
        numerical(vec![Shape::LogNormal { mean, sd }], EVERYWHERE)
    }

    /// Student's t, with 0.2 to 10⁶ degrees of freedom. With 1, it is Cauchy's distribution.
    pub fn student(df: f64, center: f64, scale: f64) -> Result<Self> {
        let df = Parameter { name: "df", limits: (0.2, 1e6) }.check(df)?;
        let (center, scale) = (Parameter::location("centre").check(center)?, Parameter::spread("scale").check(scale)?);
        numerical(vec![Shape::Student { df, center, scale }], EVERYWHERE)
    }

    /// Up to 1,000 values, all equally likely.
    pub fn discrete(values: &[f64]) -> Result<Self> {
        weighted_values(values.to_vec(), &vec![0.0; values.len()])
    }

    /// `count` even points from end to end of a bounded distribution, with masses as its density.
    pub fn grid(count: usize, over: impl Into<Self>) -> Result<Self> {
        let over: Self = over.into();
        let (low, high) = over.support();
        Parameter { name: "the number of points", limits: (2.0, MAX_POINTS as f64) }.check(count as f64)?;
        if !(high - low).is_finite() {
            return Err(Error::input("a grid needs two ends", "put them after its density, like [0,10]"));
        }
        // Written so that a point such as 0.3 is the number that a user would type.
        let last = (count - 1) as f64;
        let values: Vec<f64> = (0..count)
            .map(|index| ((low * (last - index as f64) + high * index as f64) / last).clamp(low, high))
            .collect();
        let ln_weights: Vec<f64> = values.iter().map(|&value| over.ln_density(value)).collect();
        if !over.atoms().is_empty() || !ln_sum_exp(&ln_weights).is_finite() {
            let hint = "give a density that is finite at every point and not zero at all of them; [0.01,0.99] after it avoids the ends";
            return Err(Error::input("this density gives the grid's points no masses", hint));
        }
        weighted_values(values, &ln_weights)
    }

    /// A weighted sum of up to 12 densities and 1,000 points. The weights need not add up to 1.
    pub fn mixture(parts: impl IntoIterator<Item = (f64, Self)>) -> Result<Self> {
        let (weights, parts): (Vec<f64>, Vec<Self>) = parts.into_iter().unzip();
        let ln_weights = weights.iter().map(|&weight| Ok(WEIGHT.check(weight)?.ln())).collect::<Result<Vec<f64>>>()?;
        if weights.iter().all(|&weight| weight == 0.0) {
            return Err(Error::input("the mixture has no weight", "give at least one part a positive weight"));
        }
        if let [only] = &parts[..] {
            return Ok(only.clone());
        }
        let value = |part: &Self| if let Self::Point(point) = part { Some(point.at) } else { None };
        if let Some(values) = parts.iter().map(value).collect() {
            return weighted_values(values, &ln_weights);
        }
        let mixture = Self::from(Mixture { parts: shares(&ln_weights).into_iter().zip(parts).collect() });
        check_points(mixture.atoms().len())?;
        if mixture.densities().len() > MAX_CONTINUOUS_PARTS {
            let cause = format!("the mixture has more than the limit of {MAX_CONTINUOUS_PARTS} continuous parts");
            return Err(Error::input(cause, "leave some out"));
        }
        Ok(mixture)
    }

    /// The density that is proportional to the product of two others.
    pub fn times(&self, other: &Self) -> Result<Self> {
        let Some((first, second)) = self.kernel().zip(other.kernel()) else {
            return Err(Error::input("only single densities can be multiplied", "for a mixture, write 0.5*A + 0.5*B"));
        };
        if first.shapes.len() + second.shapes.len() > MAX_CONTINUOUS_PARTS {
            return Err(Error::input(
                format!("there are more than the limit of {MAX_CONTINUOUS_PARTS} factors"),
                "leave some out",
            ));
        }
        let range = (first.range.0.max(second.range.0), first.range.1.min(second.range.1));
        numerical([first.shapes, second.shapes].concat(), range)
    }

    /// Cut off outside `low..=high`, of which either may be infinite, and scaled up to a mass of 1.
    pub fn truncated(&self, low: f64, high: f64) -> Result<Self> {
        let empty = || {
            let cause = format!("there is no mass from {} to {}", plain(low), plain(high));
            Error::input(cause, "give the lower end first, and a range in which the distribution has values")
        };
        self.within(&Range::closed(low, high)).map(|(_, belief)| belief).filter(has_area).ok_or_else(empty)
    }
}

fn numerical(shapes: Vec<Shape>, range: (f64, f64)) -> Result<Belief> {
    let refusal = || Error::input("this density has no finite, positive area", "check its numbers");
    Numerical::new(shapes, range).map(Belief::from).filter(has_area).ok_or_else(refusal)
}

/// Evidence is a ratio of areas, which loses its digits if a density is cut absurdly far out in its tail.
fn has_area(belief: &Belief) -> bool {
    belief.densities().iter().all(|(_, part)| part.ln_area() > -1e6)
}

fn weighted_values(values: Vec<f64>, ln_weights: &[f64]) -> Result<Belief> {
    check_points(values.len())?;
    if values.is_empty() {
        return Err(Error::input("there are no values", "write it like discrete(0.2,0.5,0.8)"));
    }
    values.iter().try_for_each(|&value| PLACE.check(value).map(drop))?;
    Ok(Discrete { values: values.into(), masses: shares(ln_weights).into() }.into())
}

fn check_points(count: usize) -> Result<()> {
    if count <= MAX_POINTS {
        return Ok(());
    }
    Err(Error::input(format!("{count} points are more than the limit of {MAX_POINTS}"), "use fewer, or a density"))
}

fn check_ends(low: f64, high: f64) -> Result<()> {
    let narrowest = (1e-12 * PLACE.check(low)?.abs()).max(1e-12);
    if PLACE.check(high)? - low >= narrowest {
        return Ok(());
    }
    let cause = format!("{} to {} is not a range", plain(low), plain(high));
    Err(Error::input(cause, "give the lower end first; for a single value, use point(x)"))
}
