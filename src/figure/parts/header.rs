//! The top of a figure: what is shown on the left, and how far it has got on the right.

use std::sync::Arc;

use super::{Align, Block, Cramped, Fits, Page, Type, hull, widest};
use crate::figure::Stage;
use crate::number::{decimals_for, fixed, grouped, typeset};
use crate::scene::{Color, Point};

/// Pads a number on the left to the width of `longest`, so that what stands before it stays put.
pub fn padded(number: &str, longest: &str) -> String {
    let digits = |text: &str| text.bytes().filter(u8::is_ascii_digit).count();
    let commas = |text: &str| text.matches(',').count();
    // A figure space is as wide as a digit, and an ordinary one as a comma.
    let pad = "\u{2007}".repeat(digits(longest).saturating_sub(digits(number)))
        + &" ".repeat(commas(longest).saturating_sub(commas(number)));
    pad + number
}

/// A header whose status sums up the data so far.
pub fn data_header(page: &mut Page, title: impl Fn(&Stage, u64) -> String + Send + Sync + 'static) -> Fits<()> {
    let stage = page.stage.clone();
    let means = hull(stage.shown_steps().filter_map(|step| stage.study.trace.at(step).mean()));
    let changes_sign = means.is_some_and(|(low, high)| low < 0.0 && high >= 0.0);
    header(page, title, move |stage, step| tally(stage, step, changes_sign), stage.theme().muted)
}

/// A mean that changes sign always has one, so that it keeps its width.
fn tally(stage: &Stage, step: u64, changes_sign: bool) -> String {
    let study = &stage.study;
    let (now, end) = (study.trace.at(step), study.trace.at(u64::MAX));
    let order = if study.is_shuffled { " (order simulated)" } else { "" };
    let Some([success, failure]) = &study.words.outcomes else {
        let Some(mean) = now.mean() else { return "no data yet".into() };
        let error = (stage.family().observation_variance(end.mean_less(0.0)) / end.count()).sqrt();
        let mean = fixed(mean, decimals_for(error, 2));
        let sign = if changes_sign && !mean.starts_with('-') { "+" } else { "" };
        return format!("{}, mean {sign}{}{order}", study.words.counted(now.n), typeset(mean));
    };
    let (successes, failures) = (now.sum() as u64, now.n - now.sum() as u64);
    let failures = padded(&grouped(failures), &grouped(end.n - end.sum() as u64));
    format!("{} {success}, {failures} {failure}{order}", grouped(successes))
}

/// The user's own title goes above, so that each frame still says what it shows.
pub fn header(
    page: &mut Page,
    title: impl Fn(&Stage, u64) -> String + Send + Sync + 'static,
    status: impl Fn(&Stage, u64) -> String + Send + Sync + 'static,
    status_color: Color,
) -> Fits<()> {
    let stage = page.stage.clone();
    let (em, room) = (stage.em(), page.area.width());
    let mut styles = [stage.bold(1.6), Type { color: status_color, ..stage.text(1.2) }];
    page.title = title(&stage, stage.still());
    if let Some(own) = &stage.style.title {
        let block = Block::fit(&stage, own, styles[0], room, page.area.height() / 4.0)?;
        block.draw(&mut page.backdrop, page.area.take_top(block.height()).corners()[0], Align::Left);
        page.title.clone_from(own);
        styles = [stage.text(1.1), Type { size: 1.1 * em, ..styles[1] }];
    }

    let widths = [
        widest(&stage, styles[0], stage.shown_steps().map(|step| title(&stage, step))),
        widest(&stage, styles[1], stage.shown_steps().map(|step| status(&stage, step))),
    ];
    let together = ((room - 1.5 * em) / (widths[0] + widths[1])).min(1.0);
    let shares_a_line = together >= 0.75;
    let styles =
        [0, 1].map(|part| styles[part].scaled(if shares_a_line { together } else { (room / widths[part]).min(0.85) }));
    if styles.iter().any(|style| style.size < 0.65 * em) {
        return Err(Cramped);
    }
    let first = page.area.take_top(styles[0].line_height());
    let (status_at, status_align) = if shares_a_line {
        // On the title's baseline.
        (Point::new(first.right, first.center().y + 0.365 * (styles[0].size - styles[1].size)), Align::Right)
    } else {
        (Point::new(first.left, page.area.take_top(styles[1].line_height()).center().y), Align::Left)
    };
    page.area.take_top(0.7 * em);

    let texts = Arc::new(move |stage: &Stage, step: u64| [title(stage, step), status(stage, step)]);
    let told = texts.clone();
    page.narrate(move |stage, step| told(stage, step).join(": ").split_whitespace().collect::<Vec<_>>().join(" "));
    page.animate(move |sheet, stage, step| {
        let [title, status] = texts(stage, step);
        sheet.text(&title, Point::new(first.left, first.center().y), Align::Left, styles[0]);
        sheet.text(&status, status_at, status_align, styles[1]);
    });
    Ok(())
}
