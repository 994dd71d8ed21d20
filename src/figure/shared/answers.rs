//! The user's questions: their ranges shaded, and their probabilities in words.

use super::{believed, model_label, percent, trace_belief};
use crate::chart::{Align, Chart, Layout, Painter, Part, Style, TextStyle, Xy, fill_under, widest};
use crate::maths::{Belief, Range};
use crate::number::{brief, probability};
use crate::scene::{Color, Moment, Point, Rect};
use crate::study::{Study, question};
use crate::words::Words;

/// With more, the legend alone has the answers.
const MOST_LARGE_QUESTIONS: usize = 3;
const MOST_LARGE_MODELS: usize = 4;

/// "P(μ < 0.2)".
pub fn question_name(range: &Range, words: &Words) -> String {
    question_about(&words.symbol, range, words)
}

pub fn question_about(symbol: &str, range: &Range, words: &Words) -> String {
    let [low, high] = [range.low, range.high].map(|end| words.number(&brief(end)));
    let [below, above] = if range.is_closed { ['≤', '≥'] } else { ['<', '>'] };
    match (range.low, range.high) {
        (f64::NEG_INFINITY, _) => format!("P({symbol} {below} {high})"),
        (_, f64::INFINITY) => format!("P({symbol} {above} {low})"),
        _ => format!("P({low} {below} {symbol} {below} {high})"),
    }
}

/// "0.849".
pub fn answer(belief: &Belief, range: &Range, words: &Words) -> String {
    words.number(&probability(question::probability(belief, range), 3))
}

/// Darkens the part of a density from `low` to `high`.
pub fn shade(painter: &mut Painter, chart: &Chart, curve: &[Xy], [low, high]: [f64; 2], color: Color) {
    let mut part: Vec<Xy> = Vec::new();
    for pair in curve.windows(2).filter(|pair| pair[1].0 > low && pair[0].0 < high) {
        let (a, b) = (pair[0], pair[1]);
        let at = |x: f64| (x, a.1 + (b.1 - a.1) * (x - a.0) / (b.0 - a.0));
        part.extend([if a.0 < low { at(low) } else { a }, if b.0 > high { at(high) } else { b }]);
    }
    part.dedup();
    fill_under(painter, chart, &part, color);
}

/// The shaded ranges of these beliefs, and a line at each end.
pub fn draw_questions(
    painter: &mut Painter,
    style: &Style,
    chart: &Chart,
    study: &Study,
    beliefs: &[(&Belief, Color)],
) {
    for range in &study.design().questions {
        for &(belief, color) in beliefs {
            shade(
                painter,
                chart,
                &trace_belief(chart, belief),
                [range.low, range.high],
                color.with_opacity(0.4 / (beliefs.len() as f32).sqrt()),
            );
        }
        for end in [range.low, range.high].into_iter().filter(|&end| chart.x.holds(end)) {
            chart.line(painter, [(end, chart.y.low), (end, chart.y.high)], &style.pen(style.theme.text, 0.4, &[]));
        }
    }
}

/// A line for each question from the top of `area`, if there is room: each model's answer large, and its
/// prior's beside it.
pub fn large_answers(layout: &mut Layout, study: &Study, area: &mut Rect) {
    let (style, questions) = (layout.style.clone(), &study.design().questions);
    let are_few = questions.len() <= MOST_LARGE_QUESTIONS && study.models().len() <= MOST_LARGE_MODELS;
    if !(are_few && style.shows(Part::Numbers) && style.shows(Part::Posterior)) {
        return;
    }
    for &range in questions {
        let (words, em, study) = (&style.words, style.em(), study.clone());
        let name = format!("{} =", question_name(&range, words));
        let priors: Vec<String> = study
            .models()
            .iter()
            .map(|model| words.say_with("answer-prior", &[("value", &large_answer(&model.prior, &range, words))]))
            .collect();
        let (large, small) = (style.bold(1.6), style.muted(1.0));
        let value_width =
            widest(&style, large, [words.say_with("percent", &[("value", &words.number(">99.9"))])]) + 0.5 * em;
        let prior_width = if style.shows(Part::Prior) { widest(&style, small, &priors) + em } else { 0.0 };
        let name_width = style.text(1.3).width(&style, &name) + 0.5 * em;
        let scale = (area.width() / (name_width + (value_width + prior_width) * priors.len() as f32)).min(1.0);
        if scale < 0.62 || area.height() < 14.0 * em {
            continue;
        }
        let line = area.take_top(1.1 * large.scaled(scale).line_height());
        let start = move |model: usize| {
            Point::new(line.left + scale * (name_width + (value_width + prior_width) * model as f32), line.center().y)
        };
        layout.backdrop.text(&name, Point::new(line.left, line.center().y), Align::Left, style.text(1.3).scaled(scale));
        for (model, prior) in priors.iter().enumerate().filter(|_| prior_width > 0.0) {
            layout.backdrop.text(prior, start(model).moved(scale * value_width, 0.0), Align::Left, small.scaled(scale));
        }
        let told = study.clone();
        layout.narrate(move |words, step| {
            let of_model = |(model, belief)| {
                words.labelled(&model_label(&told, model, words), &format!("{name} {}", answer(belief, &range, words)))
            };
            told.at(step).posteriors().map(of_model).collect::<Vec<_>>().join(". ")
        });
        layout.animate(move |painter, style, moment| {
            let Some(Moment { from, .. }) = believed(style, moment) else { return };
            for (model, belief) in study.at(from).posteriors() {
                let font = TextStyle { color: style.series_pen(model).color, ..large.scaled(scale) };
                let end = start(model).moved(scale * (value_width - 0.5 * em), 0.0);
                painter.text(&large_answer(belief, &range, &style.words), end, Align::Right, font);
            }
        });
    }
}

fn large_answer(belief: &Belief, range: &Range, words: &Words) -> String {
    percent(question::probability(belief, range), 1, words)
}
