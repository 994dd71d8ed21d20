//! Our files in the programs that lecturers open them with.

use serde_json::Value;

use crate::support::*;

/// Halves the size, since rasterisers differ in how they smooth an edge but not in where it is.
fn halved(image: &Image) -> Image {
    let rows = image.pixels.chunks_exact(2 * image.width);
    let mean = |rows: &[[u8; 4]], x: usize| {
        std::array::from_fn(|i| {
            ([x, x + 1, x + image.width, x + image.width + 1].map(|at| u32::from(rows[at][i])).iter().sum::<u32>() / 4)
                as u8
        })
    };
    Image {
        width: image.width / 2,
        pixels: rows.flat_map(|rows| (0..image.width / 2).map(move |x| mean(rows, 2 * x))).collect(),
    }
}

#[test]
#[ignore = "needs rsvg-convert and pdftoppm"]
fn svg_and_pdf_look_like_the_png() {
    for flags in [
        "--tosses 24",
        "--theme dark --tosses 50000 --prior jeffreys --prior point(0.5) --intervals",
        "--theme print --family poisson",
    ] {
        let sandbox = Sandbox::new();
        sandbox.ok(&format!("render all --format png,svg,pdf --out . {flags}"));
        for figure in sandbox.names(".").iter().filter_map(|name| name.strip_suffix(".svg")) {
            let ours = sandbox.png(&format!("{figure}.png"));
            sandbox.tool("rsvg-convert", &format!("{figure}.svg -o svg.png")).ok();
            // Poppler widens thin shapes to whole pixels, so it draws large and is scaled down.
            let poppler = sandbox.tool("pdftoppm", &format!("-png -r 384 -singlefile {figure}.pdf pdf"));
            assert_eq!(poppler.err, "");
            let (svg, pdf) = (ours.psnr(&sandbox.png("svg.png")), ours.psnr(&halved(&halved(&sandbox.png("pdf.png")))));
            assert!(svg > 35.0 && pdf > 31.0, "{figure} {flags}: SVG {svg} dB, PDF {pdf} dB");
        }
    }
}

#[test]
#[ignore = "needs pdflatex and poppler"]
fn pdflatex_builds_a_deck() {
    for out in ["output", "my figures", "week_3/a b"] {
        let sandbox = Sandbox::new();
        sandbox.write("l.toml", "version = 1\n[[figure]]\nkind = \"posterior\"\nname = \"coin_1\"");
        sandbox.ok(&format!("render --config l.toml --data hthhtth --size 1920x720 --prior uniform --title '{HOSTILE_LABEL}' --format beamer,pdf --out '{out}'"));
        let frames = format!(
            r"\begin{{frame}}{{Coin}}\input{{{out}/coin_1.tex}}\end{{frame}}\begin{{frame}}\includegraphics[width=\linewidth]{{{out}/coin_1.pdf}}\end{{frame}}"
        );
        sandbox.write(
            "deck.tex",
            format!(r"\documentclass{{beamer}}\usepackage{{animate}}\begin{{document}}{frames}\end{{document}}"),
        );
        // animate needs a second run to place its poster.
        let [_, log] =
            [(); 2].map(|()| sandbox.tool("pdflatex", "-interaction=nonstopmode -halt-on-error deck.tex").ok());
        assert!(!log.contains("Overfull"), "{log}");
        assert!(
            sandbox
                .tool("pdfinfo", &format!("'{out}/coin_1-frames.pdf'"))
                .ok()
                .lines()
                .any(|line| words(line) == ["Pages:", "8"])
        );
        let poster = sandbox.tool("pdftotext", "-l 1 deck.pdf -").ok();
        assert!(poster.contains("Posterior after 7 tosses") && !poster.contains("after 6 tosses"), "{poster}");
        assert!(sandbox.tool("pdftotext", "-f 2 deck.pdf -").ok().contains(HOSTILE_LABEL));
    }
}

#[test]
#[ignore = "needs ffmpeg"]
fn mp4_is_what_slide_programs_want() {
    let sandbox = Sandbox::new();
    let flags = "posterior --tosses 20 --size 801x601 --fps 10 --hold 1.5 --format mp4 --out=-a:b";
    sandbox.ok(&format!("render {flags}"));
    assert_eq!(sandbox.names("-a:b"), ["manifest.json", "posterior.mp4"]);
    let probe: Value =
        serde_json::from_str(&sandbox.tool("ffprobe", "-show_streams -of json ./-a:b/posterior.mp4").ok()).unwrap();
    let found = ["codec_name", "pix_fmt", "width", "height", "duration"]
        .map(|field| probe["streams"][0][field].to_string().replace('"', ""));
    assert_eq!(found, ["h264", "yuv420p", "802", "602", "3.500000"]);

    sandbox.ok("render posterior --tosses 20 --size 801x601 --format png");
    sandbox
        .tool("ffmpeg", "-sseof -0.2 -i ./-a:b/posterior.mp4 -frames:v 1 -vf format=rgb24,crop=801:601:0:0 last.png")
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
#[ignore = "needs Chromium, Node.js and playwright-core"]
fn chromium_plays_the_player_and_decodes_the_gif() {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!(
        "render posterior --frames 60 --at 37 --prior '{HOSTILE_LABEL}=uniform' --prior beta(5,1) --format html,gif,png"
    ));
    let script = in_project("tests/browser/drive.cjs");
    let decoded: Vec<u32> =
        serde_json::from_str(&sandbox.tool("node", &format!("'{}' output '{HOSTILE_LABEL}'", script.display())).ok())
            .unwrap();
    let mut meant = Vec::new();
    sandbox.gif("output/posterior.gif", |_, frame| {
        meant.push(
            frame
                .pixels
                .as_flattened()
                .iter()
                .fold(0x811c_9dc5u32, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)),
        );
    });
    assert_eq!(decoded, meant);
    let psnr = halved(&sandbox.png("output/frame-37.png")).psnr(&halved(&sandbox.png("output/posterior.png")));
    assert!(psnr > 35.0, "{psnr}");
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

#[test]
#[ignore = "needs Chromium, Node.js and playwright-core"]
fn the_player_keeps_the_time_of_the_gif() {
    let sandbox = Sandbox::new();
    sandbox.ok("render posterior --data hthhtth --size 320x240 --tween 4 --format html,gif");
    let script = in_project("tests/browser/timing.cjs");
    let played: Value =
        serde_json::from_str(&sandbox.tool("node", &format!("'{}' output", script.display())).ok()).unwrap();
    let delays = sandbox.gif("output/posterior.gif", |_, _| ()).0;
    let arrivals: Vec<u16> =
        (1..=7).map(|frame| 5 * frame).chain([36]).map(|picture| delays[..picture].iter().sum()).collect();
    assert_eq!(played, serde_json::json!({"delays": delays, "arrivals": arrivals}));
}

#[test]
#[ignore = "needs bash, zsh and fish"]
fn shells_load_the_completions() {
    let sandbox = Sandbox::new();
    ["bash", "zsh", "fish"].iter().for_each(|shell| sandbox.write(shell, sandbox.ok(&format!("completions {shell}"))));
    let bash = "source ./bash; COMP_WORDS=(bayesreel render --kl-d); COMP_CWORD=2; _bayesreel bayesreel --kl-d render; echo $COMPREPLY";
    assert_eq!(sandbox.tool("bash", &format!("-c '{bash}'")).ok(), "--kl-direction\n");
    assert!(
        sandbox
            .tool("fish", "-c 'source ./fish; complete -C \"bayesreel render --kl-d\"'")
            .ok()
            .starts_with("--kl-direction")
    );
    let zsh = "autoload -U compinit; compinit -u -D; source ./zsh; echo $_comps[bayesreel]";
    assert_eq!(sandbox.tool("zsh", &format!("-fc '{zsh}'")).ok(), "_bayesreel\n");
}
