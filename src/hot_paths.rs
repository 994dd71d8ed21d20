//! The private work that `benches/hot_paths.rs` times. It is no part of the library's interface.

use std::hint::black_box;

use crate::encode::gif::lzw::{IndexRun, Lzw};
use crate::encode::raster::stroke::Stroker;
use crate::encode::raster::{fill, reference};
use crate::scene::{Point, Polyline};

/// A curve on a canvas, which each method rasterises once and throws away.
pub struct Curve {
    line: Polyline,
    stroker: Stroker,
    width: usize,
    height: usize,
}

impl Curve {
    pub fn new(points: impl Iterator<Item = (f32, f32)>, width: usize, height: usize) -> Self {
        let points = points.map(|(x, y)| Point::new(x, y).snapped()).collect();
        let line = Polyline { points, width: 3.0, dashes: Vec::new() };
        Self { line, stroker: Stroker::new(width, height), width, height }
    }

    pub fn fill(&self) {
        black_box(fill::fill(&self.line.points, self.width, self.height));
    }

    pub fn fill_by_tiny_skia(&self) {
        black_box(reference::fill(&self.line.points, self.width, self.height));
    }

    pub fn stroke(&mut self) {
        black_box(self.stroker.stroke(&self.line));
    }

    pub fn stroke_by_tiny_skia(&self) {
        black_box(reference::stroke(&self.line, self.width, self.height));
    }
}

/// Compresses a frame's palette indices. Finding their runs is part of the work.
pub fn lzw_encoder() -> impl FnMut(&[u8]) -> Vec<u8> {
    let mut encoder = Lzw::new(256);
    move |indices| {
        let as_run = |same: &[u8]| IndexRun { indices: [same[0]; 2], length: same.len() as u32 };
        let runs: Vec<IndexRun> = indices.chunk_by(|a, b| a == b).map(as_run).collect();
        encoder.encode(&runs)
    }
}
