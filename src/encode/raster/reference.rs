//! The same shapes by tiny-skia, which the tests and the benchmark hold our own rasteriser to.
//! An empty shape or canvas gives `None`.

use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Path, PathBuilder, Stroke, StrokeDash, Transform};

use crate::scene::{Point, Polyline};

fn path(points: &[Point]) -> Option<Path> {
    let (first, rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(first.x, first.y);
    rest.iter().for_each(|point| path.line_to(point.x, point.y));
    path.finish()
}

fn cover(path: &Path, width: usize, height: usize) -> Option<Mask> {
    let mut mask = Mask::new(width as u32, height as u32)?;
    mask.fill_path(path, FillRule::Winding, true, Transform::identity());
    Some(mask)
}

pub fn fill(polygon: &[Point], width: usize, height: usize) -> Option<Mask> {
    cover(&path(polygon)?, width, height)
}

pub fn stroke(line: &Polyline, width: usize, height: usize) -> Option<Mask> {
    let whole = path(&line.points)?;
    let inked = StrokeDash::new(line.dashes.clone(), 0.0).and_then(|dash| whole.dash(&dash, 1.0)).unwrap_or(whole);
    let pen = Stroke { width: line.width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
    cover(&inked.stroke(&pen, 1.0)?, width, height)
}
