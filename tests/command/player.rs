//! The player, in browsers and in decks.

use serde_json::Value;

use crate::support::*;

#[test]
#[ignore = "needs Chromium, Node.js and playwright-core"]
fn chromium_plays_the_player_and_decodes_the_gif() {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!(
        "render posterior --frames 60 --at 37 --prior '{HOSTILE_LABEL}=uniform' --prior beta(5,1) --format html,gif,png"
    ));
    sandbox.ok("render posterior --tosses 1000000 --format html --out output/long");
    let script = in_project("tests/browser/drive.cjs");
    let decoded: Vec<u32> =
        serde_json::from_str(&sandbox.tool("node", &format!("'{}' output '{HOSTILE_LABEL}'", script.display())).ok())
            .unwrap();
    let mut meant = Vec::new();
    sandbox.gif("output/posterior.gif", |_, frame| {
        meant.push(
            frame
                .pixels
                .as_flattened()
                .iter()
                .fold(0x811c_9dc5u32, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)),
        );
    });
    assert_eq!(decoded, meant);
    let psnr = halved(&sandbox.png("output/frame-37.png")).psnr(&halved(&sandbox.png("output/posterior.png")));
    assert!(psnr > 35.0, "{psnr}");
}

#[test]
#[ignore = "needs Chromium, Node.js and playwright-core"]
fn the_player_keeps_the_time_of_the_gif() {
    let sandbox = Sandbox::new();
    sandbox.ok("render posterior --data hthhtth --size 320x240 --tween 4 --format html,gif");
    let script = in_project("tests/browser/timing.cjs");
    let played: Value =
        serde_json::from_str(&sandbox.tool("node", &format!("'{}' output", script.display())).ok()).unwrap();
    let delays = sandbox.gif("output/posterior.gif", |_, _| ()).0;
    let arrivals: Vec<u16> =
        (1..=7).map(|frame| 5 * frame).chain([36]).map(|picture| delays[..picture].iter().sum::<u16>()).collect();
    assert_eq!(played, serde_json::json!({"arrivals": arrivals, "glides": [5, 5]}));
}

fn drive(sandbox: &Sandbox, script: &str, arguments: &str) {
    sandbox.tool("node", &format!("'{}' {arguments}", in_project(&format!("tests/browser/{script}")).display())).ok();
}

#[test]
fn the_player_is_small() {
    let sandbox = Sandbox::new();
    for (flags, most) in [("--frames 200", 400_000), ("--tosses 1000000", 1_500_000)] {
        sandbox.ok(&format!("render posterior --format html {flags}"));
        let size = sandbox.read("output/posterior.html").len();
        assert!(size <= most, "{size} bytes with {flags}");
    }
}

#[test]
#[ignore = "needs Firefox, Node.js and puppeteer-core"]
fn firefox_plays_the_player() {
    let sandbox = Sandbox::new();
    sandbox.ok("render posterior --data hthhtth --format html");
    drive(&sandbox, "firefox.cjs", "output/posterior.html");
}

#[test]
#[ignore = "needs Chromium, Node.js, playwright-core and reveal.js"]
fn a_clicker_steps_through_a_reveal_deck() {
    let sandbox = Sandbox::new();
    sandbox.ok("render posterior --data ht --format html");
    let reveal = sandbox.tool("node", "-p 'path.dirname(require.resolve(\"reveal.js\"))'").ok();
    let reveal = reveal.trim();
    for source in ["src", "data-src"] {
        let deck = format!(
            r#"<!doctype html><link rel="stylesheet" href="{reveal}/reveal.css">
            <div class="reveal"><div class="slides"><section>Before</section>
            <section><iframe {source}="output/posterior.html" width="960" height="590"></iframe></section>
            <section>After</section></div></div>
            <script src="{reveal}/reveal.js"></script><script>Reveal.initialize()</script>"#
        );
        sandbox.write(&format!("{source}.html"), deck);
    }
    drive(&sandbox, "deck.cjs", "src.html data-src.html");
}

#[test]
#[ignore = "needs Quarto, Chromium, Node.js and playwright-core"]
fn a_clicker_steps_through_a_quarto_deck() {
    let sandbox = Sandbox::new();
    sandbox.ok("render posterior --data ht --format html");
    for (name, embeds) in [("linked", false), ("embedded", true)] {
        let player = r#"<iframe src="output/posterior.html#frame=0" width="960" height="590"></iframe>"#;
        let deck = format!(
            "---\nformat:\n  revealjs:\n    embed-resources: {embeds}\n    html-math-method: plain\n---\n\n## Before\n\n## Coin\n\n{player}\n\n## After\n"
        );
        sandbox.write(&format!("{name}.qmd"), deck);
        sandbox.tool("quarto", &format!("render {name}.qmd")).ok();
    }
    drive(&sandbox, "deck.cjs", "linked.html embedded.html");
}
