//! Everything that a run will write, all checked and laid out before any of it is.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use serde_json::Value;

use super::lecture::{Entry, Lecture};
use super::source::{self, Readings};
use super::{Job, Settings};
use crate::encode::{FORMATS, Format, Request, Sink, scenes_digest};
use crate::error::{Error, Result, choose, quoted};
use crate::figure::{KINDS, Kind};
use crate::scene::Reel;

const DEFAULT_FIGURES: usize = 3;

/// One figure in one format.
pub struct Output {
    pub name: String,
    pub format: &'static Format,
    pub reel: Arc<Reel>,
    pub settings: BTreeMap<String, Value>,
    /// The digest of the data that it shows.
    pub data: Option<String>,
    pub kind: &'static str,
    job: Arc<Job>,
}

impl Output {
    pub fn frames(&self) -> usize {
        if self.format.is_animated { self.reel.steps.len() } else { 1 }
    }

    /// The files or folders that it writes in the output folder.
    pub fn paths(&self) -> Vec<String> {
        self.format.paths(&self.name)
    }

    pub fn scenes_digest(&self) -> String {
        scenes_digest(&self.reel, &self.job.options)
    }

    pub fn encode(&self, sink: &mut dyn Sink) -> Result<()> {
        (self.format.encode)(&Request { reel: &self.reel, name: &self.name, options: &self.job.options }, sink)
    }
}

#[derive(Default)]
pub struct Plan {
    pub outputs: Vec<Output>,
    pub notes: Vec<String>,
    jobs: Vec<(Arc<Job>, String)>,
    readings: Readings,
    /// The kind of figure that has each path. Letter case is ignored, as some file systems ignore it.
    owners: HashMap<String, &'static str>,
}

impl Plan {
    /// `figures` names kinds, or a lecture's entries; none means all its entries, or the default three.
    pub fn new(lecture: &Lecture, figures: &[&str]) -> Result<Self> {
        let plain: Vec<Entry> = KINDS.iter().map(|kind| Entry::plain(kind)).collect();
        let entries = select(lecture, &plain, figures)?;
        let mut plan = Self::default();
        for &entry in &entries {
            plan.add(entry, &lecture.settings_of(entry), entries.len() == 1)
                .map_err(|error| lecture.locate(error, Some(entry)))?;
        }
        Ok(plan)
    }

    fn add(&mut self, entry: &Entry, settings: &Settings, is_alone: bool) -> Result<()> {
        let kind = entry.kind;
        let formats = formats(kind, settings)?;
        let (job, digest) = self.job(settings)?;
        // Beside other figures, the animated sweep has no use for a step that was meant for them.
        if kind.shows_data || is_alone || formats.iter().any(|format| !format.is_animated) {
            job.check_at(kind.shows_data)?;
        }
        let reel = Arc::new(job.reel(kind)?);
        for format in formats {
            if job.options.is_transparent && !format.can_be_transparent {
                self.note_no_transparency(format);
            }
            let (name, data) = (entry.name.clone(), kind.shows_data.then(|| digest.clone()));
            self.push(Output {
                name,
                format,
                reel: reel.clone(),
                settings: job.recorded_settings(),
                data,
                kind: kind.name,
                job: job.clone(),
            })?;
        }
        Ok(())
    }

    fn note_no_transparency(&mut self, format: &Format) {
        let able: Vec<&str> = FORMATS.iter().filter(|other| other.can_be_transparent).map(|other| other.name).collect();
        let note = format!("--transparent had no effect on {}; it works with {}", format.name, able.join(", "));
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Figures with the same settings share a job.
    fn job(&mut self, settings: &Settings) -> Result<(Arc<Job>, String)> {
        let settings = Settings { format: Vec::new(), ..settings.clone() };
        if let Some(known) = self.jobs.iter().find(|(job, _)| job.settings == settings) {
            return Ok(known.clone());
        }
        let job = Arc::new(Job::sharing(&settings, &mut self.readings)?);
        let fresh: Vec<String> = job.notes().iter().filter(|note| !self.notes.contains(note)).cloned().collect();
        self.notes.extend(fresh);
        let digest = source::digest(&job.reading.observations, job.stage.study.family.as_ref());
        self.jobs.push((job.clone(), digest.clone()));
        Ok((job, digest))
    }

    fn push(&mut self, output: Output) -> Result<()> {
        for path in output.paths() {
            if let Some(owner) = self.owners.insert(path.to_lowercase(), output.kind) {
                return Err(same_name(&path, owner));
            }
        }
        self.outputs.push(output);
        Ok(())
    }
}

fn formats(kind: &Kind, settings: &Settings) -> Result<Vec<&'static Format>> {
    let names = if settings.format.is_empty() { &[kind.default_format.into()][..] } else { &settings.format };
    let mut formats: Vec<&'static Format> = Vec::new();
    for name in names {
        let format = *choose("format", name, FORMATS, |format| format.name).map_err(|error| error.of("format"))?;
        formats.retain(|other| other.name != format.name);
        formats.push(format);
    }
    Ok(formats)
}

impl Lecture {
    /// The files and folders of each figure as the lecture file has it, whatever the flags say.
    pub(crate) fn listed_paths(&self) -> BTreeMap<String, Vec<String>> {
        let defaults: Vec<Entry> = KINDS[..DEFAULT_FIGURES].iter().map(|kind| Entry::plain(kind)).collect();
        let entries = if self.entries.is_empty() { &defaults } else { &self.entries };
        let mut listed = BTreeMap::new();
        for entry in entries {
            // A misspelt format could be any, and must not get a figure's files pruned.
            let formats = formats(entry.kind, &self.settings_in_file(entry)).unwrap_or_else(|_| FORMATS.to_vec());
            listed.insert(entry.name.clone(), formats.iter().flat_map(|format| format.paths(&entry.name)).collect());
        }
        listed
    }
}

impl Job {
    /// One figure's bytes, in a format that is a single file: gif, png, svg, pdf or html.
    pub fn picture(&self, figure: &str, format: &str) -> Result<Vec<u8>> {
        let kind = choose("figure", figure, KINDS, |kind| kind.name)?;
        let format = choose("format", format, FORMATS, |format| format.name)?;
        self.check_at(kind.shows_data)?;
        let mut memory = OneFile(None);
        (format.encode)(&Request { reel: &self.reel(kind)?, name: kind.name, options: &self.options }, &mut memory)?;
        Ok(memory.0.unwrap_or_default())
    }
}

struct OneFile(Option<Vec<u8>>);

impl Sink for OneFile {
    fn begin(&mut self, _: &str) -> Result<()> {
        match self.0.replace(Vec::new()) {
            None => Ok(()),
            Some(_) => Err(Error::input("this format has several files", "use Lecture::render")),
        }
    }

    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.0.get_or_insert_default().extend_from_slice(bytes);
        Ok(())
    }

    fn frame_done(&mut self) -> Result<()> {
        Ok(())
    }
}

fn same_name(name: &str, earlier_kind: &str) -> Error {
    Error::input(
        format!("the file name {} is taken by an earlier {earlier_kind} figure", quoted(name)),
        "give each figure its own name = \"…\"",
    )
}

fn select<'a>(lecture: &'a Lecture, plain: &'a [Entry], figures: &[&str]) -> Result<Vec<&'a Entry>> {
    let listed = &lecture.entries;
    let mut kinds: HashMap<String, &str> = HashMap::new();
    for entry in listed {
        if let Some(kind) = kinds.insert(entry.name.to_lowercase(), entry.kind.name) {
            return Err(lecture.locate(same_name(&entry.name, kind), Some(entry)));
        }
    }
    if figures.is_empty() {
        return Ok(if listed.is_empty() { &plain[..DEFAULT_FIGURES] } else { listed }.iter().collect());
    }
    let mut chosen: Vec<&Entry> = Vec::new();
    for figure in figures {
        if figure.ends_with(".toml") {
            return Err(Error::input(
                format!("{} is not a figure", quoted(figure)),
                "give a lecture file with --config",
            ));
        }
        let is_all = figure.eq_ignore_ascii_case("all");
        let named = |entries: &'a [Entry], name: fn(&Entry) -> &str| {
            entries.iter().filter(|entry| is_all || name(entry).eq_ignore_ascii_case(figure)).collect()
        };
        let searches: [Vec<&Entry>; 3] = [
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
