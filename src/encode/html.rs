//! A player in one HTML file: the last picture as SVG, then every picture as its changes from the one
//! before, compressed.

use std::io::Write;
use std::ops::Range;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use serde_json::{Value, json};

use super::parallel::each_frame;
use super::svg::{Markup, escape};
use super::{FormatInfo, Request, Sink, failed};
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
const SCRIPT: &str = concat!(
    include_str!("../../assets/player/projector.js"),
    include_str!("../../assets/player/deck.js"),
    include_str!("../../assets/player/controls.js"),
);
/// Higher levels take twice the time to save a twentieth of the bytes.
const COMPRESSION: Compression = Compression::new(4);

fn encode(request: &Request<'_>, sink: &mut dyn Sink) -> Result<()> {
    let reel = request.reel;
    sink.begin(&format!("{}.html", request.name))?;
    // The template is filled in one pass, so that a user's text is never taken for a {{slot}}.
    for (place, part) in TEMPLATE.split("{{").flat_map(|part| part.splitn(2, "}}")).enumerate() {
        let text = match part {
            _ if place % 2 == 0 => part.into(),
            "title" => escape(&reel.title()),
            "background" => reel.background.hex(),
            "ink" => reel.ink.hex(),
            "poster" => poster(request),
            "reel" => BASE64.encode(packed_reel(request, sink)?),
            "script" => SCRIPT.into(),
            key => escape(&(reel.say)(key)),
        };
        sink.write(text.as_bytes())?;
    }
    Ok(())
}

/// The last picture, which shows until the script runs, and where it never does.
fn poster(request: &Request<'_>) -> String {
    let mut markup = Markup::new(request.reel);
    let last = request.picture(request.timeline.pictures.len() - 1);
    let elements: String = last.iter().map(|item| markup.element(item)).collect();
    markup.document(&request.reel.description(true), false, &format!(r#"<g id="frame">{elements}</g>"#))
}

/// The `Reel` of `projector.js`, as compressed JSON.
fn packed_reel(request: &Request<'_>, sink: &mut dyn Sink) -> Result<Vec<u8>> {
    let mut packed = ZlibEncoder::new(Vec::new(), COMPRESSION);
    let mut markup = Markup::new(request.reel);
    write!(packed, r#"{{"once":{},"pictures":["#, request.playback.plays_once).map_err(failed)?;
    each_frame(
        request,
        &FORMAT,
        sink,
        || (),
        |(), run| pictures(request, run),
        |_, index, (picture, used): (String, Markup<'_>)| {
            markup.glyphs.extend(used.glyphs);
            write!(packed, "{}{picture}", if index == 0 { "" } else { "," }).map_err(failed)
        },
    )?;
    write!(packed, r#"],"glyphs":{}}}"#, json!(markup.glyph_definitions())).map_err(failed)?;
    packed.finish().map_err(failed)
}

/// Each `Picture` of a run, with the glyphs that it brings in.
fn pictures<'a>(request: &Request<'a>, run: Range<usize>) -> Vec<(String, Markup<'a>)> {
    let reel = request.reel;
    let mut stage = Stage::default();
    if let Some(before) = run.start.checked_sub(1) {
        stage.show(request.picture(before), &mut Markup::new(reel));
    }
    let record = |index: usize| {
        let mut markup = Markup::new(reel);
        let edits = stage.show(request.picture(index), &mut markup);
        let picture = request.timeline.pictures[index];
        let step = picture.moment.from;
        let frame = (!picture.is_in_between())
            .then(|| json!({"step": step, "title": (reel.title)(step), "description": (reel.describe)(step, false)}));
        let record = json!({"size": stage.shown.len(), "edits": edits, "delay": picture.centiseconds, "frame": frame});
        (record.to_string(), markup)
    };
    run.map(record).collect()
}

/// What the player shows: each item, and its element.
#[derive(Default)]
struct Stage {
    shown: Vec<(Item, String)>,
}

impl Stage {
    /// The changes, as `[place, kept, rest]`: the element at `place` keeps its first `kept` characters
    /// and ends with `rest`.
    fn show(&mut self, items: Vec<Item>, markup: &mut Markup<'_>) -> Vec<Value> {
        let mut edits = Vec::new();
        let mut before = std::mem::take(&mut self.shown).into_iter();
        for (place, item) in items.into_iter().enumerate() {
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
            self.shown.push((item, element));
        }
        edits
    }
}
