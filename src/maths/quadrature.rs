//! Integrals over a finite stretch, by the Gauss–Kronrod rule of 7 and 15 points.

/// The positive nodes on −1..1, each with Kronrod's weight and Gauss's.
const NODES: [(f64, f64, f64); 7] = [
    (0.991_455_371_120_812_6, 0.022_935_322_010_529_22, 0.0),
    (0.949_107_912_342_758_5, 0.063_092_092_629_978_55, 0.129_484_966_168_869_7),
    (0.864_864_423_359_769_1, 0.104_790_010_322_250_18, 0.0),
    (0.741_531_185_599_394_4, 0.140_653_259_715_525_92, 0.279_705_391_489_276_7),
    (0.586_087_235_467_691_1, 0.169_004_726_639_267_9, 0.0),
    (0.405_845_151_377_397_2, 0.190_350_578_064_785_4, 0.381_830_050_505_118_9),
    (0.207_784_955_007_898_47, 0.204_432_940_075_298_9, 0.0),
];
const CENTER_WEIGHTS: (f64, f64) = (0.209_482_141_084_727_83, 0.417_959_183_673_469_4);
/// Ends the splitting where rounding noise keeps the two rules apart.
const MOST_SPLITS: usize = 60;

/// Kronrod's estimate, and how far Gauss's is from it. On a smooth function the error is far smaller.
pub fn rule(function: &impl Fn(f64) -> f64, from: f64, to: f64) -> (f64, f64) {
    let (center, half) = (from.midpoint(to), (to - from) / 2.0);
    let middle = function(center);
    let (mut kronrod, mut gauss) = (CENTER_WEIGHTS.0 * middle, CENTER_WEIGHTS.1 * middle);
    for (node, kronrod_weight, gauss_weight) in NODES {
        let pair = function(center - node * half) + function(center + node * half);
        kronrod += kronrod_weight * pair;
        gauss += gauss_weight * pair;
    }
    (kronrod * half, ((kronrod - gauss) * half).abs())
}

/// Kronrod's points and their weights, for several integrals at once.
pub fn nodes(from: f64, to: f64) -> impl Iterator<Item = (f64, f64)> {
    let (center, half) = (from.midpoint(to), (to - from) / 2.0);
    let pairs = NODES.into_iter().flat_map(|(node, weight, _)| [(-node, weight), (node, weight)]);
    [(0.0, CENTER_WEIGHTS.0)].into_iter().chain(pairs).map(move |(node, weight)| (center + node * half, weight * half))
}

/// Halves the stretch until the two rules agree within `tolerance` on each piece. Gives the pieces
/// in order, as their ends and their integral.
pub fn pieces(function: &impl Fn(f64) -> f64, from: f64, to: f64, tolerance: f64) -> Vec<(f64, f64, f64)> {
    let (mut waiting, mut done) = (vec![(from, to)], Vec::new());
    while let Some((from, to)) = waiting.pop() {
        let (integral, gap) = rule(function, from, to);
        if gap > tolerance.max(1e-9 * integral.abs()) && done.len() + waiting.len() < MOST_SPLITS {
            waiting.extend([(from.midpoint(to), to), (from, from.midpoint(to))]);
        } else {
            done.push((from, to, integral));
        }
    }
    done
}
