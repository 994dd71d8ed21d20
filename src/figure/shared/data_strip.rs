//! The data so far, in a place that never scrolls: coins, cells, a proportion bar or a histogram.

use crate::chart::{Align, Layout, Painter, Style, TextStyle, widest};
use crate::number::decimals_for;
use crate::observed::{Domain, Outcomes};
use crate::scene::{Color, Point, Rect};
use crate::study::Study;

const MOST_COINS: u64 = 30;
const MOST_CELLS: u64 = 500;

pub struct DataStrip(Rect);

impl DataStrip {
    /// Takes room from the bottom of the layout.
    pub fn reserve(layout: &mut Layout) -> Self {
        let em = layout.style.em();
        let height = if layout.area.height() > 26.0 * em { 2.9 } else { 2.2 };
        let strip = layout.area.take_bottom(height * em);
        layout.area.take_bottom(0.3 * height * em);
        Self(strip.rounded())
    }

    /// Draws the data under `plot`, with a key to its right.
    pub fn draw(self, layout: &mut Layout, study: &Study, plot: Rect) {
        let style = layout.style.clone();
        let (em, n, whole) = (style.em(), study.n(), self.0);
        let is_binary = study.domain() == Domain::Binary;
        let key = if is_binary {
            style.words.outcomes.clone()
        } else {
            ["data-key-top", "data-key-bottom"].map(|key| style.words.say(key))
        };
        let font = TextStyle { size: (whole.height() / 2.6).min(0.95 * em), ..style.muted(1.0) };
        let key_width = 2.6 * em + widest(&style, font, &key);
        let fits_coins = |width: f32| is_binary && n <= MOST_COINS && width >= 12.0 * n as f32;
        // H and T need no key.
        let has_key =
            key_width < 0.4 * whole.width() && !(study.design().outcomes == Outcomes::Coin && fits_coins(plot.width()));
        // A histogram as wide as the plot would be read against the plot's axis.
        let end =
            if is_binary { plot.right } else { plot.left + (0.55 * plot.width()).max(14.0 * em).min(plot.width()) };
        let right = if has_key { end.min(whole.right - key_width) } else { end };
        let area = Rect { left: plot.left, right, ..whole }.rounded();
        if n == 0 {
            return;
        }
        match is_binary {
            false => histogram(layout, study.clone(), area),
            true if fits_coins(area.width()) => coins(layout, study.clone(), area, &key),
            true => match cell_layout(area, n) {
                Some((columns, pitch)) => cells(layout, study.clone(), area, columns, pitch),
                None => proportion_bar(layout, study.clone(), area),
            },
        }
        for (row, word) in key.iter().enumerate().filter(|_| has_key) {
            let mut at = Point::new(right + 1.3 * em, whole.top + whole.height() * (0.25 + 0.5 * row as f32));
            if is_binary {
                let side = (0.7 * em).round();
                layout.backdrop.rect(
                    Rect::sized(at.x.round(), (at.y - side / 2.0).round(), side, side),
                    outcome_color(&style, row == 0),
                );
                at.x += 1.2 * em;
            }
            layout.backdrop.text(word, at, Align::Left, font);
        }
    }
}

fn outcome_color(style: &Style, is_success: bool) -> Color {
    if is_success { style.theme.text } else { style.theme.shade(0.42) }
}

fn unseen_color(style: &Style) -> Color {
    style.theme.shade(0.08)
}

fn tosses(study: &Study, step: u64) -> impl Iterator<Item = (usize, bool)> + '_ {
    study.trace().first_values.iter().take(step as usize).map(|&value| value > 0.0).enumerate()
}

fn coins(layout: &mut Layout, study: Study, area: Rect, words: &[String; 2]) {
    let n = study.n() as usize;
    let pitch = (area.width() / n as f32).min(0.8 * area.height());
    let radius = 0.43 * pitch;
    let center = move |index: usize| Point::new(area.left + (index as f32 + 0.5) * pitch, area.center().y);
    let initial = |word: &String| {
        word.chars().next().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_uppercase().to_string())
    };
    let letters = match words.each_ref().map(initial) {
        [Some(success), Some(failure)] if success != failure => [success, failure],
        _ => ["1".into(), "0".into()],
    };
    (0..n).for_each(|index| layout.backdrop.disc(center(index), radius, unseen_color(&layout.style)));
    layout.animate(move |painter, style, step| {
        let theme = &style.theme;
        for (index, is_success) in tosses(&study, step) {
            if index as u64 + 1 == step {
                painter.disc(center(index), 0.53 * pitch, theme.accent);
            }
            painter.disc(center(index), radius, outcome_color(style, is_success));
            let font = TextStyle {
                size: 1.15 * radius,
                is_bold: true,
                color: if is_success { theme.background } else { theme.text },
            };
            painter.text(&letters[usize::from(!is_success)], center(index), Align::Center, font);
        }
    });
}

/// The number of columns, and the whole pixels from one row to the next.
fn cell_layout(area: Rect, n: u64) -> Option<(usize, f32)> {
    let layouts = [20, 25, 40, 50, 100, 125].map(|columns: u64| {
        let pitch = (area.width() / columns as f32).min((area.height() + 2.0) / n.div_ceil(columns) as f32).floor();
        (columns as usize, pitch)
    });
    layouts.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).filter(|&(_, pitch)| n <= MOST_CELLS && pitch >= 4.0)
}

fn cells(layout: &mut Layout, study: Study, area: Rect, columns: usize, pitch: f32) {
    let n = study.n() as usize;
    let gap = (pitch / 6.0).round().max(1.0);
    let across = ((area.width() + gap) / columns as f32).min(1.5 * pitch);
    let top = (area.center().y - (n.div_ceil(columns) as f32 * pitch - gap) / 2.0).round();
    let cell = move |index: usize| {
        let [left, next] = [0, 1].map(|ahead| (area.left + (index % columns + ahead) as f32 * across).round());
        Rect::sized(left, top + (index / columns) as f32 * pitch, next - left - gap, pitch - gap)
    };
    (0..n).for_each(|index| layout.backdrop.rect(cell(index), unseen_color(&layout.style)));
    layout.animate(move |painter, style, step| {
        let colors = [false, true].map(|is_success| outcome_color(style, is_success));
        tosses(&study, step).for_each(|(index, is_success)| painter.rect(cell(index), colors[usize::from(is_success)]));
    });
}

fn proportion_bar(layout: &mut Layout, study: Study, area: Rect) {
    let bar = Rect::sized(area.left, area.top + 0.28 * area.height(), area.width(), 0.44 * area.height()).rounded();
    layout.backdrop.rect(bar, unseen_color(&layout.style));
    layout.animate(move |painter, style, step| {
        if let Some(share) = study.at(step).mean() {
            painter.rect(bar, outcome_color(style, false));
            painter.rect(Rect { right: bar.left + share as f32 * bar.width(), ..bar }, outcome_color(style, true));
        }
    });
}

/// It has its own scale, so both ends are labelled.
fn histogram(layout: &mut Layout, study: Study, mut area: Rect) {
    let style = layout.style.clone();
    let Some(histogram) = &study.trace().histogram else { return };
    let bins = histogram.at(0).len();
    layout.backdrop.rect(area, unseen_color(&style));
    area.take_top((0.25 * style.em()).round());
    let (low, high) = (histogram.low, histogram.low + histogram.bin_width * bins as f64);
    let ends = if histogram.is_of_whole_numbers {
        [low + 0.5, high - 0.5].map(|end| style.words.fixed(end, 0))
    } else {
        [low, high].map(|end| style.words.fixed(end, decimals_for(high - low, 2)))
    };
    let font = style.muted(0.85);
    let label_width = widest(&style, font, &ends) + 0.8 * style.em();
    if label_width < 0.4 * area.width() {
        let y = area.bottom - 0.7 * font.size;
        layout.backdrop.text(
            &ends[0],
            Point::new(area.take_left(label_width).right - 0.4 * style.em(), y),
            Align::Right,
            font,
        );
        layout.backdrop.text(
            &ends[1],
            Point::new(area.take_right(label_width).left + 0.4 * style.em(), y),
            Align::Left,
            font,
        );
    }
    layout.backdrop.rect(area.take_bottom(style.hairline()).rounded(), style.theme.axis);
    layout.animate(move |painter, style, step| draw_bins(painter, style, &study, area, step));
}

fn draw_bins(painter: &mut Painter, style: &Style, study: &Study, area: Rect, step: u64) {
    let counts = study.trace().histogram.as_ref().map_or(&[][..], |histogram| histogram.at(step));
    let tallest = counts.iter().copied().max().unwrap_or(0).max(4) as f32;
    let pitch = area.width() / counts.len() as f32;
    let gap = (pitch / 10.0).round();
    for (bin, &count) in counts.iter().enumerate() {
        // Even a single observation shows.
        let height = (count as f32 / tallest * area.height()).ceil();
        let left = area.left + bin as f32 * pitch;
        painter.rect(
            Rect { left, top: area.bottom - height, right: left + pitch - gap, ..area }.rounded(),
            style.theme.shade(0.7),
        );
    }
}
