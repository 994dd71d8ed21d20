//! A study and a step to a scene. Each figure is one file, made of the shared `parts`.

mod bayes_factor;
mod dashboard;
mod evidence;
mod filmstrip;
mod kl;
mod models;
mod occam;
mod parts;
mod posterior;
mod prediction;
mod predictive;
mod stage;
mod theme;
pub mod timeline;
mod update;

use std::sync::Arc;

use parts::{Fits, Page};
pub use stage::{Choices, Direction, LARGEST, SMALLEST, Stage, Style};
pub use theme::Theme;

use crate::error::{Error, Result};
use crate::scene::Reel;

/// Every figure. The first three are the default ones.
pub const KINDS: &[&Kind] = &[
    &posterior::KIND,
    &evidence::KIND,
    &kl::KIND,
    &bayes_factor::KIND,
    &models::KIND,
    &prediction::KIND,
    &update::KIND,
    &predictive::KIND,
    &occam::KIND,
    &filmstrip::KIND,
    &dashboard::KIND,
];

pub struct Kind {
    pub name: &'static str,
    pub about: &'static str,
    pub default_format: &'static str,
    /// Whether its steps are observations, and not those of the KL sweep.
    pub shows_data: bool,
    lay_out: fn(&mut Page) -> Fits<()>,
}

impl Kind {
    pub fn reel(&self, stage: &Stage) -> Result<Reel> {
        let Style { width, height, .. } = stage.style;
        self.at_size(stage, width, height).map_err(|_| {
            let hint = match self.size_that_fits(stage) {
                Some((width, height)) => {
                    format!("--size {width}x{height} would do; so might fewer models, shorter labels or a smaller --font-scale")
                }
                None => "no size has room for it: use fewer models, shorter labels or a smaller --font-scale".into(),
            };
            Error::input(format!("the {} figure does not fit in {width}x{height}", self.name), hint).of("size")
        })
    }

    fn at_size(&self, stage: &Stage, width: u32, height: u32) -> Fits<Reel> {
        let mut stage = Stage { style: Style { width, height, ..stage.style.clone() }, ..stage.clone() };
        if !self.shows_data {
            stage.steps = (0..=stage.choices.sweep.steps).collect();
        }
        let mut page = Page::new(Arc::new(stage));
        (self.lay_out)(&mut page)?;
        Ok(page.into_reel(self.about))
    }

    /// Text grows with the height, so past a small size only a wider picture has more room.
    fn size_that_fits(&self, stage: &Stage) -> Option<(u32, u32)> {
        let Style { width, height, .. } = stage.style;
        let shapes = [width as f32 / height as f32, 4.0 / 3.0, 16.0 / 9.0, 2.2, 3.0, 4.0, 6.0, 10.0];
        let heights = [height, height.max(360), height.max(720), 720];
        let sizes = shapes
            .into_iter()
            .flat_map(|shape| heights.map(|height| ((height as f32 * shape / 2.0).round() as u32 * 2, height)));
        sizes
            .filter(|&(wider, _)| (width.min(1280)..=LARGEST.0).contains(&wider))
            .find(|&(width, height)| self.at_size(stage, width, height).is_ok())
    }
}

#[cfg(test)]
mod tests;
