//! The one error type: a cause, the place it arose, and a way out.

use std::fmt::{self, Display};
use std::io;
use std::sync::Arc;

use crate::key::Key;
use crate::maths::OutOfRange;
use crate::number::plain;

/// A result whose error is [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

/// Whose fault an [`Error`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The settings or the data are wrong.
    Input,
    /// The system failed: a disk, a pipe, ffmpeg.
    System,
    /// The progress callback asked to stop.
    Cancelled,
}

/// What went wrong and what to do about it.
#[derive(Clone, Debug)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    hint: String,
    blamed: Option<Key>,
    source: Option<Arc<dyn std::error::Error + Send + Sync>>,
}

impl Error {
    fn new(kind: ErrorKind, message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { kind, message: message.into(), hint: hint.into(), blamed: None, source: None }
    }

    pub(crate) fn input(message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self::new(ErrorKind::Input, message, hint)
    }

    pub(crate) fn system(message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self::new(ErrorKind::System, message, hint)
    }

    pub(crate) fn cancelled() -> Self {
        Self::new(ErrorKind::Cancelled, "interrupted", "the earlier files are unchanged")
    }

    /// A failure to write, where `action` completes "could not …".
    pub(crate) fn io(action: impl Display, cause: io::Error) -> Self {
        use io::ErrorKind::*;
        let hint = match cause.kind() {
            StorageFull | QuotaExceeded | FileTooLarge => "free some space, or write to another disk",
            PermissionDenied | ReadOnlyFilesystem => "choose a folder that you can write to",
            _ => "check the path and the disk, then try again",
        };
        Self::system(format!("could not {action}: {cause}"), hint).caused_by(cause)
    }

    /// An unknown `word` where one of `known` was wanted.
    pub(crate) fn unknown(what: &str, word: &str, known: &[&str]) -> Self {
        let lower = word.to_lowercase();
        let nearest = known
            .iter()
            .map(|name| (strsim::jaro_winkler(&lower, &name.to_lowercase()), name))
            .filter(|(likeness, _)| *likeness > 0.83)
            .min_by(|a, b| b.0.total_cmp(&a.0));
        let hint = match nearest {
            Some((_, name)) => format!("did you mean '{name}'?"),
            None => format!("choose from: {}", known.join(", ")),
        };
        Self::input(format!("unknown {what} {}", quoted(word)), hint)
    }

    /// Blames a setting, so that a lecture file can point to its line.
    pub(crate) fn blaming(mut self, key: Key) -> Self {
        self.blamed.get_or_insert(key);
        self
    }

    pub(crate) fn caused_by(self, source: impl std::error::Error + Send + Sync + 'static) -> Self {
        Self { source: Some(Arc::new(source)), ..self }
    }

    pub(crate) fn at(mut self, place: impl Display) -> Self {
        self.message = format!("{place}: {}", self.message);
        self
    }

    pub(crate) fn blamed(&self) -> Option<Key> {
        self.blamed
    }

    /// Whose fault it is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The cause, and its place where there is one.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The way out.
    pub fn hint(&self) -> &str {
        &self.hint
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\nhint: {}", self.message, self.hint)
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(self.source.as_deref()?)
    }
}

impl From<OutOfRange> for Error {
    fn from(OutOfRange { parameter, value }: OutOfRange) -> Self {
        let (name, (low, high)) = (parameter.name, parameter.limits);
        let hint = format!("give {name} from {} to {}", plain(low), plain(high));
        Self::input(format!("{name} = {} is out of range", plain(value)), hint)
    }
}

/// A user's text as a message shows it: quoted, short, and without control characters.
pub(crate) fn quoted(text: &str) -> String {
    let mut shown = String::from("'");
    for (index, character) in text.chars().enumerate() {
        match character {
            _ if index == 60 => return shown + "…'",
            _ if character.is_control() => shown.extend(character.escape_default()),
            _ => shown.push(character),
        }
    }
    shown + "'"
}

/// Looks `word` up among named things, in any letter case.
pub(crate) fn choose<'a, T>(what: &str, word: &str, list: &'a [T], name: impl Fn(&T) -> &str) -> Result<&'a T> {
    list.iter()
        .find(|entry| name(entry).eq_ignore_ascii_case(word.trim()))
        .ok_or_else(|| Error::unknown(what, word, &list.iter().map(&name).collect::<Vec<_>>()))
}

/// How many values a message lists.
pub(crate) const MOST_LISTED: usize = 24;

/// A hint that lists names or values, and says what to do if the encoding has spoilt one.
pub(crate) fn listed(lead: &str, names: &[impl AsRef<str>]) -> String {
    let shown: Vec<String> = names.iter().take(MOST_LISTED).map(|name| quoted(name.as_ref())).collect();
    let more = if names.len() > shown.len() { ", …" } else { "" };
    let is_garbled = names.iter().any(|name| name.as_ref().contains(char::REPLACEMENT_CHARACTER));
    let advice = if is_garbled { "; some characters are unreadable, so save the file as CSV UTF-8" } else { "" };
    format!("{lead}: {}{more}{advice}", if shown.is_empty() { "none".into() } else { shown.join(", ") })
}
