//! A line of text that changes with the step, in a place and a size that do not.

use std::sync::Arc;

use super::{Align, Cramped, Fits, Layout, TextStyle, widest};
use crate::scene::{Point, Rect};
use crate::words::Words;

pub struct Readout<'a> {
    pub line: Rect,
    pub align: Align,
    pub font: TextStyle,
    /// A text as wide as any that it will show.
    pub widest: &'a str,
    /// What it is called in the description.
    pub name: &'a str,
}

impl Readout<'_> {
    pub fn show(self, layout: &mut Layout, text: impl Fn(&Words, u64) -> String + Send + Sync + 'static) -> Fits<()> {
        let Self { line, align, .. } = self;
        let font = self.font.scaled((line.width() / widest(&layout.style, self.font, [self.widest])).min(1.0));
        if font.size < 0.62 * layout.style.em() {
            return Err(Cramped);
        }
        let x = match align {
            Align::Left => line.left,
            Align::Right => line.right,
            _ => line.center().x,
        };
        let (text, name) = (Arc::new(text), self.name.to_owned());
        let told = text.clone();
        layout.narrate(move |words, step| words.labelled(&name, &told(words, step)));
        layout.animate(move |painter, style, moment| {
            painter.text(&text(&style.words, moment.from), Point::new(x, line.center().y), align, font)
        });
        Ok(())
    }
}
