//! Each setting's default as it would be typed, taken from where it is defined.

use super::family::FAMILIES;
use super::models::DEFAULT_SIGMA;
use super::source::{DEFAULT_SAMPLES, DEFAULT_SEED};
use super::values::Choice;
use super::{Lecture, prior};
use crate::chart::{Style, Theme};
use crate::encode::Playback;
use crate::figure::{Axes, Evidence, Kl, Predictive};
use crate::key::Key;
use crate::study::{Design, Pace};

pub fn default_of(key: Key) -> Option<String> {
    let (kl, coin) = (Kl::default(), &FAMILIES[0]);
    Some(match key {
        Key::Mu => format!("{} for a coin", coin.default_mu),
        Key::Samples => format!("{} if given, else {DEFAULT_SAMPLES}", Key::Frames),
        Key::Seed => DEFAULT_SEED.to_string(),
        Key::Prior => coin.default_priors.join(" "),
        Key::Family => format!("that of the priors or the data, else {}", coin.domain.family()),
        Key::Sigma => format!("{DEFAULT_SIGMA} in a simulation"),
        Key::Level => Design::LEVEL.to_string(),
        Key::KlP => prior::spec(&kl.p),
        Key::KlFrom => prior::spec(&kl.from),
        Key::KlTo => prior::spec(&kl.to),
        Key::KlDirection => kl.direction.word().into(),
        Key::Frames => format!("one per observation, {} at most; {} for kl", Design::FRAMES, kl.frames),
        Key::Fps => format!("slow at first, then faster; {} for kl", Playback::SWEEP_FPS),
        Key::Tween => format!("enough for slow steps to glide; 0 with {} or {}", Key::Frames, Key::Fps),
        Key::Hold => Playback::default().hold.to_string(),
        Key::Pace => Pace::default().word().into(),
        Key::Window => Evidence::default().window.to_string(),
        Key::Ahead => Predictive::default().ahead.to_string(),
        Key::Axes => Axes::default().word().into(),
        Key::Theme => Theme::DEFAULT_NAME.into(),
        Key::Size => format!("{}x{}", Style::default().width, Style::default().height),
        Key::FontScale => Style::default().font_scale.to_string(),
        Key::Symbol => Style::default().words.symbol,
        Key::Out => Lecture::DEFAULT_OUT.into(),
        _ => return None,
    })
}
