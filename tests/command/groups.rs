//! Groups, their difference and bandits. The numbers are mpmath's (`tests/reference/groups.py`).

use serde_json::{Value, json};

use crate::support::*;

const TRIAL: &str = "--counts Drug=18/24,Placebo=7/24";

#[test]
fn the_trial_has_its_reference_values() {
    let table = Sandbox::new().table(TRIAL);
    let difference = &table["difference"];
    assert_near(&difference["probability_positive"], 0.999_216_419_33);
    assert_near(&difference["interval"][0], 0.168_163_35);
    assert_near(&difference["interval"][1], 0.648_475_92);
    assert_near(&difference["log10_bayes_factor"], 1.716_845_971_5);
    let drug = &table["groups"][0];
    assert_eq!(
        ["label", "n", "sum", "posterior"].map(|key| drug[key].clone()),
        [json!("Drug"), json!(24), json!(18), json!("beta(19,7)")]
    );
}

#[test]
fn the_probabilities_match_mpmath() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../reference/groups.json")).unwrap();
    assert!(cases.len() > 10);
    for case in cases {
        let table = Sandbox::new().table(case["flags"].as_str().unwrap());
        println!("{}", case["flags"]);
        for (group, wanted) in case["highest"].as_array().unwrap().iter().enumerate() {
            assert_near(&table["groups"][group]["probability_highest"], wanted.as_f64().unwrap());
        }
        assert_near(&table["difference"]["answers"][0]["posterior"], case["beyond"].as_f64().unwrap());
    }
}

#[test]
fn mass_nearer_to_an_end_than_doubles_reach_still_counts() {
    // Under Beta(a, 1) and Beta(b, 1), the first is higher with probability a / (a + b).
    for (priors, wanted) in
        [("beta(0.003,1) --prior beta(0.001,1)", 0.75), ("beta(1,0.003) --prior beta(1,0.001)", 0.25)]
    {
        let table = Sandbox::new().table(&format!("--counts A=0/0,B=0/0 --prior {priors}"));
        assert_near(&table["difference"]["probability_positive"], wanted);
    }
}

#[test]
fn ties_have_mass_even_where_doubles_disagree() {
    // Of 121 equally likely pairs, 11 are equal and 10 are a tenth apart.
    let table = Sandbox::new().table("--counts A=0/0,B=0/0 --prior grid(11) --ask 0.1..0.1 --ask >0.1");
    let difference = &table["difference"];
    assert_near(&difference["probability_zero"], 11.0 / 121.0);
    assert_near(&difference["answers"][0]["posterior"], 10.0 / 121.0);
    assert_near(&difference["answers"][1]["posterior"], 45.0 / 121.0);
    assert_eq!(difference["interval"], json!([-0.8, 0.8]));
}

#[test]
fn counts_and_measurements_compare_separate_means_with_a_shared_one() {
    // Under Gamma(1, 1), the counts 0 and 2 have probability 1/2 × 1/8 apart, and 1/27 together.
    for source in ["--counts A=0/1,B=2/1", "--data 'g,k\nA,0\nB,2' --by g"] {
        let table = Sandbox::new().table(&format!("{source} --prior gamma(1,1)"));
        assert_near(&table["models"][0]["log10_evidence"], -16f64.log10());
        assert_near(&table["models"][1]["log10_evidence"], -27f64.log10());
    }
    // The measurements 1 and −1 have covariance [[2, 0], [0, 2]] apart, and [[2, 1], [1, 2]] together.
    let table = Sandbox::new().table("--data 'g,y\nA,1\nB,-1' --by g --sigma 1 --prior normal(0,1)");
    assert_near(&table["difference"]["log10_bayes_factor"], (0.5f64.exp() * 0.75f64.sqrt()).log10());
}

#[test]
fn every_shape_of_file_gives_the_same_groups() {
    let sandbox = Sandbox::new();
    let rows = "arm,outcome,site\nDrug,cured,x\nPlacebo,ill,x\n drug ,cured,x\n,cured,x\nPLACEBO,cured,x\nDrug,ill,x\nDrug,ill,y\n";
    for (file, flags) in [
        (rows, "--column outcome --success cured --where site=x"),
        ("arm;outcome;n\nDrug;cured;2\nDrug;ill;1\nPlacebo;cured;1\nPlacebo;ill;1\n", "--success cured --frequency n"),
        ("arm,cured,of\nDrug,1,2\nPlacebo,1,2\nDrug,1,1\n", "--column cured --trials of"),
    ] {
        sandbox.write("trial.csv", file);
        let table = sandbox.table(&format!("--data-file trial.csv --by arm {flags}"));
        let groups: Vec<String> = table["groups"]
            .as_array()
            .unwrap()
            .iter()
            .map(|own| format!("{} {}", own["label"], own["posterior"]))
            .collect();
        assert_eq!(groups, [r#""Drug" "beta(3,2)""#, r#""Placebo" "beta(2,2)""#], "{flags}");
    }
    sandbox.write("trial.csv", rows);
    let ran = sandbox.run("table --steps --data-file trial.csv --by arm --column outcome --success cured");
    assert!(ran.err.contains("skipped 1 row without a group"), "{}", ran.err);
    let seen_by_drug = ran.out.lines().filter_map(|line| line.split_once(",Drug,")?.1.split(',').next());
    assert_eq!(seen_by_drug.collect::<String>(), "0112234");
}

#[test]
fn priors_go_by_name_or_in_order() {
    for priors in ["--prior beta(2,3) --prior uniform", "--prior placebo=uniform --prior Drug=beta(2,3)"] {
        assert_eq!(Sandbox::new().table(&format!("{TRIAL} {priors}"))["groups"][0]["posterior"], "beta(20,9)");
    }
}

#[test]
fn mistakes_are_named() {
    let sandbox = Sandbox::new();
    sandbox.write("many.csv", (0..40).fold("city,rain\n".to_owned(), |text, row| format!("{text}c{},1\n", row % 20)));
    for (flags, said) in [
        ("table --data-file many.csv --by city", &["limit of 12 groups", "'c0', 'c1'"][..]),
        ("table --data-file many.csv --by city --where city=c3", &["at least two groups"]),
        ("table --data-file many.csv --by town", &["no column 'town'"]),
        ("table --by arm", &["--by needs --data-file"]),
        ("table --counts A=1/2,a=1/2", &["given twice"]),
        ("table --truth A=0,3,B=0,5", &["A=0.3,B=0.5"]),
        ("table --truth A=0.3,B=2", &["from 0 to 1"]),
        ("table --truth A=0.3,B=0.5 --mu 0.4", &["cannot be used with"]),
        ("table --counts A=1/2,B=1/2 --prior point(0)", &["rule out its prior"]),
        ("table --counts A=1/2,B=1/2 --prior A=uniform", &["no prior is labelled 'B'"]),
        ("table --counts A=1/2,B=1/2 --prior uniform --prior uniform --prior uniform", &["2 groups, but 3 priors"]),
        (
            "table --counts A=1/2,B=1/2 --prior Sceptic=beta(2,8) --prior Optimist=beta(8,2)",
            &["no prior is labelled 'A'"],
        ),
        ("table --counts A=1/2,B=1/2 --prior A=uniform --prior C=uniform", &["no prior is labelled 'B'"]),
        ("table --data 'g,y\nA,170\nB,180\nA,172\nB,184' --by g --family normal", &["--sigma 2.24"]),
        ("table --data 'g,y\nA,170\nB,180' --by g --family normal --sigma 0.1", &["default priors are far"]),
        ("render difference", &["needs groups", "--by"]),
        ("render bandit --counts A=1/2,B=1/2", &["simulated arms"]),
        ("render bandit --samples 1e6", &["100,000"]),
        ("render dashboard --counts A=1/2,B=1/2", &["difference"]),
    ] {
        sandbox.run(flags).fails(2, said);
    }
}

#[test]
fn groups_get_their_own_figures_and_tables() {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("render {TRIAL} --size 640x360 --frames 4"));
    sandbox.ok("render bandit --size 640x360 --frames 4");
    assert_eq!(sandbox.names("output"), ["bandit.gif", "difference.gif", "manifest.json"]);
    sandbox.ok(&format!("check {TRIAL} --size 640x360 --frames 4"));
    for format in ["text", "markdown", "latex", "csv"] {
        let table = sandbox.ok(&format!("table {TRIAL} --format {format}"));
        assert!(["Placebo", "0.999216", "1.7168"].iter().all(|part| table.contains(part)), "{table}");
    }
    let pulls = sandbox.table("bandit")["groups"][2]["n"].as_u64().unwrap();
    assert!(pulls > 100, "the best arm has {pulls} of 200 pulls");
}

#[test]
fn the_library_has_groups_too() {
    use bayesreel::{Beta, Distribution, Study};
    let experiment = || Study::coin().prior("Any", Beta::new(1.0, 1.0).unwrap());
    let totals = experiment().observe_group_totals([("Drug", 18, 24), ("Placebo", 7, 24)], 1).unwrap();
    assert!((totals.last().contest().unwrap().highest[0] - 0.999_216_419_33).abs() < 1e-10);
    let rows = experiment().observe_groups([("a", true), ("b", false), ("A", true)]).unwrap();
    assert_eq!(rows.labels(), ["a", "b"]);
    assert!((rows.last().difference().unwrap().mean() - (0.75 - 1.0 / 3.0)).abs() < 1e-15);
}
