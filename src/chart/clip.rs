//! Cutting lines and areas to the unit square.

type Xy = (f64, f64);

fn between(a: Xy, b: Xy, t: f64) -> Xy {
    (a.0 + (b.0 - a.0) * t, a.1 + (b.1 - a.1) * t)
}

fn clamped((x, y): Xy) -> Xy {
    (x.clamp(0.0, 1.0), y.clamp(0.0, 1.0))
}

fn is_inside(point: Xy) -> bool {
    let near = clamped(point);
    (near.0 - point.0).abs() < 1e-9 && (near.1 - point.1).abs() < 1e-9
}

/// The same path, with a point added wherever it crosses the line of one of the square's sides.
fn with_crossings(points: &[Xy]) -> Vec<Xy> {
    let mut path: Vec<Xy> = points.first().copied().into_iter().collect();
    for pair in points.windows(2) {
        let (a, b) = (pair[0], pair[1]);
        if !(is_inside(a) && is_inside(b)) {
            // Measured from the nearer end, since the other may be nearly infinite.
            let (near, far) = if a.0.abs() + a.1.abs() < b.0.abs() + b.1.abs() { (a, b) } else { (b, a) };
            let mut places = [0.0, 1.0]
                .map(|side| [(side - near.0) / (far.0 - near.0), (side - near.1) / (far.1 - near.1)])
                .concat();
            places.retain(|t| 0.0 < *t && *t < 1.0);
            places.sort_by(|s, t| if near == a { s.total_cmp(t) } else { t.total_cmp(s) });
            path.extend(places.into_iter().map(|t| between(near, far, t)));
        }
        path.push(b);
    }
    path
}

/// The pieces of a line that lie inside.
pub fn line(points: &[Xy]) -> Vec<Vec<Xy>> {
    let path = with_crossings(points);
    let pieces = path.split(|&point| !is_inside(point)).filter(|piece| piece.len() > 1);
    pieces.map(|piece| piece.iter().copied().map(clamped).collect()).collect()
}

/// A polygon whose outside parts are pressed flat against the sides.
pub fn polygon(corners: &[Xy]) -> Vec<Xy> {
    let closed: Vec<Xy> = corners.iter().chain(corners.first()).copied().collect();
    let mut flat: Vec<Xy> = with_crossings(&closed).into_iter().map(clamped).collect();
    flat.dedup();
    flat
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_peak_is_cut_off_and_not_flattened() {
        let pieces = line(&[(0.0, 0.0), (0.5, 2.0), (1.0, 0.0)]);
        assert_eq!(pieces, [[(0.0, 0.0), (0.25, 1.0)], [(0.75, 1.0), (1.0, 0.0)]]);
    }

    #[test]
    fn a_segment_that_passes_through_keeps_its_slope() {
        assert_eq!(line(&[(-1.0, 0.0), (3.0, 1.0)]), [[(0.0, 0.25), (1.0, 0.5)]]);
        assert!(line(&[(-1.0, 0.9), (0.1, 2.0)]).is_empty());
    }
}
