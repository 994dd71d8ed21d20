//! Animated GIF: one palette, and in each frame only what changed.

pub mod lzw;
mod palette;

use std::sync::Mutex;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use lzw::{IndexRun, Lzw};
use palette::{Indexer, Palette, TRANSPARENT};

use super::parallel::each_frame;
use super::raster::Canvas;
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
    let (palette, canvases) = Palette::new(request);
    // The workers take over the canvases that the palette was sampled on, whose memory and glyphs are ready.
    let spare = Mutex::new(canvases);
    let canvas = || spare.lock().ok().and_then(|mut spare| spare.pop()).unwrap_or_else(|| Canvas::new(reel, false));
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
        || Differ::new(request, &palette, canvas()),
        |differ, run| run.map(|index| differ.frame(index)).collect(),
        |sink, index, frame| {
            let delay = u16::try_from(timeline.pictures[index].centiseconds).map_err(failed)?;
            encoder.write_lzw_pre_encoded_frame(&Frame { delay, ..frame }).map_err(failed)?;
            sink.write(&std::mem::take(encoder.get_mut()))
        },
    )?;
    sink.write(&encoder.into_inner().map_err(failed)?)
}

/// A run of repainted pixels, and where it starts.
struct Patch {
    x: u32,
    y: u32,
    run: IndexRun,
}

/// Turns each frame into its difference from the one before.
struct Differ<'a> {
    request: &'a Request<'a>,
    canvas: Canvas<'a>,
    next_index: usize,
    indexer: Indexer,
    lzw: Lzw,
    patches: Vec<Patch>,
    runs: Vec<IndexRun>,
}

impl<'a> Differ<'a> {
    fn new(request: &'a Request<'a>, palette: &Palette, canvas: Canvas<'a>) -> Self {
        let (indexer, lzw) = (Indexer::new(palette), Lzw::new(palette.size()));
        Self { request, canvas, next_index: 0, indexer, lzw, patches: Vec::new(), runs: Vec::new() }
    }

    fn frame(&mut self, index: usize) -> Frame<'static> {
        if index != self.next_index {
            self.canvas.show(self.request.picture(index - 1), |_| ());
        }
        self.next_index = index + 1;
        self.patches.clear();
        let (mut left, mut top, mut right, mut bottom) = (u32::MAX, u32::MAX, 0, 0);
        self.canvas.show(self.request.picture(index), |repaint| {
            let (mut x, y) = (repaint.x as u32, repaint.y as u32);
            repaint.for_each_run(|old, new, length| {
                let (now, length) = (self.indexer.index(new), length as u32);
                let is_changed = old != new && self.indexer.index(old) != now;
                if is_changed {
                    (left, top, right, bottom) = (left.min(x), top.min(y), right.max(x + length), y + 1);
                }
                let indices = [now, if is_changed { now } else { TRANSPARENT }];
                self.patches.push(Patch { x, y, run: IndexRun { indices, length } });
                x += length;
            });
        });
        if right == 0 {
            (left, top, right, bottom) = (0, 0, 1, 1);
        }
        self.crop(left, top, right, bottom);
        Frame {
            left: left as u16,
            top: top as u16,
            width: (right - left) as u16,
            height: (bottom - top) as u16,
            dispose: DisposalMethod::Keep,
            transparent: (index > 0).then_some(TRANSPARENT),
            buffer: self.lzw.encode(&self.runs).into(),
            ..Frame::default()
        }
    }

    /// Lays the patches out as the rows of a rectangle, with transparent pixels between them.
    fn crop(&mut self, left: u32, top: u32, right: u32, bottom: u32) {
        self.runs.clear();
        let mut push = |indices: [u8; 2], length: u32| match self.runs.last_mut() {
            _ if length == 0 => {}
            Some(last) if last.indices == indices => last.length += length,
            _ => self.runs.push(IndexRun { indices, length }),
        };
        let mut filled = 0;
        for patch in self.patches.iter().filter(|patch| (top..bottom).contains(&patch.y)) {
            let (start, end) = (patch.x.max(left), (patch.x + patch.run.length).min(right));
            if start < end {
                let position = (patch.y - top) * (right - left) + (start - left);
                push([TRANSPARENT; 2], position - filled);
                push(patch.run.indices, end - start);
                filled = position + (end - start);
            }
        }
        push([TRANSPARENT; 2], (bottom - top) * (right - left) - filled);
    }
}

#[cfg(test)]
mod tests;
