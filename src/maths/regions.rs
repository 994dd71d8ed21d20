//! Quantiles, highest points and highest-density regions of a distribution of any shape.

use super::discrete::heaviest;
use super::solve::{bisect, ordinal_midpoint, root};
use super::{Atom, Distribution};

/// Where the distribution function is `p`, by Newton's method from `start`. It falls back on
/// bisection of the `bracket` whenever it strays or stalls.
pub fn invert(of: &(impl Distribution + ?Sized), p: f64, bracket: (f64, f64), start: f64) -> f64 {
    let ((mut low, mut high), mut x) = (bracket, start);
    for round in 0..200 {
        if !(low < x && x < high) || (round > 12 && round % 2 == 0) {
            x = ordinal_midpoint(low, high);
        }
        if x <= low || x >= high {
            break;
        }
        let excess = of.cdf(x) - p;
        if excess < 0.0 {
            low = x
        } else {
            high = x
        }
        let next = x - excess / of.density(x);
        let has_stalled = next == x && excess.abs() < 1e-3;
        if excess.abs() <= 1e-8 * p.min(1.0 - p) || has_stalled {
            return if (low..=high).contains(&next) { next } else { x };
        }
        x = next;
    }
    if low == of.support().0 { low } else { high }
}

/// The least value with probability `p` at or below it, where the distribution function has jumps.
pub fn least_reaching(of: &dyn Distribution, p: f64) -> f64 {
    // Masses that should add up to p exactly may fall short by a rounding.
    let ((low, high), reaches) = (of.support(), |x: f64| of.cdf(x) >= p * (1.0 - 1e-14));
    if p <= 0.0 || reaches(low) { low } else { bisect(low, high, reaches) }
}

/// The one likeliest value. An atom is higher than any density.
pub fn mode(of: &dyn Distribution) -> Option<f64> {
    let atoms: Vec<Atom> = of.atoms().into_iter().filter(|atom| atom.mass > 1e-12).collect();
    if !atoms.is_empty() {
        return heaviest(&atoms);
    }
    let outline = outline(of);
    let is_top = |index: &usize| {
        outline[index.saturating_sub(1)..outline.len().min(index + 2)].iter().all(|near| near.1 <= outline[*index].1)
    };
    highest(of, (0..outline.len()).filter(is_top).map(|index| outline[index].0))
}

/// The one among `places` with the highest density, unless another or a flat stretch ties with it.
pub fn highest(of: &dyn Distribution, places: impl Iterator<Item = f64> + Clone) -> Option<f64> {
    let best = places.clone().max_by(|&a, &b| of.ln_density(a).total_cmp(&of.ln_density(b)))?;
    let (top, near) =
        (of.ln_density(best), 1e-3 * of.peaks().iter().map(|peak| peak.width).fold(f64::INFINITY, f64::min));
    let mut rivals = places.chain([best - 100.0 * near, best + 100.0 * near]).filter(|x| (x - best).abs() > near);
    (!rivals.any(|x| of.ln_density(x) >= top - 1e-9)).then_some(best)
}

/// Points and their densities, between which the density only rises or only falls.
pub fn outline(of: &dyn Distribution) -> Vec<(f64, f64)> {
    let mut points: Vec<(f64, f64)> = landmarks(of).into_iter().map(|x| (x, of.density(x))).collect();
    let turn = |near: &[(f64, f64)]| {
        let (rise, next_rise, step) = (near[1].1 - near[0].1, near[2].1 - near[1].1, 1e-7 * (near[2].0 - near[0].0));
        let has_turned = |x: f64| (of.density(x + step) - of.density(x - step)) * rise <= 0.0;
        (rise != 0.0 && rise * next_rise <= 0.0 && near[1].1 > 0.0).then(|| bisect(near[0].0, near[2].0, has_turned))
    };
    let turns: Vec<f64> = points.windows(3).filter_map(turn).collect();
    points.extend(turns.into_iter().map(|x| (x, of.density(x))));
    points.sort_by(|a, b| a.0.total_cmp(&b.0));
    points
}

/// Points that are dense around every peak and edge.
fn landmarks(of: &dyn Distribution) -> Vec<f64> {
    let (low, high) = of.support();
    let steps = (0..=16).map(|quarter| f64::from(quarter) / 4.0).chain((3..40).map(|power| 2f64.powi(power)));
    let mut places: Vec<f64> =
        of.edges().into_iter().flat_map(|edge| [edge.next_down(), edge, edge.next_up()]).collect();
    for peak in of.peaks() {
        places.extend(steps.clone().flat_map(|z| [peak.at - z * peak.width, peak.at + z * peak.width]));
    }
    places.extend([low, high]);
    places.retain(|x| x.is_finite() && (low..=high).contains(x));
    places.sort_by(f64::total_cmp);
    places.dedup();
    places
}

pub fn only(parts: Vec<[f64; 2]>) -> Option<[f64; 2]> {
    if let [only] = parts[..] { Some(only) } else { None }
}

/// The highest-density region of mass `level`, from left to right. Atoms come before any density, and
/// may take it past `level`. It is empty where a flat stretch leaves the choice open.
pub fn densest(of: &dyn Distribution, level: f64) -> Vec<[f64; 2]> {
    let atoms = of.atoms();
    let atomic: f64 = atoms.iter().map(|atom| atom.mass).sum();
    if atomic >= level {
        return likeliest(&atoms, level, of.peaks().is_empty());
    }
    let grid = outline(of);
    let smooth_cdf = |x: f64| of.cdf(x) - atoms.iter().filter(|atom| atom.at <= x).map(|atom| atom.mass).sum::<f64>();
    let mass =
        |parts: &[[f64; 2]]| atomic + parts.iter().map(|&[low, high]| smooth_cdf(high) - smooth_cdf(low)).sum::<f64>();
    let excess = |height: f64| mass(&above(of, &grid, height)) - level;
    // The height lies between those of two points of the grid.
    let mut heights: Vec<f64> = grid.iter().map(|point| point.1).chain([0.0, f64::INFINITY]).collect();
    heights.sort_by(f64::total_cmp);
    let next = heights.partition_point(|&height| excess(height) > 0.0).clamp(1, heights.len() - 1);
    let [lower, upper] = [heights[next - 1], heights[next]].map(|height| (height, excess(height)));
    let mut parts = above(of, &grid, root(lower, upper, excess));
    if (mass(&parts) - level).abs() > 1e-3 * level.min(1.0 - level) {
        return Vec::new();
    }
    let lone: Vec<f64> = atoms
        .iter()
        .map(|atom| atom.at)
        .filter(|at| !parts.iter().any(|part| (part[0]..=part[1]).contains(at)))
        .collect();
    parts.extend(lone.into_iter().map(|at| [at, at]));
    parts.sort_by(|a, b| a[0].total_cmp(&b[0]));
    parts
}

/// The stretches in which the density exceeds `height`.
fn above(of: &dyn Distribution, grid: &[(f64, f64)], height: f64) -> Vec<[f64; 2]> {
    let end_if_above = |point: Option<&(f64, f64)>| point.filter(|point| point.1 > height).map(|point| point.0);
    let crossings = grid.windows(2).filter(|pair| (pair[0].1 > height) != (pair[1].1 > height)).map(|pair| {
        let [from, to] = [pair[0], pair[1]].map(|(x, density)| (x, density / height - 1.0));
        if height > 0.0 {
            root(from, to, |x| of.density(x) / height - 1.0).clamp(from.0, to.0)
        } else if to.1 > 0.0 {
            from.0
        } else {
            to.0
        }
    });
    let ends: Vec<f64> =
        end_if_above(grid.first()).into_iter().chain(crossings).chain(end_if_above(grid.last())).collect();
    ends.as_chunks().0.to_vec()
}

/// The fewest atoms that reach `level`, with any that tie. Neighbours may be joined into one stretch.
fn likeliest(atoms: &[Atom], level: f64, joins_neighbours: bool) -> Vec<[f64; 2]> {
    let mut masses: Vec<f64> = atoms.iter().map(|atom| atom.mass).collect();
    masses.sort_by(|a, b| b.total_cmp(a));
    let mut so_far = 0.0;
    let reaches = |mass: &f64| {
        so_far += mass;
        so_far >= level - 1e-14
    };
    let least = masses.into_iter().find(reaches).unwrap_or(0.0) * (1.0 - 1e-12);
    let runs = atoms.chunk_by(|a, b| joins_neighbours && (a.mass >= least) == (b.mass >= least));
    runs.filter(|run| run[0].mass >= least).map(|run| [run[0].at, run[run.len() - 1].at]).collect()
}
