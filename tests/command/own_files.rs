//! Files that bayesreel did not write, or that were edited since, stay unless `--force` is given.

use crate::support::*;

const RENDER: &str = "render posterior --size 400x300 --data hth";
const CHECK: &str = "check posterior --size 400x300 --data hth";

#[test]
fn a_users_file_is_refused_before_anything_is_written() {
    let sandbox = Sandbox::new();
    sandbox.write("posterior.tex", "my talk");
    let command = format!("{RENDER} --format gif,frames,beamer --out .");
    sandbox.run(&command).fails(2, &["posterior.tex is not recorded", "--force"]);
    assert_eq!(std::fs::read_dir(sandbox.path(".")).unwrap().count(), 1);
    assert_eq!(sandbox.text("posterior.tex"), "my talk");
    sandbox.ok(&format!("{command} --force"));
    assert!(sandbox.text("posterior.tex").contains("animategraphics"));
}

#[test]
fn an_edited_file_is_kept_and_check_does_not_offer_to_force_it() {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("{RENDER} --format svg,png"));
    sandbox.write("output/posterior.svg", sandbox.text("output/posterior.svg") + "<!-- mine -->");
    let before = sandbox.files("output");
    sandbox.run(&format!("{RENDER} --format svg,png --theme dark")).fails(2, &["posterior.svg was edited"]);
    sandbox.run(&format!("{CHECK} --format svg --force")).fails(1, &["it was edited", "--format svg\n", "your work"]);
    assert!(sandbox.files("output") == before);
}

#[test]
fn windows_line_endings_are_no_edit() {
    let sandbox = Sandbox::new();
    let render = format!("{RENDER} --format svg,html,beamer");
    sandbox.ok(&render);
    let names =
        ["posterior.svg", "posterior.html", "posterior.tex", "manifest.json"].map(|name| format!("output/{name}"));
    for name in &names {
        sandbox.write(name, sandbox.text(name).replace('\n', "\r\n"));
    }
    let before = sandbox.files("output");
    sandbox.ok(&render);
    assert!(sandbox.files("output") == before);
    sandbox.ok(&format!("{render} --theme dark --fps 5"));
    assert!(names.iter().all(|name| !sandbox.text(name).contains('\r')));
}

#[test]
fn without_a_manifest_only_the_same_bytes_are_no_conflict() {
    let sandbox = Sandbox::new();
    let render = "render kl --size 320x240 --frames 7 --format frames";
    sandbox.ok(render);
    let before = sandbox.files("output");
    std::fs::remove_file(sandbox.path("output/manifest.json")).unwrap();
    sandbox.run(&format!("{render} --theme dark")).fails(2, &["000.png is not recorded", "and 3 more"]);
    assert!(sandbox.ok(render).contains("unchanged"));
    assert!(sandbox.files("output") == before);
}

#[cfg(unix)]
#[test]
fn a_link_is_the_users_and_is_never_written_through() {
    for name in ["posterior.gif", "manifest.json"] {
        let sandbox = Sandbox::new();
        sandbox.ok(RENDER);
        let link = sandbox.path(&format!("output/{name}"));
        std::fs::rename(&link, sandbox.path("moved")).unwrap();
        std::os::unix::fs::symlink("../moved", &link).unwrap();
        let before = sandbox.read("moved");
        sandbox.ok(RENDER);
        sandbox.run(&format!("{RENDER} --fps 5")).fails(2, &[&format!("{name} is a link")]);
        assert!(link.is_symlink());
        sandbox.ok(&format!("{RENDER} --fps 5 --force"));
        assert!(!link.is_symlink() && sandbox.read("moved") == before);

        std::fs::remove_file(&link).unwrap();
        std::os::unix::fs::symlink("nowhere", &link).unwrap();
        sandbox.run(RENDER).fails(2, &[&format!("{name} is a link")]);
    }
}

#[cfg(unix)]
#[test]
fn a_named_pipe_is_never_opened() {
    let sandbox = Sandbox::new();
    sandbox.tool("mkfifo", "posterior.gif").ok();
    sandbox.run(&format!("{RENDER} --out .")).fails(2, &["posterior.gif is not recorded"]);
    sandbox.run(&format!("{CHECK} --out .")).fails(1, &["it is missing"]);
}

#[test]
fn a_report_keeps_a_users_page() {
    let sandbox = Sandbox::new();
    sandbox.ok(RENDER);
    sandbox.write("index.html", "my course");
    sandbox.write("manifest.json", r#"{"name": "a web app"}"#);
    let before = sandbox.files(".");
    sandbox.run(&format!("{CHECK} --theme dark --report .")).fails(2, &["index.html", "another --report"]);
    assert!(sandbox.files(".") == before);
    sandbox.ok(&format!("{CHECK} --report . --force"));
    assert!(sandbox.text("index.html").contains("0 of 1 files differ"));
}

#[test]
fn a_report_replaces_the_last_and_may_share_a_folder_with_figures() {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("{RENDER} --format png,svg"));
    sandbox.ok(&format!("{RENDER} --out shared"));
    let figures = sandbox.files("shared");
    sandbox.run(&format!("{CHECK} --format png,svg --theme dark --report shared")).fails(1, &["report:"]);
    assert!(sandbox.path("shared/posterior.png.diff.png").exists());
    sandbox.write("shared/posterior.svg.diff.svg", "annotated");

    sandbox.ok(&format!("{CHECK} --format png,svg --report shared"));
    assert!(!sandbox.path("shared/posterior.png.diff.png").exists());
    assert_eq!(sandbox.text("shared/posterior.svg.diff.svg"), "annotated");
    assert!(figures.iter().all(|(name, bytes)| sandbox.read(&format!("shared/{name}")) == *bytes));

    sandbox.write("l.toml", "version = 1\n[[figure]]\nkind = \"kl\"\nname = \"index\"\nframes = 2\nformat = \"html\"");
    sandbox.run("render --config l.toml --out shared").fails(2, &["index.html is not recorded"]);
    sandbox.write("shared/.bayesreel-report.json", r#"{"../l.toml": ""}"#);
    sandbox.run(&format!("{CHECK} --report shared")).fails(2, &["is damaged"]);
}
