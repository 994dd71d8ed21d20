//! The top of a figure: what is shown on the left, and how far it has got on the right.

use std::sync::Arc;

use super::{Align, Block, Cramped, Fits, Layout, TextStyle, widest};
use crate::scene::{CAP_HEIGHT, Color, Point};
use crate::words::Words;

/// Pads a number on the left to the width of `longest`, so that what stands before it stays put.
pub fn padded(number: &str, longest: &str) -> String {
    let digits = |text: &str| text.bytes().filter(u8::is_ascii_digit).count();
    let commas = |text: &str| text.matches(',').count();
    // A figure space is as wide as a digit, and an ordinary one as a comma.
    let pad = "\u{2007}".repeat(digits(longest).saturating_sub(digits(number)))
        + &" ".repeat(commas(longest).saturating_sub(commas(number)));
    pad + number
}

/// The user's own title goes above, so that each frame still says what it shows.
pub fn header(
    layout: &mut Layout,
    title: impl Fn(&Words, u64) -> String + Send + Sync + 'static,
    status: impl Fn(&Words, u64) -> String + Send + Sync + 'static,
    status_color: Color,
) -> Fits<()> {
    let style = layout.style.clone();
    let (em, room) = (style.em(), layout.area.width());
    let mut fonts = [style.bold(1.6), TextStyle { color: status_color, ..style.text(1.2) }];
    if let Some(own) = &style.title {
        let block = Block::fit(&style, own, fonts[0], room, layout.area.height() / 4.0)?;
        block.draw(&mut layout.backdrop, layout.area.take_top(block.height()).corners()[0], Align::Left);
        fonts = [style.text(1.1), TextStyle { size: 1.1 * em, ..fonts[1] }];
    }

    let widths = [
        widest(&style, fonts[0], layout.shown_steps().map(|step| title(&style.words, step))),
        widest(&style, fonts[1], layout.shown_steps().map(|step| status(&style.words, step))),
    ];
    let together = ((room - 1.5 * em) / (widths[0] + widths[1])).min(1.0);
    let shares_a_line = together >= 0.75;
    let fonts =
        [0, 1].map(|part| fonts[part].scaled(if shares_a_line { together } else { (room / widths[part]).min(0.85) }));
    if fonts.iter().any(|font| font.size < 0.65 * em) {
        return Err(Cramped);
    }
    let first = layout.area.take_top(fonts[0].line_height());
    let (status_at, status_align) = if shares_a_line {
        // On the title's baseline.
        (Point::new(first.right, first.center().y + CAP_HEIGHT / 2.0 * (fonts[0].size - fonts[1].size)), Align::Right)
    } else {
        (Point::new(first.left, layout.area.take_top(fonts[1].line_height()).center().y), Align::Left)
    };
    layout.area.take_top(0.7 * em);

    let texts = Arc::new(move |words: &Words, step: u64| [title(words, step), status(words, step)]);
    let (told, titled) = (texts.clone(), texts.clone());
    layout.title = Arc::new(move |step| style.title.clone().unwrap_or_else(|| titled(&style.words, step)[0].clone()));
    layout.narrate(move |words, step| told(words, step).join(": ").split_whitespace().collect::<Vec<_>>().join(" "));
    layout.animate(move |painter, style, moment| {
        let [title, status] = texts(&style.words, moment.from);
        painter.text(&title, Point::new(first.left, first.center().y), Align::Left, fonts[0]);
        painter.text(&status, status_at, status_align, fonts[1]);
    });
    Ok(())
}
