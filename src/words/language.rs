//! A catalogue of every text in one language.

use std::fmt;
use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::PatternElement;

use super::catalogue::Catalogue;
use crate::error::{Error, Result, choose, quoted};

/// Each shipped language's code and catalogue.
pub(super) const SHIPPED: [(&str, &str); 5] = [
    ("en", include_str!("../../assets/languages/en.ftl")),
    ("de", include_str!("../../assets/languages/de.ftl")),
    ("es", include_str!("../../assets/languages/es.ftl")),
    ("fr", include_str!("../../assets/languages/fr.ftl")),
    ("nl", include_str!("../../assets/languages/nl.ftl")),
];
const ENGLISH: (&str, &str) = SHIPPED[0];

/// The language of figures and tables. The default is English, whatever the machine's locale.
#[derive(Clone)]
pub struct Language {
    bundle: Arc<FluentBundle<FluentResource>>,
    /// What a user's catalogue spells out, for which the fonts may lack characters.
    own_texts: Arc<[String]>,
}

impl Default for Language {
    fn default() -> Self {
        static DEFAULT: LazyLock<Language> = LazyLock::new(|| Language::new(ENGLISH.0, &[ENGLISH.1]));
        DEFAULT.clone()
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Language").field(&self.bundle.locales).finish()
    }
}

impl Language {
    /// A shipped language: `en`, `de`, `es`, `fr` or `nl`.
    pub fn named(code: &str) -> Result<Self> {
        shipped(code).map(|(code, catalogue)| Self::new(code, &[catalogue]))
    }

    /// A catalogue of one's own, in Fluent's syntax. Errors point to its lines under the name `file`.
    pub fn from_catalogue(file: &str, text: &str) -> Result<Self> {
        let own = Catalogue::parse(file, text)?;
        let (base_code, base) = match own.setting("base") {
            Some((name, place)) => shipped(name).map_err(|error| error.at(place))?,
            None => ENGLISH,
        };
        own.check(&Catalogue::parse(base_code, base)?, &Catalogue::parse(ENGLISH.0, ENGLISH.1)?)?;
        let (code, place) = own.setting("code").unwrap_or((base_code, String::new()));
        let language = Self { own_texts: own.texts().into(), ..Self::new(code, &[base, text]) };
        if language.bundle.locales[0].language.is_empty() {
            return Err(Error::input(format!("{} is not a language code", quoted(code)), "write it like code = pt-BR")
                .at(place));
        }
        Ok(language)
    }

    /// Later catalogues override earlier ones. The code chooses the plural rules.
    fn new(code: &str, catalogues: &[&str]) -> Self {
        Self { bundle: Arc::new(bundle(code, catalogues)), own_texts: Arc::default() }
    }

    /// English with every piece of text changed.
    #[cfg(test)]
    pub(crate) fn transformed(change: fn(&str) -> std::borrow::Cow<'_, str>) -> Self {
        let mut bundle = bundle(ENGLISH.0, &[ENGLISH.1]);
        bundle.set_transform(Some(change));
        Self { bundle: Arc::new(bundle), own_texts: Arc::default() }
    }

    pub(crate) fn own_texts(&self) -> &[String] {
        &self.own_texts
    }

    /// Most texts have no blanks, and so no need of the variables.
    pub(super) fn format<'a>(&self, key: &str, variables: impl FnOnce() -> FluentArgs<'a>) -> String {
        let mut errors = Vec::new();
        let pattern = self.bundle.get_message(key).and_then(|message| message.value());
        let is_plain =
            pattern.is_none_or(|pattern| matches!(pattern.elements[..], [PatternElement::TextElement { .. }]));
        let variables = (!is_plain).then(variables);
        let text = pattern.map(|pattern| self.bundle.format_pattern(pattern, variables.as_ref(), &mut errors));
        #[cfg(test)]
        assert!(text.is_some() && errors.is_empty(), "{key}: {errors:?}");
        // An entry may run over several lines, but figures break their own.
        text.unwrap_or(key.into()).replace('\n', " ")
    }
}

fn shipped(code: &str) -> Result<(&'static str, &'static str)> {
    choose("language", code, &SHIPPED, |(code, _)| code).copied()
}

fn bundle(code: &str, catalogues: &[&str]) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
    // Otherwise every variable is wrapped in invisible marks.
    bundle.set_use_isolating(false);
    for &catalogue in catalogues {
        bundle.add_resource_overriding(
            FluentResource::try_new(catalogue.into()).unwrap_or_else(|(resource, _)| resource),
        );
    }
    bundle
}
