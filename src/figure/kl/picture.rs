//! The two densities of a sweep, and the curve of their divergence.

use crate::chart::{
    Align, Axis, Chart, Fits, Layout, Legend, LegendEntry, Margins, Pen, Side, Style, Swatch, TextStyle,
};
use crate::chart::{Part, header, hull, padded, split};
use crate::figure::shared::{caption, draw_curves, peak};
use crate::maths::{Belief, Distribution, Normal};
use crate::number::{decimals_for, fixed, plain, significant};
use crate::scene::{Color, Point, Rect};
use crate::study::Sweep;
use crate::words::Words;

/// The divergence's curve has this many segments over the whole sweep, however few the frames.
const SEGMENTS: u32 = 160;

/// One of the two divergences.
#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    QFromP,
    PFromQ,
}

impl Way {
    fn name(self) -> &'static str {
        if self == Self::QFromP { "KL(Q ‖ P)" } else { "KL(P ‖ Q)" }
    }

    fn divergence(self, sweep: &Sweep, step: f64) -> f64 {
        let (p, q) = (&sweep.p, &sweep.q(step));
        if self == Self::QFromP { q.divergence_from(p) } else { p.divergence_from(q) }
    }

    /// The reverse is dashed, so that both show where they coincide.
    fn pen(self, style: &Style) -> Pen {
        let pen = style.series_pen(if self == Self::QFromP { 2 } else { 3 });
        if self == Self::PFromQ && pen.dashes.is_empty() { style.pen(pen.color, 1.0, &[3.0, 2.6]) } else { pen }
    }
}

/// What the divergence is drawn over.
#[derive(Clone, Copy, PartialEq)]
enum Along {
    /// Q's centre, under the densities.
    Shift,
    /// In a second panel.
    Spread,
    Center,
}

impl Along {
    fn of(sweep: &Sweep) -> Self {
        let widths = [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| sweep.q(share * sweep.steps as f64).typical().width);
        let changes = || widths.windows(2).map(|pair| pair[1] / pair[0] - 1.0);
        match () {
            _ if changes().all(|change| change.abs() < 1e-6) => Self::Shift,
            _ if changes().all(|change| change > 0.0) || changes().all(|change| change < 0.0) => Self::Spread,
            _ => Self::Center,
        }
    }

    fn place(self, q: &Belief) -> f64 {
        if self == Self::Spread { q.typical().width } else { q.typical().at }
    }
}

/// A divergence over the whole sweep: each point's step, its place along the axis, and its height.
type Curve = Vec<(f64, (f64, f64))>;

pub fn lay_out(layout: &mut Layout, sweep: Sweep, ways: &'static [Way]) -> Fits<()> {
    layout.is_sweep = true;
    let style = layout.style.clone();
    let (along, [from, to]) = (Along::of(&sweep), [&sweep.from, &sweep.to].map(Belief::typical));
    let heading = match along {
        Along::Shift => "kl-heading-mean",
        _ if (from.at - to.at).abs() < 1e-6 * from.width => "kl-heading-spread",
        _ => "kl-heading-both",
    };
    let point = move |sweep: &Sweep, way: Way, step: f64| (along.place(&sweep.q(step)), way.divergence(sweep, step));
    let steps = || (0..=SEGMENTS).map(|segment| f64::from(segment) / f64::from(SEGMENTS) * sweep.steps as f64);
    let curves: Vec<Curve> =
        ways.iter().map(|&way| steps().map(|step| (step, point(&sweep, way, step))).collect()).collect();
    let highest = hull(curves.iter().flatten().map(|(_, point)| point.1)).map_or(1.0, |(_, highest)| highest.max(1e-9));
    let color = if let [only] = ways { only.pen(&style).color } else { style.theme.text };
    let (told, shows_numbers) = (sweep.clone(), style.shows(Part::Numbers));
    let status = move |words: &Words, step| {
        if shows_numbers { status(&told, ways, step, highest, words) } else { String::new() }
    };
    header(layout, move |words, _| words.say(heading), status, color)?;
    // A normal P has one minimum, where anyone would look for it.
    let marks_minima = !matches!(sweep.p, Belief::Normal(_));
    let minima: Vec<Curve> = curves.iter().map(|curve| if marks_minima { minima(curve) } else { Vec::new() }).collect();
    legend(&style, sweep.clone(), ways, along, &minima).place(layout, Side::Top)?;
    let (densities, divergences) = charts(layout, &sweep, along, highest, color)?;

    layout.animate(move |painter, style, moment| {
        let step = moment.position();
        draw_curves(
            painter,
            style,
            &densities,
            &[(&sweep.p, style.series_pen(0)), (&sweep.q(step), style.series_pen(1))],
        );
        for (&way, curve) in ways.iter().zip(&curves) {
            let passed = curve.iter().take_while(|(at, _)| *at < step).map(|(_, point)| *point);
            let points: Vec<(f64, f64)> = passed.chain([point(&sweep, way, step)]).collect();
            for finite in points.split(|point| point.1.is_infinite()) {
                divergences.line(painter, finite.iter().copied(), &way.pen(style));
            }
        }
        for (&way, minima) in ways.iter().zip(&minima) {
            let (pen, now) = (way.pen(style), point(&sweep, way, step));
            for at in minima.iter().filter(|(at, _)| *at <= step).filter_map(|(_, point)| divergences.locate(*point)) {
                painter.triangle(at.moved(0.0, -5.0 * pen.width), 2.4 * pen.width, pen.color);
            }
            if now.1.is_infinite() {
                let top = divergences.plot.top;
                painter.arrow(Point::new(divergences.x_at(now.0), top + 2.0 * style.em()), top, &pen.solid());
            }
            divergences.dot(painter, style, now, &pen);
        }
    });
    Ok(())
}

/// The points that are lower than both neighbours, by more than rounding.
fn minima(curve: &Curve) -> Curve {
    let is_least = |near: &&[(f64, (f64, f64))]| {
        near[1].1.1 < near[0].1.1 - 1e-9
            && near[1].1.1 <= near[2].1.1 + 1e-9
            && near[1].1.1 < near[0].1.1.max(near[2].1.1) - 1e-7
    };
    curve.windows(3).filter(is_least).map(|near| near[1]).collect()
}

/// One for the densities and one for the divergences, which may share a plot.
fn charts(layout: &mut Layout, sweep: &Sweep, along: Along, highest: f64, color: Color) -> Fits<(Chart, Chart)> {
    let style = layout.style.clone();
    let (words, ends) = (&style.words, [&sweep.p, &sweep.from, &sweep.to]);
    let in_view = |end: &Belief| {
        let ((low, high), (floor, ceiling)) = (end.bulk(3.0), end.support());
        if matches!(end, Belief::Numerical(_)) { [low, high] } else { [low.max(floor), high.min(ceiling)] }
    };
    let x = Axis::linear(hull(ends.into_iter().flat_map(in_view)).unwrap_or((0.0, 1.0)));
    let (x, y) = (layout.x_axis(x), layout.y_axis(Axis::linear((0.0, 1.254 * peak(ends, x)))));
    if along == Along::Shift {
        return with_second_axis(layout, x, y, highest, color);
    }
    let [left, right] = split(layout.area, 0.52, 1.2 * style.em());
    let places = Axis::linear(hull([&sweep.from, &sweep.to].map(|end| along.place(end))).unwrap_or((0.0, 1.0)));
    let [from, to] = [&sweep.from, &sweep.to]
        .map(Belief::typical)
        .map(|end| words.number(&significant((end.at / end.width * 1e6).round() / 1e6 * end.width, 4)));
    let key = match along {
        Along::Center => "kl-center",
        _ if from == to => "kl-spread",
        _ => "kl-spread-and-mean",
    };
    let x_title = words.say_with(key, &[("from", &from), ("to", &to)]);
    Ok((
        Chart::fixed(layout, left, x, y, Margins::titled("x", &words.say("density")))?,
        Chart::fixed(
            layout,
            right,
            places,
            Axis::linear((0.0, 1.06 * highest)),
            Margins::titled(&x_title, &words.say("kl-axis")),
        )?,
    ))
}

fn status(sweep: &Sweep, ways: &[Way], step: u64, highest: f64, words: &Words) -> String {
    let decimals = decimals_for(highest, 3).max(2);
    let part = |way: &Way| {
        let value = way.divergence(sweep, step as f64);
        let value = if value.is_finite() { words.fixed(value, decimals) } else { "∞".into() };
        format!("{} = {}", way.name(), padded(&value, &words.fixed(highest, decimals)))
    };
    let divergences = ways.iter().map(part).collect::<Vec<_>>().join(&format!("{} ", words.separator));
    words.say_with("kl-status", &[("divergences", &divergences)])
}

fn legend(style: &Style, sweep: Sweep, ways: &'static [Way], along: Along, minima: &[Curve]) -> Legend {
    let curves = [("P", style.series_pen(0)), ("Q", style.series_pen(1))];
    let lines = curves.into_iter().chain(ways.iter().map(|way| (way.name(), way.pen(style))));
    let mut entries: Vec<_> = lines.map(|(label, pen)| LegendEntry::new(label, Swatch::Line(pen))).collect();
    if let Some(first) = minima.iter().flatten().map(|(step, _)| *step).reduce(f64::min) {
        let entry =
            LegendEntry::new(style.words.say("kl-minimum"), Swatch::Triangle(style.pen(style.theme.text, 1.0, &[])));
        entries.push(entry.only_when(move |moment| moment.position() >= first));
    }
    let note = style.words.say(if along == Along::Shift { "kl-right-axis" } else { "kl-second-panel" });
    Legend::new(entries, vec![String::new()], move |words, step| {
        let curves = [vec![caption(Some(&sweep.p), words)], vec![q_caption(&sweep, step, words)]];
        curves.into_iter().chain(ways.iter().map(|_| vec![note.clone()])).collect()
    })
}

/// A parameter that moves keeps its number of decimals.
fn q_caption(sweep: &Sweep, step: u64, words: &Words) -> String {
    let q = sweep.q(step as f64);
    let (Belief::Normal(now), Belief::Normal(from), Belief::Normal(to)) = (&q, &sweep.from, &sweep.to) else {
        return caption(Some(&q), words);
    };
    let shown = |parameter: fn(&Normal) -> f64| {
        let (value, stride) = (parameter(now), (parameter(to) - parameter(from)).abs() / sweep.steps as f64);
        let digits = if plain(stride) == fixed(stride, decimals_for(stride, 1)) { 1 } else { 2 };
        if stride == 0.0 { plain(value) } else { fixed(value, decimals_for(stride, digits)) }
    };
    words.notation("distribution-normal", &[shown(|q| q.mean), shown(|q| q.sd) + "²"])
}

/// One plot with two vertical axes, whose ticks share the grid lines.
fn with_second_axis(layout: &mut Layout, x: Axis, y: Axis, highest: f64, color: Color) -> Fits<(Chart, Chart)> {
    let style = layout.style.clone();
    let (em, area): (f32, Rect) = (style.em(), layout.area);
    let label_ems = 0.64
        * (decimals_for(highest / 10.0, 1) as f64 + (2.0 * highest).log10().clamp(0.0, 9.0) * 1.2 + 1.5).min(13.0)
            as f32;
    let chart = Chart::fixed(
        layout,
        area,
        x,
        y,
        Margins { right: (label_ems + 2.0) * em, ..Margins::titled("x", &style.words.say("density")) },
    )?;
    let intervals = match &chart.y_ticks()[..] {
        [first, second, ..] => (second.share - first.share).recip(),
        _ => 1.0,
    };
    let least = 1.04 * highest / intervals;
    let power = 10f64.powf(least.log10().floor());
    let step = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0]
        .into_iter()
        .map(|digit| digit * power)
        .find(|&step| step >= least)
        .unwrap_or(10.0 * power);
    let second = chart.viewing((x, Axis::stepped(step * intervals, step)));
    second.draw_right_axis(&mut layout.backdrop, &style, color);
    layout.backdrop.text(
        &style.words.say("nats"),
        Point::new(area.right - 0.5 * em, chart.plot.center().y),
        Align::Turned,
        TextStyle { color, ..style.text(1.08) },
    );
    Ok((chart, second))
}
