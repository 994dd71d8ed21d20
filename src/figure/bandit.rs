//! Thompson sampling: a row for each arm with its posterior and its draw, beside the pulls and the regret.

use std::sync::Arc;

use super::drawing::{self, Drawing};
use super::shared::{Axes, DensityPlots, ModelColumns, References, Views, during, histories, model_labels};
use super::shared::{part_tally, peak, steps_axis};
use crate::chart::{
    Align, Axis, Block, Chart, Cramped, Fits, History, Layout, Legend, LegendEntry, Margins, Painter, Part,
};
use crate::chart::{Pen, Side, Style, Swatch, TextStyle, header, hull, split, stack, widest};
use crate::error::Result;
use crate::number::{decimals_for, significant};
use crate::observed::Domain;
use crate::scene::{Moment, Point, Rect};
use crate::study::bandit::Game;
use crate::study::{Kind, Study};
use crate::words::Words;

/// However far one arm is ahead, each curve fills this share of its row.
const LEAST_FILLED: f64 = 0.35;

/// Thompson sampling on a study's simulated groups, for as many pulls as it has observations.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Bandit {}

impl Bandit {
    pub(crate) const NAME: &str = "bandit";
    pub(crate) const TAKES: &[Kind] = &[Kind::Groups];

    /// Plays the game, and lays the figure out.
    pub fn draw(&self, study: &Study, style: &Style) -> Result<Drawing> {
        let game = Arc::new(Game::play(study)?);
        drawing::of_study(Self::NAME, &game.study.by_part(), &[], &with_game_words(study, style), &|layout, study| {
            lay_out(layout, study, &game)
        })
    }
}

/// Pulls and wins, unless the user has other words.
fn with_game_words(study: &Study, style: &Style) -> Style {
    let (mut own, words) = (style.clone(), &style.words);
    let names = &mut own.words.names;
    names.noun.get_or_insert_with(|| ["bandit-pull", "bandit-pulls"].map(|key| words.say(key)));
    if study.domain() == Domain::Binary && names.outcomes.is_none() {
        names.outcomes = Some(["bandit-win", "bandit-loss"].map(|key| words.say(key)));
        names.quantity.get_or_insert_with(|| words.say("bandit-quantity"));
    }
    own
}

fn lay_out(layout: &mut Layout, study: &Study, game: &Arc<Game>) -> Fits<()> {
    let style = layout.style.clone();
    let (own, played, shows_data) = (study.clone(), game.clone(), style.shows(Part::Data));
    let labels = model_labels(study, &style.words);
    let status = move |words: &Words, step: u64| match played.pulls[..step as usize].last().filter(|_| shows_data) {
        None => String::new(),
        Some(pull) if own.domain() == Domain::Binary => {
            words.labelled(&labels[pull.arm], &words.outcomes[usize::from(pull.outcome == 0.0)])
        }
        Some(pull) => words.labelled(&labels[pull.arm], &words.number(&significant(pull.outcome, 3))),
    };
    header(layout, |words, step| words.say_of("bandit-heading", step, &[]), status, style.theme.text)?;

    let [arms, side] = split(layout.area, 0.64, 1.4 * style.em());
    let panels = [stack(side, 0.38, style.em()), split(side, 0.4, style.em())];
    let arrangements = panels.map(|[pulls, regret]| (arms, Some(pulls), Some(regret)));
    let fewer = [(arms, None, Some(side)), (layout.area, None, None)];
    layout.first_that_works(arrangements.into_iter().chain(fewer), |layout, (arms, pulls, regret)| {
        arms_panel(layout, study, game, arms)?;
        pulls.map_or(Ok(()), |area| pulls_panel(layout, study, area))?;
        regret.map_or(Ok(()), |area| regret_panel(layout, study, game, area))
    })
}

fn arms_panel(layout: &mut Layout, study: &Study, game: &Arc<Game>, area: Rect) -> Fits<()> {
    let (style, study, game) = (layout.style.clone(), study.clone(), game.clone());
    let (words, references) = (&style.words, References::of(&study, &style));
    let dots = [("bandit-draw", style.theme.muted, 1.3), ("bandit-chosen", style.theme.accent, 2.0)].map(
        |(key, color, weight)| {
            LegendEntry::new(words.say(key), Swatch::Dot(style.pen(color, weight, &[])))
                .only_when(|moment| moment.to > 0)
        },
    );
    let key = Legend::plain(dots.into_iter().chain(references.entries(&style)).collect());
    let mut area = layout.within(area, |layout| key.place(layout, Side::Top))?;

    let (count, views) = (study.models().len(), Views::of_posteriors(layout, &study, Axes::Fixed, &[]));
    let names = area.take_left(name_width(layout, &study).min(0.36 * area.width()));
    let x_title = words.say("parameter-title");
    let whole = Chart::fixed(layout, area, views.full, Axis::blank(1.0), Margins::titled(&x_title, ""))?;
    let height = whole.plot.height() / count as f32;
    let row = |arm: usize| {
        let mut chart = whole.viewing(views.at_step(0));
        chart.plot =
            Rect::sized(whole.plot.left, whole.plot.top + height * arm as f32, whole.plot.width(), height).rounded();
        chart.plot.take_top(0.12 * height);
        layout.backdrop.rect(
            Rect { top: chart.plot.bottom, bottom: chart.plot.bottom + style.hairline(), ..chart.plot },
            style.theme.axis,
        );
        chart
    };
    let charts: Vec<Chart> = (0..count).map(row).collect();
    name_rows(layout, &study, &charts, Rect { bottom: names.top + height, ..names })?;

    let plots = DensityPlots { charts, views };
    layout.animate(move |painter, style, moment| {
        for (arm, belief) in during(&study, moment).posteriors() {
            let mut chart = plots.at(arm, moment);
            if !plots.views.is_of_probability {
                chart.y.high = chart.y.high.min(peak([belief], chart.x) / LEAST_FILLED).max(1e-100);
            }
            references.draw(painter, &chart, Some(arm));
            plots.draw_posteriors(painter, style, &chart, &study, moment, Some(arm));
        }
        draw_draws(painter, style, &plots.charts, &game, moment);
    });
    Ok(())
}

fn shows_tallies(style: &Style) -> bool {
    style.shows(Part::Data) && style.shows(Part::Numbers)
}

fn tally_width(layout: &Layout, study: &Study) -> f32 {
    let (style, arms) = (&layout.style, 0..study.models().len());
    let tallies =
        layout.shown_steps().flat_map(|step| arms.clone().map(move |arm| part_tally(study, arm, step, &style.words)));
    if shows_tallies(style) { widest(style, style.muted(0.95), tallies) } else { 0.0 }
}

fn name_width(layout: &Layout, study: &Study) -> f32 {
    let style = &layout.style;
    widest(style, style.bold(1.15), model_labels(study, &style.words)).max(tally_width(layout, study))
}

/// Each arm's label in a `cell` beside its row and, if there is room, its tally under that.
fn name_rows(layout: &mut Layout, study: &Study, rows: &[Chart], cell: Rect) -> Fits<()> {
    let (style, study) = (layout.style.clone(), study.clone());
    let font = style.muted(0.95).scaled((cell.width() / tally_width(layout, &study)).min(1.0));
    let has_tallies = shows_tallies(&style) && font.size > 0.62 * style.em() && cell.height() > 2.8 * style.em();
    let below = if has_tallies { font.line_height() } else { 0.0 };
    let (labels, mut places) = (model_labels(&study, &style.words), Vec::new());
    for (arm, (label, row)) in labels.iter().zip(rows).enumerate() {
        let bold = style.bold((cell.height() / style.em() / 1.4).min(1.15));
        let block = Block::fit(
            &style,
            label,
            TextStyle { color: style.series_pen(arm).color, ..bold },
            cell.width(),
            cell.height() - below,
        )?;
        if block.size() < 0.6 * style.em() {
            return Err(Cramped);
        }
        let top = Point::new(cell.left, row.plot.bottom - (cell.height() + block.height() + below) / 2.0);
        block.draw(&mut layout.backdrop, top, Align::Left);
        places.push(top.moved(0.0, block.height() + 0.45 * below));
    }
    if shows_tallies(&style) {
        let told = study.clone();
        layout.narrate(move |words, step| {
            let each = labels
                .iter()
                .enumerate()
                .map(|(arm, label)| words.labelled(label, &part_tally(&told, arm, step, words)));
            each.collect::<Vec<_>>().join(". ")
        });
    }
    layout.animate(move |painter, style, moment| {
        for (arm, &at) in places.iter().enumerate().filter(|_| has_tallies) {
            painter.text(&part_tally(&study, arm, moment.from, &style.words), at, Align::Left, font);
        }
    });
    Ok(())
}

/// Those that chose the latest pull, on each row's baseline. One that is out of view stays at the edge.
fn draw_draws(painter: &mut Painter, style: &Style, rows: &[Chart], game: &Game, moment: Moment) {
    let Some(pull) = game.pulls[..moment.to as usize].last() else { return };
    let radius = (0.36 * style.em()).min(0.25 * rows[0].plot.height());
    for (arm, (row, &draw)) in rows.iter().zip(&pull.draws).enumerate() {
        let center = Point::new(row.x_at(draw), row.plot.bottom);
        let (ring, color) = if arm == pull.arm { (1.6, style.theme.accent) } else { (1.2, style.theme.background) };
        painter.disc(center, ring * radius, color);
        painter.disc(center, radius, style.series_pen(arm).color);
    }
}

fn pulls_panel(layout: &mut Layout, study: &Study, area: Rect) -> Fits<()> {
    let (style, study) = (layout.style.clone(), study.clone());
    let most = hull(study.last().parts.iter().map(|arm| arm.count())).map_or(1.0, |(_, most)| most.max(1.0));
    let title = style.words.say("nouns");
    let columns =
        ModelColumns::new(layout, &study, area, Axis::whole((0.0, 1.05 * most)), Margins::titled("", &title))?;
    columns.chart.draw_grid(&mut layout.backdrop, &style);
    layout.animate(move |painter, style, moment| {
        for (arm, seen) in during(&study, moment).parts.iter().enumerate() {
            columns.draw_bar(painter, style, arm, seen.count(), None);
        }
    });
    Ok(())
}

fn regret_panel(layout: &mut Layout, study: &Study, game: &Arc<Game>, area: Rect) -> Fits<()> {
    let (style, own, played) = (layout.style.clone(), study.clone(), game.clone());
    let pens: [Pen; 2] = [style.pen(style.theme.text, 1.0, &[]), style.pen(style.theme.muted, 0.7, &[0.0, 2.4])];
    let regrets = move |step: u64| [played.regret(&own.at(step).parts), played.random_regret(step as f64)];
    let highest = hull(regrets(study.n())).map_or(1.0, |(_, highest)| highest);
    let names = ["bandit-thompson", "bandit-random"].map(|key| style.words.say(key));
    let entries = names.into_iter().zip(&pens).map(|(name, pen)| LegendEntry::new(name, Swatch::Line(pen.clone())));
    let key = Legend::new(entries.collect(), vec![String::new()], move |words, step| {
        regrets(step).map(|regret| vec![words.fixed(regret, decimals_for(highest, 3))]).into()
    });
    let area = layout.within(area, |layout| key.place(layout, Side::Top))?;

    let ((x, x_title), y_title) = (steps_axis(study, &style.words), style.words.say("bandit-regret"));
    let y = Axis::linear((0.0, if highest > 0.0 { 1.05 * highest } else { 1.0 }));
    let chart = Chart::fixed(layout, area, x, y, Margins::titled(&x_title, &y_title))?;
    let lines = histories(study, study.n(), 2, |snapshot, line| {
        if line == 0 { game.regret(&snapshot.parts) } else { game.random_regret(snapshot.data.count()) }
    });
    History::animate(layout, chart, lines.into_iter().zip(pens).collect());
    Ok(())
}
