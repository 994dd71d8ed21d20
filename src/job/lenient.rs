//! The ways to write a setting's value: in a flag, as people type numbers; in a lecture file, a
//! list or a text as either TOML's own or one string.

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

/// Also a fraction, such as 1/3.
pub fn real(text: &str) -> Result<f64, &'static str> {
    let (top, bottom) = text.split_once('/').unwrap_or((text, "1"));
    let number = |part: &str| part.trim().parse::<f64>().map_err(|_| "write a number like 0.4, 2e6 or 1/3");
    Ok(number(top)? / number(bottom)?)
}

/// Also as 1e6 or 1_000_000.
pub fn whole(text: &str) -> Result<u64, &'static str> {
    let digits = text.trim().replace('_', "");
    let as_real = || digits.parse::<f64>().ok().filter(|value| (0.0..1e15).contains(value) && value.fract() == 0.0);
    digits
        .parse()
        .ok()
        .or_else(|| as_real().map(|value| value as u64))
        .ok_or("write a whole number from 0, like 1000 or 1e6")
}
