//! A picture says what it means.

use super::*;

/// Expected values are from mpmath and SciPy.
#[test]
fn the_numbers_drawn_are_right() {
    let cases: [(&str, &str, &[&str]); 12] = [
        (
            "posterior",
            "--data hthhtth",
            &["Posterior after 7 tosses", "4 heads, 3 tails", "Beta(5, 8)", "0.385", "0.692", "0.429"],
        ),
        ("posterior", "--counts 1014/2000 --prior uniform --intervals", &["0.485 to 0.529", "1014 heads, 986 tails"]),
        (
            "evidence",
            "--counts 80/200",
            &[
                "−59.70 after 200",
                "−60.39 after 200",
                "−58.98 after 200",
                "5.2 to 1 for Model 3 over Model 1",
                "log₁₀ p(D | model)",
                "log₁₀ Bayes factor",
            ],
        ),
        ("bayes-factor", "--counts 80/200 --against 1", &["−0.69", "0.72", "↓ for Model 1", "↑ against Model 1"]),
        ("models", "--counts 80/200", &["0.155", "0.032", "0.813"]),
        ("dashboard", "--counts 80/200 --weights 4,1,1", &["0.423", "0.022", "0.555"]),
        ("prediction", "--data hthhtth", &["0.385", "0.571", "0.499"]),
        ("update", "--data hthhtth", &["Beta(8, 13) → Beta(12, 16)"]),
        ("predictive", "--data hthhtth", &["predicted mean 3.8, sd 2.0", "heads in the next 10 tosses"]),
        ("occam", "--counts 80/200", &["0.46", "0.76", "−135.81", "−58.98"]),
        ("kl", "--at 73", &["KL(Q ‖ P) = 2.64 nats", "N(2.3, 1²)"]),
        (
            "kl",
            "--kl-from normal(0,1) --kl-to normal(0,2) --kl-direction both",
            &["KL(Q ‖ P) = 0.807,  KL(P ‖ Q) = 0.318 nats", "σ of Q"],
        ),
    ];
    for (figure, flags, expected) in cases {
        let reel = still(figure, flags).unwrap();
        let words = words(&reel, reel.still);
        assert!(expected.iter().all(|text| words.iter().any(|word| word == text)), "{figure} {flags}: {words:?}");
    }
}

/// SciPy's betabinom(3, 5, 4) and binom(3, 4/7).
#[test]
fn predictive_bars_and_dots_have_the_right_heights() {
    let reel = reel("predictive", "--data hthhtth --prior uniform --ahead 3").unwrap();
    let items = in_plots(&reel, 7);
    let bars: Vec<Rect> =
        items.iter().filter_map(|item| if let Shape::Rect(bar) = item.shape { Some(bar) } else { None }).collect();
    let dots = items.iter().filter_map(|item| {
        if let Shape::Disc { center, .. } = item.shape { Some(bars[0].bottom - center.y) } else { None }
    });
    let whole: f32 = bars.iter().map(Rect::height).sum();
    let found: Vec<f32> = bars.iter().map(Rect::height).chain(dots).map(|height| height / whole).collect();
    let expected = [0.12121, 0.30303, 0.36364, 0.21212, 0.07872, 0.31487, 0.41983, 0.18659];
    assert!(found.len() == 8 && found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 2e-4), "{found:?}");
}

#[test]
fn other_families_never_speak_of_coins() {
    for (flags, kind) in ["--family poisson", "--family normal"]
        .into_iter()
        .flat_map(|flags| figures(flags).map(move |kind| (flags, kind)))
    {
        let reel = reel(kind.name, flags).unwrap();
        let said = words(&reel, reel.still).join(" ") + &reel.description(true);
        assert!(
            !["head", "tail", "toss", "binomial"].iter().any(|word| said.replace("ahead", "").contains(word)),
            "{said}"
        );
    }
}

#[test]
fn own_data_has_a_true_value_only_if_one_is_given() {
    let has_truth = |flags| words(&reel("posterior", flags).unwrap(), 0).iter().any(|word| word.starts_with("true"));
    assert_eq!(["", "--data hth", "--data hth --mu 0.5", "--counts 1/3"].map(has_truth), [true, false, true, false]);
}

#[test]
fn each_frame_of_a_million_tosses_shows_a_readable_curve() {
    for flags in ["--frames 200", "--frames 200 --pace linear", "--frames 5"] {
        let reel = reel("posterior", &format!("--tosses 1000000 {flags}")).unwrap();
        for &step in &reel.steps {
            let curve = first_curve(&reel, step);
            assert!(curve.width() > 130.0 && curve.height() > 100.0, "{flags} at {step}: {curve:?}");
        }
    }
    assert!(first_curve(&reel("posterior", "--tosses 1000000 --axes fixed").unwrap(), 1_000_000).width() < 5.0);
}

/// With 80 heads in 200, Beta(88, 133) peaks at 12.11, above a fixed axis of 0 to 12.
#[test]
fn the_density_axis_comes_from_the_data() {
    let reel = reel("posterior", "--counts 80/200 --prior beta(8,13)").unwrap();
    let items = scene(&reel, 200);
    let tick =
        |label: &str| ink(&reel, texts(&items).find(|text| text.shaped.text == label).unwrap()).unwrap().center().y;
    let peak = 12.0 * (tick("0") - first_curve(&reel, 200).top) / (tick("0") - tick("12"));
    assert!((peak - 12.11).abs() < 0.04, "{peak}");
}

#[test]
fn changing_numbers_keep_their_place() {
    let reel = reel("posterior", "").unwrap();
    let places = |step| {
        let items = (reel.draw)(Moment::at(step));
        let start_or_end = |text: &Text| {
            if text.shaped.text.contains("head") { text.place(text.shaped.width, 0.0) } else { text.origin }
        };
        texts(&items).map(start_or_end).map(|at| (at.x.round(), at.y)).collect::<Vec<_>>()
    };
    assert!((0..200).all(|step| places(step) == places(200)));
}

fn still_words(figure: &str, flags: &str) -> Vec<String> {
    let reel = still(figure, flags).unwrap();
    words(&reel, reel.still)
}

fn says(figure: &str, flags: &str, part: &str) -> bool {
    still_words(figure, flags).iter().any(|text| text.contains(part))
}

#[test]
fn a_final_still_never_depends_on_an_invented_order() {
    let sources = [
        "--counts 14/100 --prior beta(4,6)",
        "--counts 5/9",
        "--counts 90/40 --family poisson",
        "--counts A=18/24,B=7/24",
        "--counts A=10,B=6,C=4",
        "--data k,n\n0,9\n1,4\n4,2 --frequency n --prior gamma(2,1)",
    ];
    for (source, figure) in
        sources.into_iter().flat_map(|source| figures(source).map(move |figure| (source, figure.name)))
    {
        let [first, second] = [1, 2].map(|seed| still(figure, &format!("{source} --seed {seed}")).unwrap());
        let is_same = scene(&first, first.still) == scene(&second, second.still);
        assert_eq!(is_same, figure != "metropolis", "{figure} {source}");
        assert!(!first.description(false).contains("order simulated"), "{figure} {source}");
    }
    assert!(says("update", "--counts 14/100 --at 50", "order simulated"));
    assert!(reel("update", "--counts 14/100").unwrap().description(true).contains("order simulated"));
}

/// 1 / 0.47672 is 2.0977.
#[test]
fn a_bayes_factor_is_said_as_odds_in_the_largest_type() {
    let euro = "--counts 140/250 --prior Fair=point(0.5) --prior uniform";
    assert!(["evidence", "dashboard"].iter().all(|figure| says(figure, euro, "2.1 to 1 for Fair")));
    let reel = still("bayes-factor", euro).unwrap();
    let items = scene(&reel, 250);
    assert_eq!(texts(&items).max_by(|a, b| a.size.total_cmp(&b.size)).unwrap().shaped.text, "2.1 to 1 for Fair");
    assert!(items.iter().all(|item| !matches!(&item.shape, Shape::Line(line) if line.points.len() > 4)));
    assert!(says("bayes-factor", "--data h --prior point(0.5) --prior uniform", "a tie"));
    assert!(says("bayes-factor", "--data h --prior No=point(0) --prior uniform", "No is ruled out"));
    assert!(says("bayes-factor", "--counts 100/100 --prior point(0.5) --prior Trick=point(1)", "10³⁰ to 1 for Trick"));
}

/// After hhht, the likelihoods are as 0.0064 : 0.0625 : 0.1024.
#[test]
fn a_spike_is_as_high_as_it_is_probable() {
    let flags = "--data hhht --prior point(0.2) --prior point(0.5) --prior point(0.8)";
    for figure in ["posterior", "dashboard", "update"] {
        let reel = reel(figure, flags).unwrap();
        let items = (reel.draw)(Moment::at(4));
        let tips = items.iter().filter_map(|item| match &item.shape {
            Shape::Area(head) if head.len() == 3 => Some(head[0].y),
            _ => None,
        });
        let [low, middle, high] = tips.collect::<Vec<_>>()[..] else { panic!("{figure}") };
        assert!(((low - middle) / (low - high) - (0.0625 - 0.0064) / (0.1024 - 0.0064)).abs() < 0.002, "{figure}");
        assert!(["0.04", "0.36", "0.60"].iter().all(|number| says(figure, flags, number)), "{figure}");
    }
}

#[test]
fn data_lie_on_the_axis_of_the_parameter_and_those_outside_are_counted() {
    let flags = "--data 200,300,250,1000,1200,-700 --sigma 40 --prior normal(250,30) --x-range 150,350";
    let reel = reel("posterior", flags).unwrap();
    let dots = (reel.draw)(Moment::at(6)).into_iter().filter_map(|item| match item.shape {
        Shape::Disc { center, .. } => Some(center.x),
        _ => None,
    });
    let ticks = ["200", "300", "250"].map(|tick| place_of(&reel, 6, tick).x);
    assert!(dots.clone().count() == 3 && dots.zip(ticks).all(|(dot, tick)| (dot - tick).abs() < 1.5));
    assert!(says("posterior", flags, "← 1 below") && says("posterior", flags, "2 above →"));

    let many = format!("--data {} --prior gamma(2,1)", "0,1,1,2,40,".repeat(200));
    assert!(says("posterior", &format!("{many} --x-range 0,10"), "200 above →"));
    assert!(says("posterior", &format!("{many} --axes follow"), "← 800 below"));
    assert!(!says("posterior", "--counts 9/5 --family poisson", "data"));
}

#[test]
fn nothing_is_listed_that_is_not_drawn() {
    let before = still_words("predictive", "--at 0").join("|");
    assert!(before.contains("prior predictive") && before.contains("Model 2, prior Beta(5, 1)"), "{before}");
    assert!(["posterior", "plug-in", "off the top", "observed"].iter().all(|part| !before.contains(part)), "{before}");
    assert!(says("predictive", "--at 1", "off the top") && !says("predictive", "", "off the top"));
    assert!(says("predictive", "--data hthhtth --ahead 7 --at 0", "observed: 4"));
    assert!(!says("update", "--at 0", "likelihood") && !says("prediction", "--at 0", "likelihood"));
    assert!(figures("--samples 0").all(|figure| !says(figure.name, "--samples 0", "true")));
    let lone =
        |at: u64| ["posterior", "ago"].map(|part| says("posterior", &format!("--prior uniform --at {at}"), part));
    assert_eq!([0, 1, 2].map(lone), [[false, false], [true, false], [true, true]]);
}

#[test]
fn a_forecast_fills_its_axis_and_counts_are_whole() {
    let reel = still("predictive", "--counts 0/1000 --ahead 1000 --prior jeffreys").unwrap();
    assert!(words(&reel, 1000).contains(&"predicted mean 0.50, sd 1.00".into()));
    assert!(rects(&in_plots(&reel, 1000), |_| true)[0].width() > 40.0);

    // Poisson(1) is highest at 0 and 1, and the formula is higher still between them.
    let flags = "--data 0,0,1,0,0,0,0,0,0,0 --prior gamma(2,1) --x-range 0,200 --y-range 0,0.5";
    let reel = still("predictive", flags).unwrap();
    let dotted = (reel.draw)(Moment::at(10)).into_iter().find_map(|item| match item.shape {
        Shape::Line(line) if !line.dashes.is_empty() && line.points.len() > 2 => hull(line.points),
        _ => None,
    });
    let [zero, half] = ["0.0", "0.5"].map(|tick| place_of(&reel, 10, tick).y);
    assert!((0.5 * (zero - dotted.unwrap().top) / (zero - half) - 0.3679).abs() < 0.002);
}

#[test]
fn a_vague_prior_does_not_set_the_range() {
    for flags in ["--prior gamma(0.001,0.001) --data 3,0,2,5", "--prior normal(0,1000) --data 3,1,2 --sigma 1"] {
        let reel = reel("posterior", flags).unwrap();
        assert!(first_curve(&reel, reel.still).width() > 250.0, "{flags}");
    }
    let ticks = still_words("prediction", "--prior gamma(1,0.001) --prior gamma(2,1)");
    assert!(ticks.contains(&"5".into()) && !ticks.contains(&"400".into()), "{ticks:?}");
}

#[test]
fn a_key_for_several_panels_takes_no_side_and_intervals_are_drawn_when_asked_for() {
    for figure in ["update", "predictive"] {
        let reel = reel(figure, "").unwrap();
        let above_panels = |item: &&Item| match &item.shape {
            Shape::Line(line) => line.points[0].y < 100.0,
            Shape::Rect(rect) => rect.top < 100.0,
            _ => false,
        };
        assert!(
            scene(&reel, 200)
                .iter()
                .filter(above_panels)
                .all(|item| item.color.rgb[2].abs_diff(item.color.rgb[0]) < 40)
        );
    }
    for (figure, intervals) in [("update", 3), ("filmstrip", 18)] {
        let items = (reel(figure, "--intervals").unwrap().draw)(Moment::at(200));
        assert_eq!(items.iter().filter(|item| matches!(item.shape, Shape::Disc { .. })).count(), intervals);
    }
}

#[test]
fn bars_start_at_zero_and_a_range_never_empties_a_plot() {
    let reel = reel("occam", "--x-range=-2,4").unwrap();
    let zero = place_of(&reel, 200, "0").x;
    assert!(rects(&(reel.draw)(Moment::at(200)), |_| true).iter().all(|bar| (bar.left - zero).abs() < 1.5));

    let job = crate::testing::job("--x-range 0.3,0.5").unwrap();
    let unsuited = figures("").map(|figure| figure.name).filter(|name| !job.drawing(name).unwrap().notes().is_empty());
    assert_eq!(
        unsuited.collect::<Vec<_>>(),
        ["evidence", "bayes-factor", "models", "prediction", "predictive", "occam"]
    );
    assert!(says("models", "--x-range 0.3,0.5", "150"));
}

#[test]
fn an_axis_has_two_ticks_at_any_scale() {
    for flags in
        ["--sigma 1e-12 --mu 6.674e-11 --prior normal(6e-11,1e-11)", "--mu 1e9 --sigma 0.001 --prior normal(1e9,1)"]
    {
        for size in ["1280x720", "600x400"] {
            let reel = reel("posterior", &format!("{flags} --size {size} --samples 5000 --frames 30")).unwrap();
            for &step in &reel.steps {
                let items = scene(&reel, step);
                let name = texts(&items).find(|text| text.shaped.text == "data").unwrap().origin.y;
                let title = texts(&items).find(|text| text.shaped.text.starts_with("μ, ")).unwrap().origin.y;
                let is_tick =
                    |text: &&Text| text.origin.y > name && text.origin.y < title && !text.shaped.text.contains(' ');
                assert!(texts(&items).filter(is_tick).count() >= 2, "{flags} {size} at {step}");
            }
        }
    }
}

#[test]
fn the_words_are_plain() {
    assert!(says("posterior", "--data ht", "1 head, 1 tail") && says("posterior", "--at 3", "0 heads, 3 tails"));
    for figure in figures("") {
        let said = still_words(figure.name, "--prior uniform");
        assert!(
            said.iter().all(|text| !text.contains("Model 1") && !text.contains("Gap") && text != "now"),
            "{said:?}"
        );
    }
    assert!(says("filmstrip", "--data hthhtth", "5 tosses: HTHHT"));
}

#[test]
fn a_category_named_after_a_colour_has_that_colour() {
    let reel = still("joint", "--counts Green=10,Red=6,Blue=4").unwrap();
    let color_of = |name: &str| {
        let is_named = |item: &&Item| matches!(&item.shape, Shape::Text(text) if text.shaped.text == name);
        reel.backdrop.iter().find(is_named).unwrap().color.hex()
    };
    assert_eq!(["all Green", "all Red", "all Blue"].map(color_of), ["#009e73", "#d55e00", "#0072b2"]);
}

#[test]
fn thinned_points_are_owned_up_to() {
    assert!(says("regression", "--family regression --samples 5000", "1000 of 5000 drawn"));
    assert!(!says("regression", "--family regression --samples 1000", "drawn"));
}

#[test]
fn the_figures_that_claim_to_show_questions_are_those_that_do() {
    for flags in ["--data hth", "--truth A=0.3,B=0.6 --tosses 9", "--counts A=1,B=2", "--family regression"] {
        for figure in figures(flags) {
            let [plain, asked] = ["", "--ask >0.5"].map(|ask| still(figure.name, &format!("{flags} {ask}")).unwrap());
            assert_eq!(plain.still_items() != asked.still_items(), figure.shows_questions(), "{} {flags}", figure.name);
        }
    }
}
