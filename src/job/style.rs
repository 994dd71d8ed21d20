//! The look and the timing that the settings ask for.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::Settings;
use super::values::{Choice, malformed, pair};
use crate::chart::{Part, Style, Theme};
use crate::digest::sha256;
use crate::encode::Playback;
use crate::error::{Error, Result};
use crate::input::{TomlFile, read_limited, read_text};
use crate::key::Key;
use crate::limits::MAX_STILLS;
use crate::number::parse_real;
use crate::words::Language;

const MAX_FONT_BYTES: u64 = 256 << 20;

/// What every figure takes from the settings, with or without data.
pub struct Presentation {
    pub style: Style,
    pub playback: Playback,
    /// The given settings that shape a figure, for the manifest.
    pub recorded: BTreeMap<String, Value>,
}

/// The digest of each theme, catalogue or font file that was read.
type FileDigests = BTreeMap<PathBuf, String>;

impl Presentation {
    pub fn new(settings: &Settings) -> Result<Self> {
        let mut digests = FileDigests::new();
        let style = style(settings, &mut digests)?;
        Ok(Self { style, playback: playback(settings)?, recorded: recorded(settings, &digests) })
    }
}

/// The name of a built-in theme or language has neither a folder nor an extension.
pub fn is_file(name: &Path) -> bool {
    name.extension().is_some() || name.components().count() > 1
}

fn style(settings: &Settings, digests: &mut FileDigests) -> Result<Style> {
    let mut style = with_words(Style { stills: stills(settings)?, ..Style::default() }, settings, digests)?;
    if let Some(text) = &settings.size {
        let (width, height) = size(text)?;
        style = style.with_size(width, height)?;
    }
    if let Some(name) = &settings.theme {
        style = style.with_theme(theme(name, digests).map_err(|error| error.blaming(Key::Theme))?);
    }
    for path in &settings.font {
        let (file, face) = font_face(path);
        let bytes = read_limited(file, MAX_FONT_BYTES).map_err(|error| error.blaming(Key::Font))?;
        digests.insert(path.clone(), sha256(&bytes));
        style = style.with_font_face(bytes, face).map_err(|error| error.at(file.display()))?;
    }
    if let Some(factor) = settings.font_scale {
        style = style.with_font_scale(factor)?;
    }
    if let Some(text) = &settings.x_range {
        let (low, high) = range(Key::XRange, text)?;
        style = style.with_x_range(low, high)?;
    }
    if let Some(text) = &settings.y_range {
        let (low, high) = range(Key::YRange, text)?;
        style = style.with_y_range(low, high)?;
    }
    Ok(style)
}

fn with_words(mut style: Style, settings: &Settings, digests: &mut FileDigests) -> Result<Style> {
    type WithText = fn(Style, &str) -> Result<Style>;
    let texts: [(&Option<String>, WithText); 5] = [
        (&settings.title, Style::with_title),
        (&settings.heading, Style::with_heading),
        (&settings.symbol, Style::with_symbol),
        (&settings.quantity, Style::with_quantity),
        (&settings.unit, Style::with_unit),
    ];
    for (text, with_text) in texts {
        if let Some(text) = text {
            style = with_text(style, text)?;
        }
    }
    if let Some([success, failure]) = outcomes(settings)? {
        style = style.with_outcomes(success, failure)?;
    }
    if let Some([one, several]) = pair(Key::Noun, &settings.noun, "patient,patients")? {
        style = style.with_noun(one, several)?;
    }
    if let Some(name) = &settings.language {
        style = style.with_language(language(name, digests).map_err(|error| error.blaming(Key::Language))?);
    }
    settings.hide.iter().try_fold(style, |style, word| Ok(style.hiding(Part::parse(Some(word))?)))
}

pub fn outcomes(settings: &Settings) -> Result<Option<[&str; 2]>> {
    pair(Key::Outcomes, &settings.outcomes, "cured,ill")
}

/// The steps of `--at`, in order and each once.
pub fn stills(settings: &Settings) -> Result<Vec<u64>> {
    let mut steps = settings.at.clone();
    steps.sort_unstable();
    steps.dedup();
    if steps.len() > MAX_STILLS {
        let cause = format!("{} has more than the limit of {MAX_STILLS} steps", Key::At);
        return Err(Error::input(cause, "for a picture of every step, use --format frames").blaming(Key::At));
    }
    Ok(steps)
}

/// `FILE#N` is a face of a collection.
pub fn font_face(path: &Path) -> (&Path, u32) {
    let parts = path.to_str().and_then(|text| text.rsplit_once('#'));
    parts.and_then(|(file, face)| Some((Path::new(file), face.parse().ok()?))).unwrap_or((path, 0))
}

fn language(name: &Path, digests: &mut FileDigests) -> Result<Language> {
    if !is_file(name) {
        return Language::named(&name.to_string_lossy());
    }
    let text = read_text(name)?;
    digests.insert(name.into(), text_digest(&text));
    Language::from_catalogue(&name.display().to_string(), &text)
}

/// The same for either kind of line end, which Git may change.
fn text_digest(text: &str) -> String {
    sha256(text.replace("\r\n", "\n").as_bytes())
}

fn theme(name: &Path, digests: &mut FileDigests) -> Result<Theme> {
    if !is_file(name) {
        return Theme::named(&name.to_string_lossy());
    }
    let file = TomlFile::open(name)?;
    digests.insert(name.into(), text_digest(&file.text));
    Theme::from_file(&file)
}

fn playback(settings: &Settings) -> Result<Playback> {
    let usual = Playback::default();
    let playback = Playback {
        fps: settings.fps,
        // Whoever counts the frames gets just that many images.
        tween: settings.tween.or(settings.frames.map(|_| 0)),
        duration: settings.duration,
        hold: settings.hold.unwrap_or(usual.hold),
        plays_once: settings.once == Some(true),
        is_transparent: settings.transparent == Some(true),
        threads: settings.threads.unwrap_or(usual.threads),
    };
    playback.check().map(|()| playback)
}

fn size(text: &str) -> Result<(u32, u32)> {
    let side = |number: &str| number.trim().parse::<u32>().ok();
    let sides = text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    sides.ok_or_else(|| malformed(Key::Size, text, "1280x720"))
}

fn range(key: Key, text: &str) -> Result<(f64, f64)> {
    let ends = text.split_once("..").or_else(|| text.split_once([',', ':']));
    let numbers = ends.and_then(|(low, high)| parse_real(low).ok().zip(parse_real(high).ok()));
    numbers.ok_or_else(|| malformed(key, text, "0.2,0.6"))
}

/// A file stands as its name and, unless it is the data, a short digest: never as a path, which
/// would differ between machines.
fn recorded(settings: &Settings, digests: &FileDigests) -> BTreeMap<String, Value> {
    let mut settings = Settings { out: None, report: None, format: Vec::new(), ..settings.clone() };
    for path in settings.input_files() {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        *path = digests.get(path).map_or(name.to_string(), |digest| format!("{name} ({})", &digest[..12])).into();
    }
    let values = serde_json::to_value(&settings).unwrap_or_default();
    let keys = Settings::KEYS.iter().filter(|key| settings.has(**key) && !Settings::OF_THE_RUN.contains(key));
    keys.map(|key| (key.name(), values[key.name()].clone())).collect()
}
