//! H.264 video, made by piping frames to the user's ffmpeg.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use super::png::pack_rgb;
use super::raster::Canvas;
use super::timeline::{SHORTEST, running_totals, whole_parts};
use super::{FormatInfo, Request, Sink};
use crate::error::{Error, Result};
use crate::scene::Reel;

pub const FORMAT: FormatInfo = FormatInfo {
    name: "mp4",
    about: "video for PowerPoint and Keynote; needs ffmpeg",
    is_animated: true,
    plays_timeline: true,
    can_be_transparent: false,
    suffixes: &[".mp4"],
    outside_program: Some(find_ffmpeg),
    encode,
};

/// The timeline at a constant rate, which slide programs play most reliably.
pub struct Schedule {
    pub rate: f64,
    /// How often each picture is sent.
    pub repeats: Vec<u32>,
    /// How many more copies of the last one ffmpeg makes.
    pub held: u32,
}

impl Schedule {
    pub fn new(request: &Request<'_>) -> Self {
        let Request { playback, timeline, .. } = *request;
        if let Some(rate) = timeline.rate.filter(|_| timeline.in_betweens() == 0) {
            let held = ((playback.last_frame_seconds(Some(rate)) * rate).round() - 1.0) as u32;
            return Self { rate, repeats: vec![1; timeline.pictures.len()], held };
        }
        // At this rate no picture is lost, and none starts more than a centisecond late.
        let tick = f64::from(SHORTEST);
        let mut repeats = whole_parts(running_totals(timeline.delays().map(|delay| f64::from(delay) / tick)));
        let held = repeats.last_mut().map_or(0, |last| std::mem::replace(last, 1).saturating_sub(1));
        Self { rate: 100.0 / tick, repeats, held }
    }
}

fn cannot_run(cause: io::Error) -> Error {
    Error::system(
        format!("mp4 needs ffmpeg, which could not be run: {cause}"),
        "install it (apt install ffmpeg, brew install ffmpeg or winget install ffmpeg), or use --format gif",
    )
}

fn find_ffmpeg() -> Result<()> {
    Command::new("ffmpeg").arg("-version").stdin(Stdio::null()).output().map(drop).map_err(cannot_run)
}

fn encode(request: &Request<'_>, sink: &mut dyn Sink) -> Result<()> {
    // ffmpeg needs a real file, since it goes back to put the index first.
    let scratch = sink.scratch()?;
    let schedule = Schedule::new(request);
    let mut ffmpeg = command(request.reel, &schedule, &scratch).spawn().map_err(cannot_run)?;
    let (input, errors) = (ffmpeg.stdin.take(), ffmpeg.stderr.take());
    let (fed, complaint) = std::thread::scope(|scope| {
        let listener = scope.spawn(|| errors.and_then(|errors| io::read_to_string(errors).ok()));
        let fed = input.map_or(Ok(()), |input| feed(request, &schedule, sink, input));
        if fed.is_err() {
            _ = ffmpeg.kill();
        }
        (fed, listener.join().ok().flatten().unwrap_or_default())
    });
    let status = ffmpeg.wait().map_err(cannot_run)?;
    fed?;
    if !status.success() {
        let cause = format!("ffmpeg failed ({status}): {}", complaint.trim());
        return Err(Error::system(cause, "it needs the libx264 encoder and room on the disk"));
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
fn feed(request: &Request<'_>, schedule: &Schedule, sink: &mut dyn Sink, mut input: impl Write) -> Result<()> {
    let reel = request.reel;
    let mut canvas = Canvas::new(reel, false);
    let mut rgb = vec![0; canvas.pixels().len() * 3];
    for (index, &repeats) in schedule.repeats.iter().enumerate() {
        canvas.show(request.picture(index), |repaint| {
            pack_rgb(repaint.new, &mut rgb[(repaint.y * reel.width as usize + repaint.x) * 3..])
        });
        let written = (0..repeats).try_for_each(|_| input.write_all(&rgb));
        sink.frame_done()?;
        if written.is_err() {
            break;
        }
    }
    Ok(())
}

fn command(reel: &Reel, schedule: &Schedule, output: &Path) -> Command {
    let Schedule { rate, held, .. } = schedule;
    let (width, height) = (reel.width.next_multiple_of(2), reel.height.next_multiple_of(2));
    let filters = format!(
        "pad={width}:{height}:color={},scale=out_color_matrix=bt709,format=yuv420p,tpad=stop_mode=clone:stop={held}",
        reel.background.hex()
    );
    // The prefix keeps a folder's name from being read as an option or a protocol.
    let mut target = OsString::from("file:");
    target.push(output);
    let mut command = Command::new("ffmpeg");
    command
        .args("-loglevel error -y -f rawvideo -pix_fmt rgb24".split(' '))
        .args(["-video_size", &format!("{}x{}", reel.width, reel.height), "-framerate", &rate.to_string()])
        .args(["-i", "pipe:0", "-vf", &filters])
        // x264's bytes depend on its number of threads.
        .args("-c:v libx264 -threads 4 -preset veryfast -tune animation -crf 18".split(' '))
        .args("-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -movflags +faststart -f mp4".split(' '))
        .arg(target)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::piped());
    command
}
