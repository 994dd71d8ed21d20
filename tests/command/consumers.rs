//! Our files in the programs that lecturers open them with.

use crate::support::*;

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

#[test]
#[ignore = "needs poppler, and Python with pypdfium2"]
fn a_pdf_has_subset_fonts_that_pdfium_can_search() {
    let sandbox = Sandbox::new();
    sandbox.ok(r"render posterior --prior 'Ταυ $\sigma_1^2$=uniform' --format pdf --out .");
    let listing = sandbox.tool("pdffonts", "posterior.pdf").ok();
    let fonts: Vec<&str> = listing.lines().skip(2).collect();
    let is_subset = |font: &&str| ["+DejaVuSans", "CID Type 0C", "yes yes yes"].iter().all(|part| font.contains(part));
    assert!(fonts.len() >= 3 && fonts.iter().all(is_subset), "{listing}");
    let script = "import pypdfium2; print(pypdfium2.PdfDocument(\"posterior.pdf\")[0].get_textpage().get_text_range())";
    let text = sandbox.tool("python3", &format!("-c '{script}'")).ok();
    assert!(["density", "probability of heads", "Ταυ σ"].iter().all(|part| text.contains(part)), "{text}");
}

#[test]
#[ignore = "needs rsvg-convert"]
fn the_difference_of_two_svgs_marks_only_what_changed() {
    let sandbox = Sandbox::new();
    sandbox.ok("render prior --format svg --transparent");
    sandbox.run("check prior --format svg --transparent --symbol θ --report r").fails(1, &["prior.svg"]);
    sandbox.tool("rsvg-convert", "r/prior.svg.diff.svg -o seen.png").ok();
    let seen = sandbox.png("seen.png");
    assert!((10..5000).contains(&seen.places(0xe60078).count()));
    assert_eq!(seen.pixels[5 * seen.width + 1020], [255; 4]);
}
