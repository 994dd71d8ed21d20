//! Writing into a folder: every file is staged first, and renamed into place only once all are whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::Tick;
use super::lock::Lock;
use super::manifest::{self, Manifest, Origin, Record};
use crate::digest::hex;
use crate::encode::Sink;
use crate::error::{Error, Result};

/// It has one name, so what a killed run leaves is cleared by the next.
const STAGING: &str = ".bayesreel-partial";

/// A file that is now in the folder.
pub struct Stored {
    pub name: String,
    pub bytes: u64,
    pub is_changed: bool,
}

struct Staged {
    name: String,
    bytes: u64,
    hash: Sha256,
    origin: Option<Origin>,
}

pub struct Folder<'a> {
    path: PathBuf,
    manifest: Manifest,
    staged: Vec<Staged>,
    open: Option<BufWriter<File>>,
    /// What the next files are recorded as; without it, they stay out of the manifest.
    pub origin: Option<Origin>,
    tick: Tick<'a>,
    _lock: Lock,
}

/// Refuses a path that is, or leads through, a file.
pub fn check_is_folder(path: &Path) -> Result<()> {
    match path.ancestors().find(|part| part.exists()) {
        Some(part) if !part.is_dir() => Err(Error::input(
            format!("{} is a file, not a folder", part.display()),
            "choose another folder, or move the file",
        )),
        _ => Ok(()),
    }
}

impl<'a> Folder<'a> {
    pub fn open(path: &Path, waiting: impl FnMut() -> Result<()>, tick: Tick<'a>) -> Result<Self> {
        check_is_folder(path)?;
        let lock = Lock::take(path, waiting)?;
        let folder = Self {
            path: path.into(),
            manifest: Manifest::read(path)?,
            staged: Vec::new(),
            open: None,
            origin: None,
            tick,
            _lock: lock,
        };
        _ = fs::remove_dir_all(path.join(STAGING));
        fs::create_dir(path.join(STAGING)).map_err(|cause| folder.failed("", &cause))?;
        Ok(folder)
    }

    fn failed(&self, name: &str, cause: &io::Error) -> Error {
        Error::io(format!("write {}", self.path.join(name).display()), cause)
    }

    fn staged_path(&self, index: usize) -> PathBuf {
        self.path.join(STAGING).join(index.to_string())
    }

    fn on_open_file(&mut self, action: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>) -> Result<()> {
        let outcome = self.open.as_mut().map_or(Ok(()), action);
        outcome.map_err(|cause| self.failed(self.staged.last().map_or("", |file| &file.name), &cause))
    }

    /// Puts the files in place, leaving alone any whose bytes are the same.
    pub fn commit(mut self) -> Result<Vec<Stored>> {
        let stale = self.manifest.stale(self.staged.iter().map(|file| file.name.as_str()));
        let stale: Vec<(String, Record)> =
            stale.iter().filter_map(|name| self.manifest.files.remove_entry(name)).collect();
        self.stage_manifest()?;
        self.on_open_file(Write::flush)?;
        self.open = None;

        // Whatever would stop a rename is found before the first.
        for file in &self.staged {
            let target = self.path.join(&file.name);
            if target.is_dir() {
                return Err(Error::input(
                    format!("{} is a folder, not a file", target.display()),
                    "move it, or choose another --out",
                ));
            }
            let parent = target.parent().unwrap_or(&self.path);
            check_is_folder(parent)?;
            fs::create_dir_all(parent).map_err(|cause| self.failed(&file.name, &cause))?;
        }
        let mut stored = Vec::new();
        for (index, file) in self.staged.iter().enumerate() {
            let target = self.path.join(&file.name);
            let is_as_long = fs::metadata(&target).is_ok_and(|old| old.len() == file.bytes);
            let is_changed = !(is_as_long && has_digest(&target, &hex(file.hash.clone())));
            if is_changed {
                fs::rename(self.staged_path(index), &target).map_err(|cause| self.failed(&file.name, &cause))?;
            }
            stored.push(Stored { name: file.name.clone(), bytes: file.bytes, is_changed });
        }
        // A frame that the user has replaced is no longer ours to delete.
        for (name, _) in stale.iter().filter(|(name, record)| has_digest(&self.path.join(name), &record.sha256)) {
            fs::remove_file(self.path.join(name)).map_err(|cause| self.failed(name, &cause))?;
        }
        Ok(stored)
    }

    fn stage_manifest(&mut self) -> Result<()> {
        self.manifest.files.retain(|name, _| self.path.join(name).exists());
        let mut has_records = false;
        for file in &mut self.staged {
            if let Some(origin) = file.origin.take() {
                self.manifest.files.insert(file.name.clone(), Record { sha256: hex(file.hash.clone()), origin });
                has_records = true;
            }
        }
        if has_records { self.file(manifest::NAME, &self.manifest.bytes()) } else { Ok(()) }
    }
}

pub fn has_digest(path: &Path, sha256: &str) -> bool {
    let digest = |mut file: File| -> io::Result<String> {
        let (mut hash, mut buffer) = (Sha256::new(), vec![0; 1 << 16]);
        while let length @ 1.. = file.read(&mut buffer)? {
            hash.update(&buffer[..length]);
        }
        Ok(hex(hash))
    };
    File::open(path).and_then(digest).is_ok_and(|found| found == sha256)
}

impl Sink for Folder<'_> {
    fn begin(&mut self, name: &str) -> Result<()> {
        self.on_open_file(Write::flush)?;
        let file = File::create(self.staged_path(self.staged.len())).map_err(|cause| self.failed(name, &cause))?;
        self.open = Some(BufWriter::with_capacity(1 << 16, file));
        self.staged.push(Staged { name: name.into(), bytes: 0, hash: Sha256::new(), origin: self.origin.clone() });
        Ok(())
    }

    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        if let Some(file) = self.staged.last_mut() {
            file.hash.update(bytes);
            file.bytes += bytes.len() as u64;
        }
        self.on_open_file(|file| file.write_all(bytes))
    }

    fn frame_done(&mut self) -> Result<()> {
        (self.tick)()
    }

    fn scratch(&mut self) -> Result<PathBuf> {
        Ok(self.path.join(STAGING).join("scratch"))
    }
}

impl Drop for Folder<'_> {
    fn drop(&mut self) {
        self.open = None;
        _ = fs::remove_dir_all(self.path.join(STAGING));
    }
}
