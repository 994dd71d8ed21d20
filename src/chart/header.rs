//! The top of a figure: what is shown on the left, and how far it has got on the right.

use std::sync::Arc;

use super::{Align, Block, Cramped, Fits, Layout, Part, TextStyle, widest};
use crate::scene::{CAP_HEIGHT, Color, Point};
use crate::words::Words;

/// Pads a number on the left to the width of `longest`, so that what stands before it stays put.
pub fn padded(number: &str, longest: &str) -> String {
    let digits = |text: &str| text.bytes().filter(u8::is_ascii_digit).count();
    let marks = |text: &str| text.chars().count() - digits(text);
    // A figure space is as wide as a digit, and an ordinary one as a group mark.
    let pad = "\u{2007}".repeat(digits(longest).saturating_sub(digits(number)))
        + &" ".repeat(marks(longest).saturating_sub(marks(number)));
    pad + number
}

/// The user's own title goes above, so that each frame still says what it shows.
pub fn header(
    layout: &mut Layout,
    title: impl Fn(&Words, u64) -> String + Send + Sync + 'static,
    status: impl Fn(&Words, u64) -> String + Send + Sync + 'static,
    status_color: Color,
) -> Fits<()> {
    lay_out(layout, Box::new(title), Box::new(status), status_color)
}

/// Boxed, so that what lays it out is compiled once and not for each figure.
type Wording = Box<dyn Fn(&Words, u64) -> String + Send + Sync>;

fn lay_out(layout: &mut Layout, title: Wording, status: Wording, status_color: Color) -> Fits<()> {
    let style = layout.style.clone();
    let (em, room) = (style.em(), layout.area.width());
    let mut fonts = [style.bold(1.6), TextStyle { color: status_color, ..style.text(1.2) }];
    if let Some(own) = &style.title {
        let block = Block::fit(&style, own, fonts[0], room, layout.area.height() / 4.0)?;
        block.draw(&mut layout.backdrop, layout.area.take_top(block.height()).corners()[0], Align::Left);
        fonts = [style.text(1.1), TextStyle { size: 1.1 * em, ..fonts[1] }];
    }

    let own = style.heading.clone();
    let texts = Arc::new(move |words: &Words, step: u64| {
        [own.clone().unwrap_or_else(|| title(words, step)), status(words, step)]
    });
    let (told, titled, title_style) = (texts.clone(), texts.clone(), style.clone());
    layout.title =
        Arc::new(move |step| title_style.title.clone().unwrap_or_else(|| titled(&title_style.words, step)[0].clone()));
    layout.narrate(move |words, step| {
        let [title, status] = told(words, step);
        words.labelled(&title, &status).split_whitespace().collect::<Vec<_>>().join(" ")
    });
    if !style.shows(Part::Heading) {
        return Ok(());
    }

    let shown: Vec<[String; 2]> = layout.shown_steps().map(|step| texts(&style.words, step)).collect();
    let widths = [0, 1].map(|part| widest(&style, fonts[part], shown.iter().map(|texts| &texts[part])));
    let together = ((room - 1.5 * em) / (widths[0] + widths[1])).min(1.0);
    let shares_a_line = together >= 0.75;
    let fitted =
        [0, 1].map(|part| fonts[part].scaled(if shares_a_line { together } else { (room / widths[part]).min(0.85) }));
    // The user's heading never changes, so it can be wrapped.
    let wrapped = style.heading.as_ref().filter(|_| !shares_a_line && fitted[0].size < em);
    let wrapped = wrapped.map(|own| Block::fit(&style, own, fonts[0].scaled(0.85), room, layout.area.height() / 4.0));
    let wrapped = wrapped.transpose()?;
    if fitted[usize::from(wrapped.is_some())..].iter().any(|font| font.size < 0.65 * em) {
        return Err(Cramped);
    }
    let first = layout.area.take_top(wrapped.as_ref().map_or(fitted[0].line_height(), Block::height));
    let (status_at, status_align) = if shares_a_line || widths[1] == 0.0 {
        // On the title's baseline.
        (Point::new(first.right, first.center().y + CAP_HEIGHT / 2.0 * (fitted[0].size - fitted[1].size)), Align::Right)
    } else {
        (Point::new(first.left, layout.area.take_top(fitted[1].line_height()).center().y), Align::Left)
    };
    layout.area.take_top(0.7 * em);

    wrapped.iter().for_each(|block| block.draw(&mut layout.backdrop, first.corners()[0], Align::Left));
    layout.animate(move |painter, style, moment| {
        let [title, status] = texts(&style.words, moment.from);
        if wrapped.is_none() {
            painter.text(&title, Point::new(first.left, first.center().y), Align::Left, fitted[0]);
        }
        painter.text(&status, status_at, status_align, fitted[1]);
    });
    Ok(())
}
