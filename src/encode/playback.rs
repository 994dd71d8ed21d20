//! How a figure is played and stored.

use crate::error::Result;
use crate::limits;

/// The timing of an animation, and how a file is made. Fill it up with `..Playback::default()`.
#[derive(Clone, Debug, PartialEq)]
pub struct Playback {
    /// Steps a second, from 0.01 to 50. With `None`, observations start slowly and speed up, and a sweep has 20.
    pub fps: Option<f64>,
    /// In-between pictures for every step, up to 100. With `None`, slow steps have them, unless `fps` is given.
    pub tween: Option<u64>,
    /// The length of the whole animation in seconds, holds included. It cannot be given with `fps`.
    pub duration: Option<f64>,
    /// How long the last frame stays, in seconds.
    pub hold: f64,
    /// Whether it stops at the end, and does not loop.
    pub plays_once: bool,
    /// Whether to leave out the background, in a format that can.
    pub is_transparent: bool,
    /// Threads to draw with. The bytes are the same for any number.
    pub threads: usize,
}

impl Default for Playback {
    fn default() -> Self {
        let threads = std::thread::available_parallelism().map_or(1, |cores| cores.get().min(64));
        Self { fps: None, tween: None, duration: None, hold: 2.0, plays_once: false, is_transparent: false, threads }
    }
}

impl Playback {
    pub(crate) const SWEEP_FPS: f64 = 20.0;

    pub(crate) fn check(&self) -> Result<()> {
        self.fps.map(|fps| limits::FPS.check(fps)).transpose()?;
        self.duration.map(|duration| limits::DURATION.check(duration)).transpose()?;
        limits::HOLD.check(self.hold)?;
        limits::THREADS.check(self.threads as u64).map(drop)
    }

    /// At an even rate, the last frame stays no shorter than the others.
    pub(super) fn last_frame_seconds(&self, rate: Option<f64>) -> f64 {
        self.hold.max(rate.map_or(0.0, f64::recip))
    }
}
