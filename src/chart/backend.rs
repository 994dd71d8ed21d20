//! plotters places curves on a plot, and draws its mesh: grid, axes, tick marks and their labels.
//!
//! plotters works in whole coordinates, so it is given a canvas measured in subpixels.

use std::convert::Infallible;
use std::ops::Range;

use plotters::coord::CoordTranslate;
use plotters::coord::ranged1d::{DefaultFormatting, KeyPointHint};
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;
use plotters_backend::text_anchor::{HPos, VPos};
use plotters_backend::{BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingErrorKind};

use super::axis::Tick;
use super::{Align, Painter, Pen, TextStyle};
use crate::chart::Style;
use crate::scene::{CAP_HEIGHT, Color as Ink, Point, Rect, SUBPIXELS};

/// The length of a tick mark, in ems of its label; plotters puts the label twice as far out.
pub const TICK_LENGTH: f32 = 0.25;

pub fn draw_line(painter: &mut Painter, plot: Rect, shares: Vec<(f64, f64)>, pen: &Pen) {
    painter.line(place(plot, shares), pen);
}

pub fn draw_area(painter: &mut Painter, plot: Rect, shares: Vec<(f64, f64)>, color: Ink) {
    painter.area(place(plot, shares), color);
}

/// Maps the unit square onto `plot`, just as the mesh is mapped. Shares must be clipped to it first.
fn place(plot: Rect, shares: Vec<(f64, f64)>) -> impl Iterator<Item = Point> {
    let (left, top) = (subpixels(plot.left), subpixels(plot.top));
    let (right, bottom) = (left + subpixels(plot.width()), top + subpixels(plot.height()));
    let square = Cartesian2d::<RangedCoordf64, RangedCoordf64>::new(0.0..1.0, 0.0..1.0, (left..right, bottom..top));
    shares.into_iter().map(move |share| Point::from_grid(square.translate(&share)))
}

fn subpixels(length: f32) -> i32 {
    (length * SUBPIXELS).round() as i32
}

/// Which parts of a mesh to draw.
#[derive(Clone, Copy, PartialEq)]
pub enum Mesh {
    Grid,
    AxesOnly,
    RightAxis,
}

pub fn draw_mesh(
    painter: &mut Painter,
    style: &Style,
    plot: Rect,
    [x, y]: [&[Tick]; 2],
    labels: TextStyle,
    mesh: Mesh,
) {
    // plotters cuts tick marks off at the edge of the label areas, but not labels.
    let tick = subpixels(TICK_LENGTH * labels.size);
    let margin = tick + 2;
    let corner = (subpixels(plot.left) - margin, subpixels(plot.top) - margin);
    let size = (subpixels(plot.width()) + 1 + 2 * margin, subpixels(plot.height()) + 1 + 2 * margin);
    let area = MeshRecorder { painter, labels }.into_drawing_area().shrink(corner, size);

    let mut builder = ChartBuilder::on(&area);
    match mesh {
        Mesh::RightAxis => builder.right_y_label_area_size(margin).margin_left(margin).margin_bottom(margin),
        _ => builder.y_label_area_size(margin).x_label_area_size(margin).margin_right(margin),
    };
    let Ok(mut chart) = builder.margin_top(margin).build_cartesian_2d(Ruler(x), Ruler(y)) else { return };

    let rule = |Ink { rgb: [r, g, b], alpha }| {
        Color::stroke_width(&RGBAColor(r, g, b, f64::from(alpha) / 255.0), style.hairline() as u32)
    };
    let (x_label, y_label) = (|share: &f64| Ruler(x).label(*share), |share: &f64| Ruler(y).label(*share));
    let mut configured = chart.configure_mesh();
    configured.bold_line_style(rule(style.theme.grid)).axis_style(rule(style.theme.axis));
    configured.x_label_formatter(&x_label).y_label_formatter(&y_label).set_all_tick_mark_size(tick);
    if mesh != Mesh::Grid {
        configured.disable_mesh();
    }
    // Recording cannot fail, so the result holds nothing to report.
    _ = configured.draw();
}

/// A coordinate from 0 to 1, with chosen ticks.
struct Ruler<'a>(&'a [Tick]);

impl Ruler<'_> {
    fn label(&self, share: f64) -> String {
        self.0.iter().find(|tick| tick.share == share).map(|tick| tick.label.clone()).unwrap_or_default()
    }
}

impl Ranged for Ruler<'_> {
    type FormatOption = DefaultFormatting;
    type ValueType = f64;

    fn map(&self, share: &f64, limits: (i32, i32)) -> i32 {
        RangedCoordf64::from(0.0..1.0).map(share, limits)
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        if hint.weight().allow_light_points() { Vec::new() } else { self.0.iter().map(|tick| tick.share).collect() }
    }

    fn range(&self) -> Range<f64> {
        0.0..1.0
    }
}

/// The back end that plotters draws a mesh on. It puts rules and labels on a painter.
struct MeshRecorder<'a> {
    painter: &'a mut Painter,
    /// plotters' text styles cannot carry our fonts.
    labels: TextStyle,
}

type Drawn<T = ()> = Result<T, DrawingErrorKind<Infallible>>;

impl DrawingBackend for MeshRecorder<'_> {
    type ErrorType = Infallible;

    fn get_size(&self) -> (u32, u32) {
        (1 << 20, 1 << 20)
    }

    fn ensure_prepared(&mut self) -> Drawn {
        Ok(())
    }

    fn present(&mut self) -> Drawn {
        Ok(())
    }

    /// A mesh has only lines and text.
    fn draw_pixel(&mut self, _: BackendCoord, _: BackendColor) -> Drawn {
        Ok(())
    }

    /// Every line of a mesh is level or upright, so it becomes a rectangle on whole pixels.
    fn draw_line<S: BackendStyle>(&mut self, from: BackendCoord, to: BackendCoord, style: &S) -> Drawn {
        let along = Rect::spanning(Point::from_grid(from), Point::from_grid(to));
        let (width, color) = (style.stroke_width() as f32, style.color());
        // plotters draws an axis one subpixel outside the plot.
        let start = |position: f32| (position - width / 2.0 + 0.6).floor();
        let (left, top) = (start(along.left), start(along.top));
        let rule = Rect { left, top, right: start(along.right) + width, bottom: start(along.bottom) + width };
        self.painter.rect(rule, Ink { rgb: color.rgb.into(), alpha: (color.alpha * 255.0).round() as u8 });
        Ok(())
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(&mut self, path: I, style: &S) -> Drawn {
        let mut path = path.into_iter();
        let (Some(from), Some(to)) = (path.next(), path.last()) else { return Ok(()) };
        self.draw_line(from, to, style)
    }

    fn draw_text<S: BackendTextStyle>(&mut self, text: &str, style: &S, at: BackendCoord) -> Drawn {
        let align = match style.anchor().h_pos {
            HPos::Left => Align::Left,
            HPos::Center => Align::Center,
            HPos::Right => Align::Right,
        };
        let is_below_axis = matches!(style.anchor().v_pos, VPos::Top);
        let down = if is_below_axis { (CAP_HEIGHT / 2.0 + 0.15) * self.labels.size } else { 0.0 };
        if !text.is_empty() {
            self.painter.text(text, Point::from_grid(at).moved(0.0, down), align, self.labels);
        }
        Ok(())
    }

    /// Equal sizes make plotters align the labels of a right-hand axis on their left.
    fn estimate_text_size<S: BackendTextStyle>(&self, _: &str, _: &S) -> Drawn<(u32, u32)> {
        Ok((1, 1))
    }
}
