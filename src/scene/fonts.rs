//! The embedded font and the user's: text to positioned glyphs, and glyphs to outlines.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use harfrust::{Buffer, Direction, Feature, Font, Script, ShapeOptions, ShapePlan, ShaperFont, Tag};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use unicode_bidi::ParagraphBidiInfo;

use super::Point;

/// The height of digits and capitals, in ems.
pub const CAP_HEIGHT: f32 = 0.73;

/// Faces 0 and 1 are the embedded regular and bold.
const EMBEDDED: usize = 2;
const REMEMBERED_TEXTS: usize = 1024;

type Bytes = Arc<dyn AsRef<[u8]> + Send + Sync>;
type PlanKey = (usize, Option<Script>, Direction);

pub struct Fonts {
    faces: Vec<(Font, Bytes)>,
    plans: Mutex<HashMap<PlanKey, Arc<ShapePlan>>>,
    shaped_texts: [Mutex<HashMap<String, Arc<ShapedText>>>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GlyphKey {
    pub face: u16,
    pub index: u32,
}

/// A shaped line of text, measured in ems.
#[derive(Debug, PartialEq)]
pub struct ShapedText {
    pub text: String,
    pub glyphs: Vec<Glyph>,
    pub width: f32,
}

#[derive(Debug, PartialEq)]
pub struct Glyph {
    pub key: GlyphKey,
    pub x: f32,
    pub y: f32,
    pub advance: f32,
    /// The character that it stands for.
    pub character: char,
}

/// Part of a glyph's outline, in ems with y pointing up.
#[derive(Clone, Copy, Debug)]
pub enum Segment {
    Move(Point),
    Line(Point),
    Curve([Point; 3]),
    Close,
}

impl Default for Fonts {
    fn default() -> Self {
        let mut fonts = Self { faces: Vec::new(), plans: Mutex::default(), shaped_texts: Default::default() };
        fonts.add(dejavu::sans::regular());
        fonts.add(dejavu::sans::bold());
        fonts
    }
}

impl Fonts {
    /// These fonts and one more, unless that has no outlines.
    pub fn with(&self, file: Vec<u8>) -> Option<Self> {
        let mut fonts = Self { faces: self.faces.clone(), plans: Mutex::default(), shaped_texts: Default::default() };
        fonts.add(file).then_some(fonts)
    }

    fn add(&mut self, file: impl AsRef<[u8]> + Send + Sync + 'static) -> bool {
        let has_outlines =
            FontRef::from_index(file.as_ref(), 0).is_ok_and(|font| font.outline_glyphs().format().is_some());
        let bytes: Bytes = Arc::new(file);
        let font = Font::new(bytes.clone(), 0).filter(|font| has_outlines && font.units_per_em() > 0);
        font.map(|font| self.faces.push((font, bytes))).is_some()
    }

    /// The first character of `text` that no face has.
    pub fn missing(&self, text: &str) -> Option<char> {
        text.chars().find(|&character| self.face_for(character, false).is_none())
    }

    /// The embedded font leads for Latin, Greek, Cyrillic and symbols; the user's for the rest.
    fn face_for(&self, character: char, is_bold: bool) -> Option<usize> {
        let embedded = usize::from(is_bold);
        if matches!(character, ' '..='~') {
            return Some(embedded);
        }
        let has = |face: &usize| {
            ShaperFont::new(&self.faces[*face].0).nominal_glyph(character.into()).is_some_and(|id| id.to_u32() != 0)
        };
        let (own, added) = ([embedded, 0].into_iter().find(has), (EMBEDDED..self.faces.len()).find(has));
        if matches!(character, '\0'..='\u{52f}' | '\u{1e00}'..='\u{2bff}') { own.or(added) } else { added.or(own) }
    }

    pub fn shape(&self, text: &str, is_bold: bool) -> Arc<ShapedText> {
        let remembered = &self.shaped_texts[usize::from(is_bold)];
        if let Some(shaped) = lock(remembered).get(text) {
            return shaped.clone();
        }
        let mut shaped = ShapedText { text: text.into(), glyphs: Vec::with_capacity(text.len()), width: 0.0 };
        for (range, direction) in directed_ranges(text) {
            let mut pieces = self.pieces(&text[range], is_bold);
            if direction == Direction::RightToLeft {
                pieces.reverse();
            }
            for (face, piece) in pieces {
                self.append(&mut shaped, face, &piece, direction);
            }
        }
        let shaped = Arc::new(shaped);
        let mut remembered = lock(remembered);
        if remembered.len() == REMEMBERED_TEXTS {
            remembered.clear();
        }
        remembered.insert(text.into(), shaped.clone());
        shaped
    }

    /// Splits text where the face changes. Joiners stay with the letters that they join.
    fn pieces(&self, text: &str, is_bold: bool) -> Vec<(usize, String)> {
        let mut pieces: Vec<(usize, String)> = Vec::new();
        for character in text.chars() {
            let face = self.face_for(character, is_bold).unwrap_or(0);
            match pieces.last_mut() {
                Some((last, piece)) if *last == face || matches!(character, '\u{200c}' | '\u{200d}') => {
                    piece.push(character)
                }
                _ => pieces.push((face, character.into())),
            }
        }
        pieces
    }

    fn append(&self, shaped: &mut ShapedText, face: usize, text: &str, direction: Direction) {
        let font = &self.faces[face].0;
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        // Without optional ligatures, each glyph in a PDF copies as its own letter.
        let features = [Feature::new(Tag::new(b"liga"), 0, ..)];
        let script = buffer.script();
        let plan = lock(&self.plans)
            .entry((face, script, direction))
            .or_insert_with(|| Arc::new(ShapePlan::new(font, direction, script, None, &features)))
            .clone();
        let options = ShapeOptions::new().plan(Some(&plan)).features(&features);
        if harfrust::shape(&ShaperFont::new(font), &mut buffer, options).is_err() {
            return;
        }
        let ems = |units: i32| units as f32 / f32::from(font.units_per_em());
        for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            shaped.glyphs.push(Glyph {
                key: GlyphKey { face: face as u16, index: info.glyph_id },
                x: shaped.width + ems(position.x_offset),
                y: ems(position.y_offset),
                advance: ems(position.x_advance),
                character: text.get(info.cluster as usize..).and_then(|rest| rest.chars().next()).unwrap_or(' '),
            });
            shaped.width += ems(position.x_advance);
        }
    }

    /// Empty for a space, and for a glyph that the font has damaged.
    pub fn outline(&self, key: GlyphKey) -> Vec<Segment> {
        let (font, bytes) = &self.faces[usize::from(key.face)];
        let mut recorder = OutlineRecorder {
            segments: Vec::new(),
            scale: f32::from(font.units_per_em()).recip(),
            last: Point::default(),
        };
        let glyph = FontRef::from_index((**bytes).as_ref(), 0)
            .ok()
            .and_then(|font| font.outline_glyphs().get(GlyphId::new(key.index)));
        let settings = DrawSettings::unhinted(Size::unscaled(), LocationRef::default());
        if glyph.is_some_and(|glyph| glyph.draw(settings, &mut recorder).is_ok()) {
            recorder.segments
        } else {
            Vec::new()
        }
    }
}

/// The caches hold no invariant that a panic elsewhere could break.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The stretches of one writing direction, from left to right.
fn directed_ranges(text: &str) -> Vec<(Range<usize>, Direction)> {
    if text.is_ascii() {
        return vec![(0..text.len(), Direction::LeftToRight)];
    }
    let (levels, ranges) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
    let direction = |range: &Range<usize>| {
        if levels[range.start].is_rtl() { Direction::RightToLeft } else { Direction::LeftToRight }
    };
    ranges.into_iter().map(|range| (range.clone(), direction(&range))).collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(text: &str) -> String {
        Fonts::default().shape(text, false).glyphs.iter().map(|glyph| glyph.character).collect()
    }

    #[test]
    fn right_to_left_words_are_laid_out_backwards() {
        assert_eq!(drawn("Model אבג"), "Model גבא");
        assert_eq!(drawn("Модель μ₁ fit"), "Модель μ₁ fit");
    }

    #[test]
    fn pairs_are_kerned_and_digits_share_one_width() {
        let fonts = Fonts::default();
        let width = |text: &str| fonts.shape(text, false).width;
        assert!(width("AV") < width("A") + width("V"));
        assert_eq!(width("111"), width("908"));
        assert_eq!(width("111"), width("\u{2007}\u{2007}7"));
    }
}
