//! How a stored file differs from a fresh one: by what a viewer shows for pictures, else by bytes.

use std::path::Path;

use super::ownership::is_text;
use crate::encode::decode::{Damaged, Picture};
use crate::number::grouped;

/// A difference in a colour channel that no choice of palette explains.
const PLAIN_TO_SEE: u8 = 96;

/// The first frame that differs, plainly if any does, as stored and as fresh.
#[derive(Clone)]
pub struct Exhibit {
    pub width: u32,
    pub expected: Vec<[u8; 4]>,
    pub actual: Vec<[u8; 4]>,
}

pub fn differs(a: [u8; 4], b: [u8; 4], tolerance: u8) -> bool {
    a != b && a.into_iter().zip(b).any(|(a, b)| a.abs_diff(b) > tolerance)
}

/// No findings means that they match.
pub fn compare(name: &str, stored: &[u8], fresh: &[u8], tolerance: u8) -> (Vec<String>, Option<Exhibit>) {
    if stored == fresh {
        return (Vec::new(), None);
    }
    if Picture::reads(name) {
        return compare_pictures(name, stored, fresh, tolerance)
            .unwrap_or_else(|cause| (vec![format!("it is damaged: {cause}")], None));
    }
    if is_text(Path::new(name)) && stored.iter().filter(|&&byte| byte != b'\r').eq(fresh) {
        return (Vec::new(), None);
    }
    let same = stored.iter().zip(fresh).take_while(|(a, b)| a == b).count();
    let [same, was, now] = [same, stored.len(), fresh.len()].map(|count| grouped(count as u64));
    (vec![format!("its bytes differ from byte {same} on; it had {was} and now has {now}")], None)
}

fn compare_pictures(
    name: &str,
    stored: &[u8],
    fresh: &[u8],
    tolerance: u8,
) -> Result<(Vec<String>, Option<Exhibit>), Damaged> {
    let (mut old, mut new) = (Picture::open(name, stored)?, Picture::open(name, fresh)?);
    if (old.width, old.height) != (new.width, new.height) {
        return Ok((
            vec![format!("its size was {}x{} and is now {}x{}", old.width, old.height, new.width, new.height)],
            None,
        ));
    }
    let (mut counts, mut timing, mut pixels, mut exhibit) = ([0, 0], None, [None, None], None);
    loop {
        let (frame, have_more) = (counts[0], [old.advance()?, new.advance()?]);
        counts = [0, 1].map(|side| counts[side] + u64::from(have_more[side]));
        match have_more {
            [false, false] => break,
            [true, true] => {}
            _ => continue,
        }
        if timing.is_none() && old.delay != new.delay {
            timing = Some(format!(
                "its timing differs: frame {frame} lasted {} ms and now lasts {} ms",
                10 * u32::from(old.delay),
                10 * u32::from(new.delay)
            ));
        }
        // Any change moves a GIF's palette, and so every frame a little; the change itself comes later.
        for (slot, least, how) in [(0, tolerance, "differs"), (1, tolerance.max(PLAIN_TO_SEE), "differs plainly")] {
            if pixels[slot].is_some() || old.pixels == new.pixels {
                continue;
            }
            let count = old.pixels.iter().zip(&new.pixels).filter(|(a, b)| differs(**a, **b, least)).count() as u64;
            if count > 0 {
                let place = if name.ends_with(".gif") {
                    format!("frame {frame} is the first that {how}, in")
                } else {
                    "it differs in".into()
                };
                pixels[slot] =
                    Some((frame, format!("{place} {} pixel{}", grouped(count), if count == 1 { "" } else { "s" })));
                exhibit = Some(Exhibit { width: old.width, expected: old.pixels.clone(), actual: new.pixels.clone() });
            }
        }
    }
    let frames = (counts[0] != counts[1]).then(|| format!("it had {} frames and now has {}", counts[0], counts[1]));
    let looping = (old.loops != new.loops)
        .then(|| if new.loops { "it played once and now loops" } else { "it looped and now plays once" }.into());
    let mut pixels: Vec<(u64, String)> = pixels.into_iter().flatten().collect();
    pixels.dedup_by_key(|(frame, _)| *frame);
    Ok((
        [frames, timing, looping].into_iter().flatten().chain(pixels.into_iter().map(|(_, finding)| finding)).collect(),
        exhibit,
    ))
}
