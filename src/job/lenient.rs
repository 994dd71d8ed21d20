//! Lets a lecture file write a value as its flag would take it, or as TOML's own number or list.

use std::fmt::Display;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use toml::Value;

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

pub fn list<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(source: D) -> Result<Vec<T>, D::Error> {
    let items = scalars(source)?;
    let parse = |item: &str| item.trim().parse().map_err(|cause| D::Error::custom(format!("'{item}': {cause}")));
    items.iter().flat_map(|item| item.split(',')).map(parse).collect()
}
