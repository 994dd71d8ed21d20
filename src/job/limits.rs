//! The stated limits, and checks that name them.

use crate::error::{Error, Result, choose, quoted};
use crate::number::{grouped, plain};

pub const MAX_MODELS: usize = 12;
pub const MAX_FRAMES: u64 = 10_000;
pub const MAX_LABEL: usize = 200;

fn out_of_range(setting: &'static str, value: String, low: String, high: String) -> Error {
    Error::input(format!("--{setting} {value} is out of range"), format!("give a value from {low} to {high}"))
        .of(setting)
}

pub fn real(setting: &'static str, value: Option<f64>, default: f64, (low, high): (f64, f64)) -> Result<f64> {
    let value = value.unwrap_or(default);
    if (low..=high).contains(&value) {
        Ok(value)
    } else {
        Err(out_of_range(setting, plain(value), plain(low), plain(high)))
    }
}

pub fn whole(setting: &'static str, value: Option<u64>, default: u64, (low, high): (u64, u64)) -> Result<u64> {
    let value = value.unwrap_or(default);
    if (low..=high).contains(&value) {
        Ok(value)
    } else {
        Err(out_of_range(setting, value.to_string(), grouped(low), grouped(high)))
    }
}

/// One of several words; the first is the default.
pub fn one_of<T: Copy>(setting: &'static str, word: Option<&str>, options: &[(&str, T)]) -> Result<T> {
    let found = choose(&format!("--{setting}"), word.unwrap_or(options[0].0), options, |option| option.0);
    found.map(|option| option.1).map_err(|error| error.of(setting))
}

/// Text that a figure will show.
pub fn label(setting: &'static str, text: &str) -> Result<String> {
    let (cause, hint) = match text.trim() {
        "" => ("is empty".into(), "give some text, or leave it out"),
        text if text.chars().count() > MAX_LABEL => {
            (format!("is longer than the limit of {MAX_LABEL} characters"), "shorten it")
        }
        text if text.contains(char::is_control) => {
            ("holds a line break or another control character".into(), "write it on one line; long text is wrapped")
        }
        text => return Ok(text.into()),
    };
    Err(Error::input(format!("the text {} for --{setting} {cause}", quoted(text)), hint).of(setting))
}

pub fn malformed(setting: &'static str, text: &str, example: &str) -> Error {
    Error::input(format!("cannot read --{setting} {}", quoted(text)), format!("write it like --{setting} {example}"))
        .of(setting)
}
