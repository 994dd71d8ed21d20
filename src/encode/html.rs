//! A player in one HTML file: an SVG, and for each picture the elements that differ from the last.

use std::ops::Range;

use serde_json::json;

use super::parallel::each_frame;
use super::svg::{Markup, escape};
use super::{FormatInfo, Request, Sink};
use crate::error::Result;
use crate::scene::Item;

pub const FORMAT: FormatInfo = FormatInfo {
    name: "html",
    about: "a player with a slider, in one file",
    is_animated: true,
    plays_timeline: true,
    can_be_transparent: false,
    suffixes: &[".html"],
    outside_program: None,
    encode,
};

const TEMPLATE: &str = include_str!("../../assets/player/player.html");
const SCRIPT: &str = include_str!("../../assets/player/player.js");

fn encode(request: &Request<'_>, sink: &mut dyn Sink) -> Result<()> {
    let Request { reel, name, playback, timeline } = *request;
    sink.begin(&format!("{name}.html"))?;
    let mut markup = Markup::default();
    // The template is filled in one pass, so that a user's text is never taken for a {{slot}}.
    for (place, part) in TEMPLATE.split("{{").flat_map(|part| part.splitn(2, "}}")).enumerate() {
        let text = match part {
            _ if place % 2 == 0 => part.into(),
            "title" => escape(&reel.title()),
            "background" => reel.background.hex(),
            "ink" => reel.ink.hex(),
            "timing" => {
                let pictures = &timeline.pictures;
                let rests: Vec<usize> = (0..pictures.len()).filter(|&index| !pictures[index].is_in_between()).collect();
                let delays: Vec<u32> = timeline.delays().collect();
                json!({"delays": delays, "rests": rests, "once": playback.plays_once}).to_string()
            }
            "pictures" => {
                each_frame(
                    request,
                    &FORMAT,
                    sink,
                    || (),
                    |(), run| edits(request, run),
                    |sink, index, (edits, used): (String, Markup)| {
                        markup.glyphs.extend(used.glyphs);
                        sink.write(if index == 0 { b"\n" } else { b",\n" })?;
                        sink.write(edits.as_bytes())
                    },
                )?;
                continue;
            }
            "picture" => {
                std::mem::take(&mut markup).document(reel, &reel.description(true), false, r#"<g id="frame"></g>"#)
            }
            "script" => SCRIPT.into(),
            key => escape(&(reel.say)(key)),
        };
        sink.write(text.as_bytes())?;
    }
    Ok(())
}

/// Each picture as `[count, [[place, kept, rest], …]]`: the element at `place` keeps its first
/// `kept` characters and ends with `rest`.
fn edits(request: &Request<'_>, run: Range<usize>) -> Vec<(String, Markup)> {
    let mut shown: Vec<(Item, String)> = Vec::new();
    let mut show = |index: usize| {
        let (mut markup, mut edits) = (Markup::default(), Vec::new());
        let mut before = std::mem::take(&mut shown).into_iter();
        for (place, item) in request.picture(index).into_iter().enumerate() {
            let element = match before.next() {
                Some((old, element)) if old == item => element,
                old => {
                    // Quotes in users' text are entities by now; the rest would each cost a backslash.
                    let element = markup.element(&item).replace('"', "'");
                    let old = old.map(|(_, element)| element).unwrap_or_default();
                    // JavaScript counts other characters differently.
                    let kept = old.bytes().zip(element.bytes()).take_while(|(a, b)| a == b && a.is_ascii()).count();
                    edits.push(json!([place, kept, element[kept..]]));
                    element
                }
            };
            shown.push((item, element));
        }
        (json!([shown.len(), edits]).to_string(), markup)
    };
    if run.start > 0 {
        show(run.start - 1);
    }
    run.map(show).collect()
}
