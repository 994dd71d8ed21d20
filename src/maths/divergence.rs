//! How far one continuous distribution is from another, and the distributions between two.

use super::{Belief, Distribution, Mixture, Numerical, Shape};

impl Belief {
    /// KL(self ‖ other), in nats, for beliefs without atoms. It is infinite if this one has mass where the
    /// other has none, or tails so heavy that the other's log-density has no mean.
    pub(crate) fn divergence_from(&self, other: &Self) -> f64 {
        if let (Self::Normal(own), Self::Normal(other)) = (self, other) {
            return own.divergence_from(*other);
        }
        let of_part = |(weight, part): (f64, &Self)| {
            let kernel = part.kernel().filter(|_| other.can_explain(part))?;
            let part = Numerical::new(kernel.shapes, kernel.range)?;
            Some(weight * part.expectation(|x| self.ln_density(x) - other.ln_density(x)))
        };
        self.densities().into_iter().map(of_part).sum::<Option<f64>>().map_or(f64::INFINITY, |sum| sum.max(0.0))
    }

    fn can_explain(&self, density: &Self) -> bool {
        let Some(wanted) = density.kernel() else { return false };
        let mut own: Vec<_> = self.densities().into_iter().filter_map(|(_, part)| part.kernel()).collect();
        own.sort_by(|a, b| a.range.0.total_cmp(&b.range.0));
        let covered =
            own.iter().fold(wanted.range.0, |end, part| if part.range.0 <= end { end.max(part.range.1) } else { end });
        let unbounded = own.iter().filter(|part| !(part.range.1 - part.range.0).is_finite());
        let steepness = unbounded.map(|part| part.shapes.iter().map(Shape::steepness).fold(0.0, f64::max));
        covered >= wanted.range.1 && wanted.tail_power() - 1.0 > steepness.reduce(f64::min).unwrap_or(0.0)
    }

    /// With each parameter a `share` of the way to that of another belief, if that is of the same kind.
    pub(crate) fn towards(&self, other: &Self, share: f64) -> Option<Self> {
        let mixed = |from: f64, to: f64| if share >= 1.0 || from == to { to } else { from + (to - from) * share };
        if let (Self::Mixture(from), Self::Mixture(to)) = (self, other) {
            let part = |(a, b): (&(f64, Self), &(f64, Self))| Some((mixed(a.0, b.0), a.1.towards(&b.1, share)?));
            let parts = from.parts.iter().zip(to.parts.iter()).map(part).collect::<Option<_>>()?;
            return (from.parts.len() == to.parts.len()).then(|| Mixture { parts }.into());
        }
        let (from, to) = self.kernel().zip(other.kernel()).filter(|(a, b)| a.shapes.len() == b.shapes.len())?;
        let shapes = from.shapes.iter().zip(&to.shapes).map(|(a, b)| a.mixed_with(b, mixed)).collect::<Option<_>>()?;
        let ends = [(from.range.0, to.range.0), (from.range.1, to.range.1)];
        let are_alike = ends.iter().all(|(a, b)| a.is_finite() == b.is_finite());
        Self::of_shapes(shapes, ends.map(|(a, b)| mixed(a, b)).into()).filter(|_| are_alike)
    }
}
