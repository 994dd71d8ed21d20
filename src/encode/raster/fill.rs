//! Polygons by exact area. The work follows the length of the edges, not the area inside.

use super::coverage::Coverage;
use crate::scene::Point;

/// A fully covered pixel. Whole numbers add up the same in any order.
const FULL: f32 = 65536.0;

/// A change in cover from one pixel to the next along a row.
struct Step {
    row: u16,
    column: u16,
    change: i32,
}

pub fn fill(polygon: &[Point], width: usize, height: usize) -> Coverage {
    let inside = |point: &Point| Point::new(point.x.clamp(0.0, width as f32), point.y.clamp(0.0, height as f32));
    let mut steps = Vec::with_capacity(4096);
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

    let mut coverage = Coverage::starting_at(top as i32);
    let mut begin = 0;
    for &end in &next[..bottom - top] {
        let row = &mut by_row[begin..end];
        row.sort_unstable_by_key(|&(column, _)| column);
        let (mut area, mut start, mut cover) = (0i32, 0, 0);
        for pixel in row.chunk_by(|a, b| a.0 == b.0) {
            area += pixel.iter().map(|&(_, change)| change).sum::<i32>();
            let now = ((area.abs().min(FULL as i32) * 255 + 0x8000) >> 16) as u8;
            if now != cover {
                let column = usize::from(pixel[0].0).min(width);
                coverage.push(start, column, cover);
                (start, cover) = (column, now);
            }
        }
        coverage.end_row();
        begin = end;
    }
    coverage
}

fn trace_edge(from: Point, to: Point, steps: &mut Vec<Step>) {
    let (sign, top, bottom) = if from.y < to.y { (1, from, to) } else { (-1, to, from) };
    let slope = (bottom.x - top.x) / (bottom.y - top.y);
    let mut at = top;
    while at.y < bottom.y {
        let row = at.y as u16;
        let y = f32::from(row + 1).min(bottom.y);
        let x = if y == bottom.y { bottom.x } else { (top.x + (y - top.y) * slope).max(0.0) };
        let (left, right, rise) = (at.x.min(x), at.x.max(x), (y - at.y) * FULL);
        // The area to the right of the edge within each pixel that it passes, then the whole rise.
        let (mut column, mut so_far) = (left as u16, 0);
        loop {
            let (near, far) = (left.max(column.into()), right.min(f32::from(column + 1)));
            let is_past = f32::from(column) >= right;
            let share = match () {
                _ if is_past => 1.0,
                _ if right == left => f32::from(column + 1) - left,
                _ => (near - left + (far - near) * (f32::from(column + 1) - 0.5 * (near + far))) / (right - left),
            };
            let area = (rise * share) as i32;
            steps.push(Step { row, column, change: sign * (area - so_far) });
            if is_past {
                break;
            }
            (column, so_far) = (column + 1, area);
        }
        at = Point::new(x, y);
    }
}
