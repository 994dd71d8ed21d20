use crate::support::*;

const SMALL: &str = "--size 400x300 --tosses 12";

#[test]
fn stills_carry_their_description() {
    let sandbox = Sandbox::new();
    sandbox.ok("render posterior --data hthhtth --at 4 --format png,svg");
    let reader = png::Decoder::new(std::io::Cursor::new(sandbox.read("output/posterior.png"))).read_info().unwrap();
    let description =
        reader.info().utf8_text.iter().find(|chunk| chunk.keyword == "Description").unwrap().get_text().unwrap();
    assert!(
        description
            .starts_with("Posterior after 4 tosses: 3 heads, 1 tail. Model 1: prior Beta(1, 5), posterior Beta(4, 6)"),
        "{description}"
    );
    let svg = sandbox.text("output/posterior.svg");
    assert!(
        svg.contains("<title>Posterior after 4 tosses</title>")
            && svg.contains(&format!("<desc>{}</desc>", description.replace('\'', "&#39;")))
    );
    assert!(!svg.contains("<image") && !svg.contains("<text") && !svg.contains("font-family"));
}

#[test]
fn a_still_is_the_frame_of_its_step() {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("render all {SMALL} --at 7 --format png,frames"));
    for still in sandbox.names("output").iter().filter(|name| name.ends_with(".png") && !name.contains('/')) {
        let frame = match &still[..still.len() - 4] {
            "prior" => "prior-frames/000".into(),
            // Its frames skip steps.
            "metropolis" => continue,
            figure => format!("{figure}-frames/007"),
        };
        assert!(sandbox.png(&format!("output/{still}")) == sandbox.png(&format!("output/{frame}.png")), "{still}");
    }
}

#[test]
fn transparent_stills_have_no_background() {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("render posterior {SMALL} --format png"));
    let opaque = sandbox.png("output/posterior.png");
    sandbox.ok(&format!("render posterior {SMALL} --format png --transparent"));
    let mut clear = sandbox.png("output/posterior.png");
    assert_eq!(clear.pixels[0][3], 0);
    clear.pixels.iter_mut().for_each(|pixel| {
        *pixel = pixel.map(|channel| 255 - (u32::from(255 - channel) * u32::from(pixel[3]) / 255) as u8)
    });
    assert!(clear.psnr(&opaque) > 50.0);
}

#[test]
fn a_format_that_cannot_be_transparent_says_so() {
    let sandbox = Sandbox::new();
    let notes = |formats: &str| {
        sandbox.run(&format!("render posterior kl {SMALL} --frames 2 --transparent --format {formats}")).err
    };
    let said = notes("gif,png,html");
    assert!(said.contains("had no effect on gif") && said.contains("had no effect on html"), "{said}");
    assert_eq!(said.lines().count(), 2);
    assert_eq!(notes("png,svg,pdf,frames,beamer"), "");
}

#[test]
fn a_file_name_is_refused_as_the_output_folder() {
    let sandbox = Sandbox::new();
    let cases = [
        ("--out talk.mp4", "--format mp4 --out .\n"),
        ("--out=slides/Talk.GIF --format png", "--format gif --out slides\n"),
        ("--out 'my slides/talk.tex'", "--format beamer --out 'my slides'\n"),
        ("--out talk.Pdf", "--format pdf --out .\n"),
    ];
    for command in ["render", "check"] {
        for (flags, meant) in cases {
            let meant = format!("bayesreel {command} posterior {SMALL} {meant}");
            sandbox.run(&format!("{command} posterior {SMALL} {flags}")).fails(2, &["takes a folder", &meant]);
        }
    }
    sandbox.write("l.toml", "version = 1\nout = \"talk.html\"");
    sandbox.run("render --config l.toml").fails(2, &["l.toml:2", "format = \"html\""]);
    assert_eq!(sandbox.names("."), ["l.toml"]);

    std::fs::create_dir(sandbox.path("old.mp4")).unwrap();
    for folder in ["old.mp4", "new.mp4/", "week.3"] {
        sandbox.ok(&format!("render evidence {SMALL} --out {folder}"));
        assert_eq!(sandbox.names(folder), ["evidence.png", "manifest.json"]);
    }
}

#[test]
fn a_shorter_rerun_removes_only_its_own_stale_frames() {
    let sandbox = Sandbox::new();
    sandbox.ok("render kl --format frames --size 320x240 --frames 6");
    sandbox.write("output/kl-frames/007.png", "the user's");
    sandbox.write("output/kl-frames/005.png", "edited by the user");
    sandbox.ok("render kl --format frames --size 320x240 --frames 2");
    assert_eq!(sandbox.names("output/kl-frames"), ["000.png", "001.png", "002.png", "005.png", "007.png"]);
    sandbox.ok("render kl --format frames --size 320x240 --frames 1000");
    let names = sandbox.names("output/kl-frames");
    assert_eq!((names.len(), names[0].as_str(), names[1002].as_str()), (1003, "0000.png", "1000.png"));
}

#[test]
fn a_label_stays_text_in_every_format() {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("render posterior --tosses 3 --prior '{HOSTILE_LABEL}=uniform' --title '<!--{{{{script}}}}\"' --format svg,html,beamer"));
    for name in ["output/posterior.svg", "output/posterior.html"] {
        let text = sandbox.text(name);
        assert!(text.contains(r"&lt;/text&gt;&lt;script&gt;alert(1)&lt;/script&gt; &amp; 50% $5 x_1 \relax"), "{name}");
        assert!(
            !text.contains("<script>alert")
                && !text.contains("<!--")
                && text.contains("<title>&lt;!--{{script}}&quot;</title>"),
            "{name}"
        );
    }
    assert!(!sandbox.text("output/posterior.tex").contains("alert"));
}

#[test]
fn the_pdf_blends_in_rgb_and_has_no_date() {
    let sandbox = Sandbox::new();
    sandbox.ok("render posterior --format pdf");
    let pdf = String::from_utf8_lossy(&sandbox.read("output/posterior.pdf")).into_owned();
    assert!(pdf.contains("/S /Transparency") && pdf.contains("/CS /DeviceRGB"));
    assert!(pdf.contains("/MediaBox [0 0 960 540]") && ["Date", "/ID", "/Image"].iter().all(|key| !pdf.contains(key)));
}

#[test]
fn without_ffmpeg_only_mp4_fails_and_before_any_work() {
    let sandbox = Sandbox::new();
    let run = |formats: &str| {
        Ran::from(
            sandbox
                .command(BAYESREEL, &format!("render kl {SMALL} --frames 3 --format {formats}"))
                .env("PATH", "")
                .output()
                .unwrap(),
        )
    };
    run("gif,mp4").fails(3, &["needs ffmpeg", "apt install ffmpeg"]);
    assert!(!sandbox.path("output").exists());
    run("gif,png,svg,pdf,html,frames,beamer").ok();
}

#[test]
fn themes_can_be_chosen_and_overridden() {
    let sandbox = Sandbox::new();
    let render = |theme: &str| {
        sandbox.ok(&format!("render posterior --format png --theme {theme}"));
        sandbox.png("output/posterior.png")
    };
    assert!(render("print").pixels.iter().all(|[r, g, b, _]| r == g && g == b));
    sandbox.write("uni.toml", "base = \"dark\"\ncolors = [\"#a51c30\", \"#0f0\"]\n");
    let own = render("uni.toml");
    assert!(
        own.pixels[0] == rgba(0x14171f) && own.places(0xa51c30).count() > 500 && own.places(0x00ff00).count() > 500
    );
    for (line, parts) in [
        ("colours = []", ["bad.toml:2", "did you mean 'colors'"]),
        ("grid = \"blue\"", ["bad.toml:2", "not a colour"]),
        ("dashes = [[0, 0]]", ["bad.toml:2", "gap"]),
    ] {
        sandbox.write("bad.toml", format!("# A theme\n{line}"));
        sandbox.run("render --theme bad.toml").fails(2, &parts);
    }
}

#[test]
fn a_font_file_supplies_missing_characters() {
    let sandbox = Sandbox::new();
    // DejaVu Serif has this italic A, and the embedded DejaVu Sans does not.
    let flags = "render posterior --format svg --prior 𝐴=uniform";
    sandbox.run(flags).fails(2, &["U+1D434"]);
    sandbox.write("serif.ttf", dejavu::serif::regular());
    sandbox.ok(&format!("{flags} --font serif.ttf"));
    assert!(
        sandbox.text("output/posterior.svg").lines().any(|line| line.starts_with("<path id=\"g3-") && line.len() > 100)
    );
}
