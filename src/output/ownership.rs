//! Whose a file is. Only what bayesreel wrote, and nobody has edited since, may go without `--force`.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use crate::digest::hex;
use crate::error::{Error, Result};

/// A folder of frames could otherwise fill the screen.
const MOST_NAMED: usize = 5;

/// Why a file is not bayesreel's to replace or remove.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Objection {
    Unrecorded,
    Edited,
    Link,
}

impl Objection {
    /// Completes a sentence that begins with the file.
    pub fn in_words(self) -> &'static str {
        match self {
            Self::Unrecorded => "is not recorded as written by bayesreel",
            Self::Edited => "was edited after bayesreel wrote it",
            Self::Link => "is a link, which bayesreel did not make",
        }
    }
}

/// `None` if nothing is at `path`, or only the file whose digest was recorded.
pub fn objection(path: &Path, recorded_sha256: Option<&str>) -> Option<Objection> {
    let found = fs::symlink_metadata(path).ok()?;
    match recorded_sha256 {
        _ if found.is_symlink() => Some(Objection::Link),
        None => Some(Objection::Unrecorded),
        Some(sha256) if has_digest(path, sha256) => None,
        Some(_) => Some(Objection::Edited),
    }
}

/// Fails if there is any file in the way, and names the first few.
pub fn refuse_any(in_the_way: &[(PathBuf, Objection)], folder_flag: &str) -> Result<()> {
    if in_the_way.is_empty() {
        return Ok(());
    }
    let mut message = String::from("nothing was written, since it would cost files that may be yours:");
    for (path, objection) in in_the_way.iter().take(MOST_NAMED) {
        message += &format!("\n  {} {}", path.display(), objection.in_words());
    }
    if in_the_way.len() > MOST_NAMED {
        message += &format!("\n  and {} more", in_the_way.len() - MOST_NAMED);
    }
    let hint = format!("move them away, choose another {folder_flag} folder, or add --force to give them up");
    Err(Error::input(message, hint))
}

/// Whether git may have given a file of this name Windows line endings.
pub fn is_text(path: &Path) -> bool {
    path.extension().is_some_and(|found| ["svg", "html", "tex", "json"].iter().any(|text| found == *text))
}

/// Line endings aside, for a text file.
pub fn has_digest(path: &Path, sha256: &str) -> bool {
    // Opening a named pipe would wait for ever.
    path.is_file() && digest(path).is_ok_and(|found| found == sha256)
}

fn digest(path: &Path) -> io::Result<String> {
    let mut file = File::open(path)?;
    let (mut hash, mut buffer) = (Sha256::new(), vec![0; 1 << 16]);
    while let length @ 1.. = file.read(&mut buffer)? {
        let bytes = &buffer[..length];
        if is_text(path) {
            bytes.split(|&byte| byte == b'\r').for_each(|piece| hash.update(piece));
        } else {
            hash.update(bytes);
        }
    }
    Ok(hex(hash))
}
