//! How a figure looks.

use std::fmt;
use std::sync::Arc;

use super::{Part, Theme};
use crate::error::{Error, Result, quoted};
use crate::key::Key;
use crate::limits::{self, LARGEST_SIZE, SMALLEST_SIZE};
use crate::markup;
use crate::number::plain;
use crate::scene::Fonts;
use crate::words::{Language, Words};

/// The size, colours, fonts and words of a figure. The default is light, and 1280x720.
#[derive(Clone)]
pub struct Style {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) theme: Theme,
    pub(crate) fonts: Arc<Fonts>,
    pub(crate) font_scale: f32,
    pub(crate) words: Words,
    pub(crate) title: Option<String>,
    pub(crate) heading: Option<String>,
    pub(crate) hidden: Vec<Part>,
    pub(crate) x_range: Option<(f64, f64)>,
    pub(crate) y_range: Option<(f64, f64)>,
    /// The steps of stills, in order, if not just the last.
    pub(crate) stills: Vec<u64>,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            width: 1280,
            height: 720,
            theme: Theme::light(),
            fonts: Arc::default(),
            font_scale: 1.0,
            words: Words::default(),
            title: None,
            heading: None,
            hidden: Vec::new(),
            x_range: None,
            y_range: None,
            stills: Vec::new(),
        }
    }
}

impl fmt::Debug for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Style").field("width", &self.width).field("height", &self.height).finish_non_exhaustive()
    }
}

impl Style {
    /// In pixels, from 320x240 to 7680x4320.
    pub fn with_size(self, width: u32, height: u32) -> Result<Self> {
        if (SMALLEST_SIZE.0..=LARGEST_SIZE.0).contains(&width) && (SMALLEST_SIZE.1..=LARGEST_SIZE.1).contains(&height) {
            return Ok(Self { width, height, ..self });
        }
        Err(limits::out_of_range(
            Key::Size,
            [(width, height), SMALLEST_SIZE, LARGEST_SIZE].map(|(w, h)| format!("{w}x{h}")),
        ))
    }

    /// Other colours and line styles.
    #[must_use]
    pub fn with_theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// Adds a TrueType or OpenType font, for scripts beyond Latin, Greek and Cyrillic.
    pub fn with_font(self, file: Vec<u8>) -> Result<Self> {
        self.with_font_face(file, 0)
    }

    /// Adds one face of a font collection. Faces count from 0.
    pub fn with_font_face(self, file: Vec<u8>, face: u32) -> Result<Self> {
        let refusal = || match face {
            0 => Error::input("this is not a font with outlines", "give a TrueType or OpenType file"),
            _ => Error::input(format!("this is not a font collection with a face {face}"), "faces count from 0"),
        };
        let fonts = self.fonts.with(file, face).ok_or_else(|| refusal().blaming(Key::Font))?;
        Ok(Self { fonts: Arc::new(fonts), ..self })
    }

    /// A factor on the size of all text, from 0.5 to 3.
    pub fn with_font_scale(self, factor: f64) -> Result<Self> {
        Ok(Self { font_scale: limits::FONT_SCALE.check(factor)? as f32, ..self })
    }

    /// A title above the figure's own heading.
    pub fn with_title(self, title: &str) -> Result<Self> {
        Ok(Self { title: Some(limits::check_text(Key::Title, title)?), ..self })
    }

    /// What to call the parameter.
    pub fn with_symbol(mut self, symbol: &str) -> Result<Self> {
        self.words.symbol = limits::check_text(Key::Symbol, symbol)?;
        Ok(self)
    }

    /// A heading in place of the figure's own.
    pub fn with_heading(self, heading: &str) -> Result<Self> {
        Ok(Self { heading: Some(limits::check_text(Key::Heading, heading)?), ..self })
    }

    /// The names of the two outcomes, for data that have two.
    pub fn with_outcomes(mut self, success: &str, failure: &str) -> Result<Self> {
        let [success, failure] = check_pair(Key::Outcomes, [success, failure])?;
        if success == failure {
            let cause = format!("both outcomes are called {}", quoted(&success));
            return Err(Error::input(cause, "name the success, then the failure").blaming(Key::Outcomes));
        }
        self.words.names.outcomes = Some([success, failure]);
        Ok(self)
    }

    /// What to call one observation, and several.
    pub fn with_noun(mut self, one: &str, several: &str) -> Result<Self> {
        self.words.names.noun = Some(check_pair(Key::Noun, [one, several])?);
        Ok(self)
    }

    /// What the parameter is, such as "chance of a cure".
    pub fn with_quantity(mut self, quantity: &str) -> Result<Self> {
        self.words.names.quantity = Some(limits::check_text(Key::Quantity, quantity)?);
        Ok(self)
    }

    /// The unit of the parameter.
    pub fn with_unit(mut self, unit: &str) -> Result<Self> {
        self.words.names.unit = Some(limits::check_text(Key::Unit, unit)?);
        Ok(self)
    }

    /// The language of all that the figure says by itself, and of its numbers.
    #[must_use]
    pub fn with_language(self, language: Language) -> Self {
        Self { words: self.words.in_language(language), ..self }
    }

    /// Leaves a part out, and gives its room to the plot.
    #[must_use]
    pub fn hiding(mut self, part: Part) -> Self {
        self.hidden.push(part);
        self
    }

    /// The range of the main plot's horizontal axis.
    pub fn with_x_range(self, low: f64, high: f64) -> Result<Self> {
        Ok(Self { x_range: Some(check_range(Key::XRange, low, high)?), ..self })
    }

    /// The range of the main plot's vertical axis.
    pub fn with_y_range(self, low: f64, high: f64) -> Result<Self> {
        Ok(Self { y_range: Some(check_range(Key::YRange, low, high)?), ..self })
    }

    /// Makes stills show this step, and not the last.
    #[must_use]
    pub fn with_still_at(self, step: u64) -> Self {
        Self { stills: vec![step], ..self }
    }

    pub(crate) fn shows(&self, part: Part) -> bool {
        !self.hidden.contains(&part)
    }

    /// Checks each text of the user's that is not a model's or the data's.
    pub(crate) fn check_own_texts(&self) -> Result<()> {
        let Words { language, symbol, names, .. } = &self.words;
        let texts = [
            (Key::Symbol, std::slice::from_ref(symbol)),
            (Key::Title, self.title.as_slice()),
            (Key::Heading, self.heading.as_slice()),
            (Key::Outcomes, names.outcomes.as_slice().as_flattened()),
            (Key::Noun, names.noun.as_slice().as_flattened()),
            (Key::Quantity, names.quantity.as_slice()),
            (Key::Unit, names.unit.as_slice()),
            (Key::Language, language.own_texts()),
        ];
        texts.into_iter().try_for_each(|(key, texts)| texts.iter().try_for_each(|text| self.check_drawable(key, text)))
    }

    /// A character that no font has would be drawn as an empty box.
    pub(crate) fn check_drawable(&self, key: Key, text: &str) -> Result<()> {
        let Some(character) = self.fonts.missing(text) else { return Ok(()) };
        let (shown, code) = (quoted(&character.to_string()), u32::from(character));
        let cause =
            format!("no loaded font has the character {shown} (U+{code:04X}) in {}", quoted(&markup::plain(text)));
        Err(Error::input(cause, "add a font that has it, with --font FILE").blaming(key))
    }
}

fn check_pair(key: Key, [first, second]: [&str; 2]) -> Result<[String; 2]> {
    Ok([limits::check_text(key, first)?, limits::check_text(key, second)?])
}

fn check_range(key: Key, low: f64, high: f64) -> Result<(f64, f64)> {
    if -1e18 <= low && low + 1e-18 < high && high <= 1e18 {
        return Ok((low, high));
    }
    let cause = format!("{key} {},{} is not a range", plain(low), plain(high));
    Err(Error::input(cause, "give the lower end first, and keep both within ±1e18").blaming(key))
}
