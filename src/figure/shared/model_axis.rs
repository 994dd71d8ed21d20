//! A plot with a column for each model.

use super::model_labels;
use crate::chart::{Align, Axis, Chart, Fits, Layout, Margins, Painter, Part, Style, TextStyle, widest};
use crate::scene::{Point, Rect};
use crate::study::Study;

/// A bar takes at most this many ems of its column.
const WIDEST_BAR: f32 = 9.0;

#[derive(Clone, Copy)]
pub struct ModelColumns {
    pub chart: Chart,
    pitch: f32,
}

impl ModelColumns {
    /// Lays the plot out and names its columns, but leaves its grid to the caller.
    pub fn new(layout: &mut Layout, study: &Study, area: Rect, y: Axis, margins: Margins<'_>) -> Fits<Self> {
        let style = layout.style.clone();
        let (em, count, labels) = (style.em(), study.models().len(), model_labels(study, &style.words));
        // Columns too narrow for their labels get numbers.
        let room = 0.9 * (area.width() - 5.0 * em - margins.right) / count as f32;
        let has_labels = 0.65 * widest(&style, style.muted(0.95), &labels) < room;
        let x_title = match has_labels {
            false if study.is_by_part() => style.words.say("group"),
            true if study.is_by_part() => String::new(),
            false => style.words.say("models-bars-numbered"),
            true if area.height() > 14.0 * em && count > 1 => style.words.say("models-bars"),
            true => String::new(),
        };
        let chart =
            Chart::new(layout, area, &[(Axis::blank(count as f64), y)], Margins { x_title: &x_title, ..margins })?;
        let columns = Self { chart, pitch: chart.plot.width() / count as f32 };
        let names = if has_labels { labels } else { (1..=count).map(|number| number.to_string()).collect() };
        if let Some(font) = columns.fitting(&style, &names, style.muted(0.95)) {
            for (model, name) in names.iter().enumerate() {
                layout.backdrop.text(
                    name,
                    Point::new(columns.center(model), chart.plot.bottom + em),
                    Align::Center,
                    font,
                );
            }
        }
        Ok(columns)
    }

    pub fn center(&self, model: usize) -> f32 {
        self.chart.x_at(model as f64 + 0.5)
    }

    /// The font, small enough for any of `texts` to fit a column, unless that is too small to read.
    pub fn fitting(&self, style: &Style, texts: &[String], font: TextStyle) -> Option<TextStyle> {
        let scale = (0.9 * self.pitch / widest(style, font, texts)).min(1.0);
        (scale * font.size > 0.62 * style.em()).then(|| font.scaled(scale))
    }

    /// A bar from zero to `value`, with a label beyond its end.
    pub fn draw_bar(
        &self,
        painter: &mut Painter,
        style: &Style,
        model: usize,
        value: f64,
        label: Option<(&str, TextStyle)>,
    ) {
        let (center, half) = (self.center(model), (0.33 * self.pitch).min(WIDEST_BAR / 2.0 * style.em()));
        let (left, right) = ((center - half).round(), (center + half).round());
        let (base, end, pen) = (self.chart.y_at(0.0).round(), self.chart.y_at(value), style.series_pen(model));
        let corners = [Point::new(left, base), Point::new(left, end), Point::new(right, end), Point::new(right, base)];
        painter.rect(Rect::spanning(corners[0], corners[2]), style.theme.background.towards(pen.color, 0.35));
        painter.line(corners, &pen);
        if let Some((text, font)) = label.filter(|_| style.shows(Part::Numbers)) {
            let y = if value < 0.0 {
                (end + 0.8 * font.size).min(self.chart.plot.bottom - 0.6 * font.size)
            } else {
                end - 0.8 * font.size
            };
            painter.text(text, Point::new(center, y), Align::Center, font);
        }
    }
}
