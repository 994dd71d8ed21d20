//! Which pictures an animation shows, and for how long. Every format takes its timing from here.
//!
//! Times are whole centiseconds, as in a GIF. Each step but the last has a span: a rest at that
//! step, then the in-betweens that lead to the next. The last step has the hold.

use super::Playback;
use crate::error::{Error, Result};
use crate::key::Key;
use crate::limits::{self, MAX_PICTURES, MAX_TWEEN};
use crate::number::{grouped, plain};
use crate::scene::{Moment, Reel};

/// Browsers slow a shorter picture down.
pub const SHORTEST: u32 = 2;
/// The most that a GIF can hold.
const LONGEST: u32 = u16::MAX as u32;
const OPENING: u32 = 150;
const FIRST_SPAN: f64 = 100.0;
/// After this many steps, the pace has about doubled.
const SLOW_STEPS: f64 = 6.0;
/// What all steps share evenly, so that a short run does not end in a rush.
const EVEN_TIME: f64 = 600.0;
const SLOWEST_TAIL: f64 = 10.0;
/// A shorter span has no room for a glide.
const GLIDING_SPAN: u32 = 20;
const LONGEST_GLIDE: u32 = 100;
/// 25 pictures a second.
const SMOOTH: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Picture {
    pub moment: Moment,
    pub centiseconds: u32,
}

impl Picture {
    pub fn is_in_between(&self) -> bool {
        self.moment.from != self.moment.to
    }
}

/// That of a still is empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Timeline {
    pub pictures: Vec<Picture>,
    /// Steps a second, if a rate set the pace.
    pub rate: Option<f64>,
}

impl Timeline {
    pub fn new(reel: &Reel, playback: &Playback) -> Result<Self> {
        Self::of_steps(&reel.steps, reel.is_sweep, playback)
    }

    fn of_steps(steps: &[u64], is_sweep: bool, playback: &Playback) -> Result<Self> {
        let Some(&last) = steps.last() else { return Ok(Self::default()) };
        let pacing = Pacing::new(steps.len() - 1, is_sweep, playback)?;
        let Times { pause, spans, hold } = pacing.times()?;
        let mut pictures = Vec::new();
        for (pair, span) in steps.windows(2).zip(spans) {
            pictures.extend(pacing.pictures(pair[0], pair[1], span));
            check_count(pictures.len() + 1, playback)?;
        }
        pictures.push(Picture { moment: Moment::at(last), centiseconds: hold });
        pictures[0].centiseconds += pause;
        match pictures.iter().find(|picture| picture.centiseconds > LONGEST) {
            Some(picture) => Err(too_long(picture)),
            None => Ok(Self { pictures, rate: pacing.rate }),
        }
    }

    pub fn in_betweens(&self) -> usize {
        self.pictures.iter().filter(|picture| picture.is_in_between()).count()
    }

    pub fn delays(&self) -> impl Iterator<Item = u32> + '_ {
        self.pictures.iter().map(|picture| picture.centiseconds)
    }

    pub fn seconds(&self) -> f64 {
        seconds(self.delays().sum())
    }
}

struct Times {
    /// What the opening frame gets beyond its rest.
    pause: u32,
    spans: Vec<u32>,
    hold: u32,
}

/// What the settings mean for one reel.
struct Pacing<'a> {
    playback: &'a Playback,
    span_count: usize,
    is_sweep: bool,
    rate: Option<f64>,
    /// `None` leaves it to each span's length.
    tween: Option<u32>,
    shortest_span: u32,
}

impl<'a> Pacing<'a> {
    fn new(span_count: usize, is_sweep: bool, playback: &'a Playback) -> Result<Self> {
        if playback.fps.is_some() && playback.duration.is_some() {
            let cause = format!("{} cannot be used with {}, as each sets the pace", Key::Fps, Key::Duration);
            return Err(Error::input(cause, "leave one of them out").blaming(Key::Duration));
        }
        let tween = playback.tween.map(|tween| limits::TWEEN.check(tween)).transpose()?;
        let tween = tween.map(|tween| tween as u32).or(playback.fps.map(|_| 0));
        let least_pictures = tween.unwrap_or(0) + 1;
        check_count(span_count * least_pictures as usize + 1, playback)?;
        let rate = playback.fps.or((is_sweep && playback.duration.is_none()).then_some(Playback::SWEEP_FPS));
        Ok(Self { playback, span_count, is_sweep, rate, tween, shortest_span: SHORTEST * least_pictures })
    }

    fn times(&self) -> Result<Times> {
        let hold = centiseconds(self.playback.last_frame_seconds(self.rate)).max(SHORTEST);
        if let Some(rate) = self.rate {
            let rate = rate.min(100.0 / f64::from(self.shortest_span));
            let spans = whole_parts((1..=self.span_count).map(|count| count as f64 * 100.0 / rate));
            return Ok(Times { pause: 0, spans, hold });
        }
        let (pause, spans) = if self.is_sweep { (0, vec![1.0; self.span_count]) } else { self.speeding_up() };
        match self.playback.duration {
            Some(duration) => self.fitted(duration, pause, &spans, hold),
            None => Ok(Times { pause, spans: whole_parts(running_totals(spans)), hold }),
        }
    }

    /// The pause and the spans for observations, of which the first change beliefs most.
    fn speeding_up(&self) -> (u32, Vec<f64>) {
        let tail = (EVEN_TIME / self.span_count as f64).clamp(SHORTEST.into(), SLOWEST_TAIL);
        let span = |index: usize| {
            let lateness = index as f64 / SLOW_STEPS;
            (tail + (FIRST_SPAN - tail) / (1.0 + lateness * lateness)).max(self.shortest_span.into())
        };
        let spans: Vec<f64> = (0..self.span_count).map(span).collect();
        let first_rest = |span: &f64| self.pictures(0, 1, span.round() as u32)[0].centiseconds;
        (OPENING.saturating_sub(spans.first().map_or(OPENING, first_rest)), spans)
    }

    /// Gives each picture the least it needs, and shares out the rest of `duration` in proportion.
    fn fitted(&self, duration: f64, pause: u32, spans: &[f64], hold: u32) -> Result<Times> {
        let total = centiseconds(duration);
        if spans.is_empty() {
            return Ok(Times { pause: 0, spans: Vec::new(), hold: total });
        }
        let least = self.shortest_span * spans.len() as u32 + hold;
        let spare = total.checked_sub(least).ok_or_else(|| self.too_short(duration, least, hold))?;
        let totals: Vec<f64> = running_totals([pause.into()].into_iter().chain(spans.iter().copied())).collect();
        let shares = whole_parts(totals.iter().map(|so_far| so_far / totals[spans.len()] * f64::from(spare)));
        let spans = shares[1..].iter().map(|share| share + self.shortest_span).collect();
        Ok(Times { pause: shares[0], spans, hold })
    }

    fn too_short(&self, duration: f64, least: u32, hold: u32) -> Error {
        let pictures = grouped(u64::from((least - hold) / SHORTEST) + 1);
        let [duration, least, hold] = [duration, seconds(least), seconds(hold)].map(plain);
        let cause = format!(
            "{} {duration} is too short for {pictures} pictures at 50 a second and a hold of {hold} s",
            Key::Duration
        );
        let hint = format!("give at least {least}, or lower {}, {} or {}", Key::Frames, Key::Tween, Key::Hold);
        Error::input(cause, hint).blaming(Key::Duration)
    }

    fn in_betweens(&self, span: u32) -> u32 {
        match self.tween {
            Some(tween) => tween,
            None if span < GLIDING_SPAN => 0,
            None if self.is_sweep => (span.div_ceil(SMOOTH) - 1).min(MAX_TWEEN as u32),
            None => 1 + glide_time(span).div_ceil(SMOOTH),
        }
    }

    /// A span's pictures: the rest at `from`, and the way to `to`.
    fn pictures(&self, from: u64, to: u64, span: u32) -> Vec<Picture> {
        let count = self.in_betweens(span);
        // A sweep is one movement, which easing at every step would make judder.
        let (delays, fractions) = if self.is_sweep || count < 2 { even(span, count) } else { glide(span, count) };
        let on_the_way = fractions.into_iter().map(|fraction| Moment { from, to, fraction });
        let moments = [Moment::at(from)].into_iter().chain(on_the_way);
        moments.zip(delays).map(|(moment, centiseconds)| Picture { moment, centiseconds }).collect()
    }
}

/// The delays of a rest and `count` in-betweens, and the in-betweens' fractions.
fn even(span: u32, count: u32) -> (Vec<u32>, Vec<f64>) {
    let parts = f64::from(count + 1);
    let delays = whole_parts((1..=count + 1).map(|part| f64::from(span) * f64::from(part) / parts));
    (delays, (1..=count).map(|part| f64::from(part) / parts).collect())
}

/// As [`even`], but the first in-between is a beat in which nothing has moved yet, and the others ease.
fn glide(span: u32, count: u32) -> (Vec<u32>, Vec<f64>) {
    let moving = count - 1;
    let each = glide_time(span).div_ceil(moving).min(span / (count + 1)).max(SHORTEST);
    let unmoving = span - each * moving;
    let beat = (unmoving / 3).min(LONGEST_GLIDE).max(each.min(unmoving / 2));
    let delays = [unmoving - beat, beat].into_iter().chain((0..moving).map(|_| each)).collect();
    (delays, (0..count).map(|part| smoothstep(f64::from(part) / f64::from(count))).collect())
}

fn glide_time(span: u32) -> u32 {
    span.div_ceil(2).min(LONGEST_GLIDE)
}

fn smoothstep(x: f64) -> f64 {
    x * x * (3.0 - 2.0 * x)
}

pub fn running_totals(parts: impl IntoIterator<Item = f64>) -> impl Iterator<Item = f64> {
    parts.into_iter().scan(0.0, |total, part| {
        *total += part;
        Some(*total)
    })
}

/// Rounds the totals and not the parts, so that rounding never adds up.
pub fn whole_parts(totals: impl Iterator<Item = f64>) -> Vec<u32> {
    let mut before = 0.0;
    totals.map(f64::round).map(|total| (total - std::mem::replace(&mut before, total)) as u32).collect()
}

fn centiseconds(seconds: f64) -> u32 {
    (seconds * 100.0).round() as u32
}

fn seconds(centiseconds: u32) -> f64 {
    f64::from(centiseconds) / 100.0
}

fn check_count(pictures: usize, playback: &Playback) -> Result<()> {
    if pictures <= MAX_PICTURES {
        return Ok(());
    }
    let cause = format!("with its in-betweens, the animation has more than {} pictures", grouped(MAX_PICTURES as u64));
    let hint = format!("give a lower {}, or fewer {}", Key::Tween, Key::Frames);
    Err(Error::input(cause, hint).blaming(if playback.tween.is_some() { Key::Tween } else { Key::Duration }))
}

/// The limits of the other settings keep them from causing this.
fn too_long(picture: &Picture) -> Error {
    let [length, most] = [picture.centiseconds, LONGEST].map(seconds).map(plain);
    let cause = format!("one picture would last {length} s, and a GIF can hold {most} s at most");
    Error::input(cause, format!("give a shorter {}", Key::Duration)).blaming(Key::Duration)
}

#[cfg(test)]
mod tests;
