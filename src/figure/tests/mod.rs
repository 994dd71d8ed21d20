//! Every figure's scenes: what they must say, and what they must never do.

mod layout;
mod meaning;
mod motion;
mod words;

use crate::job::{FIGURES, NamedFigure};
use crate::scene::{Item, Moment, Point, Rect, Reel, Segment, Shape, Text};
use crate::testing::{figures, reel, still};

fn scene(reel: &Reel, step: u64) -> Vec<Item> {
    reel.backdrop.iter().cloned().chain((reel.draw)(Moment::at(step))).collect()
}

fn texts(items: &[Item]) -> impl Iterator<Item = &Text> {
    items.iter().filter_map(|item| if let Shape::Text(text) = &item.shape { Some(text) } else { None })
}

fn words(reel: &Reel, step: u64) -> Vec<String> {
    texts(&scene(reel, step)).map(|text| text.shaped.text.replace('\u{2007}', "")).collect()
}

fn hull(points: impl IntoIterator<Item = Point>) -> Option<Rect> {
    let join = |a: Rect, b: Rect| Rect {
        left: a.left.min(b.left),
        top: a.top.min(b.top),
        right: a.right.max(b.right),
        bottom: a.bottom.max(b.bottom),
    };
    points.into_iter().map(|point| Rect::spanning(point, point)).reduce(join)
}

/// The box around the glyphs' own outlines.
fn ink(reel: &Reel, text: &Text) -> Option<Rect> {
    hull(text.shaped.glyphs.iter().flat_map(|glyph| {
        reel.fonts.outline(glyph.key).into_iter().filter_map(move |segment| match segment {
            Segment::Move(to) | Segment::Line(to) | Segment::Curve([_, _, to]) => {
                Some(text.place(glyph.x + to.x, glyph.y + to.y))
            }
            Segment::Close => None,
        })
    }))
}

/// The box around the part of the first model's curve that stands above the baseline.
fn first_curve(reel: &Reel, step: u64) -> Rect {
    let items = (reel.draw)(Moment::at(step));
    let mut lines = items
        .iter()
        .filter(|item| item.color.hex() == "#0072b2")
        .filter_map(|item| if let Shape::Line(line) = &item.shape { Some(line) } else { None });
    let points = &lines.find(|line| line.points.len() > 2).unwrap().points;
    let floor = hull(points.iter().copied()).unwrap().bottom;
    hull(points.iter().copied().filter(|point| point.y < floor - 1.0)).unwrap()
}

fn rects(items: &[Item], color: impl Fn(&str) -> bool) -> Vec<Rect> {
    let rect = |item: &Item| if let Shape::Rect(rect) = item.shape { Some(rect) } else { None };
    items.iter().filter(|item| color(&item.color.hex())).filter_map(rect).collect()
}

/// The middle of a text's ink.
fn place_of(reel: &Reel, step: u64, label: &str) -> Point {
    let items = scene(reel, step);
    ink(reel, texts(&items).find(|text| text.shaped.text == label).unwrap()).unwrap().center()
}

/// What moves at a step, without the key across the top.
fn in_plots(reel: &Reel, step: u64) -> Vec<Item> {
    let is_in_key = |item: &Item| match item.shape {
        Shape::Rect(rect) => rect.bottom < 110.0,
        Shape::Disc { center, .. } => center.y < 110.0,
        _ => false,
    };
    (reel.draw)(Moment::at(step)).into_iter().filter(|item| !is_in_key(item)).collect()
}
