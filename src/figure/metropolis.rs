//! A Metropolis chain walks on a posterior, and its visits pile up into that curve.

use std::sync::Arc;

use super::drawing::{self, Drawing};
use super::input;
use super::shared::{ValueFormat, is_lone, model_label, peak, trace_belief};
use crate::chart::{Axis, Chart, Fits, Layout, Legend, LegendEntry, Margins, Painter, Part, Side, Style, Swatch};
use crate::chart::{header, outline, stack};
use crate::error::{Error, Result};
use crate::key::Key;
use crate::limits;
use crate::maths::{Belief, Distribution};
use crate::number::{fixed, probability};
use crate::scene::{Color, Moment, Point, Rect};
use crate::study::chain::{GOOD_STEP, Move, walk};
use crate::study::{Kind, Pace, Study, frame_steps};
use crate::words::Words;

const BINS: usize = 32;
/// The histogram grows until there are this many visits, and has unit area from then on.
const FULL_FROM: usize = 40;
/// How many of the latest steps the lower plot shows.
const RECENT: usize = 100;

/// A seeded random walk on the final posterior of the first model that has a density and no atoms.
#[derive(Clone, Copy, Debug)]
pub struct Metropolis {
    /// The standard deviation of a proposed step. Without one, it is a step that mixes well.
    pub proposal: Option<f64>,
    /// Of the chain.
    pub seed: u64,
    /// Frames after the opening one. The first steps get one each.
    pub frames: u64,
}

impl Default for Metropolis {
    fn default() -> Self {
        Self { proposal: None, seed: 42, frames: 150 }
    }
}

impl Metropolis {
    pub(crate) const NAME: &str = "metropolis";
    pub(crate) const TAKES: &[Kind] = input::ONE_RUN;
    const LENGTH: u64 = 10_000;

    /// Lays the figure out.
    pub fn draw(&self, study: &Study, style: &Style) -> Result<Drawing> {
        input::check(Self::NAME, Self::TAKES, study)?;
        let (model, target) = Self::target(study)?;
        let step = self.proposal.map_or(Ok(GOOD_STEP * target.typical().width), |step| limits::PROPOSAL.check(step))?;
        let moves = walk(target, step, self.seed).take(Self::LENGTH as usize).collect();
        let chain = Arc::new(Chain { target: target.clone(), model, moves });
        let steps = frame_steps(Self::LENGTH, limits::FRAMES.check(self.frames)?, Pace::Widening);
        let style = drawing::style_for_steps(Self::NAME, study, &steps, style)?;
        drawing::of_steps(Self::NAME, &steps, study.models().len(), &style, &|layout| {
            lay_out(layout, study, chain.clone())
        })
    }

    pub(crate) fn target(study: &Study) -> Result<(usize, &Belief)> {
        study.last().posteriors().find(|(_, belief)| belief.atoms().is_empty()).ok_or_else(|| {
            Error::input("metropolis needs a model with a continuous prior", "add one, such as beta(2,2)")
                .blaming(Key::Prior)
        })
    }
}

struct Chain {
    target: Belief,
    model: usize,
    moves: Vec<Move>,
}

impl Chain {
    fn until(&self, step: u64) -> &[Move] {
        &self.moves[..step as usize]
    }

    fn visits_color(&self, style: &Style) -> Color {
        style.theme.background.towards(style.series_pen(self.model).color, 0.4)
    }
}

fn lay_out(layout: &mut Layout, study: &Study, chain: Arc<Chain>) -> Fits<()> {
    let style = layout.style.clone();
    let (words, counted, shows_numbers) = (&style.words, chain.clone(), style.shows(Part::Numbers));
    let status = move |words: &Words, step: u64| {
        let accepted = counted.until(step).iter().filter(|next| next.is_accepted).count() as f64;
        let share = words.say_with("percent", &[("value", &fixed(100.0 * accepted / step as f64, 0))]);
        if step > 0 && shows_numbers { words.say_with("metropolis-rate", &[("share", &share)]) } else { String::new() }
    };
    header(layout, |words, step| words.say_of("metropolis-heading", step, &[]), status, style.theme.muted)?;
    legend(study, &style, chain.clone()).place(layout, Side::Right)?;

    let (target, (floor, ceiling)) = (&chain.target, study.domain().support());
    let (low, high) = target.bulk(4.5);
    let x = layout.x_axis(Axis::linear((low.max(floor), high.min(ceiling))));
    // A chain that is stuck piles its visits higher than the curve.
    let tallest_bar = histogram(&chain.moves, x).into_iter().fold(0.0, f64::max);
    let y = layout.y_axis(Axis::linear((0.0, (1.4 * peak([target], x)).max(1.1 * tallest_bar))));
    let (upper, lower) = charts(layout, x, y, &words.say("parameter-title"))?;

    let curve = trace_belief(&upper, target);
    layout.animate(move |painter, style, moment| {
        let past = chain.until(moment.from);
        draw_histogram(painter, &upper, past, chain.visits_color(style));
        outline(painter, &upper, &curve, &style.series_pen(chain.model).solid());
        draw_proposal(painter, style, &upper, &chain, moment);
        if let Some(lower) = lower {
            let recent = past.iter().rev().take(RECENT + 1).enumerate().map(|(age, next)| (next.to(), -(age as f64)));
            lower.line(painter, recent, &style.pen(style.theme.text, 0.45, &[]));
        }
    });
    Ok(())
}

/// The density above and, if there is room, the path below it on the same axis.
fn charts(layout: &mut Layout, x: Axis, y: Axis, x_title: &str) -> Fits<(Chart, Option<Chart>)> {
    let style = layout.style.clone();
    let [y_title, path_title] = ["density", "metropolis-axis"].map(|key| style.words.say(key));
    layout.first_that_works([true, false], |layout, has_path| {
        if !has_path {
            return Ok((Chart::fixed(layout, layout.area, x, y, Margins::titled(x_title, &y_title))?, None));
        }
        let [above, below] = stack(layout.area, 0.6, 0.0);
        let mut upper = Chart::new(layout, above, &[(x, y)], Margins::titled("", &y_title))?;
        let mut lower = Chart::new(
            layout,
            below,
            &[(x, Axis::whole((-(RECENT as f64), 0.0)))],
            Margins::titled(x_title, &path_title),
        )?;
        let (left, right) = (upper.plot.left.max(lower.plot.left), upper.plot.right.min(lower.plot.right));
        for chart in [&mut upper, &mut lower] {
            (chart.plot.left, chart.plot.right) = (left, right);
            chart.draw_grid(&mut layout.backdrop, &style);
        }
        Ok((upper, Some(lower)))
    })
}

/// The density of visits in each bin.
fn histogram(moves: &[Move], x: Axis) -> [f64; BINS] {
    let (mut counts, width) = ([0u32; BINS], x.span() / BINS as f64);
    for next in moves.iter().filter(|next| x.holds(next.to())) {
        counts[(((next.to() - x.low) / width) as usize).min(BINS - 1)] += 1;
    }
    counts.map(|count| f64::from(count) / moves.len().max(FULL_FROM) as f64 / width)
}

/// A short or stuck chain piles its visits too high for the plot, so its bars shrink to fit.
fn draw_histogram(painter: &mut Painter, chart: &Chart, moves: &[Move], color: Color) {
    let width = chart.x.span() / BINS as f64;
    let densities = histogram(moves, chart.x);
    let scale = (chart.y.high / densities.into_iter().fold(0.0, f64::max)).min(1.0);
    for (bin, density) in densities.into_iter().enumerate() {
        let left = chart.x.low + bin as f64 * width;
        let bar = chart.rect((left, left + width), (0.0, scale * density)).rounded();
        painter.rect(Rect { right: bar.right - 1.0, ..bar }, color);
    }
}

/// The move that is under way, or else the latest: a line to the proposed point, and the walker on the curve.
fn draw_proposal(painter: &mut Painter, style: &Style, chart: &Chart, chain: &Chain, moment: Moment) {
    let on_curve = |x: f64| Point::new(chart.x_at(x), chart.y_at(chain.target.density(x)));
    let (pen, walker) = (style.pen(style.theme.accent, 0.8, &[]), style.pen(style.theme.text, 1.2, &[]));
    let mut here = chain.moves[0].from;
    if let Some(next) = chain.until(moment.to).last() {
        let is_gliding = moment.to == moment.from + 1;
        let reach = if is_gliding { moment.fraction as f32 } else { 1.0 };
        let (start, end) = (on_curve(next.from), on_curve(next.proposed));
        let tip = start.moved(reach * (end.x - start.x), reach * (end.y - start.y));
        painter.line([start, tip], &pen);
        if !is_gliding && chart.x.holds(next.proposed) {
            painter.disc(end, 3.4 * pen.width, pen.color);
            painter.disc(end, 2.4 * pen.width, style.theme.background);
        }
        here = if is_gliding { next.from } else { next.to() };
    }
    if chart.x.holds(here) {
        painter.disc(on_curve(here), 1.6 * walker.width, walker.color);
    }
}

fn legend(study: &Study, style: &Style, chain: Arc<Chain>) -> Legend {
    let (words, format) = (&style.words, ValueFormat::of(study));
    let name = if is_lone(study) { String::new() } else { model_label(study, chain.model, words) };
    let begun = |entry: LegendEntry| entry.only_when(|moment| moment.to > 0);
    let entries = vec![
        LegendEntry::new(
            words.labelled(&name, &words.say("posterior")),
            Swatch::Line(style.series_pen(chain.model).solid()),
        ),
        begun(LegendEntry::new(words.say("metropolis-visits"), Swatch::Patch(chain.visits_color(style)))),
        begun(LegendEntry::new(
            words.say("metropolis-proposal"),
            Swatch::Line(style.pen(style.theme.accent, 0.8, &[])),
        )),
    ];
    Legend::new(entries, vec![String::new(); 2], move |words, step| {
        let mean = |value: f64| vec![format!("{} {}", words.say("table-mean"), format.write(value, words))];
        let mut rows = vec![mean(chain.target.mean())];
        if let Some(last) = chain.until(step).last() {
            let chance = words.say_with("metropolis-chance", &[("value", &words.number(&probability(last.chance, 2)))]);
            rows.push(mean(chain.until(step).iter().map(Move::to).sum::<f64>() / step as f64));
            rows.push(vec![
                chance,
                words.say(if last.is_accepted { "metropolis-accepted" } else { "metropolis-rejected" }),
            ]);
        }
        rows
    })
}
