//! Carries a lecture's plan out: into the output folder, or against it.

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::job::{Lecture, Output, Plan};
use crate::output::{self, Difference, Folder, Origin, Snapshot};

/// What a run reports as it goes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event<'a> {
    /// Something that the user should know about their data.
    Note(&'a str),
    /// Another run has the output folder.
    Waiting,
    /// Frames finished so far, of all figures. It first comes with none done, before any writing.
    Progress {
        /// Frames finished.
        done: u64,
        /// Frames in all.
        total: u64,
    },
}

/// A file, or a folder of frames, that [`Lecture::render`] has put in place.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Written {
    /// Where it is.
    pub path: PathBuf,
    /// Counting the opening frame; `None` for a still.
    pub frames: Option<usize>,
    /// Width and height in pixels.
    pub size: (u32, u32),
    /// Its length.
    pub bytes: u64,
    /// False if the same bytes were already there, and were left alone.
    pub is_changed: bool,
}

/// What [`Lecture::check`] found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Checked {
    /// How many files were compared.
    pub files: usize,
    /// Empty if all match.
    pub differences: Vec<Difference>,
}

/// Passes events on, and turns a request to stop into an error.
struct Reporter<F> {
    listener: RefCell<F>,
    done: Cell<u64>,
    total: u64,
}

impl<F: FnMut(Event<'_>) -> ControlFlow<()>> Reporter<F> {
    fn start(plan: &Plan, listener: F) -> Result<Self> {
        let total = plan.outputs.iter().map(|output| output.frames() as u64).sum();
        let reporter = Self { listener: RefCell::new(listener), done: Cell::new(0), total };
        plan.notes.iter().try_for_each(|note| reporter.tell(Event::Note(note)))?;
        reporter.advance(0)?;
        Ok(reporter)
    }

    fn tell(&self, event: Event<'_>) -> Result<()> {
        if self.listener.borrow_mut()(event).is_break() { Err(Error::cancelled()) } else { Ok(()) }
    }

    fn advance(&self, frames: u64) -> Result<()> {
        self.done.set(self.done.get() + frames);
        self.tell(Event::Progress { done: self.done.get(), total: self.total })
    }
}

fn origin(output: &Output) -> Origin {
    let description = output.reel.description(output.format.is_animated);
    Origin {
        figure: output.kind.into(),
        settings: output.settings.clone(),
        data_sha256: output.data.clone(),
        description,
    }
}

impl Lecture {
    /// Writes figures into the output folder: all of them or, on any error, none.
    ///
    /// `figures` may name kinds of figure, the lecture's own entries, or `all`. With none, it is
    /// every entry or, if there are no entries, `posterior`, `evidence` and `kl`.
    pub fn render(&self, figures: &[&str]) -> Result<Vec<Written>> {
        self.render_with(figures, |_| ControlFlow::Continue(()))
    }

    /// As [`Self::render`], telling `listener` how it goes. The listener may stop the run.
    pub fn render_with(
        &self,
        figures: &[&str],
        listener: impl FnMut(Event<'_>) -> ControlFlow<()>,
    ) -> Result<Vec<Written>> {
        let (plan, out) = (Plan::new(self, figures)?, self.out());
        plan.outputs.iter().filter_map(|output| output.format.outside_program).try_for_each(|find| find())?;
        let reporter = Reporter::start(&plan, listener)?;
        let mut tick = || reporter.advance(1);
        let mut folder = Folder::open(&out, || reporter.tell(Event::Waiting), &mut tick)?;
        for output in &plan.outputs {
            folder.origin = Some(origin(output));
            output.encode(&mut folder)?;
        }
        let stored = folder.commit()?;
        let summary = |output: &Output, path: String| {
            let files = || stored.iter().filter(|file| file.name.split('/').next() == Some(&path));
            Written {
                path: out.join(&path),
                frames: output.format.is_animated.then(|| output.frames()),
                size: (output.reel.width, output.reel.height),
                bytes: files().map(|file| file.bytes).sum(),
                is_changed: files().any(|file| file.is_changed),
            }
        };
        Ok(plan
            .outputs
            .iter()
            .flat_map(|output| output.paths().into_iter().map(|path| summary(output, path)))
            .collect())
    }

    /// Renders again in memory and compares with the output folder, changing nothing there.
    /// With the `report` setting, it writes pictures of the differences into that other folder.
    pub fn check(&self, figures: &[&str]) -> Result<Checked> {
        self.check_with(figures, |_| ControlFlow::Continue(()))
    }

    /// As [`Self::check`], telling `listener` how it goes. The listener may stop the run.
    pub fn check_with(&self, figures: &[&str], listener: impl FnMut(Event<'_>) -> ControlFlow<()>) -> Result<Checked> {
        let (settings, out) = (self.settings(), self.out());
        if settings.report.as_ref().is_some_and(|report| resolved(report).starts_with(resolved(&out))) {
            return Err(Error::input(
                "the report would be inside the output folder, which check never changes",
                "choose another --report folder",
            ));
        }
        let plan = Plan::new(self, figures)?;
        let reporter = Reporter::start(&plan, listener)?;
        let mut tick = || reporter.advance(1);
        let mut snapshot = Snapshot::open(&out, settings.tolerance.unwrap_or(0), settings.report.is_some(), &mut tick)?;
        for output in &plan.outputs {
            snapshot.origin = origin(output);
            if output.format.outside_program.is_some() {
                output.paths().into_iter().for_each(|name| snapshot.vouch_for(name));
                reporter.advance(output.frames() as u64)?;
            } else {
                output.encode(&mut snapshot)?;
                snapshot.end_file()?;
            }
        }
        let (files, differences) = snapshot.finish();
        if let Some(report) = &settings.report {
            output::write_report(report, files, &differences)?;
        }
        Ok(Checked { files, differences })
    }
}

/// The absolute path, with links followed as far as it exists.
fn resolved(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let real = path.ancestors().find_map(|part| Some(part.canonicalize().ok()?.join(path.strip_prefix(part).ok()?)));
    real.unwrap_or(path)
}
