//! The settings that only some figures use.

use super::limits::{self, MAX_FRAMES};
use super::{Settings, models};
use crate::error::{Error, Result, quoted};
use crate::figure::{Choices, Direction, timeline};
use crate::stats::{Gaussian, Model, Sweep};

const MOST_PANELS: usize = 12;

/// `n` is the number of observations.
pub fn choices(settings: &Settings, models: &[Model], n: u64) -> Result<Choices> {
    use Direction::{PFromQ, QFromP};
    let window = match settings.window.as_deref().map(str::trim) {
        None => 30,
        Some(text) if text.eq_ignore_ascii_case("all") => n,
        Some(text) => crate::number::parse_whole(text)
            .ok()
            .filter(|&window| window > 0)
            .ok_or_else(|| limits::malformed("window", text, "50, or --window all"))?,
    };
    let directions: [(&str, &[Direction]); 3] = [("qp", &[QFromP]), ("pq", &[PFromQ]), ("both", &[QFromP, PFromQ])];
    Ok(Choices {
        window,
        against: settings.against.as_deref().map(|name| models::find_model(models, name)).transpose()?,
        ahead: limits::whole("ahead", settings.ahead, 10, (1, 1_000_000))?,
        shows_intervals: settings.intervals == Some(true),
        follows: limits::one_of(
            "axes",
            settings.axes.as_deref(),
            &[("auto", None), ("fixed", Some(false)), ("follow", Some(true))],
        )?,
        is_pace_even: limits::one_of("pace", settings.pace.as_deref(), &[("widening", false), ("linear", true)])?,
        filmstrip: filmstrip(&settings.filmstrip_at, n)?,
        sweep: sweep(settings)?,
        directions: limits::one_of("kl-direction", settings.kl_direction.as_deref(), &directions)?,
    })
}

fn filmstrip(given: &[u64], n: u64) -> Result<Vec<u64>> {
    let mut steps = given.to_vec();
    steps.sort_unstable();
    steps.dedup();
    if steps.len() > MOST_PANELS {
        return Err(Error::input(
            format!("the filmstrip has more than the limit of {MOST_PANELS} steps"),
            "leave some out",
        )
        .of("filmstrip-at"));
    }
    limits::whole("filmstrip-at", steps.last().copied(), 0, (0, n))?;
    Ok(if steps.is_empty() { timeline::filmstrip_steps(n) } else { steps })
}

fn sweep(settings: &Settings) -> Result<Sweep> {
    let normal = |setting: &'static str, text: &Option<String>, mean: f64| match text {
        Some(text) => {
            Gaussian::parse(text).map_err(|error| error.at(format!("--{setting} {}", quoted(text))).of(setting))
        }
        None => Ok(Gaussian { mean, sd: 1.0 }),
    };
    let sweep = Sweep {
        p: normal("kl-p", &settings.kl_p, 0.0)?,
        from: normal("kl-from", &settings.kl_from, -5.0)?,
        to: normal("kl-to", &settings.kl_to, 5.0)?,
        steps: limits::whole("frames", settings.frames, 100, (1, MAX_FRAMES))?,
    };
    if sweep.from == sweep.to {
        let setting = if settings.kl_to.is_some() { "kl-to" } else { "kl-from" };
        return Err(Error::input(
            "--kl-from and --kl-to are the same, so Q would not move",
            "change the mean or the spread of one of them",
        )
        .of(setting));
    }
    Ok(sweep)
}
