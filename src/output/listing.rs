//! What a lecture file lists, and so which of a folder's records are its own and which it has dropped.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use same_file::is_same_file;

use super::manifest::{Manifest, Origin};
use super::paths::{relative, top_level};
use crate::error::Result;

pub struct Listing {
    out: PathBuf,
    /// The lecture file, as the manifest names it: relative to the output folder.
    address: String,
    /// The files and folders of each figure, whatever the command line selects or overrides.
    figures: BTreeMap<String, Vec<String>>,
}

impl Listing {
    pub fn new(lecture_file: &Path, out: &Path, figures: BTreeMap<String, Vec<String>>) -> Self {
        Self { out: out.into(), address: relative(out, lecture_file), figures }
    }

    /// Marks the origin of a figure's `paths` as this lecture's, unless the lecture has no such figure.
    pub fn sign(&self, origin: &mut Origin, figure: &str, paths: &[String]) {
        let Some(listed) = self.figures.get(figure) else { return };
        origin.lecture = Some(self.address.clone());
        if !paths.iter().all(|path| listed.contains(path)) {
            origin.extra_format_of = Some(figure.into());
        }
    }

    /// Whether this lecture made the file, and no longer does.
    pub(super) fn has_dropped(&self, name: &str, origin: &Origin) -> bool {
        origin.lecture.as_ref() == Some(&self.address) && !self.accounts_for(name, origin)
    }

    fn accounts_for(&self, name: &str, origin: &Origin) -> bool {
        let is_wanted_extra = origin.extra_format_of.as_ref().is_some_and(|figure| self.figures.contains_key(figure));
        is_wanted_extra || self.figures.values().flatten().any(|path| self.is_one_path(path, top_level(name)))
    }

    /// Where letter case is ignored, a figure renamed from `Coin` to `coin` keeps its file.
    fn is_one_path(&self, a: &str, b: &str) -> bool {
        a == b || (a.to_lowercase() == b.to_lowercase() && self.is_one_file(a, b))
    }

    fn is_one_file(&self, a: &str, b: &str) -> bool {
        is_same_file(self.out.join(a), self.out.join(b)).unwrap_or(false)
    }

    fn is_gone(&self, address: &str) -> bool {
        address != self.address && !self.out.join(address).exists()
    }

    /// Takes over the records that this lecture made under another path. A lecture file that is gone
    /// counts as this one, renamed or moved, if it made any file that this one lists.
    fn adopt_earlier_records(&self, manifest: &mut Manifest) {
        let mut earlier = BTreeSet::new();
        for (name, record) in &manifest.files {
            let Some(address) = record.origin.lecture.as_ref().filter(|address| **address != self.address) else {
                continue;
            };
            let was_moved = self.is_gone(address) && self.accounts_for(name, &record.origin);
            if was_moved || self.is_one_file(address, &self.address) {
                earlier.insert(address.clone());
            }
        }
        for record in manifest.files.values_mut() {
            if record.origin.lecture.as_ref().is_some_and(|address| earlier.contains(address)) {
                record.origin.lecture = Some(self.address.clone());
            }
        }
    }

    /// Names the files of lecture files that are gone. They are not called stale, since their
    /// lecture may only have moved.
    pub(super) fn notes_on_orphans(&self, manifest: &Manifest) -> Vec<String> {
        let mut orphans = BTreeMap::new();
        for (name, record) in &manifest.files {
            let gone = record.origin.lecture.as_ref().filter(|address| self.is_gone(address));
            if let Some(address) = gone.filter(|_| self.out.join(name).exists()) {
                orphans.insert(top_level(name), address);
            }
        }
        let note = |(name, address)| {
            format!(
                "{} was made by {}, which is gone: render that lecture from its new place, or delete what it made",
                self.out.join(name).display(),
                self.out.join(address).display()
            )
        };
        orphans.into_iter().map(note).collect()
    }

    /// A warning, if the file that is being written is recorded as another lecture's.
    pub(super) fn note_on_takeover(&self, name: &str, earlier: &Origin) -> Option<String> {
        let address = earlier.lecture.as_ref().filter(|address| **address != self.address)?;
        Some(format!(
            "{} was last made by {}: if both lectures make it, give one figure its own name = \"…\"",
            self.out.join(top_level(name)).display(),
            self.out.join(address).display()
        ))
    }
}

/// A folder's manifest, as the lecture sees it if there is one.
pub(super) fn manifest_for(folder: &Path, listing: Option<&Listing>) -> Result<Manifest> {
    let mut manifest = Manifest::read(folder)?;
    if let Some(listing) = listing {
        listing.adopt_earlier_records(&mut manifest);
    }
    Ok(manifest)
}
