use gif::Repeat;

use crate::support::*;

#[test]
fn the_main_job_writes_three_figures() {
    let sandbox = Sandbox::new();
    let ran = sandbox.run("render --frames 200");
    assert_eq!(ran.err, "", "a pipe gets no progress bar");
    let said = ran.ok();
    assert!(said.lines().count() == 3 && said.contains("201 frames (the opening one + 200), 1280x720"), "{said}");
    assert_eq!(sandbox.names("output"), ["evidence.png", "kl.gif", "manifest.json", "posterior.gif"]);

    let (delays, repeat) = sandbox.gif("output/posterior.gif", |index, frame| {
        for color in [0xffffff, 0x1f2333, 0x5b6474, 0xe6e8ec] {
            assert!(frame.places(color).nth(100).is_some(), "frame {index} lacks {color:06x}");
        }
        // In the plot, and not only in the legend.
        for color in [0x0072b2, 0xd55e00, 0x009e73] {
            assert!(frame.places(color).filter(|(x, _)| *x < 950).nth(50).is_some(), "frame {index} lacks {color:06x}");
        }
    });
    assert_eq!((delays.len(), delays[0], delays[200], repeat), (201, 150, 200, Repeat::Infinite));
    assert!(delays.iter().sum::<u16>() <= 2000 && delays[1..=10].iter().sum::<u16>() >= 300, "{delays:?}");
    assert_eq!(sandbox.gif("output/kl.gif", |_, _| ()).0, [vec![5; 200], vec![200]].concat());
}

/// What the command said, and the GIF's delays.
fn timed(sandbox: &Sandbox, flags: &str) -> (String, Vec<u16>) {
    let said = sandbox.ok(&format!("render posterior --size 320x240 --data hthhtth {flags}"));
    (said, sandbox.gif("output/posterior.gif", |_, _| ()).0)
}

#[test]
fn a_few_tosses_glide_but_frames_and_beamer_keep_to_the_steps() {
    let sandbox = Sandbox::new();
    let (said, delays) = timed(&sandbox, "--format gif,frames,beamer");
    let seconds = f64::from(delays.iter().sum::<u16>()) / 100.0;
    assert!((8.0..=14.0).contains(&seconds) && delays.len() > 50, "{delays:?}");
    let summary = format!("8 frames (the opening one + 7) and {} in-betweens, 320x240, {seconds} s", delays.len() - 8);
    assert!(said.contains(&summary) && said.matches("in-betweens").count() == 1, "{said}");
    assert_eq!(sandbox.names("output/posterior-frames").len(), 8);
    for (flags, rate) in [("--duration 16", "]{0.5}"), ("--fps 7.5", "]{7.5}")] {
        timed(&sandbox, &format!("--format beamer {flags}"));
        assert!(sandbox.text("output/posterior.tex").contains(rate), "{flags}");
    }
}

#[test]
fn flags_override_the_pace() {
    let sandbox = Sandbox::new();
    assert_eq!(timed(&sandbox, "--fps 20").1, [5, 5, 5, 5, 5, 5, 5, 200]);
    sandbox.write("fps.toml", "version = 1\nfps = 10");
    sandbox.write("duration.toml", "version = 1\nduration = 30\nframes = 7");
    for (flags, pictures, centiseconds) in [
        ("--frames 7 --tween 3 --duration 6.5", 29, 650),
        ("--fps 2 --tween 9", 71, 550),
        ("--config duration.toml", 8, 3000),
        ("--config duration.toml --fps 10", 8, 270),
        ("--config fps.toml --duration 4 --tween 0", 8, 400),
    ] {
        let delays = timed(&sandbox, flags).1;
        assert_eq!((delays.len(), delays.iter().sum::<u16>()), (pictures, centiseconds), "{flags}");
    }
    // A still has no timing to refuse.
    sandbox.ok("render posterior --size 320x240 --format png --duration 1 --fps 5 --tween 101");
}

#[test]
fn timing_does_not_drift() {
    let sandbox = Sandbox::new();
    sandbox.ok("render kl --size 320x240 --fps 30 --hold 0.75 --once");
    let (delays, _) = sandbox.gif("output/kl.gif", |_, _| ());
    assert_eq!((delays.len(), delays[100], delays[..99].iter().sum::<u16>()), (101, 75, 330));
    assert!(delays[..100].iter().all(|delay| [3, 4].contains(delay)));
    assert!(!sandbox.read("output/kl.gif").windows(8).any(|bytes| bytes == b"NETSCAPE"), "once is no loop block");
    sandbox.ok("render kl --size 320x240 --fps 50 --hold 0 --frames 3");
    assert_eq!(sandbox.gif("output/kl.gif", |_, _| ()).0, [2; 4]);
}

/// Beta(5, 4) peaks at 4/7, with density 280 × (4/7)⁴ (3/7)³ = 2.3500.
#[test]
fn a_peak_is_where_the_mathematics_puts_it() {
    let sandbox = Sandbox::new();
    sandbox.ok("render posterior --data hthhtth --prior uniform --y-range 0,4");
    let mut last = None;
    sandbox.gif("output/posterior.gif", |_, frame| last = Some(frame.clone()));
    let frame = last.unwrap();
    // The grid's outermost lines are at μ = 1 and density 4; the axes are at 0.
    let longest = |color: u32, key: fn((usize, usize)) -> usize| {
        let mut counts = std::collections::BTreeMap::new();
        frame.places(color).for_each(|place| *counts.entry(key(place)).or_insert(0) += 1);
        counts.into_iter().filter(|(_, count)| *count > 300).map(|(line, _)| line as f64).collect::<Vec<_>>()
    };
    let (left, right) = (longest(0x9aa1ad, |(x, _)| x)[0], *longest(0xe6e8ec, |(x, _)| x).last().unwrap());
    let rows = longest(0xe6e8ec, |(_, y)| y);
    let (top, per_unit) = (rows[0], (rows[2] - rows[0]) / if rows.len() > 4 { 1.0 } else { 2.0 });
    let curve: Vec<_> = frame.places(0x0072b2).filter(|&(x, _)| (x as f64) < right).collect();
    let summit: Vec<_> = curve.iter().filter(|(_, y)| *y == curve[0].1).collect();
    let x = summit.iter().map(|(x, _)| *x as f64).sum::<f64>() / summit.len() as f64;
    assert!((x - (left + (right - left) * 4.0 / 7.0)).abs() <= 2.0, "{x} between {left} and {right}");
    assert!((curve[0].1 as f64 + 1.0 - (top + (4.0 - 2.35) * per_unit)).abs() <= 1.5, "{:?} in {rows:?}", curve[0]);
}

#[test]
fn gifs_are_close_to_the_true_colour_frames() {
    let twelve: String = (1..=12).map(|k| format!("--prior beta({k},{}) ", 26 - 2 * k)).collect();
    for flags in ["--frames 200", &format!("--frames 40 --theme dark {twelve}")] {
        let sandbox = Sandbox::new();
        sandbox.ok(&format!("render posterior --format gif,frames {flags}"));
        sandbox.gif("output/posterior.gif", |index, frame| {
            if index % 9 == 2 {
                let psnr = frame.psnr(&sandbox.png(&format!("output/posterior-frames/{index:03}.png")));
                assert!(psnr >= 48.0, "frame {index} has {psnr} dB with {flags}");
            }
        });
    }
}

#[test]
fn the_bytes_never_depend_on_threads_locale_time_zone_fonts_or_folder() {
    let render = |threads: u32, environment: &[(&str, &str)]| {
        let sandbox = Sandbox::new();
        let flags = format!(
            "render all --frames 23 --tosses 50 --size 480x320 --format gif,png,svg,pdf,html,frames,beamer --threads {threads}"
        );
        Ran::from(sandbox.command(BAYESREEL, &flags).envs(environment.iter().copied()).output().unwrap()).ok();
        sandbox.files("output")
    };
    let first = render(1, &[("LC_ALL", "C"), ("TZ", "UTC")]);
    assert_eq!(first.len(), 13 * (7 + 24) + (7 + 1) + 1);
    assert!(first == render(2, &[("LC_ALL", "de_DE.UTF-8"), ("TZ", "Asia/Kathmandu")]));
    assert!(first == render(64, &[("FONTCONFIG_FILE", "/nonexistent"), ("HOME", "/nonexistent")]));
}

#[test]
fn edge_cases_render() {
    for (flags, frames) in [
        ("--mu 0 --tosses 9", 10),
        ("--mu 1 --tosses 9", 10),
        ("--tosses 1", 2),
        ("--tosses 0", 1),
        ("--data hth --frames 200", 4),
        ("--tosses 600", 501),
    ] {
        let sandbox = Sandbox::new();
        let said = sandbox.ok(&format!("render posterior evidence --size 320x240 --format gif,png {flags}"));
        let words = words(said.lines().next().unwrap());
        let count = |unit: &str| {
            words.windows(2).find(|pair| pair[1].starts_with(unit)).map_or(0, |pair| pair[0].parse().unwrap())
        };
        let images = sandbox.gif("output/posterior.gif", |_, _| ()).0.len();
        assert_eq!((count("frame"), images), (frames, frames + count("in-between")), "{flags}");
    }
}
