//! `manifest.json`: what made each file in the output folder.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::ownership::{self, Objection};
use super::paths::stays_inside;
use super::staging::Digests;
use crate::error::{Error, Result};

pub const NAME: &str = "manifest.json";
const VERSION: u64 = 1;

#[derive(Deserialize, Serialize)]
pub struct Manifest {
    version: u64,
    /// The release that last wrote it.
    bayesreel: String,
    pub files: BTreeMap<String, Record>,
}

#[derive(Deserialize, Serialize)]
pub struct Record {
    pub sha256: String,
    #[serde(flatten)]
    pub origin: Origin,
}

/// What a file shows, and what it was made from.
#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Origin {
    pub figure: String,
    /// The settings that were given; the others had their defaults.
    pub settings: BTreeMap<String, Value>,
    pub data_sha256: Option<String>,
    pub description: String,
    /// The lecture file that lists the figure, relative to the output folder.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lecture: Option<String>,
    /// The lecture's figure, if only a flag asked for it in this format.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub extra_format_of: Option<String>,
    /// For a file whose bytes depend on an outside program: the digest of its scenes and timing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scenes_sha256: Option<String>,
}

impl Manifest {
    /// Empty if the folder has none.
    pub fn read(folder: &Path) -> Result<Self> {
        let path = folder.join(NAME);
        let current = |files: BTreeMap<String, Record>| Self {
            version: VERSION,
            bayesreel: env!("CARGO_PKG_VERSION").into(),
            files,
        };
        let Some(bytes) = super::read_if_there(&path)? else { return Ok(current(BTreeMap::new())) };
        let damaged = |cause: &dyn std::fmt::Display| {
            let hint = "restore it from version control, or delete it and render again with --force; if another program owns it, choose another --out";
            Error::input(format!("{} is damaged, or is not bayesreel's: {cause}", path.display()), hint)
        };
        let value: Value =
            serde_json::from_str(&encoding_rs::UTF_8.decode(&bytes).0).map_err(|cause| damaged(&cause))?;
        if value["bayesreel"].is_string() && value["version"].as_u64() > Some(VERSION) {
            return Err(Error::input(format!("{} is from a later release", path.display()), "upgrade bayesreel"));
        }
        let manifest = Self::deserialize(value).map_err(|cause| damaged(&cause))?;
        match manifest.files.keys().find(|name| !stays_inside(name)) {
            Some(name) => Err(damaged(&format!("'{name}' leads out of the folder"))),
            None => Ok(current(manifest.files)),
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        let mut bytes = serde_json::to_vec_pretty(self).unwrap_or_default();
        bytes.push(b'\n');
        bytes
    }

    pub fn digests(&self) -> Digests {
        self.files.iter().map(|(name, record)| (name.clone(), record.sha256.clone())).collect()
    }

    /// Why the file of this name in `folder` is not bayesreel's own, if it is not.
    pub fn objection(&self, folder: &Path, name: &str) -> Option<Objection> {
        ownership::objection(&folder.join(name), self.files.get(name).map(|record| record.sha256.as_str()))
    }
}

impl Origin {
    /// In words, how `self` was made differently from `before`.
    pub fn changes_since(&self, before: &Self) -> Vec<String> {
        let shown = |value: Option<&Value>| {
            value.map_or("the default".into(), |value| value.to_string().chars().take(200).collect::<String>())
        };
        let keys: std::collections::BTreeSet<&String> = self.settings.keys().chain(before.settings.keys()).collect();
        let changed = keys.into_iter().filter(|key| self.settings.get(*key) != before.settings.get(*key));
        let mut changes: Vec<String> = changed
            .map(|key| {
                format!(
                    "the setting {key} was {} and is now {}",
                    shown(before.settings.get(key)),
                    shown(self.settings.get(key))
                )
            })
            .collect();
        if self.figure != before.figure {
            changes.push(format!("the figure was {} and is now {}", before.figure, self.figure));
        } else if self.data_sha256 != before.data_sha256 {
            changes.push("the data changed".into());
        }
        changes
    }
}
