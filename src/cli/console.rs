//! Standard output for results; standard error for progress, notes and errors; and Ctrl-C.

use std::fmt::Display;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::{Error, Event};

/// Quicker work gets no progress bar, which would only flash.
const LONG_WORK: Duration = Duration::from_millis(400);

/// Why a command ended early.
pub enum Stop {
    Failed(Error),
    /// The reader, such as `head`, has had enough.
    ClosedPipe,
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl From<io::Error> for Stop {
    fn from(cause: io::Error) -> Self {
        if cause.kind() == io::ErrorKind::BrokenPipe {
            Self::ClosedPipe
        } else {
            Error::io("write to standard output", cause).into()
        }
    }
}

pub fn say(line: impl Display) -> Result<(), Stop> {
    Ok(writeln!(io::stdout(), "{line}")?)
}

/// If standard error is closed, there is nowhere left to say so.
pub fn note(line: impl Display) {
    _ = writeln!(io::stderr(), "{line}");
}

pub fn report(error: &Error) {
    note(format!("error: {error}"));
}

/// Ctrl-C ends the process at once, unless it is writing: then the run stops at the next frame
/// and clears up.
pub struct Interrupts {
    is_idle: Arc<AtomicBool>,
    is_raised: Arc<AtomicBool>,
}

impl Interrupts {
    pub fn catch() -> Self {
        let interrupts = Self { is_idle: Arc::new(true.into()), is_raised: Arc::default() };
        for signal in [SIGINT, SIGTERM] {
            // Without these, an interrupt still leaves every figure whole.
            _ = signal_hook::flag::register_conditional_default(signal, interrupts.is_idle.clone());
            _ = signal_hook::flag::register(signal, interrupts.is_raised.clone());
        }
        interrupts
    }

    pub fn is_raised(&self) -> bool {
        self.is_raised.load(SeqCst)
    }
}

/// Shows one run's events.
pub struct Progress<'a> {
    interrupts: &'a Interrupts,
    is_quiet: bool,
    started: Instant,
    has_waited: bool,
    bar: Option<ProgressBar>,
}

impl<'a> Progress<'a> {
    pub fn new(interrupts: &'a Interrupts, is_quiet: bool) -> Self {
        Self { interrupts, is_quiet, started: Instant::now(), has_waited: false, bar: None }
    }

    pub fn show(&mut self, event: Event<'_>) -> ControlFlow<()> {
        self.interrupts.is_idle.store(false, SeqCst);
        match event {
            _ if self.is_quiet => {}
            Event::Note(text) => note(format!("note: {text}")),
            Event::Waiting if !std::mem::replace(&mut self.has_waited, true) => {
                note("note: waiting for another run in the same folder")
            }
            // The bar hides itself when standard error is not a terminal.
            Event::Progress { done, total } if self.started.elapsed() > LONG_WORK => {
                let style = || {
                    ProgressStyle::with_template("{wide_bar} {pos}/{len} frames, {eta} left")
                        .unwrap_or_else(|_| ProgressStyle::default_bar())
                };
                self.bar.get_or_insert_with(|| ProgressBar::new(total).with_style(style())).set_position(done);
            }
            _ => {}
        }
        if self.interrupts.is_raised() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl Drop for Progress<'_> {
    fn drop(&mut self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
        self.interrupts.is_idle.store(true, SeqCst);
    }
}
