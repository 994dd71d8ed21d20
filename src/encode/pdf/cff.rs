//! Outlines as a font in the Compact Font Format, keyed by number (Adobe's technical notes 5176 and 5177).
//!
//! Building it from outlines serves any font file alike: TrueType, CFF, variable or a collection.

use crate::scene::{Point, Segment};

/// Units to the em, which is the format's default.
pub const UNITS: f32 = 1000.0;

const HEADER: [u8; 4] = [1, 0, 4, 4];
/// The first number that the format's standard strings leave free.
const FIRST_OWN_STRING: usize = 391;

// The operators of a dictionary.
const CHARSET: &[u8] = &[15];
const CHAR_STRINGS: &[u8] = &[17];
const PRIVATE: &[u8] = &[18];
const NOMINAL_WIDTH: &[u8] = &[21];
const REGISTRY: &[u8] = &[12, 30];
const CID_COUNT: &[u8] = &[12, 34];
const FONT_DICTS: &[u8] = &[12, 36];
const FONT_DICT_SELECT: &[u8] = &[12, 37];

// The operators of a glyph.
const LINE: u8 = 5;
const CURVE: u8 = 8;
const END: u8 = 14;
const MOVE: u8 = 21;
const SHORT_NUMBER: u8 = 28;

pub struct Glyph {
    /// Above 0, which is the missing glyph's.
    pub code: u16,
    pub width: f32,
    pub outline: Vec<Segment>,
}

pub fn font(name: &str, glyphs: &[Glyph]) -> Vec<u8> {
    let mut drawings = vec![vec![END]];
    drawings.extend(glyphs.iter().map(drawing));
    let drawings = index(&drawings);
    let charset: Vec<u8> = [0].into_iter().chain(glyphs.iter().flat_map(|glyph| glyph.code.to_be_bytes())).collect();
    // One range, from the first glyph to the last, which all use the one font dictionary.
    let selection = [&[3, 0, 1, 0, 0, 0][..], &(glyphs.len() as u16).saturating_add(1).to_be_bytes()].concat();
    let private = entry(&[0], NOMINAL_WIDTH);
    let code_count = glyphs.iter().map(|glyph| usize::from(glyph.code)).max().unwrap_or(0) + 1;

    // The head says where each table starts. Its numbers have a fixed size, so its length is known before they are.
    let head = |[charset, selection, drawings, dictionaries]: [usize; 4]| {
        let top = [
            entry(&[FIRST_OWN_STRING, FIRST_OWN_STRING + 1, 0], REGISTRY),
            entry(&[code_count], CID_COUNT),
            entry(&[charset], CHARSET),
            entry(&[selection], FONT_DICT_SELECT),
            entry(&[drawings], CHAR_STRINGS),
            entry(&[dictionaries], FONT_DICTS),
        ];
        let no_subroutines = vec![0, 0];
        [HEADER.into(), index(&[name]), index(&[top.concat()]), index(&["Adobe", "Identity"]), no_subroutines].concat()
    };
    let charset_at = head([0; 4]).len();
    let selection_at = charset_at + charset.len();
    let drawings_at = selection_at + selection.len();
    let private_at = drawings_at + drawings.len();
    let dictionaries_at = private_at + private.len();
    let dictionaries = index(&[entry(&[private.len(), private_at], PRIVATE)]);
    [
        head([charset_at, selection_at, drawings_at, dictionaries_at]),
        charset,
        selection,
        drawings,
        private,
        dictionaries,
    ]
    .concat()
}

/// A list: its length, where each item starts, and the items.
fn index(items: &[impl AsRef<[u8]>]) -> Vec<u8> {
    const OFFSET_SIZE: u8 = 4;
    let mut bytes = [&(items.len() as u16).to_be_bytes()[..], &[OFFSET_SIZE]].concat();
    let mut offset = 1u32;
    bytes.extend(offset.to_be_bytes());
    for item in items {
        offset += item.as_ref().len() as u32;
        bytes.extend(offset.to_be_bytes());
    }
    bytes.extend(items.iter().flat_map(AsRef::as_ref));
    bytes
}

fn entry(numbers: &[usize], operator: &[u8]) -> Vec<u8> {
    const LONG_NUMBER: u8 = 29;
    let numbers = numbers.iter().flat_map(|&number| [LONG_NUMBER].into_iter().chain((number as u32).to_be_bytes()));
    numbers.chain(operator.iter().copied()).collect()
}

/// The width, then each segment's points as steps from the one before.
fn drawing(glyph: &Glyph) -> Vec<u8> {
    let number = |value: f32| [SHORT_NUMBER].into_iter().chain((value as i16).to_be_bytes());
    let mut bytes: Vec<u8> = number(glyph.width).collect();
    let mut pen = Point::default();
    for segment in &glyph.outline {
        let (points, operator) = match segment {
            Segment::Move(to) => (std::slice::from_ref(to), MOVE),
            Segment::Line(to) => (std::slice::from_ref(to), LINE),
            Segment::Curve(points) => (&points[..], CURVE),
            Segment::Close => continue,
        };
        for point in points {
            let to = Point::new((point.x * UNITS).round(), (point.y * UNITS).round());
            bytes.extend(number(to.x - pen.x).chain(number(to.y - pen.y)));
            pen = to;
        }
        bytes.push(operator);
    }
    bytes.push(END);
    bytes
}
