//! Log Bayes factors against a reference model, on Jeffreys' bands.

use super::parts::*;
use super::{Kind, Stage};
use crate::scene::{Point, Rect};
use crate::stats::{JEFFREYS_BANDS, Standing};

pub const KIND: Kind = Kind {
    name: "bayes-factor",
    about: "log Bayes factors against one model, on Jeffreys' scale",
    default_format: "png",
    shows_data: true,
    lay_out,
};

/// Beyond this, a linear axis would squeeze the bands out of sight.
const COMPRESS_BEYOND: f64 = 6.0;

fn lay_out(page: &mut Page) -> Fits<()> {
    data_header(page, |_, _| "Bayes factors".into())?;
    let against = reference(&page.stage);
    let legend = Legend::of_models(&page.stage, &["", "log₁₀ B"], move |_, _, index, standings| {
        vec![Legend::logarithm(standings[index].log10_bayes_factor(&standings[against]))]
    });
    legend.place(page, Side::Top)?;
    panel(page, page.area, true)
}

fn reference(stage: &Stage) -> usize {
    stage.choices.against.unwrap_or_else(|| Standing::best(&stage.study.standings(stage.last())))
}

/// The user's ranges apply only if this is the figure's main panel.
pub fn panel(page: &mut Page, area: Rect, is_main: bool) -> Fits<()> {
    let stage = page.stage.clone();
    let (em, against) = (stage.em(), reference(&stage));
    let lines = History::of(&stage, stage.last(), |_, standings| {
        standings.iter().map(|standing| standing.log10_bayes_factor(&standings[against])).collect()
    });
    let (low, high) = hull(lines.iter().flat_map(History::values)).unwrap_or_default();
    // Each end shows something of the next band out.
    let reach = |gap: f64| gap.max(if gap > 1.0 { 2.1 } else { 0.75 });
    let range = (-reach(-low), reach(high));
    let (x_range, y_range) = if is_main { (stage.style.x_range, stage.style.y_range) } else { (None, None) };
    let shown = y_range.unwrap_or(range);
    let is_compressed = shown.1.max(-shown.0) > COMPRESS_BEYOND;
    // The notes on direction get a line of their own at each end.
    let has_notes = area.height() > 10.5 * em;
    let headroom = if has_notes { f64::from(1.6 * em / (area.height() - 5.0 * em)) } else { 0.04 };
    let y = if is_compressed { Axis::compressed(shown) } else { Axis::linear(shown) }
        .with_headroom(headroom)
        .unless(y_range);
    let (x, x_title) = steps_axis(&stage, stage.last());

    let band_style = stage.muted(if area.width() > 26.0 * em { 0.95 } else { 0.75 });
    let band_width = band_style.width(&stage, "mentioning") + 0.2 * em;
    let y_title = if area.height() > 12.0 * em { "log₁₀ Bayes factor" } else { "log₁₀ B" };
    let margins = Margins { right: band_width + 0.6 * em, ..Margins::titled(&x_title, y_title).headed(&stage) };
    let chart = Chart::new(page, area, &[(x.unless(x_range), y)], margins)?;
    draw_bands(page, &chart, band_style, band_width);
    chart.draw_axes(&mut page.backdrop, &stage);

    // A long label gives way to its first words.
    let label = &stage.study.models[against].label;
    let shortened = label.rmatch_indices(' ').filter(|(end, _)| *end > 6).map(|(end, _)| format!("{}…", &label[..end]));
    let names: Vec<String> =
        [label.clone()].into_iter().chain(shortened).chain([format!("model {}", against + 1)]).collect();
    let extent = if is_compressed { ", log scale past ±2" } else { ", whole run" };
    let headings =
        [format!("Gap to {label}{extent}")].into_iter().chain(names.iter().map(|name| format!("Gap to {name}")));
    chart.draw_heading(page, &headings.collect::<Vec<_>>());
    let ends = [
        ("↑ against", chart.y.high > 0.0, chart.plot.top + 0.8 * em),
        ("↓ for", chart.y.low < 0.0, chart.plot.bottom - 0.8 * em),
    ];
    for (way, _, y) in ends.into_iter().filter(|end| end.1 && has_notes) {
        let wordings = names.iter().map(|name| format!("{way} {name}")).chain([way.into()]).collect::<Vec<_>>();
        if let Some((note, style)) = first_that_fits(&stage, band_style, chart.plot.width() - em, &wordings) {
            page.backdrop.text(&note, Point::new(chart.plot.right - 0.5 * em, y), Align::Right, style);
        }
    }
    History::animate(page, chart, History::of_models(&stage, lines));
    Ok(())
}

/// Shades each band, and names those that are tall enough, all in one size.
fn draw_bands(page: &mut Page, chart: &Chart, style: Type, width: f32) {
    let stage = page.stage.clone();
    let mut bands: Vec<(&str, Rect)> = Vec::new();
    for (rank, (start, name)) in JEFFREYS_BANDS.into_iter().enumerate() {
        let end = JEFFREYS_BANDS.get(rank + 1).map_or(f64::INFINITY, |next| next.0);
        for range in if rank == 0 { vec![(-end, end)] } else { vec![(start, end), (-end, -start)] } {
            let band = chart.rect((chart.x.low, chart.x.high), range).rounded();
            if rank > 0 && band.height() > 0.0 {
                page.backdrop.rect(band, stage.theme().shade(0.07 * rank as f32));
            }
            bands.push((name, band));
        }
    }
    let labels = |scale: f32| {
        let label = |&(name, band): &(&str, Rect)| {
            let block = |text: &str| Block::wrap(&stage, text, style.scaled(scale), width);
            // Two lines need room around them, or the names run together.
            let is_crowded = name.contains(' ') && band.height() < 1.3 * block(name).height();
            Some((block(if is_crowded { "slight" } else { name }), band))
                .filter(|(block, _)| block.height() <= band.height() + 0.2 * block.size())
        };
        bands.iter().filter_map(label).collect::<Vec<_>>()
    };
    // A sliver of a band at the plot's edge is no reason to shrink the others' names.
    let is_whole = |band: &Rect| band.top > chart.plot.top && band.bottom < chart.plot.bottom;
    let scales = [0.72, 0.85, 1.0].into_iter().filter(|scale| scale * style.size >= 0.65 * stage.em());
    let best = scales.map(labels).max_by_key(|labels| labels.iter().filter(|(_, band)| is_whole(band)).count());
    for (label, band) in best.unwrap_or_default() {
        label.draw(
            &mut page.backdrop,
            Point::new(band.right + 0.6 * stage.em(), band.center().y - label.height() / 2.0),
            Align::Left,
        );
    }
}
