//! Numbers as people read and type them.

/// `1234567` as `1,234,567`; four digits stay ungrouped.
pub fn grouped(count: u64) -> String {
    let digits = count.to_string();
    if digits.len() <= 4 {
        return digits;
    }
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// A fixed number of decimals, without a sign on zero.
pub fn fixed(value: f64, decimals: usize) -> String {
    let text = format!("{value:.decimals$}");
    match text.strip_prefix('-') {
        Some(unsigned) if unsigned.bytes().all(|b| matches!(b, b'0' | b'.')) => unsigned.into(),
        _ => text,
    }
}

/// As [`fixed`], but with a power of ten in place of a long row of leading zeros.
pub fn compact(value: f64, decimals: usize) -> String {
    let zeros = decimals_for(value.abs(), 1);
    if zeros > 6 && decimals >= zeros { format!("{value:.*e}", decimals - zeros) } else { fixed(value, decimals) }
}

/// Never rounds to a certainty that the value does not have.
pub fn probability(value: f64, decimals: usize) -> String {
    let unit = 0.1f64.powi(decimals as i32);
    match value {
        _ if 0.0 < value && value < unit / 2.0 => format!("<{}", fixed(unit, decimals)),
        _ if 1.0 - unit / 2.0 < value && value < 1.0 => format!(">{}", fixed(1.0 - unit, decimals)),
        _ => fixed(value, decimals),
    }
}

/// At most `digits` significant digits, but every digit before the point.
pub fn significant(value: f64, digits: usize) -> String {
    // Whole numbers are common, and far quicker to write as such.
    if value.fract() == 0.0 && value.abs() < 1e15 {
        return (value as i64).to_string();
    }
    if value != 0.0 && !(1e-6..1e18).contains(&value.abs()) {
        let rounded = format!("{value:.*e}", digits.saturating_sub(1));
        return format!("{:e}", rounded.parse().unwrap_or(value));
    }
    let text = fixed(value, decimals_for(value.abs(), digits));
    if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.').into() } else { text }
}

/// A number as it was typed, without the noise that arithmetic leaves in its last digits.
pub fn plain(value: f64) -> String {
    significant(value, 14)
}

/// A typed number whole, and a computed one, whose decimals would go on for ever, to three digits.
pub fn brief(value: f64) -> String {
    let whole = plain(value);
    let decimals = whole.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    if decimals <= 4 || whole == significant(value, 9) { whole } else { fixed(value, decimals_for(value.abs(), 3)) }
}

/// The decimals that show `digits` significant digits of `scale`.
pub fn decimals_for(scale: f64, digits: usize) -> usize {
    if scale > 0.0 {
        (digits as f64 - 1.0 - (scale * (1.0 + 1e-12)).log10().floor()).clamp(0.0, 20.0) as usize
    } else {
        0
    }
}

/// A typed number, or a fraction, such as 1/3.
pub fn parse_real(text: &str) -> Result<f64, &'static str> {
    let (top, bottom) = text.split_once('/').unwrap_or((text, "1"));
    let number = |part: &str| part.trim().parse::<f64>().map_err(|_| "write a number like 0.4, 2e6 or 1/3");
    Ok(number(top)? / number(bottom)?)
}

/// A typed whole number, also as 1e6 or 1_000_000.
pub fn parse_whole(text: &str) -> Result<u64, &'static str> {
    let digits = text.trim().replace('_', "");
    let as_real = || digits.parse::<f64>().ok().filter(|value| (0.0..1e15).contains(value) && value.fract() == 0.0);
    digits
        .parse()
        .ok()
        .or_else(|| as_real().map(|value| value as u64))
        .ok_or("write a whole number from 0, like 1000 or 1e6")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_well() {
        assert_eq!([grouped(2000), grouped(10_000), grouped(1_234_567)], ["2000", "10,000", "1,234,567"]);
        assert_eq!([fixed(-0.0004, 3), fixed(-0.5, 2)], ["0.000", "-0.50"]);
        assert_eq!([compact(6.6737e-11, 14), compact(2e-9, 3), compact(0.001, 4)], ["6.674e-11", "0.000", "0.0010"]);
        assert_eq!([plain(0.1 + 0.2), plain(1e9), plain(1e-9), plain(0.0)], ["0.3", "1000000000", "1e-9", "0"]);
        assert_eq!([0.0, 2e-6, 0.9996].map(|value| probability(value, 3)), ["0.000", "<0.001", ">0.999"]);
        assert_eq!([brief(1000.001), brief(23.97123456), brief(1e9 + 0.5)], ["1000.001", "24.0", "1000000000.5"]);
        assert_eq!([brief(0.99999), brief(0.0001234), brief(1.0 / 3.0)], ["0.99999", "0.0001234", "0.333"]);
        assert_eq!([significant(25.678, 3), significant(12345.6, 3)], ["25.7", "12346"]);
    }
}
