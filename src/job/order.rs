//! A figure whose inputs have all been read, so that any thread can lay it out.

use std::sync::Arc;

use super::files::file_names;
use super::lecture::FigureEntry;
use super::remembered::remembered;
use super::{Output, Presentation};
use crate::chart::Style;
use crate::encode::{Format, FormatInfo};
use crate::error::Result;
use crate::figure::Drawing;
use crate::key::Key;

/// Draws a figure, from its settings and any data, in a style.
pub type Drawer = Box<dyn Fn(&Style) -> Result<Drawing> + Sync>;

pub struct Order<'a> {
    pub entry: &'a FigureEntry,
    pub draw: Drawer,
    pub formats: Vec<&'static FormatInfo>,
    pub presentation: Arc<Presentation>,
    /// The digest of its data.
    pub data: Option<String>,
    pub is_alone: bool,
}

impl Order<'_> {
    /// Its outputs, and notes for the user.
    pub fn lay_out(&self) -> Result<(Vec<Output>, Vec<String>)> {
        let style = &self.presentation.style;
        // A series of stills has one pair of axes, which is of no use to an animation. And beside other
        // figures, an animation with steps of its own has no use for a step that was meant for them.
        let animation_ignores_at = style.stills.len() > 1 || (self.entry.kind.has_own_steps && !self.is_alone);
        let (mut outputs, mut notes, mut drawn) = (Vec::new(), self.notes_on_unused(), Vec::new());
        for &format in &self.formats {
            let stills = if format.is_animated && animation_ignores_at { Vec::new() } else { style.stills.clone() };
            let drawing =
                remembered(&mut drawn, &stills, || (self.draw)(&Style { stills: stills.clone(), ..style.clone() }))?;
            notes.extend_from_slice(drawing.notes());
            for (name, step) in file_names(self.entry, format, &stills) {
                let mut output = self.output(&drawing, format, name, step)?;
                if step.is_none() {
                    output.encode_ahead()?;
                }
                notes.extend(format.outside_program.as_ref().and_then(|program| (program.note)(&output.request())));
                outputs.push(output);
            }
        }
        Ok((outputs, notes))
    }

    /// On settings that the user would expect to see at work here.
    fn notes_on_unused(&self) -> Vec<String> {
        let Presentation { style, playback, recorded } = &*self.presentation;
        let mut notes = Vec::new();
        for format in self.formats.iter().filter(|format| playback.is_transparent && !format.can_be_transparent) {
            let able = Format::ALL.map(Format::info).into_iter().filter(|other| other.can_be_transparent);
            let able = able.map(|other| other.name).collect::<Vec<_>>().join(", ");
            notes.push(format!("{} had no effect on {}; it works with {able}", Key::Transparent, format.name));
        }
        if self.is_alone && !style.stills.is_empty() && self.formats.iter().all(|format| format.is_animated) {
            notes.push(format!(
                "{} chooses the step of a still, and no still was made; add {} png",
                Key::At,
                Key::Format
            ));
        }
        if self.is_alone && recorded.contains_key(&Key::Ask.name()) && !self.entry.kind.shows_questions() {
            notes.push(format!("{} does not show {}; table has the answers", self.entry.kind.name, Key::Ask));
        }
        notes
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
            data: self.data.clone(),
            kind: self.entry.kind.name,
            timeline: format.timeline(&drawing.reel, playback)?,
            playback: playback.clone(),
            encoded: None,
        })
    }
}
