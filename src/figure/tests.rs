//! Every figure's scenes, under awkward settings.

use crate::job::{FIGURES, NamedFigure};
use crate::scene::{Item, Moment, Point, Rect, Reel, Segment, Shape, Text};
use crate::testing::reel;

fn scene(reel: &Reel, step: u64) -> Vec<Item> {
    reel.backdrop.iter().cloned().chain((reel.draw)(Moment::at(step))).collect()
}

fn texts(items: &[Item]) -> impl Iterator<Item = &Text> {
    items.iter().filter_map(|item| if let Shape::Text(text) = &item.shape { Some(text) } else { None })
}

fn words(reel: &Reel, step: u64) -> Vec<String> {
    texts(&scene(reel, step)).map(|text| text.shaped.text.replace('\u{2007}', "")).collect()
}

fn hull(points: impl IntoIterator<Item = Point>) -> Option<Rect> {
    let join = |a: Rect, b: Rect| Rect {
        left: a.left.min(b.left),
        top: a.top.min(b.top),
        right: a.right.max(b.right),
        bottom: a.bottom.max(b.bottom),
    };
    points.into_iter().map(|point| Rect::spanning(point, point)).reduce(join)
}

/// The box around the glyphs' own outlines.
fn ink(reel: &Reel, text: &Text) -> Option<Rect> {
    hull(text.shaped.glyphs.iter().flat_map(|glyph| {
        reel.fonts.outline(glyph.key).into_iter().filter_map(move |segment| match segment {
            Segment::Move(to) | Segment::Line(to) | Segment::Curve([_, _, to]) => {
                Some(text.place(glyph.x + to.x, glyph.y + to.y))
            }
            Segment::Close => None,
        })
    }))
}

fn faults(reel: &Reel, step: u64) -> Vec<String> {
    let items = scene(reel, step);
    let is_outside =
        |r: &Rect| !(r.left >= 0.0 && r.top >= 0.0 && r.right <= reel.width as f32 && r.bottom <= reel.height as f32);
    let boxes: Vec<(&str, Rect)> =
        texts(&items).filter_map(|text| Some((text.shaped.text.as_str(), ink(reel, text)?))).collect();
    let mut faults = Vec::new();
    for (index, (text, a)) in boxes.iter().enumerate() {
        if is_outside(a) {
            faults.push(format!("'{text}' leaves the canvas"));
        }
        if text.contains("NaN")
            || text.split(['−', '-', ' ']).any(|word| word == "inf")
            || reel.fonts.missing(text).is_some()
        {
            faults.push(format!("'{text}' is not fit to show"));
        }
        let overlapping = boxes[..index]
            .iter()
            .filter(|(_, b)| a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom);
        faults.extend(overlapping.map(|(other, _)| format!("'{text}' overlaps '{other}'")));
    }
    for item in &items {
        let points = match &item.shape {
            Shape::Line(line) => line.points.clone(),
            Shape::Area(points) => points.clone(),
            Shape::Rect(rect) => rect.corners().into(),
            _ => continue,
        };
        faults.extend(hull(points).filter(is_outside).map(|rect| format!("a shape at {rect:?} leaves the canvas")));
    }
    faults
}

/// What is wrong with a figure, or with the size that its refusal suggests.
fn problems(kind: &NamedFigure, flags: &str, size: &str, must_fit: bool) -> Vec<String> {
    let at = |size: &str| reel(kind.name, &format!("{flags} --size {size}"));
    let drawn = at(size).or_else(|refusal| match refusal.hint().strip_prefix("--size ") {
        Some(rest) if !must_fit => at(rest.split(' ').next().unwrap()),
        _ => Err(refusal),
    });
    let found = match drawn {
        Ok(reel) => {
            let last = reel.steps.len() - 1;
            [0, 1.min(last), last / 2, last]
                .into_iter()
                .flat_map(|frame| faults(&reel, reel.steps[frame]))
                .take(2)
                .collect()
        }
        Err(error) => vec![error.to_string()],
    };
    found.into_iter().map(|fault| format!("{} {flags:.150} --size {size}: {fault}", kind.name)).collect()
}

fn twelve() -> String {
    (1..=12).map(|k| format!("--prior beta({k},{}) ", 26 - 2 * k)).collect()
}

#[test]
fn no_text_overlaps_or_leaves_the_canvas() {
    let long = "--prior A_sceptic_who_has_seen_many_trick_coins_and_expects_this_to_be_another=beta(2,9) \
                --prior Ομοιόμορφη_εκ_των_προτέρων,_или_равномерное=uniform --prior Supercalifragilisticexpialidocious=beta(3,3)";
    let models = [
        "--prior uniform",
        "",
        &twelve(),
        "--prior point(0.5) --prior point(0) --prior uniform",
        "--prior jeffreys --prior beta(100,500) --intervals",
        long,
    ];
    let sizes = ["320x240", "600x400", "801x601", "1080x1080", "3840x2160"];
    let mut found = Vec::new();
    for (row, models) in models.iter().enumerate() {
        for (column, size) in sizes.iter().enumerate() {
            // Every model set meets every size, and over the table every run length and theme.
            let (tosses, theme) =
                ([0, 1, 200, 100_000][(row + column) % 4], ["light", "dark", "print"][(row + 2 * column) % 3]);
            let flags = format!("--tosses {tosses} --frames 12 --theme {theme} {models}");
            let must_fit = row < 2 || column == 4 || (column > 0 && row != 2 && row != 5);
            found.extend(FIGURES.iter().flat_map(|kind| problems(kind, &flags, size, must_fit)));
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn other_families_styles_and_extremes_lay_out_too() {
    let settings = [
        "--family poisson",
        "--family normal --samples 1",
        "--family poisson --mu 0 --samples 3000",
        "--family poisson --mu 1e9 --prior gamma(0.001,1e-9)",
        "--prior normal(1e9,5) --prior point(1000000001) --mu 1e9 --samples 100000 --intervals",
        "--family normal --sigma 1e-9 --mu -2",
        "--family normal --samples 0",
        "--mu 0 --tosses 5000",
        "--mu 1 --prior beta(0.001,0.001) --prior beta(1e9,0.001)",
        "--prior point(0.3) --prior point(0.6) --axes follow",
        "--counts 140/250 --at 11",
        "--data Strongly_agree,Not_at_all,Strongly_agree --success Strongly_agree --symbol θ",
        "--x-range 0.3,0.45 --y-range 0.2,5 --ahead 500",
        "--title Week_3:_what_a_coin_can_teach_us_about_belief,_evidence_and_changing_one's_mind --font-scale 1.2",
        "--font-scale 0.5 --tosses 30 --axes follow",
        "--tosses 20000 --pace linear --window all --against 1 --kl-from normal(0,0.1) --kl-to normal(3,40) --kl-direction both",
        "--kl-p normal(1e6,0.001) --kl-direction pq --prior point(0) --prior uniform --against 1",
    ];
    let mut found = Vec::new();
    for flags in settings {
        for (size, must_fit) in [("1280x720", true), ("320x240", false), ("720x1280", false)] {
            found.extend(
                FIGURES.iter().flat_map(|kind| problems(kind, &format!("--frames 12 {flags}"), size, must_fit)),
            );
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn the_default_figures_fit_a_phone_and_large_text() {
    let found: Vec<_> = [("", "1080x1920"), ("--font-scale 1.5", "1280x720")]
        .into_iter()
        .flat_map(|(flags, size)| FIGURES.iter().flat_map(move |kind| problems(kind, flags, size, true)))
        .collect();
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn twelve_long_labels_are_refused_with_a_size_that_would_do() {
    let labels: String = (1..=12).map(|k| format!("--prior {}{k}=beta({k},2) ", "a_long_label_".repeat(6))).collect();
    assert!(
        reel("posterior", &format!("{labels} --size 320x240")).is_err_and(|error| error.hint().starts_with("--size "))
    );
    assert_eq!(problems(&FIGURES[0], &labels, "320x240", false), Vec::<String>::new());
}

/// Expected values are from mpmath and SciPy.
#[test]
fn the_numbers_drawn_are_right() {
    let cases: [(&str, &str, &[&str]); 12] = [
        (
            "posterior",
            "--data hthhtth",
            &["Posterior after 7 tosses", "4 heads, 3 tails", "Beta(5, 8)", "0.385", "0.692", "0.429"],
        ),
        (
            "posterior",
            "--counts 1014/2000 --prior uniform --intervals",
            &["0.485 to 0.529", "1014 heads, 986 tails (order simulated)"],
        ),
        (
            "evidence",
            "--counts 80/200",
            &[
                "−59.70 after 200",
                "−60.39 after 200",
                "−58.98 after 200",
                "First 30 tosses",
                "log₁₀ p(D | model)",
                "log₁₀ Bayes factor",
            ],
        ),
        ("bayes-factor", "--counts 80/200 --against 1", &["−0.69", "0.72", "↓ for Model 1", "↑ against Model 1"]),
        ("models", "--counts 80/200", &["0.155", "0.032", "0.813"]),
        ("dashboard", "--counts 80/200 --weights 4,1,1", &["0.423", "0.022", "0.555"]),
        ("prediction", "--data hthhtth", &["0.385", "0.571", "0.499"]),
        ("update", "--data hthhtth", &["Beta(8, 13) → Beta(12, 16)"]),
        ("predictive", "--data hthhtth", &["mean 3.8, sd 2.0", "heads in the next 10 tosses"]),
        ("occam", "--counts 80/200", &["0.46", "0.76", "−135.81", "−58.98"]),
        ("kl", "--at 73", &["KL(Q ‖ P) = 2.64 nats", "N(2.3, 1²)"]),
        (
            "kl",
            "--kl-from normal(0,1) --kl-to normal(0,2) --kl-direction both",
            &["KL(Q ‖ P) = 0.807,  KL(P ‖ Q) = 0.318 nats", "σ of Q"],
        ),
    ];
    for (figure, flags, expected) in cases {
        let reel = reel(figure, flags).unwrap();
        let words = words(&reel, reel.still);
        assert!(expected.iter().all(|text| words.iter().any(|word| word == text)), "{figure} {flags}: {words:?}");
    }
}

/// SciPy's betabinom(3, 5, 4) and binom(3, 4/7).
#[test]
fn predictive_bars_and_dots_have_the_right_heights() {
    let reel = reel("predictive", "--data hthhtth --prior uniform --ahead 3").unwrap();
    let items = (reel.draw)(Moment::at(7));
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
        .flat_map(|flags| FIGURES.iter().map(move |kind| (flags, kind)))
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

/// The box around the part of the first model's curve that stands above the baseline.
fn first_curve(reel: &Reel, step: u64) -> Rect {
    let items = (reel.draw)(Moment::at(step));
    let mut lines = items
        .iter()
        .filter(|item| item.color.hex() == "#0072b2")
        .filter_map(|item| if let Shape::Line(line) = &item.shape { Some(line) } else { None });
    let points = &lines.next().unwrap().points;
    let floor = hull(points.iter().copied()).unwrap().bottom;
    hull(points.iter().copied().filter(|point| point.y < floor - 1.0)).unwrap()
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
        texts(&(reel.draw)(Moment::at(step)))
            .filter(|text| !text.shaped.text.contains("heads"))
            .map(|text| text.origin)
            .collect::<Vec<_>>()
    };
    let place_of_heads = |step| {
        let items = (reel.draw)(Moment::at(step));
        let tally = texts(&items).find(|text| text.shaped.text.contains("heads")).unwrap();
        tally.place(tally.shaped.glyphs.iter().find(|glyph| glyph.character == 'h').unwrap().x, 0.0).x
    };
    assert!(
        (0..200).all(|step| places(step) == places(200) && (place_of_heads(step) - place_of_heads(200)).abs() < 0.1)
    );
}
