//! One figure in one format: laid out, and ready to encode.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;

use crate::encode::{FormatInfo, Playback, Request, Sink, Timeline, scenes_digest};
use crate::error::Result;
use crate::scene::Reel;

pub struct Output {
    /// The name of its figure, and that of its file, which may have a step added.
    pub figure: String,
    pub name: String,
    pub format: &'static FormatInfo,
    pub reel: Arc<Reel>,
    pub settings: BTreeMap<String, Value>,
    /// The digest of the data that it shows.
    pub data: Option<String>,
    pub kind: &'static str,
    pub timeline: Timeline,
    pub(super) playback: Playback,
    /// The file, if it was encoded ahead of its turn.
    pub(super) encoded: Option<Vec<u8>>,
}

impl Output {
    pub fn frames(&self) -> usize {
        self.format.pictures(&self.reel, &self.timeline)
    }

    /// The files or folders that it writes in the output folder.
    pub fn paths(&self) -> Vec<String> {
        self.format.paths(&self.name)
    }

    pub fn scenes_digest(&self) -> String {
        scenes_digest(&self.request())
    }

    pub fn encode(&self, sink: &mut dyn Sink) -> Result<()> {
        let Some(bytes) = &self.encoded else { return (self.format.encode)(&self.request(), sink) };
        sink.file(&self.paths()[0], bytes)?;
        sink.frame_done()
    }

    /// An animation shares its frames among the threads. A still cannot, so it is encoded beside other
    /// figures' work, unless it is so large that several at once would strain the memory.
    pub(super) fn encode_ahead(&mut self) -> Result<()> {
        const MOST_PIXELS: u32 = 1 << 22;
        if !self.format.is_animated && self.reel.width * self.reel.height <= MOST_PIXELS {
            let mut bytes = Vec::new();
            self.encode(&mut bytes)?;
            self.encoded = Some(bytes);
        }
        Ok(())
    }

    pub(super) fn request(&self) -> Request<'_> {
        Request { reel: &self.reel, name: &self.name, playback: &self.playback, timeline: &self.timeline }
    }
}
