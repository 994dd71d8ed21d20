//! How a figure is played and stored.

use crate::error::Result;
use crate::limits;

/// The timing of an animation, and how a file is made. Fill it up with `..Playback::default()`.
#[derive(Clone, Debug, PartialEq)]
pub struct Playback {
    /// Frames a second, from 0.01 to 50.
    pub fps: f64,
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
        Self { fps: 20.0, hold: 2.0, plays_once: false, is_transparent: false, threads }
    }
}

impl Playback {
    pub(crate) fn check(&self) -> Result<()> {
        limits::FPS.check(self.fps)?;
        limits::HOLD.check(self.hold)?;
        limits::THREADS.check(self.threads as u64).map(drop)
    }

    pub(super) fn last_frame_seconds(&self) -> f64 {
        self.hold.max(self.fps.recip())
    }
}
