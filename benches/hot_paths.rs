//! Each hand-written hot path beside the library code that it replaces, on a posterior's curves.
//! To earn its place, it must be at least twice as fast.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::Instant;

use bayesreel::hot_paths::{Curve, lzw_encoder};
use bayesreel::{Job, Settings};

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
    let bell = |z: f32| (450.0 + 40.0 * z, 560.0 - 400.0 * (-0.5 * z * z).exp());
    let points = [-8.5].into_iter().chain((-50..=50).map(|step| step as f32 * 0.08)).chain([13.0]).map(bell);
    let mut curve = Curve::new(points, WIDTH, HEIGHT);
    let frame = real_frame()?;
    let mut encode = lzw_encoder();
    // Making and clearing a mask does not count as tiny-skia's time.
    let mask = microseconds(|| black_box(vec![1u8; WIDTH * HEIGHT]));

    let races = [
        ("fill", "tiny-skia", microseconds(|| curve.fill()), microseconds(|| curve.fill_by_tiny_skia()) - mask),
        ("stroke", "tiny-skia", microseconds(|| curve.stroke()), microseconds(|| curve.stroke_by_tiny_skia()) - mask),
        ("LZW", "gif", microseconds(|| encode(&frame.buffer)), microseconds(|| frame.clone().make_lzw_pre_encoded())),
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
