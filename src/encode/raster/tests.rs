use proptest::prelude::*;

use super::reference;
use super::stroke::Stroker;
use super::*;
use crate::scene::{Point, Polyline};
use crate::testing::{job, seeded};

const SIZE: usize = 160;

fn dense(coverage: &coverage::Coverage) -> Vec<u8> {
    let mut covers = vec![0; SIZE * SIZE];
    for y in coverage.rows() {
        for span in coverage.row(y) {
            let row = &mut covers[y as usize * SIZE..][span.start.into()..span.end.into()];
            row.iter_mut().zip(span.covers.iter().cycle()).for_each(|(pixel, cover)| *pixel = *cover);
        }
    }
    covers
}

/// The largest difference, and the mean one over the pixels that either touches.
fn errors(ours: &[u8], theirs: &[u8]) -> (u8, f64) {
    let gaps: Vec<u8> =
        ours.iter().zip(theirs).filter(|(a, b)| **a > 0 || **b > 0).map(|(a, b)| a.abs_diff(*b)).collect();
    (gaps.iter().copied().max().unwrap(), gaps.iter().map(|&gap| f64::from(gap)).sum::<f64>() / gaps.len() as f64)
}

fn waves() -> impl Strategy<Value = Vec<Point>> {
    (3.0..60.0f32, 0.01..0.12f32, 0.0..6.0f32, 1.0..9.0f32).prop_map(|(height, frequency, phase, stride)| {
        let xs = (0..).map(|index| 10.0 + index as f32 * stride).take_while(|&x| x < 150.0);
        xs.map(|x| Point::new(x, 80.0 + height * (x * frequency + phase).sin()).snapped()).collect()
    })
}

fn lines() -> impl Strategy<Value = Polyline> {
    (waves(), 1.5..9.0f32, any::<bool>()).prop_map(|(points, width, is_dashed)| {
        let dashes = if is_dashed { vec![3.0 * width, 2.6 * width] } else { Vec::new() };
        Polyline { points, width, dashes }
    })
}

fn stroked(line: &Polyline) -> Vec<u8> {
    dense(&Stroker::new(SIZE, SIZE).stroke(line))
}

/// tiny-skia's stroke, drawn larger and averaged down, which leaves little error of its own.
fn finely_stroked(line: &Polyline) -> Vec<u8> {
    const ZOOM: usize = 8;
    let zoomed = |length: f32| length * ZOOM as f32;
    let large = Polyline {
        points: line.points.iter().map(|point| Point::new(zoomed(point.x), zoomed(point.y))).collect(),
        width: zoomed(line.width),
        dashes: line.dashes.iter().copied().map(zoomed).collect(),
    };
    let mask = reference::stroke(&large, SIZE * ZOOM, SIZE * ZOOM).unwrap();
    let mut sums = vec![0; SIZE * SIZE];
    for (y, row) in mask.data().chunks(SIZE * ZOOM).enumerate() {
        for (x, covers) in row.chunks(ZOOM).enumerate() {
            sums[y / ZOOM * SIZE + x] += covers.iter().map(|&cover| u32::from(cover)).sum::<u32>();
        }
    }
    sums.into_iter().map(|sum| (sum as f32 / (ZOOM * ZOOM) as f32).round() as u8).collect()
}

/// In 255ths of full cover, over the pixels that either stroke touches.
#[derive(Debug)]
struct StrokeErrors {
    mean: f64,
    worst_excess: i32,
    worst_shortfall: i32,
    /// The share of pixels that fall short by more than `EDGE_ERROR`.
    crease_share: f64,
}

impl StrokeErrors {
    /// Distance only approximates the area that a slanted or curved edge covers.
    const EDGE_ERROR: i32 = 30;

    fn between(ours: &[u8], exact: &[u8]) -> Self {
        let touched = ours.iter().zip(exact).filter(|(a, b)| **a > 0 || **b > 0);
        let gaps: Vec<i32> = touched.map(|(&a, &b)| i32::from(a) - i32::from(b)).collect();
        let creases = gaps.iter().filter(|&&gap| gap < -Self::EDGE_ERROR).count();
        Self {
            mean: errors(ours, exact).1,
            worst_excess: *gaps.iter().max().unwrap(),
            worst_shortfall: -gaps.iter().min().unwrap(),
            crease_share: creases as f64 / gaps.len() as f64,
        }
    }

    /// In the crease of a sharp bend two edges cover one pixel and only the nearer counts, so a few
    /// pixels may fall further short. The bounds lie just above the greatest errors of `lines()`.
    fn are_small(&self) -> bool {
        let edges_match = self.mean < 7.0 && self.worst_excess <= Self::EDGE_ERROR;
        let creases_are_slight = self.crease_share < 0.005 && self.worst_shortfall <= 92;
        edges_match && creases_are_slight
    }
}

/// The line as a slightly faulty stroker would draw it.
fn faults(line: &Polyline) -> [(&'static str, Polyline); 3] {
    let lowered = line.points.iter().map(|point| point.moved(0.0, 0.25)).collect();
    [
        ("a tenth too wide", Polyline { width: 1.1 * line.width, ..line.clone() }),
        ("a tenth too thin", Polyline { width: 0.9 * line.width, ..line.clone() }),
        ("a quarter pixel too low", Polyline { points: lowered, ..line.clone() }),
    ]
}

proptest! {
    #![proptest_config(seeded(200))]

    // tiny-skia samples a pixel four times each way, which is itself up to an eighth off per edge.
    #[test]
    fn fills_match_tiny_skia(mut polygon in waves(), floor in 141.0..155.0f32) {
        polygon.extend([Point::new(150.0, floor), Point::new(10.0, floor)]);
        let (worst, mean) = errors(&dense(&fill::fill(&polygon, SIZE, SIZE)), reference::fill(&polygon, SIZE, SIZE).unwrap().data());
        prop_assert!(worst <= 48 && mean < 1.5, "{worst} {mean}");
    }

    #[test]
    fn strokes_match_tiny_skia_and_slightly_wrong_ones_do_not(line in lines()) {
        let exact = finely_stroked(&line);
        let found = StrokeErrors::between(&stroked(&line), &exact);
        prop_assert!(found.are_small(), "{found:?}");
        for (fault, wrong_line) in faults(&line) {
            let found = StrokeErrors::between(&stroked(&wrong_line), &exact);
            prop_assert!(!found.are_small(), "a stroke {fault} passes: {found:?}");
        }
    }

    #[test]
    fn a_triangle_covers_its_exact_area(corners in prop::array::uniform3((0.0..160.0f32, 0.0..160.0f32))) {
        let [a, b, c] = corners.map(|(x, y)| Point::new(x, y).snapped());
        let area = ((b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y)).abs() / 2.0;
        let covered: f32 = dense(&fill::fill(&[a, b, c], SIZE, SIZE)).iter().map(|&cover| f32::from(cover)).sum::<f32>() / 255.0;
        prop_assert!((covered - area).abs() < 0.3, "{covered} {area}");
    }
}

#[test]
fn a_canvas_ends_with_the_same_pixels_whatever_it_showed_before() {
    for flags in [
        "--tosses 24 --size 640x400",
        "--tosses 50000 --frames 24 --size 641x401 --intervals --prior point(0) --prior jeffreys",
    ] {
        let job = job(flags).unwrap();
        for kind in crate::testing::figures(flags) {
            let reel = job.drawing(kind.name).unwrap().reel;
            let mut reused = Canvas::new(&reel, false);
            for index in [0, 1, 2, 3, 4, 5, 6, 24, 23, 7, 8].map(|index| index % reel.steps.len()) {
                let mut fresh = Canvas::new(&reel, false);
                fresh.show(reel.frame(index), |_, _| ());
                reused.show(reel.frame(index), |_, _| ());
                assert!(fresh.pixels() == reused.pixels(), "{} frame {index} with {flags}", kind.name);
            }
        }
    }
}
