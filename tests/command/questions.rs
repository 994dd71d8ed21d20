//! Priors of any shape, and questions to them. The numbers are mpmath's and SciPy's.

use serde_json::{Value, json};

use crate::support::*;

fn model(flags: &str) -> Value {
    Sandbox::new().table(flags)["models"][0].take()
}

#[test]
fn a_question_has_both_probabilities_and_their_bayes_factor() {
    let answer = &model("--counts 14/100 --prior beta(4,6) --ask <0.2")["answers"][0];
    assert_eq!(answer["question"], "<0.2");
    [("prior", 0.085_641_728), ("posterior", 0.848_985_556), ("log10_bayes_factor", 1.778_312_79)]
        .into_iter()
        .for_each(|(field, wanted)| assert_near(&answer[field], wanted));
    // After n heads the odds of the upper half are 2ⁿ⁺¹ − 1, though the probability rounds to 1.
    assert_near(
        &model("--counts 999/999 --prior uniform --ask >0.5")["answers"][0]["log10_bayes_factor"],
        1000.0 * 2f64.log10(),
    );
}

#[test]
fn an_atom_on_the_boundary_follows_the_sign() {
    let found = model("--samples 0 --prior point(0.5)+uniform --ask <0.5 --ask <=0.5 --ask 0.5..0.5 --ask >0.5");
    for (answer, wanted) in found["answers"].as_array().unwrap().iter().zip([0.25, 0.75, 0.5, 0.25]) {
        assert_near(&answer["prior"], wanted);
    }
    Sandbox::new().run("table --ask 0.6..0.4").fails(2, &["lower end first"]);
    Sandbox::new().run("table --ask >50").fails(2, &["from 0 to 1"]);
    Sandbox::new().run("table --ask 0.5").fails(2, &["0.45..0.55"]);
}

#[test]
fn mixtures_reweigh_their_parts() {
    let mixed = model("--counts 20/30 --prior 0.5*beta(20,20)+0.5*beta(30,10)");
    assert_near(&mixed["parts"][0]["probability"], 0.345_759_667_69);
    assert_near(&mixed["log10_evidence"], -8.677_591_592);
    let three = model("--counts 1/6 --prior 0.1*point(0.2)+0.25*point(0.5)+0.65*point(0.8)");
    assert_near(&three["parts"][1]["probability"], 0.367_603_81);
    assert_eq!(
        [&three["parts"][2]["prior"], &three["mode"], &three["median"]],
        [&json!("point(0.8)"), &json!(0.2), &json!(0.2)]
    );
    assert_near(
        &model("--counts 6/9 --prior Spike=0.5*point(0.5)+0.5*beta(mean=0.5,strength=2)")["parts"][0]["probability"],
        0.621_301_775_15,
    );
}

#[test]
fn a_posterior_can_be_the_next_prior() {
    for (prior, family) in
        [("triangle(0,0.5,1)", "bernoulli"), ("grid(11)+uniform(0.5,1)", "bernoulli"), ("cauchy(0,1)", "poisson")]
    {
        let half = model(&format!("--counts 3/10 --family {family} --prior {prior}"));
        let next = model(&format!("--counts 8/10 --family {family} --prior {}", half["posterior"].as_str().unwrap()));
        let whole = model(&format!("--counts 11/20 --family {family} --prior {prior}"));
        assert_near(&next["mean"], whole["mean"].as_f64().unwrap());
    }
}

#[test]
fn sensitivity_peaks_where_the_bayes_factor_does() {
    let sandbox = Sandbox::new();
    // Strength 110 is beta(55,55), whose factor is 1.93586; it lies 4/7 of the way from 1 to 3750.
    sandbox.ok("render sensitivity --counts 140/250 --prior Fair=point(0.5) --prior uniform --against Fair --frames 7 --at 4 --format svg");
    assert!(sandbox.text("output/sensitivity.svg").contains("1.94 at strength 110"));
}

#[test]
fn all_leaves_out_what_does_not_suit_and_naming_it_says_why() {
    let sandbox = Sandbox::new();
    sandbox.ok("render all --tosses 5 --prior grid(11) --format svg");
    let names = sandbox.names("output");
    assert!(names.contains(&"prior.svg".into()) && !names.contains(&"metropolis.svg".into()), "{names:?}");
    sandbox.run("render metropolis --prior grid(11)").fails(2, &["continuous"]);
    sandbox.run("render sensitivity --samples 0").fails(2, &["needs data"]);
    sandbox.ok("render metropolis --data hth --seed 3 --proposal 0.01 --format svg");
}

#[test]
fn a_discrete_prior_may_give_each_value_a_mass() {
    // After a head, 0.25 × 1 stands against 0.75 × 9.
    let table = Sandbox::new().table("--data h --prior discrete(0.25=1,3/4=9)");
    assert_near(&table["models"][0]["parts"][0]["probability"], 1.0 / 28.0);
    Sandbox::new().run("table --prior discrete(low=0.25,high=0.75)").fails(2, &["discrete(0.2=1,0.8=3)"]);
}

#[test]
fn a_lone_figure_says_what_it_does_not_show() {
    let sandbox = Sandbox::new();
    let notes = |flags: &str| sandbox.run(&format!("render --data hth --size 640x400 {flags}")).err;
    assert!(notes("predictive --format svg --ask >0.5").contains("predictive does not show --ask"));
    assert!(notes("posterior --tween 0 --at 2").contains("add --format png"));
    assert_eq!(notes("posterior predictive --format svg --ask >0.5 --at 2"), "");
}
