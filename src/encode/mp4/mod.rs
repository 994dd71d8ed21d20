//! H.264 video, made by piping frames to the user's ffmpeg.

mod ffmpeg;
mod stream;

use std::fs::File;
use std::io::{self, Read, Write};
use std::sync::mpsc::{SyncSender, sync_channel};

use ffmpeg::{Ffmpeg, cannot_run};
use stream::Stream;

use super::raster::Canvas;
use super::timeline::{SHORTEST, running_totals, whole_parts};
use super::{FormatInfo, OutsideProgram, Request, Sink};
use crate::error::{Error, Result};
use crate::key::Key;

pub const FORMAT: FormatInfo = FormatInfo {
    name: "mp4",
    about: "video for PowerPoint and Keynote; needs ffmpeg",
    is_animated: true,
    plays_timeline: true,
    can_be_transparent: false,
    suffixes: &[".mp4"],
    outside_program: Some(OutsideProgram { find: || Ffmpeg::find().map(drop), note: size_note }),
    encode,
};

/// What H.264's level 5.1 allows, in blocks of 16 by 16 pixels.
const MOST_BLOCKS: u32 = 36_864;
const MOST_BLOCKS_A_SECOND: f64 = 983_040.0;

/// How many frames may wait for ffmpeg.
const FRAMES_AHEAD: usize = 4;

/// The timeline on a video's clock.
pub struct Schedule {
    /// Ticks a second.
    pub rate: f64,
    /// How many ticks each picture lasts.
    pub lengths: Vec<u32>,
}

impl Schedule {
    pub fn new(request: &Request<'_>) -> Self {
        let Request { playback, timeline, .. } = *request;
        if let Some(rate) = timeline.rate.filter(|_| timeline.in_betweens() == 0) {
            let mut lengths = vec![1; timeline.pictures.len() - 1];
            lengths.push(((playback.last_frame_seconds(Some(rate)) * rate).round() as u32).max(1));
            return Self { rate, lengths };
        }
        // At this rate no picture is lost, and none starts more than a centisecond late.
        let tick = f64::from(SHORTEST);
        let lengths = whole_parts(running_totals(timeline.delays().map(|delay| f64::from(delay) / tick)));
        Self { rate: 100.0 / tick, lengths }
    }

    /// The ticks at which each picture is sent. One that stays is sent again twice a second, so that
    /// players can seek, and the last is sent on the last ticks, which tells them when the video ends.
    fn sendings(&self) -> Vec<Vec<u64>> {
        let end: u64 = self.lengths.iter().copied().map(u64::from).sum();
        let longest_gap = (self.rate / 2.0).max(1.0) as u64;
        let mut start = 0;
        let ticks = |&length: &u32| {
            let span = start..start + u64::from(length);
            let first = std::mem::replace(&mut start, span.end);
            span.filter(|tick| (tick - first) % longest_gap == 0 || tick + 2 >= end).collect()
        };
        self.lengths.iter().map(ticks).collect()
    }
}

/// A note if the video is beyond what Windows' own decoder plays.
fn size_note(request: &Request<'_>) -> Option<String> {
    let (width, height, rate) = (request.reel.width, request.reel.height, Schedule::new(request).rate);
    let blocks = width.div_ceil(16) * height.div_ceil(16);
    let way_out = if blocks > MOST_BLOCKS {
        format!("a {} up to 4096x2304", Key::Size)
    } else if f64::from(blocks) * rate > MOST_BLOCKS_A_SECOND {
        format!("a {} up to 2560x1440, or {} 25", Key::Size, Key::Fps)
    } else {
        return None;
    };
    Some(format!(
        "a video of {width}x{height} at up to {rate} pictures a second passes H.264 level 5.1, so Windows and PowerPoint may not play it; {way_out} stays within it"
    ))
}

fn encode(request: &Request<'_>, sink: &mut dyn Sink) -> Result<()> {
    // ffmpeg needs a real file, since it goes back to put the index first.
    let scratch = sink.scratch()?;
    let mut ffmpeg = Ffmpeg::find()?.command(&scratch).spawn().map_err(cannot_run)?;
    let (input, errors) = (ffmpeg.stdin.take(), ffmpeg.stderr.take());
    let (fed, complaint) = std::thread::scope(|scope| {
        let listener = scope.spawn(|| errors.and_then(|errors| io::read_to_string(errors).ok()));
        // Its own thread waits for ffmpeg to read, so that the next frames are drawn meanwhile.
        let (queue, queued) = sync_channel::<Vec<u8>>(FRAMES_AHEAD);
        scope.spawn(|| input.map(|mut input| queued.into_iter().try_for_each(|bytes| input.write_all(&bytes))));
        let fed = feed(request, sink, queue);
        if fed.is_err() {
            _ = ffmpeg.kill();
        }
        (fed, listener.join().ok().flatten().unwrap_or_default())
    });
    let status = ffmpeg.wait().map_err(cannot_run)?;
    fed?;
    // Ctrl-C reaches ffmpeg too. Counting the last picture only now lets the sink say so first.
    sink.frame_done()?;
    if !status.success() {
        let cause = format!("ffmpeg failed ({status}): {}", complaint.trim());
        return Err(Error::system(cause, "see that there is room on the disk, or use --format gif"));
    }

    let unreadable = |cause: io::Error| Error::io("read what ffmpeg wrote", cause);
    let (mut video, mut buffer) = (File::open(&scratch).map_err(unreadable)?, vec![0; 1 << 16]);
    sink.begin(&format!("{}.mp4", request.name))?;
    while let length @ 1.. = video.read(&mut buffer).map_err(unreadable)? {
        sink.write(&buffer[..length])?;
    }
    Ok(())
}

/// If ffmpeg stops reading, its exit status and message say why.
fn feed(request: &Request<'_>, sink: &mut dyn Sink, queue: SyncSender<Vec<u8>>) -> Result<()> {
    let schedule = Schedule::new(request);
    let mut canvas = Canvas::new(request.reel, false);
    let mut stream = Stream::new(request.reel);
    let mut written = queue.send(stream.header(schedule.rate));
    for (index, ticks) in schedule.sendings().into_iter().enumerate() {
        if written.is_err() {
            break;
        }
        if index > 0 {
            sink.frame_done()?;
        }
        stream.show(&mut canvas, request.picture(index));
        written = ticks.into_iter().try_for_each(|tick| queue.send(stream.frame(tick)));
    }
    Ok(())
}
