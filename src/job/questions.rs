//! `--ask` and `--mark`, as typed values.

use super::values::malformed;
use crate::error::Result;
use crate::key::Key;
use crate::maths::Range;
use crate::number::{parse_real, plain};

pub fn question(text: &str) -> Result<Range> {
    let typed = text.trim().replace('≤', "<=").replace('≥', ">=").replace('−', "-");
    let number = |part: &str| parse_real(part).ok().filter(|number| number.is_finite());
    let after = |sign: &str| number(typed.strip_prefix(sign)?);
    let between = || typed.split_once("..").and_then(|(low, high)| number(low).zip(number(high)));
    let readings = [
        after("<=").map(|high| Range::closed(f64::NEG_INFINITY, high)),
        after("<").map(|high| Range::open(f64::NEG_INFINITY, high)),
        after(">=").map(|low| Range::closed(low, f64::INFINITY)),
        after(">").map(|low| Range::open(low, f64::INFINITY)),
        between().map(|(low, high)| Range::closed(low, high)),
    ];
    readings.into_iter().flatten().next().ok_or_else(|| malformed(Key::Ask, text, "'<0.2', '>=260' or 0.45..0.55"))
}

/// As it would be typed.
pub fn spec(range: &Range) -> String {
    let or_equal = if range.is_closed { "=" } else { "" };
    match (range.low, range.high) {
        (f64::NEG_INFINITY, high) => format!("<{or_equal}{}", plain(high)),
        (low, f64::INFINITY) => format!(">{or_equal}{}", plain(low)),
        (low, high) => format!("{}..{}", plain(low), plain(high)),
    }
}

/// Without a label, the value is its own.
pub fn mark(text: &str) -> Result<(Option<String>, f64)> {
    let (label, value) = text.rsplit_once('=').map_or((None, text), |(label, value)| (Some(label.into()), value));
    let value = parse_real(&value.replace('−', "-")).map_err(|_| malformed(Key::Mark, text, "'placebo=0.3'"))?;
    Ok((label, value))
}
