//! A picture of a difference: expected, difference and actual side by side.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use super::compare::{Exhibit, Image, differs};
use crate::encode::png::Png;
use crate::error::Result;
use crate::scene::Color;

const GAP: usize = 12;
const GREY: [u8; 3] = [128; 3];
const MARKED: [u8; 3] = [230, 0, 120];
/// How much of the expected picture shows behind the marks, in percent.
const FADED: u32 = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Illustration {
    pub caption: String,
    pub extension: &'static str,
    pub bytes: Vec<u8>,
}

/// `ground` is the background that the figure was drawn for, which a transparent one needs.
pub fn of_pixels(name: &str, exhibit: Exhibit, ground: Color) -> Result<Illustration> {
    let Exhibit { caption, expected, actual, tolerance } = exhibit;
    let width = expected.width.max(actual.width);
    let height = [&expected, &actual].map(|image| image.pixels.len() / image.width).into_iter().max().unwrap_or(0);
    let at =
        |image: &Image, x: usize, y: usize| image.pixels.get(y * image.width + x).filter(|_| x < image.width).copied();
    let shown = |pixel: Option<[u8; 4]>, strength: u32| pixel.map_or(GREY, |pixel| on_ground(pixel, strength, ground));
    let marked = |old: Option<[u8; 4]>, new: Option<[u8; 4]>| match (old, new) {
        (Some(old), Some(new)) if differs(old, new, tolerance) => MARKED,
        (Some(_), Some(_)) => shown(old, FADED),
        _ => GREY,
    };
    let mut pixels = Vec::new();
    for y in 0..height {
        let left = (0..width).map(|x| shown(at(&expected, x, y), 100));
        let middle = (0..width).map(|x| marked(at(&expected, x, y), at(&actual, x, y)));
        let right = (0..width).map(|x| shown(at(&actual, x, y), 100));
        let row = left.chain([GREY; GAP]).chain(middle).chain([GREY; GAP]).chain(right);
        pixels.extend(row.map(|[r, g, b]| u32::from_le_bytes([r, g, b, 255])));
    }
    let png = Png {
        width: (3 * width + 2 * GAP) as u32,
        has_alpha: false,
        is_hurried: false,
        title: name,
        description: "Expected, difference and actual",
    };
    Ok(Illustration { caption, extension: "png", bytes: png.bytes(&pixels)? })
}

fn on_ground(pixel: [u8; 4], percent: u32, ground: Color) -> [u8; 3] {
    const WHOLE: u32 = 255 * 100;
    let weight = u32::from(pixel[3]) * percent;
    std::array::from_fn(|i| {
        ((u32::from(pixel[i]) * weight + u32::from(ground.rgb[i]) * (WHOLE - weight)) / WHOLE) as u8
    })
}

/// The browser works the difference out, and a filter turns it into marks. As images, the two files
/// cannot run or load anything.
pub fn of_vectors(stored: &[u8], fresh: &[u8], ground: Color) -> Illustration {
    let ground = ground.hex();
    let panel = |id: &str, svg: &[u8]| {
        let (size, data) = (r#"width="1000" height="600""#, BASE64.encode(svg));
        format!(
            r#"<g id="{id}"><rect {size} fill="{ground}"/><image {size} href="data:image/svg+xml;base64,{data}"/></g>"#
        )
    };
    let (old, new) = (panel("old", stored), panel("new", fresh));
    let [r, g, b] = MARKED.map(|channel| f32::from(channel) / 255.0);
    let svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3020 600"><defs>{old}{new}
<filter id="mark" x=".3%" y=".5%" width="99.4%" height="99%" color-interpolation-filters="sRGB"><feColorMatrix values="0 0 0 0 {r} 0 0 0 0 {g} 0 0 0 0 {b} 16 16 16 0 -0.2"/></filter></defs>
<rect width="3020" height="600" fill="grey"/><use href="#old"/><use href="#new" x="2020"/>
<g transform="translate(1010)"><rect width="1000" height="600" fill="{ground}"/><use href="#old" opacity="{FADED}%"/>
<g filter="url(#mark)"><use href="#old"/><use href="#new" style="mix-blend-mode:difference"/></g></g></svg>
"##
    );
    Illustration { caption: String::new(), extension: "svg", bytes: svg.into_bytes() }
}
