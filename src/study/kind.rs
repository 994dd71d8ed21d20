//! What a study is about, which decides the figures that suit it.

use crate::model::Joint;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// One run of observations, and one parameter.
    #[default]
    Single,
    Groups,
    UnknownSpread,
    Categories,
    Regression,
}

impl Kind {
    /// That of a study whose models have this prior.
    pub fn of(prior: Option<&Joint>) -> Self {
        match prior {
            None => Self::Single,
            Some(Joint::Separate(_)) => Self::Groups,
            Some(Joint::NormalGamma(_)) => Self::UnknownSpread,
            Some(Joint::Dirichlet(_) | Joint::Shares(_)) => Self::Categories,
            Some(Joint::Weights(_)) => Self::Regression,
        }
    }

    /// Whether all its observations are about one μ.
    pub fn has_one_mu(self) -> bool {
        matches!(self, Self::Single | Self::UnknownSpread)
    }

    /// Completes "this study needs …".
    pub fn priors(self) -> &'static str {
        match self {
            Self::Single | Self::Groups => "priors of one parameter, such as beta(2,2) or normal(0,1)",
            Self::UnknownSpread => "normal-gamma priors throughout, since its σ is unknown",
            Self::Categories => "dirichlet(…) or point(…) priors, with a number for each category",
            Self::Regression => "line(…), polynomial(…) or bumps(…) priors",
        }
    }
}
