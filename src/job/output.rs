//! One figure's files: laid out, and ready to encode.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;

use super::figures::{Draw, NamedFigure};
use super::lecture::FigureEntry;
use super::style::stills;
use super::{Presentation, Settings};
use crate::chart::Style;
use crate::encode::{Format, FormatInfo, Playback, Request, Sink, Timeline, scenes_digest};
use crate::error::Result;
use crate::figure::Drawing;
use crate::key::Key;
use crate::scene::Reel;
use crate::study::Study;

/// One figure in one format.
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
    playback: Playback,
    /// The file, if it was encoded ahead of its turn.
    encoded: Option<Vec<u8>>,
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
    fn encode_ahead(&mut self) -> Result<()> {
        const MOST_PIXELS: u32 = 1 << 22;
        if !self.format.is_animated && self.reel.width * self.reel.height <= MOST_PIXELS {
            let mut bytes = Vec::new();
            self.encode(&mut bytes)?;
            self.encoded = Some(bytes);
        }
        Ok(())
    }

    fn request(&self) -> Request<'_> {
        Request { reel: &self.reel, name: &self.name, playback: &self.playback, timeline: &self.timeline }
    }
}

/// A figure whose inputs have all been read, so that any thread can lay it out.
pub struct Order<'a> {
    pub entry: &'a FigureEntry,
    pub settings: Settings,
    pub formats: Vec<&'static FormatInfo>,
    pub presentation: Arc<Presentation>,
    /// With the digest of its data.
    pub study: Option<(Study, String)>,
    pub is_alone: bool,
}

impl Order<'_> {
    /// Its outputs, and notes for the user.
    pub fn lay_out(&self) -> Result<(Vec<Output>, Vec<String>)> {
        let Presentation { style, playback, .. } = &*self.presentation;
        // A series of stills has one pair of axes, which is of no use to an animation. And beside other
        // figures, an animation with steps of its own has no use for a step that was meant for them.
        let animation_ignores_at = style.stills.len() > 1 || (self.entry.kind.has_own_steps && !self.is_alone);
        let (mut outputs, mut notes, mut drawn) = (Vec::new(), Vec::new(), Vec::new());
        for &format in &self.formats {
            if playback.is_transparent && !format.can_be_transparent {
                let able = Format::ALL.map(Format::info).into_iter().filter(|other| other.can_be_transparent);
                let able = able.map(|other| other.name).collect::<Vec<_>>().join(", ");
                notes.push(format!("{} had no effect on {}; it works with {able}", Key::Transparent, format.name));
            }
            let stills = if format.is_animated && animation_ignores_at { Vec::new() } else { style.stills.clone() };
            let drawing =
                remembered(&mut drawn, &stills, || self.draw(&Style { stills: stills.clone(), ..style.clone() }))?;
            notes.extend_from_slice(drawing.notes());
            for (name, step) in file_names(self.entry, format, &stills) {
                let mut output = self.output(&drawing, format, name, step)?;
                if step.is_none() {
                    output.encode_ahead()?;
                }
                notes.extend(format.note(&output.request()));
                outputs.push(output);
            }
        }
        Ok((outputs, notes))
    }

    fn draw(&self, style: &Style) -> Result<Drawing> {
        match (&self.entry.kind.draw, &self.study) {
            (Draw::FromStudy(draw), Some((study, _))) => draw(&self.settings, study, style),
            (Draw::Alone(draw), _) => draw(&self.settings, style),
            (Draw::FromStudy(_), None) => {
                Err(crate::Error::system("a figure lacks its data", "please report this as a bug"))
            }
        }
    }

    fn output(
        &self,
        drawing: &Drawing,
        format: &'static FormatInfo,
        name: String,
        step: Option<u64>,
    ) -> Result<Output> {
        let Presentation { playback, recorded, .. } = &*self.presentation;
        Ok(Output {
            figure: self.entry.name.clone(),
            name,
            format,
            reel: step.map_or_else(|| drawing.reel_for(format.is_animated).clone(), |step| drawing.still_at(step)),
            settings: recorded.clone(),
            data: self.study.as_ref().map(|(_, digest)| digest.clone()),
            kind: self.entry.kind.name,
            timeline: format.timeline(&drawing.reel, playback)?,
            playback: playback.clone(),
            encoded: None,
        })
    }
}

pub fn remembered<K: Clone + PartialEq, T: Clone>(
    known: &mut Vec<(K, T)>,
    key: &K,
    make: impl FnOnce() -> Result<T>,
) -> Result<T> {
    if let Some((_, value)) = known.iter().find(|(own, _)| own == key) {
        return Ok(value.clone());
    }
    let value = make()?;
    known.push((key.clone(), value.clone()));
    Ok(value)
}

pub fn formats(figure: &NamedFigure, settings: &Settings) -> Result<Vec<&'static FormatInfo>> {
    let mut formats: Vec<Format> = Vec::new();
    for name in &settings.format {
        let format = Format::find(name).map_err(|error| error.blaming(Key::Format))?;
        formats.retain(|other| *other != format);
        formats.push(format);
    }
    if formats.is_empty() {
        formats.push(if stills(settings)?.len() > 1 { Format::Png } else { figure.default_format });
    }
    Ok(formats.into_iter().map(Format::info).collect())
}

/// Each file's name without its extension and, in a series of stills, its step.
pub fn file_names(entry: &FigureEntry, format: &FormatInfo, stills: &[u64]) -> Vec<(String, Option<u64>)> {
    if format.is_animated || stills.len() < 2 {
        return vec![(entry.name.clone(), None)];
    }
    stills.iter().map(|&step| (format!("{}-{step}", entry.name), Some(step))).collect()
}
