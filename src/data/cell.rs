//! What a single value means.

/// A set of codings for tosses. A file must keep to one.
pub type Codings = u8;
pub const COIN: Codings = 1;
pub const DIGITS: Codings = 2;
pub const LOGIC: Codings = 4;
pub const ANSWERS: Codings = 8;
pub const TRIALS: Codings = 16;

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
    if let [letter] = cell.as_bytes() {
        return letter_toss(*letter);
    }
    // As 1.0, 1,0 or NumPy's 1.000e+00; but 01 is two tosses.
    if cell.starts_with(['0', '1']) && cell.contains(['.', ',', 'e', 'E']) {
        return number(cell).filter(|value| [0.0, 1.0].contains(value)).map(|value| (DIGITS, value == 1.0));
    }
    WORDS.iter().find(|(word, ..)| word.eq_ignore_ascii_case(cell)).map(|&(_, coding, value)| (coding, value))
}

pub fn letter_toss(letter: u8) -> Option<(Codings, bool)> {
    match letter.to_ascii_lowercase() {
        b'h' => Some((COIN, true)),
        b't' => Some((COIN | LOGIC, false)),
        b'f' => Some((LOGIC, true)),
        b'1' => Some((DIGITS, true)),
        b'0' => Some((DIGITS, false)),
        b'y' => Some((ANSWERS, true)),
        b'n' => Some((ANSWERS, false)),
        _ => None,
    }
}

/// Whether this is tosses written without gaps, such as `hthht`.
pub fn is_run(word: &str) -> bool {
    word.bytes().all(|letter| letter_toss(letter).is_some())
}

/// A run with a slip in it, such as `htx`, which must not pass for a title.
pub fn is_spoilt_run(word: &str) -> bool {
    let mostly = |letters: &[u8]| {
        3 * word.bytes().filter(|byte| letters.contains(&byte.to_ascii_lowercase())).count() >= 2 * word.len()
    };
    let is_english = ["the", "that"].iter().any(|english| english.eq_ignore_ascii_case(word));
    (mostly(b"ht") && !is_english) || (mostly(b"01") && word.len() > 4 && !word.contains(['.', '-', '/']))
}

pub fn is_mistyped_toss(word: &str) -> bool {
    word.len() < 10
        && WORDS.iter().any(|(toss, ..)| toss.len() > 3 && strsim::damerau_levenshtein(toss, &word.to_lowercase()) == 1)
}

/// Whether a first toss is written unlike all the others, as a header would be: `Heads` or `HT`
/// over single letters, or `y` over capitals.
pub fn is_spelt_unlike<'a>(first: &str, mut others: impl Iterator<Item = &'a str>) -> bool {
    others.all(|other| other.len() == 1 && (first.len() > 1 || (first == "y" && other != other.to_lowercase())))
}

/// How other programs write a missing value. Among tosses or numbers these are errors anyway.
pub fn is_no_answer(cell: &str) -> bool {
    [".", "nan", "null", "#nv"].iter().any(|word| word.eq_ignore_ascii_case(cell))
}

pub fn is_missing(cell: &str) -> bool {
    cell.is_empty() || ["na", "n/a", "#n/a", "<na>"].iter().any(|word| word.eq_ignore_ascii_case(cell))
}

/// Any number, with a decimal point or comma; also NaN and infinity, for the caller to refuse.
pub fn number(cell: &str) -> Option<f64> {
    cell.parse().or_else(|_| cell.replace(',', ".").replace('−', "-").parse()).ok()
}

/// Whether `mark` could be separating thousands here, as in `1,234`.
pub fn may_group_thousands(cell: &str, mark: char) -> bool {
    cell.trim_start_matches(['-', '+']).split_once(mark).is_some_and(|(whole, rest)| {
        (1..=3).contains(&whole.len())
            && !whole.starts_with('0')
            && rest.len() == 3
            && rest.bytes().all(|byte| byte.is_ascii_digit())
    })
}

pub fn same_word(a: &str, b: &str) -> bool {
    a.eq_ignore_ascii_case(b) || (!a.is_ascii() && a.to_lowercase() == b.to_lowercase())
}

/// As words, or as numbers: 1 is 1.0.
pub fn same_value(a: &str, b: &str) -> bool {
    same_word(a, b) || (a.contains('.') != b.contains('.') && number(a).is_some_and(|a| Some(a) == number(b)))
}
