//! A figure while it is being laid out.

use std::sync::Arc;

use super::{Axis, Painter, Style};
use crate::key::Key;
use crate::markup;
use crate::scene::{Moment, Rect, Reel};
use crate::words::Words;

/// There is no room at this size.
#[derive(Debug)]
pub struct Cramped;

pub type Fits<T> = Result<T, Cramped>;

type Layer = Box<dyn Fn(&mut Painter, &Style, Moment) + Send + Sync>;
type Sentence = Box<dyn Fn(&Words, u64) -> String + Send + Sync>;

pub struct Layout {
    pub style: Arc<Style>,
    /// The step of each frame.
    pub steps: Vec<u64>,
    pub is_sweep: bool,
    /// The steps of its stills, of which there is at least one.
    pub stills: Vec<u64>,
    pub backdrop: Painter,
    /// The room that is still free.
    pub area: Rect,
    pub title: Arc<dyn Fn(u64) -> String + Send + Sync>,
    /// The user's ranges that were of no use here.
    pub unsuited: Vec<Key>,
    layers: Vec<Layer>,
    sentences: Vec<Sentence>,
}

impl Layout {
    pub fn new(style: Arc<Style>, steps: Vec<u64>) -> Self {
        let (width, height, em) = (style.width as f32, style.height as f32, style.em());
        let side = (width / 36.0).min(2.0 * em);
        let last = Vec::from_iter(steps.last().copied());
        Self {
            area: Rect { left: side, top: 0.9 * em, right: width - side, bottom: height - 0.8 * em }.rounded(),
            backdrop: Painter::new(&style),
            stills: if style.stills.is_empty() { last } else { style.stills.clone() },
            style,
            steps,
            is_sweep: false,
            title: Arc::new(|_| String::new()),
            unsuited: Vec::new(),
            layers: Vec::new(),
            sentences: Vec::new(),
        }
    }

    /// Every step that may be drawn, which the layout must have room for.
    pub fn shown_steps(&self) -> impl Iterator<Item = u64> + Clone + '_ {
        self.steps.iter().chain(&self.stills).copied()
    }

    /// The main plot's horizontal axis: the user's range where that suits it, else its `own`.
    pub fn x_axis(&mut self, own: Axis) -> Axis {
        self.user_axis(Key::XRange, self.style.x_range, own)
    }

    pub fn y_axis(&mut self, own: Axis) -> Axis {
        self.user_axis(Key::YRange, self.style.y_range, own)
    }

    fn user_axis(&mut self, key: Key, range: Option<(f64, f64)>, own: Axis) -> Axis {
        let Some(range) = range else { return own };
        own.showing(range).unwrap_or_else(|| {
            self.unsuited.push(key);
            own
        })
    }

    /// Adds something that is drawn anew at each moment, over what was added before.
    pub fn animate(&mut self, layer: impl Fn(&mut Painter, &Style, Moment) + Send + Sync + 'static) {
        self.layers.push(Box::new(layer));
    }

    /// Adds a sentence to the figure's description.
    pub fn narrate(&mut self, sentence: impl Fn(&Words, u64) -> String + Send + Sync + 'static) {
        self.sentences.push(Box::new(sentence));
    }

    /// Lays something out in a part of the picture, and gives what that leaves free of the part.
    pub fn within(&mut self, part: Rect, lay_out: impl FnOnce(&mut Self) -> Fits<()>) -> Fits<Rect> {
        let whole = std::mem::replace(&mut self.area, part);
        let outcome = lay_out(self);
        let left = std::mem::replace(&mut self.area, whole);
        outcome.map(|()| left)
    }

    /// Tries each arrangement in turn, undoing those that turn out not to fit.
    pub fn first_that_works<T, Found>(
        &mut self,
        arrangements: impl IntoIterator<Item = T>,
        lay_out: impl Fn(&mut Self, T) -> Fits<Found>,
    ) -> Fits<Found> {
        let (items, layers, sentences) = (self.backdrop.items.len(), self.layers.len(), self.sentences.len());
        for arrangement in arrangements {
            if let Ok(found) = lay_out(self, arrangement) {
                return Ok(found);
            }
            self.backdrop.items.truncate(items);
            self.layers.truncate(layers);
            self.sentences.truncate(sentences);
        }
        Err(Cramped)
    }

    /// `about` says what the figure shows, and `series` is how many numbered lines it has.
    pub fn into_reel(self, about: &str, series: usize) -> Reel {
        let Self { style, steps, is_sweep, stills, backdrop, title, layers, sentences, .. } = self;
        let (theme, words, player_words) = (&style.theme, style.words.clone(), style.words.clone());
        let fixed_colors = [theme.background, theme.text, theme.muted, theme.grid, theme.axis, theme.accent];
        let summary = words.say_with("description", &[("about", about)]);
        let describe = move |step: u64, is_animated: bool| {
            let told = sentences.iter().map(|sentence| sentence(&words, step)).filter(|told| !told.is_empty());
            let still =
                markup::plain(&(told.map(|told| told + ". ").collect::<String>() + &summary)).replace('\u{2007}', "");
            if is_animated { words.say_with("description-animated", &[("description", &still)]) } else { still }
        };
        Reel {
            width: style.width,
            height: style.height,
            background: theme.background,
            ink: theme.text,
            theme_colors: fixed_colors
                .into_iter()
                .chain((0..series.max(4)).map(|index| theme.series(index).0))
                .collect(),
            backdrop: backdrop.items,
            steps,
            is_sweep,
            still: stills.last().copied().unwrap_or(0),
            fonts: style.fonts.clone(),
            title: Arc::new(move |step| markup::plain(&title(step))),
            say: Arc::new(move |key| player_words.say(key)),
            describe: Arc::new(describe),
            draw: Arc::new(move |moment| {
                let mut painter = Painter::new(&style);
                layers.iter().for_each(|layer| layer(&mut painter, &style, moment));
                painter.items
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
