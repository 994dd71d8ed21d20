//! The look and the timing that the settings ask for.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::input::{TomlFile, read_limited};
use super::{Settings, limits, theme};
use crate::digest::sha256;
use crate::encode::Options;
use crate::error::{Error, Result, quoted};
use crate::figure::{LARGEST, SMALLEST, Style};
use crate::number::parse_real;
use crate::scene::Fonts;

const MAX_FONT_BYTES: u64 = 256 << 20;

/// The digest of each theme or font file that was read.
pub type FileDigests = BTreeMap<PathBuf, String>;

pub fn style(settings: &Settings, digests: &mut FileDigests) -> Result<Style> {
    let (width, height) = size(settings.size.as_deref().unwrap_or("1280x720"))?;
    let name = settings.theme.as_deref().unwrap_or(Path::new("light"));
    let theme = if theme::is_file(name) {
        TomlFile::open(name).and_then(|file| {
            digests.insert(name.into(), sha256(file.text.replace("\r\n", "\n").as_bytes()));
            theme::from_file(&file)
        })
    } else {
        theme::built_in(&name.to_string_lossy())
    };
    let mut fonts = Fonts::default();
    for path in &settings.font {
        let bytes = read_limited(path, MAX_FONT_BYTES).map_err(|error| error.of("font"))?;
        digests.insert(path.clone(), sha256(&bytes));
        if !fonts.add(bytes) {
            return Err(Error::input(
                format!("{} is not a font with outlines", path.display()),
                "give a TrueType or OpenType file",
            )
            .of("font"));
        }
    }
    Ok(Style {
        width,
        height,
        theme: theme.map_err(|error| error.of("theme"))?,
        fonts: Arc::new(fonts),
        font_scale: limits::real("font-scale", settings.font_scale, 1.0, (0.5, 3.0))? as f32,
        title: settings.title.as_deref().map(|title| limits::label("title", title)).transpose()?,
        symbol: limits::label("symbol", settings.symbol.as_deref().unwrap_or("μ"))?,
        x_range: settings.x_range.as_deref().map(|text| range("x-range", text)).transpose()?,
        y_range: settings.y_range.as_deref().map(|text| range("y-range", text)).transpose()?,
    })
}

pub fn options(settings: &Settings) -> Result<Options> {
    let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get());
    Ok(Options {
        fps: limits::real("fps", settings.fps, 20.0, (0.01, 50.0))?,
        hold: limits::real("hold", settings.hold, 2.0, (0.0, 600.0))?,
        plays_once: settings.once == Some(true),
        is_transparent: settings.transparent == Some(true),
        threads: limits::whole(
            "threads",
            settings.threads.map(|threads| threads as u64),
            cores.min(1024) as u64,
            (1, 1024),
        )? as usize,
    })
}

/// A character that no font has would be drawn as an empty box.
pub fn check_drawable(fonts: &Fonts, setting: &'static str, text: &str) -> Result<()> {
    let Some(character) = fonts.missing(text) else { return Ok(()) };
    let cause = format!(
        "no loaded font has the character {} (U+{:04X}) in {}",
        quoted(&character.to_string()),
        u32::from(character),
        quoted(text)
    );
    Err(Error::input(cause, "add a font that has it, with --font FILE").of(setting))
}

fn size(text: &str) -> Result<(u32, u32)> {
    let numbers = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some((width.trim().parse::<u64>().ok()?, height.trim().parse::<u64>().ok()?)));
    let (width, height) = numbers.ok_or_else(|| limits::malformed("size", text, "1280x720"))?;
    if (SMALLEST.0.into()..=LARGEST.0.into()).contains(&width)
        && (SMALLEST.1.into()..=LARGEST.1.into()).contains(&height)
    {
        return Ok((width as u32, height as u32));
    }
    let hint = format!("give a size from {}x{} to {}x{}", SMALLEST.0, SMALLEST.1, LARGEST.0, LARGEST.1);
    Err(Error::input(format!("--size {width}x{height} is out of range"), hint).of("size"))
}

fn range(setting: &'static str, text: &str) -> Result<(f64, f64)> {
    let ends = text.split_once("..").or_else(|| text.split_once([',', ':']));
    let numbers = ends.and_then(|(low, high)| Some((parse_real(low).ok()?, parse_real(high).ok()?)));
    match numbers.ok_or_else(|| limits::malformed(setting, text, "0.2,0.6"))? {
        (low, high) if -1e18 <= low && low + 1e-18 < high && high <= 1e18 => Ok((low, high)),
        _ => Err(Error::input(
            format!("--{setting} {text} is not a range"),
            "give the lower end first, and keep both within ±1e18",
        )
        .of(setting)),
    }
}
