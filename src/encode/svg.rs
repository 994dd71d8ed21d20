//! A still as SVG. Text is drawn as outlines, so no font is needed, and labelled with its words.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::{FormatInfo, Request, Sink};
use crate::error::Result;
use crate::scene::{Color, GlyphKey, Item, Point, Reel, SUBPIXELS, Segment, Shape};

pub const FORMAT: FormatInfo = FormatInfo {
    name: "svg",
    about: "a still, as vectors",
    is_animated: false,
    plays_timeline: false,
    can_be_transparent: true,
    suffixes: &[".svg"],
    outside_program: None,
    encode,
};

/// Glyphs are defined in this many units to the em.
const EM: f32 = 2048.0;

fn encode(request: &Request<'_>, sink: &mut dyn Sink) -> Result<()> {
    let Request { reel, name, playback, .. } = *request;
    let mut markup = Markup::new(reel);
    let content: String = reel.still_items().iter().map(|item| markup.element(item) + "\n").collect();
    let document = markup.document(&reel.description(false), playback.is_transparent, &content);
    sink.file(&format!("{name}.svg"), document.as_bytes())?;
    sink.frame_done()
}

/// Makes any text safe as XML or HTML content, and inside either kind of quotes.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;").replace('\'', "&#39;")
}

/// Writes elements, and notes the glyphs that they need. Lengths are whole subpixels.
pub(super) struct Markup<'a> {
    reel: &'a Reel,
    pub glyphs: BTreeSet<GlyphKey>,
}

impl<'a> Markup<'a> {
    pub fn new(reel: &'a Reel) -> Self {
        Self { reel, glyphs: BTreeSet::new() }
    }

    /// What changes between frames comes last, so that the player can share the start.
    pub fn element(&mut self, item: &Item) -> String {
        let grid = |length: f32| (length * SUBPIXELS).round();
        let fill = paint("fill", item.color);
        match &item.shape {
            Shape::Rect(rect) => {
                let [x, y, width, height] = [rect.left, rect.top, rect.width(), rect.height()].map(grid);
                format!(r#"<rect {fill} x="{x}" y="{y}" width="{width}" height="{height}"/>"#)
            }
            Shape::Disc { center, radius } => {
                let (x, y) = center.on_grid();
                format!(r#"<circle {fill} r="{}" cx="{x}" cy="{y}"/>"#, grid(*radius))
            }
            Shape::Area(points) => format!(r#"<path {fill} d="{}"/>"#, path_data(points)),
            Shape::Line(line) => {
                let lengths: Vec<_> = line.dashes.iter().map(|&length| grid(length).to_string()).collect();
                let dashes = if lengths.is_empty() {
                    String::new()
                } else {
                    format!(r#" stroke-dasharray="{}""#, lengths.join(" "))
                };
                let (stroke, width) = (paint("stroke", item.color), grid(line.width));
                format!(r#"<path {stroke} stroke-width="{width}"{dashes} d="{}"/>"#, path_data(&line.points))
            }
            Shape::Text(text) => {
                let ((x, y), scale) = (text.origin.on_grid(), text.size * SUBPIXELS / EM);
                let turn = if text.is_turned { "rotate(-90)" } else { "" };
                let label = escape(&text.shaped.text);
                let mut group =
                    format!(r#"<g {fill} transform="translate({x} {y}){turn}scale({scale})" aria-label="{label}">"#);
                for glyph in text.shaped.glyphs.iter().filter(|glyph| !glyph.character.is_whitespace()) {
                    self.glyphs.insert(glyph.key);
                    let id = self.glyph_id(glyph.key);
                    let raised =
                        if glyph.y == 0.0 { String::new() } else { format!(r#" y="{}""#, (-glyph.y * EM) as i32) };
                    _ = write!(group, r##"<use xlink:href="#{id}" x="{}"{raised}/>"##, (glyph.x * EM) as i32);
                }
                group + "</g>"
            }
        }
    }

    /// The whole picture: the backdrop, then `content`.
    pub fn document(mut self, description: &str, is_transparent: bool, content: &str) -> String {
        let reel = self.reel;
        let Reel { width, height, .. } = *reel;
        let backdrop: String = reel.backdrop.iter().map(|item| self.element(item) + "\n").collect();
        let outlines = self.glyph_definitions();
        let background = if is_transparent { "none".into() } else { reel.background.hex() };
        let (title, description, scale) = (escape(&reel.title()), escape(description), SUBPIXELS.recip());
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img">
<title>{title}</title>
<desc>{description}</desc>
<defs>
{outlines}</defs>
<rect width="{width}" height="{height}" fill="{background}"/>
<g transform="scale({scale})" fill="none" stroke-linecap="round" stroke-linejoin="round">
{backdrop}{content}</g>
</svg>
"#
        )
    }

    pub fn glyph_definitions(&self) -> String {
        let define = |&key: &GlyphKey| {
            format!("<path id=\"{}\" d=\"{}\"/>\n", self.glyph_id(key), outline_data(self.reel.fonts.outline(key)))
        };
        self.glyphs.iter().map(define).collect()
    }

    /// Figures on one page share their ids, so the same id must mean the same outline.
    fn glyph_id(&self, key: GlyphKey) -> String {
        format!("g{}-{}{}", key.face, key.index, self.reel.fonts.fingerprint(key))
    }
}

fn paint(property: &str, color: Color) -> String {
    match color.alpha {
        255 => format!(r#"{property}="{}""#, color.hex()),
        alpha => format!(r#"{property}="{}" {property}-opacity="{:.3}""#, color.hex(), f32::from(alpha) / 255.0),
    }
}

fn path_data(points: &[Point]) -> String {
    let mut data = String::from("m");
    let mut last = (0, 0);
    for (x, y) in points.iter().map(|point| point.on_grid()) {
        for change in [x - last.0, y - last.1] {
            _ = write!(data, "{}{change}", if change < 0 { "" } else { " " });
        }
        last = (x, y);
    }
    data
}

fn outline_data(outline: Vec<Segment>) -> String {
    let at = |point: Point| format!("{} {}", (point.x * EM).round() as i32, (-point.y * EM).round() as i32);
    let command = |segment: Segment| match segment {
        Segment::Move(to) => format!("M{}", at(to)),
        Segment::Line(to) => format!("L{}", at(to)),
        Segment::Curve(points) => format!("C{}", points.map(at).join(" ")),
        Segment::Close => "Z".into(),
    };
    outline.into_iter().map(command).collect()
}
