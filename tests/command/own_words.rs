//! The lecturer's words and language, series of stills, and tables for slides.

use crate::support::*;

fn svg(sandbox: &Sandbox, flags: &str) -> String {
    sandbox.ok(&format!("render posterior --format svg {flags}"));
    sandbox.text("output/posterior.svg")
}

#[test]
fn a_column_names_what_it_can() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "d.csv",
        "male,smoker,result,q17_b,reaction_time,身高\n1,yes,1,1,312,170\n0,no,0,0,251,180\n1,no,1,1,268,175\n0,no,0,0,251,180\n",
    );
    let numbers = "--sigma 40 --prior normal(250,100)";
    for (flags, wanted) in [
        ("male".into(), "2 male, 2 not male"),
        ("male --outcomes men,women".into(), "2 men, 2 women"),
        ("smoker".into(), "probability of yes (smoker)"),
        ("result".into(), "2 heads, 2 tails"),
        ("q17_b".into(), "probability of success"),
        (format!("reaction_time {numbers} --unit ms"), "μ, mean reaction time (ms)"),
        (format!("身高 {numbers}"), "μ, mean of measurements"),
    ] {
        let flags: String = flags;
        assert!(svg(&sandbox, &format!("--data-file d.csv --column {flags}")).contains(wanted), "{flags}");
    }
}

#[test]
fn outcomes_never_turn_the_data_round() {
    let sandbox = Sandbox::new();
    assert!(
        sandbox.ok("table --data Ill,cured,cured --outcomes cured,ill").starts_with("3 observations: 2 cured, 1 ill")
    );
    sandbox.run("table --data ill,cured --success ill --outcomes cured,ill").fails(2, &["wrong way round"]);
    sandbox.run("table --data yes,no --outcomes no,yes").fails(2, &["wrong way round"]);
    sandbox.run("table --data cured,ill,curd --outcomes cured,ill").fails(2, &["--success"]);
    sandbox.run("table --outcomes cured").fails(2, &["--outcomes cured,ill"]);
    sandbox.run("table --noun patient").fails(2, &["patient,patients"]);
    sandbox.run(r"table --prior '$\frac12$=uniform'").fails(2, &[r"unknown command '\frac'"]);
}

#[test]
fn tables_for_programs_have_no_language() {
    let sandbox = Sandbox::new();
    for format in ["json", "csv"] {
        let flags = format!(r"table --counts 18/24 --prior '$\theta_1$=jeffreys' --prior uniform --format {format}");
        let plain = sandbox.ok(&flags);
        assert_eq!(plain, sandbox.ok(&format!("{flags} --language de --outcomes a,b --noun c,d --unit e")));
        assert!(plain.contains("theta_1$"));
    }
    let german = sandbox.ok("table --counts 18/24 --prior jeffreys --language de");
    assert!(["24 Würfe: 18 Kopf", "Beta(18,5; 6,5)", "0,7400"].iter().all(|part| german.contains(part)), "{german}");
}

#[test]
fn an_own_catalogue_overrides_a_few_entries_and_is_checked() {
    let sandbox = Sandbox::new();
    sandbox.write("week/l.toml", "version = 1\nlanguage = \"mine.ftl\"\nsamples = 3\nformat = \"html\"");
    sandbox.write("week/mine.ftl", "\u{feff}base = nl\r\ndensity = <kans>dichtheid\r\nplayer-play = \"Start\"\r\n");
    sandbox.ok("render posterior --config week/l.toml");
    let page = sandbox.text("week/output/posterior.html");
    for wanted in ["&lt;kans&gt;dichtheid", "na 3 worpen", r#"lang="nl""#, "&quot;Start&quot;", "Pauzeren", "0,25×"] {
        assert!(page.contains(wanted), "{wanted}");
    }
    sandbox.write("week/mine.ftl", "base = nl\ndensity = anders\n");
    sandbox.run("check posterior --config week/l.toml").fails(1, &["mine.ftl"]);
    sandbox.write("week/mine.ftl", "base = nl\n\ndensty = anders\n");
    sandbox.run("render --config week/l.toml").fails(2, &["mine.ftl:3", "did you mean 'density'"]);
    sandbox.write("week/mine.ftl", "density = 密度\n");
    sandbox.run("render --config week/l.toml").fails(2, &["--font"]);
}

#[test]
fn several_steps_give_stills_with_the_same_axes() {
    let sandbox = Sandbox::new();
    sandbox.write("l.toml", "version = 1\n[[figure]]\nkind = \"posterior\"\nsamples = 5000\nat = [20, 0, 5000, 1]");
    sandbox.ok("render --config l.toml");
    let stills = ["posterior-0.png", "posterior-1.png", "posterior-20.png", "posterior-5000.png"];
    assert_eq!(sandbox.names("output")[1..], stills);
    let images = stills.map(|name| sandbox.png(&format!("output/{name}")));
    let left_margin =
        |image: &Image| -> Vec<_> { image.pixels.chunks(image.width).skip(80).map(|row| row[..95].to_vec()).collect() };
    assert!(images.windows(2).all(|pair| pair[0] != pair[1] && left_margin(&pair[0]) == left_margin(&pair[1])));

    sandbox.write("l.toml", "version = 1\n[[figure]]\nkind = \"posterior\"\nsamples = 5000\nat = \"0,1\"");
    sandbox.ok("render --config l.toml --prune");
    assert_eq!(sandbox.names("output")[1..], stills[..2]);
    assert_eq!(sandbox.ok("table --data hth --prior uniform --at 1,3 --format csv").lines().count(), 3);
}

#[test]
fn a_lectures_figure_has_its_own_table() {
    let sandbox = Sandbox::new();
    sandbox.write("d.csv", "outcome,days\ncured,3\nill,9\ncured,4\n");
    let shared = "version = 1\ndata-file = \"d.csv\"\ncolumn = \"outcome\"\nsuccess = \"cured\"\n";
    let figures = "[[figure]]\nkind = \"posterior\"\nname = \"cure\"\n\
                   [[figure]]\nkind = \"posterior\"\nname = \"stay\"\ncolumn = \"days\"\nprior = \"gamma(1,0.1)\"";
    sandbox.write("l.toml", format!("{shared}{figures}"));
    assert!(sandbox.ok("table cure --config l.toml").starts_with("3 observations: 2 cured, 1 ill"));
    assert!(sandbox.ok("table stay --config l.toml").contains("gamma(17,3.1)"));
    sandbox.run("table posterior --config l.toml").fails(2, &["'cure', 'stay'"]);
    sandbox.run("table kl").fails(2, &["no data"]);
}

#[test]
fn markdown_keeps_a_label_in_its_cell() {
    let table = Sandbox::new()
        .ok(r"table --data hth --prior '<b>a|*b* $\theta_1$=uniform' --heading '1. One' --format markdown");
    assert!(table.starts_with(r"1\. One"), "{table}");
    assert!(
        table.contains("| :-- | :-- | :-- | --: |\n| &lt;b&gt;a\\|\\*b\\* θ₁ | Beta(1, 1) | Beta(3, 2) | 0.6000 |"),
        "{table}"
    );
}

#[test]
#[ignore = "needs pdflatex and poppler"]
fn pdflatex_builds_a_table_in_every_language() {
    let sandbox = Sandbox::new();
    let priors = format!(r"--prior '{HOSTILE_LABEL}=normal(-2,30)' --prior '[a] $\hat\theta_1^2$ #~^--=point(1)'");
    for language in ["en", "de", "es", "fr", "nl"] {
        let flags = format!("--data 3,-9 --sigma 4 {priors} --unit '$\\mu$m' --language {language}");
        sandbox.write("t.tex", sandbox.ok(&format!("table {flags} --format latex")));
        let preamble = r"\documentclass{article}\usepackage{booktabs}\usepackage[paperwidth=40cm]{geometry}";
        sandbox.write("page.tex", format!(r"{preamble}\begin{{document}}\input{{t}}\end{{document}}"));
        sandbox.tool("pdflatex", "-interaction=nonstopmode -halt-on-error page.tex").ok();
        let text = sandbox.tool("pdftotext", "page.pdf -").ok();
        assert!(text.contains("<script>alert(1)</script> & 50%") && text.contains("[a]"), "{text}");
    }
}

#[test]
#[ignore = "needs Debian's fonts-inter-variable and fonts-wqy-microhei"]
fn a_variable_font_has_two_weights_and_a_collection_several_faces() {
    let sandbox = Sandbox::new();
    let outlines = |picture: &str, face: u8| -> Vec<String> {
        let prefix = format!("<path id=\"g{face}-");
        picture.lines().filter_map(|line| Some(line.strip_prefix(&prefix)?.to_owned())).collect()
    };
    let picture =
        svg(&sandbox, "--font /usr/share/fonts/truetype/inter-vf/Inter-roman.var.ttf --heading ฿ --quantity ฿");
    let [regular, bold] = [2, 3].map(|face| outlines(&picture, face));
    assert!(regular.len() == 1 && bold.len() == 1 && regular != bold);

    let collection = "--heading 后验 --font /usr/share/fonts/truetype/wqy/wqy-microhei.ttc";
    assert_eq!(outlines(&svg(&sandbox, &format!("{collection}#1")), 3).len(), 2);
    // On one page, the ids of two figures must not meet.
    let ids = |face: u8| -> Vec<String> {
        let definitions = outlines(&svg(&sandbox, &format!("{collection}#{face}")), 3);
        definitions.iter().map(|definition| definition.split('"').next().unwrap().to_owned()).collect()
    };
    let others = ids(1);
    assert!(ids(0).iter().all(|id| !others.contains(id)));
    sandbox.run(&format!("render posterior {collection}#2")).fails(2, &["face 2"]);
}
