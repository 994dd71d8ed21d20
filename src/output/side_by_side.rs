//! A picture of a difference: expected, difference and actual side by side.

use std::fmt::Write;

use super::compare::{Exhibit, differs};
use crate::encode::png::Png;
use crate::error::Result;

const GAP: usize = 12;
const MARKED: [u8; 4] = [230, 0, 120, 255];

/// Expected, difference and actual side by side, as a file's extension and bytes.
pub fn picture(
    name: &str,
    stored: &[u8],
    fresh: &[u8],
    exhibit: Option<Exhibit>,
    tolerance: u8,
) -> Result<Option<(&'static str, Vec<u8>)>> {
    if name.ends_with(".svg") {
        return Ok(Some(("svg", vectors_side_by_side(stored, fresh).into_bytes())));
    }
    let Some(Exhibit { width, expected, actual }) = exhibit else { return Ok(None) };
    // On white, since the picture has no transparency.
    let flat = |[r, g, b, alpha]: [u8; 4], strength: u32| {
        let [r, g, b] =
            [r, g, b].map(|channel| 255 - (u32::from(255 - channel) * u32::from(alpha) * strength / 25_500) as u8);
        u32::from_le_bytes([r, g, b, 255])
    };
    let gap = [flat([128, 128, 128, 255], 100); GAP];
    let mut pixels = Vec::new();
    for (old, new) in expected.chunks(width as usize).zip(actual.chunks(width as usize)) {
        pixels.extend(old.iter().map(|&pixel| flat(pixel, 100)).chain(gap));
        pixels.extend(
            old.iter()
                .zip(new)
                .map(|(&a, &b)| if differs(a, b, tolerance) { flat(MARKED, 100) } else { flat(a, 20) })
                .chain(gap),
        );
        pixels.extend(new.iter().map(|&pixel| flat(pixel, 100)));
    }
    let png = Png {
        width: 3 * width + 2 * GAP as u32,
        has_alpha: false,
        is_hurried: false,
        title: name,
        description: "Expected, difference and actual",
    };
    Ok(Some(("png", png.bytes(&pixels)?)))
}

/// The browser works the difference out. As images, the two files cannot run or load anything.
fn vectors_side_by_side(stored: &[u8], fresh: &[u8]) -> String {
    let address = |svg: &[u8]| {
        svg.iter().fold(String::from("data:image/svg+xml,"), |mut address, byte| {
            _ = if byte.is_ascii_alphanumeric() {
                write!(address, "{}", char::from(*byte))
            } else {
                write!(address, "%{byte:02x}")
            };
            address
        })
    };
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3020 600"><defs>
<image id="a" width="1000" height="600" href="{}"/><image id="b" width="1000" height="600" href="{}"/></defs>
<use href="#a"/><use href="#a" x="1010"/><use href="#b" x="1010" style="mix-blend-mode:difference"/><use href="#b" x="2020"/></svg>
"##,
        address(stored),
        address(fresh)
    )
}
