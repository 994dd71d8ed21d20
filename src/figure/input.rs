//! The kinds of study that figures take, and the refusal of any other.

use crate::error::{Error, Result};
use crate::study::{Kind, Study};

/// For figures of one belief about μ, or a few that compete.
pub const ONE_RUN: &[Kind] = &[Kind::Single, Kind::UnknownSpread];
/// For figures with a curve or a panel for each model, or else for each group.
pub const BELIEFS: &[Kind] = &[Kind::Single, Kind::UnknownSpread, Kind::Groups];
/// For figures that compare models.
pub const ANY: &[Kind] = &[Kind::Single, Kind::UnknownSpread, Kind::Groups, Kind::Categories, Kind::Regression];

pub fn check(name: &str, takes: &[Kind], study: &Study) -> Result<()> {
    if takes.contains(&study.kind()) {
        return Ok(());
    }
    let (needs, hint) = match (takes[0], study.kind()) {
        (Kind::Groups, _) => ("groups", "give them with --by, --counts 'A=18/24,B=7/24' or --truth 'A=0.3,B=0.5'"),
        (Kind::Regression, _) => ("points", "give --x and --column, and a line(…), polynomial(…) or bumps(…) prior"),
        (Kind::UnknownSpread | Kind::Categories, _) => {
            ("several parameters", "give a normal-gamma prior, or --family categorical")
        }
        (_, Kind::Groups) => ("one run of observations", "for groups, try difference; --where picks one"),
        (_, Kind::Regression) => ("models of one μ", "for points, try regression or evidence"),
        _ => ("models of one μ", "for categories, try joint or evidence"),
    };
    Err(Error::input(format!("{name} needs {needs}"), hint))
}
