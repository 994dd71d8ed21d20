//! Each hand-written hot path beside the library code that it replaces, on a posterior's curves.
//! To earn its place, it must be at least twice as fast.

// The modules are private to the library, so they are compiled in here, unused parts and all.
#![allow(dead_code, unused_imports)]

#[path = "../src/encode/raster/coverage.rs"]
mod coverage;
#[path = "../src/encode/raster/fill.rs"]
mod fill;
#[path = "../src/encode/gif/lzw.rs"]
mod lzw;
#[path = "../src/encode/raster/reference.rs"]
mod reference;
#[path = "../src/scene/mod.rs"]
mod scene;
#[path = "../src/encode/raster/stroke.rs"]
mod stroke;

use std::hint::black_box;
use std::process::ExitCode;
use std::time::Instant;

use bayesreel::{Job, Settings};
use scene::{Point, Polyline};

const WIDTH: usize = 1280;
const HEIGHT: usize = 720;

fn microseconds<T>(mut work: impl FnMut() -> T) -> f64 {
    let once = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64() * 1e6
    };
    (0..200).map(once).fold(f64::MAX, f64::min)
}

/// The palette indices of a middle frame of the default animation, and its size.
fn real_frame() -> Result<gif::Frame<'static>, Box<dyn std::error::Error>> {
    let file = Job::new(&Settings::default())?.picture("posterior", "gif")?;
    Ok(gif::DecodeOptions::new().read_info(&file[..])?.into_iter().nth(100).ok_or("too few frames")??)
}

fn main() -> Result<ExitCode, Box<dyn std::error::Error>> {
    let bell = |z: f32| Point::new(450.0 + 40.0 * z, 560.0 - 400.0 * (-0.5 * z * z).exp()).snapped();
    let points: Vec<Point> =
        [-8.5].into_iter().chain((-50..=50).map(|step| step as f32 * 0.08)).chain([13.0]).map(bell).collect();
    let line = Polyline { points: points.clone(), width: 3.0, dashes: Vec::new() };
    let mut stroker = stroke::Stroker::new(WIDTH, HEIGHT);
    let frame = real_frame()?;
    let mut encoder = lzw::Lzw::new(256);
    // Finding the runs counts as our time; making and clearing a mask does not count as tiny-skia's.
    let runs = || {
        frame
            .buffer
            .chunk_by(|a, b| a == b)
            .map(|run| lzw::IndexRun { indices: [run[0]; 2], length: run.len() as u32 })
            .collect::<Vec<_>>()
    };
    let mask = microseconds(|| black_box(vec![1u8; WIDTH * HEIGHT]));

    let races = [
        (
            "fill",
            "tiny-skia",
            microseconds(|| fill::fill(&points, WIDTH, HEIGHT)),
            microseconds(|| reference::fill(&points, WIDTH, HEIGHT)) - mask,
        ),
        (
            "stroke",
            "tiny-skia",
            microseconds(|| stroker.stroke(&line)),
            microseconds(|| reference::stroke(&line, WIDTH, HEIGHT)) - mask,
        ),
        ("LZW", "gif", microseconds(|| encoder.encode(&runs())), microseconds(|| frame.clone().make_lzw_pre_encoded())),
    ];
    for (name, library, ours, theirs) in races {
        println!("{name:<7}{ours:>7.0} µs   {library:<10}{theirs:>7.0} µs   {:.1} times as fast", theirs / ours);
    }
    Ok(if races.iter().all(|(_, _, ours, theirs)| *theirs >= 2.0 * ours) {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}
