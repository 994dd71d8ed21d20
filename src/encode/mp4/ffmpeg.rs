//! The user's ffmpeg: what it can do, and how to call it.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use crate::error::{Error, Result};

/// The H.264 encoders that will do, best first, with their options. Builds under the LGPL have only the second.
/// Their bytes depend on the number of threads, and B-frames would spoil the length of a video whose rate varies.
const ENCODERS: [(&str, &str); 2] = [
    ("libx264", "-threads 4 -preset veryfast -tune animation -crf 18 -bf 0"),
    ("libopenh264", "-threads 1 -rc_mode quality -b:v 20M -qmin 14 -qmax 20"),
];
/// From 7.1 on, ffmpeg takes the colour tags from the frames, and before that from its options.
const COLOR_TAGS: &str = "-vf setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1 \
    -color_range tv -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1";

pub struct Ffmpeg {
    encoder: (&'static str, &'static str),
    /// The option that says what to do with timestamps, which was renamed.
    timing_option: &'static str,
}

pub fn cannot_run(cause: io::Error) -> Error {
    Error::system(
        format!("mp4 needs ffmpeg, which could not be run: {cause}"),
        "install it (apt install ffmpeg, brew install ffmpeg or winget install ffmpeg), or use --format gif",
    )
}

impl Ffmpeg {
    /// Asks ffmpeg once, since it takes long to start.
    pub fn find() -> Result<&'static Self> {
        static FOUND: OnceLock<Ffmpeg> = OnceLock::new();
        if let Some(found) = FOUND.get() {
            return Ok(found);
        }
        let answer = Command::new("ffmpeg").arg("-encoders").stdin(Stdio::null()).output().map_err(cannot_run)?;
        let found =
            Self::described_by(&String::from_utf8_lossy(&answer.stderr), &String::from_utf8_lossy(&answer.stdout))?;
        Ok(FOUND.get_or_init(|| found))
    }

    fn described_by(banner: &str, encoders: &str) -> Result<Self> {
        let has = |name: &str| encoders.lines().any(|line| line.split_whitespace().nth(1) == Some(name));
        let encoder = ENCODERS.into_iter().find(|(name, _)| has(name)).ok_or_else(|| {
            Error::system(
                "mp4 needs an ffmpeg with the libx264 or libopenh264 encoder, and this one lists neither",
                "install a fuller build of ffmpeg, or use --format gif",
            )
        })?;
        let version = banner.lines().find_map(|line| line.trim().strip_prefix("libavcodec")?.split('.').next());
        let is_before_6 = version.and_then(|major| major.trim().parse::<u32>().ok()).is_some_and(|major| major < 60);
        Ok(Self { encoder, timing_option: if is_before_6 { "-vsync" } else { "-fps_mode" } })
    }

    /// Reads a [`Stream`](super::stream::Stream) from its input.
    pub fn command(&self, output: &Path) -> Command {
        let (encoder, options) = self.encoder;
        // The prefix keeps a folder's name from being read as an option or a protocol.
        let mut target = OsString::from("file:");
        target.push(output);
        let mut command = Command::new("ffmpeg");
        command
            .args("-loglevel error -y -f ivf -i pipe:0".split(' '))
            .args([self.timing_option, "passthrough", "-c:v", encoder])
            .args(options.split(' '))
            .args(COLOR_TAGS.split(' '))
            .args("-movflags +faststart -f mp4".split(' '))
            .arg(target)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::piped());
        command
    }
}
