//! Rendering into the output folder: the new files, their records, and the stale files.

use std::path::{Path, PathBuf};

use super::Tick;
use super::listing::{Listing, manifest_for};
use super::manifest::{self, Manifest, Origin, Record};
use super::ownership::Objection;
use super::staging::{Staging, Stored, Terms};
use super::stale;
use crate::encode::Sink;
use crate::error::Result;

/// What the user lets a run do to files that are already there.
#[derive(Clone, Copy)]
pub struct Consent {
    pub force: bool,
    pub prune: bool,
}

pub struct Committed {
    pub stored: Vec<Stored>,
    /// What the user should know about the folder's other files.
    pub notes: Vec<String>,
}

pub struct Folder<'a> {
    path: PathBuf,
    staging: Staging<'a>,
    /// As the last run left it.
    manifest: Manifest,
    listing: Option<&'a Listing>,
    fresh: Vec<(String, Record)>,
}

impl<'a> Folder<'a> {
    pub fn open(
        path: &Path,
        listing: Option<&'a Listing>,
        waiting: impl FnMut() -> Result<()>,
        tick: Tick<'a>,
    ) -> Result<Self> {
        let staging = Staging::open(path, waiting, tick)?;
        let manifest = manifest_for(path, listing)?;
        Ok(Self { path: path.into(), staging, manifest, listing, fresh: Vec::new() })
    }

    /// Stages the files that `encode` writes, as made from `origin`.
    pub fn add(&mut self, origin: &Origin, encode: impl FnOnce(&mut dyn Sink) -> Result<()>) -> Result<()> {
        encode(&mut self.staging)?;
        for file in self.staging.files().iter().skip(self.fresh.len()) {
            self.fresh.push((file.name.clone(), Record { sha256: file.sha256(), origin: origin.clone() }));
        }
        Ok(())
    }

    /// Changes the folder, wholly or not at all.
    pub fn commit(mut self, consent: Consent) -> Result<Committed> {
        let fresh: Vec<&str> = self.fresh.iter().map(|(name, _)| name.as_str()).collect();
        // Our own surplus frames are part of the animation that is being replaced, so they go unasked.
        let (mut to_remove, foreign_frames): (Vec<String>, Vec<String>) =
            stale::surplus_frames(&self.path, &fresh)?.into_iter().partition(|name| self.objection(name).is_none());
        let mut stale = stale::dropped_files(&self.path, &self.manifest, self.listing, &fresh);
        stale.extend(foreign_frames);

        let mut notes = self.notes_on_takeovers();
        notes.extend(stale::groups(&stale).map(|names| self.note_on_stale(names, consent.prune)));
        if consent.prune {
            to_remove.extend(stale);
        }

        let recorded = self.manifest.digests();
        self.manifest.files.retain(|name, _| self.path.join(name).exists());
        for name in &to_remove {
            self.manifest.files.remove(name);
        }
        self.manifest.files.extend(self.fresh);
        if let Some(listing) = self.listing {
            notes.extend(listing.notes_on_orphans(&self.manifest));
        }

        self.staging.file(manifest::NAME, &self.manifest.bytes())?;
        let stored = self.staging.commit(&Terms {
            record_name: manifest::NAME,
            recorded: &recorded,
            to_remove: &to_remove,
            is_forced: consent.force,
            folder_flag: "--out",
        })?;
        Ok(Committed { stored, notes })
    }

    fn objection(&self, name: &str) -> Option<Objection> {
        self.manifest.objection(&self.path, name)
    }

    fn notes_on_takeovers(&self) -> Vec<String> {
        let Some(listing) = self.listing else { return Vec::new() };
        let mut notes = Vec::new();
        for (name, _) in &self.fresh {
            if let Some(earlier) = self.manifest.files.get(name) {
                notes.extend(listing.note_on_takeover(name, &earlier.origin));
            }
        }
        // The frames of one folder all give the same note.
        notes.dedup();
        notes
    }

    fn note_on_stale(&self, names: &[String], is_pruned: bool) -> String {
        let first = self.path.join(&names[0]);
        let (subject, verb, pronoun) = match names.len() {
            1 => (first.display().to_string(), "is", "it"),
            count => (format!("{count} frames from {} on", first.display()), "are", "them"),
        };
        if is_pruned {
            return format!("removed {subject}, which {verb} no longer made");
        }
        if names.iter().any(|name| self.objection(name).is_some()) {
            format!("{subject} {verb} no longer made, but may be your work; --prune --force removes {pronoun}")
        } else {
            format!("{subject} {verb} no longer made; --prune removes {pronoun}")
        }
    }
}
