//! The kinds of study that figures take, and the refusal of any other.

use crate::error::{Error, Result};
use crate::study::{Kind, Study};

/// For figures of one belief about μ, or a few that compete.
pub const ONE_RUN: &[Kind] = &[Kind::Single];
/// For figures with a curve or a panel for each model, or else for each group.
pub const BELIEFS: &[Kind] = &[Kind::Single, Kind::Groups];
/// For figures that compare models.
pub const ANY: &[Kind] = &[Kind::Single, Kind::Groups];

pub fn check(name: &str, takes: &[Kind], study: &Study) -> Result<()> {
    if takes.contains(&study.kind()) {
        return Ok(());
    }
    let (needs, hint) = match takes[0] {
        Kind::Groups => ("groups", "give them with --by, --counts 'A=18/24,B=7/24' or --truth 'A=0.3,B=0.5'"),
        Kind::Single => ("one parameter and one run of observations", "for groups, try difference; --where picks one"),
    };
    Err(Error::input(format!("{name} needs {needs}"), hint))
}
