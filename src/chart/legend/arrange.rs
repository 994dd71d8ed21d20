//! Finds the fullest, largest arrangement of a legend that fits.

use super::Side;
use crate::chart::Style;
use crate::chart::{Block, TextStyle};
use crate::scene::{CAP_HEIGHT, Point, Rect};

/// Text shrinks through these before a value is left out.
const SCALES: [f32; 4] = [1.0, 0.9, 0.8, 0.72];
const SMALLEST_TEXT: f32 = 7.0;

// Sizes of text, relative to a plain label.
const VALUE_SIZE: f32 = 0.95;
const STACKED_LABEL_SIZE: f32 = 1.1;

/// The legend's share of the layout's height, across the top.
const TOP_SHARE: f32 = 0.27;
/// Across the top, smaller text is better than a legend that takes a quarter of the height.
const SLIM_TOP_SHARE: f32 = 0.19;
/// The legend's share of the layout's width, down the side.
const RIGHT_SHARE: f32 = 0.36;
const LAST_RESORT_SHARE: f32 = 0.55;
const MOST_COLUMNS: usize = 6;

// Lengths, in ems.
const SWATCH_WIDTH: f32 = 1.9;
const COLUMN_GAP: f32 = 1.7;
const MOST_EXTRA_GAP: f32 = 4.0;
const CELL_GAP: f32 = 0.8;
const KEY_GAP: f32 = 0.35;
const ROW_GAP: f32 = 0.22;
const STACKED_ROW_GAP: f32 = 0.9;
const NARROWEST_WRAPPED_LABEL: f32 = 7.0;

// Lengths, in heights of a line of text.
const SWATCH_GAP: f32 = 0.4;
/// From the top of a line to halfway up its capitals.
const TEXT_MIDDLE: f32 = 0.45;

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
    pub style: &'a Style,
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
    /// Each key: the entry that it stands in, unless it heads them all; its number; and its place.
    pub keys: Vec<(Option<usize>, usize, Point)>,
    pub values: Vec<Vec<Point>>,
    pub value_font: TextStyle,
}

impl Arrangement {
    fn fits(&self, width: f32, height: f32) -> bool {
        self.width <= width && self.height <= height
    }
}

/// How much to show, and how much of the layout it may take.
#[derive(Clone, Copy)]
struct Goal {
    kept_values: usize,
    side: Side,
    share: f32,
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
        self.goals(side).into_iter().find_map(|goal| self.largest_that_fits(goal, area))
    }

    /// Best first: values are given up before the legend changes sides or takes more room.
    fn goals(&self, side: Side) -> Vec<Goal> {
        let (shares, other_side, other_share): (&[f32], _, _) = match side {
            Side::Top => (&[SLIM_TOP_SHARE, TOP_SHARE], Side::Right, RIGHT_SHARE),
            Side::Right => (&[RIGHT_SHARE], Side::Top, TOP_SHARE),
        };
        let mut goals = Vec::new();
        for kept_values in (0..=self.keys.len()).rev() {
            goals.extend(shares.iter().map(|&share| Goal { kept_values, side, share }));
        }
        goals.extend([
            Goal { kept_values: 0, side: other_side, share: other_share },
            Goal { kept_values: 0, side, share: LAST_RESORT_SHARE },
            Goal { kept_values: 0, side: other_side, share: LAST_RESORT_SHARE },
        ]);
        goals
    }

    fn largest_that_fits(&self, Goal { kept_values, side, share }: Goal, area: Rect) -> Option<Arrangement> {
        let is_legible = |&scale: &f32| scale == 1.0 || VALUE_SIZE * scale * self.style.em() >= SMALLEST_TEXT;
        SCALES.into_iter().filter(is_legible).find_map(|scale| {
            let trial = Trial {
                side,
                form: Form::Stacked,
                columns: 1,
                kept_values,
                scale,
                column_width: f32::INFINITY,
                extra_gap: 0.0,
            };
            match side {
                Side::Right => self.down_the_side(trial, share * area.width(), area.height()),
                Side::Top => self.across_the_top(trial, area.width(), share * area.height()),
            }
        })
    }

    fn down_the_side(&self, trial: Trial, width: f32, height: f32) -> Option<Arrangement> {
        [Form::Stacked, Form::Under, Form::Beside]
            .into_iter()
            .filter_map(|form| self.lay_out(Trial { form, column_width: width, ..trial }))
            .find(|found| found.fits(width, height))
    }

    /// The lowest arrangement and, of those, the one with the fewest columns.
    fn across_the_top(&self, trial: Trial, width: f32, height: f32) -> Option<Arrangement> {
        let (lowest, found) = self
            .top_trials(trial, width)
            .into_iter()
            .filter_map(|trial| Some((trial, self.lay_out(trial)?)))
            .filter(|(_, found)| found.fits(width, height))
            .min_by(|(_, a), (_, b)| a.height.total_cmp(&b.height))?;
        let spare = (width - found.width) / lowest.columns as f32;
        self.lay_out(Trial { extra_gap: spare.min(MOST_EXTRA_GAP * self.style.em()), ..lowest })
    }

    /// Every number of columns in every form, with labels whole and with labels wrapped.
    fn top_trials(&self, trial: Trial, width: f32) -> Vec<Trial> {
        let mut trials = Vec::new();
        for columns in 1..=self.labels.len().min(MOST_COLUMNS) {
            let even_width = width / columns as f32 - self.column_gap(trial);
            for form in [Form::Beside, Form::Under, Form::Stacked] {
                trials.push(Trial { form, columns, column_width: f32::INFINITY, ..trial });
                trials.push(Trial { form, columns, column_width: even_width, ..trial });
            }
        }
        trials
    }

    fn column_gap(&self, trial: Trial) -> f32 {
        COLUMN_GAP * trial.scale * self.style.em() + trial.extra_gap
    }

    /// `None` if a column leaves too little room for its labels.
    fn lay_out(&self, trial: Trial) -> Option<Arrangement> {
        let layout = Placing::new(self, trial);
        Some(layout.fill(&layout.columns()?))
    }
}

/// Where a column of entries stands.
struct Column {
    left: f32,
    right: f32,
    /// How wide a label may be before it wraps.
    label_room: f32,
    /// A cell holds one value, after its key unless the keys are in a heading.
    cell_lefts: Vec<f32>,
}

/// The content, measured for one trial.
struct Placing<'a> {
    content: &'a Content<'a>,
    trial: Trial,
    em: f32,
    label_font: TextStyle,
    value_font: TextStyle,
    /// Of the kept values only.
    key_widths: Vec<f32>,
}

impl<'a> Placing<'a> {
    fn new(content: &'a Content<'a>, trial: Trial) -> Self {
        let style = content.style;
        let label_font = if content.keys.is_empty() {
            style.text(trial.scale)
        } else if trial.form == Form::Stacked {
            style.bold(STACKED_LABEL_SIZE * trial.scale)
        } else {
            style.bold(trial.scale)
        };
        let value_font = style.text(VALUE_SIZE * trial.scale);
        let kept_keys = content.keys.iter().take(trial.kept_values);
        let key_widths = kept_keys.map(|key| value_font.width(style, key)).collect();
        Self { content, trial, em: style.em() * trial.scale, label_font, value_font, key_widths }
    }

    /// Down the side, values in rows share one heading of keys; elsewhere each follows its key.
    fn has_heading(&self) -> bool {
        self.trial.side == Side::Right && self.trial.form != Form::Stacked && self.widest_key() > 0.0
    }

    fn widest_key(&self) -> f32 {
        greatest(self.key_widths.iter().copied())
    }

    /// The room that a key takes in front of its value.
    fn key_room(&self, key: usize) -> f32 {
        if self.has_heading() || self.key_widths[key] == 0.0 {
            0.0
        } else if self.trial.form == Form::Stacked {
            self.widest_key() + CELL_GAP * self.em
        } else {
            self.key_widths[key] + KEY_GAP * self.em
        }
    }

    /// Entries are dealt across the columns, row by row.
    fn entries_in(&self, column: usize) -> impl Iterator<Item = usize> {
        (column..self.content.labels.len()).step_by(self.trial.columns)
    }

    fn widest_label(&self, column: usize) -> f32 {
        let Content { style, labels, .. } = self.content;
        greatest(self.entries_in(column).map(|entry| self.label_font.width(style, labels[entry])))
    }

    fn cell_width(&self, column: usize, key: usize) -> f32 {
        let value_ems = greatest(self.entries_in(column).map(|entry| self.content.value_ems[entry][key]));
        let value_width = value_ems * self.value_font.size;
        if self.has_heading() {
            value_width.max(self.key_widths[key])
        } else if value_width > 0.0 {
            self.key_room(key) + value_width
        } else {
            0.0
        }
    }

    /// Of cells side by side, with a gap after each that is not empty.
    fn row_width(&self, cell_widths: &[f32]) -> f32 {
        cell_widths.iter().filter(|&&width| width > 0.0).map(|width| width + CELL_GAP * self.em).sum()
    }

    fn columns(&self) -> Option<Vec<Column>> {
        let mut columns = Vec::new();
        let mut left = 0.0;
        for index in 0..self.trial.columns {
            let column = self.column(index, left)?;
            left = column.right + self.content.column_gap(self.trial);
            columns.push(column);
        }
        Some(columns)
    }

    fn column(&self, index: usize, left: f32) -> Option<Column> {
        let Trial { form, kept_values, column_width, .. } = self.trial;
        let cell_widths: Vec<f32> = (0..kept_values).map(|key| self.cell_width(index, key)).collect();
        let row_width = self.row_width(&cell_widths);

        let indent = SWATCH_WIDTH * self.em + SWATCH_GAP * self.label_font.line_height();
        let beside_label = if form == Form::Beside { row_width } else { 0.0 };
        let label_room = column_width - indent - beside_label;
        let label_width = self.widest_label(index);
        if label_room < label_width.min(NARROWEST_WRAPPED_LABEL * self.em) {
            return None;
        }
        let label_end = indent + label_width.min(label_room);

        let gap = CELL_GAP * self.em;
        let (values_start, values_end) = match form {
            Form::Stacked => (0.0, greatest(cell_widths.iter().copied())),
            Form::Under => (indent, indent + row_width - gap),
            Form::Beside => (label_end + gap, label_end + row_width),
        };
        let cell_left = |key: usize| match form {
            Form::Stacked => left,
            Form::Under | Form::Beside => left + values_start + self.row_width(&cell_widths[..key]),
        };
        let cell_lefts = (0..kept_values).map(cell_left).collect();
        Some(Column { left, right: left + label_end.max(values_end), label_room, cell_lefts })
    }

    /// Puts the heading and the entries into the columns, from the top down.
    fn fill(&self, columns: &[Column]) -> Arrangement {
        let mut arrangement = Arrangement {
            side: self.trial.side,
            width: columns.last().map_or(0.0, |column| column.right),
            height: 0.0,
            labels: Vec::new(),
            keys: Vec::new(),
            values: Vec::new(),
            value_font: self.value_font,
        };
        if self.has_heading() {
            self.add_heading(&mut arrangement, &columns[0]);
        }
        let entries = self.content.labels.len();
        for first_in_row in (0..entries).step_by(columns.len()) {
            let top = self.next_row_top(arrangement.height);
            for (entry, column) in (first_in_row..entries).zip(columns) {
                self.add_entry(&mut arrangement, entry, column, top);
            }
        }
        arrangement
    }

    fn add_heading(&self, arrangement: &mut Arrangement, column: &Column) {
        let line = self.value_font.line_height();
        for (key, &left) in column.cell_lefts.iter().enumerate() {
            arrangement.keys.push((None, key, Point::new(left, TEXT_MIDDLE * line)));
        }
        arrangement.height = line;
    }

    fn next_row_top(&self, height_so_far: f32) -> f32 {
        let has_stacks = self.trial.form == Form::Stacked && self.trial.kept_values > 0;
        let gap = if has_stacks { STACKED_ROW_GAP } else { ROW_GAP };
        if height_so_far > 0.0 { (height_so_far + gap * self.em).round() } else { 0.0 }
    }

    fn add_entry(&self, arrangement: &mut Arrangement, entry: usize, column: &Column, top: f32) {
        let label = Block::wrap(self.content.style, self.content.labels[entry], self.label_font, column.label_room);
        let swatch = Rect::sized(column.left, top, SWATCH_WIDTH * self.em, self.label_font.line_height());
        let line = self.value_font.line_height();
        let label_bottom = top + label.height();
        let mut bottom = label_bottom;
        let mut values = Vec::new();
        for (key, &left) in column.cell_lefts.iter().enumerate() {
            let y = match self.trial.form {
                Form::Stacked => bottom + line / 2.0,
                Form::Under => label_bottom + TEXT_MIDDLE * line,
                Form::Beside => self.level_with_label(top),
            };
            let key_room = self.key_room(key);
            values.push(Point::new(left + key_room, y));
            let has_value = self.content.value_ems[entry][key] > 0.0;
            if has_value {
                bottom = bottom.max(y + line / 2.0);
            }
            if has_value && key_room > 0.0 {
                arrangement.keys.push((Some(entry), key, Point::new(left, y)));
            }
        }
        arrangement.labels.push((label, swatch));
        arrangement.values.push(values);
        arrangement.height = arrangement.height.max(bottom);
    }

    /// The middle of a value that shares the baseline of a label's first line.
    fn level_with_label(&self, top: f32) -> f32 {
        let label_middle = top + TEXT_MIDDLE * self.label_font.line_height();
        label_middle + CAP_HEIGHT / 2.0 * (self.label_font.size - self.value_font.size)
    }
}

fn greatest(widths: impl Iterator<Item = f32>) -> f32 {
    widths.fold(0.0, f32::max)
}
