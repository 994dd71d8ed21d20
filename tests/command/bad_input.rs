use crate::support::*;

#[test]
fn bad_input_exits_2_with_the_cause_and_a_hint_before_anything_is_written() {
    let (thirteen, long) = ("--prior uniform ".repeat(13), format!("--prior {}=uniform", "x".repeat(201)));
    let cases = [
        ("--mu 1.5", "--mu 1.5", "from 0 to 1"),
        ("--mu nan", "--mu NaN", "from 0 to 1"),
        ("--prior beta(0,1)", "alpha = 0", "from 0.001 to 1000000000"),
        ("--prior beta(1,2e9)", "beta = 2000000000", "from 0.001 to 1000000000"),
        ("--prior beta(1)", "two numbers", "beta(alpha,beta)"),
        ("--prior bta(1,2)", "unknown prior", "did you mean 'beta'"),
        ("--prior beta(1,2", "closing bracket", "beta(2,3)"),
        ("--prior point(2)", "out of range", "from 0 to 1"),
        ("--prior beta(q05=0.5,q95=0.3)", "higher quantile", "q05=0.3"),
        ("--prior beta(q05=0.3,q95=1.5)", "no beta distribution", "values that the parameter can take"),
        ("--prior uniform(2,3)", "no mass where", "another --family"),
        ("--family poisson --prior grid(9)", "two ends", "grid(21,uniform(0,10))"),
        ("--family normal --prior uniform", "two ends", "uniform(low,high)"),
        ("--prior A=uniform --prior A=jeffreys", "two models", "own label"),
        ("--prior 硬貨=uniform", "'硬' (U+786C)", "--font FILE"),
        (&thirteen, "limit of 12", "leave some out"),
        (&long, "limit of 200", "shorten"),
        ("--weights 1,2", "2 weights for 3 models", "one weight for each"),
        ("--weights 1,-2,1", "--weights -2", "from 1e-100"),
        ("--data htx", "'x' is not a toss", "--success"),
        ("--data h --prior point(0)", "rule out every model", "add a prior"),
        ("--data ht --seed 1", "--seed cannot be used with --data", "leave one"),
        ("--counts 1/2 --tosses 5", "--samples cannot be used with --counts", "leave one"),
        ("--column x", "--column needs --data-file", "add the data"),
        ("--counts 3/2", "more heads than tosses", "140/250"),
        ("--counts 1/100000001", "out of range", "100,000,000"),
        ("--counts 1/2 --family normal", "not for the normal family", "--family"),
        ("--data 1,0 --rows 3-2", "cannot read --rows", "2-31,40-"),
        ("--data 1,0 --sheet a", "not a workbook", "leave --sheet out"),
        ("--data 1,0 --trials a --failures b", "--trials cannot be used", "leave one"),
        ("--tosses 100000001", "out of range", "100,000,000"),
        ("--data-file nowhere.csv", "could not read nowhere.csv", "check the path"),
        ("--data-file huge.csv", "limit of 1 GiB", "smaller"),
        ("--config huge.csv", "limit of 1 MiB", "smaller"),
        ("--sigma 2 --family bernoulli", "no --sigma", "--family normal"),
        ("--size 0x0", "--size 0x0", "320x240 to 7680x4320"),
        ("--size 7681x400", "out of range", "7680x4320"),
        ("--size big", "cannot read", "1280x720"),
        ("--fps 100", "--fps 100", "to 50"),
        ("--fps 5 --duration 9", "--fps cannot be used with --duration", "leave one"),
        ("--duration 5", "too short for 201 pictures", "at least 6,"),
        ("--duration nan", "--duration NaN", "to 3600"),
        ("--data h --duration 3000", "a GIF can hold 655.35 s", "shorter --duration"),
        ("--tween 101", "--tween 101", "from 0 to 100"),
        ("--tosses 500 --tween 100", "more than 50,000 pictures", "lower --tween"),
        ("--hold -1", "--hold -1", "from 0"),
        ("--frames 10001", "out of range", "10,000"),
        ("--frames 0", "out of range", "from 1"),
        ("--level 95", "--level 95", "to 0.999999"),
        ("--at 201", "past the end", "from 0 to 200"),
        ("kl --at 101", "steps in kl", "from 0 to 100"),
        ("kl --kl-to normal(-5,1)", "would not move", "change a number"),
        ("kl --kl-p point(1)", "continuous distributions", "normal(0,1)"),
        ("kl --kl-to gamma(2,1)", "different kinds", "only in their numbers"),
        ("postrior", "unknown figure", "did you mean 'posterior'"),
        ("--format jpeg", "unknown format", "gif, png"),
        ("--theme drak", "unknown theme", "did you mean 'dark'"),
        ("--against 4", "unknown model", "Model 1"),
        ("--x-range 1,0", "not a range", "lower end first"),
        ("--font notes.txt", "not a font", "TrueType"),
        ("--threads 0", "out of range", "from 1"),
        ("--watch", "no file to watch", "--config"),
        ("dashboard --size 320x240 --font-scale 2", "does not fit", "would do"),
    ];
    let sandbox = Sandbox::new();
    sandbox.write("notes.txt", "not a font");
    std::fs::File::create(sandbox.path("huge.csv")).unwrap().set_len((1 << 30) + 1).unwrap();
    for (flags, cause, hint) in cases {
        let ran = sandbox.run(&format!("render {flags}"));
        let said = ran.err.split_once("\nhint: ").unwrap_or_default();
        assert!(
            ran.status == Some(2) && said.0.contains(cause) && said.1.contains(hint) && ran.out.is_empty(),
            "{flags}: {:?} {}",
            ran.status,
            ran.err
        );
        assert!(!sandbox.path("output").exists(), "{flags}");
    }
    sandbox.run("table --steps --format json").fails(2, &["CSV only"]);
    sandbox.run("render --fames 3").fails(2, &["--frames"]);
}

#[test]
fn help_lists_the_figures_and_formats_and_has_examples() {
    let help = Sandbox::new().ok("render --help");
    assert!(
        ["bayes-factor", "filmstrip", "beamer", "Examples:", "201 images"].iter().all(|part| help.contains(part)),
        "{help}"
    );
}

#[test]
fn each_command_lists_its_own_options_and_the_short_help_fits_a_screen() {
    let sandbox = Sandbox::new();
    let lists = |flag: &str| {
        ["render", "check", "table"]
            .map(|command| sandbox.ok(&format!("{command} --help")).contains(&format!("  {flag}")))
    };
    assert_eq!(
        ["--watch", "--report", "--steps", "--fps"].map(lists),
        [[true, false, false], [false, true, false], [false, false, true], [true, true, false]]
    );
    assert!(sandbox.ok("table --help").contains("[default: 0.95]"));
    for command in ["", "render", "check", "table"] {
        let help = sandbox.ok(&format!("{command} -h"));
        assert!(help.lines().count() <= 25, "{help}");
    }
}

#[test]
fn the_kl_sweep_needs_no_data() {
    let sandbox = Sandbox::new();
    sandbox.ok("render kl --format svg --data-file missing.csv --prior point(0)");
    sandbox.ok("check kl --format svg");
}

#[test]
fn every_flag_is_in_the_manual() {
    let help = ["render", "check", "table"].map(|command| Sandbox::new().ok(&format!("{command} --help"))).concat();
    let manual = std::fs::read_to_string(in_project("docs/command-line.md")).unwrap();
    let flags = help.split([' ', '[', ']', ',', '\n', ';']).filter(|word| word.starts_with("--") && *word != "--help");
    let missing: Vec<_> = flags.filter(|flag| !manual.contains(&format!("`{flag}"))).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn completions_cover_four_shells() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(Sandbox::new().ok(&format!("completions {shell}")).contains("kl-direction"), "{shell}");
    }
}
