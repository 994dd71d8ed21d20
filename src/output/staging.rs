//! Writing into a folder, all or nothing: files are staged, and put in place only once all are whole.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::Tick;
use super::journal::Journal;
use super::lock::Lock;
use super::ownership::{self, Objection, has_digest};
use super::paths::check_is_folder;
use crate::digest::hex;
use crate::encode::Sink;
use crate::error::{Error, Result};

/// It has one name, so what a killed run leaves is cleared by the next.
const STAGING: &str = ".bayesreel-partial";

/// The SHA-256 of each file, by its name.
pub type Digests = BTreeMap<String, String>;

/// What a commit may do to the files that are there.
pub struct Terms<'a> {
    /// The staged file that lists the others. The old one has been read, so it is known to be ours.
    pub record_name: &'a str,
    /// What the old one listed.
    pub recorded: &'a Digests,
    pub to_remove: &'a [String],
    pub is_forced: bool,
    /// The flag that chose the folder, for a hint.
    pub folder_flag: &'a str,
}

/// A file that is now in the folder.
pub struct Stored {
    pub name: String,
    pub bytes: u64,
    pub is_changed: bool,
}

pub struct Staged {
    pub name: String,
    bytes: u64,
    hash: Sha256,
}

impl Staged {
    pub fn sha256(&self) -> String {
        hex(self.hash.clone())
    }
}

pub struct Staging<'a> {
    folder: PathBuf,
    files: Vec<Staged>,
    open: Option<BufWriter<File>>,
    tick: Tick<'a>,
    _lock: Lock,
}

impl<'a> Staging<'a> {
    pub fn open(folder: &Path, waiting: impl FnMut() -> Result<()>, tick: Tick<'a>) -> Result<Self> {
        check_is_folder(folder)?;
        let lock = Lock::take(folder, waiting)?;
        let staging = Self { folder: folder.into(), files: Vec::new(), open: None, tick, _lock: lock };
        _ = fs::remove_dir_all(folder.join(STAGING));
        fs::create_dir(folder.join(STAGING)).map_err(|cause| staging.failed("", cause))?;
        Ok(staging)
    }

    pub fn files(&self) -> &[Staged] {
        &self.files
    }

    fn failed(&self, name: &str, cause: io::Error) -> Error {
        Error::io(format!("write {}", self.folder.join(name).display()), cause)
    }

    fn staged_path(&self, index: usize) -> PathBuf {
        self.folder.join(STAGING).join(index.to_string())
    }

    fn on_open_file(&mut self, action: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>) -> Result<()> {
        let outcome = self.open.as_mut().map_or(Ok(()), action);
        outcome.map_err(|cause| self.failed(self.files.last().map_or("", |file| &file.name), cause))
    }

    /// Puts the files in place, leaving alone any that is already there. On an error, the folder is as it was.
    pub fn commit(mut self, terms: &Terms<'_>) -> Result<Vec<Stored>> {
        self.on_open_file(Write::flush)?;
        self.open = None;

        let mut stored = Vec::new();
        for file in &self.files {
            let path = self.folder.join(&file.name);
            check_has_room(&path, terms.folder_flag)?;
            let is_changed = !has_digest(&path, &file.sha256());
            stored.push(Stored { name: file.name.clone(), bytes: file.bytes, is_changed });
        }
        if !terms.is_forced {
            self.check_nothing_is_lost(&stored, terms)?;
        }

        let mut journal = Journal::new(self.folder.join(STAGING));
        if let Err(error) = self.apply(&mut journal, &stored, terms.to_remove) {
            return Err(match journal.undo() {
                Ok(()) => error,
                Err(cause) => Error::system(
                    format!("{}; nor could every earlier file be put back: {cause}", error.message()),
                    "check the disk, then restore the folder from version control or render again",
                ),
            });
        }
        for (subfolder, _) in terms.to_remove.iter().filter_map(|name| name.split_once('/')) {
            // This fails, as it should, while anything is left in it.
            _ = fs::remove_dir(self.folder.join(subfolder));
        }
        Ok(stored)
    }

    fn check_nothing_is_lost(&self, stored: &[Stored], terms: &Terms<'_>) -> Result<()> {
        let replaced = stored.iter().filter(|file| file.is_changed).map(|file| &file.name);
        let mut in_the_way = Vec::new();
        for name in replaced.chain(terms.to_remove) {
            let path = self.folder.join(name);
            match ownership::objection(&path, terms.recorded.get(name).map(String::as_str)) {
                None => {}
                Some(Objection::Unrecorded) if name == terms.record_name => {}
                Some(objection) => in_the_way.push((path, objection)),
            }
        }
        ownership::refuse_any(&in_the_way, terms.folder_flag)
    }

    fn apply(&self, journal: &mut Journal, stored: &[Stored], to_remove: &[String]) -> Result<()> {
        for name in to_remove {
            let path = self.folder.join(name);
            journal.remove(&path).map_err(|cause| Error::io(format!("remove {}", path.display()), cause))?;
        }
        for (index, file) in stored.iter().enumerate().filter(|(_, file)| file.is_changed) {
            let path = self.folder.join(&file.name);
            journal.put(&self.staged_path(index), &path).map_err(|cause| self.failed(&file.name, cause))?;
        }
        Ok(())
    }
}

/// Not even `--force` puts a file in the place of a folder, or the reverse.
fn check_has_room(path: &Path, folder_flag: &str) -> Result<()> {
    if path.is_dir() {
        return Err(Error::input(
            format!("{} is a folder, not a file", path.display()),
            format!("move it, or choose another {folder_flag}"),
        ));
    }
    path.parent().map_or(Ok(()), check_is_folder)
}

impl Sink for Staging<'_> {
    fn begin(&mut self, name: &str) -> Result<()> {
        self.on_open_file(Write::flush)?;
        let file = File::create(self.staged_path(self.files.len())).map_err(|cause| self.failed(name, cause))?;
        self.open = Some(BufWriter::with_capacity(1 << 16, file));
        self.files.push(Staged { name: name.into(), bytes: 0, hash: Sha256::new() });
        Ok(())
    }

    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        if let Some(file) = self.files.last_mut() {
            file.hash.update(bytes);
            file.bytes += bytes.len() as u64;
        }
        self.on_open_file(|file| file.write_all(bytes))
    }

    fn frame_done(&mut self) -> Result<()> {
        (self.tick)()
    }

    fn scratch(&mut self) -> Result<PathBuf> {
        Ok(self.folder.join(STAGING).join("scratch"))
    }
}

impl Drop for Staging<'_> {
    fn drop(&mut self) {
        self.open = None;
        _ = fs::remove_dir_all(self.folder.join(STAGING));
    }
}
