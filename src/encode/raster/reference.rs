//! The same shapes by tiny-skia, which the tests and the benchmark hold our own rasteriser to.

use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Path, PathBuilder, Stroke, StrokeDash, Transform};

use crate::scene::{Point, Polyline};

fn path(points: &[Point]) -> Path {
    let mut path = PathBuilder::new();
    path.move_to(points[0].x, points[0].y);
    points[1..].iter().for_each(|point| path.line_to(point.x, point.y));
    path.finish().unwrap()
}

fn cover(path: &Path, width: usize, height: usize) -> Mask {
    let mut mask = Mask::new(width as u32, height as u32).unwrap();
    mask.fill_path(path, FillRule::Winding, true, Transform::identity());
    mask
}

pub fn fill(polygon: &[Point], width: usize, height: usize) -> Mask {
    cover(&path(polygon), width, height)
}

pub fn stroke(line: &Polyline, width: usize, height: usize) -> Mask {
    let whole = path(&line.points);
    let inked = StrokeDash::new(line.dashes.clone(), 0.0).and_then(|dash| whole.dash(&dash, 1.0)).unwrap_or(whole);
    let pen = Stroke { width: line.width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
    cover(&inked.stroke(&pen, 1.0).unwrap(), width, height)
}
