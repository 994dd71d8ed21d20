//! Every text in a figure, from a catalogue; and numbers as that language writes them.

mod language;

use fluent_bundle::FluentArgs;
use language::Language;

use crate::number::{compact, grouped, plain, significant};
use crate::observed::{Domain, Outcomes};

/// A language, and what it is speaking of.
#[derive(Clone)]
pub struct Words {
    language: Language,
    pub symbol: String,
    /// What one observation is, as the catalogues choose their nouns.
    kind: &'static str,
    /// The names of success and failure.
    pub outcomes: [String; 2],
    sigma: String,
    decimal_mark: String,
    group_mark: String,
    parameter_separator: String,
}

impl Default for Words {
    fn default() -> Self {
        let language = Language::default();
        let [decimal_mark, group_mark, parameter_separator] =
            ["decimal-mark", "group-mark", "parameter-separator"].map(|key| language.format(key, &FluentArgs::new()));
        let (outcomes, sigma) = Default::default();
        Self { language, symbol: "μ".into(), kind: "", outcomes, sigma, decimal_mark, group_mark, parameter_separator }
    }
}

impl Words {
    /// The same words, about observations of this sort.
    pub fn about(&self, domain: Domain, outcomes: &Outcomes, sigma: Option<f64>) -> Self {
        let kind = match domain {
            Domain::Binary if *outcomes == Outcomes::Coin => "toss",
            Domain::Binary => "observation",
            Domain::Counts => "count",
            Domain::Measurements => "measurement",
        };
        let named = |keys: [&str; 2]| keys.map(|key| self.say(key));
        let outcomes = match outcomes {
            Outcomes::Coin => named(["outcome-heads", "outcome-tails"]),
            Outcomes::YesNo => named(["outcome-yes", "outcome-no"]),
            Outcomes::TrueFalse => named(["outcome-true", "outcome-false"]),
            Outcomes::SuccessFailure => named(["outcome-success", "outcome-failure"]),
            Outcomes::Named(success, failure) => {
                [success.clone(), failure.clone().unwrap_or_else(|| self.say("outcome-other"))]
            }
        };
        let sigma = sigma.map(|sigma| self.number(&significant(sigma, 6))).unwrap_or_default();
        Self { kind, outcomes, sigma, ..self.clone() }
    }

    pub fn say(&self, key: &str) -> String {
        self.say_with(key, &[])
    }

    pub fn say_with(&self, key: &str, own: &[(&str, &str)]) -> String {
        self.language.format(key, &self.variables(own))
    }

    /// For a text about `n` observations.
    pub fn say_of(&self, key: &str, n: u64, own: &[(&str, &str)]) -> String {
        let mut variables = self.variables(own);
        variables.set("n", n);
        variables.set("count", self.count(n));
        self.language.format(key, &variables)
    }

    /// "1 head, 2 tails".
    pub fn tally(&self, successes: u64, failures: u64) -> String {
        let [successes, failures] =
            [("tally-successes", successes), ("tally-failures", failures)].map(|(key, n)| self.say_of(key, n, &[]));
        self.say_with("tally-outcomes", &[("successes", &successes), ("failures", &failures)])
    }

    fn variables<'a>(&'a self, own: &[(&'a str, &'a str)]) -> FluentArgs<'a> {
        let [success, failure] = &self.outcomes;
        let shared: [(&str, &str); 5] = [
            ("failure", failure),
            ("kind", self.kind),
            ("sigma", &self.sigma),
            ("success", success),
            ("symbol", &self.symbol),
        ];
        shared.into_iter().chain(own.iter().copied()).collect()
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

    /// A distribution's name and its two parameters, as in Beta(1, 5).
    pub fn notation(&self, name: &str, [first, second]: [String; 2]) -> String {
        format!("{name}({}{}{})", self.number(&first), self.parameter_separator, self.number(&second))
    }
}
