//! Three shares as a point in a triangle, each corner being all of one category.

use crate::chart::{Align, Cramped, Fits, Layout, Painter, Style, TextStyle, Xy, first_that_fits};
use crate::figure::shared::contours::{band_colors, band_key, draw_cross, layers, mark_if_tiny};
use crate::figure::shared::{believed, during, short_name};
use crate::maths::simplex_bands;
use crate::model::Joint;
use crate::scene::{Point, Rect};
use crate::study::Study;

/// Its top, its left corner and its right one.
#[derive(Clone, Copy)]
struct Triangle([Point; 3]);

impl Triangle {
    /// The largest with equal sides.
    fn within(area: Rect) -> Self {
        let side = area.width().min(area.height() / 0.866);
        let (middle, half, rise) = (area.center(), side / 2.0, 0.433 * side);
        Self([middle.moved(0.0, -rise), middle.moved(-half, rise), middle.moved(half, rise)])
    }

    fn locate(self, (first, second): Xy) -> Point {
        let ([a, b, c], first, second) = (self.0, first as f32, second as f32);
        c.moved(first * (a.x - c.x) + second * (b.x - c.x), first * (a.y - c.y) + second * (b.y - c.y))
    }

    /// A line at each quarter of each share.
    fn draw_grid(self, painter: &mut Painter, style: &Style) {
        for share in [0.25, 0.5, 0.75] {
            let rest = 1.0 - share;
            for ends in [[(share, 0.0), (share, rest)], [(0.0, share), (rest, share)], [(rest, 0.0), (0.0, rest)]] {
                painter.line(ends.map(|end| self.locate(end)), &style.pen(style.theme.grid, 0.35, &[]));
            }
        }
    }
}

pub fn lay_out(layout: &mut Layout, study: &Study, model: usize, mut area: Rect) -> Fits<()> {
    let (style, study) = (layout.style.clone(), study.clone());
    band_key(layout, &mut area, style.theme.text)?;
    let line = 1.25 * style.bold(1.0).line_height();
    area.take_top(line);
    area.take_bottom(line);
    let triangle = Triangle::within(area);
    if area.height().min(area.width()) < 7.0 * style.em() {
        return Err(Cramped);
    }
    name_corners(layout, &study.parts_of(model), triangle, area, line)?;
    triangle.draw_grid(&mut layout.backdrop, &style);
    let truths = study.part_truths();
    layout.animate(move |painter, style, moment| {
        let snapshot = believed(style, moment).map(|moment| during(&study, moment));
        if let Some(Joint::Dirichlet(belief)) = snapshot.as_ref().and_then(|snapshot| snapshot.joint(model)) {
            draw_density(painter, style, triangle, std::array::from_fn(|category| belief.shapes[category]));
        }
        painter.line([0, 1, 2, 0].map(|corner| triangle.0[corner]), &style.pen(style.theme.axis, 0.5, &[]));
        if let [first, second, _] = truths[..] {
            let at = triangle.locate((first, second));
            draw_cross(painter, style, at);
        }
    });
    Ok(())
}

fn name_corners(
    layout: &mut Layout,
    shares: &Study,
    Triangle([top, left, right]): Triangle,
    area: Rect,
    line: f32,
) -> Fits<()> {
    let style = layout.style.clone();
    let places = [top.moved(0.0, -0.55 * line), left.moved(0.0, 0.6 * line), right.moved(0.0, 0.6 * line)];
    for (category, place) in places.into_iter().enumerate() {
        let name = short_name(shares, category, &style.words);
        let font = TextStyle { color: style.series_pen(category).color, ..style.bold(1.0) };
        let wordings = [style.words.say_with("joint-corner", &[("name", &name)]), name];
        let (text, font) = first_that_fits(&style, font, 0.47 * area.width().min(2.0 * (right.x - left.x)), wordings)
            .ok_or(Cramped)?;
        let half = font.width(&style, &text) / 2.0;
        layout.backdrop.text(
            &text,
            Point::new(place.x.max(area.left + half).min(area.right - half), place.y),
            Align::Center,
            font,
        );
    }
    Ok(())
}

fn draw_density(painter: &mut Painter, style: &Style, triangle: Triangle, shapes: [f64; 3]) {
    let (bands, flat) = (simplex_bands(shapes), style.theme.shade(0.2));
    if bands.regions.is_empty() {
        painter.area(triangle.0, flat);
        let (middle, room) = (triangle.locate((0.2, 0.4)), 0.7 * (triangle.0[2].x - triangle.0[1].x));
        if let Some((note, font)) = first_that_fits(style, style.text(0.95), room, [style.words.say("joint-flat")]) {
            painter.text(&note, middle, Align::Center, font);
        }
        return;
    }
    let colors = band_colors(style, style.theme.text);
    if bands.are_holes {
        painter.area(triangle.0, colors[colors.len() - 1]);
    }
    let layers = layers(&bands, colors, style.theme.background);
    let located = |outline: &[Xy]| outline.iter().map(|&shares| triangle.locate(shares)).collect::<Vec<_>>();
    layers.iter().for_each(|&(outline, color)| painter.area(located(outline), color));
    mark_if_tiny(painter, style, layers.first().map(|(outline, _)| located(outline)), style.theme.text);
}
