//! plotters draws through this back end, which records scene items.
//!
//! Back ends get whole coordinates, so plotters is given a canvas measured in subpixels.

use std::convert::Infallible;
use std::ops::Range;

use plotters::coord::Shift;
use plotters::coord::ranged1d::{DefaultFormatting, KeyPointHint};
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;
use plotters_backend::text_anchor::{HPos, VPos};
use plotters_backend::{BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingErrorKind};

use super::axis::Tick;
use super::{Align, Pen, Sheet, Type};
use crate::figure::Stage;
use crate::scene::{CAP_HEIGHT, Color as Ink, Point, Rect, SUBPIXELS};

/// The length of a tick mark, in ems of its label; plotters puts the label twice as far out.
pub const TICK_LENGTH: f32 = 0.25;

type Drawn = Result<(), DrawingErrorKind<Infallible>>;

/// plotters' styles cannot carry dashes or our fonts, so the recorder holds those.
struct Recorder<'a> {
    sheet: &'a mut Sheet,
    /// For a series. Without one, lines are rules, and are snapped to whole pixels.
    pen: Option<&'a Pen>,
    labels: Option<Type>,
}

fn ink(color: BackendColor) -> Ink {
    Ink { rgb: color.rgb.into(), alpha: (color.alpha * 255.0).round() as u8 }
}

fn rgba(Ink { rgb: [r, g, b], alpha }: Ink) -> RGBAColor {
    RGBAColor(r, g, b, f64::from(alpha) / 255.0)
}

fn subpixels(length: f32) -> i32 {
    (length * SUBPIXELS).round() as i32
}

impl DrawingBackend for Recorder<'_> {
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

    fn draw_pixel(&mut self, (x, y): BackendCoord, color: BackendColor) -> Drawn {
        self.sheet.rect(Rect::spanning(Point::from_grid((x, y)), Point::from_grid((x + 1, y + 1))), ink(color));
        Ok(())
    }

    fn draw_line<S: BackendStyle>(&mut self, from: BackendCoord, to: BackendCoord, style: &S) -> Drawn {
        let (along, width) =
            (Rect::spanning(Point::from_grid(from), Point::from_grid(to)), style.stroke_width() as f32);
        // plotters draws an axis one subpixel outside the plot.
        let start = |position: f32| (position - width / 2.0 + 0.6).floor();
        let (left, top) = (start(along.left), start(along.top));
        let rule = Rect { left, top, right: start(along.right) + width, bottom: start(along.bottom) + width };
        self.sheet.rect(rule, ink(style.color()));
        Ok(())
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(&mut self, path: I, style: &S) -> Drawn {
        let mut path = path.into_iter();
        if let Some(pen) = self.pen {
            self.sheet.line(path.map(Point::from_grid), pen);
        } else if let (Some(from), Some(to)) = (path.next(), path.last()) {
            self.draw_line(from, to, style)?;
        }
        Ok(())
    }

    fn fill_polygon<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(&mut self, corners: I, style: &S) -> Drawn {
        self.sheet.area(corners.into_iter().map(Point::from_grid), ink(style.color()));
        Ok(())
    }

    fn draw_text<S: BackendTextStyle>(&mut self, text: &str, style: &S, at: BackendCoord) -> Drawn {
        let Some(labels) = self.labels.filter(|_| !text.is_empty()) else { return Ok(()) };
        let align = match style.anchor().h_pos {
            HPos::Left => Align::Left,
            HPos::Center => Align::Center,
            HPos::Right => Align::Right,
        };
        let down =
            if matches!(style.anchor().v_pos, VPos::Top) { (CAP_HEIGHT / 2.0 + 0.15) * labels.size } else { 0.0 };
        self.sheet.text(text, Point::from_grid(at).moved(0.0, down), align, labels);
        Ok(())
    }

    /// Equal sizes make plotters align the labels of a right-hand axis on their left.
    fn estimate_text_size<S: BackendTextStyle>(
        &self,
        _: &str,
        _: &S,
    ) -> Result<(u32, u32), DrawingErrorKind<Infallible>> {
        Ok((1, 1))
    }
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

/// The area of `plot`, with `margin` subpixels all round.
fn area_around(recorder: Recorder<'_>, plot: Rect, margin: i32) -> DrawingArea<Recorder<'_>, Shift> {
    let corner = (subpixels(plot.left) - margin, subpixels(plot.top) - margin);
    let size = (subpixels(plot.width()) + 1 + 2 * margin, subpixels(plot.height()) + 1 + 2 * margin);
    recorder.into_drawing_area().shrink(corner, size)
}

/// Which parts of a mesh to draw.
#[derive(Clone, Copy, PartialEq)]
pub enum Mesh {
    Grid,
    AxesOnly,
    RightAxis,
}

// Recording cannot fail, so plotters' results hold nothing to report.

pub fn draw_mesh(sheet: &mut Sheet, stage: &Stage, plot: Rect, [x, y]: [&[Tick]; 2], labels: Type, mesh: Mesh) {
    // plotters cuts tick marks off at the edge of the label areas, but not labels.
    let tick = subpixels(TICK_LENGTH * labels.size);
    let margin = tick + 2;
    let area = area_around(Recorder { sheet, pen: None, labels: Some(labels) }, plot, margin);
    let mut builder = ChartBuilder::on(&area);
    match mesh {
        Mesh::RightAxis => builder.right_y_label_area_size(margin).margin_left(margin).margin_bottom(margin),
        _ => builder.y_label_area_size(margin).x_label_area_size(margin).margin_right(margin),
    };
    let Ok(mut chart) = builder.margin_top(margin).build_cartesian_2d(Ruler(x), Ruler(y)) else { return };
    let rule = |color: Ink| Color::stroke_width(&rgba(color), stage.hairline() as u32);
    let (x_label, y_label) = (|share: &f64| Ruler(x).label(*share), |share: &f64| Ruler(y).label(*share));
    let mut style = chart.configure_mesh();
    style.bold_line_style(rule(stage.theme().grid)).axis_style(rule(stage.theme().axis));
    style.x_label_formatter(&x_label).y_label_formatter(&y_label).set_all_tick_mark_size(tick);
    if mesh != Mesh::Grid {
        style.disable_mesh();
    }
    _ = style.draw();
}

fn with_plot(
    recorder: Recorder<'_>,
    plot: Rect,
    draw: impl FnOnce(&mut ChartContext<'_, Recorder<'_>, Cartesian2d<RangedCoordf64, RangedCoordf64>>),
) {
    let area = area_around(recorder, plot, 0);
    if let Ok(mut chart) = ChartBuilder::on(&area).build_cartesian_2d(0.0..1.0, 0.0..1.0) {
        draw(&mut chart);
    }
}

/// `shares` must lie in the unit square, since plotters clamps where it should clip.
pub fn draw_line(sheet: &mut Sheet, plot: Rect, shares: Vec<(f64, f64)>, pen: &Pen) {
    with_plot(Recorder { sheet, pen: Some(pen), labels: None }, plot, |chart| {
        _ = chart.draw_series(LineSeries::new(shares, rgba(pen.color)))
    });
}

pub fn draw_area(sheet: &mut Sheet, plot: Rect, shares: Vec<(f64, f64)>, color: Ink) {
    with_plot(Recorder { sheet, pen: None, labels: None }, plot, |chart| {
        _ = chart.draw_series([Polygon::new(shares, rgba(color))])
    });
}
