//! A digest of what an animation shows and when, which stands in for a video's bytes.

use std::collections::BTreeSet;

use sha2::{Digest, Sha256};

use super::Request;
use super::mp4::Schedule;
use crate::digest::hex;
use crate::scene::{Color, Fonts, GlyphKey, Item, Point, Segment, Shape, Text};
use crate::threads::in_parallel;

/// How many pictures are drawn side by side before they are hashed.
const BATCH: usize = 64;

pub fn scenes_digest(request: &Request<'_>) -> String {
    let (reel, schedule) = (request.reel, Schedule::new(request));
    let mut hasher = SceneHasher { hash: Sha256::new(), fonts: &reel.fonts, known_glyphs: BTreeSet::new() };
    hasher.hash.update(schedule.rate.to_le_bytes());
    hasher.numbers(&[reel.width as f32, reel.height as f32]);
    hasher.color(reel.background);
    hasher.items(&reel.backdrop);
    let pictures: Vec<(usize, u32)> = schedule.lengths.into_iter().enumerate().collect();
    for batch in pictures.chunks(BATCH) {
        for (length, items) in
            in_parallel(batch, request.playback.threads, |&(index, length)| (length, request.picture(index)))
        {
            hasher.count(length as usize);
            hasher.items(&items);
        }
    }
    hex(hasher.hash)
}

/// Every list is preceded by its length and every shape by its name, so no two scenes give the same bytes.
struct SceneHasher<'a> {
    hash: Sha256,
    fonts: &'a Fonts,
    known_glyphs: BTreeSet<GlyphKey>,
}

impl SceneHasher<'_> {
    fn count(&mut self, count: usize) {
        self.hash.update((count as u64).to_le_bytes());
    }

    fn word(&mut self, word: &str) {
        self.count(word.len());
        self.hash.update(word);
    }

    fn numbers(&mut self, numbers: &[f32]) {
        self.count(numbers.len());
        numbers.iter().for_each(|number| self.hash.update(number.to_le_bytes()));
    }

    fn shape(&mut self, name: &str, points: &[Point]) {
        self.word(name);
        self.count(points.len());
        for point in points {
            self.hash.update(point.x.to_le_bytes());
            self.hash.update(point.y.to_le_bytes());
        }
    }

    fn color(&mut self, color: Color) {
        self.hash.update(color.rgb);
        self.hash.update([color.alpha]);
    }

    fn items(&mut self, items: &[Item]) {
        self.count(items.len());
        for item in items {
            self.color(item.color);
            match &item.shape {
                Shape::Rect(rect) => self.shape("rect", &rect.corners()),
                Shape::Disc { center, radius } => {
                    self.shape("disc", &[*center]);
                    self.numbers(&[*radius]);
                }
                Shape::Area(points) => self.shape("area", points),
                Shape::Line(line) => {
                    self.shape("line", &line.points);
                    self.numbers(&[line.width]);
                    self.numbers(&line.dashes);
                }
                Shape::Text(text) => self.text(text),
            }
        }
    }

    fn text(&mut self, text: &Text) {
        self.shape(if text.is_turned { "turned text" } else { "text" }, &[text.origin]);
        self.numbers(&[text.size]);
        self.word(&text.shaped.text);
        self.count(text.shaped.glyphs.len());
        for glyph in &text.shaped.glyphs {
            self.hash.update(glyph.key.face.to_le_bytes());
            self.hash.update(glyph.key.index.to_le_bytes());
            self.numbers(&[glyph.x, glyph.y]);
            // Another font may draw the same glyph number differently.
            if self.known_glyphs.insert(glyph.key) {
                self.outline(glyph.key);
            }
        }
    }

    fn outline(&mut self, key: GlyphKey) {
        let segments = self.fonts.outline(key);
        self.count(segments.len());
        for segment in segments {
            match segment {
                Segment::Move(to) => self.shape("move", &[to]),
                Segment::Line(to) => self.shape("line", &[to]),
                Segment::Curve(points) => self.shape("curve", &points),
                Segment::Close => self.shape("close", &[]),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::encode::{Playback, Timeline};
    use crate::scene::Reel;

    const PLAYBACK: Playback = Playback {
        fps: None,
        tween: None,
        duration: None,
        hold: 2.0,
        plays_once: false,
        is_transparent: false,
        threads: 1,
    };

    fn scenes_digest(reel: &Reel, playback: &Playback) -> String {
        super::scenes_digest(&Request { reel, name: "", playback, timeline: &Timeline::new(reel, playback).unwrap() })
    }

    fn reel(flags: &str) -> Reel {
        crate::testing::reel("posterior", flags).unwrap()
    }

    #[test]
    fn whatever_changes_the_video_changes_the_digest() {
        let plain = || reel("--data hth");
        let mut without_backdrop = plain();
        without_backdrop.backdrop.pop();
        let mut on_black = plain();
        on_black.background = Color::default();
        let digests = [
            scenes_digest(&plain(), &PLAYBACK),
            scenes_digest(&without_backdrop, &PLAYBACK),
            scenes_digest(&on_black, &PLAYBACK),
            scenes_digest(&reel("--data hht"), &PLAYBACK),
            scenes_digest(&reel("--data yes,no,yes"), &PLAYBACK),
            scenes_digest(&reel("--data hth --size 1280x722"), &PLAYBACK),
            scenes_digest(&plain(), &Playback { fps: Some(10.0), ..PLAYBACK }),
            scenes_digest(&plain(), &Playback { tween: Some(0), ..PLAYBACK }),
            scenes_digest(&plain(), &Playback { duration: Some(9.0), ..PLAYBACK }),
            scenes_digest(&plain(), &Playback { hold: 1.0, ..PLAYBACK }),
        ];
        assert_eq!(BTreeSet::from(digests.clone()).len(), digests.len());
    }

    #[test]
    fn what_a_video_ignores_leaves_the_digest() {
        let ignored = Playback { plays_once: true, is_transparent: true, threads: 4, ..PLAYBACK };
        assert_eq!(
            scenes_digest(&reel("--data hth --level 0.95"), &ignored),
            scenes_digest(&reel("--data hth"), &PLAYBACK)
        );
    }
}
