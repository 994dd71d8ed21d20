//! Carries a lecture's plan out: into the output folder, or against it.

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow;
use std::path::PathBuf;

use crate::encode::Timeline;
use crate::error::{Error, Result};
use crate::job::{Lecture, Output, Plan};
use crate::key::Key;
use crate::memory::Memory;
use crate::output::{Comparison, Consent, Difference, Folder, Listing, Origin, Report, format_meant_by, resolved};

/// What a run reports as it goes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event<'a> {
    /// Something that the user should know about their data or settings.
    Note(&'a str),
    /// Another run has the output folder.
    Waiting,
    /// Frames finished so far, of all figures and with their in-betweens. It first comes with none done, before any writing.
    Progress {
        /// Frames finished.
        done: u64,
        /// Frames in all.
        total: u64,
    },
    /// Something about other files in the output folder, such as one that is stale or was pruned.
    /// It comes once the figures are in place, too late to stop the run.
    FolderNote(&'a str),
}

/// A file, or a folder of frames, that [`Lecture::render`] has put in place.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Written {
    /// Where it is.
    pub path: PathBuf,
    /// One for each step, counting the opening one; `None` for a still.
    pub frames: Option<usize>,
    /// The pictures that it has between those frames.
    pub in_betweens: usize,
    /// How long a GIF, a video or a player lasts, holds included.
    pub seconds: Option<f64>,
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
    /// How many files were looked at.
    pub files: usize,
    /// Empty if all match.
    pub differences: Vec<Difference>,
    /// What the user should know about other files in the output folder.
    pub notes: Vec<String>,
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

fn origin(output: &Output, listing: Option<&Listing>) -> Origin {
    let mut origin = Origin {
        figure: output.kind.into(),
        settings: output.settings.clone(),
        data_sha256: output.data.clone(),
        description: output.reel.description(output.format.is_animated),
        scenes_sha256: output.format.outside_program.is_some().then(|| output.scenes_digest()),
        ..Origin::default()
    };
    if let Some(listing) = listing {
        listing.sign(&mut origin, &output.figure, &output.paths());
    }
    origin
}

impl Lecture {
    /// The output folder, unless it is named like a figure's file.
    fn checked_out(&self) -> Result<PathBuf> {
        let out = self.out();
        let Some(format) = format_meant_by(&out) else { return Ok(out) };
        let error = Error::input(
            format!("out takes a folder, and {} is named like a file", out.display()),
            format!("set out to a folder and format = \"{}\"; a figure's name = \"…\" names its file", format.name),
        );
        Err(self.locate_shared(error.blaming(Key::Out)))
    }

    /// `None` without a lecture file that a later run could find again, which a pipe is not.
    fn listing(&self) -> Option<Listing> {
        let file = self.file().filter(|file| file.is_file())?;
        Some(Listing::new(file, &self.out(), self.listed_paths()))
    }

    /// Writes figures into the output folder: all of them or, on any error, none.
    /// Without the `force` setting, it refuses to replace a file that it did not write, or that was edited since.
    ///
    /// `figures` may name kinds of figure, the lecture's own entries, or `all`. With none, it is
    /// every entry or, if there are no entries, those that suit the data: for a coin, `posterior`, `evidence` and `kl`.
    pub fn render(&self, figures: &[&str]) -> Result<Vec<Written>> {
        self.render_with(figures, |_| ControlFlow::Continue(()))
    }

    /// As [`Self::render`], telling `listener` how it goes. The listener may stop the run.
    pub fn render_with(
        &self,
        figures: &[&str],
        listener: impl FnMut(Event<'_>) -> ControlFlow<()>,
    ) -> Result<Vec<Written>> {
        self.render_changed(figures, listener, &mut Memory::default())
    }

    /// Draws only the figures whose inputs or files have changed since `memory` was last used.
    pub(crate) fn render_changed(
        &self,
        figures: &[&str],
        listener: impl FnMut(Event<'_>) -> ControlFlow<()>,
        memory: &mut Memory,
    ) -> Result<Vec<Written>> {
        let (settings, out, listing) = (self.settings(), self.checked_out()?, self.listing());
        let plan = Plan::new(self, figures, &memory.still_done(&out))?;
        let mut programs = plan.outputs.iter().filter_map(|output| output.format.outside_program.as_ref());
        let found = programs.try_for_each(|program| (program.find)());
        // An interruption comes first, since it also ends the search.
        let reporter = Reporter::start(&plan, listener)?;
        found?;
        let mut tick = || reporter.advance(1);
        let mut folder = Folder::open(&out, listing.as_ref(), || reporter.tell(Event::Waiting), &mut tick)?;
        for output in &plan.outputs {
            folder.add(&origin(output, listing.as_ref()), |sink| output.encode(sink))?;
        }
        let consent = Consent { force: settings.force == Some(true), prune: settings.prune == Some(true) };
        let committed = folder.commit(consent)?;
        *memory = Memory::of(&plan, &out);
        for note in &committed.notes {
            _ = reporter.tell(Event::FolderNote(note));
        }
        let summary = |output: &Output, path: String| {
            let files = || committed.stored.iter().filter(|file| file.name.split('/').next() == Some(&path));
            let timeline = output.format.plays_timeline.then_some(&output.timeline);
            Written {
                path: out.join(&path),
                frames: output.format.is_animated.then(|| output.reel.steps.len()),
                in_betweens: timeline.map_or(0, Timeline::in_betweens),
                seconds: timeline.map(Timeline::seconds),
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
        self.check_advising(figures, listener, |_| "Render the figures again, with the same settings.".into())
    }

    /// `advice` tells a report's reader how to accept the differences.
    pub(crate) fn check_advising(
        &self,
        figures: &[&str],
        listener: impl FnMut(Event<'_>) -> ControlFlow<()>,
        advice: impl Fn(&[Difference]) -> String,
    ) -> Result<Checked> {
        let (settings, out, listing) = (self.settings(), self.checked_out()?, self.listing());
        if settings.report.as_ref().is_some_and(|report| resolved(report).starts_with(resolved(&out))) {
            return Err(Error::input(
                "the report would be inside the output folder, which check never changes",
                "choose another --report folder",
            ));
        }
        let plan = Plan::new(self, figures, &[])?;
        let reporter = Reporter::start(&plan, listener)?;
        let mut tick = || reporter.advance(1);
        let tolerance = settings.tolerance.unwrap_or(0);
        let mut snapshot = Comparison::open(&out, listing.as_ref(), tolerance, settings.report.is_some(), &mut tick)?;
        for output in &plan.outputs {
            snapshot.origin = origin(output, listing.as_ref());
            snapshot.ground = output.reel.background;
            if output.format.outside_program.is_some() {
                output.paths().into_iter().for_each(|name| snapshot.vouch_for(name));
                reporter.advance(output.frames() as u64)?;
            } else {
                output.encode(&mut snapshot)?;
                snapshot.end_file()?;
            }
        }
        let notes = snapshot.notes();
        let (files, differences) = snapshot.finish()?;
        if let Some(path) = &settings.report {
            let report = Report { checked: files, differences: &differences, advice: &advice(&differences) };
            report.write(path, settings.force == Some(true), || reporter.tell(Event::Waiting))?;
        }
        Ok(Checked { files, differences, notes })
    }
}
