//! What a run has made, so that the next one can spare the figures that are still right.

use std::path::Path;

use crate::job::{Plan, Recipe};
use crate::output::MANIFEST;
use crate::stamp::FileStamp;

#[derive(Default)]
pub struct Memory {
    figures: Vec<(Recipe, Vec<String>, Vec<FileStamp>)>,
}

impl Memory {
    pub fn of(plan: &Plan, out: &Path) -> Self {
        let stamped =
            |(recipe, paths): &(Recipe, Vec<String>)| (recipe.clone(), paths.clone(), Self::stamps(out, paths));
        Self { figures: plan.recipes.iter().map(stamped).collect() }
    }

    /// The figures whose files nobody has touched.
    pub fn still_done(&self, out: &Path) -> Vec<(Recipe, Vec<String>)> {
        let untouched = self.figures.iter().filter(|(_, paths, stamps)| Self::stamps(out, paths) == *stamps);
        untouched.map(|(recipe, paths, _)| (recipe.clone(), paths.clone())).collect()
    }

    /// Those of some files, and of the manifest that records them.
    fn stamps(out: &Path, paths: &[String]) -> Vec<FileStamp> {
        paths.iter().map(String::as_str).chain([MANIFEST]).map(|path| FileStamp::of(&out.join(path))).collect()
    }
}
