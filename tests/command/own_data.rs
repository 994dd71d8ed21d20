//! Users' own data, and the defaults that must not mislead about them.

use serde_json::Value;
use toml::de::{DeTable, DeValue};

use crate::support::*;

fn json(ran: Ran) -> Value {
    serde_json::from_str(&ran.ok()).unwrap()
}

fn table(flags: &str) -> Value {
    json(Sandbox::new().run(&format!("table --format json {flags}")))
}

fn totals(table: &Value) -> (f64, f64) {
    (table["n"].as_f64().unwrap(), table["sum"].as_f64().unwrap())
}

#[test]
fn every_saved_file_is_read_rightly_or_refused_with_the_flag_that_settles_it() {
    let cases = std::fs::read_to_string(in_project("tests/data/cases.toml")).unwrap();
    let (cases, sandbox) = (DeTable::parse(&cases).unwrap().into_inner(), Sandbox::new());
    assert!(cases.len() > 80);
    for (name, case) in &cases {
        let field = |key: &str| match case.get_ref().get(key)?.get_ref() {
            DeValue::String(text) => Some(text.to_string()),
            DeValue::Integer(number) => Some(number.to_string()),
            DeValue::Float(number) => Some(number.to_string()),
            _ => None,
        };
        let models = match field("kind").as_deref() {
            Some("counts") => "--prior gamma(1,0.001)",
            Some("measurements") => "--sigma 1 --prior normal(0,1000)",
            _ => "",
        };
        sandbox.write("data.csv", field("text").unwrap().replace("\\n", "\n") + "\n");
        let flags = format!("table --format json --data-file data.csv {models} {}", field("args").unwrap_or_default());
        let (ran, settle) = (sandbox.run(&flags), field("settle"));
        let Some((n, sum)) = field("n").zip(field("sum")) else {
            assert_eq!(ran.status, Some(2), "{name}: {}", ran.out);
            continue;
        };
        let is_doubted = settle.as_ref().is_some_and(|settle| ran.err.contains(words(settle)[0]));
        let settled = settle.map(|settle| sandbox.run(&format!("{flags} {settle}")));
        for ran in (!is_doubted).then_some(ran).into_iter().chain(settled) {
            assert_eq!(ran.status, Some(0), "{name}: {}", ran.err);
            let found = totals(&json(ran));
            assert!(
                found.0.to_string() == n && (found.1 - sum.parse::<f64>().unwrap()).abs() < 1e-9,
                "{name}: {found:?}"
            );
        }
    }
}

#[test]
fn a_doubt_names_its_line_and_both_ways_out() {
    let sandbox = Sandbox::new();
    sandbox.write("goals.csv", "Season\r\n\r\nday,goals\r\nMon,3\r\nTue,1\r\nall,4\r\n\r\nMon,4\r\nTue,1\r\nall,5\r\n");
    let ran = sandbox.run("table --family poisson --data-file goals.csv");
    ran.fails(2, &["goals.csv: line 6: 'all, 4'", "--rows 4-5,8-9,", "--rows 4-10"]);
    sandbox.run("table --family poisson --data-file goals.csv --rows 1-5").fails(2, &["line 3", "start at line 4"]);
    sandbox.run("table --family poisson --data-file goals.csv --where day=Sun").fails(2, &["no row", "'Mon', 'Tue'"]);
    sandbox.run("table --data-file goals.csv --where day>Mon").fails(2, &["only numbers and ISO dates"]);
}

#[test]
fn workbooks_are_read_by_sheet() {
    let [class, weeks] = ["class", "weeks"].map(|name| in_project(&format!("tests/data/{name}.xlsx")));
    let [class, weeks] = [class, weeks].map(|path| format!("--data-file '{}'", path.display()));
    assert_eq!(totals(&table(&format!("{class} --column heads"))), (4.0, 3.0));
    assert_eq!(totals(&table(&format!("{class} --column heads --where day>2024-03-02"))), (2.0, 2.0));
    assert_eq!(totals(&table(&format!("{class} --sigma 1 --prior normal(0,1000)"))), (3.0, 953.5));
    let run = |flags: &str| Sandbox::new().run(&format!("table --format json --family poisson {weeks} {flags}"));
    run("").fails(2, &["--sheet", "'Week 1', 'Week 2'"]);
    run("--sheet 'Week 3'").fails(2, &["no sheet 'Week 3'"]);
    run("--sheet 'week 1'").fails(2, &["line 7", "--rows 2-6"]);
    assert_eq!(totals(&json(run("--sheet 'Week 2'"))), (2.0, 6.0));
}

#[test]
fn aggregated_rows_are_shuffled_and_never_expanded() {
    let sandbox = Sandbox::new();
    sandbox.write("days.csv", "day,wins,games\n1,7,10\n2,20000000,50000000\n");
    sandbox.write("tally.csv", "k,n\n0,30\n1,20\n4,10\n");
    let table = |flags: &str| json(sandbox.run(&format!("table --format json {flags}")));
    let days = "--data-file days.csv --column wins --trials games";
    assert_eq!(totals(&table(days)), (50_000_010.0, 20_000_007.0));
    let first_day = table(&format!("{days} --at 10 --seed 5"));
    assert!(totals(&first_day) == (10.0, 7.0) && first_day["is_simulated_order"] == true);

    let tally = "--family poisson --prior gamma(1,1) --data-file tally.csv --frequency n";
    assert!((5.0..55.0).contains(&totals(&table(&format!("{tally} --at 30"))).1));
    // Γ(61) / (61⁶¹ × 24¹⁰), by mpmath.
    assert!((table(tally)["models"][0]["log10_evidence"].as_f64().unwrap() - -40.7870575034).abs() < 1e-9);
    sandbox.ok(&format!("render posterior --format svg --at 30 {tally}"));
    assert!(sandbox.text("output/posterior.svg").contains("order simulated"));
}

/// SciPy's nbinom(2, 1/6).logpmf(9) and poisson(10).logpmf(9), in log₁₀.
#[test]
fn a_total_of_counts_has_the_evidence_of_the_total() {
    let flags = "--counts 9/5 --prior gamma(2,1) --prior point(2)";
    let table = table(flags);
    let evidence = |model: usize| table["models"][model]["log10_evidence"].as_f64().unwrap();
    assert_eq!(table["models"][0]["posterior"], "gamma(11,6)");
    assert!((evidence(0) - -1.2689337152).abs() < 1e-9 && (evidence(1) - -0.9027078519).abs() < 1e-9);
    let steps = Sandbox::new().ok(&format!("table --steps {flags}"));
    assert!(steps.lines().last().unwrap().contains("-0.90270785"), "{steps}");
}

#[test]
fn own_measurements_need_their_sigma_and_a_prior_on_their_scale() {
    let (sandbox, light) = (Sandbox::new(), "table --family normal --data 850,740,900,1070");
    sandbox.run(light).fails(2, &["--sigma 137"]);
    sandbox.run("table --family normal --data 5").fails(2, &["--sigma", "too few"]);
    for flags in [&format!("{light} --sigma 137"), "table --family poisson --data 250,310,280"] {
        let ran = sandbox.run(flags);
        ran.fails(2, &["default priors are far"]);
        let suggested =
            json(sandbox.run(&format!("{flags} --format json {}", &ran.err[ran.err.rfind("--prior").unwrap()..])));
        let [mean, ml] = [&suggested["models"][0]["mean"], &suggested["ml"]].map(|value| value.as_f64().unwrap());
        assert!((mean / ml - 1.0).abs() < 0.01, "{suggested}");
    }
    assert!(sandbox.ok("table --family normal --data 1.2,0.4 --sigma 0.5").contains("σ = 0.5"));
    assert_eq!([&table("--family normal")["sigma"], &table("")["sigma"]], [&1.0.into(), &Value::Null]);
}

#[test]
fn equal_evidence_is_a_tie_in_either_order() {
    for priors in ["--prior point(0.5) --prior uniform", "--prior beta(7,7) --prior point(0.5) --prior jeffreys"] {
        let table = table(&format!("--data h {priors}"));
        assert_eq!(
            [&table["models"][0]["verdict"], &table["models"][1]["verdict"]],
            ["highest evidence", "a tie, level with Model 1"]
        );
        assert_eq!(table["models"][1]["log10_bayes_factor"], 0.0);
    }
}

#[test]
fn numbers_may_be_fractions_or_powers_wherever_they_stand() {
    let table = table("--counts 5e5/1e6 --prior point(1/6) --prior beta(1/2,1/2) --window 1e2 --x-range 1/3,2/3");
    assert_eq!(
        [&table["models"][0]["prior"], &table["models"][1]["prior"]],
        ["point(0.16666666666667)", "beta(0.5,0.5)"]
    );
    assert_eq!(totals(&table), (1e6, 5e5));
}
