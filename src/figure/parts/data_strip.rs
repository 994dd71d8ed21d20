//! The data so far, in a place that never scrolls: coins, cells, a proportion bar or a histogram.

use super::{Align, Page, Sheet, Type, widest};
use crate::figure::Stage;
use crate::number::{decimals_for, fixed, typeset};
use crate::scene::{Color, Point, Rect};

const MOST_COINS: u64 = 30;
const MOST_CELLS: u64 = 500;

pub struct DataStrip(Rect);

impl DataStrip {
    /// Takes room from the bottom of the page.
    pub fn reserve(page: &mut Page) -> Self {
        let em = page.stage.em();
        let height = if page.area.height() > 26.0 * em { 2.9 } else { 2.2 };
        let strip = page.area.take_bottom(height * em);
        page.area.take_bottom(0.3 * height * em);
        Self(strip.rounded())
    }

    /// Draws the data under `plot`, with a key to its right.
    pub fn draw(self, page: &mut Page, plot: Rect) {
        let stage = page.stage.clone();
        let (em, n, whole) = (stage.em(), stage.study.n(), self.0);
        let words = stage.study.words.outcomes.clone();
        let key = words.clone().unwrap_or_else(|| ["the data, on".into(), "their own scale".into()]);
        let style = Type { size: (whole.height() / 2.6).min(0.95 * em), ..stage.muted(1.0) };
        let key_width = 2.6 * em + widest(&stage, style, &key);
        let fits_coins = |width: f32| words.is_some() && n <= MOST_COINS && width >= 12.0 * n as f32;
        // H and T need no key.
        let has_key = key_width < 0.4 * whole.width() && !(key[0] == "heads" && fits_coins(plot.width()));
        // A histogram as wide as the plot would be read against the plot's axis.
        let end = if words.is_some() {
            plot.right
        } else {
            plot.left + (0.55 * plot.width()).max(14.0 * em).min(plot.width())
        };
        let right = if has_key { end.min(whole.right - key_width) } else { end };
        let area = Rect { left: plot.left, right, ..whole }.rounded();
        if n == 0 {
            return;
        }
        match &words {
            None => histogram(page, area),
            Some(words) if fits_coins(area.width()) => coins(page, area, words),
            Some(_) => match cell_layout(area, n) {
                Some((columns, pitch)) => cells(page, area, columns, pitch),
                None => proportion_bar(page, area),
            },
        }
        for (row, word) in key.iter().enumerate().filter(|_| has_key) {
            let mut at = Point::new(right + 1.3 * em, whole.top + whole.height() * (0.25 + 0.5 * row as f32));
            if words.is_some() {
                let side = (0.7 * em).round();
                page.backdrop.rect(
                    Rect::sized(at.x.round(), (at.y - side / 2.0).round(), side, side),
                    outcome_color(&stage, row == 0),
                );
                at.x += 1.2 * em;
            }
            page.backdrop.text(word, at, Align::Left, style);
        }
    }
}

fn outcome_color(stage: &Stage, is_success: bool) -> Color {
    if is_success { stage.theme().text } else { stage.theme().shade(0.42) }
}

fn unseen_color(stage: &Stage) -> Color {
    stage.theme().shade(0.08)
}

fn tosses(stage: &Stage, step: u64) -> impl Iterator<Item = (usize, bool)> + '_ {
    stage.study.trace.first_values.iter().take(step as usize).map(|&value| value > 0.0).enumerate()
}

fn coins(page: &mut Page, area: Rect, words: &[String; 2]) {
    let n = page.stage.study.n() as usize;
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
    (0..n).for_each(|index| page.backdrop.disc(center(index), radius, unseen_color(&page.stage)));
    page.animate(move |sheet, stage, step| {
        let theme = stage.theme();
        for (index, is_success) in tosses(stage, step) {
            if index as u64 + 1 == step {
                sheet.disc(center(index), 0.53 * pitch, theme.accent);
            }
            sheet.disc(center(index), radius, outcome_color(stage, is_success));
            let style = Type {
                size: 1.15 * radius,
                is_bold: true,
                color: if is_success { theme.background } else { theme.text },
            };
            sheet.text(&letters[usize::from(!is_success)], center(index), Align::Center, style);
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

fn cells(page: &mut Page, area: Rect, columns: usize, pitch: f32) {
    let n = page.stage.study.n() as usize;
    let gap = (pitch / 6.0).round().max(1.0);
    let across = ((area.width() + gap) / columns as f32).min(1.5 * pitch);
    let top = (area.center().y - (n.div_ceil(columns) as f32 * pitch - gap) / 2.0).round();
    let cell = move |index: usize| {
        let [left, next] = [0, 1].map(|ahead| (area.left + (index % columns + ahead) as f32 * across).round());
        Rect::sized(left, top + (index / columns) as f32 * pitch, next - left - gap, pitch - gap)
    };
    (0..n).for_each(|index| page.backdrop.rect(cell(index), unseen_color(&page.stage)));
    page.animate(move |sheet, stage, step| {
        let colors = [false, true].map(|is_success| outcome_color(stage, is_success));
        tosses(stage, step).for_each(|(index, is_success)| sheet.rect(cell(index), colors[usize::from(is_success)]));
    });
}

fn proportion_bar(page: &mut Page, area: Rect) {
    let bar = Rect::sized(area.left, area.top + 0.28 * area.height(), area.width(), 0.44 * area.height()).rounded();
    page.backdrop.rect(bar, unseen_color(&page.stage));
    page.animate(move |sheet, stage, step| {
        if let Some(share) = stage.study.trace.at(step).mean() {
            sheet.rect(bar, outcome_color(stage, false));
            sheet.rect(Rect { right: bar.left + share as f32 * bar.width(), ..bar }, outcome_color(stage, true));
        }
    });
}

/// It has its own scale, so both ends are labelled.
fn histogram(page: &mut Page, mut area: Rect) {
    let stage = page.stage.clone();
    let Some(histogram) = &stage.study.trace.histogram else { return };
    let bins = histogram.at(0).len();
    page.backdrop.rect(area, unseen_color(&stage));
    area.take_top((0.25 * stage.em()).round());
    let (low, high) = (histogram.low, histogram.low + histogram.bin_width * bins as f64);
    let ends = if histogram.is_of_whole_numbers {
        [low + 0.5, high - 0.5].map(|end| fixed(end, 0))
    } else {
        [low, high].map(|end| fixed(end, decimals_for(high - low, 2)))
    };
    let ends = ends.map(typeset);
    let style = stage.muted(0.85);
    let label_width = widest(&stage, style, &ends) + 0.8 * stage.em();
    if label_width < 0.4 * area.width() {
        let y = area.bottom - 0.7 * style.size;
        page.backdrop.text(
            &ends[0],
            Point::new(area.take_left(label_width).right - 0.4 * stage.em(), y),
            Align::Right,
            style,
        );
        page.backdrop.text(
            &ends[1],
            Point::new(area.take_right(label_width).left + 0.4 * stage.em(), y),
            Align::Left,
            style,
        );
    }
    page.backdrop.rect(area.take_bottom(stage.hairline()).rounded(), stage.theme().axis);
    page.animate(move |sheet, stage, step| draw_bins(sheet, stage, area, step));
}

fn draw_bins(sheet: &mut Sheet, stage: &Stage, area: Rect, step: u64) {
    let counts = stage.study.trace.histogram.as_ref().map_or(&[][..], |histogram| histogram.at(step));
    let tallest = counts.iter().copied().max().unwrap_or(0).max(4) as f32;
    let pitch = area.width() / counts.len() as f32;
    let gap = (pitch / 10.0).round();
    for (bin, &count) in counts.iter().enumerate() {
        // Even a single observation shows.
        let height = (count as f32 / tallest * area.height()).ceil();
        let left = area.left + bin as f32 * pitch;
        sheet.rect(
            Rect { left, top: area.bottom - height, right: left + pitch - gap, ..area }.rounded(),
            stage.theme().shade(0.7),
        );
    }
}
