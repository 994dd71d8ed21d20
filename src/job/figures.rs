//! Every figure by its name, and its options from the settings.

use super::family::choose_family;
use super::values::{Choice, malformed};
use super::{Settings, prior};
use crate::chart::Style;
use crate::encode::Format;
use crate::error::{Error, Result, choose, quoted};
use crate::figure::{Axes, BayesFactor, Dashboard, Direction, Drawing, Evidence, Filmstrip, Kl, Models, Occam};
use crate::figure::{Bandit, Difference, Metropolis, Posterior, Prediction, Predictive, Prior, Sensitivity, Update};
use crate::figure::{Joint, Regression};
use crate::key::Key;
use crate::limits;
use crate::maths::Belief;
use crate::number::parse_whole;
use crate::observed::Domain;
use crate::study::bandit::Game;
use crate::study::{Kind, Study};
use crate::words::Words;

const USUAL_ARMS: &str = "A=0.3,B=0.5,C=0.65";

/// A figure as commands and lecture files name it.
pub struct NamedFigure {
    pub name: &'static str,
    pub default_format: Format,
    pub draw: Draw,
    /// Whether its steps are something else than observations.
    pub has_own_steps: bool,
    /// The kinds of study that it draws, and what else it asks of one.
    takes: &'static [Kind],
    accepts: fn(&Settings, &Study) -> bool,
    /// Fills in what it simulates when it is given nothing.
    pub assumes: fn(Settings) -> Settings,
}

/// How a figure is drawn, by what it needs.
#[derive(Clone, Copy)]
pub enum Draw {
    FromStudy(fn(&Settings, &Study, &Style) -> Result<Drawing>),
    Alone(fn(&Settings, &Style) -> Result<Drawing>),
}

/// Every figure.
pub const FIGURES: &[NamedFigure] = &[
    of_study(Posterior::NAME, Posterior::TAKES, Format::Gif, |settings, study, style| {
        Posterior { axes: axes(settings)?, intervals: intervals(settings) }.draw(study, style)
    }),
    of_study(Evidence::NAME, Evidence::TAKES, Format::Png, |settings, study, style| {
        Evidence { window: window(settings)?, against: against(settings, study)? }.draw(study, style)
    }),
    NamedFigure {
        name: Kl::NAME,
        default_format: Format::Gif,
        draw: Draw::Alone(|settings, style| kl(settings)?.draw(style)),
        has_own_steps: true,
        takes: Evidence::TAKES,
        accepts: |_, _| true,
        assumes: |settings| settings,
    },
    of_study(BayesFactor::NAME, BayesFactor::TAKES, Format::Png, |settings, study, style| {
        BayesFactor { against: against(settings, study)? }.draw(study, style)
    }),
    of_study(Models::NAME, Models::TAKES, Format::Gif, |_, study, style| Models::default().draw(study, style)),
    of_study(Prediction::NAME, Prediction::TAKES, Format::Png, |_, study, style| {
        Prediction::default().draw(study, style)
    }),
    of_study(Update::NAME, Update::TAKES, Format::Gif, |settings, study, style| {
        Update { axes: axes(settings)?, intervals: intervals(settings) }.draw(study, style)
    }),
    of_study(Predictive::NAME, Predictive::TAKES, Format::Gif, |settings, study, style| {
        predictive(settings)?.draw(study, style)
    }),
    of_study(Occam::NAME, Occam::TAKES, Format::Png, |_, study, style| Occam::default().draw(study, style)),
    of_study(Filmstrip::NAME, Filmstrip::TAKES, Format::Png, |settings, study, style| {
        filmstrip(settings)?.draw(study, style)
    }),
    of_study(Dashboard::NAME, Dashboard::TAKES, Format::Gif, |settings, study, style| {
        let against = against(settings, study)?;
        Dashboard { axes: axes(settings)?, intervals: intervals(settings), against }.draw(study, style)
    }),
    NamedFigure {
        has_own_steps: true,
        ..of_study(Prior::NAME, Prior::TAKES, Format::Png, |_, study, style| Prior::default().draw(study, style))
    },
    NamedFigure {
        has_own_steps: true,
        accepts: |settings, study| sensitivity(settings, study).is_ok_and(|figure| figure.swept_model(study).is_ok()),
        ..of_study(Sensitivity::NAME, Sensitivity::TAKES, Format::Gif, |settings, study, style| {
            sensitivity(settings, study)?.draw(study, style)
        })
    },
    NamedFigure {
        has_own_steps: true,
        accepts: |_, study| Metropolis::target(study).is_ok(),
        ..of_study(Metropolis::NAME, Metropolis::TAKES, Format::Gif, |settings, study, style| {
            let Metropolis { seed, frames, .. } = Metropolis::default();
            let (seed, frames) = (settings.seed.unwrap_or(seed), settings.frames.unwrap_or(frames));
            Metropolis { proposal: settings.proposal, seed, frames }.draw(study, style)
        })
    },
    of_study(Difference::NAME, Difference::TAKES, Format::Gif, |settings, study, style| {
        Difference { axes: axes(settings)?, intervals: intervals(settings) }.draw(study, style)
    }),
    NamedFigure {
        accepts: |_, study| Game::arms(study).is_ok(),
        assumes: |settings| {
            let is_bare = !settings.has_own_data() && settings.mu.is_none();
            Settings { truth: settings.truth.clone().or(is_bare.then(|| USUAL_ARMS.into())), ..settings }
        },
        ..of_study(Bandit::NAME, Bandit::TAKES, Format::Gif, |_, study, style| Bandit::default().draw(study, style))
    },
    NamedFigure {
        assumes: |settings| {
            let is_bare = settings.prior.is_empty() && settings.counts.is_none();
            Settings { family: settings.family.clone().or(is_bare.then(|| "regression".into())), ..settings }
        },
        ..of_study(Regression::NAME, Regression::TAKES, Format::Gif, |settings, study, style| {
            Regression { axes: axes(settings)? }.draw(study, style)
        })
    },
    NamedFigure {
        accepts: |_, study| Joint::model(study).is_ok(),
        ..of_study(Joint::NAME, Joint::TAKES, Format::Gif, |settings, study, style| {
            Joint { axes: axes(settings)?, intervals: intervals(settings) }.draw(study, style)
        })
    },
];

const fn of_study(
    name: &'static str,
    takes: &'static [Kind],
    default_format: Format,
    draw: fn(&Settings, &Study, &Style) -> Result<Drawing>,
) -> NamedFigure {
    NamedFigure {
        name,
        default_format,
        draw: Draw::FromStudy(draw),
        has_own_steps: false,
        takes,
        accepts: |_, _| true,
        assumes: |settings| settings,
    }
}

impl NamedFigure {
    pub fn find(name: &str) -> Result<&'static Self> {
        choose("figure", name, FIGURES, |figure| figure.name)
    }

    /// Those that are drawn when none is named.
    pub fn usual(settings: &Settings) -> &'static [&'static str] {
        match choose_family(settings).map(|(_, kind)| kind).unwrap_or_default() {
            Kind::Single => &[Posterior::NAME, Evidence::NAME, Kl::NAME],
            Kind::Groups => &[Difference::NAME],
            Kind::Regression => &[Regression::NAME],
            Kind::UnknownSpread | Kind::Categories => &[Joint::NAME],
        }
    }

    /// Whether `all` includes it for a study.
    pub fn suits(&self, settings: &Settings, study: &Study) -> bool {
        self.takes.contains(&study.kind()) && (self.accepts)(settings, study)
    }

    /// Whether it draws the ranges of `--ask`.
    pub fn shows_questions(&self) -> bool {
        [
            Posterior::NAME,
            Update::NAME,
            Filmstrip::NAME,
            Dashboard::NAME,
            Prior::NAME,
            Difference::NAME,
            Bandit::NAME,
            Joint::NAME,
        ]
        .contains(&self.name)
    }

    /// What it shows, in English.
    pub fn about(&self) -> String {
        Words::default().say(&format!("{}-about", self.name))
    }
}

/// Finds a mistake in any figure's options, whichever figures are drawn.
pub fn check_options(settings: &Settings, study: &Study) -> Result<()> {
    against(settings, study)?;
    predictive(settings)?;
    kl(settings).map(drop)
}

/// The steps that figures show besides the frames, so that one pass over `n` observations serves all.
pub fn shown_steps(settings: &Settings, n: u64) -> Result<Vec<u64>> {
    let (panels, window) = (filmstrip(settings)?.ends(n)?, window(settings)?);
    Ok(panels.into_iter().chain(settings.at.iter().copied()).chain([window]).collect())
}

fn axes(settings: &Settings) -> Result<Axes> {
    Axes::parse(settings.axes.as_deref())
}

fn intervals(settings: &Settings) -> bool {
    settings.intervals.or(settings.hdi) == Some(true)
}

fn window(settings: &Settings) -> Result<u64> {
    match settings.window.as_deref().map(str::trim) {
        None => Ok(Evidence::default().window),
        Some(text) if text.eq_ignore_ascii_case("all") => Ok(u64::MAX),
        Some(text) => parse_whole(text)
            .ok()
            .filter(|&window| window > 0)
            .ok_or_else(|| malformed(Key::Window, text, "50, or all")),
    }
}

/// A label wins over a number.
fn against(settings: &Settings, study: &Study) -> Result<Option<usize>> {
    let Some(name) = settings.against.as_deref().map(str::trim) else { return Ok(None) };
    let labels: Vec<String> = (0..study.models().len()).map(|model| study.design().label(model)).collect();
    let by_label = |same: fn(&str, &str) -> bool| labels.iter().position(|label| same(label, name));
    let by_number = || name.parse::<usize>().ok()?.checked_sub(1).filter(|&model| model < labels.len());
    let unknown =
        || Error::unknown("model", name, &labels.iter().map(String::as_str).collect::<Vec<_>>()).blaming(Key::Against);
    by_label(|a, b| a == b)
        .or_else(|| by_label(str::eq_ignore_ascii_case))
        .or_else(by_number)
        .ok_or_else(unknown)
        .map(Some)
}

fn predictive(settings: &Settings) -> Result<Predictive> {
    Ok(Predictive { ahead: limits::AHEAD.check(settings.ahead.unwrap_or(Predictive::default().ahead))? })
}

fn sensitivity(settings: &Settings, study: &Study) -> Result<Sensitivity> {
    Ok(Sensitivity {
        against: against(settings, study)?,
        frames: settings.frames.unwrap_or(Sensitivity::default().frames),
    })
}

fn filmstrip(settings: &Settings) -> Result<Filmstrip> {
    Ok(Filmstrip { axes: axes(settings)?, intervals: intervals(settings), steps: settings.filmstrip_at.clone() })
}

fn kl(settings: &Settings) -> Result<Kl> {
    let belief = |key: Key, text: &Option<String>, default: Belief| {
        let Some(text) = text else { return Ok(default) };
        // No data say what the values are, and a bare `uniform` runs from 0 to 1.
        prior::parse(text, Domain::Binary).map_err(|error| error.at(format!("{key} {}", quoted(text))).blaming(key))
    };
    let usual = Kl::default();
    Ok(Kl {
        p: belief(Key::KlP, &settings.kl_p, usual.p)?,
        from: belief(Key::KlFrom, &settings.kl_from, usual.from)?,
        to: belief(Key::KlTo, &settings.kl_to, usual.to)?,
        frames: settings.frames.unwrap_or(usual.frames),
        direction: Direction::parse(settings.kl_direction.as_deref())?,
    })
}
