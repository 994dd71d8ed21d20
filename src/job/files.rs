//! Which files a figure writes.

use std::collections::BTreeMap;

use super::Settings;
use super::figures::NamedFigure;
use super::lecture::{FigureEntry, Lecture};
use super::style::stills;
use crate::encode::{Format, FormatInfo};
use crate::error::Result;
use crate::key::Key;

pub fn formats(figure: &NamedFigure, settings: &Settings) -> Result<Vec<&'static FormatInfo>> {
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
pub fn file_names(entry: &FigureEntry, format: &FormatInfo, stills: &[u64]) -> Vec<(String, Option<u64>)> {
    if format.is_animated || stills.len() < 2 {
        return vec![(entry.name.clone(), None)];
    }
    stills.iter().map(|&step| (format!("{}-{step}", entry.name), Some(step))).collect()
}

impl Lecture {
    /// The files and folders of each figure as the lecture file has it, whatever the flags say.
    pub(crate) fn listed_paths(&self) -> BTreeMap<String, Vec<String>> {
        let usual = NamedFigure::usual(self.shared_settings());
        let mut defaults = FigureEntry::one_of_each_kind();
        defaults.retain(|entry| usual.contains(&entry.kind.name));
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
