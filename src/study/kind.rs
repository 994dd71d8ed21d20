//! What a study is about, which decides the figures that suit it.

use super::Study;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// One run of observations, and one parameter.
    Single,
    Groups,
}

impl Study {
    pub(crate) fn kind(&self) -> Kind {
        if self.design().has_groups { Kind::Groups } else { Kind::Single }
    }
}
