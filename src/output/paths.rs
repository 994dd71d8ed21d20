//! Questions about paths: where they lead, and whether they can be a folder.

use std::path::{Component, Path, PathBuf};

use crate::encode::{Format, FormatInfo};
use crate::error::{Error, Result};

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

/// The format that an output folder such as `talk.mp4` was meant to ask for. A folder that exists,
/// or is written with a final slash, is meant as a folder.
pub fn format_meant_by(out: &Path) -> Option<&'static FormatInfo> {
    if out.is_dir() || out.to_string_lossy().ends_with(std::path::is_separator) {
        return None;
    }
    let ending = format!(".{}", out.extension()?.to_string_lossy().to_lowercase());
    Format::ALL.into_iter().map(Format::info).find(|format| format.suffixes.contains(&ending.as_str()))
}

/// Whether a recorded name stays within its folder. Files are removed by such names.
pub fn stays_inside(name: &str) -> bool {
    Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
}

/// The folder of a frame's name; any other name as it is.
pub fn top_level(name: &str) -> &str {
    name.split_once('/').map_or(name, |(folder, _)| folder)
}

/// The absolute path, with links followed as far as it exists.
pub fn resolved(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(Path::new(".").join(path)).unwrap_or_else(|_| path.into());
    let mut real = PathBuf::new();
    for part in absolute.components() {
        if part == Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
        }
        real = real.canonicalize().unwrap_or(real);
    }
    real
}

/// The way from `folder` to `file`, with `/` between its parts on every system.
pub fn relative(folder: &Path, file: &Path) -> String {
    let from = resolved(folder);
    let to = resolved(file.parent().unwrap_or(Path::new("")));
    let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
    let mut parts = Vec::new();
    // There is no way from one Windows drive to another, so the file's name must do.
    if shared > 0 {
        parts.extend(from.iter().skip(shared).map(|_| "..".into()));
        parts.extend(to.iter().skip(shared).map(|part| part.to_string_lossy()));
    }
    parts.push(file.file_name().unwrap_or_default().to_string_lossy());
    parts.join("/")
}
