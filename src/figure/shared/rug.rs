//! Counts and measurements on the parameter's own axis, with how many fall outside it.

use super::Views;
use crate::chart::{Align, Axis, Chart, Painter, Style, first_that_fits};
use crate::observed::Domain;
use crate::scene::{Point, Rect};
use crate::study::{Bins, Study};

/// More observations than this, or more equal ones, are bars.
const MOST_DOTS: u64 = 60;
const HIGHEST_PILE: usize = 4;
const MOST_BINS: f64 = 60.0;
/// The height of the line for the numbers that fall outside, in ems.
const NOTES: f32 = 1.2;

pub struct Rug {
    marks: Marks,
    /// The height of the marks, in ems.
    ems: f32,
    has_notes: bool,
}

enum Marks {
    Dots {
        values: Vec<f64>,
        rings_newest: bool,
    },
    /// For each step that is shown. Bars are as high as the `tallest` count.
    Bars {
        bins: Vec<(u64, Bins)>,
        tallest: u64,
        are_counts: bool,
    },
    /// A view that closes in on the mean is far too narrow for a histogram.
    OutsideOnly(Vec<(u64, Bins)>),
}

/// Tosses are not on the axis, a total alone has no values to show, and groups must not look pooled.
fn has_values(study: &Study) -> bool {
    let is_total_only = study.observations().is_total_only(study.domain());
    study.domain() != Domain::Binary && !is_total_only && study.kind().has_one_mu() && study.n() > 0
}

fn equals(values: &[f64], value: f64) -> usize {
    values.iter().filter(|&&other| other == value).count()
}

fn highest_pile(values: &[f64]) -> usize {
    values.iter().map(|&value| equals(values, value)).max().unwrap_or(1)
}

impl Rug {
    /// All the observations, for a plot that shows these `steps`.
    pub fn new(study: &Study, views: &Views, steps: impl Iterator<Item = u64>) -> Option<Self> {
        if !has_values(study) {
            return None;
        }
        let mut steps: Vec<u64> = steps.collect();
        steps.sort_unstable();
        steps.dedup();
        let mut values = study.trace().first_values.clone();
        if study.n() <= MOST_DOTS && highest_pile(&values) <= HIGHEST_PILE {
            if study.is_result_only() {
                values.sort_by(f64::total_cmp);
            }
            return Some(Self::of_dots(values, !study.is_result_only(), 1.9, views, &steps));
        }
        let edges = |x: Axis| if views.is_following { vec![x.low, x.high] } else { bin_edges(x, study.domain()) };
        let bins = Bins::count(study, steps.iter().map(|&step| (step, edges(views.at_step(step).0))).collect());
        let tallest = bins.last()?.iter().map(|(.., count)| count).max().unwrap_or(0);
        let has_notes = bins.iter().any(|bins| bins.outside() != [0, 0]);
        let bins = steps.into_iter().zip(bins).collect();
        Some(if views.is_following {
            Self { marks: Marks::OutsideOnly(bins), ems: 0.3, has_notes: true }
        } else {
            Self {
                marks: Marks::Bars { bins, tallest, are_counts: study.domain() == Domain::Counts },
                ems: 1.9,
                has_notes,
            }
        })
    }

    /// The first few observations in a low strip, for panels that show these `steps`.
    pub fn of_few(study: &Study, views: &Views, steps: &[u64]) -> Option<Self> {
        let has_real_order = has_values(study) && !study.observations().is_order_simulated();
        let values = study.trace().first_values.get(..*steps.last()? as usize).filter(|_| has_real_order)?;
        Some(Self::of_dots(values.to_vec(), false, 1.2, views, steps))
    }

    fn of_dots(values: Vec<f64>, rings_newest: bool, ems: f32, views: &Views, steps: &[u64]) -> Self {
        let has_notes = steps.iter().any(|&step| outside(&values[..step as usize], views.at_step(step).0) != [0, 0]);
        Self { marks: Marks::Dots { values, rings_newest }, ems, has_notes }
    }

    pub fn height(&self, style: &Style) -> f32 {
        (self.ems + if self.has_notes { NOTES } else { 0.0 }) * style.em()
    }

    /// Names the strip, if its left margin has room.
    pub fn draw_name(painter: &mut Painter, style: &Style, chart: &Chart) {
        let room = chart.left_margin() + 0.9 * style.em();
        if let Some((name, font)) = first_that_fits(style, style.muted(0.9), room, [style.words.say("data")]) {
            let at = Point::new(chart.plot.left - 0.5 * style.em(), chart.rug().center().y + 0.25 * style.em());
            painter.text(&name, at, Align::Right, font);
        }
    }

    /// The first `step` observations.
    pub fn draw(&self, painter: &mut Painter, style: &Style, chart: &Chart, step: u64) {
        let (whole, em) = (chart.rug(), style.em());
        let strip = Rect { top: whole.bottom - self.ems * em, ..whole };
        let outside = match &self.marks {
            Marks::Dots { values, rings_newest } => {
                let seen = values.len().min(step as usize);
                draw_dots(painter, style, chart, strip, (values, seen), *rings_newest);
                outside(&values[..seen], chart.x)
            }
            Marks::Bars { bins, tallest, are_counts } => {
                draw_bars(painter, style, chart, strip, (at_step(bins, step), *tallest), *are_counts);
                at_step(bins, step).outside()
            }
            Marks::OutsideOnly(bins) => at_step(bins, step).outside(),
        };
        let undrawn = if matches!(self.marks, Marks::OutsideOnly(_)) { step - outside[0] - outside[1] } else { 0 };
        let notes = [
            ("data-below", outside[0], whole.left + 0.3 * em, Align::Left),
            ("data-in-view", undrawn, whole.center().x, Align::Center),
            ("data-above", outside[1], whole.right, Align::Right),
        ];
        for (key, count, x, align) in notes.into_iter().filter(|&(_, count, ..)| count > 0 && self.has_notes) {
            let room = whole.width() * if undrawn > 0 { 0.3 } else { 0.45 };
            let wordings = [style.words.say_of(key, count, &[]), style.words.count(count)];
            if let Some((note, font)) = first_that_fits(style, style.muted(0.9), room, wordings) {
                painter.text(&note, Point::new(x, whole.top + 0.8 * em), align, font);
            }
        }
    }
}

fn at_step(bins: &[(u64, Bins)], step: u64) -> &Bins {
    &bins[bins.partition_point(|(own, _)| *own <= step).saturating_sub(1)].1
}

/// How many values lie left of an axis, and how many right.
fn outside(values: &[f64], x: Axis) -> [u64; 2] {
    let beyond = || values.iter().filter(|&&value| !x.holds(value));
    let below = beyond().filter(|&&value| value < x.low).count();
    [below, beyond().count() - below].map(|count| count as u64)
}

/// The first `seen` of the values. Equal ones pile up.
fn draw_dots(
    painter: &mut Painter,
    style: &Style,
    chart: &Chart,
    strip: Rect,
    (values, seen): (&[f64], usize),
    rings_newest: bool,
) {
    let (radius, levels) = (style.em() * if values.len() > 15 { 0.2 } else { 0.27 }, (highest_pile(values) - 1) as f32);
    let rise = (2.2 * radius).min((strip.height() - 3.2 * radius) / levels.max(1.0));
    let floor = strip.center().y + rise * levels / 2.0;
    for (index, &value) in values[..seen].iter().enumerate().filter(|(_, value)| chart.x.holds(**value)) {
        let center = Point::new(chart.x_at(value), floor - rise * equals(&values[..index], value) as f32);
        if rings_newest && index + 1 == seen {
            painter.disc(center, 1.6 * radius, style.theme.accent);
        }
        painter.disc(center, radius, style.theme.text);
    }
}

fn draw_bars(
    painter: &mut Painter,
    style: &Style,
    chart: &Chart,
    strip: Rect,
    (bins, tallest): (&Bins, u64),
    are_counts: bool,
) {
    for (low, high, count) in bins.iter() {
        // Even a single observation shows.
        let height = (count as f32 / tallest.max(1) as f32 * 0.85 * strip.height()).ceil();
        let (left, right) = if are_counts && high - low == 1.0 {
            let (center, half) =
                (chart.x_at(low + 0.5), (0.3 * style.em()).min(0.4 * strip.width() / chart.x.span() as f32));
            (center - half, center + half)
        } else {
            (chart.x_at(low), chart.x_at(high) - style.hairline())
        };
        painter.rect(Rect { left, top: strip.bottom - height, right, ..strip }.rounded(), style.theme.shade(0.7));
    }
}

/// Bins of counts hold the same number of whole values each, but for the last.
fn bin_edges(x: Axis, domain: Domain) -> Vec<f64> {
    let (low, high, width) = if domain == Domain::Counts {
        let (low, high) = (x.low.ceil() - 0.5, x.high.floor() + 0.5);
        (low, high, ((high - low) / MOST_BINS).ceil().max(1.0))
    } else {
        (x.low, x.high, x.span() / MOST_BINS)
    };
    let inner = (0..MOST_BINS as u32).map(|bin| low + f64::from(bin) * width).filter(|&edge| edge < high);
    inner.chain([high]).collect()
}
