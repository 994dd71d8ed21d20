//! The glyphs in use as embedded subset fonts, whose text can be searched and copied.

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};
use sha2::{Digest, Sha256};

use super::cff::{self, UNITS};
use super::{compressed, put_stream};
use crate::scene::{CAP_HEIGHT, Fonts, GlyphKey};

const SYSTEM: SystemInfo<'_> = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// The number by which a page asks for a glyph.
pub fn code(key: GlyphKey) -> u16 {
    (key.index as u16).saturating_add(1)
}

pub fn width(fonts: &Fonts, key: GlyphKey) -> f32 {
    (fonts.advance(key) * UNITS).round()
}

/// Writes the glyphs of one face, each with its character, in ascending order.
pub fn embed(pdf: &mut Pdf, next: &mut Ref, fonts: &Fonts, used: &[(GlyphKey, char)]) -> Ref {
    let glyph = |key: GlyphKey| cff::Glyph { code: code(key), width: width(fonts, key), outline: fonts.outline(key) };
    let glyphs: Vec<cff::Glyph> = used.iter().map(|&(key, _)| glyph(key)).collect();
    let full_name = subset_name(fonts, used);
    let name = Name(full_name.as_bytes());
    let [font, numbered, descriptor, file] = std::array::from_fn(|_| next.bump());

    let mut characters = UnicodeCmap::new(Name(b"Characters"), SYSTEM);
    used.iter().for_each(|&(key, character)| characters.pair(code(key), character));
    let to_unicode = put_stream(pdf, next, &compressed(&characters.finish()));
    pdf.type0_font(font)
        .base_font(name)
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(numbered)
        .to_unicode(to_unicode);
    {
        let mut numbered = pdf.cid_font(numbered);
        numbered.subtype(CidFontType::Type0).base_font(name).system_info(SYSTEM).font_descriptor(descriptor);
        let mut widths = numbered.widths();
        glyphs.iter().for_each(|glyph| _ = widths.consecutive(glyph.code, [glyph.width]));
    }
    // Readers use these measures only to mark selected text, so a typical font's will do.
    pdf.font_descriptor(descriptor)
        .name(name)
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(-UNITS, -UNITS / 2.0, 2.0 * UNITS, 1.25 * UNITS))
        .italic_angle(0.0)
        .ascent(0.8 * UNITS)
        .descent(-0.2 * UNITS)
        .cap_height(CAP_HEIGHT * UNITS)
        .stem_v(80.0)
        .font_file3(file);
    pdf.stream(file, &compressed(&cff::font(&full_name, &glyphs)))
        .filter(Filter::FlateDecode)
        .pair(Name(b"Subtype"), Name(b"CIDFontType0C"));
    font
}

/// Six capitals that depend on the glyphs, so that subsets in one paper are not taken for each other.
fn subset_name(fonts: &Fonts, used: &[(GlyphKey, char)]) -> String {
    let mut hash = Sha256::new().chain_update(fonts.fingerprint(used[0].0));
    for (key, _) in used {
        hash.update(key.face.to_le_bytes());
        hash.update(key.index.to_le_bytes());
    }
    let tag: String = hash.finalize()[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect();
    let name = fonts.postscript_name(used[0].0).unwrap_or_else(|| "Unnamed".into());
    let name: String =
        name.chars().filter(|&letter| letter.is_ascii_alphanumeric() || letter == '-').take(56).collect();
    format!("{tag}+{name}")
}
