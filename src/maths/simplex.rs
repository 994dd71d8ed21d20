//! The bands of a Dirichlet density of three shares.
//!
//! One share, t, picks a row of the triangle, and v says how the other two divide the rest. The two are
//! independent Betas, and the log-density is a sum of a term in t and a term in v.

use super::bands::{BAND_MASSES, Bands, Outline, rounded_steps};
use super::{Beta, Distribution};

const NODES: usize = 160;

/// Over the first two shares. A flat density has none.
pub fn simplex_bands(shapes: [f64; 3]) -> Bands {
    let bend = |category: usize| (shapes[category] - 1.0).abs();
    if (0..3).all(|category| bend(category) < 1e-9) {
        return Bands::default();
    }
    // With the largest shape and the more bent of the others along a row, a level cuts each row only twice.
    let mut order = [0, 1, 2];
    order.sort_by(|&a, &b| shapes[a].total_cmp(&shapes[b]));
    order[..2].sort_by(|&a, &b| bend(a).total_cmp(&bend(b)));
    let [apex, left, right] = order.map(|category| shapes[category]);
    // If all three ends pile up, it is the thin middle that is one piece.
    let are_holes = right < 1.0;
    let sign = if are_holes { -1.0 } else { 1.0 };
    let rows = Factor::new([apex, left + right], [sign * (apex - 1.0), sign * (left + right - 2.0)]);
    let across = Factor::new([left, right], [sign * (left - 1.0), sign * (right - 1.0)]);
    let as_shares = |(t, v): (f64, f64)| {
        let mut shares = [0.0; 3];
        (shares[order[0]], shares[order[1]], shares[order[2]]) = (t, (1.0 - t) * v, (1.0 - t) * (1.0 - v));
        (shares[0], shares[1])
    };
    let region = |&mass: &f64| {
        let level = level_of(&rows, &across, if are_holes { 1.0 - mass } else { mass });
        outlines(&rows, &across, level).into_iter().map(|piece| piece.into_iter().map(as_shares).collect()).collect()
    };
    Bands { regions: BAND_MASSES.iter().map(region).collect(), are_holes }
}

/// One of the two variables, tabulated at nodes that follow its mass. A place is a node's number, with a fraction.
struct Factor {
    logits: Vec<f64>,
    /// The probability below each node.
    below: Vec<f64>,
    /// Its term of the log-density.
    heights: Vec<f64>,
    top: usize,
}

impl Factor {
    /// It is Beta with these shapes, and its term is the logarithm of x and 1 − x to these `powers`.
    fn new([a, b]: [f64; 2], powers: [f64; 2]) -> Self {
        let (center, sd) = ((a / b).ln(), (a.recip() + b.recip()).sqrt());
        let unit = sd.min(1.0);
        let [low, high] =
            [-(9.0 / a + 4.5 * (sd.min(a.sqrt().recip() + 1.0))), 9.0 / b + 4.5 * sd.min(b.sqrt().recip() + 1.0)]
                .map(|reach| (((center + reach).clamp(-36.0, 36.0) - center) / unit).asinh());
        let logits: Vec<f64> =
            (0..=NODES).map(|node| center + unit * (low + (high - low) * node as f64 / NODES as f64).sinh()).collect();
        let beta = Beta::unchecked(a, b);
        let mut below: Vec<f64> = logits.iter().map(|&logit| beta.cdf(share(logit))).collect();
        (below[0], below[NODES]) = (0.0, 1.0);
        let height = |&logit: &f64| -powers[0] * (-logit).exp().ln_1p() - powers[1] * logit.exp().ln_1p();
        let heights: Vec<f64> = logits.iter().map(height).collect();
        let top = (0..=NODES).max_by(|&i, &j| heights[i].total_cmp(&heights[j])).unwrap_or(0);
        Self { logits, below, heights, top }
    }

    /// The places between which a term with one top is at least `level`.
    fn above(&self, level: f64) -> [f64; 2] {
        let first = self.heights[..self.top].partition_point(|&height| height < level);
        let last = self.top + self.heights[self.top + 1..].partition_point(|&height| height >= level);
        if self.heights[self.top] < level { [self.top as f64; 2] } else { self.widened(first, last, level) }
    }

    /// From a run of nodes that are at least `level` to where the term crosses it.
    fn widened(&self, first: usize, last: usize, level: f64) -> [f64; 2] {
        let beyond = |inside: usize, outside: usize| {
            (self.heights[inside] - level) / (self.heights[inside] - self.heights[outside])
        };
        [
            if first > 0 { first as f64 - beyond(first, first - 1) } else { 0.0 },
            if last < NODES { last as f64 + beyond(last, last + 1) } else { NODES as f64 },
        ]
    }

    /// The table's ends stand for the very ends.
    fn value_at(&self, place: f64) -> f64 {
        if place <= 0.0 || place >= NODES as f64 { f64::from(place > 0.0) } else { share(between(&self.logits, place)) }
    }

    fn extremes(&self) -> [f64; 2] {
        [self.heights.iter().copied().fold(f64::INFINITY, f64::min), self.heights[self.top]]
    }
}

fn share(logit: f64) -> f64 {
    (1.0 + (-logit).exp()).recip()
}

fn between(table: &[f64], place: f64) -> f64 {
    let node = (place as usize).min(NODES - 1);
    table[node] + (table[node + 1] - table[node]) * (place - node as f64)
}

/// The log-density above which so much mass lies.
fn level_of(rows: &Factor, across: &Factor, mass: f64) -> f64 {
    let mass_above = |level: f64| -> f64 {
        let of_row = |row: usize| {
            let [from, to] = across.above(level - between(&rows.heights, row as f64 + 0.5));
            (rows.below[row + 1] - rows.below[row]) * (between(&across.below, to) - between(&across.below, from))
        };
        (0..NODES).map(of_row).sum()
    };
    let [mut low, mut high] = [0, 1].map(|end| rows.extremes()[end] + across.extremes()[end]);
    for _ in 0..24 {
        let middle = low.midpoint(high);
        if mass_above(middle) > mass { low = middle } else { high = middle }
    }
    low
}

/// In t and v: one for each run of rows that reach the level.
fn outlines(rows: &Factor, across: &Factor, level: f64) -> Vec<Outline> {
    let least = level - across.heights[across.top];
    let nodes: Vec<usize> = (0..=NODES).filter(|&node| rows.heights[node] >= least).collect();
    let outline = |run: &[usize]| {
        let [first, last] = rows.widened(run[0], run[run.len() - 1], least);
        let point = |place: f64, side: usize| {
            (rows.value_at(place), across.value_at(across.above(level - between(&rows.heights, place))[side]))
        };
        let places = rounded_steps(first, last, 70);
        places.clone().map(|place| point(place, 0)).chain(places.rev().map(|place| point(place, 1))).collect()
    };
    nodes.chunk_by(|a, b| a + 1 == *b).map(outline).collect()
}
