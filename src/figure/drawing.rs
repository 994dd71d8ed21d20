//! A figure that is laid out, and the way there that all figures share.

use std::fmt;
use std::sync::Arc;

use super::shared::{model_labels, words_about};
use crate::chart::{Fits, Layout, Part, Style};
use crate::encode::{self, Format, Playback};
use crate::error::{Error, Result};
use crate::key::Key;
use crate::limits::LARGEST_SIZE;
use crate::observed::is_same_label;
use crate::scene::Reel;
use crate::study::{Kind, Study};

/// A figure that is laid out for its whole run, and can be written in any format.
#[derive(Clone)]
pub struct Drawing {
    pub(crate) reel: Arc<Reel>,
    /// What a still is made from, where that must not show the order that the animation invents.
    result: Option<Arc<Reel>>,
    notes: Vec<String>,
}

impl fmt::Debug for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Drawing")
            .field("title", &self.reel.title())
            .field("frames", &self.frames())
            .finish_non_exhaustive()
    }
}

impl Drawing {
    /// The file's bytes, for a format that is a single file: GIF, PNG, SVG, PDF or HTML.
    pub fn encode(&self, format: Format) -> Result<Vec<u8>> {
        self.encode_with(format, &Playback::default())
    }

    /// As [`Self::encode`], with other timing or no background.
    pub fn encode_with(&self, format: Format, playback: &Playback) -> Result<Vec<u8>> {
        encode::to_bytes(self.reel_for(format.info().is_animated), format, playback)
    }

    pub(crate) fn reel_for(&self, is_animated: bool) -> &Arc<Reel> {
        self.result.as_ref().filter(|_| !is_animated).unwrap_or(&self.reel)
    }

    /// The still of one of the steps that its style named.
    pub(crate) fn still_at(&self, still: u64) -> Arc<Reel> {
        let reel = self.reel_for(false);
        Arc::new(Reel { still: still.min(reel.still), ..Reel::clone(reel) })
    }

    /// What the user should know, such as a range that did not suit this figure.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// How many steps it has, counting the opening one.
    pub fn frames(&self) -> usize {
        self.reel.steps.len()
    }

    /// One frame alone, with the axes of the whole run. Frames count from 0.
    pub fn frame(&self, index: usize) -> Option<Self> {
        let step = *self.reel.steps.get(index)?;
        Some(Self {
            reel: Arc::new(Reel { steps: vec![step], still: step, ..Reel::clone(&self.reel) }),
            result: None,
            notes: self.notes.clone(),
        })
    }

    /// The still in words, for alternative text.
    pub fn description(&self) -> String {
        self.reel_for(false).description(false)
    }
}

/// Lays out a figure of a study. `kept` are the steps that it shows besides the frames and the still.
pub(super) fn of_study(
    name: &str,
    study: &Study,
    kept: &[u64],
    style: &Style,
    lay_out: &dyn Fn(&mut Layout, &Study) -> Fits<()>,
) -> Result<Drawing> {
    let study = study.keeping(&[kept, &style.stills].concat()).hiding_truth(!style.shows(Part::Truth));
    study.check_step(study.n())?;
    style.stills.iter().try_for_each(|&still| study.check_step(still))?;
    let (style, models) = (style_for(&study, style)?, study.models().len().max(study.labels().len()));
    let draw = |study: &Study| {
        of_steps(name, study.steps(), models, &style, &|layout| {
            lay_out(layout, study)?;
            let has_mu = !matches!(study.kind(), Kind::Categories | Kind::Regression);
            let key = if has_mu { "description-subject" } else { "description-data" };
            layout.narrate(move |words, step| words.say_of(key, step, &[]));
            Ok(())
        })
    };
    let result = study.result_only().filter(|_| style.stills.iter().all(|&still| still == study.n()));
    Ok(Drawing { result: result.map(|study| draw(&study)).transpose()?.map(|drawing| drawing.reel), ..draw(&study)? })
}

/// The style with the study's words, all of which can be drawn.
fn style_for(study: &Study, style: &Style) -> Result<Style> {
    style.check_own_texts()?;
    let style = Style { words: words_about(study, style), ..colored_by_labels(study, style) };
    study.labels().iter().try_for_each(|label| style.check_drawable(Key::By, label))?;
    model_labels(study, &style.words).iter().try_for_each(|label| style.check_drawable(Key::Prior, label))?;
    style.words.outcomes.iter().try_for_each(|outcome| style.check_drawable(Key::Success, outcome))?;
    study
        .design()
        .marks
        .iter()
        .flat_map(|(label, _)| label)
        .try_for_each(|label| style.check_drawable(Key::Mark, label))?;
    Ok(style)
}

/// A category called Green must not be drawn in blue.
fn colored_by_labels(study: &Study, style: &Style) -> Style {
    const COLORS: [[u8; 3]; 6] =
        [[220, 60, 30], [240, 150, 0], [240, 220, 50], [0, 170, 80], [20, 110, 230], [230, 120, 180]];
    let names = style.words.say("color-names");
    let wish = |label: &String| {
        names.split(',').zip(COLORS).find(|(name, _)| is_same_label(name, label)).map(|(_, color)| color)
    };
    Style { theme: style.theme.granting(&study.labels().iter().map(wish).collect::<Vec<_>>()), ..style.clone() }
}

/// For a figure of a study's result, whose steps are not observations.
pub(super) fn style_for_steps(name: &str, study: &Study, steps: &[u64], style: &Style) -> Result<Style> {
    study.check_step(study.n())?;
    check_stills(name, steps.last().copied().unwrap_or(0), style)?;
    style_for(study, style)
}

pub(super) fn check_stills(name: &str, last: u64, style: &Style) -> Result<()> {
    let Some(still) = style.stills.iter().find(|&&still| still > last) else { return Ok(()) };
    let cause = format!("{} {still} is past the end: there are {last} steps in {name}", Key::At);
    let hint = format!("give {} from 0 to {last}, or name the figures that you want without {name}", Key::At);
    Err(Error::input(cause, hint).blaming(Key::At))
}

/// Lays out any figure, or says at which size it would fit. It has `series` numbered lines.
pub(super) fn of_steps(
    name: &str,
    steps: &[u64],
    series: usize,
    style: &Style,
    lay_out: &dyn Fn(&mut Layout) -> Fits<()>,
) -> Result<Drawing> {
    let at_size = |(width, height): (u32, u32)| {
        let mut layout = Layout::new(Arc::new(Style { width, height, ..style.clone() }), steps.to_vec());
        lay_out(&mut layout).ok().map(|()| layout)
    };
    if let Some(layout) = at_size((style.width, style.height)) {
        let note = |key: &Key| {
            format!("{key} was not applied to {name}, where it would leave the plot empty or cut its bars short")
        };
        let notes = layout.unsuited.iter().map(note).collect();
        let reel = Arc::new(layout.into_reel(&style.words.say(&format!("{name}-about")), series));
        return Ok(Drawing { reel, result: None, notes });
    }
    let less = "fewer models, shorter labels or a smaller --font-scale";
    let hint = match roomier_sizes(style).find(|&size| at_size(size).is_some()) {
        Some((width, height)) => format!("--size {width}x{height} would do; so might {less}"),
        None => format!("no size has room for it: use {less}"),
    };
    let cause = format!("the {name} figure does not fit in {}x{}", style.width, style.height);
    Err(Error::input(cause, hint).blaming(Key::Size))
}

/// Text grows with the height, so past a small size only a wider picture has more room.
fn roomier_sizes(style: &Style) -> impl Iterator<Item = (u32, u32)> {
    let Style { width, height, .. } = *style;
    let shapes = [width as f32 / height as f32, 4.0 / 3.0, 16.0 / 9.0, 2.2, 3.0, 4.0, 6.0, 10.0];
    let heights = [height, height.max(360), height.max(720), 720];
    let in_shape = move |shape: f32| heights.map(|height| ((height as f32 * shape / 2.0).round() as u32 * 2, height));
    shapes.into_iter().flat_map(in_shape).filter(move |(wider, _)| (width.min(1280)..=LARGEST_SIZE.0).contains(wider))
}
