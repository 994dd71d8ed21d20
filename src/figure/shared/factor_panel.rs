//! Log Bayes factors against a reference model, on Jeffreys' bands.

use super::{animate_models, histories, model_label, steps_axis};
use crate::chart::{Align, Axis, Block, Chart, Fits, History, Layout, Margins, TextStyle, first_that_fits, hull};
use crate::error::{Error, Result};
use crate::key::Key;
use crate::model::{JEFFREYS_BANDS, Strength};
use crate::scene::{Point, Rect};
use crate::study::Study;
use crate::words::Words;

/// Beyond this, a linear axis would squeeze the bands out of sight.
const COMPRESS_BEYOND: f64 = 6.0;

pub struct FactorPanel {
    pub against: usize,
    /// The user's ranges apply only to a figure's main panel.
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
        let (em, words) = (style.em(), &style.words);
        let lines = histories(study, study.n(), study.models().len(), |snapshot, model| {
            snapshot.standings[model].log10_bayes_factor(&snapshot.standings[self.against])
        });
        let (low, high) = hull(lines.iter().flat_map(History::values)).unwrap_or_default();
        // Each end shows something of the next band out.
        let reach = |gap: f64| gap.max(if gap > 1.0 { 2.1 } else { 0.75 });
        let (x_range, y_range) = if self.is_main { (style.x_range, style.y_range) } else { (None, None) };
        let shown = y_range.unwrap_or((-reach(-low), reach(high)));
        let is_compressed = shown.1.max(-shown.0) > COMPRESS_BEYOND;
        // The notes on direction get a line of their own at each end.
        let has_notes = area.height() > 10.5 * em;
        let headroom = if has_notes { f64::from(1.6 * em / (area.height() - 5.0 * em)) } else { 0.04 };
        let y = if is_compressed { Axis::compressed(shown) } else { Axis::linear(shown) };
        let y = y.with_headroom(headroom).overridden_by(y_range);
        let (x, x_title) = steps_axis(study, words);

        let band_font = style.muted(if area.width() > 26.0 * em { 0.95 } else { 0.75 });
        let band_width = band_font.width(&style, "mentioning") + 0.2 * em;
        let y_title = words.say(if area.height() > 12.0 * em { "bayes-factor-axis" } else { "bayes-factor-short" });
        let margins = Margins { right: band_width + 0.6 * em, ..Margins::titled(&x_title, &y_title).headed(&style) };
        let chart = Chart::new(layout, area, &[(x.overridden_by(x_range), y)], margins)?;
        draw_bands(layout, &chart, band_font, band_width);
        chart.draw_axes(&mut layout.backdrop, &style);

        let names = self.names_of_reference(study, words);
        let about = |key: &'static str| names.iter().map(move |name| words.say_with(key, &[("model", name)]));
        let in_full = about(if is_compressed { "bayes-factor-gap-log" } else { "bayes-factor-gap-whole" }).take(1);
        chart.draw_heading(layout, in_full.chain(about("bayes-factor-gap")));
        let ends = [
            ("bayes-factor-up", chart.y.high > 0.0, chart.plot.top + 0.8 * em),
            ("bayes-factor-down", chart.y.low < 0.0, chart.plot.bottom - 0.8 * em),
        ];
        for (key, _, y) in ends.into_iter().filter(|&(_, is_in_view, _)| is_in_view && has_notes) {
            let wordings = about(key).chain([words.say_with(key, &[("model", "")]).trim().into()]);
            if let Some((note, font)) = first_that_fits(&style, band_font, chart.plot.width() - em, wordings) {
                layout.backdrop.text(&note, Point::new(chart.plot.right - 0.5 * em, y), Align::Right, font);
            }
        }
        animate_models(layout, chart, lines);
        Ok(())
    }

    /// From the longest: a long label gives way to its first words, and then to its number.
    fn names_of_reference(&self, study: &Study, words: &Words) -> Vec<String> {
        let label = model_label(study, self.against, words);
        let shortened =
            label.rmatch_indices(' ').filter(|(end, _)| *end > 6).map(|(end, _)| format!("{}…", &label[..end]));
        let by_number = words.say_with("model-number-inline", &[("number", &(self.against + 1).to_string())]);
        [label.clone()].into_iter().chain(shortened).chain([by_number]).collect()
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
