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
fn init_writes_every_example_and_each_renders() {
    let listing = Sandbox::new().run("init --example nothing");
    let folders =
        ["assets/examples", "assets/examples/course"].map(|folder| std::fs::read_dir(in_project(folder)).unwrap());
    let examples = folders.into_iter().flatten().map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    let examples: Vec<_> = examples.collect();
    assert!(examples.len() >= 12);
    for example in examples {
        let (sandbox, name) = (Sandbox::new(), example.file_stem().unwrap().to_str().unwrap());
        listing.fails(2, &[name]);
        sandbox.ok(&format!("init --example {name}"));
        let text = sandbox.text(&format!("{name}.toml"));
        assert_eq!(text, std::fs::read_to_string(&example).unwrap());
        let ran = sandbox.run(&format!("render --config {name}.toml --out out"));
        assert_eq!(ran.err, "", "{name}");
        let entries = text.lines().filter(|line| *line == "[[figure]]").count();
        assert_eq!((ran.ok().lines().count(), sandbox.names("out").len()), (entries, entries + 1), "{name}");
    }
}

struct Running(std::process::Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = (self.0.kill(), self.0.wait());
    }
}

#[test]
fn watch_draws_only_what_changed_and_sees_through_size_and_time() {
    let sandbox = Sandbox::new();
    let lecture = |title: &str| {
        let figures =
            format!("[[figure]]\nkind = 'kl'\ntitle = '{title}'\n[[figure]]\nkind = 'posterior'\ndata-file = 'a.txt'");
        sandbox.write("l.toml", format!("version = 1\nformat = 'svg'\n{figures}"));
    };
    lecture("One");
    sandbox.write("a.txt", "hhh");
    let log = std::fs::File::create(sandbox.path("log")).unwrap();
    let mut command = sandbox.command(BAYESREEL, "render --config l.toml --watch");
    let _running = Running(command.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap());
    let drawn_in_round = |round: usize| {
        wait_until(|| sandbox.text("log").matches("watching").count() > round);
        let log = sandbox.text("log");
        let listed = log.split("watching").nth(round).unwrap();
        ["kl.svg", "posterior.svg"].map(|name| listed.contains(name))
    };
    assert_eq!(drawn_in_round(0), [true, true]);
    lecture("Two");
    assert_eq!(drawn_in_round(1), [true, false]);

    let modified = sandbox.path("a.txt").metadata().unwrap().modified().unwrap();
    sandbox.write("b.txt", "ttt");
    std::fs::File::options().write(true).open(sandbox.path("b.txt")).unwrap().set_modified(modified).unwrap();
    std::fs::rename(sandbox.path("b.txt"), sandbox.path("a.txt")).unwrap();
    assert_eq!(drawn_in_round(2), [false, true]);
    assert!(sandbox.text("output/posterior.svg").contains("3 tails"));

    std::fs::remove_file(sandbox.path("output/posterior.svg")).unwrap();
    lecture("Three");
    assert_eq!(drawn_in_round(3), [true, true]);
    sandbox.ok("check --config l.toml");
}

#[test]
fn watch_follows_the_lecture_its_data_and_its_theme_and_survives_a_bad_edit() {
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
