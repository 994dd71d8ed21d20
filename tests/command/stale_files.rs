//! Files that are no longer made: `check` fails on them, `render` names them, `--prune` removes them.

use std::process::Stdio;

use crate::support::*;

/// Each figure is a name and its formats.
fn lecture(figures: &[(&str, &str)]) -> String {
    let mut text = String::from("version = 1\nsize = \"320x240\"\nframes = 2\n");
    for (name, formats) in figures {
        text += &format!("[[figure]]\nkind = \"kl\"\nname = \"{name}\"\nformat = \"{formats}\"\n");
    }
    text
}

fn rendered(figures: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("l.toml", lecture(figures));
    sandbox.ok("render --config l.toml");
    sandbox
}

#[test]
fn a_dropped_or_renamed_figure_or_format_is_stale_until_pruned() {
    let sandbox = rendered(&[("kept", "png,svg,frames"), ("dropped", "beamer"), ("old", "png")]);
    sandbox.write("l.toml", lecture(&[("kept", "png"), ("new", "png")]));
    let stale = ["kept.svg", "kept-frames/000.png", "dropped.tex", "dropped-frames.pdf", "old.png"];
    sandbox.run("render --config l.toml").fails(0, &[&stale[..], &["--prune removes"]].concat());
    let check = sandbox.run("check --config l.toml");
    check.fails(1, &[&stale[..], &["first of 3 frames", "bayesreel render --config l.toml --prune\n"]].concat());

    sandbox.run("render --config l.toml --prune").fails(0, &["removed output/old.png"]);
    assert_eq!(sandbox.names("output"), ["kept.png", "manifest.json", "new.png"]);
    assert!(!sandbox.path("output/kept-frames").exists());
    assert_eq!(sandbox.text("output/manifest.json").matches("\"sha256\"").count(), 2);
    sandbox.ok("check --config l.toml");
}

#[test]
fn prune_needs_force_for_an_edited_file() {
    let sandbox = rendered(&[("a", "png"), ("b", "svg"), ("c", "svg")]);
    sandbox.write("l.toml", lecture(&[("a", "png")]));
    sandbox.write("output/b.svg", "mine");
    let before = sandbox.files("output");
    sandbox.run("render --config l.toml --prune").fails(2, &["b.svg was edited", "--force"]);
    sandbox.run("render --config l.toml --force").fails(0, &["--prune --force removes it"]);
    assert!(sandbox.files("output") == before);
    sandbox.ok("render --config l.toml --prune --force");
    assert_eq!(sandbox.names("output"), ["a.png", "manifest.json"]);
}

#[test]
fn choosing_figures_or_formats_by_flag_makes_nothing_stale() {
    let sandbox = rendered(&[("a", "png"), ("b", "svg")]);
    sandbox.ok("render evidence --size 400x300");
    for flags in ["a", "--format pdf", "occam --size 640x360", ""] {
        assert_eq!(sandbox.run(&format!("render --config l.toml --prune {flags}")).err, "");
        sandbox.ok(&format!("check --config l.toml {flags}"));
    }
    // While b's format is misspelt, nothing tells which of its files are wanted.
    sandbox.write("l.toml", lecture(&[("a", "png"), ("b", "sgv")]));
    sandbox.ok("render a --config l.toml --prune");
    assert_eq!(sandbox.names("output").len(), 7);

    // A format that a flag added goes with its figure.
    sandbox.write("l.toml", lecture(&[("a", "png")]));
    sandbox.ok("render --config l.toml --prune");
    assert_eq!(sandbox.names("output"), ["a.pdf", "a.png", "evidence.png", "manifest.json", "occam.png"]);
}

#[test]
fn two_lectures_share_a_folder() {
    let sandbox = rendered(&[("a", "png"), ("b", "png")]);
    sandbox.write("other/l.toml", lecture(&[("c", "png")]));
    sandbox.ok("render --config other/l.toml --out output --prune");
    sandbox.ok("check --config l.toml");
    sandbox.write("l.toml", lecture(&[("a", "png")]));
    sandbox.ok("check --config other/l.toml --out output");
    sandbox.ok("render --config l.toml --prune");
    assert_eq!(sandbox.names("output"), ["a.png", "c.png", "manifest.json"]);

    sandbox.write("l.toml", lecture(&[("a", "png"), ("c", "png")]));
    sandbox.run("render --config l.toml").fails(0, &["c.png was last made by", "other/l.toml"]);
}

#[test]
fn the_working_folder_does_not_change_the_record() {
    let sandbox = rendered(&[("a", "png")]);
    let before = sandbox.text("output/manifest.json");
    assert!(before.contains(r#""lecture": "../l.toml""#), "{before}");
    let absolute = format!("--config '{}'", sandbox.path("l.toml").display());
    for flags in ["--config ../l.toml", "--config ../output/../l.toml --out .", &absolute] {
        let mut command = sandbox.command(BAYESREEL, &format!("render {flags}"));
        Ran::from(command.current_dir(sandbox.path("output")).output().unwrap()).ok();
        assert_eq!(sandbox.text("output/manifest.json"), before);
    }
}

#[test]
fn a_renamed_or_moved_lecture_keeps_its_files_and_takes_no_others() {
    for moved in ["renamed.toml", "week/l.toml"] {
        let sandbox = rendered(&[("a", "png"), ("b", "png")]);
        sandbox.write("other.toml", lecture(&[("c", "png")]));
        sandbox.ok("render --config other.toml");
        std::fs::rename(sandbox.path("other.toml"), sandbox.path("other-moved.toml")).unwrap();
        std::fs::remove_file(sandbox.path("l.toml")).unwrap();
        sandbox.write(moved, lecture(&[("a", "png")]));

        let flags = format!("--config {moved} --out output");
        sandbox.run(&format!("check {flags}")).fails(1, &["b.png\n  it is no longer made"]);
        sandbox.ok(&format!("render {flags}"));
        sandbox
            .run(&format!("render {flags} --prune"))
            .fails(0, &["removed output/b.png", "other.toml, which is gone"]);
        sandbox.run(&format!("check {flags}")).fails(0, &["c.png was made by"]);
        assert_eq!(sandbox.run("render --config other-moved.toml").err, "");
        assert_eq!(sandbox.names("output"), ["a.png", "c.png", "manifest.json"]);
    }
}

#[test]
fn surplus_frames_that_no_manifest_lists_are_reported() {
    let sandbox = Sandbox::new();
    let flags = "kl --size 320x240 --format frames --frames";
    sandbox.ok(&format!("render {flags} 2"));
    for name in ["003.png", "0004.png", "notes.txt", "cover.png"] {
        sandbox.write(&format!("output/kl-frames/{name}"), "from elsewhere");
    }
    sandbox.run(&format!("check {flags} 2")).fails(1, &["0004.png", "first of 2 frames"]);
    sandbox.run(&format!("render {flags} 2")).fails(0, &["2 frames from", "--prune --force"]);
    sandbox.run(&format!("render {flags} 2 --prune")).fails(2, &["003.png is not recorded"]);
    sandbox.ok(&format!("render {flags} 2 --prune --force"));
    assert_eq!(sandbox.names("output/kl-frames"), ["000.png", "001.png", "002.png", "cover.png", "notes.txt"]);
    sandbox.ok(&format!("check {flags} 2"));
}

#[test]
fn watch_prunes_and_outlives_a_refusal() {
    struct Running(std::process::Child);
    impl Drop for Running {
        fn drop(&mut self) {
            _ = (self.0.kill(), self.0.wait());
        }
    }
    let sandbox = rendered(&[("a", "png")]);
    sandbox.write("output/mine.svg", "mine");
    let log = std::fs::File::create(sandbox.path("log")).unwrap();
    let mut command = sandbox.command(BAYESREEL, "render --config l.toml --watch --prune");
    let _running = Running(command.stdout(Stdio::null()).stderr(log).spawn().unwrap());
    sandbox.write("l.toml", lecture(&[("mine", "svg")]));
    wait_until(|| sandbox.text("log").contains("mine.svg is not recorded"));
    assert!(sandbox.path("output/a.png").exists());
    sandbox.write("l.toml", lecture(&[("b", "svg")]));
    wait_until(|| sandbox.text("log").contains("removed output/a.png"));
    assert_eq!(sandbox.names("output"), ["b.svg", "manifest.json", "mine.svg"]);
}
