//! All posteriors on one plot, with the true value, their intervals, and where a following view is.

use super::answers::large_answers;
use super::{Axes, DensityPlots, Ghosts, References, Rug, Views, believed, draw_region, during, step_before};
use crate::chart::{Align, Axis, Chart, Fits, Layout, Margins, Painter, Part, Style, first_that_fits};
use crate::number::{decimals_for, significant};
use crate::scene::{Point, Rect};
use crate::study::Study;

pub struct PosteriorPanel {
    pub axes: Axes,
    pub intervals: bool,
    /// Only for a figure whose legend explains them.
    pub ghosts: Option<Ghosts>,
    pub shows_data: bool,
    /// An entry of the catalogue.
    pub x_title: &'static str,
}

impl PosteriorPanel {
    /// Of μ, without earlier beliefs or data.
    pub fn plain(axes: Axes, intervals: bool) -> Self {
        Self { axes, intervals, ghosts: None, shows_data: false, x_title: "parameter-title" }
    }

    pub fn lay_out(&self, layout: &mut Layout, study: &Study, mut area: Rect) -> Fits<Chart> {
        let (style, study) = (layout.style.clone(), study.clone());
        let (em, words, count, level) = (style.em(), &style.words, study.models().len() as f32, study.design().level);
        let views = Views::of_posteriors(layout, &study, self.axes, &[]);
        let locator = views.is_following.then(|| area.take_bottom(1.5 * em));
        large_answers(layout, &study, &mut area);
        let references = References::of(&study, &style);
        let (label_height, intervals) = (references.label_height(&style), self.intervals);
        let lane = if intervals && count > 1.0 { (0.65 * em).min(0.2 * area.height() / count) } else { 0.0 };
        let mut x_title = words.say(self.x_title);
        if self.intervals {
            let key = if study.design().is_hdi { "posterior-regions" } else { "posterior-intervals" };
            x_title = words.say_with(key, &[("title", &x_title), ("level", &words.percent(level))]);
        }
        let y_title = words.say(views.y_title());
        let rug = (self.shows_data && style.shows(Part::Data))
            .then(|| Rug::new(&study, &views, layout.shown_steps()))
            .flatten();
        let rug_height = rug.as_ref().map_or(0.0, |rug| rug.height(&style));
        let margins = Margins {
            above: label_height + lane * (count + 0.5),
            rug: rug_height,
            right: views.right_margin() * em,
            ..Margins::titled(&x_title, &y_title)
        };
        let chart = Chart::new(layout, area, &views.all(), margins)?;
        let under_plot = |strip: Rect| Rect { left: chart.plot.left, right: chart.plot.right, ..strip };
        let locator = locator.map(|strip| locator_bar(layout, under_plot(strip), views.full));
        if rug.is_some() {
            Rug::draw_name(&mut layout.backdrop, &style, &chart);
        }
        let (plots, ghosts) = (DensityPlots::new(layout, vec![chart], views), self.ghosts.clone());
        layout.animate(move |painter, style, moment| {
            if let Some(bar) = locator {
                draw_view_on(painter, style, bar, plots.views.full, plots.at(0, moment).x);
            }
            let chart = plots.begin(painter, style, 0, moment);
            references.draw_labelled(painter, style, &chart, area.top);
            if let Some(ghosts) = &ghosts {
                ghosts.draw(
                    painter,
                    style,
                    (&plots, &chart),
                    &study,
                    [step_before(study.steps(), moment.to), moment.to],
                );
            }
            plots.draw_posteriors(painter, style, &chart, &study, moment, None);
            if let Some(moment) = believed(style, moment).filter(|_| intervals) {
                for (model, belief) in during(&study, moment).posteriors() {
                    let y = (lane > 0.0).then_some(area.top + label_height + lane * (model as f32 + 0.5));
                    draw_region(painter, &chart, &study, belief, &style.series_pen(model), y);
                }
            }
            if let Some(rug) = &rug {
                rug.draw(painter, style, &chart, moment.to);
            }
        });
        Ok(chart)
    }
}

/// A bar that stands for the full range, between its two ends' values.
fn locator_bar(layout: &mut Layout, mut strip: Rect, full: Axis) -> Rect {
    let style = layout.style.clone();
    let (font, gap, y) = (style.muted(0.85), 0.5 * style.em(), strip.center().y + 0.15 * style.em());
    let digits = |end: f64| 3 + decimals_for(full.span() / end.abs().max(full.span()), 1);
    let [low, high] = [full.low, full.high].map(|end| style.words.number(&significant(end, digits(end))));
    let right_width = font.width(&style, &high) + gap;
    let wordings = [style.words.say_with("zoomed", &[("low", &low)]), low];
    if let Some((left, font)) = first_that_fits(&style, font, 0.7 * strip.width() - right_width, wordings) {
        let start = strip.take_left(font.width(&style, &left) + gap).left;
        layout.backdrop.text(&left, Point::new(start, y), Align::Left, font);
        layout.backdrop.text(&high, Point::new(strip.take_right(right_width).right, y), Align::Right, font);
    }
    let bar = Rect { top: y - 0.2 * style.em(), bottom: y + 0.2 * style.em(), ..strip }.rounded();
    layout.backdrop.rect(bar, style.theme.shade(0.18));
    bar
}

fn draw_view_on(painter: &mut Painter, style: &Style, bar: Rect, full: Axis, view: Axis) {
    let [left, right] =
        [view.low, view.high].map(|end| bar.left + full.share(end).clamp(0.0, 1.0) as f32 * bar.width());
    let (grow, least) = ((0.15 * style.em()).round(), style.hairline() * 1.5);
    let marker = Rect { left: left - least, top: bar.top - grow, right: right + least, bottom: bar.bottom + grow };
    painter.rect(marker, style.theme.muted);
}
