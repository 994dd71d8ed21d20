//! A fixed P, a moving Q, and the divergence between them.

use super::drawing::{self, Drawing};
use super::shared::draw_curves;
use crate::chart::{
    Align, Axis, Chart, Fits, Layout, Legend, LegendEntry, Margins, Pen, Side, Style, Swatch, TextStyle,
};
use crate::chart::{Part, header, hull, padded, split};
use crate::error::{Error, Result};
use crate::key::Key;
use crate::limits;
use crate::maths::{Belief, Distribution, Normal};
use crate::number::{decimals_for, fixed, plain};
use crate::scene::{Color, Point, Rect};
use crate::study::Sweep;
use crate::words::Words;

/// The divergence's curve has this many segments over the whole sweep, however few the frames.
const SEGMENTS: u32 = 160;

/// The KL divergence between two normals as one of them moves. It needs no study.
#[derive(Clone, Copy, Debug)]
pub struct Kl {
    /// The fixed P.
    pub p: Normal,
    /// Where Q starts.
    pub from: Normal,
    /// Where Q ends. Its mean and spread move evenly.
    pub to: Normal,
    /// Frames after the opening one.
    pub frames: u64,
    /// Which divergence to draw.
    pub direction: Direction,
}

/// Which way a divergence is measured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Direction {
    /// KL(Q ‖ P).
    #[default]
    QFromP,
    /// KL(P ‖ Q).
    PFromQ,
    /// Each of them.
    Both,
}

impl Default for Kl {
    fn default() -> Self {
        let [p, from, to] = [0.0, -5.0, 5.0].map(|mean| Normal { mean, sd: 1.0 });
        Self { p, from, to, frames: 100, direction: Direction::default() }
    }
}

impl Kl {
    pub(crate) const NAME: &str = "kl";

    /// Lays the figure out.
    pub fn draw(&self, style: &Style) -> Result<Drawing> {
        let sweep = Sweep { p: self.p, from: self.from, to: self.to, steps: limits::FRAMES.check(self.frames)? };
        if sweep.from == sweep.to {
            let cause = format!("{} and {} are the same, so Q would not move", Key::KlFrom, Key::KlTo);
            return Err(Error::input(cause, "change the mean or the spread of one of them").blaming(Key::KlTo));
        }
        if let Some(still) = style.stills.iter().find(|&&still| still > sweep.steps) {
            let cause = format!("{} {still} is past the end: there are {} steps in the KL sweep", Key::At, sweep.steps);
            let hint =
                format!("give {} from 0 to {}, or name the figures that you want without kl", Key::At, sweep.steps);
            return Err(Error::input(cause, hint).blaming(Key::At));
        }
        style.check_own_texts()?;
        let ways: &[Way] = match self.direction {
            Direction::QFromP => &[Way::QFromP],
            Direction::PFromQ => &[Way::PFromQ],
            Direction::Both => &[Way::QFromP, Way::PFromQ],
        };
        let steps: Vec<u64> = (0..=sweep.steps).collect();
        drawing::of_steps(Self::NAME, &steps, 4, style, |layout| lay_out(layout, sweep, ways))
    }
}

/// One of the two divergences.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    QFromP,
    PFromQ,
}

impl Way {
    fn name(self) -> &'static str {
        if self == Self::QFromP { "KL(Q ‖ P)" } else { "KL(P ‖ Q)" }
    }

    fn divergence(self, sweep: &Sweep, step: f64) -> f64 {
        let (p, q) = (sweep.p, sweep.q(step));
        if self == Self::QFromP { q.divergence_from(p) } else { p.divergence_from(q) }
    }

    /// The reverse is dashed, so that both show where they coincide.
    fn pen(self, style: &Style) -> Pen {
        let pen = style.series_pen(if self == Self::QFromP { 2 } else { 3 });
        if self == Self::PFromQ && pen.dashes.is_empty() { style.pen(pen.color, 1.0, &[3.0, 2.6]) } else { pen }
    }
}

fn lay_out(layout: &mut Layout, sweep: Sweep, ways: &'static [Way]) -> Fits<()> {
    layout.is_sweep = true;
    let style = layout.style.clone();
    let (words, spread_varies) = (&style.words, sweep.from.sd != sweep.to.sd);
    let heading = match (sweep.from.mean != sweep.to.mean, spread_varies) {
        (_, false) => "kl-heading-mean",
        (false, true) => "kl-heading-spread",
        (true, true) => "kl-heading-both",
    };
    let at_the_ends = ways.iter().flat_map(|way| [0, sweep.steps].map(|end| way.divergence(&sweep, end as f64)));
    let highest = at_the_ends.fold(1e-9, f64::max);
    let color = if let [only] = ways { only.pen(&style).color } else { style.theme.text };
    let shows_numbers = style.shows(Part::Numbers);
    header(
        layout,
        move |words, _| words.say(heading),
        move |words, step| if shows_numbers { status(&sweep, ways, step, highest, words) } else { String::new() },
        color,
    )?;
    legend(&style, sweep, ways).place(layout, Side::Top)?;

    let ends = [sweep.p, sweep.from, sweep.to];
    let x = Axis::linear(
        hull(ends.iter().flat_map(|end| [-3.0, 3.0].map(|z| end.mean + z * end.sd))).unwrap_or((0.0, 1.0)),
    );
    let peak = ends.iter().map(|end| end.density(end.mean)).fold(0.0, f64::max);
    let (x, y) = (layout.x_axis(x), layout.y_axis(Axis::linear((0.0, 1.254 * peak))));
    let (densities, divergences) = if spread_varies {
        let [left, right] = split(layout.area, 0.52, 1.2 * style.em());
        let spreads = Axis::linear((sweep.from.sd.min(sweep.to.sd), sweep.from.sd.max(sweep.to.sd)));
        let [from, to] = [sweep.from.mean, sweep.to.mean].map(|mean| words.plain(mean));
        let x_title = words
            .say_with(if from == to { "kl-spread" } else { "kl-spread-and-mean" }, &[("from", &from), ("to", &to)]);
        let nats = Axis::linear((0.0, 1.06 * highest));
        (
            Chart::fixed(layout, left, x, y, Margins::titled("x", &style.words.say("density")))?,
            Chart::fixed(layout, right, spreads, nats, Margins::titled(&x_title, &words.say("kl-axis")))?,
        )
    } else {
        with_second_axis(layout, x, y, highest, color)?
    };

    layout.animate(move |painter, style, moment| {
        let step = moment.position();
        let (p, q) = (Belief::from(sweep.p), Belief::from(sweep.q(step)));
        draw_curves(painter, style, &densities, &[(&p, style.series_pen(0)), (&q, style.series_pen(1))]);
        let point = |way: &Way, step: f64| {
            (if spread_varies { sweep.q(step).sd } else { sweep.q(step).mean }, way.divergence(&sweep, step))
        };
        for way in ways {
            let passed = (0..SEGMENTS)
                .map(|segment| f64::from(segment) / f64::from(SEGMENTS) * sweep.steps as f64)
                .take_while(|&at| at < step);
            divergences.line(painter, passed.chain([step]).map(|at| point(way, at)), &way.pen(style));
        }
        ways.iter().for_each(|way| divergences.dot(painter, style, point(way, step), &way.pen(style)));
    });
    Ok(())
}

fn status(sweep: &Sweep, ways: &[Way], step: u64, highest: f64, words: &Words) -> String {
    let decimals = decimals_for(highest, 3).max(2);
    let part = |way: &Way| {
        let value = words.fixed(way.divergence(sweep, step as f64), decimals);
        format!("{} = {}", way.name(), padded(&value, &words.fixed(highest, decimals)))
    };
    let divergences = ways.iter().map(part).collect::<Vec<_>>().join(&format!("{} ", words.separator));
    words.say_with("kl-status", &[("divergences", &divergences)])
}

fn legend(style: &Style, sweep: Sweep, ways: &'static [Way]) -> Legend {
    let curves = [("P", style.series_pen(0)), ("Q", style.series_pen(1))];
    let lines = curves.into_iter().chain(ways.iter().map(|way| (way.name(), way.pen(style))));
    let entries = lines.map(|(label, pen)| LegendEntry::new(label, Swatch::Line(pen))).collect();
    let note = style.words.say(if sweep.from.sd == sweep.to.sd { "kl-right-axis" } else { "kl-second-panel" });
    Legend::new(entries, vec![String::new()], move |words, step| {
        let Sweep { p, from, to, steps } = sweep;
        // A parameter that moves keeps its number of decimals.
        let shown = |parameter: fn(Normal) -> f64| {
            let (value, stride) =
                (parameter(sweep.q(step as f64)), (parameter(to) - parameter(from)).abs() / steps as f64);
            let digits = if plain(stride) == fixed(stride, decimals_for(stride, 1)) { 1 } else { 2 };
            if stride == 0.0 { plain(value) } else { fixed(value, decimals_for(stride, digits)) }
        };
        let normal = |mean: String, sd: String| vec![words.notation("distribution-normal", [mean, sd + "²"])];
        let curves = [normal(plain(p.mean), plain(p.sd)), normal(shown(|q| q.mean), shown(|q| q.sd))];
        curves.into_iter().chain(ways.iter().map(|_| vec![note.clone()])).collect()
    })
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
