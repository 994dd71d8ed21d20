//! Work that several figures may share.

use crate::error::Result;

/// What was made earlier for this key, or else what `make` makes now.
pub fn remembered<K: Clone + PartialEq, T: Clone>(
    known: &mut Vec<(K, T)>,
    key: &K,
    make: impl FnOnce() -> Result<T>,
) -> Result<T> {
    if let Some((_, value)) = known.iter().find(|(own, _)| own == key) {
        return Ok(value.clone());
    }
    let value = make()?;
    known.push((key.clone(), value.clone()));
    Ok(value)
}
