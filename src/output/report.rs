//! A folder that shows what `check` found: a picture for each difference, and one page of them all.

use std::fmt::Write;
use std::path::Path;

use super::compare::{Exhibit, differs};
use super::{Difference, Folder};
use crate::encode::Sink;
use crate::encode::png::Png;
use crate::encode::svg::escape;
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

pub fn write_report(path: &Path, checked: usize, differences: &[Difference]) -> Result<()> {
    let mut go_on = || Ok(());
    let mut folder = Folder::open(path, || Ok(()), &mut go_on)?;
    let mut body = format!("<h1>{} of {checked} files differ</h1>\n", differences.len());
    for Difference { name, findings, picture } in differences {
        let items: String = findings.iter().map(|finding| format!("<li>{}</li>", escape(finding))).collect();
        _ = writeln!(body, "<h2>{}</h2>\n<ul>{items}</ul>", escape(name));
        if let Some((extension, bytes)) = picture {
            let file = format!("{}.diff.{extension}", name.replace('/', "."));
            folder.file(&file, bytes)?;
            let file = escape(&file);
            _ = writeln!(
                body,
                r#"<p><b>expected</b><b>difference</b><b>actual</b></p><a href="{file}"><img src="{file}" alt="Expected, difference and actual"></a>"#
            );
        }
    }
    let style = "body{font:16px system-ui,sans-serif;margin:2em}img{width:100%;border:1px solid #888}p{display:flex;justify-content:space-around}";
    let page = format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>bayesreel check</title>\n<style>{style}</style>\n{body}</html>\n"
    );
    folder.file("index.html", page.as_bytes())?;
    folder.commit().map(drop)
}
