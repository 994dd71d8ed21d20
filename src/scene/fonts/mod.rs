//! The embedded font and the user's: text to positioned glyphs, and glyphs to outlines.

mod outline;

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use harfrust::{Buffer, Direction, Feature, Font, Script, ShapeOptions, ShapePlan, ShaperFont, Tag};
use sha2::{Digest, Sha256};
use skrifa::{FontRef, MetadataProvider};
use unicode_bidi::ParagraphBidiInfo;

pub use outline::Segment;

use crate::digest::hex;
use crate::markup::{self, Level};

/// The height of digits and capitals, in ems.
pub const CAP_HEIGHT: f32 = 0.73;

/// The size of subscripts and superscripts.
const SCRIPT_SCALE: f32 = 0.7;
/// Added to a face's number, for its glyphs at that size.
const SCRIPT_FACE: u16 = 1 << 15;
const WEIGHTS: [f32; 2] = [400.0, 700.0];

/// Faces come in pairs of regular and bold. The first pair is embedded.
const EMBEDDED: usize = 2;
const REMEMBERED_TEXTS: usize = 1024;

type Bytes = Arc<dyn AsRef<[u8]> + Send + Sync>;
type PlanKey = (usize, Option<Script>, Direction);

#[derive(Clone)]
struct Face {
    font: Font,
    file: Bytes,
    /// Its place in a collection.
    index: u32,
    fingerprint: String,
}

pub struct Fonts {
    faces: Vec<Face>,
    plans: Mutex<HashMap<PlanKey, Arc<ShapePlan>>>,
    shaped_texts: [Mutex<HashMap<String, Arc<ShapedText>>>; 2],
}

/// Text that is shaped in one go.
struct Piece {
    text: String,
    face: usize,
    level: Level,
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
    /// The character that it stands for.
    pub character: char,
}

impl Default for Fonts {
    fn default() -> Self {
        let files = [dejavu::sans::regular(), dejavu::sans::bold()].into_iter().zip(WEIGHTS);
        Self::new(files.filter_map(|(file, weight)| Face::new(Arc::new(file), 0, weight)).collect())
    }
}

impl Face {
    /// Only a variable font has a choice of weight.
    fn new(file: Bytes, index: u32, weight: f32) -> Option<Self> {
        FontRef::from_index((*file).as_ref(), index).ok()?.outline_glyphs().format()?;
        let font = Font::new(file.clone(), index).filter(|font| font.units_per_em() > 0)?;
        Some(Self {
            font: font.instance_builder().variations([("wght", weight)]).build(),
            file,
            index,
            fingerprint: String::new(),
        })
    }
}

impl Fonts {
    fn new(faces: Vec<Face>) -> Self {
        Self { faces, plans: Mutex::default(), shaped_texts: Default::default() }
    }

    /// These fonts and one more, unless the file has no such face with outlines.
    pub fn with(&self, file: Vec<u8>, index: u32) -> Option<Self> {
        let hash = hex(Sha256::new().chain_update(&file).chain_update(index.to_le_bytes()));
        let fingerprint = &format!("-{}", &hash[..10]);
        let file: Bytes = Arc::new(file);
        let [regular, bold] = WEIGHTS
            .map(|weight| Some(Face { fingerprint: fingerprint.into(), ..Face::new(file.clone(), index, weight)? }));
        Some(Self::new([&self.faces[..], &[regular?, bold?]].concat()))
    }

    /// The first character of `text` that no face has.
    pub fn missing(&self, text: &str) -> Option<char> {
        markup::levels(text)
            .map(|(character, _)| character)
            .find(|&character| self.face_for(character, false).is_none())
    }

    /// The embedded font leads for Latin, Greek, Cyrillic and symbols; the user's for the rest.
    fn face_for(&self, character: char, is_bold: bool) -> Option<usize> {
        let embedded = usize::from(is_bold);
        if matches!(character, ' '..='~') {
            return Some(embedded);
        }
        let has = |face: &usize| {
            ShaperFont::new(&self.faces[*face].font).nominal_glyph(character.into()).is_some_and(|id| id.to_u32() != 0)
        };
        let (own, added) =
            ([embedded, 0].into_iter().find(has), (EMBEDDED + embedded..self.faces.len()).step_by(2).find(has));
        if matches!(character, '\0'..='\u{52f}' | '\u{1e00}'..='\u{2bff}') { own.or(added) } else { added.or(own) }
    }

    pub fn shape(&self, text: &str, is_bold: bool) -> Arc<ShapedText> {
        let remembered = &self.shaped_texts[usize::from(is_bold)];
        if let Some(shaped) = lock(remembered).get(text) {
            return shaped.clone();
        }
        let mut shaped = ShapedText { text: markup::plain(text), glyphs: Vec::with_capacity(text.len()), width: 0.0 };
        // Where the last piece began, and its level.
        let mut last = (0.0, Level::Baseline);
        for (direction, piece) in self.pieces(text, is_bold) {
            let end = shaped.width;
            // A subscript and a superscript stand above each other.
            if piece.level != last.1 && ![piece.level, last.1].contains(&Level::Baseline) {
                shaped.width = last.0;
            }
            last = (shaped.width, piece.level);
            self.append(&mut shaped, &piece, direction);
            shaped.width = shaped.width.max(end);
        }
        let shaped = Arc::new(shaped);
        let mut remembered = lock(remembered);
        if remembered.len() == REMEMBERED_TEXTS {
            remembered.clear();
        }
        remembered.insert(text.into(), shaped.clone());
        shaped
    }

    /// Splits text where the direction, the face or the level changes, and orders it from left to right.
    fn pieces(&self, marked: &str, is_bold: bool) -> Vec<(Direction, Piece)> {
        let text: String = markup::levels(marked).map(|(character, _)| character).collect();
        let levels: Vec<Level> = markup::levels(marked).map(|(_, level)| level).collect();
        let mut all = Vec::new();
        for (range, direction) in directed_ranges(&text) {
            let mut pieces: Vec<Piece> = Vec::new();
            for (character, &level) in text[range.clone()].chars().zip(&levels[text[..range.start].chars().count()..]) {
                let face = self.face_for(character, is_bold).unwrap_or(0);
                // Joiners stay with the letters that they join.
                let is_joiner = matches!(character, '\u{200c}' | '\u{200d}');
                match pieces.last_mut() {
                    Some(last) if (last.face, last.level) == (face, level) || is_joiner => last.text.push(character),
                    _ => pieces.push(Piece { text: character.into(), face, level }),
                }
            }
            if direction == Direction::RightToLeft {
                pieces.reverse();
            }
            all.extend(pieces.into_iter().map(|piece| (direction, piece)));
        }
        all
    }

    fn append(&self, shaped: &mut ShapedText, piece: &Piece, direction: Direction) {
        let (text, face, font) = (&piece.text, piece.face, &self.faces[piece.face].font);
        let (scale, rise, face_flag) = match piece.level {
            Level::Baseline => (1.0, 0.0, 0),
            Level::Subscript => (SCRIPT_SCALE, -0.2, SCRIPT_FACE),
            Level::Superscript => (SCRIPT_SCALE, 0.36, SCRIPT_FACE),
        };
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
        let ems = |units: i32| scale * units as f32 / f32::from(font.units_per_em());
        for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            shaped.glyphs.push(Glyph {
                key: GlyphKey { face: face as u16 | face_flag, index: info.glyph_id },
                x: shaped.width + ems(position.x_offset),
                y: rise + ems(position.y_offset),
                character: text.get(info.cluster as usize..).and_then(|rest| rest.chars().next()).unwrap_or(' '),
            });
            shaped.width += ems(position.x_advance);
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
    fn scripts_are_small_and_stand_above_each_other() {
        let fonts = Fonts::default();
        let shaped = fonts.shape(&markup::parse(r"$\sigma_1^2$1").unwrap(), false);
        let [_, below, above, full] = &shaped.glyphs[..] else { panic!() };
        assert!(
            below.y < 0.0
                && above.y > 0.0
                && below.x == above.x
                && (full.x - below.x - fonts.advance(below.key)).abs() < 1e-6
        );
        let top = |glyph: &Glyph| {
            let heights = fonts.outline(glyph.key).into_iter().filter_map(|segment| match segment {
                Segment::Line(to) => Some(to.y),
                _ => None,
            });
            heights.fold(0.0, f32::max)
        };
        assert!((top(below) / top(full) - 0.7).abs() < 1e-6);
        assert_eq!(drawn(&markup::parse(r"אבג $\theta_1$").unwrap()), "θ1 גבא");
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
