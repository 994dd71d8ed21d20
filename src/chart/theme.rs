//! Colours and line styles, from TOML. Every theme is the light one with some keys changed.

use std::path::Path;

use crate::error::{Result, choose};
use crate::input::{Pair, TomlFile};
use crate::scene::Color;

const BUILT_IN: [(&str, &str); 3] = [
    ("light", include_str!("../../assets/themes/light.toml")),
    ("dark", include_str!("../../assets/themes/dark.toml")),
    ("print", include_str!("../../assets/themes/print.toml")),
];

const KEYS: [&str; 12] = [
    "base",
    "background",
    "text",
    "muted",
    "grid",
    "axis",
    "accent",
    "colors",
    "dashes",
    "dashes-first",
    "fill-opacity",
    "line-width",
];

/// Colours and line styles.
#[derive(Clone, Debug)]
pub struct Theme {
    pub(crate) background: Color,
    pub(crate) text: Color,
    pub(crate) muted: Color,
    pub(crate) grid: Color,
    pub(crate) axis: Color,
    pub(crate) accent: Color,
    /// Never empty, and nor is `dashes`.
    colors: Vec<Color>,
    dashes: Vec<Vec<f32>>,
    dashes_first: bool,
    pub(crate) fill_opacity: f32,
    pub(crate) line_width: f32,
}

impl Theme {
    pub(crate) const DEFAULT_NAME: &str = BUILT_IN[0].0;

    /// Dark ink on white: the default.
    pub fn light() -> Self {
        let black = Color::default();
        let blank = Self {
            background: black,
            text: black,
            muted: black,
            grid: black,
            axis: black,
            accent: black,
            colors: vec![black],
            dashes: vec![Vec::new()],
            dashes_first: false,
            fill_opacity: 0.0,
            line_width: 1.0,
        };
        blank.with_built_in(BUILT_IN[0])
    }

    /// Light ink on a dark ground.
    pub fn dark() -> Self {
        Self::light().with_built_in(BUILT_IN[1])
    }

    /// Greys and dashes, for paper.
    pub fn print() -> Self {
        Self::light().with_built_in(BUILT_IN[2])
    }

    /// Reads a theme file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Self::from_file(&TomlFile::open(path.as_ref())?)
    }

    pub(crate) fn named(name: &str) -> Result<Self> {
        Ok(Self::light().with_built_in(*choose("theme", name, &BUILT_IN, |theme| theme.0)?))
    }

    pub(crate) fn from_file(file: &TomlFile) -> Result<Self> {
        let pairs = file.parse()?;
        let mut theme = match pairs.iter().find(|pair| pair.name() == "base") {
            Some(pair) => Self::named(&pair.get::<String>(r#""dark""#)?).map_err(|error| error.at(&pair.place))?,
            None => Self::light(),
        };
        pairs.iter().try_for_each(|pair| apply(&mut theme, pair))?;
        Ok(theme)
    }

    fn with_built_in(mut self, (name, text): (&str, &str)) -> Self {
        let file = TomlFile::new(name, text);
        let applied = file.parse().and_then(|pairs| pairs.iter().try_for_each(|pair| apply(&mut self, pair)));
        debug_assert!(applied.is_ok(), "{applied:?}");
        self
    }

    /// The colour and dash pattern of a numbered line.
    pub(crate) fn series(&self, index: usize) -> (Color, &[f32]) {
        let (colors, patterns) = (self.colors.len(), self.dashes.len());
        let (color, pattern) = if self.dashes_first { (index / patterns, index) } else { (index, index / colors) };
        (self.colors[color % colors], &self.dashes[pattern % patterns])
    }

    /// The same colours in another order, so that each numbered line with a wish gets the nearest that is left.
    pub(crate) fn granting(&self, wishes: &[Option<[u8; 3]>]) -> Self {
        let (mut left, mut granted) = (self.colors.clone(), vec![None; self.colors.len()]);
        for (place, wish) in granted.iter_mut().zip(wishes).filter(|_| !self.dashes_first) {
            let Some(wish) = wish else { continue };
            let distance = |color: Color| (0..3).map(|i| u32::from(color.rgb[i].abs_diff(wish[i])).pow(2)).sum::<u32>();
            *place = (0..left.len()).min_by_key(|&index| distance(left[index])).map(|index| left.remove(index));
        }
        let mut others = left.into_iter();
        Self { colors: granted.into_iter().filter_map(|own| own.or_else(|| others.next())).collect(), ..self.clone() }
    }

    /// The background, tinted towards the text's muted colour.
    pub(crate) fn shade(&self, share: f32) -> Color {
        self.background.towards(self.muted, share)
    }
}

fn apply(theme: &mut Theme, pair: &Pair<'_>) -> Result<()> {
    const COLOR: &str = r##""#0072b2""##;
    const COLORS: &str = r##"["#0072b2", "#d55e00"]"##;
    const DASHES: &str = "[[], [3, 2.6]]";
    let parse = |text: &String, example: &str| {
        color(text).ok_or_else(|| pair.refuse(&format!("'{text}' is not a colour"), example))
    };
    let one_color = || parse(&pair.get(COLOR)?, COLOR);
    let within = |low: f32, high: f32, example: &str| match pair.get::<f32>(example)? {
        value if (low..=high).contains(&value) => Ok(value),
        _ => Err(pair.refuse(&format!("must be from {low} to {high}"), example)),
    };
    match pair.name() {
        "base" => {}
        "background" => theme.background = one_color()?,
        "text" => theme.text = one_color()?,
        "muted" => theme.muted = one_color()?,
        "grid" => theme.grid = one_color()?,
        "axis" => theme.axis = one_color()?,
        "accent" => theme.accent = one_color()?,
        "colors" => {
            theme.colors =
                pair.get::<Vec<String>>(COLORS)?.iter().map(|text| parse(text, COLORS)).collect::<Result<_>>()?
        }
        "dashes" => theme.dashes = pair.get(DASHES)?,
        "dashes-first" => theme.dashes_first = pair.get("true")?,
        "fill-opacity" => theme.fill_opacity = within(0.0, 1.0, "0.2")?,
        "line-width" => theme.line_width = within(0.5, 10.0, "3")?,
        _ => return Err(pair.unknown(&KEYS)),
    }
    let is_pattern = |lengths: &Vec<f32>| lengths.chunks(2).all(|dash| matches!(dash, [0.0..=100.0, 1.0..=100.0]));
    match pair.name() {
        "colors" if theme.colors.is_empty() => Err(pair.refuse("needs at least one colour", COLORS)),
        "dashes" if theme.dashes.is_empty() || !theme.dashes.iter().all(is_pattern) => {
            Err(pair.refuse("needs patterns of pairs: ink from 0 to 100, then a gap from 1 to 100", DASHES))
        }
        _ => Ok(()),
    }
}

/// `#rrggbb` or `#rgb`.
fn color(text: &str) -> Option<Color> {
    let digits: Vec<u8> = text
        .trim()
        .trim_start_matches('#')
        .chars()
        .map(|digit| Some(digit.to_digit(16)? as u8))
        .collect::<Option<_>>()?;
    let rgb = match digits[..] {
        [r, g, b] => [r, g, b].map(|digit| digit * 17),
        [a, b, c, d, e, f] => [a * 16 + b, c * 16 + d, e * 16 + f],
        _ => return None,
    };
    Some(Color { rgb, alpha: 255 })
}
