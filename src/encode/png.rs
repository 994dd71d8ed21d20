//! A still as PNG, with its description as text metadata.

use std::io::Write;

use png::{ColorType, DeflateCompression, Encoder, Filter};

use super::raster::{Canvas, Pixel};
use super::{FormatInfo, Request, Sink, failed};
use crate::error::Result;

pub const FORMAT: FormatInfo = FormatInfo {
    name: "png",
    about: "a still",
    is_animated: false,
    plays_timeline: false,
    can_be_transparent: true,
    suffixes: &[".png"],
    outside_program: None,
    encode,
};

fn encode(request: &Request<'_>, sink: &mut dyn Sink) -> Result<()> {
    let Request { reel, name, playback, .. } = *request;
    let mut canvas = Canvas::new(reel, playback.is_transparent);
    canvas.show(reel.still_items(), |_, _| ());
    let png = Png {
        width: reel.width,
        has_alpha: playback.is_transparent,
        is_hurried: false,
        title: &reel.title(),
        description: &reel.description(false),
    };
    sink.file(&format!("{name}.png"), &png.bytes(canvas.pixels())?)?;
    sink.frame_done()
}

pub struct Png<'a> {
    pub width: u32,
    pub has_alpha: bool,
    /// Trades size for speed, for when there are hundreds to write.
    pub is_hurried: bool,
    pub title: &'a str,
    pub description: &'a str,
}

impl Png<'_> {
    pub fn bytes(&self, pixels: &[Pixel]) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = Encoder::new(&mut bytes, self.width, pixels.len() as u32 / self.width);
        encoder.set_color(if self.has_alpha { ColorType::Rgba } else { ColorType::Rgb });
        encoder.set_filter(Filter::Up);
        encoder.set_deflate_compression(DeflateCompression::Level(if self.is_hurried { 1 } else { 3 }));
        encoder.add_itxt_chunk("Title".into(), self.title.into()).map_err(failed)?;
        encoder.add_itxt_chunk("Description".into(), self.description.into()).map_err(failed)?;
        let mut writer = encoder.write_header().map_err(failed)?;
        let mut stream = writer.stream_writer_with_size(1 << 16).map_err(failed)?;
        let channels = if self.has_alpha { 4 } else { 3 };
        let mut row = vec![0; self.width as usize * 4];
        for pixels in pixels.chunks(self.width as usize) {
            if self.has_alpha {
                row.as_chunks_mut().0.iter_mut().zip(pixels).for_each(|(out, &pixel)| *out = straight(pixel));
            } else {
                pack_rgb(pixels, &mut row);
            }
            stream.write_all(&row[..pixels.len() * channels]).map_err(failed)?;
        }
        stream.finish().map_err(failed)?;
        writer.finish().map_err(failed)?;
        Ok(bytes)
    }
}

/// Drops the alpha bytes, four pixels at a time.
fn pack_rgb(pixels: &[Pixel], out: &mut [u8]) {
    let (fours, rest) = pixels.as_chunks::<4>();
    let (packed, tail) = out.split_at_mut(fours.len() * 12);
    for (out, four) in packed.as_chunks_mut::<12>().0.iter_mut().zip(fours) {
        let [a, b, c, d] = four.map(|pixel| u128::from(pixel & 0xff_ffff));
        out.copy_from_slice(&(a | b << 24 | c << 48 | d << 72).to_le_bytes()[..12]);
    }
    tail.chunks_mut(3).zip(rest).for_each(|(out, pixel)| out.copy_from_slice(&pixel.to_le_bytes()[..3]));
}

fn straight(pixel: Pixel) -> [u8; 4] {
    let [r, g, b, alpha] = pixel.to_le_bytes();
    if alpha == 0 || alpha == 255 {
        return [r, g, b, alpha];
    }
    let [r, g, b] =
        [r, g, b].map(|channel| ((u32::from(channel) * 255 + u32::from(alpha) / 2) / u32::from(alpha)).min(255) as u8);
    [r, g, b, alpha]
}
