//! Every text in a figure, from a catalogue; and numbers as that language writes them.

mod catalogue;
mod language;
mod subject;

use fluent_bundle::FluentArgs;
pub use language::Language;
use subject::Terms;
pub use subject::{Names, Subject};

use crate::number::{compact, grouped, plain};

/// What every entry of a catalogue may use, in alphabetical order.
const SHARED_VARIABLES: [&str; 12] =
    ["failure", "in-unit", "kind", "many", "named", "noun", "one", "quantity", "sigma", "success", "symbol", "unit"];

/// A language, and what it is speaking of.
#[derive(Clone)]
pub struct Words {
    pub language: Language,
    pub symbol: String,
    pub names: Names,
    /// The names of success and failure.
    pub outcomes: [String; 2],
    terms: Terms,
    decimal_mark: String,
    group_mark: String,
    /// Between numbers in a list, where a comma may be taken.
    pub separator: String,
}

impl Default for Words {
    fn default() -> Self {
        let (language, names, outcomes, terms, [decimal_mark, group_mark, separator]) = Default::default();
        Self { language, symbol: "μ".into(), names, outcomes, terms, decimal_mark, group_mark, separator }
            .in_language(Language::default())
    }
}

impl Words {
    pub fn in_language(self, language: Language) -> Self {
        let words = Self { language, ..self };
        let [decimal_mark, group_mark, separator] =
            ["decimal-mark", "group-mark", "separator"].map(|key| words.say(key));
        Self { decimal_mark, group_mark, separator, ..words }
    }

    pub fn say(&self, key: &str) -> String {
        self.say_with(key, &[])
    }

    pub fn say_with(&self, key: &str, own: &[(&str, &str)]) -> String {
        self.language.format(key, || self.variables(own))
    }

    /// For a text about `n` observations.
    pub fn say_of(&self, key: &str, n: u64, own: &[(&str, &str)]) -> String {
        let mut variables = self.variables(own);
        variables.set("n", n);
        variables.set("count", self.count(n));
        self.language.format(key, || variables)
    }

    /// "1 head, 2 tails".
    pub fn tally(&self, successes: u64, failures: u64) -> String {
        let [successes, failures] =
            [("tally-successes", successes), ("tally-failures", failures)].map(|(key, n)| self.say_of(key, n, &[]));
        self.say_with("tally-outcomes", &[("successes", &successes), ("failures", &failures)])
    }

    /// "Model 1: prior", or whichever of the two is not empty.
    pub fn labelled(&self, name: &str, text: &str) -> String {
        if name.is_empty() || text.is_empty() {
            return format!("{name}{text}");
        }
        self.say_with("labelled", &[("name", name), ("text", text)])
    }

    fn variables<'a>(&'a self, own: &[(&'a str, &'a str)]) -> FluentArgs<'a> {
        let ([success, failure], Terms { kind, noun, named, quantity, sigma, unit, in_unit }) =
            (&self.outcomes, &self.terms);
        let [one, many] = self.names.noun.as_ref().map_or([""; 2], |noun| noun.each_ref().map(String::as_str));
        let shared: [&str; 12] =
            [failure, in_unit, kind, many, named, noun, one, quantity, sigma, success, &self.symbol, unit];
        SHARED_VARIABLES.into_iter().zip(shared).chain(own.iter().copied()).collect()
    }

    /// A number as `crate::number` writes it, with this language's marks and a real minus sign.
    pub fn number(&self, written: &str) -> String {
        let mut text = String::with_capacity(written.len() + 2);
        for character in written.chars() {
            match character {
                '-' => text.push('−'),
                '.' => text.push_str(&self.decimal_mark),
                ',' => text.push_str(&self.group_mark),
                _ => text.push(character),
            }
        }
        text
    }

    pub fn count(&self, count: u64) -> String {
        self.number(&grouped(count))
    }

    pub fn fixed(&self, value: f64, decimals: usize) -> String {
        self.number(&compact(value, decimals))
    }

    pub fn plain(&self, value: f64) -> String {
        self.number(&plain(value))
    }

    pub fn percent(&self, share: f64) -> String {
        self.say_with("percent", &[("value", &self.plain(100.0 * share))])
    }

    pub fn interval(&self, [low, high]: [String; 2]) -> String {
        self.say_with("interval", &[("low", &low), ("high", &high)])
    }

    /// A distribution's name and its parameters, as in Beta(1, 5).
    pub fn notation(&self, key: &str, parameters: &[String]) -> String {
        let parameters: Vec<String> = parameters.iter().map(|parameter| self.number(parameter)).collect();
        format!("{}({})", self.say(key), parameters.join(&self.separator))
    }
}
