//! Colours and line styles.

use crate::scene::Color;

#[derive(Clone, Debug, Default)]
pub struct Theme {
    pub background: Color,
    pub text: Color,
    pub muted: Color,
    pub grid: Color,
    pub axis: Color,
    pub accent: Color,
    /// Never empty, and nor is `dashes`.
    pub colors: Vec<Color>,
    pub dashes: Vec<Vec<f32>>,
    pub dashes_first: bool,
    pub fill_opacity: f32,
    pub line_width: f32,
}

impl Theme {
    /// A model's colour and dash pattern, the same in every figure.
    pub fn model_style(&self, index: usize) -> (Color, &[f32]) {
        let (colors, patterns) = (self.colors.len(), self.dashes.len());
        let (color, pattern) = if self.dashes_first { (index / patterns, index) } else { (index, index / colors) };
        (self.colors[color % colors], &self.dashes[pattern % patterns])
    }

    /// The background, tinted towards the text's muted colour.
    pub fn shade(&self, share: f32) -> Color {
        self.background.towards(self.muted, share)
    }
}
