//! Regression, unknown spread and categories. The numbers are mpmath's (`tests/reference/several.py`).

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn every_model_matches_mpmath() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../reference/several.json")).unwrap();
    assert!(cases.len() > 15);
    let mut faults = Vec::new();
    for case in cases {
        let arguments: Vec<String> =
            case["arguments"].as_array().unwrap().iter().map(|own| format!("'{}'", own.as_str().unwrap())).collect();
        let model = Sandbox::new().table(&arguments.join(" "))["models"][0].take();
        let mut check = |name: &str, found: &Value, wanted: &Value, scale: f64| {
            let is_near = |(found, wanted): (f64, f64)| (found - wanted).abs() <= 1e-7 * scale + 4e-15 * wanted.abs();
            if !found.as_f64().zip(wanted.as_f64()).map_or(found == wanted, is_near) {
                faults.push(format!("{}: {name} is {found}, not {wanted}", arguments[arguments.len() - 1]));
            }
        };
        for field in ["log10_evidence", "complexity"] {
            check(field, &model[field], &case[field], case[field].as_f64().unwrap().abs().max(1.0));
        }
        for (place, wanted) in case["parameters"].as_array().unwrap().iter().enumerate() {
            let scale = wanted[1].as_f64().unwrap_or(1.0);
            check("a mean", &model["parameters"][place]["mean"], &wanted[0], scale);
            check("an sd", &model["parameters"][place]["sd"], &wanted[1], scale);
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn an_unknown_spread_gives_a_student_marginal() {
    let table = Sandbox::new().table("--data 171,168,180,175,169,183 --prior normal-gamma(mean=170,strength=1,sd=7.0710678118654755,df=4) --ask >170");
    let model = &table["models"][0];
    assert!(table["sigma"].is_null() && model["posterior"].as_str().unwrap().starts_with("normal-gamma(173.714285"));
    assert!((model["interval"][0].as_f64().unwrap() - 168.365_237).abs() < 1e-6);
    assert_near(&model["answers"][0]["prior"], 0.5);
    let vague = Sandbox::new().table("--samples 0 --prior normal-gamma(0,1,0.5,1)")["models"][0]["parameters"].take();
    assert!([0, 1].iter().all(|&place| vague[place]["mean"].is_null() && vague[place]["sd"].is_null()), "{vague}");
}

#[test]
fn any_list_or_table_of_labels_gives_the_same_categories() {
    let sandbox = Sandbox::new();
    let wanted = json!([{"name": "dark blue", "count": 1}, {"name": "Green", "count": 3}, {"name": "red", "count": 2}]);
    for (file, flags) in [
        ("Green, red, dark blue, green, red, GREEN", ""),
        ("colour\nGreen\nred\nNA\ndark blue\ngreen\nred\nGreen\n", "--column colour"),
        ("id;colour\n1;Green\n2;red\n3;dark blue\n4;Green\n5;red\n6;Green\n7;\n", ""),
        ("colour,n\nGreen,3\nred,2\ndark blue,1\n", "--frequency n"),
    ] {
        sandbox.write("votes.csv", file);
        assert_eq!(
            sandbox.table(&format!("--family categorical --data-file votes.csv {flags}"))["categories"],
            wanted,
            "{file}"
        );
    }
    sandbox.run("table --family categorical --data-file votes.csv --column colour").fails(2, &["--frequency 'n'"]);
    let dice = sandbox.table("--family categorical --data '10 2 9\n2 2 10'")["categories"].take();
    assert_eq!(dice, json!([{"name": "2", "count": 3}, {"name": "9", "count": 1}, {"name": "10", "count": 2}]));
}

#[test]
fn a_fair_die_is_a_point() {
    let table = Sandbox::new().table(
        "--counts Green=10,Red=6,Blue=4 --prior point(1/3,1/3,1/3) --prior point(0.5,0.5,0) --prior dirichlet(1,1,1)",
    );
    assert_near(&table["models"][0]["log10_evidence"], -20.0 * 3f64.log10());
    assert_eq!([&table["models"][1]["probability"], &table["categories"][0]["name"]], [&json!(0.0), &json!("Green")]);
}

#[test]
fn a_prior_may_name_its_categories() {
    let (sandbox, peas) = (Sandbox::new(), "--data yellow,yellow,Yellow,green");
    let table = sandbox.table(&format!("{peas} --prior point(YELLOW=3,green=1) --prior dirichlet(yellow=5,green=2)"));
    assert_near(&table["models"][0]["log10_evidence"], (27.0f64 / 256.0).log10());
    assert_eq!(table["models"][1]["posterior"], "dirichlet(3,8)");

    let with_unseen = sandbox.table(&format!("{peas} --prior 'dirichlet(yellow=1,green=1,Dark red=4)'"));
    assert_eq!(with_unseen["categories"][0], json!({"name": "Dark red", "count": 0}));
    assert_eq!(with_unseen["models"][0]["posterior"], "dirichlet(4,2,4)");
    assert_eq!(sandbox.table("--prior dirichlet(Left=1,Right=1)")["categories"][1]["name"], "Right");

    assert!(sandbox.run(&format!("table {peas} --prior point(3,1)")).err.contains("to: 'green', 'yellow'"));
    assert!(!sandbox.run(&format!("table {peas} --prior point(1,1)")).err.contains("numbers go"));
    sandbox.run(&format!("table {peas} --prior point(yelow=3,green=1)")).fails(2, &["no number for 'yellow'"]);
    sandbox.run(&format!("table {peas} --prior point(yellow=3,1)")).fails(2, &["only some numbers"]);
    sandbox.run("table --counts A=1,B=2 --prior point(a=1,b=1,c=1)").fails(2, &["3 numbers for 2 categories"]);
}

#[test]
fn the_evidence_prefers_a_cubic_for_a_noisy_sine() {
    let priors: String = (0..=9).map(|degree| format!("--prior polynomial({degree},20) ")).collect();
    let table = Sandbox::new().table(&format!("--truth sine --samples 40 {priors}"));
    let evidence = |degree: usize| table["models"][degree]["log10_evidence"].as_f64().unwrap();
    assert!(evidence(3) > evidence(2) + 5.0 && evidence(3).max(evidence(4)) > evidence(9), "{table}");
}

#[test]
fn rows_that_miss_either_value_are_counted() {
    let ran = Sandbox::new().run("table --data 'a,b\n0.1,0.2\n,0.3\n0.5,NA\n0.7,0.1' --x a --y b --sigma 0.2");
    assert!(ran.err.contains("skipped 2 missing values") && ran.out.starts_with("2 points"), "{}{}", ran.err, ran.out);
}

#[test]
fn mistakes_are_named() {
    let (sandbox, points) = (Sandbox::new(), "--data 'x,y\n0,100\n1,103\n2,104\n3,109'");
    for (flags, said) in [
        // Least squares leave 0.2, 0.4, −1.4 and 0.8, whose squares add up to 2.8.
        (format!("table {points} --x x"), &["--sigma 1.18"][..]),
        (format!("table {points} --x x --sigma 1"), &["default prior is far", "intercept=normal("]),
        (format!("table {points} --family regression --sigma 1"), &["--x"]),
        (format!("table {points} --x x --y x --sigma 1"), &["cannot be both"]),
        ("table --data 1,2,4 --family normal".into(), &["--sigma", "normal-gamma(mean=2,strength=0.1,sd=1.5,"]),
        ("table --data 1,2,4 --sigma 1 --prior normal-gamma(0,1,1,1)".into(), &["makes σ unknown"]),
        ("table --prior normal-gamma(0,1,1,1) --prior normal(0,1)".into(), &["normal-gamma priors throughout"]),
        ("table --prior normal-gamma(0,1,1,1) --truth A=1,B=2".into(), &["one parameter"]),
        ("table --prior line(1)+line(2)".into(), &["cannot be mixed"]),
        ("table --prior line(intercept=beta(1,1),slope=normal(0,1))".into(), &["intercept needs a normal"]),
        ("table --prior polynomial(10,1)".into(), &["from 0 to 9"]),
        ("table --prior bumps(25,1)".into(), &["from 1 to 24"]),
        ("table --family regression --samples 1000001".into(), &["1,000,000"]),
        ("table --counts A=1,B=2 --prior dirichlet(1,1,1)".into(), &["3 numbers", "2 categories"]),
        ("table --counts A=1,B=2/3".into(), &["Drug=18/24"]),
        ("table --truth 0.3".into(), &["--mu"]),
        (
            "table --family categorical --data Green,Green,Green,Green,Green,Gren,Red".into(),
            &["misspelling of 'Green'"],
        ),
        ("render joint".into(), &["normal-gamma", "categorical"]),
        ("render regression --prior uniform".into(), &["--x"]),
        ("render posterior --truth sine".into(), &["try regression"]),
    ] {
        sandbox.run(&flags).fails(2, said);
    }
}

#[test]
fn each_kind_has_its_own_default_figure() {
    for (flags, file) in [
        ("--truth -0.3,0.5", "regression.gif"),
        ("--counts A=1,B=2", "joint.gif"),
        ("--prior normal-gamma(0,1,2,2)", "joint.gif"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.ok(&format!("render {flags} --frames 3 --size 640x360"));
        assert!(sandbox.names("output").len() == 2 && sandbox.path("output").join(file).exists(), "{flags}");
    }
}

#[test]
fn gifs_of_bands_keep_their_colours() {
    for (figure, flags) in
        [("regression", "--theme light"), ("joint", "--family categorical"), ("joint", "--prior normal-gamma(0,1,2,2)")]
    {
        let sandbox = Sandbox::new();
        sandbox.ok(&format!("render {figure} {flags} --frames 20 --format gif,frames"));
        sandbox.gif(&format!("output/{figure}.gif"), |index, shown| {
            let exact = sandbox.png(&format!("output/{figure}-frames/{index:03}.png"));
            assert!(shown.psnr(&exact) >= 48.0, "{flags} frame {index}: {}", shown.psnr(&exact));
            assert!(exact.places(0x0072b2).all(|(x, y)| shown.pixels[y * shown.width + x] == rgba(0x0072b2)));
        });
    }
}
