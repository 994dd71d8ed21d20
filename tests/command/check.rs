use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::support::*;

const FLAGS: &str = "posterior --size 400x300 --data-file tosses.txt --tween 0";

fn rendered(formats: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("tosses.txt", "hthhtth");
    sandbox.ok(&format!("render {FLAGS} --format {formats}"));
    sandbox
}

fn manifest(sandbox: &Sandbox) -> Value {
    serde_json::from_slice(&sandbox.read("output/manifest.json")).unwrap()
}

#[test]
fn the_manifest_records_each_file_and_keeps_other_entries() {
    let sandbox = rendered("gif");
    sandbox.ok(&format!(
        "render evidence --data-file '{}' --out '{}' --threads 1",
        sandbox.path("tosses.txt").display(),
        sandbox.path("output").display()
    ));
    let manifest = manifest(&sandbox);
    let hex = |bytes: &[u8]| Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect::<String>();
    let entry = &manifest["files"]["posterior.gif"];
    assert_eq!([&manifest["version"], &manifest["bayesreel"]], [&json!(1), &json!(env!("CARGO_PKG_VERSION"))]);
    assert_eq!(
        [&entry["sha256"], &entry["data_sha256"]],
        [&hex(&sandbox.read("output/posterior.gif")), &hex(b"1011001")]
    );
    assert!(entry["description"].as_str().unwrap().contains("4 heads, 3 tails"));
    assert_eq!(manifest["files"]["evidence.png"]["settings"], json!({"data-file": "tosses.txt"}));
}

#[test]
fn unchanged_files_are_not_rewritten() {
    let sandbox = rendered("gif");
    let times = || {
        ["output/posterior.gif", "output/manifest.json"]
            .map(|name| sandbox.path(name).metadata().unwrap().modified().unwrap())
    };
    let before = times();
    assert!(sandbox.ok(&format!("render {FLAGS}")).contains("unchanged"));
    assert_eq!(times(), before);
}

#[test]
fn check_says_what_differs_and_changes_nothing() {
    let sandbox = rendered("gif,png,svg,pdf,html,frames,beamer");
    let before = sandbox.files("output");
    assert!(sandbox.ok(&format!("check {FLAGS} --format gif,png,svg,pdf,html,frames,beamer")).contains("15 files"));
    let differs = |flags: &str, parts: &[&str]| sandbox.run(&format!("check {FLAGS} {flags}")).fails(1, parts);
    differs(
        "--fps 10",
        &["posterior.gif", "frame 0 lasted 1500 ms and now lasts 100 ms", "fps was the default and is now 10"],
    );
    differs("--once", &["now plays once"]);
    differs("--frames 3", &["had 8 frames and now has 4"]);
    differs("--frames 3 --format frames", &["004.png", "4 frames that are no longer made"]);
    differs("--theme dark --format png", &["pixels", "theme was the default and is now \"dark\""]);
    differs("--symbol θ --format svg", &["bytes differ", "symbol was the default"]);
    differs("kl", &["kl.gif", "missing"]);
    let quote = if cfg!(windows) { '"' } else { '\'' };
    differs(
        "--prior 'A b=beta(2,2)' --tolerance 3 --report=r",
        &[&format!("bayesreel render {FLAGS} --prior {quote}A b=beta(2,2){quote}\n")],
    );
    sandbox.write("tosses.txt", "hthhtht");
    differs("", &["frame 6 is the first that differs", "the data changed"]);
    assert!(sandbox.files("output") == before);
    sandbox.run("check --out nowhere --size 320x240").fails(1, &["missing"]);
    assert!(!sandbox.path("nowhere").exists());
}

#[test]
fn check_looks_at_pixels_and_not_at_digests() {
    let sandbox = rendered("png");
    let mut image = sandbox.png("output/posterior.png");
    let store = |image: &Image| {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, 400, 300);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header().unwrap().write_image_data(image.pixels.as_flattened()).unwrap();
        sandbox.write("output/posterior.png", bytes);
    };
    let check = format!("check {FLAGS} --format png");
    store(&image);
    sandbox.ok(&check);
    image.pixels[..3].fill([251, 255, 255, 255]);
    store(&image);
    sandbox.run(&format!("{check} --tolerance 3 --report report")).fails(1, &["differs in 3 pixels"]);
    sandbox.ok(&format!("{check} --tolerance 4"));

    let report = sandbox.png("report/posterior.png.diff.png");
    assert_eq!((report.pixels[0], report.pixels[report.width - 400]), ([251, 255, 255, 255], [255; 4]));
    assert_eq!(report.places(0xe60078).collect::<Vec<_>>(), [(412, 0), (413, 0), (414, 0)]);
    assert!(sandbox.text("report/index.html").contains(r#"<img src="posterior.png.diff.png""#));
    sandbox.run(&format!("{check} --report output/report")).fails(2, &["inside the output folder"]);
}

#[test]
fn the_report_counts_every_file_and_shows_the_frames_that_matter() {
    let sandbox = rendered("gif,frames");
    sandbox.write("tosses.txt", "hthhhth");
    sandbox
        .run(&format!("check {FLAGS} --format gif --report r"))
        .fails(1, &["differs most", "the last frame differs"]);
    let page = sandbox.text("r/index.html");
    for part in [
        "which differs most",
        "The last frame",
        "magenta",
        &format!("<pre>bayesreel render {FLAGS} --format gif</pre>"),
    ] {
        assert!(page.contains(part), "{part}");
    }
    assert!(sandbox.png("r/posterior.gif.last.diff.png").places(0xe60078).count() > 100);

    sandbox.run(&format!("check {FLAGS} --format frames --theme dark --report r")).fails(1, &["first of 8 frames"]);
    assert!(sandbox.text("r/index.html").contains("8 of 8 files differ"));
    assert_eq!(sandbox.names("r"), [".bayesreel-report.json", "index.html", "posterior-frames.000.png.diff.png"]);
}

#[test]
fn the_report_shows_a_transparent_picture_of_another_size() {
    let sandbox = Sandbox::new();
    sandbox.ok("render prior --theme dark --size 400x300 --out opaque");
    sandbox.ok("render prior --theme dark --size 400x300 --transparent");
    sandbox.run("check prior --theme dark --size 500x320 --transparent --report r").fails(1, &["now 500x320"]);
    let report = sandbox.png("r/prior.png.diff.png");
    assert_eq!((report.width, report.pixels.len() / report.width), (1524, 320));
    assert_eq!(
        (report.pixels[0], report.pixels[450]),
        (sandbox.png("opaque/prior.png").pixels[0], [128, 128, 128, 255])
    );
}

#[test]
fn a_damaged_snapshot_is_a_difference() {
    let sandbox = rendered("gif,png");
    for name in ["output/posterior.gif", "output/posterior.png"] {
        let whole = sandbox.read(name);
        let mut scrambled = whole.clone();
        scrambled[1000..3000].reverse();
        for bytes in [&whole[..whole.len() / 2], &whole[..9], b"", &scrambled] {
            sandbox.write(name, bytes);
            sandbox
                .run(&format!("check {FLAGS} --format gif,png"))
                .fails(1, &[&name.replace('/', std::path::MAIN_SEPARATOR_STR)]);
        }
        sandbox.write(name, whole);
    }
}

#[test]
fn a_damaged_or_foreign_manifest_is_reported_and_kept() {
    let sandbox = rendered("frames");
    let good = sandbox.text("output/manifest.json");
    let cases = [
        (good[..100].into(), "damaged"),
        (r#"{"name": "a web app"}"#.into(), "not bayesreel's"),
        (good.replace("\"version\": 1", "\"version\": 2"), "later release"),
        (good.replace("frames/007.png", "frames/../../tosses.txt"), "leads out"),
    ];
    for (text, part) in cases {
        sandbox.write("output/manifest.json", &text);
        ["render", "check"]
            .iter()
            .for_each(|command| sandbox.run(&format!("{command} {FLAGS}")).fails(2, &["manifest.json", part]));
        assert_eq!(sandbox.text("output/manifest.json"), text);
    }
}
