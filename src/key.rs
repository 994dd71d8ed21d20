//! The name of each setting. An error blames one, so that a lecture file can point to its line.

use std::fmt::{self, Display};

/// Stands for the flag, the lecture file's key and the field of `Settings` of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[rustfmt::skip]
pub enum Key {
    Mu, Truth, Samples, Seed, Data, DataFile, Column, Success, Sheet, Rows, Where, Frequency, Trials, Failures,
    By, X, Counts,
    Prior, Weights, Family, Sigma, Level,
    Ask, Mark, Hdi, Proposal,
    KlP, KlFrom, KlTo, KlDirection,
    Frames, Fps, Duration, Tween, Hold, Once, At, Pace,
    Window, Against, Ahead, Intervals, Axes, FilmstripAt,
    Outcomes, Noun, Quantity, Unit, Heading, Language, Hide,
    Theme, Size, Title, XRange, YRange, FontScale, Symbol, Font, Transparent,
    Out, Format, Threads, Quiet, Watch, Force, Prune, Steps, Tolerance, Report,
}

impl Key {
    /// As a lecture file has it: `data-file`.
    pub fn name(self) -> String {
        let mut name = String::new();
        for letter in format!("{self:?}").chars() {
            if letter.is_uppercase() && !name.is_empty() {
                name.push('-');
            }
            name.push(letter.to_ascii_lowercase());
        }
        name
    }
}

/// As a flag: `--data-file`.
impl Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "--{}", self.name())
    }
}
