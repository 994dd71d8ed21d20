//! The points of a regression.

use std::f64::consts::TAU;
use std::sync::Arc;

use rand::distr::Distribution;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rand_distr::StandardNormal;

use crate::error::{Error, Result};
use crate::key::Key;
use crate::limits::{self, Limit};
use crate::number::grouped;
use crate::observed::{Domain, MAX_POINTS};

/// The curve that simulated points scatter around.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum TrueCurve {
    /// Its coefficients by rising power. The x are uniform from −1 to 1.
    Polynomial(Vec<f64>),
    /// sin 2πx, with x uniform from 0 to 1.
    Sine,
}

impl TrueCurve {
    /// Its height.
    pub fn at(&self, x: f64) -> f64 {
        match self {
            Self::Polynomial(coefficients) => coefficients.iter().rev().fold(0.0, |sum, own| sum * x + own),
            Self::Sine => (TAU * x).sin(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Points {
    pub pairs: Arc<[(f64, f64)]>,
    /// Of x. That of a simulation does not depend on its length.
    pub range: (f64, f64),
    pub truth: Option<TrueCurve>,
}

impl Points {
    pub fn given(pairs: Arc<[(f64, f64)]>) -> Result<Self> {
        if pairs.len() as u64 > MAX_POINTS {
            let cause = format!("a regression has more than the limit of {} points", grouped(MAX_POINTS));
            return Err(Error::input(cause, "use a part of the data"));
        }
        let range = pairs.iter().map(|&(x, _)| (x, x)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        Ok(Self { pairs, range: range.unwrap_or((-1.0, 1.0)), truth: None })
    }

    /// A longer run begins with the shorter one.
    pub fn simulated(truth: TrueCurve, sigma: f64, n: u64, seed: u64) -> Result<Self> {
        let (low, high) = match &truth {
            TrueCurve::Sine => (0.0, 1.0),
            TrueCurve::Polynomial(coefficients) => {
                let limit = Limit(Key::Truth, Domain::Measurements.limits());
                coefficients.iter().try_for_each(|&own| limit.check(own).map(drop))?;
                (-1.0, 1.0)
            }
        };
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let point = |_| {
            let (x, noise): (f64, f64) = (rng.random_range(low..high), StandardNormal.sample(&mut rng));
            (x, truth.at(x) + sigma * noise)
        };
        let pairs = (0..limits::POINTS.check(n)?).map(point).collect();
        Ok(Self { pairs, range: (low, high), truth: Some(truth) })
    }
}
