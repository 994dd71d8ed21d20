//! `init`: writes one of the example lecture files.

use std::path::PathBuf;

use super::console::{Stop, note, say};
use super::retype::shell_word;
use crate::{Error, output};

pub const DEFAULT_EXAMPLE: &str = "lecture";

macro_rules! example {
    ($folder:literal, $name:literal) => {
        ($name, include_str!(concat!("../../assets/examples/", $folder, $name, ".toml")))
    };
}

const EXAMPLES: [(&str, &str); 12] = [
    example!("", "lecture"),
    example!("", "euro"),
    example!("", "kl-asymmetry"),
    example!("", "normal"),
    example!("", "poisson"),
    example!("", "stubborn"),
    example!("course/", "1-bayes-rule"),
    example!("course/", "2-the-coin"),
    example!("course/", "3-tellen-en-meten"),
    example!("course/", "4-questions"),
    example!("course/", "5-regression"),
    example!("course/", "6-kl-and-sampling"),
];

pub fn run(example: &str, file: Option<PathBuf>) -> Result<(), Stop> {
    let (name, text) = find(example)?;
    let file = file.unwrap_or_else(|| format!("{name}.toml").into());
    output::create_new(&file, text)?;
    say(file.display())?;
    note(format!("next: bayesreel render --config {}", shell_word(&file.to_string_lossy())));
    Ok(())
}

/// The folder and the extension of an example's file may be given too.
fn find(example: &str) -> Result<(&'static str, &'static str), Error> {
    let wanted = example.trim_start_matches("course/").trim_end_matches(".toml");
    EXAMPLES.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted)).ok_or_else(|| {
        let names = EXAMPLES.map(|(name, _)| name).join(", ");
        Error::input(format!("unknown example {}", crate::error::quoted(example)), format!("choose from: {names}"))
    })
}
