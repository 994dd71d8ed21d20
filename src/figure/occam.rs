//! Occam's razor: ln evidence = the best log-likelihood − misfit − complexity.

use super::drawing::{self, Drawing};
use super::input;
use super::shared::{data_header, during, model_label, model_labels, prior_caption};
use crate::chart::{Align, Axis, Block, Chart, Cramped, Fits, Layout, Legend, LegendEntry, Margins, Side, Style};
use crate::chart::{Part, Swatch, TextStyle, first_that_fits, hull, widest};
use crate::error::Result;
use crate::model::Standing;
use crate::scene::{Point, Rect};
use crate::study::{Kind, Snapshot, Study};
use crate::words::Words;

/// Each model's log-evidence, split into lost accuracy and complexity.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Occam {}

impl Occam {
    pub(crate) const NAME: &str = "occam";
    pub(crate) const TAKES: &[Kind] = input::ANY;

    /// Lays the figure out.
    pub fn draw(&self, study: &Study, style: &Style) -> Result<Drawing> {
        drawing::of_study(Self::NAME, study, &[], style, &lay_out)
    }
}

/// The two lines over each column of numbers. The first two columns go if room is short.
fn column_headings(words: &Words) -> [[String; 2]; 4] {
    let in_nats = |name: String| [name, words.say("nats")];
    let [misfit, complexity] = ["occam-misfit", "occam-complexity"].map(|key| in_nats(words.say(key)));
    [misfit, complexity, in_nats("ln p(D)".into()), ["log₁₀ p(D)".into(), String::new()]]
}

fn numbers(standing: &Standing, words: &Words) -> [String; 4] {
    if standing.is_ruled_out() {
        return ["∞".into(), words.fixed(0.0, 2), "−∞".into(), "−∞".into()];
    }
    [standing.misfit, standing.complexity, standing.ln_evidence, standing.log10_evidence()]
        .map(|value| words.fixed(value, 2))
}

fn identity(snapshot: &Snapshot, words: &Words) -> String {
    words.say_with("occam-identity", &[("value", &words.fixed(snapshot.data.best_ln_likelihood, 2))])
}

/// Shows how the numbers add up, if there is room.
fn identity_line(layout: &mut Layout, study: &Study) {
    let (style, study) = (layout.style.clone(), study.clone());
    let identities = layout.shown_steps().map(|step| identity(study.at(step), &style.words));
    let font = style.text(1.0).scaled((layout.area.width() / widest(&style, style.text(1.0), identities)).min(1.0));
    if font.size >= 0.65 * style.em() && layout.area.height() > (9 + study.models().len()) as f32 * style.em() {
        let line = layout.area.take_top(font.line_height());
        layout.animate(move |painter, style, moment| {
            painter.text(
                &identity(study.at(moment.from), &style.words),
                Point::new(line.left, line.center().y),
                Align::Left,
                font,
            )
        });
    }
}

fn lay_out(layout: &mut Layout, study: &Study) -> Fits<()> {
    let (style, study) = (layout.style.clone(), study.clone());
    let (em, words, count) = (style.em(), &style.words, study.models().len());
    data_header(layout, &study, "occam-heading")?;
    let entry = |(key, share): (&str, f32)| LegendEntry::new(words.say(key), Swatch::Patch(style.theme.shade(share)));
    Legend::plain([("occam-misfit-key", 1.0), ("occam-complexity-key", 0.35)].map(entry).into())
        .place(layout, Side::Top)?;
    let shows_numbers = style.shows(Part::Numbers);
    if shows_numbers {
        identity_line(layout, &study);
    }

    let shown: Vec<&Standing> = layout.shown_steps().flat_map(|step| &study.at(step).standings).collect();
    let mut area = layout.area;
    let row_height = (area.height() - 6.0 * em) / count as f32;
    let font = style.text((row_height / em / 1.2).min(if area.width() > 45.0 * em { 1.0 } else { 0.85 }));
    if font.size < 0.65 * em {
        return Err(Cramped);
    }
    let labels = row_labels(&style, &study, font, 0.27 * area.width(), row_height)?;
    let label_area = area.take_left(labels.iter().flatten().map(|block| block.width).fold(0.0, f32::max));
    let columns = if shows_numbers { take_columns(&style, &mut area, font, &shown) } else { Vec::new() };

    let longest =
        hull(shown.iter().map(|standing| standing.misfit + standing.complexity)).map_or(0.0, |(_, longest)| longest);
    let x = layout.x_axis(Axis::linear((0.0, (1.04 * longest).max(0.1))).for_bars());
    let x_title = words.say("occam-axis");
    let margins = Margins { above: if shows_numbers { 2.5 * em } else { 0.0 }, ..Margins::titled(&x_title, "") };
    let chart = Chart::fixed(layout, area, x, Axis::blank(count as f64), margins)?;
    let row_y = move |row: usize| chart.y_at((count - row) as f64 - 0.5);
    for (row, [label, prior]) in labels.iter().enumerate() {
        let top = Point::new(label_area.left, row_y(row) - (label.height() + prior.height()) / 2.0);
        label.draw(&mut layout.backdrop, top, Align::Left);
        prior.draw(&mut layout.backdrop, top.moved(0.0, label.height()), Align::Left);
    }
    for &(column, right) in &columns {
        for (line, heading) in column_headings(words)[column].iter().enumerate() {
            layout.backdrop.text(
                heading,
                Point::new(right, area.top + (0.6 + 1.2 * line as f32) * em),
                Align::Right,
                heading_font(&style, font),
            );
        }
    }

    let described = study.clone();
    if shows_numbers {
        layout.narrate(move |words, step| describe(&described, step, words));
    }
    layout.animate(move |painter, style, moment| {
        let half = (0.32 * chart.plot.height() / count as f32).min(1.8 * em);
        for (row, standing) in during(&study, moment).standings.iter().enumerate() {
            let (y, color) = (row_y(row), style.series_pen(row).color);
            let bar = |end: f64| Rect {
                left: chart.x_at(0.0).round(),
                right: chart.x_at(end).max(chart.x_at(0.0).round()),
                ..Rect { top: y - half, bottom: y + half, ..chart.plot }.rounded()
            };
            if !standing.is_ruled_out() {
                painter.rect(bar(standing.misfit + standing.complexity), style.theme.background.towards(color, 0.35));
                painter.rect(bar(standing.misfit), color);
                // A notch shows that the bar goes on.
                if standing.misfit + standing.complexity > chart.x.high {
                    let end = Point::new(chart.plot.right, y);
                    painter.area(
                        [end.moved(-half.min(em), 0.0), end.moved(0.0, -half), end.moved(0.0, half)],
                        style.theme.background,
                    );
                }
            } else if let Some((note, font)) =
                first_that_fits(style, font, chart.plot.width() - em, [style.words.say("ruled-out")])
            {
                painter.text(&note, Point::new(chart.plot.left + 0.5 * em, y), Align::Left, font);
            }
            let numbers = numbers(&study.at(moment.from).standings[row], &style.words);
            columns
                .iter()
                .for_each(|&(column, right)| painter.text(&numbers[column], Point::new(right, y), Align::Right, font));
        }
    });
    Ok(())
}

fn heading_font(style: &Style, numbers: TextStyle) -> TextStyle {
    TextStyle { color: style.theme.muted, ..numbers.scaled(0.9) }
}

/// Each model's label and, if every row has room, its prior.
fn row_labels(style: &Style, study: &Study, font: TextStyle, width: f32, height: f32) -> Fits<Vec<[Block; 2]>> {
    let rows = |with_priors: bool| {
        let row = |model: usize| {
            let prior = if with_priors { prior_caption(&study.models()[model], &style.words) } else { String::new() };
            let prior = Block::fit(style, &prior, heading_font(style, font), width, height / 2.0)?;
            Ok([
                Block::fit(
                    style,
                    &model_label(study, model, &style.words),
                    TextStyle { is_bold: true, ..font },
                    width,
                    height - prior.height() + 1.0,
                )?,
                prior,
            ])
        };
        (0..study.models().len()).map(row).collect::<Fits<_>>()
    };
    rows(style.shows(Part::Prior)).or_else(|_| rows(false))
}

/// The columns that there is room for, each with its right edge.
fn take_columns(style: &Style, area: &mut Rect, font: TextStyle, shown: &[&Standing]) -> Vec<(usize, f32)> {
    let rows: Vec<[String; 4]> = shown.iter().map(|standing| numbers(standing, &style.words)).collect();
    let widths: [f32; 4] = std::array::from_fn(|column| {
        let heading = widest(style, heading_font(style, font), &column_headings(&style.words)[column]);
        widest(style, font, rows.iter().map(|row| &row[column])).max(heading) + font.size
    });
    let first = if widths.iter().sum::<f32>() < 0.6 * area.width() { 0 } else { 2 };
    (first..4).rev().map(|column| (column, area.take_right(widths[column]).right)).collect()
}

fn describe(study: &Study, step: u64, words: &Words) -> String {
    let told = model_labels(study, words).into_iter().zip(&study.at(step).standings).map(|(label, standing)| {
        let [misfit, complexity, nats, log] = numbers(standing, words);
        let values =
            [("model", &label), ("misfit", &misfit), ("complexity", &complexity), ("nats", &nats), ("log", &log)];
        words.say_with("occam-model", &values.map(|(name, value)| (name, value.as_str())))
    });
    told.collect::<Vec<_>>().join(". ")
}
