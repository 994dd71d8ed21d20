//! A numbered PNG for each frame.

use super::parallel::each_frame;
use super::png::Png;
use super::raster::Canvas;
use super::{FormatInfo, Request, Sink};
use crate::error::Result;

pub const FORMAT: FormatInfo = FormatInfo {
    name: "frames",
    about: "a folder with a PNG for each frame",
    is_animated: true,
    plays_timeline: false,
    can_be_transparent: true,
    suffixes: &["-frames"],
    outside_program: None,
    encode,
};

fn encode(request: &Request<'_>, sink: &mut dyn Sink) -> Result<()> {
    let Request { reel, name, playback, .. } = *request;
    let digits = (reel.steps.len() - 1).to_string().len().max(3);
    let picture = |canvas: &mut Canvas<'_>, index: usize| {
        canvas.show(reel.frame(index), |_, _| ());
        let description = &(reel.describe)(reel.steps[index], false);
        Png {
            width: reel.width,
            has_alpha: playback.is_transparent,
            is_hurried: true,
            title: &reel.title(),
            description,
        }
        .bytes(canvas.pixels())
    };
    each_frame(
        request,
        &FORMAT,
        sink,
        || Canvas::new(reel, playback.is_transparent),
        |canvas, run| run.map(|index| picture(canvas, index)).collect(),
        |sink, index, bytes| sink.file(&format!("{name}-frames/{index:0digits$}.png"), &bytes?),
    )
}
