//! Measuring text, and making it fit.

use std::collections::HashSet;

use super::{Align, Cramped, Fits, Painter, TextStyle};
use crate::chart::Style;
use crate::scene::Point;

/// The distance between lines, in ems.
const LINE: f32 = 1.3;

impl TextStyle {
    pub fn width(&self, style: &Style, text: &str) -> f32 {
        style.fonts.shape(text, self.is_bold).width * self.size
    }

    pub fn line_height(&self) -> f32 {
        (self.size * LINE).ceil()
    }
}

/// The greatest width among `texts`. Digits are all equally wide, so few need measuring.
pub fn widest(style: &Style, font: TextStyle, texts: impl IntoIterator<Item = impl AsRef<str>>) -> f32 {
    let mut measured = HashSet::new();
    let mut widest: f32 = 0.0;
    for text in texts {
        let pattern = with_zeros(text.as_ref());
        if !measured.contains(&pattern) {
            widest = widest.max(font.width(style, &pattern));
            measured.insert(pattern);
        }
    }
    widest
}

fn with_zeros(text: &str) -> String {
    text.chars().map(|c| if c.is_ascii_digit() { '0' } else { c }).collect()
}

/// The first wording that fits on one line, a little smaller if need be.
pub fn first_that_fits(
    style: &Style,
    font: TextStyle,
    width: f32,
    wordings: impl IntoIterator<Item = impl AsRef<str>>,
) -> Option<(String, TextStyle)> {
    wordings.into_iter().find_map(|text| {
        let text = text.as_ref();
        let factor = (width / font.width(style, text)).min(1.0);
        (factor >= 0.78).then(|| (text.into(), font.scaled(factor)))
    })
}

/// Text broken into lines.
#[derive(Clone)]
pub struct Block {
    lines: Vec<String>,
    font: TextStyle,
    pub width: f32,
}

impl Block {
    /// Breaks between words, and inside a word that is longer than a line.
    pub fn wrap(style: &Style, text: &str, font: TextStyle, width: f32) -> Self {
        let measure = |text: &str| font.width(style, text);
        let mut lines: Vec<String> = Vec::new();
        if measure(text) <= width {
            lines.extend((!text.is_empty()).then(|| text.into()));
        } else {
            let mut used = f32::INFINITY;
            for word in text.split_inclusive(' ') {
                let pieces: Vec<&str> = if measure(word.trim_end()) <= width {
                    vec![word]
                } else {
                    word.split_inclusive(|_| true).collect()
                };
                for piece in pieces {
                    match lines.last_mut() {
                        Some(line) if used + measure(piece.trim_end()) <= width || piece == " " => line.push_str(piece),
                        _ => {
                            lines.push(piece.into());
                            used = 0.0;
                        }
                    }
                    used += measure(piece);
                }
            }
            lines.iter_mut().for_each(|line| line.truncate(line.trim_end().len()));
        }
        Self { width: lines.iter().map(|line| measure(line)).fold(0.0, f32::max), lines, font }
    }

    /// One line if shrinking a little allows it, and otherwise at most `height` of wrapped lines.
    pub fn fit(style: &Style, text: &str, font: TextStyle, width: f32, height: f32) -> Fits<Self> {
        let on_one_line =
            first_that_fits(style, font, width, [text]).map(|(_, font)| Self::wrap(style, text, font, f32::INFINITY));
        let wrapped = [0.9, 0.8, 0.7].into_iter().map(|factor| Self::wrap(style, text, font.scaled(factor), width));
        on_one_line
            .into_iter()
            .chain(wrapped)
            .find(|block| block.height() <= height && block.width <= width + 1.0)
            .ok_or(Cramped)
    }

    /// A shorter text in the same type and room.
    pub fn with_text(&self, style: &Style, text: &str) -> Self {
        Self::wrap(style, text, self.font, self.width * 1.1)
    }

    pub fn size(&self) -> f32 {
        self.font.size
    }

    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * self.font.line_height()
    }

    /// `at` is on the block's top edge, which for turned text is on the left.
    pub fn draw(&self, painter: &mut Painter, at: Point, align: Align) {
        for (index, line) in self.lines.iter().enumerate() {
            let down = (index as f32 + 0.45) * self.font.line_height();
            let at = if matches!(align, Align::Turned) { at.moved(down, 0.0) } else { at.moved(0.0, down) };
            painter.text(line, at, align, self.font);
        }
    }
}
