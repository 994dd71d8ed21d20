//! The family and the kind of study that the settings ask for.

use std::sync::Arc;

use super::models::{blame, split_label};
use super::{Settings, prior};
use crate::error::{Result, choose};
use crate::key::Key;
use crate::model::{Bernoulli, KnownSpread, Likelihood, Poisson};
use crate::observed::Domain;
use crate::study::Kind;

/// A likelihood as `--family` names it, with what suits its default simulation.
pub struct Family {
    pub domain: Domain,
    pub default_priors: [&'static str; 3],
    pub default_of_groups: &'static str,
    pub default_mu: f64,
    pub likelihood: fn(sigma: f64) -> Arc<dyn Likelihood>,
}

/// Every family. The first is the default.
pub const FAMILIES: &[Family] = &[
    Family {
        domain: Domain::Binary,
        default_priors: ["beta(1,5)", "beta(5,1)", "beta(8,13)"],
        default_of_groups: "uniform",
        default_mu: 0.4,
        likelihood: |_| Arc::new(Bernoulli),
    },
    Family {
        domain: Domain::Counts,
        default_priors: ["gamma(2,1)", "gamma(75,15)", "gamma(13,5)"],
        default_of_groups: "gamma(1,0.2)",
        default_mu: 3.0,
        likelihood: |_| Arc::new(Poisson),
    },
    Family {
        domain: Domain::Measurements,
        default_priors: ["normal(0,1)", "normal(2,0.2)", "normal(0.7,0.4)"],
        default_of_groups: "normal(0,3)",
        default_mu: 1.0,
        likelihood: |sigma| Arc::new(KnownSpread { sigma }),
    },
];

/// The other names that `--family` takes: the kind of study, and the domain of the likelihood behind it.
const OTHERS: [(&str, Kind, Domain); 3] = [
    ("binomial", Kind::Single, Domain::Binary),
    ("categorical", Kind::Categories, Domain::Binary),
    ("regression", Kind::Regression, Domain::Measurements),
];

/// The family that is named, or else the one that the priors or the data call for.
pub fn choose_family(settings: &Settings) -> Result<(&'static Family, Kind)> {
    let of_priors = settings.prior.iter().find_map(|text| prior::kind(split_label(text).1));
    let (kind, domain) = match &settings.family {
        Some(name) => {
            let usual = FAMILIES.iter().map(|family| (family.domain.family(), Kind::Single, family.domain));
            let &(_, kind, domain) = choose("family", name, &usual.chain(OTHERS).collect::<Vec<_>>(), |named| named.0)
                .map_err(|error| error.blaming(Key::Family))?;
            (kind, domain)
        }
        None => match of_priors.or_else(|| kind_of_data(settings)) {
            Some(kind @ Kind::Categories) => (kind, Domain::Binary),
            Some(kind @ Kind::Regression) => (kind, Domain::Measurements),
            Some(_) => (Kind::Single, Domain::Measurements),
            None => (
                Kind::Single,
                domain_of_priors(settings)?.or(settings.sigma.map(|_| Domain::Measurements)).unwrap_or_default(),
            ),
        },
    };
    let has_groups =
        settings.by.is_some() || settings.counts.iter().chain(&settings.truth).any(|text| text.contains('='));
    let kind = match kind {
        Kind::Single if has_groups => Kind::Groups,
        Kind::Single if domain == Domain::Measurements && of_priors == Some(Kind::UnknownSpread) => Kind::UnknownSpread,
        _ => kind,
    };
    Ok((FAMILIES.iter().find(|family| family.domain == domain).unwrap_or(&FAMILIES[0]), kind))
}

fn kind_of_data(settings: &Settings) -> Option<Kind> {
    let is_curve =
        |text: &String| !text.contains('=') && (text.contains(',') || text.trim().eq_ignore_ascii_case("sine"));
    let are_categories =
        |text: &String| text.contains('=') && !text.rsplit('=').next().is_some_and(|last| last.contains('/'));
    if settings.x.is_some() || settings.truth.as_ref().is_some_and(is_curve) {
        Some(Kind::Regression)
    } else {
        settings.counts.as_ref().is_some_and(are_categories).then_some(Kind::Categories)
    }
}

/// That of the first prior that has one.
fn domain_of_priors(settings: &Settings) -> Result<Option<Domain>> {
    let domains = settings.prior.iter().map(|text| prior::domain(split_label(text).1).map_err(blame(text)));
    Ok(domains.collect::<Result<Vec<_>>>()?.into_iter().flatten().next())
}
