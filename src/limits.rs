//! The stated limits, and checks that name them.

use crate::error::{Error, Result, quoted};
use crate::key::Key;
use crate::markup;
use crate::maths::Parameter;
use crate::number::{grouped, plain};
use crate::observed::{Domain, MAX_OBSERVATIONS, MAX_POINTS};

pub const MAX_MODELS: usize = 12;
pub const MAX_PANELS: usize = 12;
pub const MAX_TWEEN: u64 = 100;
pub const MAX_PICTURES: usize = 50_000;
pub const MAX_QUESTIONS: usize = 12;
pub const MAX_STILLS: usize = 100;
pub const MAX_TEXT: usize = 200;
pub const SMALLEST_SIZE: (u32, u32) = (320, 240);
pub const LARGEST_SIZE: (u32, u32) = (7680, 4320);

pub const SAMPLES: Limit<u64> = Limit(Key::Samples, (0, MAX_OBSERVATIONS));
pub const POINTS: Limit<u64> = Limit(Key::Samples, (0, MAX_POINTS));
pub const PULLS: Limit<u64> = Limit(Key::Samples, (0, 100_000));
pub const COUNTS: Limit<u64> = Limit(Key::Counts, (0, MAX_OBSERVATIONS));
pub const WEIGHT: Limit<f64> = Limit(Key::Weights, (1e-100, 1e100));
pub const SIGMA: Limit<f64> = Limit(Key::Sigma, Parameter::spread("sigma").limits);
pub const PROPOSAL: Limit<f64> = Limit(Key::Proposal, Parameter::spread("proposal").limits);
pub const LEVEL: Limit<f64> = Limit(Key::Level, (0.001, 0.999_999));
pub const FRAMES: Limit<u64> = Limit(Key::Frames, (1, 10_000));
pub const FPS: Limit<f64> = Limit(Key::Fps, (0.01, 50.0));
pub const DURATION: Limit<f64> = Limit(Key::Duration, (0.02, 3600.0));
pub const TWEEN: Limit<u64> = Limit(Key::Tween, (0, MAX_TWEEN));
pub const HOLD: Limit<f64> = Limit(Key::Hold, (0.0, 600.0));
pub const AHEAD: Limit<u64> = Limit(Key::Ahead, (1, 1_000_000));
pub const FONT_SCALE: Limit<f64> = Limit(Key::FontScale, (0.5, 3.0));
pub const THREADS: Limit<u64> = Limit(Key::Threads, (1, 1024));

pub fn mu(domain: Domain) -> Limit<f64> {
    Limit(Key::Mu, domain.limits())
}

/// A setting, and its least and greatest value.
pub struct Limit<T>(pub Key, pub (T, T));

impl Limit<f64> {
    pub fn check(&self, value: f64) -> Result<f64> {
        let Self(key, (low, high)) = *self;
        if (low..=high).contains(&value) { Ok(value) } else { Err(out_of_range(key, [value, low, high].map(plain))) }
    }
}

impl Limit<u64> {
    pub fn check(&self, value: u64) -> Result<u64> {
        let Self(key, (low, high)) = *self;
        if (low..=high).contains(&value) { Ok(value) } else { Err(out_of_range(key, [value, low, high].map(grouped))) }
    }
}

pub fn out_of_range(key: Key, [value, low, high]: [String; 3]) -> Error {
    Error::input(format!("{key} {value} is out of range"), format!("give a value from {low} to {high}")).blaming(key)
}

pub fn check_observations(count: u64) -> Result<()> {
    if count <= MAX_OBSERVATIONS {
        return Ok(());
    }
    Err(Error::input(
        format!("there are more than {} observations", grouped(MAX_OBSERVATIONS)),
        "use a part of the data",
    ))
}

/// Text that a figure will show: marked up, and without the space around it.
pub fn check_text(key: Key, text: &str) -> Result<String> {
    markup::parse(check_line(key, text)?).map_err(|error| error.at(key).blaming(key))
}

/// Text that is neither empty nor too long for a figure, without the space around it.
pub fn check_line(key: Key, text: &str) -> Result<&str> {
    let (cause, hint) = match text.trim() {
        "" => ("is empty".into(), "give some text, or leave it out"),
        text if text.chars().count() > MAX_TEXT => {
            (format!("is longer than the limit of {MAX_TEXT} characters"), "shorten it")
        }
        text if text.contains(char::is_control) => {
            ("holds a line break or another control character".into(), "write it on one line; long text is wrapped")
        }
        text => return Ok(text),
    };
    Err(Error::input(format!("the text {} for {key} {cause}", quoted(text)), hint).blaming(key))
}
