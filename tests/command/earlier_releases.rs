//! What release 0.1.0 read and wrote, kept in `tests/fixtures/0.1.0`, must open whole for ever.
//! The fixtures are never refreshed, and no test here depends on how figures are drawn.

use serde_json::Value;

use crate::support::*;

/// A copy of a lecture and the folder that 0.1.0 rendered from it.
fn old_folder() -> Sandbox {
    let sandbox = Sandbox::new();
    let fixture = in_project("tests/fixtures/0.1.0/rendered");
    // An absolute path leads out of the sandbox.
    for (name, bytes) in sandbox.files(fixture.to_str().unwrap()) {
        sandbox.write(&name, bytes);
    }
    sandbox
}

fn records(sandbox: &Sandbox) -> serde_json::Map<String, Value> {
    let manifest: Value = serde_json::from_slice(&sandbox.read("output/manifest.json")).unwrap();
    manifest["files"].as_object().unwrap().clone()
}

#[test]
fn each_old_lecture_file_renders_all_its_figures() {
    let gallery = "bayes-factor.png dashboard.png evidence.png filmstrip.png kl-both.png kl.png million.png models.png \
        normal.png occam.png poisson.png posterior.png prediction.png predictive.png update.png";
    let lectures = [
        ("euro", "euro-bayes-factor.png euro-occam.png euro.gif"),
        ("gallery", gallery),
        ("kl-asymmetry", "kl-asymmetry.gif"),
        ("lecture", "evidence.png kl.gif posterior.gif"),
        ("normal", "pendulum-bayes-factor.png pendulum.gif"),
        ("poisson", "calls-next-hour.gif calls.gif"),
        ("stubborn", "stubborn-prediction.png stubborn.gif"),
    ];
    for (lecture, files) in lectures {
        let sandbox = Sandbox::new();
        let path = in_project(&format!("tests/fixtures/0.1.0/lectures/{lecture}.toml"));
        sandbox.ok(&format!("render --config '{}' --out out", path.display()));
        let mut names = sandbox.names("out");
        names.retain(|name| name != "manifest.json");
        assert_eq!(names, words(files), "{lecture}");
    }
}

#[test]
fn every_old_record_and_file_survives_a_render_of_another_figure() {
    let sandbox = old_folder();
    let (old_records, mut old_files) = (records(&sandbox), sandbox.files("output"));
    sandbox.write("other.toml", "version = 1\nsize = \"400x300\"\n[[figure]]\nkind = \"evidence\"");
    sandbox.ok("render --config other.toml --prune");

    let mut new_records = records(&sandbox);
    assert!(new_records.remove("evidence.png").is_some());
    assert_eq!((old_records.len(), &old_records), (9, &new_records));
    old_files.remove("manifest.json");
    assert!(old_files.iter().all(|(name, bytes)| sandbox.read(&format!("output/{name}")) == *bytes));
}

#[test]
fn old_files_are_replaced_without_force() {
    let sandbox = old_folder();
    let old_files = sandbox.files("output");
    sandbox.ok("render posterior --config lecture.toml --size 400x300 --fps 5");
    sandbox.ok("render kl --config lecture.toml --size 400x300 --format png");
    for (name, bytes) in old_files {
        assert_eq!(sandbox.read(&format!("output/{name}")) == bytes, name == "kl.mp4", "{name}");
    }
}

#[test]
fn an_old_video_is_not_vouched_for_without_its_scenes() {
    let ran = old_folder().run("check kl --config lecture.toml --format mp4");
    ran.fails(1, &["kl.mp4", "no digest of its scenes"]);
    assert!(!ran.out.contains("--force"), "{}", ran.out);
}
