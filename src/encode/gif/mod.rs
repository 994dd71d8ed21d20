//! Animated GIF: one palette, and in each frame only what changed.

mod differ;
mod indexer;
pub mod lzw;
mod palette;

use std::sync::Mutex;

use differ::Differ;
use gif::{Encoder, Frame, Repeat};
use palette::Palette;

use super::parallel::each_frame;
use super::raster::Repainter;
use super::{FormatInfo, Request, Sink, failed};
use crate::error::Result;

pub const FORMAT: FormatInfo = FormatInfo {
    name: "gif",
    about: "an animation that plays anywhere",
    is_animated: true,
    plays_timeline: true,
    can_be_transparent: false,
    suffixes: &[".gif"],
    outside_program: None,
    encode,
};

fn encode(request: &Request<'_>, sink: &mut dyn Sink) -> Result<()> {
    let Request { reel, name, playback, timeline } = *request;
    let (palette, repainters) = Palette::new(request);
    // The workers take over the repainters that the palette was sampled with, whose glyphs are ready.
    let spare = Mutex::new(repainters);
    let repainter =
        || spare.lock().ok().and_then(|mut spare| spare.pop()).unwrap_or_else(|| Repainter::new(reel, false));
    let mut encoder =
        Encoder::new(Vec::new(), reel.width as u16, reel.height as u16, &palette.table()).map_err(failed)?;
    if !playback.plays_once {
        encoder.set_repeat(Repeat::Infinite).map_err(failed)?;
    }
    sink.begin(&format!("{name}.gif"))?;
    each_frame(
        request,
        &FORMAT,
        sink,
        || Differ::new(request, &palette, repainter()),
        |differ, run| run.map(|index| differ.frame(index)).collect(),
        |sink, index, frame| {
            let delay = u16::try_from(timeline.pictures[index].centiseconds).map_err(failed)?;
            encoder.write_lzw_pre_encoded_frame(&Frame { delay, ..frame }).map_err(failed)?;
            sink.write(&std::mem::take(encoder.get_mut()))
        },
    )?;
    sink.write(&encoder.into_inner().map_err(failed)?)
}

#[cfg(test)]
mod tests;
