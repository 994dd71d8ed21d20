//! Any one of the distributions, as a prior or a posterior.

use super::{Atom, Beta, Distribution, Gamma, Normal, Peak, Point};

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

beliefs!(Point, Beta, Gamma, Normal);

impl Distribution for Belief {
    fn support(&self) -> (f64, f64) {
        self.inner().support()
    }

    fn density(&self, x: f64) -> f64 {
        self.inner().density(x)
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
}
