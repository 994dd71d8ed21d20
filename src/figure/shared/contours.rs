//! A density of two parameters, as flat bands of stated mass.

use super::Views;
use crate::chart::{Align, Chart, Cramped, Fits, Layout, LegendEntry, Painter, Part, Pen, Style, Swatch, TextStyle};
use crate::chart::{Axis, Margins, Xy, widest};
use crate::maths::{BAND_MASSES, Bands};
use crate::scene::{Color, Moment, Point, Rect};

/// How far each band's colour is from the background's, from the outermost inwards.
const DEPTHS: [f32; 5] = [0.13, 0.26, 0.44, 0.66, 0.9];

pub fn band_colors(style: &Style, color: Color) -> [Color; 5] {
    DEPTHS.map(|depth| style.theme.background.towards(color, depth))
}

/// A strip from the top of `area`, with the mass within each band's outer edge written on its colour.
pub fn band_key(layout: &mut Layout, area: &mut Rect, color: Color) -> Fits<()> {
    let style = layout.style.clone();
    if !style.shows(Part::Legend) {
        return Ok(());
    }
    let (labels, width) =
        (BAND_MASSES.map(|mass| style.words.percent(mass)), (area.width() / 5.0).min(3.6 * style.em()));
    let font = style.text(0.85).scaled((0.9 * width / widest(&style, style.text(0.85), &labels)).min(1.0));
    if font.size < 0.62 * style.em() {
        return Err(Cramped);
    }
    let mut strip = area.take_top(1.25 * style.em());
    area.take_top(0.3 * style.em());
    for ((label, fill), depth) in labels.iter().zip(band_colors(&style, color)).zip(DEPTHS) {
        let cell = strip.take_right(width).rounded();
        let ink = if depth > 0.6 { style.theme.background } else { style.theme.text };
        layout.backdrop.rect(cell, fill);
        layout.backdrop.text(label, cell.center(), Align::Center, TextStyle { color: ink, ..font });
    }
    Ok(())
}

/// Animates `draw` on a chart whose two axes are the horizontal ones of `across` and `up`.
/// The titles are keys of the catalogue.
pub fn animate_plane(
    layout: &mut Layout,
    area: Rect,
    [across, up]: [Views; 2],
    titles: [&str; 2],
    draw: impl Fn(&mut Painter, &Style, &Chart, Moment) + Send + Sync + 'static,
) -> Fits<()> {
    let style = layout.style.clone();
    let all: Vec<(Axis, Axis)> =
        layout.shown_steps().map(|step| (across.at_step(step).0, up.at_step(step).0)).collect();
    let [x_title, y_title] = titles.map(|key| style.words.say(key));
    let whole = Chart::new(layout, area, &all, Margins::titled(&x_title, &y_title))?;
    let is_moving = across.is_following || up.is_following;
    if !is_moving {
        whole.draw_grid(&mut layout.backdrop, &style);
    }
    layout.animate(move |painter, style, moment| {
        let chart = whole.viewing((across.at(moment).0, up.at(moment).0));
        if is_moving {
            chart.draw_grid(painter, style);
        }
        draw(painter, style, &chart, moment);
    });
    Ok(())
}

/// Each piece with its colour, in the order of painting. Holes need the whole to be painted first.
pub fn layers(bands: &Bands, colors: [Color; 5], outside: Color) -> Vec<(&[Xy], Color)> {
    let mut regions: Vec<_> = bands.regions.iter().zip(colors).collect();
    if bands.are_holes {
        regions = bands.regions.iter().zip([outside].into_iter().chain(colors)).collect();
        regions.reverse();
    }
    regions.into_iter().flat_map(|(pieces, color)| pieces.iter().map(move |piece| (piece.as_slice(), color))).collect()
}

/// However small they have become, they leave a dot.
pub fn draw_blobs(painter: &mut Painter, style: &Style, chart: &Chart, bands: &Bands, color: Color) {
    let layers = layers(bands, band_colors(style, color), style.theme.background);
    layers.iter().for_each(|&(outline, color)| chart.area(painter, outline.iter().copied(), color));
    if let Some((outline, _)) = layers.first() {
        mark_if_tiny(painter, style, outline.iter().map(|&point| chart.locate(point)).collect(), color);
    }
}

pub fn mark_if_tiny(painter: &mut Painter, style: &Style, outline: Option<Vec<Point>>, color: Color) {
    let radius = style.pen(color, 1.0, &[]).width;
    let Some(outline @ [first, ..]) = outline.as_deref() else { return };
    if outline.iter().all(|point| (point.x - first.x).hypot(point.y - first.y) < 2.0 * radius) {
        let opposite = outline[outline.len() / 2];
        painter.disc(Point::new(first.x.midpoint(opposite.x), first.y.midpoint(opposite.y)), radius, color);
    }
}

/// At the true values, with a rim that sets it off from any band.
pub fn draw_cross(painter: &mut Painter, style: &Style, at: Point) {
    let pen = cross_pen(style);
    painter.cross(at, 4.0 * pen.width, &Pen { color: style.theme.background, width: 2.0 * pen.width, ..pen.solid() });
    painter.cross(at, 4.0 * pen.width, &pen);
}

fn cross_pen(style: &Style) -> Pen {
    style.pen(style.theme.text, 0.7, &[])
}

pub fn cross_entry(style: &Style) -> LegendEntry {
    LegendEntry::new(style.words.say("truth-short"), Swatch::Cross(cross_pen(style)))
}
