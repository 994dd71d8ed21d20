//! Lecture files: shared settings, and a list of figures that may each override them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::de::{DeValue, ValueDeserializer};
use toml::{Table, Value};

use super::{NamedFigure, Settings};
use crate::error::{Error, Result, quoted};
use crate::input::{Pair, TomlFile};
use crate::key::Key;

/// The version of the format that this release writes and reads.
const VERSION: i64 = 1;

/// Settings, and where each was written.
#[derive(Clone, Debug, Default)]
pub(super) struct Section {
    pub settings: Settings,
    places: HashMap<Key, String>,
}

pub(super) struct FigureEntry {
    pub kind: &'static NamedFigure,
    pub name: String,
    pub section: Section,
    /// Where its `[[figure]]` is, unless it came from the command line.
    pub place: Option<String>,
}

/// The figures to make and the settings to make them with.
#[derive(Default)]
pub struct Lecture {
    path: Option<PathBuf>,
    shared: Section,
    pub(super) entries: Vec<FigureEntry>,
    overrides: Settings,
}

impl std::fmt::Debug for Lecture {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Lecture").field("path", &self.path).field("settings", &self.settings()).finish_non_exhaustive()
    }
}

impl From<Settings> for Lecture {
    /// A lecture without a file.
    fn from(overrides: Settings) -> Self {
        Self { overrides, ..Self::default() }
    }
}

/// The data, theme, language and font files that some settings name.
pub(super) fn files_read(mut settings: Settings) -> Vec<PathBuf> {
    settings.font.iter_mut().for_each(|font| *font = super::style::font_face(font).0.into());
    settings.input_files().map(|path| path.clone()).collect()
}

impl Lecture {
    pub(crate) const DEFAULT_OUT: &str = "output";

    /// Reads a lecture file. `overrides` win over it, as flags do.
    pub fn open(path: impl AsRef<Path>, overrides: Settings) -> Result<Self> {
        let path = path.as_ref();
        let file = TomlFile::open(path)?;
        let folder = path.parent().unwrap_or(Path::new(""));
        let pairs = file.parse()?;
        let version = pairs.iter().find(|pair| pair.name() == "version");
        let version = version.ok_or_else(|| {
            Error::input("there is no version", format!("begin the file with version = {VERSION}")).at(file.place(0))
        })?;
        if version.get::<i64>("1")? != VERSION {
            let hint = format!("this release reads version {VERSION}; for a later one, upgrade bayesreel");
            return Err(Error::input("this version of the format is unknown", hint).at(&version.place));
        }

        let mut lecture = Self { path: Some(path.into()), overrides, ..Self::default() };
        for pair in &pairs {
            match (pair.name(), pair.value.get_ref()) {
                ("version", _) => {}
                ("figure", DeValue::Array(tables)) => {
                    for table in tables.iter() {
                        let pairs = table.get_ref().as_table().ok_or_else(|| not_a_list(pair))?;
                        lecture.entries.push(FigureEntry::read(
                            &file.pairs(pairs.clone()),
                            file.place(table.span().start),
                            folder,
                        )?);
                    }
                }
                ("figure", _) => return Err(not_a_list(pair)),
                _ => lecture.shared.set(pair, &["version", "figure"], folder)?,
            }
        }
        lecture.shared.settings.out.get_or_insert_with(|| folder.join(Self::DEFAULT_OUT));
        Ok(lecture)
    }

    /// The shared settings, with the overrides applied.
    pub fn settings(&self) -> Settings {
        self.overrides.over(&self.shared.settings)
    }

    /// The folder that figures are written to.
    pub fn out(&self) -> PathBuf {
        self.settings().out.unwrap_or_else(|| Self::DEFAULT_OUT.into())
    }

    /// Every file that the figures depend on, the lecture file first.
    pub fn input_files(&self) -> Vec<PathBuf> {
        let all = self.entries.iter().map(|entry| self.settings_of(entry)).chain([self.settings()]);
        self.path.iter().cloned().chain(all.flat_map(files_read)).collect()
    }

    /// The job of the shared settings, for a table.
    pub fn job(&self) -> Result<super::Job> {
        super::Job::new(&self.settings()).map_err(|error| self.locate(error, None))
    }

    pub(crate) fn file(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Without the overrides.
    pub(super) fn shared_settings(&self) -> &Settings {
        &self.shared.settings
    }

    pub(super) fn settings_of(&self, entry: &FigureEntry) -> Settings {
        self.overrides.over(&self.settings_in_file(entry))
    }

    pub(super) fn settings_in_file(&self, entry: &FigureEntry) -> Settings {
        entry.section.settings.over(&self.shared.settings)
    }

    /// Adds the line of the shared setting that an error blames.
    pub(crate) fn locate_shared(&self, error: Error) -> Error {
        self.locate(error, None)
    }

    /// Adds the line of the setting that an error blames or, failing that, of its figure.
    pub(super) fn locate(&self, error: Error, entry: Option<&FigureEntry>) -> Error {
        let key = error.blamed().filter(|&key| !self.overrides.has(key));
        let sections = entry.map(|entry| &entry.section).into_iter().chain([&self.shared]);
        let line = key.and_then(|key| sections.filter_map(|section| section.places.get(&key)).next());
        match line.or(entry.and_then(|entry| entry.place.as_ref())) {
            Some(place) => error.at(place),
            None => error,
        }
    }
}

fn not_a_list(pair: &Pair<'_>) -> Error {
    Error::input("figures must be a list of tables", "start each with [[figure]], in double brackets").at(&pair.place)
}

impl Section {
    /// `other_keys` are those that the caller knows, for a suggestion.
    fn set(&mut self, pair: &Pair<'_>, other_keys: &[&str], folder: &Path) -> Result<()> {
        let Some(key) = Settings::key_named(pair.name()) else {
            let names: Vec<String> = Settings::KEYS.iter().map(|key| key.name()).collect();
            let known = names.iter().map(String::as_str).chain(["tosses"]).chain(other_keys.iter().copied());
            return Err(pair.unknown(&known.collect::<Vec<_>>()));
        };
        if let Some(earlier) = self.places.insert(key, pair.place.clone()) {
            let cause = format!("{} is already set at {earlier}", key.name());
            return Err(Error::input(cause, "tosses and samples are one setting").at(&pair.place));
        }
        let value = Value::deserialize(ValueDeserializer::from(pair.value.clone()));
        let table = value.map(|value| Table::from_iter([(pair.name().to_owned(), value)]));
        let mut one = table.and_then(Settings::deserialize).map_err(|cause| {
            let hint = "numbers and true or false stand bare, text goes in quotes; bayesreel render --help describes each setting";
            Error::input(format!("{}: {}", key.name(), cause.message().trim()), hint).caused_by(cause).at(&pair.place)
        })?;
        one.input_files().for_each(|path| *path = folder.join(&path));
        one.out.iter_mut().chain(&mut one.report).for_each(|path| *path = folder.join(&path));
        self.settings = one.or(std::mem::take(&mut self.settings));
        Ok(())
    }
}

impl FigureEntry {
    /// With the kinds' own names, and no settings of their own.
    pub fn one_of_each_kind() -> Vec<Self> {
        let plain = |kind: &'static NamedFigure| Self {
            kind,
            name: kind.name.into(),
            section: Section::default(),
            place: None,
        };
        super::FIGURES.iter().map(plain).collect()
    }

    fn read(pairs: &[Pair<'_>], place: String, folder: &Path) -> Result<Self> {
        let (mut kind, mut name, mut section) = (None, None, Section::default());
        for pair in pairs {
            match pair.name() {
                "kind" => {
                    let name: String = pair.get(r#""posterior""#)?;
                    kind = Some(NamedFigure::find(&name).map_err(|error| error.at(&pair.place))?);
                }
                "name" => name = Some(file_name(pair)?),
                key if key == "version"
                    || Settings::key_named(key).is_some_and(|key| Settings::OF_THE_RUN.contains(&key)) =>
                {
                    return Err(Error::input(
                        format!("{key} is for the whole lecture, not one figure"),
                        "move it above the first [[figure]]",
                    )
                    .at(&pair.place));
                }
                _ => section.set(pair, &["kind", "name"], folder)?,
            }
        }
        let kind = kind.ok_or_else(|| {
            Error::input("this figure has no kind", r#"add a line like kind = "posterior""#).at(&place)
        })?;
        Ok(Self { kind, name: name.unwrap_or_else(|| kind.name.into()), section, place: Some(place) })
    }
}

/// Such a name stays in the output folder, and is harmless in TeX and on every file system.
fn file_name(pair: &Pair<'_>) -> Result<String> {
    const EXAMPLE: &str = r#""week-3_posterior""#;
    let name: String = pair.get(EXAMPLE)?;
    let is_plain =
        name.starts_with(char::is_alphanumeric) && name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
    if is_plain && name.len() <= 200 {
        return Ok(name);
    }
    Err(pair.refuse(
        &format!("{} must be up to 200 letters, digits, - and _, with no folder or extension", quoted(&name)),
        EXAMPLE,
    ))
}
