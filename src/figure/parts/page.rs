//! A figure while it is being laid out.

use std::sync::Arc;

use super::Sheet;
use crate::figure::Stage;
use crate::scene::{Rect, Reel};

/// There is no room at this size.
#[derive(Debug)]
pub struct Cramped;

pub type Fits<T> = Result<T, Cramped>;

type Layer = Box<dyn Fn(&mut Sheet, &Stage, u64) + Send + Sync>;
type Sentence = Box<dyn Fn(&Stage, u64) -> String + Send + Sync>;

pub struct Page {
    pub stage: Arc<Stage>,
    pub backdrop: Sheet,
    /// The room that is still free.
    pub area: Rect,
    pub title: String,
    layers: Vec<Layer>,
    sentences: Vec<Sentence>,
}

impl Page {
    pub fn new(stage: Arc<Stage>) -> Self {
        let (width, height, em) = (stage.style.width as f32, stage.style.height as f32, stage.em());
        let side = (width / 36.0).min(2.0 * em);
        Self {
            area: Rect { left: side, top: 0.9 * em, right: width - side, bottom: height - 0.8 * em }.rounded(),
            backdrop: Sheet::new(&stage),
            stage,
            title: String::new(),
            layers: Vec::new(),
            sentences: Vec::new(),
        }
    }

    /// Adds something that is drawn anew at each step, over what was added before.
    pub fn animate(&mut self, layer: impl Fn(&mut Sheet, &Stage, u64) + Send + Sync + 'static) {
        self.layers.push(Box::new(layer));
    }

    /// Adds a sentence to the figure's description.
    pub fn narrate(&mut self, sentence: impl Fn(&Stage, u64) -> String + Send + Sync + 'static) {
        self.sentences.push(Box::new(sentence));
    }

    /// Tries each arrangement in turn, undoing those that turn out not to fit.
    pub fn first_that_works<T>(
        &mut self,
        arrangements: impl IntoIterator<Item = T>,
        lay_out: impl Fn(&mut Self, T) -> Fits<()>,
    ) -> Fits<()> {
        let (items, layers, sentences) = (self.backdrop.items.len(), self.layers.len(), self.sentences.len());
        for arrangement in arrangements {
            if lay_out(self, arrangement).is_ok() {
                return Ok(());
            }
            self.backdrop.items.truncate(items);
            self.layers.truncate(layers);
            self.sentences.truncate(sentences);
        }
        Err(Cramped)
    }

    pub fn into_reel(self, about: &'static str) -> Reel {
        let Self { stage, backdrop, title, layers, sentences, .. } = self;
        let theme = stage.theme();
        // The KL sweep draws up to four lines, whatever the models.
        let lines = stage.study.models.len().max(4);
        let model_colors = (0..lines).map(|index| theme.model_style(index).0);
        let narrator = stage.clone();
        Reel {
            width: stage.style.width,
            height: stage.style.height,
            background: theme.background,
            ink: theme.text,
            theme_colors: [theme.background, theme.text, theme.muted, theme.grid, theme.axis, theme.accent]
                .into_iter()
                .chain(model_colors)
                .collect(),
            backdrop: backdrop.items,
            steps: stage.steps.clone(),
            still: stage.still(),
            fonts: stage.style.fonts.clone(),
            title,
            describe: Box::new(move |step| {
                let told: String = sentences.iter().map(|sentence| sentence(&narrator, step) + ". ").collect();
                format!("{told}The figure shows {about}.").replace('\u{2007}', "")
            }),
            draw: Box::new(move |step| {
                let mut sheet = Sheet::new(&stage);
                layers.iter().for_each(|layer| layer(&mut sheet, &stage, step));
                sheet.items
            }),
        }
    }
}

/// Two areas side by side or, in a tall space, one above the other. The first gets `share`.
pub fn split(mut area: Rect, share: f32, gap: f32) -> [Rect; 2] {
    if area.width() <= 1.15 * area.height() {
        return stack(area, share, gap);
    }
    let first = area.take_left((area.width() - gap) * share);
    area.take_left(gap);
    [first, area]
}

/// Two areas, one above the other. Charts bring some space of their own above them.
pub fn stack(mut area: Rect, share: f32, gap: f32) -> [Rect; 2] {
    let first = area.take_top((area.height() - gap / 3.0) * share);
    area.take_top(gap / 3.0);
    [first, area]
}
