//! Expected values are from mpmath and SciPy.

use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::*;

fn table(flags: &str) -> Value {
    serde_json::from_str(&Sandbox::new().ok(&format!("table --format json {flags}"))).unwrap()
}

fn each(table: &Value, field: &str) -> Vec<f64> {
    table["models"].as_array().unwrap().iter().map(|model| model[field].as_f64().unwrap()).collect()
}

fn pair(value: &Value) -> Vec<f64> {
    serde_json::from_value(value.clone()).unwrap()
}

#[track_caller]
fn assert_close(found: &[f64], expected: &[f64], tolerance: f64) {
    assert!(
        found.len() == expected.len() && found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= tolerance),
        "{found:?}, not {expected:?}"
    );
}

#[test]
fn the_opening_question_is_five_ninths() {
    assert_eq!(table("--data hthhtth --prior beta(1,1)")["prediction"], 5.0 / 9.0);
    let text = Sandbox::new().ok("table --data hthhtth --prior beta(1,1)");
    assert!(
        ["7 tosses: 4 heads, 3 tails", "beta(5,4)", "0.5556", "0.5714"].iter().all(|part| text.contains(part)),
        "{text}"
    );
}

#[test]
fn seven_tosses() {
    let table = table("--data hthhtth");
    assert_eq!(
        [&table["version"], &table["n"], &table["sum"], &table["ml"]],
        [&json!(1), &json!(7), &json!(4), &json!(4.0 / 7.0)]
    );
    assert_close(&each(&table, "log10_evidence"), &[-2.898725181589, -2.597695185926, -2.315970345457], 1e-11);
    assert_close(&each(&table, "prediction"), &[5.0 / 13.0, 9.0 / 13.0, 3.0 / 7.0], 1e-15);
    assert_close(&[table["prediction"].as_f64().unwrap()], &[0.4994050535], 1e-10);
    let first = &table["models"][0];
    assert_eq!([&first["label"], &first["prior"], &first["posterior"]], ["Model 1", "beta(1,5)", "beta(5,8)"]);
    assert_eq!(first["verdict"], "substantial, for Model 3 over this one");
    assert_close(
        &["median", "mode", "sd"].map(|field| each(&table, field)[0]),
        &[0.3785286242, 4.0 / 11.0, 0.1300237315],
        1e-9,
    );
    assert_close(&pair(&first["hdi"]), &[0.140654234, 0.637727734], 1e-8);
}

/// Γ overflows at 172, so this needs logarithms throughout; and the probabilities need the
/// logarithms' base to be right.
#[test]
fn two_hundred_tosses_stay_in_log_space() {
    let table = table("--counts 80/200");
    assert_close(&each(&table, "log10_evidence"), &[-59.70275256165, -60.38956830955, -58.982953441], 1e-9);
    assert_close(&each(&table, "probability"), &[0.155006941, 0.03188125417, 0.8131118049], 1e-9);
    assert_close(
        &["accuracy", "complexity"].map(|field| each(&table, field)[2]),
        &[-135.057969293, 0.755300041349],
        1e-9,
    );
}

/// Evidence from the running posterior would count the data twice, and close these gaps.
#[test]
fn the_gaps_in_evidence_settle_and_do_not_close() {
    let table = table("--counts 400000/1000000");
    assert_close(&each(&table, "log10_bayes_factor"), &[-0.744, -1.448, 0.0], 5e-4);
    assert_close(&each(&table, "probability"), &[0.1482812117, 0.02929035997, 0.8224284283], 1e-9);
}

#[test]
fn is_this_coin_fair() {
    let euro = table("--counts 140/250 --prior beta(1,1) --prior point(0.5)");
    assert_close(&[10f64.powf(each(&euro, "log10_bayes_factor")[0])], &[0.4767233592], 1e-9);
    let kerrich = table("--counts 1014/2000 --prior point(0.5) --prior uniform");
    assert_close(&[10f64.powf(-each(&kerrich, "log10_bayes_factor")[1])], &[29.34512184], 1e-7);
    assert_close(&pair(&kerrich["models"][1]["interval"]), &[0.48509419, 0.52887859], 1e-8);
    assert_close(
        &pair(&table("--tosses 0 --prior beta(1e6,1e6)")["models"][0]["interval"]),
        &[0.49930705, 0.50069295],
        1e-8,
    );
}

#[test]
fn what_does_not_exist_is_null() {
    let empty = table("--tosses 0 --prior uniform --prior jeffreys --prior beta(1,5) --weights 1,1,2 --level 0.5");
    assert!(
        [&empty["ml"], &empty["models"][0]["mode"], &empty["models"][1]["hdi"]].iter().all(|value| value.is_null())
    );
    assert_close(&each(&empty, "probability"), &[0.25, 0.25, 0.5], 1e-15);
    assert_close(&pair(&empty["models"][2]["hdi"]), &[0.0, 1.0 - 0.5f64.powf(0.2)], 1e-12);
    let ruled_out = table("--data th --prior point(0) --prior uniform");
    assert_eq!((each(&ruled_out, "probability"), &ruled_out["prediction"]), (vec![0.0, 1.0], &json!(0.5)));
    assert!(ruled_out["models"][0]["log10_evidence"].is_null() && ruled_out["models"][0]["posterior"].is_null());
}

#[test]
fn steps_within_published_counts_say_that_their_order_is_simulated() {
    assert_eq!(
        ["--counts 14/25 --at 10", "--counts 14/25", "--tosses 1e2 --mu 1/3 --at 10"]
            .map(|flags| table(flags)["is_simulated_order"] == true),
        [true, false, false]
    );
    assert!(Sandbox::new().ok("table --counts 14/25 --at 10").contains("tails (order simulated)"));
}

#[test]
fn priors_as_people_think_of_them() {
    let table = table(
        "--tosses 0 --prior 'p(H)=0.5 = Point( 0.5 )' --prior 'BETA(strength=20, mean = 0.4)' --prior a=b=Jeffreys --prior beta(q05=0.3,q0.95=0.5) --level 0.9",
    );
    let named = |index: usize| [&table["models"][index]["label"], &table["models"][index]["prior"]];
    assert_eq!(
        [named(0), named(1), named(2)],
        [["p(H)=0.5", "point(0.5)"], ["Model 2", "beta(8,12)"], ["a=b", "beta(0.5,0.5)"]]
    );
    assert_close(&pair(&table["models"][3]["interval"]), &[0.3, 0.5], 1e-9);
}

#[test]
fn the_family_follows_from_the_priors() {
    let counts = table("--data 3,0,2 --prior point(2) --prior gamma(2,1)");
    assert_eq!([&counts["family"], &counts["models"][1]["posterior"]], ["poisson", "gamma(7,4)"]);
    // 2⁵ e⁻⁶ / 12, and Γ(7) / (4⁷ × 12).
    assert_close(
        &each(&counts, "log10_evidence"),
        &[(32.0 * (-6f64).exp() / 12.0).log10(), (60.0f64 / 16384.0).log10()],
        1e-12,
    );
    assert_eq!(table("--data -1,3,4 --sigma 2 --prior normal(-2,2)")["models"][0]["posterior"], "normal(1,1)");
}

#[test]
fn steps_are_tidy_csv_whose_labels_are_never_formulas() {
    let text = Sandbox::new().ok("table --data hthhtth --steps --at 5 --prior '=SUM(A1),\"x\"=uniform' --prior @b=beta(2,2) --prior=-c=beta(3,3)");
    let rows: Vec<std::collections::HashMap<String, String>> =
        csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect();
    assert_eq!(rows.len(), 6 * 3);
    assert_eq!(
        [&rows[0]["label"], &rows[1]["label"], &rows[2]["label"], &rows[0]["ml"]],
        ["'=SUM(A1),\"x\"", "'@b", "'-c", ""]
    );
    assert_eq!([&rows[15]["n"], &rows[15]["sum"], &rows[15]["posterior"]], ["5", "3", "beta(4,3)"]);
    assert_close(&[rows[15]["log10_evidence"].parse().unwrap()], &[(1.0f64 / 60.0).log10()], 1e-12);
}

#[test]
fn data_come_from_a_file_or_standard_input_with_notes_apart() {
    let sandbox = Sandbox::new();
    let file = "Class poll\r\n\r\nid;party\r\n1;Green\r\n2;Red\r\n3;NA\r\n4;green\r\n5;Blue\r\n";
    sandbox.write("poll.csv", file);
    let ran = sandbox.run("table --data-file poll.csv --column Party --success Green");
    assert_eq!(
        ran.err,
        "note: poll.csv: skipped 1 missing value\nnote: poll.csv: counted as failures: 'Red', 'Blue'\n"
    );
    assert!(ran.out.starts_with("4 observations: 2 Green, 2 other") && ran.out.contains("P(Green)"), "{}", ran.out);
    let mut piped = sandbox
        .command(BAYESREEL, "table --data-file - --success Green -q")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    piped.stdin.take().unwrap().write_all(file.as_bytes()).unwrap();
    assert_eq!(Ran::from(piped.wait_with_output().unwrap()).ok(), ran.out);
}

#[test]
fn a_lone_model_is_not_ranked_or_averaged() {
    let sandbox = Sandbox::new();
    for (priors, has_rivals) in [("--prior uniform", false), ("--prior uniform --prior jeffreys", true)] {
        let text = sandbox.ok(&format!("table --data hth {priors}"));
        assert_eq!([text.contains("highest evidence"), text.contains("averaged")], [has_rivals; 2], "{text}");
    }
}

#[test]
fn sigma_means_measurements_unless_a_prior_says_otherwise() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.table("--data 312,251 --sigma 40 --prior cauchy(250,30)")["family"], "normal");
    sandbox.run("table --data hth --sigma 40 --prior beta(1,1)").fails(2, &["has no --sigma"]);
    sandbox.run("table --data hth --prior normal(0.5,0.1)").fails(2, &["--family bernoulli"]);
}
