//! Changes to a folder, each noted so that all can be undone if a later one fails.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

enum Change {
    MadeFolder(PathBuf),
    Added(PathBuf),
    Displaced { path: PathBuf, kept_at: PathBuf },
}

pub struct Journal {
    /// Where replaced and removed files are kept meanwhile.
    store: PathBuf,
    changes: Vec<Change>,
}

impl Journal {
    pub fn new(store: PathBuf) -> Self {
        Self { store, changes: Vec::new() }
    }

    fn free_place(&self) -> PathBuf {
        self.store.join(format!("old-{}", self.changes.len()))
    }

    /// Moves `new` to `path`, whether or not a file is there.
    pub fn put(&mut self, new: &Path, path: &Path) -> io::Result<()> {
        if fs::symlink_metadata(path).is_err() {
            return self.add(new, path);
        }
        // With a second link to the old file, a viewer or a kill never finds the name missing.
        let kept_at = self.free_place();
        if fs::hard_link(path, &kept_at).is_ok() {
            fs::rename(new, path)?;
            self.changes.push(Change::Displaced { path: path.into(), kept_at });
            return Ok(());
        }
        self.remove(path)?;
        self.add(new, path)
    }

    fn add(&mut self, new: &Path, path: &Path) -> io::Result<()> {
        if let Some(folder) = path.parent().filter(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
            fs::create_dir(folder)?;
            self.changes.push(Change::MadeFolder(folder.into()));
        }
        fs::rename(new, path)?;
        self.changes.push(Change::Added(path.into()));
        Ok(())
    }

    pub fn remove(&mut self, path: &Path) -> io::Result<()> {
        let kept_at = self.free_place();
        fs::rename(path, &kept_at)?;
        self.changes.push(Change::Displaced { path: path.into(), kept_at });
        Ok(())
    }

    /// Undoes as much as it can, and fails if that was not everything.
    pub fn undo(self) -> io::Result<()> {
        let mut outcome = Ok(());
        for change in self.changes.into_iter().rev() {
            let undone = match change {
                Change::MadeFolder(path) => fs::remove_dir(path),
                Change::Added(path) => fs::remove_file(path),
                Change::Displaced { path, kept_at } => fs::rename(kept_at, path),
            };
            outcome = outcome.and(undone);
        }
        outcome
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_change_is_undone() {
        let (folder, store) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let path = |name: &str| folder.path().join(name);
        let staged = |text: &str| {
            let path = store.path().join(text);
            fs::write(&path, text).unwrap();
            path
        };
        fs::write(path("replaced"), "first").unwrap();
        fs::write(path("removed"), "second").unwrap();

        let mut journal = Journal::new(store.path().into());
        journal.put(&staged("a"), &path("replaced")).unwrap();
        journal.put(&staged("b"), &path("frames/added")).unwrap();
        journal.remove(&path("removed")).unwrap();
        assert_eq!(fs::read_to_string(path("replaced")).unwrap(), "a");
        assert!(journal.put(&store.path().join("never staged"), &path("replaced")).is_err());
        journal.undo().unwrap();

        assert_eq!(fs::read_to_string(path("replaced")).unwrap(), "first");
        assert_eq!(fs::read_to_string(path("removed")).unwrap(), "second");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}
