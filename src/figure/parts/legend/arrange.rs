//! Finds the fullest, largest arrangement of a legend that fits.

use super::Side;
use crate::figure::Stage;
use crate::figure::parts::{Block, Type};
use crate::scene::{Point, Rect};

/// Text shrinks through these before a value is left out.
const SCALES: [f32; 4] = [1.0, 0.9, 0.8, 0.72];
const SMALLEST_TEXT: f32 = 7.0;

/// Where an entry's values stand.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// A row each, under the label.
    Stacked,
    /// In one row under the label.
    Under,
    /// In the label's row.
    Beside,
}

pub struct Content<'a> {
    pub stage: &'a Stage,
    pub labels: Vec<&'a str>,
    pub keys: &'a [String],
    /// The widest that each value of each entry gets.
    pub value_ems: Vec<Vec<f32>>,
}

/// Positions are measured from the legend's top left corner.
pub struct Arrangement {
    pub side: Side,
    pub width: f32,
    pub height: f32,
    /// Each label, and the box of its swatch.
    pub labels: Vec<(Block, Rect)>,
    pub keys: Vec<(usize, Point)>,
    pub values: Vec<Vec<Point>>,
    pub value_style: Type,
}

/// One candidate.
#[derive(Clone, Copy)]
struct Trial {
    side: Side,
    form: Form,
    columns: usize,
    kept_values: usize,
    scale: f32,
    /// How wide a column may be before its labels wrap.
    column_width: f32,
    extra_gap: f32,
}

impl Content<'_> {
    pub fn arrange(&self, area: Rect, side: Side) -> Option<Arrangement> {
        let attempt = |kept_values: usize, side: Side, share: f32| {
            let scales =
                SCALES.into_iter().filter(|&scale| scale == 1.0 || 0.95 * scale * self.stage.em() >= SMALLEST_TEXT);
            let trial = |scale: f32| Trial {
                side,
                form: Form::Stacked,
                columns: 1,
                kept_values,
                scale,
                column_width: f32::INFINITY,
                extra_gap: 0.0,
            };
            scales.map(trial).find_map(|trial| match side {
                Side::Right => self.down_the_side(trial, share * area.width(), area.height()),
                Side::Top => self.across_the_top(trial, area.width(), share * area.height()),
            })
        };
        let other = if side == Side::Top { Side::Right } else { Side::Top };
        let usual_share = |side: Side| if side == Side::Top { 0.27 } else { 0.36 };
        // Across the top, smaller text is better than a legend that takes a quarter of the height.
        let shares: &[f32] = if side == Side::Top { &[0.19, usual_share(side)] } else { &[usual_share(side)] };
        let fewer_values =
            (0..=self.keys.len()).rev().flat_map(|kept| shares.iter().map(move |&share| (kept, side, share)));
        let last_resorts = [(0, other, usual_share(other)), (0, side, 0.55), (0, other, 0.55)];
        fewer_values.chain(last_resorts).find_map(|(kept, side, share)| attempt(kept, side, share))
    }

    fn down_the_side(&self, trial: Trial, width: f32, height: f32) -> Option<Arrangement> {
        let trials = [Form::Stacked, Form::Under, Form::Beside].into_iter().map(|form| Trial {
            form,
            column_width: width,
            ..trial
        });
        trials.filter_map(|trial| self.lay_out(trial)).find(|found| found.width <= width && found.height <= height)
    }

    /// The lowest arrangement and, of those, the one with the fewest columns.
    fn across_the_top(&self, trial: Trial, width: f32, height: f32) -> Option<Arrangement> {
        let trials = (1..=self.labels.len().min(6)).flat_map(|columns| {
            let widths = [f32::INFINITY, width / columns as f32 - self.column_gap(trial)];
            [Form::Beside, Form::Under, Form::Stacked]
                .into_iter()
                .flat_map(move |form| widths.map(|column_width| Trial { form, columns, column_width, ..trial }))
        });
        let fitting = trials
            .filter_map(|trial| Some((trial, self.lay_out(trial)?)))
            .filter(|(_, found)| found.width <= width && found.height <= height);
        let (trial, found) = fitting.min_by(|a, b| a.1.height.total_cmp(&b.1.height))?;
        let spare = (width - found.width) / trial.columns as f32;
        self.lay_out(Trial { extra_gap: spare.min(4.0 * self.stage.em()), ..trial })
    }

    fn column_gap(&self, trial: Trial) -> f32 {
        1.7 * trial.scale * self.stage.em() + trial.extra_gap
    }

    fn lay_out(&self, trial: Trial) -> Option<Arrangement> {
        let Trial { side, form, columns, kept_values, scale, column_width, .. } = trial;
        let em = self.stage.em() * scale;
        let label_style = if self.keys.is_empty() {
            self.stage.text(scale)
        } else {
            self.stage.bold(if form == Form::Stacked { 1.1 } else { 1.0 } * scale)
        };
        let value_style = self.stage.text(0.95 * scale);
        let (line, label_line, space) = (value_style.line_height(), label_style.line_height(), 0.8 * em);
        let (swatch, indent) = (1.9 * em, 1.9 * em + 0.4 * label_line);
        let key_width = |key: usize| value_style.width(self.stage, &self.keys[key]);
        // Down the side, values in rows share one heading of keys; elsewhere each follows its key.
        let has_heading =
            side == Side::Right && form != Form::Stacked && (0..kept_values).any(|key| key_width(key) > 0.0);
        let lead = |key: usize| match form {
            _ if has_heading || key_width(key) == 0.0 => 0.0,
            Form::Stacked => (0..kept_values).map(key_width).fold(0.0, f32::max) + space,
            _ => key_width(key) + 0.35 * em,
        };

        let mut found = Arrangement {
            side,
            width: 0.0,
            height: 0.0,
            labels: Vec::new(),
            keys: Vec::new(),
            values: Vec::new(),
            value_style,
        };
        // For each column: where it starts, how wide its labels may be, and where each value's cell starts.
        let mut layouts: Vec<(f32, f32, Vec<f32>)> = Vec::new();
        for column in 0..columns {
            let members = || (column..self.labels.len()).step_by(columns);
            let cell_width = |key: usize| {
                let value = members().map(|entry| self.value_ems[entry][key]).fold(0.0, f32::max) * value_style.size;
                if has_heading {
                    value.max(key_width(key))
                } else if value > 0.0 {
                    lead(key) + value
                } else {
                    0.0
                }
            };
            let cells: Vec<f32> = (0..kept_values).map(cell_width).collect();
            let in_a_row: f32 = cells.iter().filter(|&&cell| cell > 0.0).map(|cell| cell + space).sum();
            let label_room = column_width - indent - if form == Form::Beside { in_a_row } else { 0.0 };
            let label_width =
                members().map(|entry| label_style.width(self.stage, self.labels[entry])).fold(0.0, f32::max);
            if label_room < label_width.min(7.0 * em) {
                return None;
            }
            let label_end = indent + label_width.min(label_room);
            let (start, values_end) = match form {
                Form::Stacked => (0.0, cells.iter().copied().fold(0.0, f32::max)),
                Form::Under => (indent, indent + in_a_row - space),
                Form::Beside => (label_end + space, label_end + in_a_row),
            };
            let offset = |key: usize| {
                if form == Form::Stacked {
                    0.0
                } else {
                    cells[..key].iter().filter(|&&cell| cell > 0.0).map(|cell| cell + space).sum()
                }
            };
            let left = if column == 0 { 0.0 } else { found.width + self.column_gap(trial) };
            layouts.push((left, label_room, (0..kept_values).map(|key| left + start + offset(key)).collect()));
            found.width = left + label_end.max(values_end);
        }

        if has_heading {
            found.keys.extend(layouts[0].2.iter().enumerate().map(|(key, &x)| (key, Point::new(x, 0.45 * line))));
            found.height = line;
        }
        let row_gap = if form == Form::Stacked && kept_values > 0 { 0.9 } else { 0.22 } * em;
        for (row, labels) in self.labels.chunks(columns).enumerate() {
            let top = (found.height + if found.height > 0.0 { row_gap } else { 0.0 }).round();
            for (column, (label, (left, label_room, cells))) in labels.iter().zip(&layouts).enumerate() {
                let block = Block::wrap(self.stage, label, label_style, *label_room);
                let (below, mut bottom) = (top + block.height(), top + block.height());
                let mut points = Vec::new();
                let widths = &self.value_ems[row * columns + column];
                for (key, &x) in cells.iter().enumerate() {
                    let y = match form {
                        Form::Stacked => bottom + 0.5 * line,
                        Form::Under => below + 0.45 * line,
                        Form::Beside => top + 0.45 * label_line + 0.365 * (label_style.size - value_style.size),
                    };
                    points.push(Point::new(x + lead(key), y));
                    if widths[key] > 0.0 {
                        bottom = bottom.max(y + 0.5 * line);
                        found.keys.extend((lead(key) > 0.0).then_some((key, Point::new(x, y))));
                    }
                }
                found.labels.push((block, Rect::sized(*left, top, swatch, label_line)));
                found.values.push(points);
                found.height = found.height.max(bottom);
            }
        }
        Some(found)
    }
}
