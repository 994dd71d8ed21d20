//! A whole picture that follows a reel's scenes.

use std::ops::Range;

use super::{Pixel, Repaint, Repainter};
use crate::scene::{Item, Reel};

pub struct Canvas<'a> {
    repainter: Repainter<'a>,
    width: usize,
    pixels: Vec<Pixel>,
}

impl<'a> Canvas<'a> {
    pub fn new(reel: &'a Reel, is_transparent: bool) -> Self {
        let (width, height) = (reel.width as usize, reel.height as usize);
        Self { repainter: Repainter::new(reel, is_transparent), width, pixels: vec![0; width * height] }
    }

    pub fn pixels(&self) -> &[Pixel] {
        &self.pixels
    }

    /// Paints `items` on the backdrop, and tells the row and columns of each part that may have changed.
    pub fn show(&mut self, items: Vec<Item>, mut repainted: impl FnMut(usize, Range<usize>)) {
        self.repainter.show(items, |Repaint { x, y, pixels }| {
            self.pixels[y * self.width + x..][..pixels.len()].copy_from_slice(pixels);
            repainted(y, x..x + pixels.len());
        });
    }
}
