//! Finding where a function crosses a value.

/// The float halfway between two others in the order of all floats, so that bisection finds
/// 1e-300 as quickly as 0.3.
pub fn ordinal_midpoint(low: f64, high: f64) -> f64 {
    let flip = |bits: i64| if bits < 0 { i64::MIN - bits } else { bits };
    let middle = flip(low.to_bits() as i64).midpoint(flip(high.to_bits() as i64));
    f64::from_bits(flip(middle) as u64)
}

/// The point in `low..=high` at which `is_past` turns true.
pub fn bisect(mut low: f64, mut high: f64, is_past: impl Fn(f64) -> bool) -> f64 {
    for _ in 0..64 {
        let middle = ordinal_midpoint(low, high);
        if is_past(middle) { high = middle } else { low = middle }
    }
    high
}

/// Where a function that rises from −1 at `low` to 1 at `high` is zero.
pub fn sign_change(low: f64, high: f64, function: impl Fn(f64) -> f64) -> f64 {
    root((low, -1.0), (high, 1.0), function)
}

/// Where a function is zero, between two points at which it has these values of opposite sign. It uses
/// the Illinois method, or bisection if anything is infinite.
pub fn root(first: (f64, f64), second: (f64, f64), function: impl Fn(f64) -> f64) -> f64 {
    let (mut older, mut newer, (low, high)) = (first, second, (first.0, second.0));
    if !(high - low + first.1 - second.1).is_finite() {
        return bisect(low, high, |x| (function(x) > 0.0) == (second.1 > 0.0));
    }
    for _ in 0..100 {
        let x = (older.0 * newer.1 - newer.0 * older.1) / (newer.1 - older.1);
        let value = function(x);
        if value.is_nan() || value.abs() < 1e-10 || (newer.0 - older.0).abs() < 1e-12 * (high - low) {
            return x;
        }
        older = if value * newer.1 < 0.0 { newer } else { (older.0, older.1 / 2.0) };
        newer = (x, value);
    }
    newer.0
}
