//! What the vector formats and the rasteriser need to know about a glyph.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::string::StringId;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::{Face, Fonts, GlyphKey, SCRIPT_FACE, SCRIPT_SCALE};
use crate::scene::Point;

/// Part of a glyph's outline, in ems with y pointing up.
#[derive(Clone, Copy, Debug)]
pub enum Segment {
    Move(Point),
    Line(Point),
    Curve([Point; 3]),
    Close,
}

impl Face {
    fn tables(&self) -> Option<FontRef<'_>> {
        FontRef::from_index((*self.file).as_ref(), self.index).ok()
    }

    fn location(&self) -> LocationRef<'_> {
        LocationRef::new(self.font.normalized_coords())
    }
}

impl Fonts {
    fn face_of(&self, key: GlyphKey) -> &Face {
        &self.faces[usize::from(key.face & !SCRIPT_FACE)]
    }

    /// From the font's units to ems of the surrounding text.
    fn scale_of(&self, key: GlyphKey) -> f32 {
        let size = if key.face & SCRIPT_FACE == 0 { 1.0 } else { SCRIPT_SCALE };
        size / f32::from(self.face_of(key).font.units_per_em())
    }

    /// What tells a glyph's font from any other of the user's. Empty for the embedded one.
    pub fn fingerprint(&self, key: GlyphKey) -> &str {
        &self.face_of(key).fingerprint
    }

    pub fn postscript_name(&self, key: GlyphKey) -> Option<String> {
        let tables = self.face_of(key).tables()?;
        Some(tables.localized_strings(StringId::POSTSCRIPT_NAME).english_or_first()?.to_string())
    }

    /// A glyph's width in ems, without kerning.
    pub fn advance(&self, key: GlyphKey) -> f32 {
        let face = self.face_of(key);
        let metrics = face.tables().map(|tables| tables.glyph_metrics(Size::unscaled(), face.location()));
        metrics.and_then(|metrics| metrics.advance_width(GlyphId::new(key.index))).unwrap_or(0.0) * self.scale_of(key)
    }

    /// Empty for a space, and for a glyph that the font has damaged.
    pub fn outline(&self, key: GlyphKey) -> Vec<Segment> {
        let face = self.face_of(key);
        let mut recorder = OutlineRecorder { segments: Vec::new(), scale: self.scale_of(key), last: Point::default() };
        let glyph = face.tables().and_then(|tables| tables.outline_glyphs().get(GlyphId::new(key.index)));
        let settings = DrawSettings::unhinted(Size::unscaled(), face.location());
        if glyph.is_some_and(|glyph| glyph.draw(settings, &mut recorder).is_ok()) {
            recorder.segments
        } else {
            Vec::new()
        }
    }
}

struct OutlineRecorder {
    segments: Vec<Segment>,
    scale: f32,
    last: Point,
}

impl OutlineRecorder {
    fn visit(&mut self, x: f32, y: f32) -> Point {
        self.last = Point::new(x, y);
        Point::new(x * self.scale, y * self.scale)
    }
}

impl OutlinePen for OutlineRecorder {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.visit(x, y);
        self.segments.push(Segment::Move(to));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.visit(x, y);
        self.segments.push(Segment::Line(to));
    }

    /// PDF has only cubic curves.
    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        let near = |end: f32, control: f32| (end + 2.0 * control) / 3.0;
        self.curve_to(near(self.last.x, cx), near(self.last.y, cy), near(x, cx), near(y, cy), x, y);
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        let points = [self.visit(ax, ay), self.visit(bx, by), self.visit(x, y)];
        self.segments.push(Segment::Curve(points));
    }

    fn close(&mut self) {
        self.segments.push(Segment::Close);
    }
}
