//! Settings that are words or short texts, as typed values.

use crate::chart::Part;
use crate::error::{Error, Result, choose, quoted};
use crate::figure::{Axes, Direction};
use crate::key::Key;
use crate::study::Pace;

/// A value that is typed as one of a few words.
pub trait Choice: Copy + Default + PartialEq + 'static {
    const KEY: Key;
    const WORDS: &[(&str, Self)];

    fn parse(word: Option<&str>) -> Result<Self> {
        let Some(word) = word else { return Ok(Self::default()) };
        let found = choose(&Self::KEY.to_string(), word, Self::WORDS, |(word, _)| word);
        found.map(|&(_, value)| value).map_err(|error| error.blaming(Self::KEY))
    }

    fn word(self) -> &'static str {
        Self::WORDS.iter().find(|(_, value)| *value == self).map_or("", |(word, _)| word)
    }
}

impl Choice for Axes {
    const KEY: Key = Key::Axes;
    const WORDS: &[(&str, Self)] = &[("auto", Self::Auto), ("fixed", Self::Fixed), ("follow", Self::Follow)];
}

impl Choice for Pace {
    const KEY: Key = Key::Pace;
    const WORDS: &[(&str, Self)] = &[("widening", Self::Widening), ("linear", Self::Linear)];
}

impl Choice for Direction {
    const KEY: Key = Key::KlDirection;
    const WORDS: &[(&str, Self)] = &[("qp", Self::QFromP), ("pq", Self::PFromQ), ("both", Self::Both)];
}

impl Choice for Part {
    const KEY: Key = Key::Hide;
    const WORDS: &[(&str, Self)] = &[
        ("heading", Self::Heading),
        ("legend", Self::Legend),
        ("numbers", Self::Numbers),
        ("data", Self::Data),
        ("truth", Self::Truth),
        ("prior", Self::Prior),
        ("previous", Self::Previous),
        ("likelihood", Self::Likelihood),
        ("posterior", Self::Posterior),
    ];
}

/// Two words with a comma between them, or a list of two, which may then hold commas themselves.
pub fn pair<'a>(key: Key, items: &'a [String], example: &str) -> Result<Option<[&'a str; 2]>> {
    let words: Vec<&str> = match items {
        [] => return Ok(None),
        [text] => text.split(',').collect(),
        _ => items.iter().map(String::as_str).collect(),
    };
    let words = <[&str; 2]>::try_from(words).map_err(|_| malformed(key, &items.join(","), example))?;
    Ok(Some(words.map(str::trim)))
}

pub fn malformed(key: Key, text: &str, example: &str) -> Error {
    Error::input(format!("cannot read {key} {}", quoted(text)), format!("write it like {key} {example}")).blaming(key)
}

/// The items of `A=1,B=2`. A label may hold commas, and signs of equality too.
pub fn labelled(text: &str) -> Option<Vec<(String, &str)>> {
    let (mut items, mut start, mut end) = (Vec::new(), 0, 0);
    for piece in text.split_inclusive([',', ';']) {
        end += piece.len();
        if piece.contains('=') {
            let (label, value) = text[start..end].trim_end_matches([',', ';']).rsplit_once('=')?;
            // What stands before a label's first comma cannot be just the rest of a number, as in A=0,3,B=0,5.
            if label.split_once(',').is_some_and(|(first, _)| !first.contains(char::is_alphabetic)) {
                return None;
            }
            items.push((label.trim().to_owned(), value.trim()));
            start = end;
        }
    }
    text[start..].trim().is_empty().then_some(items)
}
