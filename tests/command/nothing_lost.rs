use std::io::{BufRead, BufReader};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::{Child, Stdio};

use crate::support::*;

const QUICK: &str = "render posterior evidence --size 400x300 --tosses 5";

fn with_earlier_figures() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.ok(QUICK);
    sandbox
}

/// A long render, caught in the middle of its second figure.
fn in_mid_render(sandbox: &Sandbox) -> Child {
    let child = sandbox
        .command(BAYESREEL, "render evidence posterior --frames 10000 --size 3840x2160")
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    wait_until(|| sandbox.path("output/.bayesreel-partial/1").metadata().is_ok_and(|file| file.len() > 0));
    child
}

/// A limit on file size makes writes fail part-way, as a full disk does, and needs no privileges.
#[test]
fn a_full_disk_leaves_the_earlier_files() {
    let sandbox = with_earlier_figures();
    let before = sandbox.files("output");
    let script = format!("trap \"\" XFSZ; ulimit -f 600; exec \"{BAYESREEL}\" render evidence posterior");
    sandbox
        .tool("sh", &format!("-c '{script}'"))
        .fails(3, &["could not write output/posterior.gif", "free some space"]);
    assert!(sandbox.files("output") == before);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_standard_output_is_reported() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    Ran::from(Sandbox::new().command(BAYESREEL, "table --steps").stdout(full).output().unwrap())
        .fails(3, &["No space left"]);
}

/// Runs as a user who may write anywhere in the sandbox but in `read_only`.
fn run_with_read_only(sandbox: &Sandbox, read_only: &str, arguments: &str) -> Ran {
    // Root may write anywhere, so it runs a copy as nobody.
    sandbox.tool("cp", &format!("'{BAYESREEL}' copy")).ok();
    let mut command = sandbox.command(sandbox.path("copy").to_str().unwrap(), arguments);
    if sandbox.path("copy").metadata().unwrap().uid() == 0 {
        command.uid(65534);
    }
    sandbox.tool("chmod", "-R a+rwX .").ok();
    let set_mode =
        |mode: u32| std::fs::set_permissions(sandbox.path(read_only), std::fs::Permissions::from_mode(mode)).unwrap();
    set_mode(0o555);
    let ran = Ran::from(command.output().unwrap());
    set_mode(0o755);
    ran
}

#[test]
fn an_unwritable_folder_is_reported() {
    run_with_read_only(&with_earlier_figures(), "output", QUICK)
        .fails(3, &["could not write in output", "a folder that you can write to"]);
}

#[test]
fn a_failure_while_files_are_put_in_place_is_undone() {
    let sandbox = Sandbox::new();
    sandbox.ok("render posterior --size 400x300 --tosses 5 --format gif,frames");
    let before = sandbox.files("output");
    let arguments = "render evidence posterior --size 400x300 --tosses 5 --theme dark --format gif,frames";
    run_with_read_only(&sandbox, "output/posterior-frames", arguments)
        .fails(3, &["could not write output/posterior-frames/000.png", "a folder that you can write to"]);
    assert!(sandbox.files("output") == before);
    assert!(!sandbox.path("output/evidence-frames").exists());
}

#[test]
fn a_failed_run_removes_the_folders_that_it_made() {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("mine")).unwrap();
    let script = format!("trap \"\" XFSZ; ulimit -f 1; exec \"{BAYESREEL}\" {QUICK} --out mine/new/figures");
    sandbox.tool("sh", &format!("-c '{script}'")).fails(3, &["could not write"]);
    assert!(sandbox.path("mine").exists() && !sandbox.path("mine/new").exists());
}

#[test]
fn a_file_where_a_folder_belongs_is_left_alone_and_the_reverse() {
    let sandbox = Sandbox::new();
    sandbox.write("notes", "mine");
    ["notes", "notes/figures"]
        .iter()
        .for_each(|out| sandbox.run(&format!("{QUICK} --out {out}")).fails(2, &["notes is a file"]));
    sandbox.write("output/evidence.png/notes", "mine");
    sandbox.run(QUICK).fails(2, &["evidence.png is a folder"]);
    assert_eq!(sandbox.names("."), ["notes", "output/evidence.png/notes"]);
}

#[test]
fn ctrl_c_leaves_the_earlier_files_and_nothing_else() {
    let sandbox = with_earlier_figures();
    let before = sandbox.files("output");
    let child = in_mid_render(&sandbox);
    sandbox.tool("sh", &format!("-c 'kill -INT {}'", child.id())).ok();
    Ran::from(child.wait_with_output().unwrap()).fails(130, &["interrupted"]);
    assert!(sandbox.files("output") == before);
}

#[test]
fn what_a_kill_leaves_is_cleared_by_the_next_run() {
    let sandbox = with_earlier_figures();
    let before = sandbox.files("output");
    let mut child = in_mid_render(&sandbox);
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(before.iter().all(|(name, bytes)| sandbox.read(&format!("output/{name}")) == *bytes));
    sandbox.ok(QUICK);
    assert!(sandbox.files("output") == before);
}

#[test]
fn runs_into_one_folder_take_turns() {
    let sandbox = Sandbox::new();
    let figures = ["posterior", "kl", "models", "update", "posterior"];
    let start = |figure| sandbox.command(BAYESREEL, &format!("render {figure} --size 640x360 -q")).spawn().unwrap();
    assert!(figures.map(start).iter_mut().all(|child| child.wait().unwrap().success()));
    assert_eq!(sandbox.names("output"), ["kl.gif", "manifest.json", "models.gif", "posterior.gif", "update.gif"]);
    assert_eq!(sandbox.text("output/manifest.json").matches("\"sha256\"").count(), 4);
    sandbox.ok("check posterior kl models update --size 640x360");
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    let sandbox = Sandbox::new();
    let mut child = sandbox
        .command(BAYESREEL, "table --steps --tosses 1000000")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let ran = Ran::from(child.wait_with_output().unwrap());
    assert!(first.starts_with("n,sum,") && ran.status == Some(0) && ran.err.is_empty(), "{}", ran.err);
}
