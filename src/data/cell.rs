//! What a single cell means.

/// A set of codings for tosses. A file must keep to one.
pub type Codings = u8;
pub const COIN: Codings = 1;
pub const DIGITS: Codings = 2;
pub const LOGIC: Codings = 4;
pub const ANSWERS: Codings = 8;
pub const TRIALS: Codings = 16;

pub const LONG_RUN: usize = 30;

const WORDS: [(&str, Codings, bool); 10] = [
    ("heads", COIN, true),
    ("tails", COIN, false),
    ("yes", ANSWERS, true),
    ("no", ANSWERS, false),
    ("true", LOGIC, false),
    ("false", LOGIC, true),
    ("success", TRIALS, true),
    ("failure", TRIALS, false),
    ("head", COIN, true),
    ("tail", COIN, false),
];

/// A toss's possible codings, and whether it is a success. Since T is tails for a coin but true in
/// logic, the logical values come inverted, to be turned round once the coding is known.
pub fn toss(cell: &str) -> Option<(Codings, bool)> {
    match cell.as_bytes() {
        b"h" | b"H" => Some((COIN, true)),
        b"t" | b"T" => Some((COIN | LOGIC, false)),
        b"f" | b"F" => Some((LOGIC, true)),
        b"y" | b"Y" => Some((ANSWERS, true)),
        b"n" | b"N" => Some((ANSWERS, false)),
        b"1" => Some((DIGITS, true)),
        b"0" => Some((DIGITS, false)),
        // As 1.0, 1,0 or NumPy's 1.000e+00; but 01 is two tosses.
        [b'0' | b'1', b'.' | b',', ..] => {
            number(cell).filter(|value| [0.0, 1.0].contains(value)).map(|value| (DIGITS, value == 1.0))
        }
        _ => WORDS.iter().find(|(word, ..)| word.eq_ignore_ascii_case(cell)).map(|&(_, coding, value)| (coding, value)),
    }
}

pub fn letters(word: &str) -> impl Iterator<Item = &str> {
    word.split_inclusive(|_| true)
}

/// Whether this is tosses written without gaps: `hthht` or, if it is too long to be anything else,
/// those of any coding.
pub fn is_run(cell: &str) -> bool {
    let allowed: &[u8] = if cell.len() > LONG_RUN { b"HThtFfYyNn01" } else { b"HTht" };
    cell.len() > 1 && cell.bytes().all(|letter| allowed.contains(&letter))
}

fn is_any_of(cell: &str, words: &[&str]) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(cell))
}

#[inline]
pub fn is_missing(cell: &str) -> bool {
    match cell.as_bytes().first() {
        Some(b'n' | b'N' | b'#' | b'<') => is_any_of(cell, &["na", "n/a", "#n/a", "<na>", "#null!"]),
        first => first.is_none(),
    }
}

/// How other programs write a missing value or a failed formula. Among tosses or numbers these are errors.
pub fn is_no_answer(cell: &str) -> bool {
    is_any_of(cell, &[".", "nan", "null", "#nv"]) || (cell.starts_with('#') && cell.ends_with(['!', '?']))
}

/// A finite number, with a decimal point or comma.
pub fn number(cell: &str) -> Option<f64> {
    let is_foreign = || cell.contains([',', '−']);
    let as_foreign = || cell.replace(',', ".").replace('−', "-").parse().ok();
    cell.parse().ok().or_else(|| is_foreign().then(as_foreign)?).filter(|value: &f64| value.is_finite())
}

pub fn whole_number(cell: &str) -> Option<u64> {
    number(cell).filter(|value| *value >= 0.0 && *value == *value as u64 as f64).map(|value| value as u64)
}

/// Whether a cell is a number, perhaps with a unit or thousands separators: `5.1%`, `$1,200`.
pub fn is_quantity(cell: &str) -> bool {
    let digits = cell.trim_start_matches(|c: char| !c.is_alphanumeric()).trim_end_matches(|c: char| !c.is_numeric());
    let is_date = digits.matches('.').count() == 2 && digits.split('.').any(|part| part.len() == 2);
    number(cell).is_some()
        || (!digits.is_empty() && !is_date && digits.chars().all(|c| c.is_numeric() || ".,' ".contains(c)))
}

/// Whether the digits stand in groups of three, with `mark` between them, as in `1,300,500`.
pub fn has_thousands(cell: &str, mark: char) -> bool {
    let mut groups = cell.trim_start_matches(['-', '+']).split(mark);
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let starts_well = groups.next().is_some_and(|first| first.len() <= 3 && is_digits(first) && first >= "1");
    starts_well && cell.contains(mark) && groups.all(|group| group.len() == 3 && is_digits(group))
}

pub fn same_word(a: &str, b: &str) -> bool {
    a.eq_ignore_ascii_case(b) || (!a.is_ascii() && a.to_lowercase() == b.to_lowercase())
}

/// As words, or as numbers: 1 is 1.0.
pub fn same_value(a: &str, b: &str) -> bool {
    let has_decimals = |cell: &str| cell.contains(['.', ',']);
    same_word(a, b) || ((has_decimals(a) || has_decimals(b)) && number(a).is_some_and(|a| Some(a) == number(b)))
}

/// What a cell holds, as far as telling values from names goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Content {
    Missing,
    Number,
    Toss(Codings),
    Text,
}

impl Content {
    pub fn of(cell: &str) -> Self {
        match toss(cell) {
            _ if is_missing(cell) => Self::Missing,
            _ if is_run(cell) => Self::Toss(if cell.len() > LONG_RUN { Codings::MAX } else { COIN }),
            _ if number(cell).is_some() => Self::Number,
            Some((codings, _)) => Self::Toss(codings),
            None => Self::Text,
        }
    }

    /// Whether a name stands out among such cells.
    pub fn is_typed(self) -> bool {
        matches!(self, Self::Number | Self::Toss(_))
    }

    pub fn is_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::Toss(a), Self::Toss(b)) => a & b != 0,
            (Self::Toss(codings), Self::Number) | (Self::Number, Self::Toss(codings)) => codings & DIGITS != 0,
            _ => self == other,
        }
    }
}

/// How a word is written, which is all that tells a name from values that may be any words.
#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Number,
    Letter,
    Capitalised,
    Lowercase,
}

impl Look {
    pub fn of(cell: &str) -> Self {
        match cell {
            _ if number(cell).is_some() => Self::Number,
            _ if cell.chars().count() == 1 => Self::Letter,
            _ if cell.starts_with(char::is_uppercase) => Self::Capitalised,
            _ => Self::Lowercase,
        }
    }
}

/// Whether two cells are the same but for their digits, as `r1` and `r2` are, or two dates.
pub fn same_stem(a: &str, b: &str) -> bool {
    fn stem(cell: &str) -> impl Iterator<Item = char> {
        cell.chars().filter(|c| !c.is_ascii_digit()).flat_map(char::to_lowercase)
    }
    !is_missing(a) && !is_missing(b) && stem(a).eq(stem(b))
}

/// Whether cells count up by one, and from which number.
pub fn counts_up_from<'a>(mut cells: impl Iterator<Item = &'a str>) -> Option<u64> {
    let first = whole_number(cells.next()?).filter(|&first| first < 1 << 53)?;
    cells.zip(first + 1..).all(|(cell, expected)| whole_number(cell) == Some(expected)).then_some(first)
}
