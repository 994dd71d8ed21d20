//! The glyphs in use as Type 3 fonts: vector outlines whose text can be searched and copied.

use pdf_writer::types::{SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str};

use super::{compressed, put_stream};
use crate::scene::{Fonts, GlyphKey, Point, Segment};

/// Glyph space, in units to the em. Some readers assume this value.
const UNITS: f32 = 1000.0;

/// Writes one block of glyphs, each with its character and width, in ascending order.
pub fn embed(pdf: &mut Pdf, next: &mut Ref, fonts: &Fonts, glyphs: &[(GlyphKey, (char, f32))]) -> Ref {
    let system = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };
    let mut characters = UnicodeCmap::<u8>::new(Name(b"Characters"), system);
    let mut widths = [0.0; 256];
    let mut drawings = Vec::new();
    for &(key, (character, advance)) in glyphs {
        let code = key.index as u8;
        characters.pair(code, character);
        widths[usize::from(code)] = (advance * UNITS).round();
        let drawing = drawing(&fonts.outline(key), widths[usize::from(code)]);
        drawings.push((code, format!("g{code}"), put_stream(pdf, next, &compressed(&drawing))));
    }
    let to_unicode = put_stream(pdf, next, &compressed(&characters.finish()));

    let id = next.bump();
    let mut font = pdf.type3_font(id);
    font.bbox(Rect::new(-UNITS, -UNITS / 2.0, 2.0 * UNITS, 1.25 * UNITS));
    font.matrix([UNITS.recip(), 0.0, 0.0, UNITS.recip(), 0.0, 0.0]);
    font.first_char(0).last_char(255).widths(widths).to_unicode(to_unicode);
    font.char_procs().pairs(drawings.iter().map(|(_, name, id)| (Name(name.as_bytes()), *id)));
    let mut encoding = font.encoding_custom();
    let mut differences = encoding.differences();
    for (code, name, _) in &drawings {
        differences.consecutive(*code, [Name(name.as_bytes())]);
    }
    differences.finish();
    id
}

fn drawing(outline: &[Segment], width: f32) -> Vec<u8> {
    let at = |point: Point| ((point.x * UNITS).round(), (point.y * UNITS).round());
    let mut content = Content::new();
    // This form of glyph takes the text's colour like the other, and readers draw it as a path
    // where they would cache the other as a bitmap and shift it to whole pixels.
    content.start_color_glyph(width);
    for segment in outline {
        _ = match *segment {
            Segment::Move(to) => content.move_to(at(to).0, at(to).1),
            Segment::Line(to) => content.line_to(at(to).0, at(to).1),
            Segment::Curve(points) => {
                let [a, b, to] = points.map(at);
                content.cubic_to(a.0, a.1, b.0, b.1, to.0, to.1)
            }
            Segment::Close => content.close_path(),
        };
    }
    if !outline.is_empty() {
        content.fill_nonzero();
    }
    content.finish().into_vec()
}
