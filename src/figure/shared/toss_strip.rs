//! The tosses so far, in a place that never scrolls: coins, cells or a proportion bar.

use super::during;
use crate::chart::{Align, Layout, Part, Style, TextStyle, widest};
use crate::observed::Domain;
use crate::scene::{Color, Point, Rect};
use crate::study::Study;

const MOST_COINS: u64 = 30;
const MOST_CELLS: u64 = 500;

pub struct TossStrip(Rect);

impl TossStrip {
    /// Takes room from the bottom of the layout, if there are tosses.
    pub fn reserve(layout: &mut Layout, study: &Study) -> Option<Self> {
        if study.domain() != Domain::Binary
            || !study.kind().has_one_mu()
            || study.n() == 0
            || !layout.style.shows(Part::Data)
        {
            return None;
        }
        let em = layout.style.em();
        let height = if layout.area.height() > 26.0 * em { 2.9 } else { 2.2 };
        let strip = layout.area.take_bottom(height * em);
        layout.area.take_bottom(0.3 * height * em);
        Some(Self(strip.rounded()))
    }

    /// Draws the tosses under `plot`, with a key to their right.
    pub fn draw(self, layout: &mut Layout, study: &Study, plot: Rect) {
        let style = layout.style.clone();
        let (em, n, whole, key) = (style.em(), study.n(), self.0, &style.words.outcomes);
        let font = TextStyle { size: (whole.height() / 2.6).min(0.95 * em), ..style.muted(1.0) };
        let key_width = 2.6 * em + widest(&style, font, key);
        let fits_coins = |width: f32| !study.is_result_only() && n <= MOST_COINS && width >= 12.0 * n as f32;
        // H and T need no key.
        let is_plain = style.words.is_about_a_coin() && fits_coins(plot.width());
        let has_key = key_width < 0.4 * whole.width() && !is_plain;
        let right = if has_key { plot.right.min(whole.right - key_width) } else { plot.right };
        let area = Rect { left: plot.left, right, ..whole }.rounded();
        match cell_layout(area, n) {
            _ if fits_coins(area.width()) => coins(layout, study.clone(), area),
            Some((columns, pitch)) => cells(layout, study.clone(), area, columns, pitch),
            None => proportion_bar(layout, study.clone(), area),
        }
        for (row, word) in key.iter().enumerate().filter(|_| has_key) {
            let at = Point::new(right + 1.3 * em, whole.top + whole.height() * (0.25 + 0.5 * row as f32));
            let side = (0.7 * em).round();
            layout.backdrop.rect(
                Rect::sized(at.x.round(), (at.y - side / 2.0).round(), side, side),
                outcome_color(&style, row == 0),
            );
            layout.backdrop.text(word, at.moved(1.2 * em, 0.0), Align::Left, font);
        }
    }
}

fn outcome_color(style: &Style, is_success: bool) -> Color {
    if is_success { style.theme.text } else { style.theme.shade(0.42) }
}

fn unseen_color(style: &Style) -> Color {
    style.theme.shade(0.08)
}

/// Without a real order, the successes come first.
fn tosses(study: &Study, step: u64) -> impl Iterator<Item = (usize, bool)> + '_ {
    let successes = study.at(step).data.sum() as usize;
    let toss = move |(index, &value): (usize, &f64)| {
        (index, if study.is_result_only() { index < successes } else { value > 0.0 })
    };
    study.trace().first_values.iter().take(step as usize).enumerate().map(toss)
}

fn coins(layout: &mut Layout, study: Study, area: Rect) {
    let n = study.n() as usize;
    let pitch = (area.width() / n as f32).min(0.8 * area.height());
    let radius = 0.43 * pitch;
    let center = move |index: usize| Point::new(area.left + (index as f32 + 0.5) * pitch, area.center().y);
    let letters = layout.style.words.toss_letters();
    (0..n).for_each(|index| layout.backdrop.disc(center(index), radius, unseen_color(&layout.style)));
    layout.animate(move |painter, style, moment| {
        let theme = &style.theme;
        for (index, is_success) in tosses(&study, moment.to) {
            if index as u64 + 1 == moment.to {
                painter.disc(center(index), 0.53 * pitch, theme.accent);
            }
            painter.disc(center(index), radius, outcome_color(style, is_success));
            let font = TextStyle {
                size: 1.15 * radius,
                is_bold: true,
                color: if is_success { theme.background } else { theme.text },
            };
            painter.text(&letters[usize::from(is_success)], center(index), Align::Center, font);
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
    layout.animate(move |painter, style, moment| {
        let colors = [false, true].map(|is_success| outcome_color(style, is_success));
        tosses(&study, moment.to)
            .for_each(|(index, is_success)| painter.rect(cell(index), colors[usize::from(is_success)]));
    });
}

fn proportion_bar(layout: &mut Layout, study: Study, area: Rect) {
    let bar = Rect::sized(area.left, area.top + 0.28 * area.height(), area.width(), 0.44 * area.height()).rounded();
    layout.backdrop.rect(bar, unseen_color(&layout.style));
    layout.animate(move |painter, style, moment| {
        if let Some(share) = during(&study, moment).mean() {
            painter.rect(bar, outcome_color(style, false));
            painter.rect(Rect { right: bar.left + share as f32 * bar.width(), ..bar }, outcome_color(style, true));
        }
    });
}
