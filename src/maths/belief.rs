//! Any one of the distributions, as a prior or a posterior.

use super::kernel::Kernel;
use super::{Atom, Beta, Discrete, Distribution, Gamma, Mixture, Normal, Numerical, Peak, Point, Shape, regions};

/// A grid with more likely values than this is fine enough to blur into one smooth curve.
const MOST_LANDMARKS: usize = 24;

/// Declares the enum, with a variant and a conversion for each distribution.
macro_rules! beliefs {
    ($($name:ident),*) => {
        /// A prior or a posterior over μ. It answers through [`Distribution`].
        #[derive(Clone, Debug, PartialEq)]
        #[non_exhaustive]
        pub enum Belief {
            $(#[doc = concat!("A [`", stringify!($name), "`].")] $name($name),)*
        }

        $(impl From<$name> for Belief {
            fn from(distribution: $name) -> Self {
                Self::$name(distribution)
            }
        })*

        impl Belief {
            fn inner(&self) -> &dyn Distribution {
                match self {
                    $(Self::$name(distribution) => distribution,)*
                }
            }
        }
    };
}

beliefs!(Point, Beta, Gamma, Normal, Discrete, Mixture, Numerical);

impl Belief {
    /// The parts of a mixture or a discrete belief, in the order given, each with its probability.
    pub fn parts(&self) -> Vec<(f64, Self)> {
        match self {
            Self::Mixture(mixture) => mixture.parts.to_vec(),
            Self::Discrete(discrete) => discrete.pairs().map(|(at, mass)| (mass, Point { at }.into())).collect(),
            _ => Vec::new(),
        }
    }

    /// Its peaks, and its heaviest atoms as peaks without width.
    pub(crate) fn landmarks(&self) -> Vec<Peak> {
        let mut atoms = self.atoms();
        atoms.sort_by(|a, b| b.mass.total_cmp(&a.mass));
        let of_atoms = atoms.iter().take(MOST_LANDMARKS).map(|atom| Peak { at: atom.at, width: 0.0 });
        self.peaks().into_iter().chain(of_atoms).collect()
    }

    /// In closed form if it has one.
    pub(crate) fn of_shapes(shapes: Vec<Shape>, range: (f64, f64)) -> Option<Self> {
        let kernel = Kernel::new(shapes, range);
        match kernel.shapes[..] {
            [Shape::Beta(beta)] if !kernel.is_cut() => Some(beta.into()),
            [Shape::Gamma(gamma)] if !kernel.is_cut() => Some(gamma.into()),
            [Shape::Normal(normal)] if !kernel.is_cut() => Some(normal.into()),
            _ => Numerical::new(kernel.shapes, kernel.range).map(Self::from),
        }
    }

    /// What a single density is proportional to.
    pub(crate) fn kernel(&self) -> Option<Kernel> {
        let shape = match self {
            Self::Beta(beta) => Shape::Beta(*beta),
            Self::Gamma(gamma) => Shape::Gamma(*gamma),
            Self::Normal(normal) => Shape::Normal(*normal),
            Self::Numerical(numerical) => return Some(numerical.kernel().clone()),
            Self::Point(_) | Self::Discrete(_) | Self::Mixture(_) => return None,
        };
        Some(Kernel::new(vec![shape], self.support()))
    }

    /// The logarithm of the area under its kernel.
    pub(crate) fn ln_area(&self) -> f64 {
        if let Self::Numerical(numerical) = self { numerical.ln_area() } else { 0.0 }
    }

    /// The single densities in it, each with its weight.
    pub(crate) fn densities(&self) -> Vec<(f64, &Self)> {
        match self {
            Self::Point(_) | Self::Discrete(_) => Vec::new(),
            Self::Mixture(mixture) => {
                let living = mixture.parts.iter().filter(|(weight, _)| *weight > 0.0);
                living
                    .flat_map(|(weight, part)| {
                        part.densities().into_iter().map(move |(own, density)| (weight * own, density))
                    })
                    .collect()
            }
            _ => vec![(1.0, self)],
        }
    }
}

impl Distribution for Belief {
    fn support(&self) -> (f64, f64) {
        self.inner().support()
    }

    fn density(&self, x: f64) -> f64 {
        self.inner().density(x)
    }

    fn ln_density(&self, x: f64) -> f64 {
        self.inner().ln_density(x)
    }

    fn typical(&self) -> Peak {
        self.inner().typical()
    }

    fn bulk(&self, sds: f64) -> (f64, f64) {
        self.inner().bulk(sds)
    }

    fn edges(&self) -> Vec<f64> {
        self.inner().edges()
    }

    fn cdf(&self, x: f64) -> f64 {
        self.inner().cdf(x)
    }

    fn mean(&self) -> f64 {
        self.inner().mean()
    }

    fn sd(&self) -> f64 {
        self.inner().sd()
    }

    fn mode(&self) -> Option<f64> {
        self.inner().mode()
    }

    fn atoms(&self) -> Vec<Atom> {
        self.inner().atoms()
    }

    fn peaks(&self) -> Vec<Peak> {
        self.inner().peaks()
    }

    fn quantile(&self, p: f64) -> f64 {
        self.inner().quantile(p)
    }

    fn hdi(&self, level: f64) -> Option<[f64; 2]> {
        self.inner().hdi(level)
    }

    fn hdi_parts(&self, level: f64) -> Vec<[f64; 2]> {
        match self {
            Self::Point(_) | Self::Gamma(_) | Self::Normal(_) => Vec::from_iter(self.hdi(level)),
            Self::Beta(beta) if beta.mode().is_some() => Vec::from_iter(self.hdi(level)),
            _ => regions::densest(self, level),
        }
    }
}
