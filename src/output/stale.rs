//! Files in the output folder that are no longer made.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use super::listing::Listing;
use super::manifest::Manifest;
use super::paths::top_level;
use crate::error::{Error, Result};

/// What the manifest credits to the lecture, which has since dropped or renamed its figure or format.
/// `fresh` names the files of this run.
pub fn dropped_files(out: &Path, manifest: &Manifest, listing: Option<&Listing>, fresh: &[&str]) -> Vec<String> {
    let Some(listing) = listing else { return Vec::new() };
    let made_now: BTreeSet<&str> = fresh.iter().map(|name| top_level(name)).collect();
    let mut dropped = Vec::new();
    for (name, record) in &manifest.files {
        if !made_now.contains(top_level(name)) && listing.has_dropped(name, &record.origin) && out.join(name).is_file()
        {
            dropped.push(name.clone());
        }
    }
    dropped
}

/// Numbered frames beside the `fresh` ones, which a program that reads their folder would play too.
pub fn surplus_frames(out: &Path, fresh: &[&str]) -> Result<Vec<String>> {
    let folders: BTreeSet<&str> = fresh.iter().filter_map(|name| Some(name.split_once('/')?.0)).collect();
    let fresh: BTreeSet<&str> = fresh.iter().copied().collect();
    let mut surplus = Vec::new();
    for folder in folders {
        let path = out.join(folder);
        let unreadable = |cause| Error::io(format!("read {}", path.display()), cause);
        let entries = match fs::read_dir(&path) {
            Err(cause) if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => continue,
            other => other.map_err(unreadable)?,
        };
        for entry in entries {
            let file_name = entry.map_err(unreadable)?.file_name().to_string_lossy().into_owned();
            let name = format!("{folder}/{file_name}");
            if is_numbered_frame(&file_name) && !fresh.contains(name.as_str()) && out.join(&name).is_file() {
                surplus.push(name);
            }
        }
    }
    surplus.sort();
    Ok(surplus)
}

fn is_numbered_frame(file_name: &str) -> bool {
    let Some(number) = file_name.strip_suffix(".png") else { return false };
    !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit())
}

/// Each file alone, but the frames of one folder together, as they are reported. No group is empty.
pub fn groups(names: &[String]) -> impl Iterator<Item = &[String]> {
    names.chunk_by(|a, b| top_level(a) == top_level(b))
}
