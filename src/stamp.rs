//! What tells whether a file has changed.

use std::fs::Metadata;
use std::path::Path;
use std::time::SystemTime;

/// All files that are missing have the same one.
#[derive(Clone, Debug, PartialEq)]
pub struct FileStamp(Option<(Option<SystemTime>, u64, String)>);

impl FileStamp {
    pub fn of(path: &Path) -> Self {
        Self(path.metadata().ok().map(|file| (file.modified().ok(), file.len(), identity(path, &file))))
    }
}

/// What a replacement of the same size and time cannot keep.
#[cfg(unix)]
fn identity(_: &Path, file: &Metadata) -> String {
    use std::os::unix::fs::MetadataExt;
    format!("{} {} {}", file.ino(), file.ctime(), file.ctime_nsec())
}

/// Other systems don't tell when a file was last touched, so only its contents will do.
#[cfg(not(unix))]
fn identity(path: &Path, _: &Metadata) -> String {
    std::fs::read(path).map(|bytes| crate::digest::sha256(&bytes)).unwrap_or_default()
}
