//! A fixed P, a moving Q, and the divergence between them.

use super::parts::*;
use super::{Direction, Kind, Stage};
use crate::number::{decimals_for, fixed, plain, typeset};
use crate::scene::{Point, Rect};
use crate::stats::{Gaussian, Sweep};

pub const KIND: Kind = Kind {
    name: "kl",
    about: "the KL divergence between two normals as one of them moves",
    default_format: "gif",
    shows_data: false,
    lay_out,
};

/// The divergence's curve has this many segments over the whole sweep, however few the frames.
const SEGMENTS: u32 = 160;

impl Direction {
    fn name(self) -> &'static str {
        if self == Self::QFromP { "KL(Q ‖ P)" } else { "KL(P ‖ Q)" }
    }

    fn divergence(self, sweep: &Sweep, step: f64) -> f64 {
        if self == Self::QFromP {
            sweep.q(step).divergence_from(sweep.p)
        } else {
            sweep.p.divergence_from(sweep.q(step))
        }
    }

    /// The reverse is dashed, so that both show where they coincide.
    fn pen(self, stage: &Stage) -> Pen {
        let pen = stage.model_pen(if self == Self::QFromP { 2 } else { 3 });
        if self == Self::PFromQ && pen.dashes.is_empty() { stage.pen(pen.color, 1.0, &[3.0, 2.6]) } else { pen }
    }
}

fn lay_out(page: &mut Page) -> Fits<()> {
    let stage = page.stage.clone();
    let (sweep, directions) = (stage.choices.sweep, stage.choices.directions);
    let spread_varies = sweep.from.sd != sweep.to.sd;
    let title = match (sweep.from.mean != sweep.to.mean, spread_varies) {
        (_, false) => "KL divergence as Q moves past P",
        (false, true) => "KL divergence as Q's spread changes",
        (true, true) => "KL divergence as Q moves and changes spread",
    };
    let highest = directions
        .iter()
        .flat_map(|way| [0, sweep.steps].map(|end| way.divergence(&sweep, end as f64)))
        .fold(1e-9, f64::max);
    let color = if let [only] = directions { only.pen(&stage).color } else { stage.theme().text };
    header(page, move |_, _| title.into(), move |stage, step| status(stage, step, highest), color)?;
    legend(&stage, spread_varies).place(page, Side::Top)?;

    let ends = [sweep.p, sweep.from, sweep.to];
    let x = Axis::linear(
        hull(ends.iter().flat_map(|end| [-3.0, 3.0].map(|z| end.mean + z * end.sd))).unwrap_or((0.0, 1.0)),
    );
    let peak = ends.iter().map(|end| end.belief().density(end.mean)).fold(0.0, f64::max);
    let (x, y) = (x.unless(stage.style.x_range), Axis::linear((0.0, 1.254 * peak)).unless(stage.style.y_range));
    let (densities, divergences) = if spread_varies {
        let [left, right] = split(page.area, 0.52, 1.2 * stage.em());
        let spreads = Axis::linear((sweep.from.sd.min(sweep.to.sd), sweep.from.sd.max(sweep.to.sd)));
        let [from, to] = [sweep.from.mean, sweep.to.mean].map(|mean| typeset(plain(mean)));
        let x_title =
            if from == to { "σ of Q".into() } else { format!("σ of Q, as its mean goes from {from} to {to}") };
        let nats = Axis::linear((0.0, 1.06 * highest));
        (
            Chart::fixed(page, left, x, y, Margins::titled("x", "density"))?,
            Chart::fixed(page, right, spreads, nats, Margins::titled(&x_title, "divergence, nats"))?,
        )
    } else {
        with_second_axis(page, x, y, highest, color)?
    };

    page.animate(move |sheet, stage, step| {
        let (p, q) = (sweep.p.belief(), sweep.q(step as f64).belief());
        draw_beliefs(sheet, stage, &densities, &[(&p, stage.model_pen(0)), (&q, stage.model_pen(1))]);
        let point = |way: &Direction, step: f64| {
            (if spread_varies { sweep.q(step).sd } else { sweep.q(step).mean }, way.divergence(&sweep, step))
        };
        for way in directions {
            let passed = (0..SEGMENTS)
                .map(|segment| f64::from(segment) / f64::from(SEGMENTS) * sweep.steps as f64)
                .take_while(|&at| at < step as f64);
            divergences.line(sheet, passed.chain([step as f64]).map(|at| point(way, at)), &way.pen(stage));
        }
        directions.iter().for_each(|way| divergences.dot(sheet, stage, point(way, step as f64), &way.pen(stage)));
    });
    Ok(())
}

fn status(stage: &Stage, step: u64, highest: f64) -> String {
    let decimals = decimals_for(highest, 3).max(2);
    let part = |way: &Direction| {
        let value = fixed(way.divergence(&stage.choices.sweep, step as f64), decimals);
        format!("{} = {}", way.name(), padded(&value, &fixed(highest, decimals)))
    };
    stage.choices.directions.iter().map(part).collect::<Vec<_>>().join(",  ") + " nats"
}

fn legend(stage: &Stage, spread_varies: bool) -> Legend {
    let mut entries =
        vec![Entry::new("P", Swatch::Line(stage.model_pen(0))), Entry::new("Q", Swatch::Line(stage.model_pen(1)))];
    entries.extend(stage.choices.directions.iter().map(|way| Entry::new(way.name(), Swatch::Line(way.pen(stage)))));
    let note = if spread_varies { "second panel" } else { "at Q's mean, right axis" };
    Legend::new(entries, &[""], move |stage, step| {
        let Sweep { p, from, to, steps } = stage.choices.sweep;
        // A parameter that moves keeps its number of decimals.
        let shown = |parameter: fn(Gaussian) -> f64| {
            let (value, stride) =
                (parameter(stage.choices.sweep.q(step as f64)), (parameter(to) - parameter(from)).abs() / steps as f64);
            let digits = if plain(stride) == fixed(stride, decimals_for(stride, 1)) { 1 } else { 2 };
            if stride == 0.0 { plain(value) } else { fixed(value, decimals_for(stride, digits)) }
        };
        let normal = |mean: String, sd: String| vec![typeset(format!("N({mean}, {sd}²)"))];
        let notes = stage.choices.directions.iter().map(|_| vec![note.into()]);
        [normal(plain(p.mean), plain(p.sd)), normal(shown(|q| q.mean), shown(|q| q.sd))]
            .into_iter()
            .chain(notes)
            .collect()
    })
}

/// One plot with two vertical axes, whose ticks share the grid lines.
fn with_second_axis(
    page: &mut Page,
    x: Axis,
    y: Axis,
    highest: f64,
    color: crate::scene::Color,
) -> Fits<(Chart, Chart)> {
    let stage = page.stage.clone();
    let (em, area): (f32, Rect) = (stage.em(), page.area);
    let label_ems = 0.64
        * (decimals_for(highest / 10.0, 1) as f64 + (2.0 * highest).log10().clamp(0.0, 9.0) * 1.2 + 1.5).min(13.0)
            as f32;
    let chart =
        Chart::fixed(page, area, x, y, Margins { right: (label_ems + 2.0) * em, ..Margins::titled("x", "density") })?;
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
    second.draw_right_axis(&mut page.backdrop, &stage, color);
    page.backdrop.text(
        "nats",
        Point::new(area.right - 0.5 * em, chart.plot.center().y),
        Align::Turned,
        Type { color, ..stage.text(1.08) },
    );
    Ok((chart, second))
}
