//! A density of two parameters as a few nested regions, each the smallest that holds its mass.

/// From the outermost region inwards.
pub const BAND_MASSES: [f64; 5] = [0.99, 0.95, 0.8, 0.5, 0.2];

pub type Outline = Vec<(f64, f64)>;

#[derive(Clone, Debug, Default)]
pub struct Bands {
    /// For each of [`BAND_MASSES`], the pieces of its region.
    pub regions: Vec<Vec<Outline>>,
    /// Set where the density is lowest in the middle: each outline is then that of all but the region.
    pub are_holes: bool,
}

impl Bands {
    /// Of regions that are each one piece.
    pub fn of_blobs(outline: impl Fn(f64) -> Outline) -> Self {
        Self { regions: BAND_MASSES.iter().map(|&mass| vec![outline(mass)]).collect(), are_holes: false }
    }
}

/// `count` + 1 points from one end to the other, closer near the ends, where an outline turns.
pub(super) fn rounded_steps(from: f64, to: f64, count: u32) -> impl DoubleEndedIterator<Item = f64> + Clone {
    (0..=count).map(move |step| {
        from + (to - from) * (std::f64::consts::FRAC_PI_2 * f64::from(step) / f64::from(count)).sin().powi(2)
    })
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;
    use rand_distr::{Gamma, StandardNormal};

    use super::*;
    use crate::maths::{Normal, NormalGamma, Weights, simplex_bands};

    fn is_inside(outline: &Outline, (x, y): (f64, f64)) -> bool {
        let edges = outline.iter().zip(outline.iter().cycle().skip(1));
        edges.filter(|(a, b)| (a.1 > y) != (b.1 > y) && x < a.0 + (b.0 - a.0) * (y - a.1) / (b.1 - a.1)).count() % 2
            == 1
    }

    /// Against independent samples, of which 40,000 know a share to a quarter of a percent.
    #[track_caller]
    fn assert_masses(name: &str, bands: &Bands, sample: impl Fn(&mut ChaCha8Rng) -> (f64, f64)) {
        let mut rng = ChaCha8Rng::seed_from_u64(3);
        let points: Vec<(f64, f64)> = (0..40_000).map(|_| sample(&mut rng)).collect();
        assert_eq!(bands.regions.len(), BAND_MASSES.len());
        for (pieces, mass) in bands.regions.iter().zip(BAND_MASSES) {
            let is_held = |point: &&(f64, f64)| pieces.iter().any(|piece| is_inside(piece, **point)) != bands.are_holes;
            let share = points.iter().filter(is_held).count() as f64 / points.len() as f64;
            assert!((share - mass).abs() < 0.01, "{name}: {share}, not {mass}");
        }
    }

    #[test]
    fn the_bands_of_three_shares_hold_their_mass() {
        let flat_somewhere = [[2.0, 1.0, 1.0], [1.0, 1.02, 1.0], [1.0, 4.0, 9.0], [1.0, 1.0, 0.5]];
        let piled_up = [[0.5, 0.5, 0.5], [1.5, 0.5, 0.5], [0.5, 30.0, 20.0], [0.4, 0.9, 0.7], [0.5, 1000.0, 0.5]];
        for shapes in [[11.0, 7.0, 5.0], [3e6, 2.0, 5e6]].into_iter().chain(flat_somewhere).chain(piled_up) {
            assert_masses(&format!("{shapes:?}"), &simplex_bands(shapes), |rng| {
                let sizes = shapes.map(|shape| rng.sample::<f64, _>(Gamma::new(shape, 1.0).unwrap()));
                (sizes[0] / sizes.iter().sum::<f64>(), sizes[1] / sizes.iter().sum::<f64>())
            });
        }
    }

    #[test]
    fn the_bands_of_a_mean_and_a_spread_hold_their_mass() {
        for shape in [0.3, 1.0, 5.0, 1e7] {
            assert_masses(&shape.to_string(), &NormalGamma::new(170.0, 7.0, shape, 200.0).unwrap().bands(), |rng| {
                let sigma = rng.sample::<f64, _>(Gamma::new(shape, 1.0 / 200.0).unwrap()).sqrt().recip();
                (170.0 + sigma / 7f64.sqrt() * rng.sample::<f64, _>(StandardNormal), sigma)
            });
        }
    }

    #[test]
    fn the_bands_of_a_line_hold_their_mass() {
        // Under N(0, 1) priors, y = 3 at x = 1 with σ = 1 leaves means of 1, variances of 2/3 and a covariance of −1/3.
        let unit = Normal { mean: 0.0, sd: 1.0 };
        let mut line = Weights::line(unit, unit).prior_over((0.5, 4.0));
        line.observe(&[(1.0, 3.0)], 1.0);
        assert_masses("line", &Bands::of_blobs(|mass| line.ellipse(mass)), |rng| {
            let [sum, gap] = [6.0f64, 2.0].map(|precision| rng.sample::<f64, _>(StandardNormal) / precision.sqrt());
            (1.0 + sum + gap, 1.0 + sum - gap)
        });
    }
}
