//! MP4, through ffmpeg.

use serde_json::Value;

use crate::support::*;

#[test]
#[ignore = "needs ffmpeg"]
fn mp4_is_what_slide_programs_want() {
    let sandbox = Sandbox::new();
    let flags = "posterior --tosses 20 --size 801x601 --fps 10 --hold 1.5 --format mp4 --out=-a:b";
    sandbox.ok(&format!("render {flags}"));
    assert_eq!(sandbox.names("-a:b"), ["manifest.json", "posterior.mp4"]);
    let probe: Value =
        serde_json::from_str(&sandbox.tool("ffprobe", "-show_streams -of json ./-a:b/posterior.mp4").ok()).unwrap();
    let found =
        ["codec_name", "pix_fmt", "width", "height", "duration", "color_space", "color_primaries", "color_transfer"]
            .map(|field| probe["streams"][0][field].to_string().replace('"', ""));
    assert_eq!(found, ["h264", "yuv420p", "802", "602", "3.500000", "bt709", "bt709", "iec61966-2-1"]);

    sandbox.ok("render posterior --tosses 20 --size 801x601 --format png");
    sandbox
        .tool("ffmpeg", "-sseof -0.1 -i ./-a:b/posterior.mp4 -frames:v 1 -vf format=rgb24,crop=801:601:0:0 last.png")
        .ok();
    let psnr = sandbox.png("last.png").psnr(&sandbox.png("output/posterior.png"));
    assert!(psnr > 32.0, "{psnr}");

    sandbox.ok(&format!("check {flags}"));
    sandbox.run(&format!("check {flags} --seed 1")).fails(1, &["seed was the default"]);
    // A setting that changes no picture is no difference.
    sandbox.ok(&format!("check {flags} --once --level 0.95"));
    sandbox.write("-a:b/posterior.mp4", "other");
    sandbox.run(&format!("check {flags}")).fails(1, &["not the file that the manifest records"]);
}

#[test]
#[ignore = "needs ffmpeg"]
fn check_sees_a_change_in_a_video_that_no_setting_or_value_shows() {
    let sandbox = Sandbox::new();
    let flags = "posterior --data-file data.txt --size 400x300 --format mp4";
    sandbox.write("data.txt", "yes no yes");
    sandbox.ok(&format!("render {flags}"));
    sandbox.ok(&format!("check {flags}"));
    sandbox.write("data.txt", "H T H");
    sandbox.run(&format!("check {flags}")).fails(1, &["posterior.mp4", "its pictures or its timing differ"]);
}

#[test]
#[ignore = "needs ffmpeg"]
fn the_video_lasts_as_long_as_the_gif() {
    for flags in ["--data hthhtth", "--frames 200", "--data hth --fps 3 --tween 4", "--tosses 0", "--duration 7.77"] {
        let sandbox = Sandbox::new();
        sandbox.ok(&format!("render posterior --size 320x240 --format gif,mp4 {flags}"));
        let gif: u16 = sandbox.gif("output/posterior.gif", |_, _| ()).0.iter().sum();
        let probe = sandbox.tool("ffprobe", "-show_entries stream=duration -of csv=p=0 output/posterior.mp4").ok();
        let video = (probe.trim().parse::<f64>().unwrap() * 100.0).round() as u16;
        assert!(video.abs_diff(gif) <= 1, "{video} and {gif} with {flags}");
    }
}

/// A command whose `ffmpeg` is this shell script, in which `$real` is the one on the path.
#[cfg(unix)]
fn with_ffmpeg(sandbox: &Sandbox, script: &str, arguments: &str) -> std::process::Command {
    let path = std::env::var("PATH").unwrap();
    sandbox.write("bin/ffmpeg", format!("#!/bin/sh\nPATH='{path}'\nreal=$(command -v ffmpeg)\n{script}\n"));
    sandbox.tool("chmod", "+x bin/ffmpeg").ok();
    let mut command = sandbox.command(BAYESREEL, arguments);
    command.env("PATH", sandbox.path("bin"));
    command
}

#[test]
#[cfg(unix)]
fn an_ffmpeg_without_h264_is_refused_before_any_work() {
    let sandbox = Sandbox::new();
    let mut command = with_ffmpeg(&sandbox, "echo ' V....D mpeg4 MPEG-4 part 2'", "render posterior --format gif,mp4");
    Ran::from(command.output().unwrap()).fails(3, &["libx264 or libopenh264"]);
    assert!(!sandbox.path("output").exists());
}

#[test]
#[cfg(unix)]
fn ctrl_c_while_ffmpeg_finishes_is_not_its_fault() {
    let sandbox = Sandbox::new();
    let script = "[ $1 = -encoders ] && exec echo ' V libx264'\ncat >/dev/null; kill -INT $PPID; sleep 0.2; exit 255";
    let mut command = with_ffmpeg(&sandbox, script, "render posterior --data h --size 320x240 --format mp4");
    let ran = Ran::from(command.output().unwrap());
    ran.fails(130, &["interrupted"]);
    assert!(!ran.err.contains("ffmpeg"));
}

#[test]
#[cfg(unix)]
#[ignore = "needs an ffmpeg with libopenh264, such as conda-forge's"]
fn openh264_stands_in_for_x264() {
    let sandbox = Sandbox::new();
    let script =
        "case \"$*\" in -encoders) $real -encoders | grep -v libx264;; *libx264*) exit 1;; *) exec $real \"$@\";; esac";
    let mut command = with_ffmpeg(&sandbox, script, "render posterior --data hth --format mp4,png");
    Ran::from(command.output().unwrap()).ok();
    sandbox.tool("ffmpeg", "-i output/posterior.mp4 -update 1 -vf format=rgb24 last.png").ok();
    let psnr = sandbox.png("last.png").psnr(&sandbox.png("output/posterior.png"));
    assert!(psnr > 32.0, "{psnr}");
}

#[test]
fn a_video_too_large_for_windows_gets_a_note() {
    let sandbox = Sandbox::new();
    let cases = [("2560x1440", false), ("3840x2160", true), ("3840x2160 --fps 25", false), ("5120x2880 --fps 1", true)];
    for (flags, is_too_large) in cases {
        let ran = sandbox.run(&format!("check posterior --data h --format mp4 --size {flags}"));
        assert_eq!(ran.err.contains("level 5.1"), is_too_large, "{flags}");
    }
}
