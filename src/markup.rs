//! A little of TeX's notation in users' text: `$\theta_1$` and `$\sigma^2$`.
//!
//! Marked-up text is still a string, so that it can go into any sentence. Each character of a
//! subscript or superscript has a mark before it, which Unicode reserves for such inner use.

use std::iter::Peekable;
use std::str::Chars;

use crate::error::{Error, Result, quoted};

const BELOW: char = '\u{fdd0}';
const ABOVE: char = '\u{fdd1}';

/// Where a character stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Baseline,
    Subscript,
    Superscript,
}

/// Commands that stand for one character.
#[rustfmt::skip]
pub const SYMBOLS: &[(&str, char)] = &[
    ("alpha", 'α'), ("beta", 'β'), ("gamma", 'γ'), ("delta", 'δ'), ("epsilon", 'ϵ'), ("varepsilon", 'ε'), ("zeta", 'ζ'),
    ("eta", 'η'), ("theta", 'θ'), ("vartheta", 'ϑ'), ("iota", 'ι'), ("kappa", 'κ'), ("lambda", 'λ'), ("mu", 'μ'),
    ("nu", 'ν'), ("xi", 'ξ'), ("pi", 'π'), ("varpi", 'ϖ'), ("rho", 'ρ'), ("varrho", 'ϱ'), ("sigma", 'σ'),
    ("varsigma", 'ς'), ("tau", 'τ'), ("upsilon", 'υ'), ("phi", 'ϕ'), ("varphi", 'φ'), ("chi", 'χ'), ("psi", 'ψ'),
    ("omega", 'ω'), ("Gamma", 'Γ'), ("Delta", 'Δ'), ("Theta", 'Θ'), ("Lambda", 'Λ'), ("Xi", 'Ξ'), ("Pi", 'Π'),
    ("Sigma", 'Σ'), ("Upsilon", 'Υ'), ("Phi", 'Φ'), ("Psi", 'Ψ'), ("Omega", 'Ω'),
    ("le", '≤'), ("leq", '≤'), ("ge", '≥'), ("geq", '≥'), ("ne", '≠'), ("neq", '≠'), ("approx", '≈'), ("sim", '∼'),
    ("propto", '∝'), ("pm", '±'), ("times", '×'), ("cdot", '·'), ("infty", '∞'), ("mid", '∣'), ("to", '→'),
    ("in", '∈'), ("ell", 'ℓ'), ("prime", '′'),
];
/// Commands that put a combining character on their argument.
pub const ACCENTS: &[(&str, char)] = &[("hat", '\u{302}'), ("tilde", '\u{303}'), ("bar", '\u{304}')];
const FUNCTIONS: &[&str] = &["log", "ln", "exp"];
const PLAIN_TEXT: &[&str] = &["text", "mathrm"];

/// The text with its formulas worked out.
pub fn parse(typed: &str) -> Result<String> {
    let (mut marked, mut rest) = (String::new(), typed);
    while let Some((before, after)) = rest.split_once('$') {
        let is_escaped = before.ends_with('\\');
        marked.push_str(before.strip_suffix('\\').unwrap_or(before));
        rest = after;
        match formula_at(before, after).filter(|_| !is_escaped) {
            Some(formula) => {
                let mut reader = Reader { characters: formula.chars().peekable(), marked: &mut marked };
                reader.formula().map_err(|error| error.at(quoted(typed)))?;
                rest = &after[formula.len() + 1..];
            }
            None => marked.push('$'),
        }
    }
    Ok(marked + rest)
}

/// The formula that a dollar sign opens, unless the sign is one of money, as in "$5 or $10" or "5$/10$".
fn formula_at<'a>(before: &str, after: &'a str) -> Option<&'a str> {
    let (formula, rest) = after.split_once('$')?;
    let is_before_a_price = rest.starts_with(char::is_numeric) && !formula.starts_with('\\');
    let is_closed = formula.trim() == formula && !formula.ends_with('\\') && !is_before_a_price;
    let is_a_word = formula.contains(char::is_alphabetic) && !before.ends_with(char::is_alphanumeric);
    (is_closed && (is_a_word || formula.contains(['\\', '_', '^']))).then_some(formula)
}

struct Reader<'a> {
    characters: Peekable<Chars<'a>>,
    marked: &'a mut String,
}

impl Reader<'_> {
    fn formula(&mut self) -> Result<()> {
        while self.characters.peek().is_some() {
            self.item(Level::Baseline)?;
        }
        Ok(())
    }

    /// A character, a command, a script or a group in braces.
    fn item(&mut self, level: Level) -> Result<()> {
        match self.characters.next() {
            None | Some('}') => {
                return Err(Error::input("the formula is incomplete", "close each { and put something after _ and ^"));
            }
            Some('{') => {
                while self.characters.next_if_eq(&'}').is_none() {
                    self.item(level)?;
                }
            }
            Some('_' | '^') if level != Level::Baseline => {
                return Err(Error::input("a script has a script of its own", "write the inner one on the same level"));
            }
            Some('_') => self.argument(Level::Subscript)?,
            Some('^') => self.argument(Level::Superscript)?,
            Some('\\') => self.command(level)?,
            Some('-') => self.put('−', level),
            Some('\'') => self.put('′', level),
            Some(character) => self.put(character, level),
        }
        Ok(())
    }

    fn argument(&mut self, level: Level) -> Result<()> {
        while self.characters.next_if_eq(&' ').is_some() {}
        self.item(level)
    }

    fn command(&mut self, level: Level) -> Result<()> {
        let mut name: String = std::iter::from_fn(|| self.characters.next_if(char::is_ascii_alphabetic)).collect();
        if name.is_empty() {
            name.extend(self.characters.next());
        }
        let find = |list: &[(&str, char)]| list.iter().find(|(known, _)| *known == name).map(|entry| entry.1);
        if let Some(symbol) = find(SYMBOLS) {
            self.put(symbol, level);
        } else if let Some(accent) = find(ACCENTS) {
            self.argument(level)?;
            self.put(accent, level);
        } else if PLAIN_TEXT.contains(&name.as_str()) {
            self.argument(level)?;
        } else if [" ", ",", ";"].contains(&name.as_str()) {
            self.put(' ', level);
        } else if FUNCTIONS.contains(&name.as_str()) || ["%", "&", "#", "_", "{", "}"].contains(&name.as_str()) {
            name.chars().for_each(|character| self.put(character, level));
        } else {
            let known = SYMBOLS.iter().chain(ACCENTS).map(|entry| &entry.0).chain(FUNCTIONS).chain(PLAIN_TEXT);
            let known: Vec<String> = known.map(|name| format!("\\{name}")).collect();
            let known: Vec<&str> = known.iter().map(String::as_str).collect();
            return Err(Error::unknown("command", &format!("\\{name}"), &known));
        }
        Ok(())
    }

    fn put(&mut self, character: char, level: Level) {
        match level {
            Level::Baseline => {}
            Level::Subscript => self.marked.push(BELOW),
            Level::Superscript => self.marked.push(ABOVE),
        }
        self.marked.push(character);
    }
}

/// The characters of marked-up text, each with its level.
pub fn levels(marked: &str) -> impl Iterator<Item = (char, Level)> + '_ {
    let mut next_level = Level::Baseline;
    marked.chars().filter_map(move |character| {
        next_level = match character {
            BELOW => Level::Subscript,
            ABOVE => Level::Superscript,
            _ => return Some((character, std::mem::replace(&mut next_level, Level::Baseline))),
        };
        None
    })
}

/// Its stretches of one level.
pub fn runs(marked: &str) -> Vec<(String, Level)> {
    let mut runs: Vec<(String, Level)> = Vec::new();
    for (character, level) in levels(marked) {
        match runs.last_mut() {
            Some((run, own)) if *own == level => run.push(character),
            _ => runs.push((character.into(), level)),
        }
    }
    runs
}

/// Characters, and their small forms in Unicode.
pub const SUBSCRIPTS: [&str; 2] = ["0123456789+−=()aehijklmnoprstx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜₓ"];
pub const SUPERSCRIPTS: [&str; 2] = ["0123456789+−=()in", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁱⁿ"];

/// For where nothing can be typeset: θ₁ if Unicode has the script, and otherwise θ_A.
pub fn plain(marked: &str) -> String {
    if !marked.contains([BELOW, ABOVE]) {
        return marked.into();
    }
    let written = |(run, level): (String, Level)| {
        let (sign, [usual, small]) = match level {
            Level::Baseline => return run,
            Level::Subscript => ('_', SUBSCRIPTS),
            Level::Superscript => ('^', SUPERSCRIPTS),
        };
        let shrunk = |character: char| small.chars().nth(usual.chars().position(|other| other == character)?);
        run.chars().map(shrunk).collect::<Option<String>>().unwrap_or_else(|| format!("{sign}{run}"))
    };
    runs(marked).into_iter().map(written).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn formulas_become_letters_and_scripts() {
        for (typed, shown) in [
            (r"$\theta_1$ and $\sigma^2$", "θ₁ and σ²"),
            (r"H$_0$: $\mu_{10} \le 10^{-3}$", "H₀: μ₁₀ ≤ 10⁻³"),
            (r"$\theta_A$, $\mu_\text{drug}$, $p$", "θ_A, μ_drug, p"),
            (r"$\hat\theta$ at 5\$ or $5\%$", "θ\u{302} at 5$ or 5%"),
        ] {
            assert_eq!(plain(&parse(typed).unwrap()), shown);
        }
    }

    #[test]
    fn money_stays_as_typed() {
        for typed in
            ["$5 or $10", "$5-$10", "5$/10$", "US$ or CA$", "US$/CA$", "$$", "$", "a_b ^ \\c", "$5 a day, $ a week"]
        {
            assert_eq!(parse(typed).unwrap(), typed);
        }
    }

    #[test]
    fn what_cannot_be_typeset_is_named() {
        let message = |typed: &str| parse(typed).unwrap_err().to_string();
        assert!(message(r"$\frac{1}{2}$").contains(r"unknown command '\frac'"));
        assert!(message(r"$\thetta$").contains(r"did you mean '\theta'"));
        assert!(message("$x_{1$").contains("incomplete") && message("$x_$").contains("incomplete"));
        assert!(message("$e^{x^2}$").contains("script of its own"));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(2000))]
        #[test]
        fn no_mark_is_left_in_plain_text(typed in r"([$\\_^{} aé1]|\\mu|\\hat){0,12}") {
            if let Ok(marked) = parse(&typed) {
                prop_assert!(!plain(&marked).contains([BELOW, ABOVE]));
            }
        }
    }
}
