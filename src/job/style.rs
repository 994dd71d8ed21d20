//! The look and the timing that the settings ask for.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::Settings;
use super::values::malformed;
use crate::chart::{Style, Theme};
use crate::digest::sha256;
use crate::encode::Playback;
use crate::error::Result;
use crate::input::{TomlFile, read_limited};
use crate::key::Key;
use crate::number::parse_real;

const MAX_FONT_BYTES: u64 = 256 << 20;

/// What every figure takes from the settings, with or without data.
pub struct Presentation {
    pub style: Style,
    pub playback: Playback,
    /// The given settings that shape a figure, for the manifest.
    pub recorded: BTreeMap<String, Value>,
}

/// The digest of each theme or font file that was read.
type FileDigests = BTreeMap<PathBuf, String>;

impl Presentation {
    pub fn new(settings: &Settings) -> Result<Self> {
        let mut digests = FileDigests::new();
        let style = style(settings, &mut digests)?;
        Ok(Self { style, playback: playback(settings)?, recorded: recorded(settings, &digests) })
    }
}

/// A built-in theme's name has neither a folder nor an extension.
pub fn is_file(name: &Path) -> bool {
    name.extension().is_some() || name.components().count() > 1
}

fn style(settings: &Settings, digests: &mut FileDigests) -> Result<Style> {
    let mut style = Style { still: settings.at, ..Style::default() };
    if let Some(text) = &settings.size {
        let (width, height) = size(text)?;
        style = style.with_size(width, height)?;
    }
    if let Some(name) = &settings.theme {
        style = style.with_theme(theme(name, digests).map_err(|error| error.blaming(Key::Theme))?);
    }
    for path in &settings.font {
        let bytes = read_limited(path, MAX_FONT_BYTES).map_err(|error| error.blaming(Key::Font))?;
        digests.insert(path.clone(), sha256(&bytes));
        style = style.with_font(bytes).map_err(|error| error.at(path.display()))?;
    }
    if let Some(factor) = settings.font_scale {
        style = style.with_font_scale(factor)?;
    }
    if let Some(title) = &settings.title {
        style = style.with_title(title)?;
    }
    if let Some(symbol) = &settings.symbol {
        style = style.with_symbol(symbol)?;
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

fn theme(name: &Path, digests: &mut FileDigests) -> Result<Theme> {
    if !is_file(name) {
        return Theme::named(&name.to_string_lossy());
    }
    let file = TomlFile::open(name)?;
    digests.insert(name.into(), sha256(file.text.replace("\r\n", "\n").as_bytes()));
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
