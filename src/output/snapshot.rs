//! Compares freshly encoded files with those in a folder, which it never changes.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::Tick;
use super::compare::compare;
use super::folder::{check_is_folder, has_digest};
use super::manifest::{Manifest, Origin};
use crate::encode::Sink;
use crate::error::{Error, Result};

/// A file that is not what rendering would write now.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Difference {
    /// Its path within the output folder.
    pub name: String,
    /// What differs, and any changed setting that may be the cause.
    pub findings: Vec<String>,
    /// A PNG or SVG of how it looked, what changed and how it looks now.
    pub(super) picture: Option<(&'static str, Vec<u8>)>,
}

pub struct Snapshot<'a> {
    path: PathBuf,
    manifest: Manifest,
    tolerance: u8,
    wants_pictures: bool,
    /// What the next files are made from.
    pub origin: Origin,
    open: Option<(String, Vec<u8>)>,
    seen: Vec<String>,
    differences: Vec<Difference>,
    tick: Tick<'a>,
}

impl<'a> Snapshot<'a> {
    pub fn open(path: &Path, tolerance: u8, wants_pictures: bool, tick: Tick<'a>) -> Result<Self> {
        check_is_folder(path)?;
        let manifest = Manifest::read(path)?;
        Ok(Self {
            path: path.into(),
            manifest,
            tolerance,
            wants_pictures,
            origin: Origin::default(),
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
    fn is_in_reported_folder(&self, name: &str) -> bool {
        let folder = |name: &str| name.split_once('/').map(|(folder, _)| folder.to_owned());
        self.differences.last().is_some_and(|last| folder(name).is_some() && folder(&last.name) == folder(name))
    }

    /// Compares the file that was written last.
    pub fn end_file(&mut self) -> Result<()> {
        let Some((name, fresh)) = self.open.take() else { return Ok(()) };
        self.seen.push(name.clone());
        if self.is_in_reported_folder(&name) {
            return Ok(());
        }
        let path = self.path.join(&name);
        let (mut findings, picture) = match std::fs::read(&path) {
            Ok(stored) => {
                let (findings, exhibit) = compare(&name, &stored, &fresh, self.tolerance);
                let is_wanted = self.wants_pictures && !findings.is_empty();
                (
                    findings,
                    if is_wanted {
                        super::report::picture(&name, &stored, &fresh, exhibit, self.tolerance)?
                    } else {
                        None
                    },
                )
            }
            Err(cause)
                if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory | ErrorKind::IsADirectory) =>
            {
                (vec!["it is missing".into()], None)
            }
            Err(cause) => return Err(Error::io(format!("read {}", path.display()), &cause)),
        };
        if !findings.is_empty() {
            findings.extend(self.causes(&name));
            self.differences.push(Difference { name, findings, picture });
        }
        Ok(())
    }

    /// For a file whose bytes depend on an outside program: it must be the one that the manifest
    /// records, made from the same settings and data.
    pub fn vouch_for(&mut self, name: String) {
        let path = self.path.join(&name);
        let findings = match self.manifest.files.get(&name) {
            _ if !path.is_file() => vec!["it is missing".into()],
            None => vec!["the manifest does not record it".into()],
            Some(record) if !has_digest(&path, &record.sha256) => {
                vec!["it is not the file that the manifest records".into()]
            }
            Some(_) => self.causes(&name),
        };
        self.seen.push(name.clone());
        self.differences.extend((!findings.is_empty()).then_some(Difference { name, findings, picture: None }));
    }

    /// The number of files compared, and those that differ.
    pub fn finish(mut self) -> (usize, Vec<Difference>) {
        let stale = self.manifest.stale(self.seen.iter().map(String::as_str));
        for names in stale.chunk_by(|a, b| Path::new(a).parent() == Path::new(b).parent()) {
            let left: Vec<&String> = names.iter().filter(|name| self.path.join(name).exists()).collect();
            if let Some(&first) = left.first() {
                let findings = vec![format!("it is the first of {} frames that are no longer made", left.len())];
                self.differences.push(Difference { name: first.clone(), findings, picture: None });
            }
        }
        (self.seen.len(), self.differences)
    }
}

impl Sink for Snapshot<'_> {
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
