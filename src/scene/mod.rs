//! A picture as shapes and text in pixel coordinates, with y pointing down.

mod fonts;
mod geometry;
mod moment;

use std::sync::Arc;

pub use fonts::{CAP_HEIGHT, Fonts, GlyphKey, Segment, ShapedText};
pub use geometry::{Point, Rect, SUBPIXELS};
pub use moment::Moment;

/// sRGB with straight alpha.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Color {
    pub rgb: [u8; 3],
    pub alpha: u8,
}

impl Color {
    pub fn with_opacity(self, opacity: f32) -> Self {
        Self { alpha: (opacity * 255.0).round() as u8, ..self }
    }

    /// The opaque colour `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        let mix = |i: usize| (f32::from(self.rgb[i]) * (1.0 - share) + f32::from(other.rgb[i]) * share).round() as u8;
        Self { rgb: std::array::from_fn(mix), alpha: 255 }
    }

    pub fn hex(self) -> String {
        let [r, g, b] = self.rgb;
        format!("#{r:02x}{g:02x}{b:02x}")
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub shape: Shape,
    pub color: Color,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Rect(Rect),
    Disc {
        center: Point,
        radius: f32,
    },
    /// A filled polygon that does not cross itself.
    Area(Vec<Point>),
    Line(Polyline),
    Text(Text),
}

/// A line through points, with round caps and joins.
#[derive(Clone, Debug, PartialEq)]
pub struct Polyline {
    pub points: Vec<Point>,
    pub width: f32,
    /// Alternating lengths of ink and gap; empty for a solid line.
    pub dashes: Vec<f32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub shaped: Arc<ShapedText>,
    /// Where the baseline starts.
    pub origin: Point,
    pub size: f32,
    /// Whether it reads from bottom to top.
    pub is_turned: bool,
}

impl Text {
    /// The point at `x` ems along the baseline and `y` ems above it.
    pub fn place(&self, x: f32, y: f32) -> Point {
        let (along, up) = (x * self.size, y * self.size);
        if self.is_turned { self.origin.moved(-up, -along) } else { self.origin.moved(along, -up) }
    }
}

/// A figure ready to be encoded: a fixed backdrop, and what lies on it at any step.
#[derive(Clone)]
pub struct Reel {
    pub width: u32,
    pub height: u32,
    pub background: Color,
    /// The colour of its text.
    pub ink: Color,
    pub backdrop: Vec<Item>,
    pub draw: Arc<dyn Fn(Moment) -> Vec<Item> + Send + Sync>,
    /// The step that each frame of the animation shows.
    pub steps: Vec<u64>,
    /// Whether its steps are all alike, and not observations of which the first matter most.
    pub is_sweep: bool,
    /// The step that a still shows.
    pub still: u64,
    /// Colours that a palette must hold exactly.
    pub theme_colors: Vec<Color>,
    pub fonts: Arc<Fonts>,
    pub title: Arc<dyn Fn(u64) -> String + Send + Sync>,
    /// The picture at a step in words, as a still or as the last frame of an animation.
    pub describe: Arc<dyn Fn(u64, bool) -> String + Send + Sync>,
    /// An entry of its language's catalogue, for a player around it.
    pub say: Arc<dyn Fn(&str) -> String + Send + Sync>,
}

impl Reel {
    pub fn frame(&self, index: usize) -> Vec<Item> {
        (self.draw)(Moment::at(self.steps[index]))
    }

    pub fn still_items(&self) -> Vec<Item> {
        (self.draw)(Moment::at(self.still))
    }

    /// That of the still.
    pub fn title(&self) -> String {
        (self.title)(self.still)
    }

    /// Describes the still, or the animation by its last frame.
    pub fn description(&self, is_animated: bool) -> String {
        match self.steps.last() {
            Some(&last) if is_animated => (self.describe)(last, true),
            _ => (self.describe)(self.still, false),
        }
    }
}
