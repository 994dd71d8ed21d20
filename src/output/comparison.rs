//! Compares freshly encoded files with those in a folder, which it never changes.

use std::path::{Path, PathBuf};

use super::Tick;
use super::compare::{Verdict, compare};
use super::listing::{Listing, manifest_for};
use super::manifest::{Manifest, Origin};
use super::ownership::has_digest;
use super::paths::check_is_folder;
use super::side_by_side::{self, Illustration};
use super::stale;
use crate::encode::Sink;
use crate::error::{Error, Result};
use crate::scene::Color;

/// A file that is not what rendering would write now.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Difference {
    /// Its path within the output folder.
    pub name: String,
    /// What differs, and any changed setting that may be the cause.
    pub findings: Vec<String>,
    /// Whether it is no longer made, so that rendering with `prune` would remove it.
    pub is_stale: bool,
    /// Whether it is not as bayesreel wrote it, so that only `force` would replace or remove it.
    pub needs_force: bool,
    /// How many files it stands for: in a folder of frames, all those that differ.
    pub(super) files: usize,
    pub(super) pictures: Vec<Illustration>,
}

pub struct Comparison<'a> {
    path: PathBuf,
    manifest: Manifest,
    listing: Option<&'a Listing>,
    tolerance: u8,
    wants_pictures: bool,
    /// What the next files are made from.
    pub origin: Origin,
    /// The background that they are drawn for.
    pub ground: Color,
    open: Option<(String, Vec<u8>)>,
    seen: Vec<String>,
    differences: Vec<Difference>,
    tick: Tick<'a>,
}

impl<'a> Comparison<'a> {
    pub fn open(
        path: &Path,
        listing: Option<&'a Listing>,
        tolerance: u8,
        wants_pictures: bool,
        tick: Tick<'a>,
    ) -> Result<Self> {
        check_is_folder(path)?;
        let manifest = manifest_for(path, listing)?;
        Ok(Self {
            path: path.into(),
            manifest,
            listing,
            tolerance,
            wants_pictures,
            origin: Origin::default(),
            ground: Color::default(),
            open: None,
            seen: Vec::new(),
            differences: Vec::new(),
            tick,
        })
    }

    fn causes(&self, name: &str) -> Vec<String> {
        self.manifest.files.get(name).map(|record| self.origin.changes_since(&record.origin)).unwrap_or_default()
    }

    /// A folder of frames is reported once, by its first frame that differs.
    fn report_on_folder_of(&mut self, name: &str) -> Option<&mut Difference> {
        let (folder, _) = name.split_once('/')?;
        self.differences.last_mut().filter(|last| last.name.split_once('/').is_some_and(|(other, _)| other == folder))
    }

    /// Compares the file that was written last.
    pub fn end_file(&mut self) -> Result<()> {
        let Some((name, fresh)) = self.open.take() else { return Ok(()) };
        self.seen.push(name.clone());
        let path = self.path.join(&name);
        // Anything but a file counts as missing; reading a named pipe would wait for ever.
        let stored = path.is_file().then(|| std::fs::read(&path)).transpose();
        let stored = stored.map_err(|cause| Error::io(format!("read {}", path.display()), cause))?;
        let Verdict { mut findings, exhibits } = match &stored {
            Some(stored) => compare(&name, stored, &fresh, self.tolerance),
            None => Verdict::finding("it is missing".into()),
        };
        if findings.is_empty() {
            return Ok(());
        }
        if let Some(report) = self.report_on_folder_of(&name) {
            report.files += 1;
            return Ok(());
        }
        findings.extend(self.causes(&name));
        let pictures = match stored.filter(|_| self.wants_pictures) {
            None => Vec::new(),
            Some(stored) if name.ends_with(".svg") => vec![side_by_side::of_vectors(&stored, &fresh, self.ground)],
            Some(_) => {
                let pictures = exhibits.into_iter().map(|exhibit| side_by_side::of_pixels(&name, exhibit, self.ground));
                pictures.collect::<Result<_>>()?
            }
        };
        self.push_difference(name, findings, pictures);
        Ok(())
    }

    fn push_difference(&mut self, name: String, mut findings: Vec<String>, pictures: Vec<Illustration>) {
        let objection = self.manifest.objection(&self.path, &name);
        findings.extend(objection.map(|objection| format!("it {}", objection.in_words())));
        let needs_force = objection.is_some();
        self.differences.push(Difference { name, findings, is_stale: false, needs_force, files: 1, pictures });
    }

    /// For a file whose bytes depend on an outside program: it must be the one that the manifest
    /// records, made from the same scenes.
    pub fn vouch_for(&mut self, name: String) {
        let path = self.path.join(&name);
        let findings = match self.manifest.files.get(&name) {
            _ if !path.is_file() => vec!["it is missing".into()],
            None => vec!["the manifest does not record it".into()],
            Some(record) if !has_digest(&path, &record.sha256) => {
                vec!["it is not the file that the manifest records".into()]
            }
            Some(record) if record.origin.scenes_sha256.is_none() => {
                vec!["the manifest has no digest of its scenes, which rendering it again adds".into()]
            }
            Some(record) if record.origin.scenes_sha256 != self.origin.scenes_sha256 => {
                [vec!["its pictures or its timing differ".into()], self.causes(&name)].concat()
            }
            Some(_) => Vec::new(),
        };
        self.seen.push(name.clone());
        if !findings.is_empty() {
            self.push_difference(name, findings, Vec::new());
        }
    }

    /// What the user should know about files that are no part of the check.
    pub fn notes(&self) -> Vec<String> {
        self.listing.map(|listing| listing.notes_on_orphans(&self.manifest)).unwrap_or_default()
    }

    /// The number of files looked at, and those that differ or are stale.
    pub fn finish(mut self) -> Result<(usize, Vec<Difference>)> {
        for folder in self.differences.iter_mut().filter(|difference| difference.files > 1) {
            folder.findings.push(format!("it is the first of {} frames that differ", folder.files));
        }
        let fresh: Vec<&str> = self.seen.iter().map(String::as_str).collect();
        let mut stale = stale::surplus_frames(&self.path, &fresh)?;
        stale.extend(stale::dropped_files(&self.path, &self.manifest, self.listing, &fresh));
        for names in stale::groups(&stale) {
            let finding = match names.len() {
                1 => "it is no longer made".into(),
                count => format!("it is the first of {count} frames that are no longer made"),
            };
            self.differences.push(Difference {
                name: names[0].clone(),
                findings: vec![finding],
                is_stale: true,
                needs_force: names.iter().any(|name| self.manifest.objection(&self.path, name).is_some()),
                files: names.len(),
                pictures: Vec::new(),
            });
        }
        Ok((self.seen.len() + stale.len(), self.differences))
    }
}

impl Sink for Comparison<'_> {
    fn begin(&mut self, name: &str) -> Result<()> {
        self.end_file()?;
        self.open = Some((name.into(), Vec::new()));
        Ok(())
    }

    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.open.iter_mut().for_each(|(_, fresh)| fresh.extend_from_slice(bytes));
        Ok(())
    }

    fn frame_done(&mut self) -> Result<()> {
        (self.tick)()
    }
}
