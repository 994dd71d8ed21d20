//! The ways to write a setting's value in a lecture file: a list or a text, as either TOML's own or
//! one string.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use toml::Value;

use crate::number::{parse_real, parse_whole};

fn scalars<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<String>, D::Error> {
    let scalar = |value: Value| match value {
        Value::String(text) => Ok(text),
        Value::Integer(number) => Ok(number.to_string()),
        Value::Float(number) => Ok(number.to_string()),
        Value::Boolean(truth) => Ok(truth.to_string()),
        other => Err(D::Error::custom(format!("expected text or a number, found a {}", other.type_str()))),
    };
    match Value::deserialize(source)? {
        Value::Array(values) => values.into_iter().map(scalar).collect(),
        value => Ok(vec![scalar(value)?]),
    }
}

/// A list becomes its items with commas between.
pub fn text<'de, D: Deserializer<'de>>(source: D) -> Result<Option<String>, D::Error> {
    scalars(source).map(|items| Some(items.join(", ")))
}

/// For items that may hold commas themselves.
pub fn list_or_one<'de, D: Deserializer<'de>, T: From<String>>(source: D) -> Result<Vec<T>, D::Error> {
    scalars(source).map(|items| items.into_iter().map(T::from).collect())
}

pub fn list<'de, D: Deserializer<'de>, T: Item>(source: D) -> Result<Vec<T>, D::Error> {
    let items = scalars(source)?;
    let parse = |item: &str| T::parse(item.trim()).map_err(|cause| D::Error::custom(format!("'{item}': {cause}")));
    items.iter().flat_map(|item| item.split(',')).map(parse).collect()
}

/// A list of one is written as that item.
pub fn one_or_list<S: Serializer>(items: &[u64], out: S) -> Result<S::Ok, S::Error> {
    match items {
        [only] => only.serialize(out),
        _ => items.serialize(out),
    }
}

pub fn number<'de, D: Deserializer<'de>, T: Item>(source: D) -> Result<Option<T>, D::Error> {
    let text = scalars(source)?.join(", ");
    T::parse(&text).map(Some).map_err(|advice| D::Error::custom(format!("expected a number, found '{text}': {advice}")))
}

/// What a setting or its list may hold, written as in a flag.
pub trait Item: Sized {
    fn parse(text: &str) -> Result<Self, &'static str>;
}

impl Item for String {
    fn parse(text: &str) -> Result<Self, &'static str> {
        Ok(text.into())
    }
}

impl Item for f64 {
    fn parse(text: &str) -> Result<Self, &'static str> {
        parse_real(text)
    }
}

impl Item for u64 {
    fn parse(text: &str) -> Result<Self, &'static str> {
        parse_whole(text)
    }
}

impl Item for usize {
    fn parse(text: &str) -> Result<Self, &'static str> {
        parse_whole(text)?.try_into().or(Err("it is too large"))
    }
}

impl Item for u8 {
    fn parse(text: &str) -> Result<Self, &'static str> {
        parse_whole(text)?.try_into().or(Err("it must be from 0 to 255"))
    }
}
