//! Every command that the README and the manual show.

use std::fs;

use crate::support::*;

/// The lines of a page's `sh` blocks that call the program, without their comments.
fn commands(page: &str) -> Vec<&str> {
    let blocks = page.split("```sh\n").skip(1).map(|block| block.split("```").next().unwrap());
    let lines = blocks.flat_map(str::lines).map(|line| line.split("  #").next().unwrap());
    let calls = lines.flat_map(|line| line.split(" && ")).map(|call| call.split(" > ").next().unwrap().trim());
    calls.filter_map(|call| call.strip_prefix("bayesreel ").or(call.strip_prefix("cargo run --release -- "))).collect()
}

/// The files that the examples take for granted.
fn readers_folder(has_lecture: bool) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("class.xlsx", fs::read(in_project("tests/data/class.xlsx")).unwrap());
    sandbox.write("docs/gallery/gallery.toml", fs::read(in_project("docs/gallery/gallery.toml")).unwrap());
    sandbox.write("class.csv", "result\n".to_owned() + &"H\nT\nH\n".repeat(4));
    sandbox.write("poll.csv", "party,age\nGreen,34\nRed,17\nRed,52\nGreen,19\n");
    sandbox.write("births.csv", "year,boys,girls\n1990,51,48\n1991,47,50\n");
    sandbox.write("trial.csv", "arm,outcome\ndrug,cured\nplacebo,ill\ndrug,ill\nplacebo,cured\ndrug,cured\n");
    sandbox.write("people.csv", "weight,height\n48,152\n36,140\n53,157\n41,145\n");
    if has_lecture {
        let page = fs::read_to_string(in_project("docs/lectures.md")).unwrap();
        sandbox.write("lecture.toml", page.split("```toml\n").nth(1).unwrap().split("```").next().unwrap());
    }
    sandbox
}

fn run_those(are_wanted: fn(&str) -> bool) -> usize {
    let pages = fs::read_dir(in_project("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut count = 0;
    for page in pages.filter(|path| path.is_file()).chain([in_project("README.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        let sandbox = readers_folder(!page.ends_with("README.md"));
        for command in commands(&text).into_iter().filter(|command| are_wanted(command)) {
            println!("{}: {command}", page.display());
            // Watching has its own tests, and would never end.
            sandbox.ok(&command.replace(" --watch", ""));
            count += 1;
        }
    }
    count
}

#[test]
fn every_command_in_the_manual_runs() {
    assert!(run_those(|command| !command.contains("mp4")) > 50);
}

#[test]
#[ignore = "needs ffmpeg"]
fn so_does_every_command_for_a_video() {
    assert!(run_those(|command| command.contains("mp4")) > 0);
}
