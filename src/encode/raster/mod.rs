//! Scenes to pixels. A painter repaints only what differs from the scene before, and gives the same
//! pixels whatever that was.

mod blend;
mod canvas;
pub mod coverage;
mod damage;
pub mod fill;
pub mod reference;
mod repainter;
mod stamp;
pub mod stroke;

pub use canvas::Canvas;
pub use repainter::{Repaint, Repainter};

use crate::scene::Color;

/// Premultiplied RGBA, red in the lowest byte.
pub type Pixel = u32;

pub fn opaque(color: Color) -> Pixel {
    let [r, g, b] = color.rgb;
    u32::from_le_bytes([r, g, b, 255])
}

/// Zeroes that are written by hand. Fresh zeroed memory that is read before it is written costs two
/// page faults, the second of which stalls every core.
pub fn zeroed(length: usize) -> Vec<u8> {
    let mut bytes = std::hint::black_box(vec![1; length]);
    bytes.fill(0);
    bytes
}

#[cfg(test)]
mod tests;
