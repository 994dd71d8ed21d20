use proptest::prelude::*;

use super::reference;
use super::stroke::Stroker;
use super::*;
use crate::figure::KINDS;
use crate::scene::{Point, Polyline};
use crate::testing::{job, seeded};

const SIZE: usize = 160;

fn dense(coverage: &coverage::Coverage) -> Vec<u8> {
    let mut covers = vec![0; SIZE * SIZE];
    for y in coverage.rows() {
        for span in coverage.row(y) {
            covers[y as usize * SIZE..][span.start.into()..span.end.into()].fill(span.cover);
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
    fn strokes_match_tiny_skia(points in waves(), width in 1.5..9.0f32, is_dashed: bool) {
        let line = Polyline { points, width, dashes: if is_dashed { vec![3.0 * width, 2.6 * width] } else { Vec::new() } };
        let (worst, mean) = errors(&dense(&Stroker::new(SIZE, SIZE).stroke(&line)), reference::stroke(&line, SIZE, SIZE).unwrap().data());
        prop_assert!(worst <= 96 && mean < 16.0, "{worst} {mean}");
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
        for kind in KINDS {
            let reel = job.reel(kind).unwrap();
            let mut reused = Canvas::new(&reel, false);
            for index in [0, 1, 2, 3, 4, 5, 6, 24, 23, 7, 8] {
                let mut fresh = Canvas::new(&reel, false);
                fresh.show(reel.frame(index), |_| ());
                reused.show(reel.frame(index), |_| ());
                assert!(fresh.pixels() == reused.pixels(), "{} frame {index} with {flags}", kind.name);
            }
        }
    }
}
