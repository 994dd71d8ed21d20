//! Log Bayes factors against a reference model, on Jeffreys' bands.

use super::{ModelColumns, Verdict, animate_models, histories, logarithm, short_name, steps_axis};
use crate::chart::{Align, Axis, Block, Chart, Fits, History, Layout, Margins, Part, Style, TextStyle};
use crate::chart::{first_that_fits, hull, widest};
use crate::error::{Error, Result};
use crate::key::Key;
use crate::model::{JEFFREYS_BANDS, Strength};
use crate::scene::{Point, Rect};
use crate::study::{Snapshot, Study};

/// Beyond this, a linear axis would squeeze the bands out of sight.
const COMPRESS_BEYOND: f64 = 6.0;

pub struct FactorPanel {
    pub against: usize,
    /// The user's ranges apply only to a figure's main panel, whose verdict is the figure's heading.
    pub is_main: bool,
}

impl FactorPanel {
    /// Without a reference, it is the model that ends best.
    pub fn new(study: &Study, against: Option<usize>, is_main: bool) -> Result<Self> {
        let (against, count) = (against.unwrap_or_else(|| study.last().best_model()), study.models().len());
        if against >= count {
            let cause = format!("there is no model {against} to compare against");
            return Err(Error::input(cause, format!("models count from 0 to {}", count - 1)).blaming(Key::Against));
        }
        Ok(Self { against, is_main })
    }

    pub fn lay_out(&self, layout: &mut Layout, study: &Study, area: Rect) -> Fits<()> {
        let style = layout.style.clone();
        let (em, words, count) = (style.em(), &style.words, study.models().len());
        let factor = |snapshot: &Snapshot, model: usize| {
            snapshot.standings[model].log10_bayes_factor(&snapshot.standings[self.against])
        };
        let results: Vec<f64> = (0..count).map(|model| factor(study.last(), model)).collect();
        let lines = if study.is_result_only() { Vec::new() } else { histories(study, study.n(), count, factor) };
        let reached = hull(lines.iter().flat_map(History::values).chain(results.iter().copied())).unwrap_or_default();
        // The notes on direction get a line of their own at each end, and so do the numbers on bars.
        let has_notes = area.height() > 10.5 * em;
        let spare_ems = if study.is_result_only() { 2.9 } else { 1.6 };
        let headroom = if has_notes { f64::from(spare_ems * em / (area.height() - 5.0 * em)).min(0.3) } else { 0.04 };
        let y = self.vertical_axis(layout, reached, headroom);

        let band_font = style.muted(if area.width() > 26.0 * em { 0.95 } else { 0.75 });
        let band_names = JEFFREYS_BANDS.map(|(_, strength)| words.say(strength.key()));
        let band_width = widest(&style, band_font, band_names.iter().flat_map(|name| name.split(' '))) + 0.2 * em;
        let y_title = words.say(if area.height() > 12.0 * em { "bayes-factor-axis" } else { "bayes-factor-short" });
        let margins = Margins { right: band_width + 0.6 * em, ..Margins::titled("", &y_title).headed(&style) };
        let columns = study.is_result_only().then(|| ModelColumns::new(layout, study, area, y, margins)).transpose()?;
        let chart = if let Some(columns) = columns {
            columns.chart
        } else {
            let (x, x_title) = steps_axis(study, words);
            let x = if self.is_main { layout.x_axis(x) } else { x };
            Chart::new(layout, area, &[(x, y)], Margins { x_title: &x_title, ..margins })?
        };
        draw_bands(layout, &chart, band_font, band_width);
        chart.draw_axes(&mut layout.backdrop, &style);
        self.draw_heading(layout, study, chart);
        if has_notes && count > 1 {
            self.draw_directions(layout, study, &chart, band_font);
        }
        match columns {
            Some(columns) => draw_results(layout, columns, &results, has_notes),
            None => animate_models(layout, chart, lines),
        }
        Ok(())
    }

    fn vertical_axis(&self, layout: &mut Layout, (low, high): (f64, f64), headroom: f64) -> Axis {
        // Each end shows something of the next band out.
        let reach = |gap: f64| gap.max(if gap > 1.0 { 2.1 } else { 0.75 });
        let scaled = |range: (f64, f64)| {
            if range.1.max(-range.0) > COMPRESS_BEYOND { Axis::compressed(range) } else { Axis::linear(range) }
        };
        let own = scaled((-reach(-low), reach(high))).with_headroom(headroom);
        let chosen = if self.is_main { layout.y_axis(own) } else { own };
        if chosen == own { own } else { scaled((chosen.low, chosen.high)) }
    }

    fn draw_heading(&self, layout: &mut Layout, study: &Study, chart: Chart) {
        let style = layout.style.clone();
        let Some(verdict) = Verdict::new(study, self.against) else { return };
        if self.is_main {
            let name = short_name(study, self.against, &style.words);
            let wordings =
                ["bayes-factor-each-log", "bayes-factor-each"].into_iter().skip(usize::from(!chart.y.is_compressed()));
            return chart.draw_heading(layout, wordings.map(|key| style.words.say_with(key, &[("model", &name)])));
        }
        if !style.shows(Part::Numbers) {
            return;
        }
        let (at, room) = chart.heading_place(&style);
        let fitting = |in_full: bool| {
            let width = widest(
                &style,
                style.text(1.08),
                layout.shown_steps().map(|step| verdict.say(step, in_full, &style.words)),
            );
            (room / width > 0.7).then(|| (in_full, style.text(1.08).scaled((room / width).min(1.0))))
        };
        let Some((in_full, font)) = fitting(true).or_else(|| fitting(false)) else { return };
        let told = verdict.clone();
        layout.narrate(move |words, step| told.say(step, true, words));
        layout.animate(move |painter, style: &Style, moment| {
            painter.text(&verdict.say(moment.from, in_full, &style.words), at, Align::Left, font)
        });
    }

    /// Says which way favours the reference.
    fn draw_directions(&self, layout: &mut Layout, study: &Study, chart: &Chart, font: TextStyle) {
        let style = layout.style.clone();
        let (em, names) = (style.em(), [short_name(study, self.against, &style.words), String::new()]);
        let ends = [
            ("bayes-factor-up", chart.y.high > 0.0, chart.plot.top + 0.8 * em),
            ("bayes-factor-down", chart.y.low < 0.0, chart.plot.bottom - 0.8 * em),
        ];
        for (key, _, y) in ends.into_iter().filter(|&(_, is_in_view, _)| is_in_view) {
            let wordings = names.iter().map(|name| style.words.say_with(key, &[("model", name)]).trim().to_owned());
            if let Some((note, font)) = first_that_fits(&style, font, chart.plot.width() - em, wordings) {
                layout.backdrop.text(&note, Point::new(chart.plot.right - 0.5 * em, y), Align::Right, font);
            }
        }
    }
}

/// A bar for each model. One that is out of range, or infinite, runs to the edge without a number.
fn draw_results(layout: &mut Layout, columns: ModelColumns, factors: &[f64], has_room: bool) {
    let style = layout.style.clone();
    let labels: Vec<String> = factors.iter().map(|&factor| logarithm(factor, &style.words)).collect();
    let font = columns.fitting(&style, &labels, style.text(1.0)).filter(|_| has_room);
    let (plot, margin) = (columns.chart.plot, 2.6 * style.em());
    for (model, (&factor, label)) in factors.iter().zip(&labels).enumerate().filter(|(_, (factor, _))| !factor.is_nan())
    {
        let is_clear = (plot.top + margin..plot.bottom - margin).contains(&columns.chart.y_at(factor));
        columns.draw_bar(
            &mut layout.backdrop,
            &style,
            model,
            factor,
            font.filter(|_| is_clear).map(|font| (label.as_str(), font)),
        );
    }
}

/// Shades each band, and names those that are tall enough, all in one size.
fn draw_bands(layout: &mut Layout, chart: &Chart, font: TextStyle, width: f32) {
    let style = layout.style.clone();
    let mut bands: Vec<(Strength, Rect)> = Vec::new();
    for (rank, (start, strength)) in JEFFREYS_BANDS.into_iter().enumerate() {
        let end = JEFFREYS_BANDS.get(rank + 1).map_or(f64::INFINITY, |next| next.0);
        for range in if rank == 0 { vec![(-end, end)] } else { vec![(start, end), (-end, -start)] } {
            let band = chart.rect((chart.x.low, chart.x.high), range).rounded();
            if rank > 0 && band.height() > 0.0 {
                layout.backdrop.rect(band, style.theme.shade(0.07 * rank as f32));
            }
            bands.push((strength, band));
        }
    }
    let labels = |scale: f32| {
        let label = |&(strength, band): &(Strength, Rect)| {
            let block = |key: &str| Block::wrap(&style, &style.words.say(key), font.scaled(scale), width);
            // Two lines need room around them, or the names run together.
            let is_crowded = strength == Strength::Slight && band.height() < 1.3 * block(strength.key()).height();
            let block = block(if is_crowded { "band-slight-short" } else { strength.key() });
            (block.height() <= band.height() + 0.2 * block.size()).then_some((block, band))
        };
        bands.iter().filter_map(label).collect::<Vec<_>>()
    };
    // A sliver of a band at the plot's edge is no reason to shrink the others' names.
    let is_whole = |band: &Rect| band.top > chart.plot.top && band.bottom < chart.plot.bottom;
    let scales = [0.72, 0.85, 1.0].into_iter().filter(|scale| scale * font.size >= 0.65 * style.em());
    let best = scales.map(labels).max_by_key(|labels| labels.iter().filter(|(_, band)| is_whole(band)).count());
    for (label, band) in best.unwrap_or_default() {
        let corner = Point::new(band.right + 0.6 * style.em(), band.center().y - label.height() / 2.0);
        label.draw(&mut layout.backdrop, corner, Align::Left);
    }
}
