//! Each group's probability of having the highest μ, as a bar.

use std::borrow::Cow;
use std::sync::Arc;

use super::chance;
use crate::chart::{Align, Axis, Block, Chart, Fits, Layout, Margins, Part, TextStyle, widest};
use crate::figure::shared::{AtSteps, believed, during, model_labels};
use crate::maths::{Contest, Distribution, Precision};
use crate::scene::{Point, Rect};
use crate::study::{Snapshot, Study};

/// Each group's probability, and then that of a tie.
fn chances(snapshot: &Snapshot) -> Vec<f64> {
    let Contest { highest, tie } = Contest::new(snapshot.posteriors().map(|(_, belief)| belief), Precision::Drawn);
    [highest, vec![tie]].concat()
}

pub fn lay_out(layout: &mut Layout, study: &Study, mut area: Rect) -> Fits<()> {
    let (style, study) = (layout.style.clone(), study.clone());
    let (em, words, shows_numbers) = (style.em(), &style.words, style.shows(Part::Numbers));
    let can_tie = study.models().iter().filter(|model| !model.prior.atoms().is_empty()).count() > 1;
    let names: Vec<String> =
        model_labels(&study, words).into_iter().chain(can_tie.then(|| words.say("difference-tie"))).collect();
    let (rows, row_height) = (names.len(), (area.height() - 4.0 * em) / names.len() as f32);
    let font = style.text((row_height / em / 1.3).clamp(0.65, 1.0));
    let labels: Vec<Block> = names
        .iter()
        .map(|name| Block::fit(&style, name, font, 0.35 * area.width(), row_height + 2.0))
        .collect::<Fits<_>>()?;
    let right_of_labels = area.take_left(labels.iter().map(|label| label.width).fold(0.0, f32::max)).right;
    let number_font = style.bold((row_height / em / 1.3).clamp(0.65, 1.3));
    let right = if shows_numbers { widest(&style, number_font, [chance(1.0, 1, words)]) + 0.5 * em } else { 0.0 };
    let title = words.say("difference-highest");
    let (x, y) = (Axis::linear((0.0, 1.0)), Axis::blank(rows as f64));
    let chart = Chart::fixed(layout, area, x, y, Margins { right, ..Margins::titled(&title, "") })?;
    let row_y = move |row: usize| chart.y_at((rows - row) as f64 - 0.5);
    for (row, label) in labels.iter().enumerate() {
        label.draw(&mut layout.backdrop, Point::new(right_of_labels, row_y(row) - label.height() / 2.0), Align::Right);
    }

    let own = study.clone();
    let at_steps = Arc::new(AtSteps::new(layout, move |step| chances(own.at(step))));
    let told = at_steps.clone();
    if shows_numbers {
        layout.narrate(move |words, step| {
            let each =
                names.iter().zip(told.at(step)).map(|(name, &share)| format!("{name} {}", chance(share, 1, words)));
            words.labelled(&title, &each.collect::<Vec<_>>().join(&words.separator))
        });
    }
    layout.animate(move |painter, style, moment| {
        let Some(moment) = believed(style, moment) else { return };
        let printed = at_steps.at(moment.from);
        let drawn =
            if moment.fraction > 0.0 { Cow::Owned(chances(&during(&study, moment))) } else { Cow::Borrowed(printed) };
        let half = (0.32 * chart.plot.height() / rows as f32).min(1.6 * em);
        for row in 0..rows {
            let color = if row < study.models().len() { style.series_pen(row).color } else { style.theme.muted };
            let bar = Rect { top: row_y(row) - half, bottom: row_y(row) + half, ..chart.plot }.rounded();
            painter.rect(Rect { right: chart.x_at(drawn[row]), ..bar }, color);
            if shows_numbers {
                let at = Point::new(chart.plot.right + right, row_y(row));
                painter.text(
                    &chance(printed[row], 1, &style.words),
                    at,
                    Align::Right,
                    TextStyle { color, ..number_font },
                );
            }
        }
    });
    Ok(())
}
