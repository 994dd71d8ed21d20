//! The type and the pens that follow from a style.

use super::{Pen, Style, TextStyle};
use crate::scene::Color;

impl Style {
    /// The size of ordinary text in pixels, and the unit of all spacing.
    pub(crate) fn em(&self) -> f32 {
        (self.height as f32 / 36.0).max(9.0) * self.font_scale
    }

    /// The width of a grid line, in whole pixels.
    pub(crate) fn hairline(&self) -> f32 {
        (self.height as f32 / 720.0).round().max(1.0)
    }

    pub(crate) fn text(&self, ems: f32) -> TextStyle {
        TextStyle { size: self.em() * ems, is_bold: false, color: self.theme.text }
    }

    pub(crate) fn muted(&self, ems: f32) -> TextStyle {
        TextStyle { color: self.theme.muted, ..self.text(ems) }
    }

    pub(crate) fn bold(&self, ems: f32) -> TextStyle {
        TextStyle { is_bold: true, ..self.text(ems) }
    }

    /// `weight` is a share of a series' line width, and `dashes` are in widths of this line.
    pub(crate) fn pen(&self, color: Color, weight: f32, dashes: &[f32]) -> Pen {
        let width = (self.theme.line_width * (self.height as f32 / 720.0).max(0.55) * weight).max(1.0);
        let width = (width * 8.0).round() / 8.0;
        Pen { color, width, dashes: dashes.iter().map(|length| (length * width * 16.0).round() / 16.0).collect() }
    }

    /// The pen of a model or another numbered line, the same in every figure.
    pub(crate) fn series_pen(&self, index: usize) -> Pen {
        let (color, dashes) = self.theme.series(index);
        self.pen(color, 1.0, dashes)
    }

    pub(crate) fn prior_pen(&self) -> Pen {
        self.pen(self.theme.text, 0.95, &[0.0, 2.1])
    }

    pub(crate) fn truth_pen(&self) -> Pen {
        self.pen(self.theme.muted, 0.6, &[4.0, 4.0])
    }

    /// The translucent fill under a curve. Many fills must be fainter, or they turn to mud.
    pub(crate) fn fill(&self, color: Color, layers: usize) -> Color {
        color.with_opacity(self.theme.fill_opacity * (3.0 / layers as f32).min(1.0))
    }
}
