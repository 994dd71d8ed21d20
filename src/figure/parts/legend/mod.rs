//! The legend: a swatch and a label for each line, and numbers that change with the step.
//! It has room of its own, so it never covers data.

mod arrange;

use std::sync::Arc;

use arrange::{Arrangement, Content};

use super::{Align, Cramped, Fits, Page, Pen, Sheet, widest};
use crate::figure::Stage;
use crate::number::{fixed, typeset};
use crate::scene::{Color, Point, Rect};
use crate::stats::Standing;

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

pub struct Entry {
    pub label: String,
    pub swatch: Swatch,
}

impl Entry {
    pub fn new(label: impl Into<String>, swatch: Swatch) -> Self {
        Self { label: label.into(), swatch }
    }
}

/// For each entry, a text for each key, or fewer.
type Values = Arc<dyn Fn(&Stage, u64) -> Vec<Vec<String>> + Send + Sync>;

pub struct Legend {
    pub entries: Vec<Entry>,
    /// The names of the values, which may be empty text. The last are dropped first if room is short.
    keys: Vec<String>,
    values: Values,
}

impl Legend {
    pub fn new(
        entries: Vec<Entry>,
        keys: &[&str],
        values: impl Fn(&Stage, u64) -> Vec<Vec<String>> + Send + Sync + 'static,
    ) -> Self {
        Self { entries, keys: keys.iter().map(|&key| key.into()).collect(), values: Arc::new(values) }
    }

    /// Without values.
    pub fn plain(entries: Vec<Entry>) -> Self {
        Self::new(entries, &[], |_, _| Vec::new())
    }

    pub fn model_entries(stage: &Stage) -> Vec<Entry> {
        stage
            .study
            .models
            .iter()
            .enumerate()
            .map(|(index, model)| Entry::new(&model.label, Swatch::Line(stage.model_pen(index))))
            .collect()
    }

    pub fn truth_entry(stage: &Stage) -> Option<Entry> {
        stage.study.truth.map(|_| Entry::new(format!("true {}", stage.style.symbol), Swatch::Line(stage.truth_pen())))
    }

    /// A logarithm of evidence, or of a ratio of two.
    pub fn logarithm(value: f64) -> String {
        match value {
            f64::NEG_INFINITY => "−∞, ruled out".into(),
            f64::INFINITY => "∞".into(),
            _ if value.is_nan() => "ruled out".into(),
            _ => typeset(fixed(value, 2)),
        }
    }

    /// An entry for each model, whose first value is its prior. `rest` gives the others, from the
    /// step, the model's number and all the standings.
    pub fn of_models(
        stage: &Stage,
        keys: &[&str],
        rest: impl Fn(&Stage, u64, usize, &[Standing]) -> Vec<String> + Send + Sync + 'static,
    ) -> Self {
        let priors: Vec<String> = stage.study.models.iter().map(|model| stage.caption(model.prior)).collect();

        Self::new(Self::model_entries(stage), keys, move |stage, step| {
            let standings = stage.study.standings(step);
            let values = |(index, prior): (usize, &String)| {
                [prior.clone()].into_iter().chain(rest(stage, step, index, &standings)).collect()
            };
            priors.iter().enumerate().map(values).collect()
        })
    }

    /// Takes room from the page, on `side` if the page's shape allows.
    pub fn place(self, page: &mut Page, side: Side) -> Fits<()> {
        let stage = page.stage.clone();
        let shown: Vec<Vec<Vec<String>>> = stage.shown_steps().map(|step| (self.values)(&stage, step)).collect();
        let width_in_ems = |entry: usize, key: usize| {
            widest(&stage, stage.text(1.0), shown.iter().filter_map(|values| values.get(entry)?.get(key))) / stage.em()
        };
        let content = Content {
            stage: &stage,
            labels: self.entries.iter().map(|entry| entry.label.as_str()).collect(),
            keys: &self.keys,
            value_ems: (0..self.entries.len())
                .map(|entry| (0..self.keys.len()).map(|key| width_in_ems(entry, key)).collect())
                .collect(),
        };
        let is_wide = page.area.width() > 1.35 * page.area.height();
        let arrangement = content.arrange(page.area, if is_wide { side } else { Side::Top }).ok_or(Cramped)?;
        let corner = match arrangement.side {
            Side::Right => {
                let spare = (page.area.height() - arrangement.height).min(1.3 * stage.em());
                page.area.take_right(arrangement.width + 1.2 * stage.em()).corners()[0].moved(1.2 * stage.em(), spare)
            }
            Side::Top => page.area.take_top(arrangement.height + 0.025 * stage.style.height as f32).corners()[0],
        };
        self.draw(page, arrangement, corner);
        Ok(())
    }

    fn draw(self, page: &mut Page, arrangement: Arrangement, corner: Point) {
        let at = move |point: Point| point.moved(corner.x, corner.y);
        for (entry, (label, swatch)) in self.entries.iter().zip(&arrangement.labels) {
            let swatch = Rect::sized(swatch.left + corner.x, swatch.top + corner.y, swatch.width(), swatch.height());
            draw_swatch(&mut page.backdrop, &entry.swatch, swatch);
            label.draw(&mut page.backdrop, Point::new(swatch.right + 0.4 * swatch.height(), swatch.top), Align::Left);
        }
        let style = arrangement.value_style;
        for &(key, point) in &arrangement.keys {
            page.backdrop.text(
                &self.keys[key],
                at(point),
                Align::Left,
                super::Type { color: page.stage.theme().muted, ..style },
            );
        }
        if self.keys.is_empty() {
            return;
        }
        let (values, labels): (Values, Vec<String>) =
            (self.values.clone(), self.entries.into_iter().map(|entry| entry.label).collect());
        page.narrate(move |stage, step| {
            let told = |(label, values): (&String, Vec<String>)| {
                let named: Vec<String> =
                    self.keys.iter().zip(values).map(|(key, value)| format!("{key} {value}").trim().into()).collect();
                format!("{label}: {}", named.join(", "))
            };
            labels.iter().zip((self.values)(stage, step)).map(told).collect::<Vec<_>>().join(". ")
        });
        page.animate(move |sheet, stage, step| {
            for (values, points) in values(stage, step).iter().zip(&arrangement.values) {
                values.iter().zip(points).for_each(|(value, &point)| sheet.text(value, at(point), Align::Left, style));
            }
        });
    }
}

fn draw_swatch(sheet: &mut Sheet, swatch: &Swatch, area: Rect) {
    let middle = area.top + 0.48 * area.height();
    match swatch {
        Swatch::Line(pen) => {
            sheet.line([Point::new(area.left + pen.width / 2.0, middle), Point::new(area.right, middle)], pen)
        }
        Swatch::Dot(pen) => sheet.disc(Point::new(area.center().x, middle), 1.75 * pen.width, pen.color),
        Swatch::Patch(color) => {
            sheet.rect(
                Rect { top: middle - 0.27 * area.height(), bottom: middle + 0.27 * area.height(), ..area }.rounded(),
                *color,
            );
        }
    }
}
