//! Files on disk: safe writes, the manifest, and comparison with a snapshot.

mod compare;
mod comparison;
mod folder;
mod journal;
mod listing;
mod lock;
mod manifest;
mod ownership;
mod paths;
mod report;
mod side_by_side;
mod staging;
mod stale;

use std::fs::OpenOptions;
use std::io::{ErrorKind, Write};
use std::path::Path;

pub use comparison::{Comparison, Difference};
pub use folder::{Consent, Folder};
pub use listing::Listing;
pub use manifest::{NAME as MANIFEST, Origin};
pub use paths::{format_meant_by, resolved};
pub use report::Report;

use crate::error::{Error, Result};

/// Called after each frame; an error stops the work.
pub type Tick<'a> = &'a mut dyn FnMut() -> Result<()>;

/// Writes a file only if there is none of that name.
pub fn create_new(path: &Path, text: &str) -> Result<()> {
    let failed = |cause: std::io::Error| match cause.kind() {
        ErrorKind::AlreadyExists => {
            Error::input(format!("{} already exists", path.display()), "give another name, or move that file away")
        }
        _ => Error::io(format!("write {}", path.display()), cause),
    };
    let mut file = OpenOptions::new().write(true).create_new(true).open(path).map_err(failed)?;
    file.write_all(text.as_bytes()).map_err(failed).inspect_err(|_| _ = std::fs::remove_file(path))
}

/// `None` if there is no such file.
fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>> {
    match std::fs::read(path) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some).map_err(|cause| Error::io(format!("read {}", path.display()), cause)),
    }
}
