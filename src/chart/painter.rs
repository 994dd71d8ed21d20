//! A list of scene items, and the marks that figures put on it.

use std::sync::Arc;

use crate::chart::Style;
use crate::scene::{CAP_HEIGHT, Color, Fonts, Item, Point, Polyline, Rect, Shape, Text};

#[derive(Clone, Debug)]
pub struct Pen {
    pub color: Color,
    pub width: f32,
    pub dashes: Vec<f32>,
}

impl Pen {
    pub fn solid(&self) -> Self {
        Self { dashes: Vec::new(), ..*self }
    }
}

/// How text is set.
#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    pub size: f32,
    pub is_bold: bool,
    pub color: Color,
}

impl TextStyle {
    pub fn scaled(self, factor: f32) -> Self {
        Self { size: self.size * factor, ..self }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Align {
    Left,
    Center,
    Right,
    /// Centred, and reading from bottom to top.
    Turned,
}

pub struct Painter {
    pub items: Vec<Item>,
    fonts: Arc<Fonts>,
}

impl Painter {
    pub fn new(style: &Style) -> Self {
        Self { items: Vec::new(), fonts: style.fonts.clone() }
    }

    pub fn push(&mut self, shape: Shape, color: Color) {
        self.items.push(Item { shape, color });
    }

    pub fn rect(&mut self, rect: Rect, color: Color) {
        let [a, _, b, _] = rect.corners();
        self.push(Shape::Rect(Rect::spanning(a.snapped(), b.snapped())), color);
    }

    pub fn disc(&mut self, center: Point, radius: f32, color: Color) {
        self.push(Shape::Disc { center: center.snapped(), radius: (radius * 4.0).round() / 4.0 }, color);
    }

    pub fn area(&mut self, points: impl IntoIterator<Item = Point>, color: Color) {
        self.push(Shape::Area(points.into_iter().map(Point::snapped).collect()), color);
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Point>, pen: &Pen) {
        let points = points.into_iter().map(Point::snapped).collect();
        self.push(Shape::Line(Polyline { points, width: pen.width, dashes: pen.dashes.clone() }), pen.color);
    }

    /// It points up at `tip`, and is as heavy as a disc of this radius.
    pub fn triangle(&mut self, tip: Point, radius: f32, color: Color) {
        self.area([tip, tip.moved(1.3 * radius, 2.4 * radius), tip.moved(-1.3 * radius, 2.4 * radius)], color);
    }

    /// A plus sign.
    pub fn cross(&mut self, at: Point, arm: f32, pen: &Pen) {
        [(arm, 0.0), (0.0, arm)]
            .into_iter()
            .for_each(|(dx, dy)| self.line([at.moved(-dx, -dy), at.moved(dx, dy)], pen));
    }

    /// From a point straight up to the height `top`.
    pub fn arrow(&mut self, from: Point, top: f32, pen: &Pen) {
        // A short arrow is all head, and a flat one, so that it never starts below its foot.
        let (tip, half_width) = (Point::new(from.x, top), pen.width * 2.25);
        let head = (pen.width * 5.0).min(from.y - top).max(1.0);
        if from.y - top > head {
            self.line([from, tip.moved(0.0, head * 0.8)], pen);
        }
        self.area([tip, tip.moved(half_width, head), tip.moved(-half_width, head)], pen.color);
    }

    /// `at` lies halfway up the capitals. The baseline goes on a whole pixel, to keep letters sharp.
    pub fn text(&mut self, text: &str, at: Point, align: Align, font: TextStyle) {
        if text.is_empty() {
            return;
        }
        let shaped = self.fonts.shape(text, font.is_bold);
        let (width, drop) = (shaped.width * font.size, CAP_HEIGHT / 2.0 * font.size);
        let (x, y) = match align {
            Align::Left => (at.x, at.y + drop),
            Align::Center => (at.x - width / 2.0, at.y + drop),
            Align::Right => (at.x - width, at.y + drop),
            Align::Turned => ((at.x + drop).round(), at.y + width / 2.0),
        };
        let text = Text {
            shaped,
            origin: Point::new(x, y.round()).snapped(),
            size: font.size,
            is_turned: matches!(align, Align::Turned),
        };
        self.push(Shape::Text(text), font.color);
    }
}
