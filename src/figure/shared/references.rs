//! Lines at values that matter by themselves: the truth, and the user's marks.

use crate::chart::{Align, Chart, LegendEntry, Painter, Part, Pen, Style, Swatch, TextStyle, first_that_fits};
use crate::markup;
use crate::number::brief;
use crate::scene::Point;
use crate::study::{Kind, Study};

/// The height of a row of labels above a plot, in ems.
const ROW: f32 = 1.3;

#[derive(Clone)]
pub struct Reference {
    pub value: f64,
    pub pen: Pen,
    /// From the longest to the shortest.
    wordings: Vec<String>,
    /// The group whose truth it is.
    part: Option<usize>,
    /// Without its value.
    name: String,
}

#[derive(Clone)]
pub struct References(pub Vec<Reference>);

impl References {
    pub fn of(study: &Study, style: &Style) -> Self {
        let words = &style.words;
        let say = |key: &str, value: f64, name: &str| {
            words.say_with(key, &[("value", &words.number(&brief(value))), ("name", name)])
        };
        // A share is no μ.
        let skipped_wordings =
            if study.kind() == Kind::Categories { 2 } else { usize::from(!style.shows(Part::Numbers)) };
        let truth = |value: f64, part: Option<usize>| {
            let keys = ["truth-value", "truth", "truth-short"].into_iter().skip(skipped_wordings);
            let color = part.map_or(style.theme.muted, |part| style.series_pen(part).color);
            Reference {
                value,
                pen: Pen { color, ..style.truth_pen() },
                wordings: keys.map(|key| say(key, value, "")).collect(),
                part,
                name: words.say("truth"),
            }
        };
        let of_parts = study.part_truths().into_iter().enumerate().map(|(part, value)| truth(value, Some(part)));
        let marks = study.design().marks.iter().enumerate().map(|(index, (label, value))| {
            let dashes: [&[f32]; 4] = [&[], &[9.0, 3.0], &[7.0, 3.5, 0.0, 3.5], &[2.0, 4.0]];
            let wordings = match label.as_ref().and_then(|label| markup::parse(label).ok()) {
                Some(label) => vec![say("mark", *value, &label), label],
                None => vec![say("mark", *value, &words.symbol)],
            };
            Reference {
                value: *value,
                pen: style.pen(style.theme.text, 0.5, dashes[index % 4]),
                part: None,
                name: wordings[0].clone(),
                wordings,
            }
        });
        Self(study.truth().map(|value| truth(value, None)).into_iter().chain(of_parts).chain(marks).collect())
    }

    /// For plots that have no room for labels. One entry stands for the truths of all groups.
    pub fn entries(&self, style: &Style) -> Vec<LegendEntry> {
        let entry = |line: &Reference| {
            LegendEntry::new(
                &line.name,
                Swatch::Line(if line.part.is_some() { style.truth_pen() } else { line.pen.clone() }),
            )
        };
        self.0.iter().filter(|line| line.part.is_none_or(|part| part == 0)).map(entry).collect()
    }

    /// The room above a plot that their labels need.
    pub fn label_height(&self, style: &Style) -> f32 {
        if self.0.is_empty() { 0.0 } else { (0.2 + ROW * self.rows() as f32) * style.em() }
    }

    fn rows(&self) -> usize {
        self.0.len().min(3)
    }

    /// The panel of one group has `only` that group's truth.
    pub fn draw(&self, painter: &mut Painter, chart: &Chart, only: Option<usize>) {
        for line in self.0.iter().filter(|line| line.part.zip(only).is_none_or(|(own, shown)| own == shown)) {
            chart.line(painter, [(line.value, chart.y.low), (line.value, chart.y.high)], &line.pen);
        }
    }

    /// Each label goes in the lowest free row of those that start at `top`. Lines stop under the rows.
    pub fn draw_labelled(&self, painter: &mut Painter, style: &Style, chart: &Chart, top: f32) {
        let (plot, em) = (chart.plot, style.em());
        let mut taken: Vec<(usize, f32, f32)> = Vec::new();
        for line in self.0.iter().filter(|line| chart.x.holds(line.value)) {
            let x = chart.x_at(line.value);
            painter.line(
                [Point::new(x, top + (0.05 + ROW * self.rows() as f32) * em), Point::new(x, plot.bottom)],
                &line.pen,
            );
            let placed = line.wordings.iter().find_map(|wording| {
                let (label, font) = first_that_fits(style, style.muted(0.95), plot.width(), [wording])?;
                let half = font.width(style, &label) / 2.0;
                let center = x.min(plot.right - half).max(plot.left + half);
                let is_free = |row: &usize| {
                    !taken
                        .iter()
                        .any(|&(own, other, reach)| own == *row && (other - center).abs() < reach + half + 0.6 * em)
                };
                Some(((0..self.rows()).rev().find(is_free)?, center, half, label, font))
            });
            if let Some((row, center, half, label, font)) = placed {
                let font = if line.part.is_some() { TextStyle { color: line.pen.color, ..font } } else { font };
                painter.text(&label, Point::new(center, top + (0.5 + ROW * row as f32) * em), Align::Center, font);
                taken.push((row, center, half));
            }
        }
    }
}
