//! Scene items as stamps: a coverage, a place and a colour. Glyphs and discs are drawn once and reused.

use std::ops::Range;
use std::sync::Arc;

use foldhash::{HashMap, HashMapExt};
use tiny_skia::{FillRule, Mask, Path, PathBuilder, Transform};

use super::coverage::{BLOCK, Coverage};
use super::fill::fill;
use super::stroke::Stroker;
use crate::scene::{Color, Fonts, GlyphKey, Item, Point, Rect, Segment, Shape, Text};

/// Cached shapes are placed to this fraction of a pixel.
const PHASES: f32 = 4.0;
/// tiny-skia takes four samples down a pixel. Small shapes are drawn taller and averaged, to have more.
const TALLER: usize = 4;

#[derive(Clone)]
pub struct Stamp {
    /// `None` covers the whole of `columns` and `rows`.
    pub coverage: Option<Arc<Coverage>>,
    pub offset: (i32, i32),
    pub columns: Range<i32>,
    pub rows: Range<i32>,
    pub color: Color,
}

impl Stamp {
    fn new(coverage: Arc<Coverage>, (dx, dy): (i32, i32), color: Color) -> Self {
        let (columns, rows) = (coverage.columns.clone(), coverage.rows());
        Self {
            coverage: Some(coverage),
            offset: (dx, dy),
            columns: columns.start + dx..columns.end + dx,
            rows: rows.start + dy..rows.end + dy,
            color,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Outline {
    Glyph { key: GlyphKey, is_turned: bool },
    Disc,
}

/// An outline, its size in bits, and its position within a pixel.
type CacheKey = (Outline, u32, [i32; 2]);

pub struct Stamper<'a> {
    width: usize,
    height: usize,
    fonts: &'a Fonts,
    stroker: Stroker,
    cache: HashMap<CacheKey, (Arc<Coverage>, (i32, i32))>,
}

impl<'a> Stamper<'a> {
    pub fn new(width: usize, height: usize, fonts: &'a Fonts) -> Self {
        Self { width, height, fonts, stroker: Stroker::new(width, height), cache: HashMap::new() }
    }

    pub fn stamps(&mut self, item: &Item) -> Vec<Stamp> {
        let color = item.color;
        let whole = |coverage: Coverage| vec![Stamp::new(Arc::new(coverage), (0, 0), color)];
        match &item.shape {
            Shape::Rect(rect) if *rect == rect.rounded() => {
                let Rect { left, top, right, bottom } = *rect;
                vec![Stamp {
                    coverage: None,
                    offset: (0, 0),
                    columns: left as i32..right as i32,
                    rows: top as i32..bottom as i32,
                    color,
                }]
            }
            Shape::Rect(rect) => whole(fill(&rect.corners(), self.width, self.height)),
            Shape::Area(polygon) => whole(fill(polygon, self.width, self.height)),
            Shape::Line(line) => whole(self.stroker.stroke(line)),
            Shape::Disc { center, radius } => vec![self.cached(Outline::Disc, *radius, *center, color)],
            Shape::Text(text @ Text { shaped, size, is_turned, .. }) => (shaped.glyphs.iter())
                .map(|glyph| {
                    self.cached(
                        Outline::Glyph { key: glyph.key, is_turned: *is_turned },
                        *size,
                        text.place(glyph.x, glyph.y),
                        color,
                    )
                })
                .collect(),
        }
    }

    fn cached(&mut self, outline: Outline, size: f32, at: Point, color: Color) -> Stamp {
        let [x, y] = [at.x, at.y].map(|value| (value * PHASES + 0.5) as i32);
        let phase = [x, y].map(|value| value.rem_euclid(PHASES as i32));
        let fonts = self.fonts;
        let (coverage, (left, top)) = self.cache.entry((outline, size.to_bits(), phase)).or_insert_with(|| {
            let [dx, dy] = phase.map(|phase| phase as f32 / PHASES);
            let path = match outline {
                Outline::Disc => PathBuilder::from_circle(dx, dy, size),
                Outline::Glyph { key, is_turned } => {
                    let [a, b, c, d] = if is_turned { [0.0, -size, -size, 0.0] } else { [size, 0.0, 0.0, -size] };
                    glyph_path(&fonts.outline(key))
                        .and_then(|path| path.transform(Transform::from_row(a, b, c, d, dx, dy)))
                }
            };
            path.and_then(|path| rasterise(&path)).unwrap_or_default()
        });
        Stamp::new(coverage.clone(), (x.div_euclid(PHASES as i32) + *left, y.div_euclid(PHASES as i32) + *top), color)
    }
}

fn glyph_path(outline: &[Segment]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for segment in outline {
        match *segment {
            Segment::Move(to) => path.move_to(to.x, to.y),
            Segment::Line(to) => path.line_to(to.x, to.y),
            Segment::Curve([a, b, to]) => path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            Segment::Close => path.close(),
        }
    }
    path.finish()
}

/// The coverage, and where its top left corner lies.
fn rasterise(path: &Path) -> Option<(Arc<Coverage>, (i32, i32))> {
    // A damaged font can claim a glyph of any size.
    let bounds = path.bounds().round_out().filter(|bounds| bounds.width().max(bounds.height()) < 2000)?;
    let taller = if bounds.height() < 14 { TALLER } else { 1 };
    let mut mask = Mask::new(bounds.width(), bounds.height() * taller as u32)?;
    let transform = Transform::from_translate(-bounds.x() as f32, -bounds.y() as f32).post_scale(1.0, taller as f32);
    mask.fill_path(path, FillRule::Winding, true, transform);
    let width = bounds.width() as usize;
    let mut coverage = Coverage::with_room(0, bounds.height() as usize, 0);
    for rows in mask.data().chunks(width * taller) {
        let mean =
            |x: usize| (rows[x..].iter().step_by(width).map(|&cover| usize::from(cover)).sum::<usize>() / taller) as u8;
        let mut covers: Vec<u8> = (0..width).map(mean).collect();
        covers.resize(width.next_multiple_of(BLOCK), 0);
        coverage.push_blocks(0, covers.as_chunks().0);
        coverage.end_row();
    }
    // The last block is mostly empty, and should not count as damage.
    coverage.columns.end = coverage.columns.end.min(width as i32);
    Some((Arc::new(coverage), (bounds.x(), bounds.y())))
}
