//! Which figures the user means.

use std::collections::HashMap;

use super::figures::NamedFigure;
use super::lecture::{FigureEntry, Lecture};
use crate::error::{Error, Result, quoted};

pub fn same_name(name: &str, earlier_kind: &str) -> Error {
    Error::input(
        format!("the file name {} is taken by an earlier {earlier_kind} figure", quoted(name)),
        "give each figure its own name = \"…\"",
    )
}

/// `plain` has an entry for each kind of figure.
pub fn select<'a>(lecture: &'a Lecture, plain: &'a [FigureEntry], figures: &[&str]) -> Result<Vec<&'a FigureEntry>> {
    let listed = &lecture.entries;
    let mut kinds: HashMap<String, &str> = HashMap::new();
    for entry in listed {
        if let Some(kind) = kinds.insert(entry.name.to_lowercase(), entry.kind.name) {
            return Err(lecture.locate(same_name(&entry.name, kind), Some(entry)));
        }
    }
    if figures.is_empty() {
        let usual = NamedFigure::usual(&lecture.settings());
        let unlisted = plain.iter().filter(|entry| listed.is_empty() && usual.contains(&entry.kind.name));
        return Ok(listed.iter().chain(unlisted).collect());
    }
    let mut chosen: Vec<&FigureEntry> = Vec::new();
    for figure in figures {
        if figure.ends_with(".toml") {
            return Err(Error::input(
                format!("{} is not a figure", quoted(figure)),
                "give a lecture file with --config",
            ));
        }
        let is_all = figure.eq_ignore_ascii_case("all");
        let named = |entries: &'a [FigureEntry], name: fn(&FigureEntry) -> &str| {
            entries.iter().filter(|entry| is_all || name(entry).eq_ignore_ascii_case(figure)).collect()
        };
        let searches: [Vec<&FigureEntry>; 3] = [
            named(listed, |entry| &entry.name),
            named(listed, |entry| entry.kind.name),
            named(plain, |entry| &entry.name),
        ];
        let found = searches.into_iter().find(|found| !found.is_empty()).ok_or_else(|| {
            Error::unknown(
                "figure",
                figure,
                &listed.iter().chain(plain).map(|entry| entry.name.as_str()).chain(["all"]).collect::<Vec<_>>(),
            )
        })?;
        chosen.retain(|entry| !found.iter().any(|again| std::ptr::eq(*entry, *again)));
        chosen.extend(found);
    }
    Ok(chosen)
}
