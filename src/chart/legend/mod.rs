//! The legend: a swatch and a label for each line, and numbers that change with the step.
//! It has room of its own, so it never covers data.

mod arrange;

use std::sync::Arc;

use arrange::{Arrangement, Content};

use super::{Align, Cramped, Fits, Layout, Painter, Part, Pen, Style, TextStyle, widest};
use crate::scene::{Color, Moment, Point, Rect};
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
    /// A line with a dot in its middle.
    Interval(Pen),
    /// For a dot that is off the top.
    Triangle(Pen),
    /// A plus sign.
    Cross(Pen),
}

pub struct LegendEntry {
    label: String,
    swatch: Swatch,
    /// What it is called at step 0, if that differs.
    first_label: Option<String>,
    /// When it is listed, if not always.
    is_listed: Option<Box<dyn Fn(Moment) -> bool + Send + Sync>>,
}

impl LegendEntry {
    pub fn new(label: impl Into<String>, swatch: Swatch) -> Self {
        Self { label: label.into(), swatch, first_label: None, is_listed: None }
    }

    pub fn at_first(self, label: String) -> Self {
        Self { first_label: Some(label), ..self }
    }

    /// For something that is not always drawn. It keeps its room, so that nothing moves.
    pub fn only_when(self, is_drawn: impl Fn(Moment) -> bool + Send + Sync + 'static) -> Self {
        Self { is_listed: Some(Box::new(is_drawn)), ..self }
    }

    fn label_at(&self, moment: Moment) -> Option<&str> {
        let label = self.first_label.as_ref().filter(|_| moment.to == 0).unwrap_or(&self.label);
        self.is_listed.as_ref().is_none_or(|is_listed| is_listed(moment)).then_some(label)
    }

    fn longest_label(&self) -> &str {
        self.first_label.as_ref().filter(|first| first.len() > self.label.len()).unwrap_or(&self.label)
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

    /// Leaves out the values under one key.
    pub fn without_key(mut self, key: usize) -> Self {
        self.keys.remove(key);
        let others = move |values: Vec<String>| {
            values.into_iter().enumerate().filter(|(place, _)| *place != key).map(|(_, value)| value).collect()
        };
        Self::new(self.entries, self.keys, move |words, step| {
            (self.values)(words, step).into_iter().map(others).collect()
        })
    }

    /// Takes room from the layout, on `side` if the layout's shape allows.
    pub fn place(mut self, layout: &mut Layout, side: Side) -> Fits<()> {
        let style = layout.style.clone();
        if !style.shows(Part::Numbers) {
            self = Self::plain(self.entries);
        }
        if !style.shows(Part::Legend) || self.entries.is_empty() {
            layout.narrate(move |words, step| self.describe(words, step));
            return Ok(());
        }
        let shown: Vec<Vec<Vec<String>>> = layout.shown_steps().map(|step| (self.values)(&style.words, step)).collect();
        let width_in_ems = |entry: usize, key: usize| {
            widest(&style, style.text(1.0), shown.iter().filter_map(|values| values.get(entry)?.get(key))) / style.em()
        };
        let content = Content {
            style: &style,
            labels: self.entries.iter().map(LegendEntry::longest_label).collect(),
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
        let placed = Arc::new(Placed { legend: self, arrangement, corner });
        let is_steady = |entry: &LegendEntry| entry.first_label.is_none() && entry.is_listed.is_none();
        let (steady, changing): (Vec<usize>, Vec<usize>) =
            (0..placed.legend.entries.len()).partition(|&entry| is_steady(&placed.legend.entries[entry]));
        steady
            .into_iter()
            .for_each(|entry| placed.draw_entry(&mut layout.backdrop, &layout.style, entry, Moment::at(0)));
        placed.draw_keys(&mut layout.backdrop, &layout.style, None);
        let told = placed.clone();
        layout.narrate(move |words, step| told.legend.describe(words, step));
        layout.animate(move |painter, style, moment| {
            placed.draw_values(painter, style, moment);
            changing.iter().for_each(|&entry| placed.draw_entry(painter, style, entry, moment));
        });
    }

    fn describe(&self, words: &Words, step: u64) -> String {
        let told = |(entry, values): (&LegendEntry, Vec<String>)| {
            let given = self.keys.iter().zip(values).filter(|(_, value)| !value.is_empty());
            let named: Vec<String> = given.map(|(key, value)| format!("{key} {value}").trim().into()).collect();
            let label = entry.label_at(Moment::at(step)).filter(|_| !named.is_empty())?;
            Some(words.labelled(label, &named.join(&words.separator)))
        };
        self.entries.iter().zip((self.values)(words, step)).filter_map(told).collect::<Vec<_>>().join(". ")
    }
}

/// A legend that has its place.
struct Placed {
    legend: Legend,
    arrangement: Arrangement,
    corner: Point,
}

impl Placed {
    fn on_page(&self, point: Point) -> Point {
        point.moved(self.corner.x, self.corner.y)
    }

    fn draw_entry(&self, painter: &mut Painter, style: &Style, index: usize, moment: Moment) {
        let (entry, (block, swatch)) = (&self.legend.entries[index], &self.arrangement.labels[index]);
        let Some(label) = entry.label_at(moment) else { return };
        let corner = self.on_page(Point::new(swatch.left, swatch.top));
        let swatch = Rect::sized(corner.x, corner.y, swatch.width(), swatch.height());
        draw_swatch(painter, &entry.swatch, swatch);
        let start = Point::new(swatch.right + 0.4 * swatch.height(), swatch.top);
        if label == entry.longest_label() {
            block.draw(painter, start, Align::Left)
        } else {
            block.with_text(style, label).draw(painter, start, Align::Left)
        }
        self.draw_keys(painter, style, Some(index));
    }

    /// Those of one entry, or those that head all.
    fn draw_keys(&self, painter: &mut Painter, style: &Style, entry: Option<usize>) {
        let font = TextStyle { color: style.theme.muted, ..self.arrangement.value_font };
        for &(_, key, point) in self.arrangement.keys.iter().filter(|(own, ..)| *own == entry) {
            painter.text(&self.legend.keys[key], self.on_page(point), Align::Left, font);
        }
    }

    fn draw_values(&self, painter: &mut Painter, style: &Style, moment: Moment) {
        let rows = (self.legend.values)(&style.words, moment.from).into_iter().zip(&self.arrangement.values);
        for ((values, points), _) in
            rows.zip(&self.legend.entries).filter(|(_, entry)| entry.label_at(moment).is_some())
        {
            for (value, &point) in values.iter().zip(points) {
                painter.text(value, self.on_page(point), Align::Left, self.arrangement.value_font);
            }
        }
    }
}

fn draw_swatch(painter: &mut Painter, swatch: &Swatch, area: Rect) {
    let middle = area.top + 0.48 * area.height();
    match swatch {
        Swatch::Line(pen) => {
            painter.line([Point::new(area.left + pen.width / 2.0, middle), Point::new(area.right, middle)], pen)
        }
        Swatch::Dot(pen) => painter.disc(Point::new(area.center().x, middle), 1.75 * pen.width, pen.color),
        Swatch::Cross(pen) => painter.cross(Point::new(area.center().x, middle), 4.0 * pen.width, pen),
        Swatch::Triangle(pen) => {
            painter.triangle(Point::new(area.center().x, middle - 2.3 * pen.width), 1.9 * pen.width, pen.color)
        }
        Swatch::Interval(pen) => [Swatch::Line(pen.clone()), Swatch::Dot(pen.clone())]
            .iter()
            .for_each(|part| draw_swatch(painter, part, area)),
        Swatch::Patch(color) => {
            painter.rect(
                Rect { top: middle - 0.27 * area.height(), bottom: middle + 0.27 * area.height(), ..area }.rounded(),
                *color,
            );
        }
    }
}
