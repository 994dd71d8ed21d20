//! What the axes of a density plot need to know about a curve.

use super::bars::has_bars;
use crate::chart::Axis;
use crate::maths::{Belief, Contrast, Distribution, Spread};

pub trait Plotted: Distribution {
    /// Where its density may be highest.
    fn summits(&self) -> Vec<f64>;

    /// Whether its atoms are bars, and not a few arrows.
    fn has_bars(&self) -> bool;
}

impl Plotted for Belief {
    fn summits(&self) -> Vec<f64> {
        let of_part = |(_, part): (f64, &Self)| match (part, part.peaks()) {
            (Self::Beta(beta), _) if beta.mode().is_none() => vec![0.0, 1.0],
            (_, peaks) => peaks.iter().map(|peak| peak.at).collect(),
        };
        self.densities().into_iter().flat_map(of_part).collect()
    }

    fn has_bars(&self) -> bool {
        has_bars(self)
    }
}

impl Plotted for Spread {
    fn summits(&self) -> Vec<f64> {
        Vec::from_iter(self.mode())
    }

    fn has_bars(&self) -> bool {
        false
    }
}

impl Plotted for Contrast {
    /// Its peaks are known only roughly.
    fn summits(&self) -> Vec<f64> {
        self.peaks().iter().flat_map(|peak| [-0.5, 0.0, 0.5].map(|z| peak.at + z * peak.width)).collect()
    }

    fn has_bars(&self) -> bool {
        self.atoms().len() > 1
    }
}

/// The greatest height in view. A density that is infinite at an end is measured a little inside,
/// and may not dwarf the finite ones.
pub fn peak<'a, T: Plotted + 'a>(beliefs: impl IntoIterator<Item = &'a T>, x: Axis) -> f64 {
    let (mut finite, mut infinite): (f64, f64) = (0.0, 0.0);
    for belief in beliefs {
        for place in belief.summits().into_iter().map(|place| place.clamp(x.low, x.high)) {
            let inset = || (0.01 * x.span()).min(0.25 * belief.typical().width).copysign(belief.typical().at - place);
            match belief.density(place) {
                f64::INFINITY => infinite = infinite.max(belief.density(place + inset()).min(1e100)),
                density => finite = finite.max(density),
            }
        }
    }
    // A curve whose peak is out of view may show only a tail, which is no measure.
    if finite * x.span() > 0.5 { infinite.clamp(finite, 2.0 * finite) } else { infinite.max(finite) }
}
