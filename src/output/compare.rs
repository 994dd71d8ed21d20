//! How a stored file differs from a fresh one: by what a viewer shows for pictures, else by bytes.

use std::path::Path;

use super::ownership::is_text;
use crate::encode::decode::{Damaged, Picture};
use crate::number::grouped;

/// Any change moves a GIF's palette, and with it the edges in every frame, by up to this much in a channel.
const PALETTE_NOISE: u8 = 32;

#[derive(Clone)]
pub struct Image {
    pub width: usize,
    pub pixels: Vec<[u8; 4]>,
}

impl Image {
    fn of(picture: &Picture<'_>) -> Self {
        Self { width: picture.width as usize, pixels: picture.pixels.clone() }
    }
}

/// A frame as stored and as fresh.
pub struct Exhibit {
    /// Empty for a still.
    pub caption: String,
    pub expected: Image,
    pub actual: Image,
    /// The largest difference in a channel that is not marked.
    pub tolerance: u8,
}

impl Exhibit {
    fn new(caption: String, old: &Picture<'_>, new: &Picture<'_>, tolerance: u8) -> Self {
        Self { caption, expected: Image::of(old), actual: Image::of(new), tolerance }
    }
}

/// No findings means that the files match.
#[derive(Default)]
pub struct Verdict {
    pub findings: Vec<String>,
    pub exhibits: Vec<Exhibit>,
}

impl Verdict {
    pub fn finding(text: String) -> Self {
        Self { findings: vec![text], exhibits: Vec::new() }
    }
}

pub fn differs(a: [u8; 4], b: [u8; 4], tolerance: u8) -> bool {
    a != b && a.into_iter().zip(b).any(|(a, b)| a.abs_diff(b) > tolerance)
}

pub fn compare(name: &str, stored: &[u8], fresh: &[u8], tolerance: u8) -> Verdict {
    if stored == fresh {
        return Verdict::default();
    }
    if Picture::reads(name) {
        return compare_pictures(name, stored, fresh, tolerance)
            .unwrap_or_else(|cause| Verdict::finding(format!("it is damaged: {cause}")));
    }
    if is_text(Path::new(name)) && stored.iter().filter(|&&byte| byte != b'\r').eq(fresh) {
        return Verdict::default();
    }
    let same = stored.iter().zip(fresh).take_while(|(a, b)| a == b).count();
    let [same, was, now] = [same, stored.len(), fresh.len()].map(|count| grouped(count as u64));
    Verdict::finding(format!("its bytes differ from byte {same} on; it had {was} and now has {now}"))
}

fn differing_pixels(old: &Picture<'_>, new: &Picture<'_>, tolerance: u8) -> usize {
    old.pixels.iter().zip(&new.pixels).filter(|(a, b)| differs(**a, **b, tolerance)).count()
}

fn in_pixels(count: usize) -> String {
    format!("in {} pixel{}", grouped(count as u64), if count == 1 { "" } else { "s" })
}

/// Follows two animations, for the frames that differ by more than a tolerance.
struct Search {
    tolerance: u8,
    /// Each frame that differs in more pixels than any before it, and in how many.
    records: Vec<(usize, usize)>,
    most: Option<Exhibit>,
}

impl Search {
    fn new(tolerance: u8) -> Self {
        Self { tolerance, records: Vec::new(), most: None }
    }

    fn see(&mut self, frame: usize, old: &Picture<'_>, new: &Picture<'_>) {
        let count = differing_pixels(old, new, self.tolerance);
        if count > self.records.last().map_or(0, |record| record.1) {
            self.records.push((frame, count));
            let caption = format!("Frame {frame}, which differs most");
            self.most = Some(Exhibit::new(caption, old, new, self.tolerance));
        }
    }

    /// `old` and `new` are at their last frames.
    fn conclude(self, old: &Picture<'_>, new: &Picture<'_>, verdict: &mut Verdict) {
        if let Some(&(frame, most)) = self.records.last() {
            // A few stray pixels are the palette's doing too.
            let first = self.records.iter().find(|&&(_, count)| 100 * count >= most).map_or(frame, |record| record.0);
            verdict.findings.push(format!("frame {first} is the first that differs notably"));
            verdict.findings.push(format!("frame {frame} differs most, {}", in_pixels(most)));
            verdict.exhibits.extend(self.most);
        }
        if !verdict.findings.is_empty() {
            let count = differing_pixels(old, new, self.tolerance);
            let how = if count == 0 { "looks the same".into() } else { format!("differs {}", in_pixels(count)) };
            verdict.findings.push(format!("the last frame {how}"));
            verdict.exhibits.push(Exhibit::new("The last frame".into(), old, new, self.tolerance));
        }
    }
}

fn compare_pictures(name: &str, stored: &[u8], fresh: &[u8], tolerance: u8) -> Result<Verdict, Damaged> {
    let (mut old, mut new) = (Picture::open(name, stored)?, Picture::open(name, fresh)?);
    let is_same_size = (old.width, old.height) == (new.width, new.height);
    if is_same_size && name.ends_with(".gif") {
        return compare_animations(old, new, tolerance);
    }
    while old.advance()? {}
    while new.advance()? {}
    let finding = match differing_pixels(&old, &new, tolerance) {
        _ if !is_same_size => {
            format!("its size was {}x{} and is now {}x{}", old.width, old.height, new.width, new.height)
        }
        0 => return Ok(Verdict::default()),
        count => format!("it differs {}", in_pixels(count)),
    };
    Ok(Verdict { findings: vec![finding], exhibits: vec![Exhibit::new(String::new(), &old, &new, tolerance)] })
}

fn compare_animations(mut old: Picture<'_>, mut new: Picture<'_>, tolerance: u8) -> Result<Verdict, Damaged> {
    let (mut plain, mut faint) = (Search::new(tolerance.max(PALETTE_NOISE)), Search::new(tolerance));
    let (mut old_count, mut new_count, mut timing) = (0, 0, None);
    for frame in 0.. {
        let (has_old, has_new) = (old.advance()?, new.advance()?);
        old_count += usize::from(has_old);
        new_count += usize::from(has_new);
        match (has_old, has_new) {
            (false, false) => break,
            (true, true) => {}
            _ => continue,
        }
        if timing.is_none() && old.delay != new.delay {
            let [was, now] = [old.delay, new.delay].map(|delay| 10 * u32::from(delay));
            timing = Some(format!("its timing differs: frame {frame} lasted {was} ms and now lasts {now} ms"));
        }
        if old.pixels != new.pixels {
            plain.see(frame, &old, &new);
            if plain.most.is_none() {
                faint.see(frame, &old, &new);
            }
        }
    }
    let frames = (old_count != new_count).then(|| format!("it had {old_count} frames and now has {new_count}"));
    let looping = (old.loops != new.loops)
        .then(|| if new.loops { "it played once and now loops" } else { "it looped and now plays once" }.into());
    let findings = [frames, timing, looping].into_iter().flatten().collect();
    let mut verdict = Verdict { findings, exhibits: Vec::new() };
    // A faint difference is one all the same, but it is shown only where there is no other.
    let is_plain = plain.most.is_some() || differing_pixels(&old, &new, plain.tolerance) > 0;
    if is_plain { plain } else { faint }.conclude(&old, &new, &mut verdict);
    Ok(verdict)
}
