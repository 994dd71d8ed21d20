//! Free text as lines, words and letters.

/// How many lines, and how many values of each, a list's form is judged from.
pub const SAMPLE: usize = 1000;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    pub offset: usize,
}

/// Those that hold a word.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let placed = text
        .split(['\n', '\r'])
        .scan(0, |next, text| Some(Line { text, offset: std::mem::replace(next, *next + text.len() + 1) }));
    placed.filter(|line| words(line.text).next().is_some())
}

pub fn is_gap(character: char) -> bool {
    character.is_whitespace() || matches!(character, ';' | '|' | '{' | '}' | '[' | ']' | '(' | ')' | '"')
}

/// Drops a line's number, as in R's `[1] 0 1 1`, and the start of `x <- c(0, 1)` or `array([0, 1])`.
fn without_prefix(line: &str) -> &str {
    let line = line.trim_start();
    let numbered = line.strip_prefix(['[', '(']).map(|rest| rest.trim_start_matches(|c: char| c.is_ascii_digit()));
    let after_number = numbered.and_then(|rest| rest.strip_prefix("] ").or(rest.strip_prefix(") ")));
    let call = line.split_once('(').filter(|(name, _)| matches!(name.rsplit([' ', '.']).next(), Some("c" | "array")));
    match (after_number, call) {
        (Some(rest), _) if !rest.trim().is_empty() && !rest.contains(['[', '(']) => rest,
        (_, Some((_, rest))) => rest,
        _ => line,
    }
}

/// An apostrophe around a word is a quote; inside one, as in 1'200, it stays.
pub fn split(line: &str, is_gap: impl Fn(char) -> bool) -> impl Iterator<Item = &str> {
    without_prefix(line).split(is_gap).map(|word| word.trim().trim_matches('\'')).filter(|word| !word.is_empty())
}

pub fn words(line: &str) -> impl Iterator<Item = &str> {
    split(line, |character| is_gap(character) || character == ',')
}

pub fn letters(word: &str) -> impl Iterator<Item = &str> {
    word.split_inclusive(|_| true)
}
