//! The legend: a swatch and a label for each line, and numbers that change with the step.
//! It has room of its own, so it never covers data.

mod arrange;

use std::sync::Arc;

use arrange::{Arrangement, Content};

use super::{Align, Cramped, Fits, Layout, Painter, Pen, widest};
use crate::scene::{Color, Point, Rect};
use crate::words::Words;

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Right,
    Top,
}

pub enum Swatch {
    Line(Pen),
    Patch(Color),
    Dot(Pen),
}

pub struct LegendEntry {
    pub label: String,
    pub swatch: Swatch,
}

impl LegendEntry {
    pub fn new(label: impl Into<String>, swatch: Swatch) -> Self {
        Self { label: label.into(), swatch }
    }
}

/// For each entry, a text for each key, or fewer.
type Values = Arc<dyn Fn(&Words, u64) -> Vec<Vec<String>> + Send + Sync>;

pub struct Legend {
    pub entries: Vec<LegendEntry>,
    /// The names of the values, which may be empty text. The last are dropped first if room is short.
    keys: Vec<String>,
    values: Values,
}

impl Legend {
    pub fn new(
        entries: Vec<LegendEntry>,
        keys: Vec<String>,
        values: impl Fn(&Words, u64) -> Vec<Vec<String>> + Send + Sync + 'static,
    ) -> Self {
        Self { entries, keys, values: Arc::new(values) }
    }

    /// Without values.
    pub fn plain(entries: Vec<LegendEntry>) -> Self {
        Self::new(entries, Vec::new(), |_, _| Vec::new())
    }

    /// Takes room from the layout, on `side` if the layout's shape allows.
    pub fn place(self, layout: &mut Layout, side: Side) -> Fits<()> {
        let style = layout.style.clone();
        let shown: Vec<Vec<Vec<String>>> = layout.shown_steps().map(|step| (self.values)(&style.words, step)).collect();
        let width_in_ems = |entry: usize, key: usize| {
            widest(&style, style.text(1.0), shown.iter().filter_map(|values| values.get(entry)?.get(key))) / style.em()
        };
        let content = Content {
            style: &style,
            labels: self.entries.iter().map(|entry| entry.label.as_str()).collect(),
            keys: &self.keys,
            value_ems: (0..self.entries.len())
                .map(|entry| (0..self.keys.len()).map(|key| width_in_ems(entry, key)).collect())
                .collect(),
        };
        let is_wide = layout.area.width() > 1.35 * layout.area.height();
        let arrangement = content.arrange(layout.area, if is_wide { side } else { Side::Top }).ok_or(Cramped)?;
        let corner = match arrangement.side {
            Side::Right => {
                let spare = (layout.area.height() - arrangement.height).min(1.3 * style.em());
                layout.area.take_right(arrangement.width + 1.2 * style.em()).corners()[0].moved(1.2 * style.em(), spare)
            }
            Side::Top => layout.area.take_top(arrangement.height + 0.025 * style.height as f32).corners()[0],
        };
        self.draw(layout, arrangement, corner);
        Ok(())
    }

    fn draw(self, layout: &mut Layout, arrangement: Arrangement, corner: Point) {
        let at = move |point: Point| point.moved(corner.x, corner.y);
        for (entry, (label, swatch)) in self.entries.iter().zip(&arrangement.labels) {
            let swatch = Rect::sized(swatch.left + corner.x, swatch.top + corner.y, swatch.width(), swatch.height());
            draw_swatch(&mut layout.backdrop, &entry.swatch, swatch);
            label.draw(&mut layout.backdrop, Point::new(swatch.right + 0.4 * swatch.height(), swatch.top), Align::Left);
        }
        let font = arrangement.value_font;
        for &(key, point) in &arrangement.keys {
            layout.backdrop.text(
                &self.keys[key],
                at(point),
                Align::Left,
                super::TextStyle { color: layout.style.theme.muted, ..font },
            );
        }
        if self.keys.is_empty() {
            return;
        }
        let (values, labels): (Values, Vec<String>) =
            (self.values.clone(), self.entries.into_iter().map(|entry| entry.label).collect());
        layout.narrate(move |words, step| {
            let told = |(label, values): (&String, Vec<String>)| {
                let named: Vec<String> =
                    self.keys.iter().zip(values).map(|(key, value)| format!("{key} {value}").trim().into()).collect();
                format!("{label}: {}", named.join(", "))
            };
            labels.iter().zip((self.values)(words, step)).map(told).collect::<Vec<_>>().join(". ")
        });
        layout.animate(move |painter, style, step| {
            for (values, points) in values(&style.words, step).iter().zip(&arrangement.values) {
                values.iter().zip(points).for_each(|(value, &point)| painter.text(value, at(point), Align::Left, font));
            }
        });
    }
}

fn draw_swatch(painter: &mut Painter, swatch: &Swatch, area: Rect) {
    let middle = area.top + 0.48 * area.height();
    match swatch {
        Swatch::Line(pen) => {
            painter.line([Point::new(area.left + pen.width / 2.0, middle), Point::new(area.right, middle)], pen)
        }
        Swatch::Dot(pen) => painter.disc(Point::new(area.center().x, middle), 1.75 * pen.width, pen.color),
        Swatch::Patch(color) => {
            painter.rect(
                Rect { top: middle - 0.27 * area.height(), bottom: middle + 0.27 * area.height(), ..area }.rounded(),
                *color,
            );
        }
    }
}
