//! A folder that shows what `check` found: a picture for each difference, and one page of them all.

use std::fmt::Write;
use std::path::Path;

use super::Difference;
use super::ownership::objection;
use super::paths::stays_inside;
use super::side_by_side::Illustration;
use super::staging::{Digests, Staging, Terms};
use crate::encode::Sink;
use crate::encode::svg::escape;
use crate::error::{Error, Result};

/// What the last report wrote. It is not the manifest, since the folder may hold figures too.
const RECORD: &str = ".bayesreel-report.json";
const KEY: &str = "The stored picture is on the left and the fresh one on the right. Between them, <b>magenta</b> marks \
    what differs, over a faded copy of the stored one. Grey lies outside a picture. In a GIF, slight shifts of the \
    palette are marked only if nothing else differs. A transparent picture is shown on its theme's background.";
const STYLE: &str = "body{font:16px system-ui,sans-serif;margin:2em}pre{padding:.7em;background:#eee;white-space:pre-wrap}\
    figure{margin:1em 0}img{width:100%;border:1px solid #888}div{display:flex;justify-content:space-around}";

pub struct Report<'a> {
    /// How many files were looked at.
    pub checked: usize,
    pub differences: &'a [Difference],
    /// How to accept them.
    pub advice: &'a str,
}

impl Report<'_> {
    /// Takes the place of the folder's last report.
    pub fn write(&self, path: &Path, is_forced: bool, waiting: impl FnMut() -> Result<()>) -> Result<()> {
        let mut go_on = || Ok(());
        let mut staging = Staging::open(path, waiting, &mut go_on)?;
        let recorded = read_record(&path.join(RECORD))?;
        self.write_files(&mut staging)?;

        let fresh: Digests = staging.files().iter().map(|file| (file.name.clone(), file.sha256())).collect();
        let mut to_remove = Vec::new();
        for (name, sha256) in &recorded {
            let old = path.join(name);
            if !fresh.contains_key(name) && old.is_file() && objection(&old, Some(sha256)).is_none() {
                to_remove.push(name.clone());
            }
        }
        staging.file(RECORD, &serde_json::to_vec_pretty(&fresh).unwrap_or_default())?;
        let terms = Terms {
            record_name: RECORD,
            recorded: &recorded,
            to_remove: &to_remove,
            is_forced,
            folder_flag: "--report",
        };
        staging.commit(&terms).map(drop)
    }

    fn write_files(&self, folder: &mut dyn Sink) -> Result<()> {
        let differing: usize = self.differences.iter().map(|difference| difference.files).sum();
        let mut body = format!("<h1>{differing} of {} files differ</h1>\n", self.checked);
        if differing > 0 {
            _ = writeln!(body, "<p>To accept the change:</p><pre>{}</pre>\n<p>{KEY}</p>", escape(self.advice));
        }
        for Difference { name, findings, pictures, .. } in self.differences {
            let items: String = findings.iter().map(|finding| format!("<li>{}</li>", escape(finding))).collect();
            _ = writeln!(body, "<h2>{}</h2>\n<ul>{items}</ul>", escape(name));
            for (Illustration { caption, extension, bytes }, infix) in pictures.iter().zip(["", ".last"]) {
                let file = format!("{}{infix}.diff.{extension}", name.replace('/', "."));
                folder.file(&file, bytes)?;
                let file = escape(&file);
                _ = writeln!(
                    body,
                    r#"<figure><figcaption>{caption}</figcaption><div><b>expected</b><b>difference</b><b>actual</b></div><a href="{file}"><img src="{file}" alt="Expected, difference and actual"></a></figure>"#
                );
            }
        }
        let page = format!(
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>bayesreel check</title>\n<style>{STYLE}</style>\n{body}</html>\n"
        );
        folder.file("index.html", page.as_bytes())
    }
}

/// Empty if there is none.
fn read_record(path: &Path) -> Result<Digests> {
    let Some(bytes) = super::read_if_there(path)? else { return Ok(Digests::new()) };
    match serde_json::from_slice::<Digests>(&bytes) {
        Ok(digests) if digests.keys().all(|name| stays_inside(name)) => Ok(digests),
        _ => Err(Error::input(
            format!("{} is damaged", path.display()),
            "delete it and the old report, or choose another --report folder",
        )),
    }
}
