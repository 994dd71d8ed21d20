//! Everything that a run will write, all checked and laid out before any of it is.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use serde_json::Value;

use super::figures::{Draw, FIGURES, NamedFigure};
use super::lecture::{FigureEntry, Lecture};
use super::source::Readings;
use super::style::stills;
use super::{Job, Presentation, Settings, digest};
use crate::chart::Style;
use crate::encode::{Format, FormatInfo, Playback, Request, Sink, Timeline, scenes_digest};
use crate::error::{Error, Result, listed, quoted};
use crate::figure::{Bandit, Drawing, Metropolis};
use crate::key::Key;
use crate::scene::Reel;
use crate::study::Study;
use crate::study::bandit::Game;

/// One figure in one format.
pub struct Output {
    /// The name of its figure, and that of its file, which may have a step added.
    pub figure: String,
    pub name: String,
    pub format: &'static FormatInfo,
    pub reel: Arc<Reel>,
    pub settings: BTreeMap<String, Value>,
    /// The digest of the data that it shows.
    pub data: Option<String>,
    pub kind: &'static str,
    pub timeline: Timeline,
    playback: Playback,
}

impl Output {
    pub fn frames(&self) -> usize {
        self.format.pictures(&self.reel, &self.timeline)
    }

    /// The files or folders that it writes in the output folder.
    pub fn paths(&self) -> Vec<String> {
        self.format.paths(&self.name)
    }

    pub fn scenes_digest(&self) -> String {
        scenes_digest(&self.request())
    }

    pub fn encode(&self, sink: &mut dyn Sink) -> Result<()> {
        (self.format.encode)(&self.request(), sink)
    }

    fn request(&self) -> Request<'_> {
        Request { reel: &self.reel, name: &self.name, playback: &self.playback, timeline: &self.timeline }
    }
}

#[derive(Default)]
pub struct Plan {
    pub outputs: Vec<Output>,
    pub notes: Vec<String>,
    /// Figures with the same settings share these. A study comes with the digest of its data.
    presentations: Vec<(Settings, Arc<Presentation>)>,
    studies: Vec<(Settings, (Study, String))>,
    readings: Readings,
    /// The kind of figure that has each path. Letter case is ignored, as some file systems ignore it.
    owners: HashMap<String, &'static str>,
}

impl Plan {
    /// `figures` names kinds, or a lecture's entries; none means all its entries, or the usual figures.
    pub fn new(lecture: &Lecture, figures: &[&str]) -> Result<Self> {
        let plain: Vec<FigureEntry> = FIGURES.iter().map(FigureEntry::plain).collect();
        let entries = select(lecture, &plain, figures)?;
        let mut plan = Self::default();
        for &entry in &entries {
            let is_by_all = entry.place.is_none()
                && !figures.is_empty()
                && !figures.iter().any(|name| name.eq_ignore_ascii_case(&entry.name));
            let settings = lecture.settings_of(entry);
            let has_study = matches!(entry.kind.draw, Draw::FromStudy(_));
            if is_by_all
                && has_study
                && plan.study(&settings).is_ok_and(|(study, _)| !entry.kind.suits(&settings, &study))
            {
                continue;
            }
            plan.add(entry, (entry.kind.assumes)(settings), entries.len() == 1)
                .map_err(|error| lecture.locate(error, Some(entry)))?;
        }
        Ok(plan)
    }

    fn add(&mut self, entry: &FigureEntry, mut settings: Settings, is_alone: bool) -> Result<()> {
        let formats = formats(entry.kind, &settings)?;
        settings.format.clear();
        let presentation = self.presentation(&settings)?;
        let Presentation { style, playback, recorded } = &*presentation;
        // A series of stills has one pair of axes, which is of no use to an animation. And beside other
        // figures, an animation with steps of its own has no use for a step that was meant for them.
        let animation_ignores_at = style.stills.len() > 1 || (entry.kind.has_own_steps && !is_alone);
        let mut drawn = Vec::new();
        for format in formats {
            if playback.is_transparent && !format.can_be_transparent {
                let able = Format::ALL.map(Format::info).into_iter().filter(|other| other.can_be_transparent);
                let able = able.map(|other| other.name).collect::<Vec<_>>().join(", ");
                self.note(format!("{} had no effect on {}; it works with {able}", Key::Transparent, format.name));
            }
            let stills = if format.is_animated && animation_ignores_at { Vec::new() } else { style.stills.clone() };
            let (drawing, data) = remembered(&mut drawn, &stills, || {
                self.draw(entry, &settings, &Style { stills: stills.clone(), ..style.clone() })
            })?;
            for (name, step) in file_names(entry, format, &stills) {
                let reel =
                    step.map_or_else(|| drawing.reel_for(format.is_animated).clone(), |step| drawing.still_at(step));
                self.push(Output {
                    figure: entry.name.clone(),
                    name,
                    format,
                    reel,
                    settings: recorded.clone(),
                    data: data.clone(),
                    kind: entry.kind.name,
                    timeline: format.timeline(&drawing.reel, playback)?,
                    playback: playback.clone(),
                })?;
            }
        }
        Ok(())
    }

    /// The figure, and the digest of its data.
    fn draw(&mut self, entry: &FigureEntry, settings: &Settings, style: &Style) -> Result<(Drawing, Option<String>)> {
        let (drawing, data) = match entry.kind.draw {
            Draw::FromStudy(draw) => {
                // A chain has a use for a seed even where the data have none.
                let seed = settings.seed.filter(|_| entry.kind.name != Metropolis::NAME || settings.has_random_order());
                let (study, digest) = self.study(&Settings { seed, ..settings.clone() })?;
                (draw(settings, &study, style)?, Some(digest))
            }
            Draw::Alone(draw) => (draw(settings, style)?, None),
        };
        drawing.notes().iter().for_each(|note| self.note(note.clone()));
        Ok((drawing, data))
    }

    fn note(&mut self, note: String) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    fn presentation(&mut self, settings: &Settings) -> Result<Arc<Presentation>> {
        remembered(&mut self.presentations, settings, || Presentation::new(settings).map(Arc::new))
    }

    fn study(&mut self, settings: &Settings) -> Result<(Study, String)> {
        let mut notes = Vec::new();
        let found = remembered(&mut self.studies, settings, || {
            let study;
            (study, notes) = super::study(settings, &mut self.readings)?;
            let digest = digest::digest(study.observations(), study.likelihood());
            Ok((study, digest))
        });
        notes.into_iter().for_each(|note| self.note(note));
        found
    }

    fn push(&mut self, output: Output) -> Result<()> {
        output.format.note(&output.request()).into_iter().for_each(|note| self.note(note));
        for path in output.paths() {
            if let Some(owner) = self.owners.insert(path.to_lowercase(), output.kind) {
                return Err(same_name(&path, owner));
            }
        }
        self.outputs.push(output);
        Ok(())
    }
}

fn remembered<K: Clone + PartialEq, T: Clone>(
    known: &mut Vec<(K, T)>,
    key: &K,
    make: impl FnOnce() -> Result<T>,
) -> Result<T> {
    if let Some((_, value)) = known.iter().find(|(own, _)| own == key) {
        return Ok(value.clone());
    }
    let value = make()?;
    known.push((key.clone(), value.clone()));
    Ok(value)
}

fn formats(figure: &NamedFigure, settings: &Settings) -> Result<Vec<&'static FormatInfo>> {
    let mut formats: Vec<Format> = Vec::new();
    for name in &settings.format {
        let format = Format::find(name).map_err(|error| error.blaming(Key::Format))?;
        formats.retain(|other| *other != format);
        formats.push(format);
    }
    if formats.is_empty() {
        formats.push(if stills(settings)?.len() > 1 { Format::Png } else { figure.default_format });
    }
    Ok(formats.into_iter().map(Format::info).collect())
}

/// Each file's name without its extension and, in a series of stills, its step.
fn file_names(entry: &FigureEntry, format: &FormatInfo, stills: &[u64]) -> Vec<(String, Option<u64>)> {
    if format.is_animated || stills.len() < 2 {
        return vec![(entry.name.clone(), None)];
    }
    stills.iter().map(|&step| (format!("{}-{step}", entry.name), Some(step))).collect()
}

fn job_behind(figure: &NamedFigure, settings: Settings) -> Result<Job> {
    let job = Job::new(&(figure.assumes)(settings))?;
    // A bandit chooses its own data.
    Ok(if figure.name == Bandit::NAME { Job { study: Game::play(&job.study)?.study, ..job } } else { job })
}

impl Lecture {
    /// The job behind one figure, by its name or kind, for a table.
    pub fn job_of(&self, figure: &str) -> Result<Job> {
        let plain: Vec<FigureEntry> = FIGURES.iter().map(FigureEntry::plain).collect();
        match select(self, &plain, &[figure])?[..] {
            [entry] if matches!(entry.kind.draw, Draw::Alone(_)) => {
                Err(Error::input(format!("{} has no data, and so no table", quoted(figure)), "name another figure"))
            }
            [entry] => job_behind(entry.kind, self.settings_of(entry)).map_err(|error| self.locate(error, Some(entry))),
            ref several => {
                let names: Vec<&str> = several.iter().map(|entry| entry.name.as_str()).collect();
                Err(Error::input(format!("{} is several figures", quoted(figure)), listed("name one", &names)))
            }
        }
    }

    /// The files and folders of each figure as the lecture file has it, whatever the flags say.
    pub(crate) fn listed_paths(&self) -> BTreeMap<String, Vec<String>> {
        let usual = NamedFigure::usual(self.shared_settings());
        let defaults: Vec<FigureEntry> =
            FIGURES.iter().filter(|kind| usual.contains(&kind.name)).map(FigureEntry::plain).collect();
        let entries = if self.entries.is_empty() { &defaults } else { &self.entries };
        let mut listed = BTreeMap::new();
        for entry in entries {
            let settings = self.settings_in_file(entry);
            // A misspelt format could be any, and must not get a figure's files pruned.
            let formats = formats(entry.kind, &settings).unwrap_or_else(|_| Format::ALL.map(Format::info).into());
            let steps = stills(&settings).unwrap_or(settings.at);
            let paths = formats.iter().flat_map(|format| {
                file_names(entry, format, &steps).into_iter().flat_map(|(name, _)| format.paths(&name))
            });
            listed.insert(entry.name.clone(), paths.collect());
        }
        listed
    }
}

fn same_name(name: &str, earlier_kind: &str) -> Error {
    Error::input(
        format!("the file name {} is taken by an earlier {earlier_kind} figure", quoted(name)),
        "give each figure its own name = \"…\"",
    )
}

fn select<'a>(lecture: &'a Lecture, plain: &'a [FigureEntry], figures: &[&str]) -> Result<Vec<&'a FigureEntry>> {
    let listed = &lecture.entries;
    let mut kinds: HashMap<String, &str> = HashMap::new();
    for entry in listed {
        if let Some(kind) = kinds.insert(entry.name.to_lowercase(), entry.kind.name) {
            return Err(lecture.locate(same_name(&entry.name, kind), Some(entry)));
        }
    }
    if figures.is_empty() {
        let usual = NamedFigure::usual(&lecture.settings());
        let unlisted = plain.iter().filter(|entry| listed.is_empty() && usual.contains(&entry.kind.name));
        return Ok(listed.iter().chain(unlisted).collect());
    }
    let mut chosen: Vec<&FigureEntry> = Vec::new();
    for figure in figures {
        if figure.ends_with(".toml") {
            return Err(Error::input(
                format!("{} is not a figure", quoted(figure)),
                "give a lecture file with --config",
            ));
        }
        let is_all = figure.eq_ignore_ascii_case("all");
        let named = |entries: &'a [FigureEntry], name: fn(&FigureEntry) -> &str| {
            entries.iter().filter(|entry| is_all || name(entry).eq_ignore_ascii_case(figure)).collect()
        };
        let searches: [Vec<&FigureEntry>; 3] = [
            named(listed, |entry| &entry.name),
            named(listed, |entry| entry.kind.name),
            named(plain, |entry| &entry.name),
        ];
        let found = searches.into_iter().find(|found| !found.is_empty()).ok_or_else(|| {
            Error::unknown(
                "figure",
                figure,
                &listed.iter().chain(plain).map(|entry| entry.name.as_str()).chain(["all"]).collect::<Vec<_>>(),
            )
        })?;
        chosen.retain(|entry| !found.iter().any(|again| std::ptr::eq(*entry, *again)));
        chosen.extend(found);
    }
    Ok(chosen)
}
