//! Scenes to bytes, and pictures back to pixels.

mod beamer;
pub mod decode;
mod digest;
mod frames;
pub mod gif;
mod html;
mod mp4;
mod parallel;
mod pdf;
mod playback;
pub mod png;
pub mod raster;
pub mod svg;
mod timeline;

use std::path::PathBuf;

pub use digest::scenes_digest;

pub use playback::Playback;
pub use timeline::Timeline;

use crate::error::{Error, Result, choose};
use crate::scene::{Item, Reel};

/// What a figure can be written as. The last three need a folder, and so a [`Lecture`](crate::Lecture).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// An animation that plays anywhere.
    Gif,
    /// A still.
    Png,
    /// A still, as vectors.
    Svg,
    /// A still, as vectors for LaTeX.
    Pdf,
    /// A player with a slider, in one file.
    Html,
    /// Video, made by ffmpeg.
    Mp4,
    /// A PNG for each frame.
    Frames,
    /// A PDF page for each frame, and the LaTeX that plays them.
    Beamer,
}

impl Format {
    pub(crate) const ALL: [Self; 8] =
        [Self::Gif, Self::Png, Self::Svg, Self::Pdf, Self::Html, Self::Mp4, Self::Frames, Self::Beamer];

    pub(crate) fn info(self) -> &'static FormatInfo {
        match self {
            Self::Gif => &gif::FORMAT,
            Self::Png => &png::FORMAT,
            Self::Svg => &svg::FORMAT,
            Self::Pdf => &pdf::FORMAT,
            Self::Html => &html::FORMAT,
            Self::Mp4 => &mp4::FORMAT,
            Self::Frames => &frames::FORMAT,
            Self::Beamer => &beamer::FORMAT,
        }
    }

    pub(crate) fn find(name: &str) -> Result<Self> {
        choose("format", name, &Self::ALL, |format| format.info().name).copied()
    }
}

pub struct FormatInfo {
    pub name: &'static str,
    pub about: &'static str,
    pub is_animated: bool,
    /// Whether it shows each picture of the timeline for its time, and not just one for each step.
    pub plays_timeline: bool,
    pub can_be_transparent: bool,
    /// What follows the figure's name in the name of each file or folder that it writes.
    pub suffixes: &'static [&'static str],
    pub outside_program: Option<OutsideProgram>,
    pub encode: fn(&Request<'_>, &mut dyn Sink) -> Result<()>,
}

/// One that a format needs, and whose version then decides its bytes.
pub struct OutsideProgram {
    /// Fails if it is not installed.
    pub find: fn() -> Result<()>,
    /// What the user should know about the file that it makes, such as where that will not play.
    pub note: fn(&Request<'_>) -> Option<String>,
}

impl FormatInfo {
    /// The files or folders that it writes for a figure of this name.
    pub fn paths(&self, name: &str) -> Vec<String> {
        self.suffixes.iter().map(|suffix| format!("{name}{suffix}")).collect()
    }

    /// A still has no timing, and so refuses none.
    pub fn timeline(&self, reel: &Reel, playback: &Playback) -> Result<Timeline> {
        if self.is_animated { Timeline::new(reel, playback) } else { Ok(Timeline::default()) }
    }

    /// How many pictures it draws.
    pub fn pictures(&self, reel: &Reel, timeline: &Timeline) -> usize {
        if self.plays_timeline {
            timeline.pictures.len()
        } else if self.is_animated {
            reel.steps.len()
        } else {
            1
        }
    }
}

pub struct Request<'a> {
    pub reel: &'a Reel,
    pub name: &'a str,
    pub playback: &'a Playback,
    pub timeline: &'a Timeline,
}

impl Request<'_> {
    /// What lies on the backdrop in a picture of the timeline.
    fn picture(&self, index: usize) -> Vec<Item> {
        (self.reel.draw)(self.timeline.pictures[index].moment)
    }
}

/// Where encoded files go.
pub trait Sink {
    /// Ends the previous file and starts another, at a relative path with `/` between its parts.
    fn begin(&mut self, name: &str) -> Result<()>;

    fn write(&mut self, bytes: &[u8]) -> Result<()>;

    /// Counts a finished frame, and fails if the work should stop.
    fn frame_done(&mut self) -> Result<()>;

    /// A path that an outside program may write to, and that the sink will remove.
    fn scratch(&mut self) -> Result<PathBuf> {
        Err(needs_a_folder())
    }

    fn file(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        self.begin(name)?;
        self.write(bytes)
    }
}

/// The bytes of a format that is a single file.
pub fn to_bytes(reel: &Reel, format: Format, playback: &Playback) -> Result<Vec<u8>> {
    playback.check()?;
    if matches!(format, Format::Mp4 | Format::Frames | Format::Beamer) {
        return Err(needs_a_folder());
    }
    let timeline = &format.info().timeline(reel, playback)?;
    let mut bytes = Vec::new();
    (format.info().encode)(&Request { reel, name: "", playback, timeline }, &mut bytes)?;
    Ok(bytes)
}

fn needs_a_folder() -> Error {
    Error::input("this format can only be written to a folder", "use Lecture::render")
}

impl Sink for Vec<u8> {
    fn begin(&mut self, _: &str) -> Result<()> {
        Ok(())
    }

    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.extend_from_slice(bytes);
        Ok(())
    }

    fn frame_done(&mut self) -> Result<()> {
        Ok(())
    }
}

/// For an encoding library's failure, which no valid scene causes.
fn failed(cause: impl std::fmt::Display) -> Error {
    Error::system(format!("could not encode the figure: {cause}"), "please report this as a bug")
}

#[cfg(test)]
mod tests;
