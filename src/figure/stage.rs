//! Everything that a figure is drawn from.

use std::sync::Arc;

use super::Theme;
use super::parts::{Pen, Type};
use crate::scene::{Color, Fonts};
use crate::stats::{Family, Prior, Study, Sweep};

pub const SMALLEST: (u32, u32) = (320, 240);
pub const LARGEST: (u32, u32) = (7680, 4320);

#[derive(Clone)]
pub struct Stage {
    pub study: Arc<Study>,
    pub style: Style,
    pub choices: Choices,
    /// The step of each frame.
    pub steps: Vec<u64>,
    /// The step of a still, if not the last.
    pub at: Option<u64>,
}

#[derive(Clone)]
pub struct Style {
    pub width: u32,
    pub height: u32,
    pub theme: Theme,
    pub fonts: Arc<Fonts>,
    pub font_scale: f32,
    pub title: Option<String>,
    /// What the parameter is called.
    pub symbol: String,
    pub x_range: Option<(f64, f64)>,
    pub y_range: Option<(f64, f64)>,
}

/// Settings that only some figures use.
#[derive(Clone)]
pub struct Choices {
    pub window: u64,
    pub against: Option<usize>,
    pub ahead: u64,
    pub shows_intervals: bool,
    /// Whether the axes follow the posteriors; `None` decides from the data.
    pub follows: Option<bool>,
    pub is_pace_even: bool,
    pub filmstrip: Vec<u64>,
    pub sweep: Sweep,
    pub directions: &'static [Direction],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    QFromP,
    PFromQ,
}

impl Stage {
    pub fn last(&self) -> u64 {
        self.steps.last().copied().unwrap_or(0)
    }

    pub fn still(&self) -> u64 {
        self.at.unwrap_or(u64::MAX).min(self.last())
    }

    /// Every step that may be drawn, which the layout must have room for.
    pub(super) fn shown_steps(&self) -> impl Iterator<Item = u64> + '_ {
        self.steps.iter().copied().chain([self.still()])
    }

    pub(super) fn family(&self) -> &dyn Family {
        self.study.family.as_ref()
    }

    pub(super) fn theme(&self) -> &Theme {
        &self.style.theme
    }

    pub(super) fn caption(&self, prior: Prior) -> String {
        prior.caption(self.family(), &self.style.symbol)
    }

    /// The size of ordinary text in pixels, and the unit of all spacing.
    pub(super) fn em(&self) -> f32 {
        (self.style.height as f32 / 36.0).max(9.0) * self.style.font_scale
    }

    /// The width of a grid line, in whole pixels.
    pub(super) fn hairline(&self) -> f32 {
        (self.style.height as f32 / 720.0).round().max(1.0)
    }

    pub(super) fn text(&self, ems: f32) -> Type {
        Type { size: self.em() * ems, is_bold: false, color: self.theme().text }
    }

    pub(super) fn muted(&self, ems: f32) -> Type {
        Type { color: self.theme().muted, ..self.text(ems) }
    }

    pub(super) fn bold(&self, ems: f32) -> Type {
        Type { is_bold: true, ..self.text(ems) }
    }

    /// `weight` is a share of a model's line width, and `dashes` are in widths of this line.
    pub(super) fn pen(&self, color: Color, weight: f32, dashes: &[f32]) -> Pen {
        let width = (self.theme().line_width * (self.style.height as f32 / 720.0).max(0.55) * weight).max(1.0);
        let width = (width * 8.0).round() / 8.0;
        Pen { color, width, dashes: dashes.iter().map(|length| (length * width * 16.0).round() / 16.0).collect() }
    }

    pub(super) fn model_pen(&self, index: usize) -> Pen {
        let (color, dashes) = self.theme().model_style(index);
        self.pen(color, 1.0, dashes)
    }

    pub(super) fn truth_pen(&self) -> Pen {
        self.pen(self.theme().muted, 0.6, &[4.0, 4.0])
    }

    /// The translucent fill under a model's curve. Many fills must be fainter, or they turn to mud.
    pub(super) fn fill(&self, color: Color, layers: usize) -> Color {
        color.with_opacity(self.theme().fill_opacity * (3.0 / layers as f32).min(1.0))
    }
}
