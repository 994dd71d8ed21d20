//! A fixed P, a moving Q, and the divergence between them.

mod picture;

use picture::{Way, lay_out};

use super::drawing::{self, Drawing};
use crate::chart::Style;
use crate::error::{Error, Result};
use crate::key::Key;
use crate::limits;
use crate::maths::{Belief, Distribution, Normal};
use crate::study::Sweep;

/// The KL divergence between two continuous distributions as one of them moves. It needs no study.
#[derive(Clone, Debug)]
pub struct Kl {
    /// The fixed P.
    pub p: Belief,
    /// Where Q starts.
    pub from: Belief,
    /// Where Q ends, which must be of the same kind. Its parameters move evenly.
    pub to: Belief,
    /// Frames after the opening one.
    pub frames: u64,
    /// Which divergence to draw.
    pub direction: Direction,
}

/// Which way a divergence is measured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Direction {
    /// KL(Q ‖ P).
    #[default]
    QFromP,
    /// KL(P ‖ Q).
    PFromQ,
    /// Each of them.
    Both,
}

impl Default for Kl {
    fn default() -> Self {
        let [p, from, to] = [0.0, -5.0, 5.0].map(|mean| Normal { mean, sd: 1.0 }.into());
        Self { p, from, to, frames: 100, direction: Direction::default() }
    }
}

impl Kl {
    pub(crate) const NAME: &str = "kl";

    /// Lays the figure out.
    pub fn draw(&self, style: &Style) -> Result<Drawing> {
        let Self { p, from, to, frames, .. } = self.clone();
        let sweep = Sweep { p, from, to, steps: limits::FRAMES.check(frames)? };
        check(&sweep)?;
        drawing::check_stills(Self::NAME, sweep.steps, style)?;
        style.check_own_texts()?;
        let ways: &[Way] = match self.direction {
            Direction::QFromP => &[Way::QFromP],
            Direction::PFromQ => &[Way::PFromQ],
            Direction::Both => &[Way::QFromP, Way::PFromQ],
        };
        let steps: Vec<u64> = (0..=sweep.steps).collect();
        drawing::of_steps(Self::NAME, &steps, 4, style, &|layout| lay_out(layout, sweep.clone(), ways))
    }
}

fn check(sweep: &Sweep) -> Result<()> {
    for (key, belief) in [(Key::KlP, &sweep.p), (Key::KlFrom, &sweep.from), (Key::KlTo, &sweep.to)] {
        if !belief.atoms().is_empty() {
            let cause = format!("{key} has points, but the sweep compares continuous distributions");
            return Err(Error::input(cause, "write it like normal(0,1)").blaming(key));
        }
    }
    let (cause, hint) = match sweep.from.towards(&sweep.to, 0.5) {
        None => ("are of different kinds", "give two distributions that differ only in their numbers"),
        Some(_) if sweep.from == sweep.to => ("are the same, so Q would not move", "change a number in one of them"),
        Some(_) => return Ok(()),
    };
    Err(Error::input(format!("{} and {} {cause}", Key::KlFrom, Key::KlTo), hint).blaming(Key::KlTo))
}
