//! Everything that a run will write, all checked and laid out before any of it is.

use std::collections::HashMap;
use std::sync::Arc;

use super::figures::Draw;
use super::files::formats;
use super::lecture::{FigureEntry, Lecture, files_read};
use super::order::{Drawer, Order};
use super::remembered::remembered;
use super::select::{same_name, select};
use super::source::Readings;
use super::{Output, Presentation, Settings, digest};
use crate::error::Result;
use crate::figure::Metropolis;
use crate::stamp::FileStamp;
use crate::study::Study;
use crate::threads::in_parallel;

/// All that decides a figure's files.
#[derive(Clone, PartialEq)]
pub struct Recipe {
    name: String,
    kind: &'static str,
    settings: Settings,
    inputs: Vec<FileStamp>,
    is_alone: bool,
}

#[derive(Default)]
pub struct Plan {
    pub outputs: Vec<Output>,
    pub notes: Vec<String>,
    /// Each figure, drawn or spared, with its paths in the output folder.
    pub recipes: Vec<(Recipe, Vec<String>)>,
    /// Figures with the same settings share these. A study comes with the digest of its data.
    presentations: Vec<(Settings, Arc<Presentation>)>,
    studies: Vec<(Settings, (Study, String))>,
    readings: Readings,
    /// The kind of figure that has each path. Letter case is ignored, as some file systems ignore it.
    owners: HashMap<String, &'static str>,
}

impl Plan {
    /// `figures` names kinds, or a lecture's entries; none means all its entries, or the usual figures.
    /// A figure whose recipe is among those `done` is not drawn again.
    pub fn new(lecture: &Lecture, figures: &[&str], done: &[(Recipe, Vec<String>)]) -> Result<Self> {
        let plain = FigureEntry::one_of_each_kind();
        let entries = select(lecture, &plain, figures)?;
        // Every file is stamped before any is read, so that an edit meanwhile counts as a change.
        let recipes: Vec<Recipe> =
            entries.iter().map(|entry| Recipe::new(lecture, entry, entries.len() == 1)).collect();
        let mut plan = Self::default();
        let mut orders = Vec::new();
        for (entry, recipe) in entries.into_iter().zip(recipes) {
            let locate = |error| lecture.locate(error, Some(entry));
            if let Some((_, paths)) = done.iter().find(|(earlier, _)| *earlier == recipe) {
                plan.claim(recipe, paths.clone()).map_err(locate)?;
            } else if !is_named_only_by_all(entry, figures) || plan.suits(entry, &recipe.settings) {
                orders.push((plan.order(entry, &recipe).map_err(locate)?, recipe));
            }
        }
        let threads = orders.first().map_or(1, |(order, _)| order.presentation.playback.threads);
        let laid_out = in_parallel(&orders, threads, |(order, _)| order.lay_out());
        for ((order, recipe), result) in orders.into_iter().zip(laid_out) {
            let locate = |error| lecture.locate(error, Some(order.entry));
            let (outputs, notes) = result.map_err(locate)?;
            plan.claim(recipe, outputs.iter().flat_map(Output::paths).collect()).map_err(locate)?;
            notes.into_iter().for_each(|note| plan.note(note));
            plan.outputs.extend(outputs);
        }
        Ok(plan)
    }

    /// Data that cannot be read suit every figure, so that the first one reports them.
    fn suits(&mut self, entry: &FigureEntry, settings: &Settings) -> bool {
        matches!(entry.kind.draw, Draw::Alone(_))
            || self.study(settings).map_or(true, |(study, _)| entry.kind.suits(settings, &study))
    }

    fn order<'a>(&mut self, entry: &'a FigureEntry, recipe: &Recipe) -> Result<Order<'a>> {
        let mut settings = (entry.kind.assumes)(recipe.settings.clone());
        let formats = formats(entry.kind, &settings)?;
        settings.format.clear();
        let presentation =
            remembered(&mut self.presentations, &settings, || Presentation::new(&settings).map(Arc::new))?;
        // A chain has a use for a seed even where the data have none.
        let seed = settings.seed.filter(|_| entry.kind.name != Metropolis::NAME || settings.has_random_order());
        let (draw, data): (Drawer, _) = match entry.kind.draw {
            Draw::FromStudy(draw) => {
                let (study, digest) = self.study(&Settings { seed, ..settings.clone() })?;
                (Box::new(move |style| draw(&settings, &study, style)), Some(digest))
            }
            Draw::Alone(draw) => (Box::new(move |style| draw(&settings, style)), None),
        };
        Ok(Order { entry, draw, formats, presentation, data, is_alone: recipe.is_alone })
    }

    fn note(&mut self, note: String) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    fn study(&mut self, settings: &Settings) -> Result<(Study, String)> {
        let mut notes = Vec::new();
        let found = remembered(&mut self.studies, settings, || {
            let study;
            (study, notes) = super::study(settings, &mut self.readings)?;
            let digest = digest::digest(study.observations(), study.likelihood());
            Ok((study, digest))
        });
        notes.into_iter().for_each(|note| self.note(note));
        found
    }

    fn claim(&mut self, recipe: Recipe, paths: Vec<String>) -> Result<()> {
        for path in &paths {
            if let Some(owner) = self.owners.insert(path.to_lowercase(), recipe.kind) {
                return Err(same_name(path, owner));
            }
        }
        self.recipes.push((recipe, paths));
        Ok(())
    }
}

impl Recipe {
    fn new(lecture: &Lecture, entry: &FigureEntry, is_alone: bool) -> Self {
        let settings = lecture.settings_of(entry);
        let inputs = files_read(settings.clone()).iter().map(|path| FileStamp::of(path)).collect();
        Self { name: entry.name.clone(), kind: entry.kind.name, settings, inputs, is_alone }
    }
}

fn is_named_only_by_all(entry: &FigureEntry, figures: &[&str]) -> bool {
    entry.place.is_none() && !figures.is_empty() && !figures.iter().any(|name| name.eq_ignore_ascii_case(&entry.name))
}
