//! The typed library, and that it gives what the command gives.

use std::error::Error as _;

use bayesreel::{Beta, Distribution, Format, Gamma, Job, Normal, Pace, Point, Settings, Study, Style, Theme, figure};

use crate::support::*;

#[test]
fn typed_figures_have_the_bytes_of_the_command() -> bayesreel::Result<()> {
    let sandbox = Sandbox::new();
    sandbox.ok("render posterior filmstrip kl --format svg --samples 3000 --mu 0.3 --seed 5 --frames 20 --at 17 \
                --filmstrip-at 0,1234 --prior Fair=point(0.5) --prior Any=uniform --theme dark --size 800x450 --intervals");
    let models = Study::coin().prior("Fair", Point::new(0.5)?).prior("Any", Beta::new(1.0, 1.0)?);
    let study = models.frames(20, Pace::Widening).simulate(0.3, 3000, 5)?;
    let style = Style::default().with_theme(Theme::dark()).with_size(800, 450)?.with_still_at(17);
    let drawings = [
        ("posterior", figure::Posterior { intervals: true, ..Default::default() }.draw(&study, &style)?),
        (
            "filmstrip",
            figure::Filmstrip { intervals: true, steps: vec![0, 1234], ..Default::default() }.draw(&study, &style)?,
        ),
        ("kl", figure::Kl { frames: 20, ..Default::default() }.draw(&style)?),
    ];
    for (name, drawing) in drawings {
        assert!(drawing.encode(Format::Svg)? == sandbox.read(&format!("output/{name}.svg")), "{name}");
    }
    Ok(())
}

#[test]
fn typed_simulations_of_several_parameters_have_the_data_of_the_command() -> bayesreel::Result<()> {
    let sandbox = Sandbox::new();
    sandbox.ok(
        "render joint --format svg --family categorical --truth A=0.7,B=0.3 --samples 9 --seed 5 --prior P=dirichlet(1,2)",
    );
    let prior = bayesreel::Dirichlet::new(&[1.0, 2.0])?;
    let study = Study::categories().joint_prior("P", prior).simulate_shares([("A", 0.7), ("B", 0.3)], 9, 5)?;
    let drawing = figure::Joint::default().draw(&study, &Style::default())?;
    assert!(drawing.encode(Format::Svg)? == sandbox.read("output/joint.svg"));

    sandbox.ok("render regression --format svg --truth sine --samples 9 --seed 5 --prior P=bumps(5,1)");
    let models = Study::regression(0.2).joint_prior("P", bayesreel::Weights::bumps(5, 1.0)?);
    let study = models.simulate_curve(bayesreel::TrueCurve::Sine, 9, 5)?;
    let drawing = figure::Regression::default().draw(&study, &Style::default())?;
    assert!(drawing.encode(Format::Svg)? == sandbox.read("output/regression.svg"));
    Ok(())
}

#[test]
fn a_frame_can_be_drawn_alone() -> bayesreel::Result<()> {
    let study = Study::counts().prior("Vague", Gamma::new(2.0, 1.0)?).observe([3, 0, 2])?;
    let draw = |style: Style| figure::Update::default().draw(&study, &style);
    let whole = draw(Style::default())?;
    assert!(
        whole.frame(2).unwrap().encode(Format::Png)? == draw(Style::default().with_still_at(2))?.encode(Format::Png)?
    );
    assert!(whole.frames() == 4 && whole.frame(4).is_none());
    Ok(())
}

/// N(1, 1) has its 97.5% point at 2.959964.
#[test]
fn data_are_slices_and_posteriors_are_values() -> bayesreel::Result<()> {
    let data = vec![-1.0, 3.0, 4.0];
    let study = Study::measurements(2.0).prior("Low", Normal::new(-2.0, 2.0)?).observe(&data)?;
    assert!((study.last().posterior(0).unwrap().quantile(0.975) - 2.959964).abs() < 1e-6);
    assert_eq!(
        study.snapshots().map(|snapshot| snapshot.mean()).collect::<Vec<_>>(),
        [None, Some(-1.0), Some(1.0), Some(2.0)]
    );

    let long = Study::coin().prior("Any", Beta::new(1.0, 1.0)?).observe((0..100_000).map(|toss| toss % 4 == 0))?;
    assert_eq!(long.after(54_321).unwrap().posterior(0), Some(&Beta::new(13_582.0, 40_741.0)?.into()));
    assert!(long.after(100_001).is_none());
    Ok(())
}

#[test]
fn bad_values_are_errors_with_their_source() -> bayesreel::Result<()> {
    let flat = Beta::new(1.0, 1.0)?;
    let refusals = [
        Beta::new(0.0, 1.0).err(),
        Study::coin().observe([true]).err(),
        Study::counts().prior("Negative", bayesreel::Belief::uniform(-2.0, -1.0)?).observe([1]).err(),
        Study::coin().prior("Two", Point::new(2.0)?).observe([true]).err(),
        Study::measurements(1.0).prior("Zero", Point::new(0.0)?).observe([f64::NAN]).err(),
        Study::coin().prior("Flat", flat).observe_total(3, 2, 0).err(),
        figure::BayesFactor { against: Some(1) }
            .draw(&Study::coin().prior("Flat", flat).observe([true])?, &Style::default())
            .err(),
        figure::Kl::default().draw(&Style::default())?.encode(Format::Frames).err(),
    ];
    let causes =
        ["alpha = 0", "no model", "no mass", "point = 2", "observation 1", "more heads", "no model 1", "folder"];
    for (refusal, cause) in refusals.into_iter().zip(causes) {
        assert!(refusal.unwrap().message().contains(cause), "{cause}");
    }
    let missing = Job::new(&Settings { data_file: Some("nowhere.csv".into()), ..Settings::default() }).unwrap_err();
    assert_eq!(
        missing.source().unwrap().downcast_ref::<std::io::Error>().unwrap().kind(),
        std::io::ErrorKind::NotFound
    );
    Ok(())
}
