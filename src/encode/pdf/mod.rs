//! Vector PDF: a page per scene over one shared backdrop, with no dates or ids.

mod cff;
mod font;
mod page;

use std::io::Read;

use flate2::Compression;
use flate2::bufread::ZlibEncoder;
use page::Needs;
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, TextStr};

use super::{FormatInfo, Request, Sink};
use crate::error::Result;
use crate::scene::{self, Item, Reel, SUBPIXELS, Shape};

pub const FORMAT: FormatInfo = FormatInfo {
    name: "pdf",
    about: "a still, as vectors, for LaTeX",
    is_animated: false,
    plays_timeline: false,
    can_be_transparent: true,
    suffixes: &[".pdf"],
    outside_program: None,
    encode,
};

/// A pixel is 1/96 inch, as in SVG.
const POINTS_PER_PIXEL: f32 = 0.75;
const BACKDROP: Name<'_> = Name(b"Backdrop");

fn encode(request: &Request<'_>, sink: &mut dyn Sink) -> Result<()> {
    let Request { reel, name, playback, .. } = *request;
    let mut document = Document::new(reel);
    document.add(PdfPage::new(reel, &reel.still_items()));
    sink.file(&format!("{name}.pdf"), &document.finish(&reel.description(false), playback.is_transparent))?;
    sink.frame_done()
}

/// A page's content, made apart from the document so that threads can share the work.
pub(super) struct PdfPage {
    stream: Vec<u8>,
    needs: Needs,
}

impl PdfPage {
    pub fn new(reel: &Reel, items: &[Item]) -> Self {
        let scale = POINTS_PER_PIXEL / SUBPIXELS;
        let mut content = Content::new();
        content.transform([scale, 0.0, 0.0, -scale, 0.0, reel.height as f32 * POINTS_PER_PIXEL]).x_object(BACKDROP);
        let needs = page::draw(&mut content, items, &reel.fonts);
        Self { stream: compressed(&content.finish()), needs }
    }
}

pub(super) struct Document<'a> {
    reel: &'a Reel,
    pdf: Pdf,
    next: Ref,
    contents: Vec<Ref>,
    needs: Needs,
}

impl<'a> Document<'a> {
    pub fn new(reel: &'a Reel) -> Self {
        let mut pdf = Pdf::new();
        // pdflatex warns about anything newer than the 1.5 that it writes.
        pdf.set_version(1, 4);
        Self { reel, pdf, next: Ref::new(1), contents: Vec::new(), needs: Needs::default() }
    }

    pub fn add(&mut self, page: PdfPage) {
        self.contents.push(put_stream(&mut self.pdf, &mut self.next, &page.stream));
        self.needs.merge(page.needs);
    }

    pub fn finish(mut self, description: &str, is_transparent: bool) -> Vec<u8> {
        let [catalog, tree, info, backdrop, fonts, alphas] = std::array::from_fn(|_| self.next.bump());
        let shared = [(Name(b"Font"), fonts), (Name(b"ExtGState"), alphas)];
        self.write_backdrop(backdrop, shared, is_transparent);
        self.write_fonts(fonts);
        self.write_alphas(alphas);

        let [width, height] = [self.reel.width, self.reel.height].map(|pixels| pixels as f32 * POINTS_PER_PIXEL);
        let mut pages = Vec::new();
        for &content in &self.contents {
            let id = self.next.bump();
            let mut page = self.pdf.page(id);
            page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(content);
            // Without this, Acrobat blends see-through colours in CMYK, and they turn dull.
            page.group().transparency().color_space().device_rgb();
            let mut resources = page.resources();
            resources.pairs(shared);
            resources.x_objects().pair(BACKDROP, backdrop);
            pages.push(id);
        }
        self.pdf.pages(tree).count(pages.len() as i32).kids(pages);
        self.pdf.catalog(catalog).pages(tree);
        self.pdf.document_info(info).title(TextStr(&self.reel.title())).subject(TextStr(description));
        self.pdf.finish()
    }

    fn write_backdrop(&mut self, id: Ref, resources: [(Name<'_>, Ref); 2], is_transparent: bool) {
        let whole = scene::Rect::sized(0.0, 0.0, self.reel.width as f32, self.reel.height as f32);
        let background = (!is_transparent).then_some(Item { shape: Shape::Rect(whole), color: self.reel.background });
        let items: Vec<Item> = background.into_iter().chain(self.reel.backdrop.iter().cloned()).collect();
        let mut content = Content::new();
        self.needs.merge(page::draw(&mut content, &items, &self.reel.fonts));
        let stream = compressed(&content.finish());
        let mut form = self.pdf.form_xobject(id, &stream);
        form.bbox(Rect::new(0.0, 0.0, whole.right * SUBPIXELS, whole.bottom * SUBPIXELS));
        form.filter(Filter::FlateDecode);
        form.resources().pairs(resources);
    }

    fn write_fonts(&mut self, id: Ref) {
        let glyphs: Vec<_> = std::mem::take(&mut self.needs.glyphs).into_iter().collect();
        let fonts: Vec<(String, Ref)> = glyphs
            .chunk_by(|a, b| a.0.face == b.0.face)
            .map(|used| {
                (page::font_name(used[0].0), font::embed(&mut self.pdf, &mut self.next, &self.reel.fonts, used))
            })
            .collect();
        self.pdf.indirect(id).dict().pairs(fonts.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
    }

    fn write_alphas(&mut self, id: Ref) {
        let mut states = self.pdf.indirect(id).dict();
        for &alpha in &self.needs.alphas {
            let opacity = f32::from(alpha) / 255.0;
            let mut state = states
                .insert(Name(page::alpha_name(alpha).as_bytes()))
                .start::<pdf_writer::writers::ExtGraphicsState<'_>>();
            state.non_stroking_alpha(opacity).stroking_alpha(opacity);
        }
    }
}

fn compressed(bytes: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    // Reading from memory into memory cannot fail.
    _ = ZlibEncoder::new(bytes, Compression::new(2)).read_to_end(&mut packed);
    packed
}

fn put_stream(pdf: &mut Pdf, next: &mut Ref, compressed: &[u8]) -> Ref {
    let id = next.bump();
    pdf.stream(id, compressed).filter(Filter::FlateDecode);
    id
}
