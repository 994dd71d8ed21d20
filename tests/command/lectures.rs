use std::process::Stdio;

use crate::support::*;

const LECTURE: &str = r#"version = 1
size = "400x300"
tosses = 6
mu = 0.7
weights = [1, 2, 3]

[[figure]]
kind = "posterior"

[[figure]]
kind = "posterior"
name = "class"
data-file = "data/class.txt"
prior = "Flat=uniform"
format = "png, svg"
x-range = [0, 0.9]
"#;

fn course() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("course/week.toml", LECTURE);
    sandbox.write("course/data/class.txt", "hhth");
    sandbox
}

#[test]
fn a_lecture_gives_what_the_same_flags_give() {
    let sandbox = course();
    sandbox.ok("render --config course/week.toml");
    assert_eq!(sandbox.names("course/output"), ["class.png", "class.svg", "manifest.json", "posterior.gif"]);
    sandbox.ok("render posterior --size 400x300 --tosses 6 --mu 0.7 --weights 1,2,3");
    // Its own data and priors drop the shared simulation's μ and the shared weights.
    sandbox.ok("render posterior --size 400x300 --data hhth --prior Flat=uniform --format svg --x-range 0,0.9");
    assert!(sandbox.read("course/output/posterior.gif") == sandbox.read("output/posterior.gif"));
    assert!(sandbox.read("course/output/class.svg") == sandbox.read("output/posterior.svg"));
    assert!(sandbox.ok("table --config course/week.toml").starts_with("6 tosses"));
}

#[test]
fn flags_override_the_file_and_choose_its_figures() {
    let sandbox = course();
    sandbox.ok("render class --config course/week.toml --size 500x300 --format png --out here");
    assert_eq!(
        (sandbox.names("here"), sandbox.png("here/class.png").width),
        (vec!["class.png".into(), "manifest.json".into()], 500)
    );
}

#[test]
fn a_flag_for_simulation_overrides_the_files_own_data() {
    let sandbox = Sandbox::new();
    sandbox.write("l.toml", "version = 1\ndata = \"hth\"");
    assert!(sandbox.ok("table --config l.toml --tosses 30").starts_with("30 tosses"));
}

#[test]
fn faults_are_reported_with_their_line_before_anything_is_written() {
    let cases = [
        ("tosses = 6", "toses = 6", ["week.toml:3", "did you mean 'tosses'"]),
        ("mu = 0.7", "mu = 7", ["week.toml:4", "from 0 to 1"]),
        ("mu = 0.7", "mu = \"high\"", ["week.toml:4", "expected a number"]),
        ("mu = 0.7", "mu = ", ["week.toml:4", "key = value"]),
        ("version = 1", "version = 2", ["week.toml:1", "upgrade"]),
        ("version = 1", "", ["no version", "version = 1"]),
        ("Flat=uniform", "beta(0,1)", ["week.toml:14", "alpha = 0"]),
        ("png, svg", "png, sgv", ["week.toml:15", "unknown format"]),
        ("name = \"class\"", "name = \"Posterior\"", ["week.toml:10", "is taken"]),
        ("name = \"class\"", "name = \"../class\"", ["week.toml:12", "no folder"]),
        ("name = \"class\"", "name = \"/class\"", ["week.toml:12", "no folder"]),
        ("name = \"class\"", "out = \"elsewhere\"", ["week.toml:12", "whole lecture"]),
        ("kind = \"posterior\"\nname", "name", ["week.toml:10", "no kind"]),
        ("kind = \"posterior\"\nname", "kind = \"evidnce\"\nname", ["week.toml:11", "did you mean 'evidence'"]),
        ("class.txt", "gone.txt", ["week.toml:13", "could not read"]),
    ];
    let sandbox = course();
    for (good, bad, parts) in cases {
        sandbox.write("course/week.toml", LECTURE.replace(good, bad));
        sandbox.run("render --config course/week.toml").fails(2, &parts);
        assert!(!sandbox.path("course/output").exists());
    }
}

#[test]
fn two_formats_may_not_claim_one_file() {
    let sandbox = Sandbox::new();
    sandbox.write("l.toml", "version = 1\n[[figure]]\nkind = \"kl\"\nformat = \"beamer\"\n[[figure]]\nkind = \"occam\"\nname = \"kl-frames\"\nformat = \"pdf\"");
    sandbox.run("render --config l.toml").fails(2, &["l.toml:5", "'kl-frames.pdf' is taken"]);
}

#[test]
fn init_writes_the_default_lecture_and_never_overwrites() {
    let sandbox = Sandbox::new();
    sandbox.ok("init");
    sandbox.ok("render --config lecture.toml --size 400x300");
    sandbox.ok("check --size 400x300");
    sandbox.write("lecture.toml", "mine");
    sandbox.run("init").fails(2, &["already exists"]);
    assert_eq!(sandbox.text("lecture.toml"), "mine");
}

#[test]
fn every_example_renders() {
    let examples: Vec<_> = std::fs::read_dir(in_project("assets/examples"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_file())
        .collect();
    assert!(examples.len() >= 6);
    for example in examples {
        let sandbox = Sandbox::new();
        let written = sandbox.ok(&format!("render --config '{}' --out out", example.display())).lines().count();
        let entries = std::fs::read_to_string(&example).unwrap().lines().filter(|line| *line == "[[figure]]").count();
        assert_eq!((written, sandbox.names("out").len()), (entries, entries + 1), "{example:?}");
    }
}

#[test]
fn watch_follows_the_lecture_its_data_and_its_theme_and_survives_a_bad_edit() {
    struct Running(std::process::Child);
    impl Drop for Running {
        fn drop(&mut self) {
            _ = (self.0.kill(), self.0.wait());
        }
    }
    let sandbox = course();
    let log = std::fs::File::create(sandbox.path("log")).unwrap();
    let _running = Running(
        sandbox
            .command(BAYESREEL, "render class --config course/week.toml --watch")
            .stdout(Stdio::null())
            .stderr(log)
            .spawn()
            .unwrap(),
    );
    let shows = |part: &str| {
        wait_until(|| {
            std::fs::read_to_string(sandbox.path("course/output/class.svg")).is_ok_and(|svg| svg.contains(part))
        })
    };
    shows("after 4 tosses");
    sandbox.write("course/data/class.txt", "hhthtt");
    shows("after 6 tosses");
    sandbox.write("course/week.toml", format!("{LECTURE}thme = \"own.toml\""));
    wait_until(|| sandbox.text("log").contains("did you mean 'theme'"));
    sandbox.write("course/week.toml", format!("{LECTURE}theme = \"own.toml\""));
    wait_until(|| sandbox.text("log").contains("could not read"));
    sandbox.write("course/own.toml", "background = \"#fedcba\"");
    shows("#fedcba");
}
