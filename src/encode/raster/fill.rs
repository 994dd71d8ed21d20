//! Polygons by exact area. The work follows the length of the edges, not the area inside.

use super::coverage::Coverage;
use crate::scene::Point;

/// A fully covered pixel. Whole numbers add up the same in any order.
const FULL: i32 = 1 << 10;

/// A change in cover from one pixel to the next along a row.
struct Step {
    row: u16,
    column: u16,
    change: i16,
}

pub fn fill(polygon: &[Point], width: usize, height: usize) -> Coverage {
    let inside = |point: &Point| Point::new(point.x.clamp(0.0, width as f32), point.y.clamp(0.0, height as f32));
    let mut steps = Vec::with_capacity(2048);
    for (from, to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
        trace_edge(inside(from), inside(to), &mut steps);
    }
    let top = steps.iter().map(|step| usize::from(step.row)).min().unwrap_or(0);
    let bottom = steps.iter().map(|step| usize::from(step.row) + 1).max().unwrap_or(0);

    // A counting sort by row leaves only a few steps to sort within each.
    let mut next = vec![0; bottom - top + 1];
    steps.iter().for_each(|step| next[usize::from(step.row) - top + 1] += 1);
    (1..next.len()).for_each(|row| next[row] += next[row - 1]);
    let mut by_row = vec![(0, 0); steps.len()];
    for step in &steps {
        let slot = &mut next[usize::from(step.row) - top];
        by_row[*slot] = (step.column, step.change);
        *slot += 1;
    }

    let mut coverage = Coverage::with_room(top as i32, bottom - top, steps.len());
    let mut begin = 0;
    for &end in &next[..bottom - top] {
        let row = &mut by_row[begin..end];
        row.sort_unstable_by_key(|&(column, _)| column);
        let mut area = 0i32;
        for pair in row.windows(2) {
            area += i32::from(pair[0].1);
            let cover = (area.abs().min(FULL) * 255 + FULL / 2) / FULL;
            coverage.push(pair[0].0.into(), usize::from(pair[1].0).min(width), cover as u8);
        }
        coverage.end_row();
        begin = end;
    }
    coverage
}

fn trace_edge(from: Point, to: Point, steps: &mut Vec<Step>) {
    let (sign, top, bottom) = if from.y < to.y { (1, from, to) } else { (-1, to, from) };
    let slope = (bottom.x - top.x) / (bottom.y - top.y);
    let (mut at, mut row) = (top, top.y as u16);
    while at.y < bottom.y {
        let floor = f32::from(row + 1);
        let next = if floor < bottom.y { Point::new(top.x + (floor - top.y) * slope, floor) } else { bottom };
        let (left, right) = if slope > 0.0 { (at.x, next.x) } else { (next.x, at.x) };
        let rise = (next.y - at.y) * FULL as f32;
        // The area to the right of the edge within each pixel that it passes, then the whole rise.
        let mut so_far = 0;
        let mut step_to = |column: u16, area: f32| {
            let area = (area + 0.5) as i16;
            if area != so_far {
                steps.push(Step { row, column, change: sign * (area - so_far) });
                so_far = area;
            }
        };
        let mut column = left as u16;
        let mut side = f32::from(column + 1);
        if right <= side {
            step_to(column, rise * (side - 0.5 * (left + right)));
        } else {
            let per_pixel = rise / (right - left);
            step_to(column, 0.5 * per_pixel * (side - left) * (side - left));
            while side + 1.0 < right {
                (column, side) = (column + 1, side + 1.0);
                step_to(column, per_pixel * (side - 0.5 - left));
            }
            column += 1;
            step_to(column, rise - 0.5 * per_pixel * (right - side) * (right - side));
        }
        step_to(column + 1, rise);
        (at, row) = (next, row + 1);
    }
}
