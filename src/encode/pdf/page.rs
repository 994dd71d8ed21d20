//! Scene items as a PDF content stream.

use std::collections::{BTreeMap, BTreeSet};

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str};

use super::cff::UNITS;
use super::font;
use crate::scene::{Color, Fonts, GlyphKey, Item, Point, SUBPIXELS, Shape, Text};

/// What content streams refer to by name.
#[derive(Default)]
pub struct Needs {
    pub alphas: BTreeSet<u8>,
    /// Each glyph's character.
    pub glyphs: BTreeMap<GlyphKey, char>,
}

impl Needs {
    pub fn merge(&mut self, other: Self) {
        self.alphas.extend(other.alphas);
        for (key, glyph) in other.glyphs {
            self.glyphs.entry(key).or_insert(glyph);
        }
    }
}

pub fn alpha_name(alpha: u8) -> String {
    format!("A{alpha}")
}

pub fn font_name(key: GlyphKey) -> String {
    format!("F{}", key.face)
}

/// Draws in whole subpixels, with y pointing down.
pub fn draw(content: &mut Content, items: &[Item], fonts: &Fonts) -> Needs {
    let mut needs = Needs::default();
    let mut current = None;
    content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    for Item { shape, color } in items {
        if current != Some(*color) {
            set_color(content, *color, &mut needs);
            current = Some(*color);
        }
        match shape {
            Shape::Rect(rect) => _ = trace(content, &rect.corners()).fill_nonzero(),
            Shape::Area(points) => _ = trace(content, points).fill_nonzero(),
            Shape::Line(line) => _ = trace(pen(content, line.width, &line.dashes), &line.points).stroke(),
            Shape::Disc { center, radius } => _ = circle(content, *center, *radius).fill_nonzero(),
            Shape::Text(text) => write(content, text, fonts, &mut needs),
        }
    }
    needs
}

fn grid(point: Point) -> (f32, f32) {
    let (x, y) = point.on_grid();
    (x as f32, y as f32)
}

fn set_color(content: &mut Content, color: Color, needs: &mut Needs) {
    let [r, g, b] = color.rgb.map(|channel| (f32::from(channel) / 0.0255).round() / 1e4);
    needs.alphas.insert(color.alpha);
    content.set_fill_rgb(r, g, b).set_stroke_rgb(r, g, b).set_parameters(Name(alpha_name(color.alpha).as_bytes()));
}

fn pen<'a>(content: &'a mut Content, width: f32, dashes: &[f32]) -> &'a mut Content {
    content.set_line_width(width * SUBPIXELS).set_dash_pattern(dashes.iter().map(|length| length * SUBPIXELS), 0.0)
}

fn trace<'a>(content: &'a mut Content, points: &[Point]) -> &'a mut Content {
    for (index, (x, y)) in points.iter().copied().map(grid).enumerate() {
        _ = if index == 0 { content.move_to(x, y) } else { content.line_to(x, y) };
    }
    content
}

fn circle(content: &mut Content, center: Point, radius: f32) -> &mut Content {
    // How far the control points of a quarter circle lie along its tangents.
    const HANDLE: f32 = 0.552_284_8;
    let at = |x: f32, y: f32| grid(center.moved(x * radius, y * radius));
    let start = at(1.0, 0.0);
    content.move_to(start.0, start.1);
    for (x, y) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)] {
        let (a, b, to) = (at(x - HANDLE * y, y + HANDLE * x), at(HANDLE * x - y, HANDLE * y + x), at(-y, x));
        content.cubic_to(a.0, a.1, b.0, b.1, to.0, to.1);
    }
    content
}

/// Text is set at a size of [`UNITS`] and scaled by its matrix, so that glyph offsets are whole numbers.
fn write(content: &mut Content, text: &Text, fonts: &Fonts, needs: &mut Needs) {
    let ((x, y), scale) = (grid(text.origin), text.size * SUBPIXELS / UNITS);
    let matrix = if text.is_turned { [0.0, -scale, -scale, 0.0, x, y] } else { [scale, 0.0, 0.0, -scale, x, y] };
    content.begin_text().set_text_matrix(matrix);
    let mut pen = 0.0;
    // One operator for a whole run, since PDFium cannot join turned letters that are shown one by one.
    for run in text.shaped.glyphs.chunk_by(|a, b| (a.key.face, a.y) == (b.key.face, b.y)) {
        content.set_font(Name(font_name(run[0].key).as_bytes()), UNITS).set_rise((run[0].y * UNITS).round());
        let mut operation = content.show_positioned();
        let mut parts = operation.items();
        for glyph in run {
            needs.glyphs.entry(glyph.key).or_insert(glyph.character);
            let left = (glyph.x * UNITS).round();
            if left != pen {
                parts.adjust(pen - left);
            }
            parts.show(Str(&font::code(glyph.key).to_be_bytes()));
            pen = left + font::width(fonts, glyph.key);
        }
    }
    content.end_text();
}
