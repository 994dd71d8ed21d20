//! What a single value means.

/// A set of codings for tosses. A file must keep to one.
pub type Codings = u8;
pub const COIN: Codings = 1;
pub const DIGITS: Codings = 2;
pub const LOGIC: Codings = 4;
pub const ANSWERS: Codings = 8;
pub const TRIALS: Codings = 16;

/// A toss's possible codings, and whether it is a success. Since T is tails for a coin but true in
/// logic, the logical values come inverted, to be turned round once the coding is known.
pub fn toss(cell: &str) -> Option<(Codings, bool)> {
    if let [letter] = cell.as_bytes() {
        return letter_toss(*letter);
    }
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
