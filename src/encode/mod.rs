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
pub mod png;
pub mod raster;
pub mod svg;

use std::path::PathBuf;

pub use digest::scenes_digest;

use crate::error::Result;
use crate::scene::Reel;

/// Every format that a figure can be written in.
pub const FORMATS: &[&Format] = &[
    &gif::FORMAT,
    &png::FORMAT,
    &svg::FORMAT,
    &pdf::FORMAT,
    &html::FORMAT,
    &mp4::FORMAT,
    &frames::FORMAT,
    &beamer::FORMAT,
];

pub struct Format {
    pub name: &'static str,
    pub about: &'static str,
    pub is_animated: bool,
    pub can_be_transparent: bool,
    /// What follows the figure's name in the name of each file or folder that it writes.
    pub suffixes: &'static [&'static str],
    /// Checks for the outside program that it needs, whose version then decides its bytes.
    pub outside_program: Option<fn() -> Result<()>>,
    pub encode: fn(&Request<'_>, &mut dyn Sink) -> Result<()>,
}

impl Format {
    /// The files or folders that it writes for a figure of this name.
    pub fn paths(&self, name: &str) -> Vec<String> {
        self.suffixes.iter().map(|suffix| format!("{name}{suffix}")).collect()
    }
}

pub struct Request<'a> {
    pub reel: &'a Reel,
    pub name: &'a str,
    pub options: &'a Options,
}

#[derive(Clone, Debug)]
pub struct Options {
    pub fps: f64,
    /// How long the last frame stays, in seconds.
    pub hold: f64,
    pub plays_once: bool,
    pub is_transparent: bool,
    pub threads: usize,
}

impl Options {
    fn last_frame_seconds(&self) -> f64 {
        self.hold.max(self.fps.recip())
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
        Err(crate::Error::input("this format can only be written to a folder", "use Lecture::render"))
    }

    fn file(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        self.begin(name)?;
        self.write(bytes)
    }
}

/// For an encoding library's failure, which no valid scene causes.
fn failed(cause: impl std::fmt::Display) -> crate::Error {
    crate::Error::system(format!("could not encode the figure: {cause}"), "please report this as a bug")
}

#[cfg(test)]
mod tests;
