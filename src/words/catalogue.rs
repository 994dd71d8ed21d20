//! Finds the mistakes in a catalogue before any of its texts is needed.

use std::collections::BTreeMap;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::SHARED_VARIABLES;
use crate::error::{Error, Result, quoted};

/// The parser descends once for each bracket, so a file of brackets could use up the stack.
const MOST_BRACKETS: usize = 1000;
/// Fluent gives up on a text with more blanks than this.
const MOST_BLANKS: usize = 100;

/// Every name in it is a slice of `source`, and so tells its own line.
pub struct Catalogue<'a> {
    file: &'a str,
    source: &'a str,
    entries: BTreeMap<&'a str, Parts<'a>>,
}

/// What an entry is made of, over all its variants.
#[derive(Default)]
struct Parts<'a> {
    texts: Vec<&'a str>,
    variables: Vec<&'a str>,
    references: Vec<&'a str>,
    /// Fluent's functions, terms and attributes.
    unsupported: Vec<&'a str>,
}

impl<'a> Catalogue<'a> {
    pub fn parse(file: &'a str, source: &'a str) -> Result<Self> {
        let mut catalogue = Self { file, source, entries: BTreeMap::new() };
        if source.matches(['{', '(']).count() > MOST_BRACKETS {
            let cause = format!("there are more than the limit of {MOST_BRACKETS} brackets");
            return Err(Error::input(cause, "keep only the entries that you change").at(file));
        }
        let resource = fluent_syntax::parser::parse_runtime(source).map_err(|(_, errors)| {
            let start = errors[0].slice.as_ref().unwrap_or(&errors[0].pos).start;
            let hint = "write each entry as key = text, indent its further lines, and close each {";
            Error::input(format!("cannot read this entry: {}", errors[0]), hint).at(catalogue.place_at(start))
        })?;
        for entry in resource.body {
            let mut parts = Parts::default();
            let key = match entry {
                Entry::Message(message) => {
                    message.value.iter().for_each(|pattern| parts.add_pattern(pattern));
                    parts.unsupported.extend(message.attributes.iter().map(|attribute| attribute.id.name));
                    message.id.name
                }
                Entry::Term(term) => return Err(catalogue.unsupported(term.id.name)),
                _ => continue,
            };
            if let Some(name) = parts.unsupported.first() {
                return Err(catalogue.unsupported(name));
            }
            if catalogue.entries.insert(key, parts).is_some() {
                return Err(Error::input(format!("{key} is given twice"), "remove one").at(catalogue.place(key)));
            }
        }
        Ok(catalogue)
    }

    /// The plain value of an entry, and its place.
    pub fn setting(&self, key: &str) -> Option<(&'a str, String)> {
        let (key, parts) = self.entries.get_key_value(key)?;
        Some((parts.texts.first().copied().unwrap_or_default(), self.place(key)))
    }

    pub fn keys(&self) -> Vec<&'a str> {
        self.entries.keys().copied().collect()
    }

    pub fn texts(&self) -> Vec<String> {
        let texts = self.entries.values().flat_map(|parts| &parts.texts);
        texts.map(|text| text.trim_end_matches(['\n', '\r']).into()).collect()
    }

    /// Laid over `base`, an entry may use the shared variables and those of its `english` original.
    pub fn check(&self, base: &Self, english: &Self) -> Result<()> {
        for (key, parts) in self.entries.iter().filter(|(key, _)| **key != "base") {
            if let Some(name) = parts.references.iter().chain([key]).find(|name| !base.entries.contains_key(*name)) {
                return Err(Error::unknown("key", name, &base.keys()).at(self.place(name)));
            }
        }
        // The base's entries too, since they may refer to this catalogue's. Own mistakes are found first.
        for key in self.keys().into_iter().filter(|&key| key != "base").chain(base.keys()) {
            let mut allowed = [&SHARED_VARIABLES[..], &english.variables(key, english)?].concat();
            if allowed.contains(&"n") || allowed.contains(&"count") {
                allowed.extend(["n", "count"]);
            }
            allowed.sort_unstable();
            allowed.dedup();
            if let Some(name) = self.variables(key, base)?.into_iter().find(|name| !allowed.contains(name)) {
                let place = self.place(if self.offset(name).is_some() { name } else { key });
                let cause = format!("{key} has no variable {}", quoted(&format!("${name}")));
                return Err(Error::input(cause, format!("choose from: ${}", allowed.join(", $"))).at(place));
            }
        }
        Ok(())
    }

    /// Those of an entry and of all that it refers to.
    fn variables(&self, key: &'a str, base: &Self) -> Result<Vec<&'a str>> {
        let (mut variables, mut waiting) = (Vec::new(), vec![key]);
        for _ in 0..MOST_BLANKS {
            let Some(name) = waiting.pop() else { return Ok(variables) };
            if let Some(parts) = self.entries.get(name).or(base.entries.get(name)) {
                variables.extend(&parts.variables);
                waiting.extend(&parts.references);
            }
        }
        Err(Error::input(format!("{key} refers to entries without end"), "spell its text out").at(self.place(key)))
    }

    fn unsupported(&self, name: &str) -> Error {
        let cause = format!("{} is a function, term or attribute, which catalogues do not have", quoted(name));
        Error::input(cause, "use text, variables and other entries").at(self.place(name))
    }

    fn offset(&self, part: &str) -> Option<usize> {
        part.as_ptr().addr().checked_sub(self.source.as_ptr().addr()).filter(|&offset| offset < self.source.len())
    }

    fn place(&self, part: &str) -> String {
        self.offset(part).map_or_else(|| self.file.into(), |offset| self.place_at(offset))
    }

    fn place_at(&self, offset: usize) -> String {
        format!("{}:{}", self.file, 1 + self.source.bytes().take(offset).filter(|&byte| byte == b'\n').count())
    }
}

impl<'a> Parts<'a> {
    fn add_pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.texts.push(value),
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'a str>) {
        let (inline, variants) = match expression {
            Expression::Select { selector, variants } => (selector, &variants[..]),
            Expression::Inline(inline) => (inline, &[][..]),
        };
        match inline {
            InlineExpression::StringLiteral { value } | InlineExpression::NumberLiteral { value } => {
                self.texts.push(value)
            }
            InlineExpression::VariableReference { id } => self.variables.push(id.name),
            InlineExpression::MessageReference { id, attribute: None } => self.references.push(id.name),
            InlineExpression::MessageReference { attribute: Some(id), .. }
            | InlineExpression::FunctionReference { id, .. }
            | InlineExpression::TermReference { id, .. } => self.unsupported.push(id.name),
            InlineExpression::Placeable { expression } => self.add_expression(expression),
        }
        variants.iter().for_each(|variant| self.add_pattern(&variant.value));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::language::{Language, SHIPPED};

    #[test]
    fn every_language_has_every_key_and_only_known_variables() {
        let english = Catalogue::parse("en", SHIPPED[0].1).unwrap();
        for (code, text) in SHIPPED {
            let catalogue = Catalogue::parse(code, text).unwrap();
            assert_eq!(catalogue.keys(), english.keys(), "{code}");
            assert_eq!(catalogue.setting("code").unwrap().0, code);
            catalogue.check(&english, &english).unwrap();
        }
    }

    #[test]
    fn a_mistake_is_named_with_its_line() {
        for (text, wanted) in [
            ("# mine\nprior = a\npriorr = b", "my.ftl:3: unknown key 'priorr'"),
            ("prior = a\r\nodds =\r\n  x\r\n  { $valeu }", "my.ftl:4: odds has no variable '$valeu'"),
            ("\nprior = { counted }", "my.ftl:2: prior has no variable '$n'"),
            ("prior = { nothing }", "my.ftl:1: unknown key 'nothing'"),
            ("prior = { posterior }\nposterior = { prior }", "my.ftl:2: posterior refers to entries without end"),
            ("prior = a\n\nposterior = { $n", "my.ftl:3: cannot read this entry"),
            ("prior = a\nprior = b", "my.ftl:2: prior is given twice"),
            ("counted = { NUMBER($n) }", "my.ftl:1: 'NUMBER' is a function"),
            ("\nbase = xx", "my.ftl:2: unknown language 'xx'"),
            ("code = not a code", "my.ftl:1: 'not a code' is not a language code"),
            (&format!("prior = {}", "{".repeat(100_000)), "my.ftl: there are more than the limit"),
        ] {
            let message = Language::from_catalogue("my.ftl", text).unwrap_err().to_string();
            assert!(message.starts_with(wanted), "{message}");
        }
    }
}
