//! A catalogue of every text in one language.

use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

const ENGLISH: &str = include_str!("../../assets/languages/en.ftl");

#[derive(Clone)]
pub struct Language(Arc<FluentBundle<FluentResource>>);

impl Default for Language {
    fn default() -> Self {
        static DEFAULT: LazyLock<Language> = LazyLock::new(|| Language::new("en", ENGLISH));
        DEFAULT.clone()
    }
}

impl Language {
    fn new(code: &str, catalogue: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
        // Otherwise every variable is wrapped in invisible marks.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(
            FluentResource::try_new(catalogue.into()).unwrap_or_else(|(resource, _)| resource),
        );
        Self(Arc::new(bundle))
    }

    pub fn format(&self, key: &str, variables: &FluentArgs<'_>) -> String {
        let mut errors = Vec::new();
        let pattern = self.0.get_message(key).and_then(|message| message.value());
        let text = pattern.map(|pattern| self.0.format_pattern(pattern, Some(variables), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{key}: {errors:?}");
        text.unwrap_or(key.into()).into_owned()
    }
}
