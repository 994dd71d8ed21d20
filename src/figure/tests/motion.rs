//! What happens between steps, and how axes move.

use super::*;

fn lines(items: &[Item]) -> Vec<&Item> {
    items.iter().filter(|item| !matches!(item.shape, Shape::Text(_))).collect()
}

fn spoken(items: &[Item]) -> Vec<&str> {
    texts(items).map(|text| text.shaped.text.as_str()).filter(|text| text.len() > 1).collect()
}

#[test]
fn every_figure_glides_while_its_numbers_wait() {
    let studies = [
        "--data hthhtth",
        "--family regression",
        "--family categorical --samples 9 --axes fixed",
        "--prior normal-gamma(0,1,2,2) --samples 9 --axes fixed",
        "--truth A=0.3,B=0.6 --tosses 9 --axes fixed",
        "--truth A=0.3,B=0.6,C=0.5 --tosses 9 --axes fixed",
    ];
    let cases = studies.into_iter().flat_map(|flags| figures(flags).map(move |figure| (figure, flags)));
    for (figure, flags) in cases.filter(|(figure, _)| figure.name != "prior") {
        let reel = reel(figure.name, flags).unwrap();
        let at = |fraction: f64| (reel.draw)(Moment { from: 3, to: 4, fraction });
        let (before, early, late, after) = ((reel.draw)(Moment::at(3)), at(0.3), at(0.7), (reel.draw)(Moment::at(4)));
        assert!(lines(&early) != lines(&late) && lines(&late) != lines(&after), "{}", figure.name);
        assert_eq!(spoken(&before), spoken(&late), "{}", figure.name);
    }
}

/// Half of a head turns Beta(2, 2) into Beta(2.5, 2), which peaks at 0.6 with density 1.6267.
#[test]
fn between_steps_the_posterior_is_the_prior_times_a_power_of_the_likelihood() {
    let reel = reel("posterior", "--data hh --prior beta(2,2) --y-range 0,2").unwrap();
    let curve = (reel.draw)(Moment { from: 0, to: 1, fraction: 0.5 }).into_iter().find_map(|item| match item.shape {
        Shape::Line(line) if line.dashes.is_empty() && line.points.len() > 2 => Some(line.points),
        _ => None,
    });
    let summit = curve.unwrap().into_iter().min_by(|a, b| a.y.total_cmp(&b.y)).unwrap();
    let [one, two] = ["1.5", "2.0"].map(|tick| place_of(&reel, 0, tick).y);
    assert!((summit.x - place_of(&reel, 0, "0.6").x).abs() < 2.0);
    assert!((1.5 + 0.5 * (one - summit.y) / (one - two) - 1.6267).abs() < 0.004);
}

#[test]
fn a_step_without_a_curve_has_an_axis_of_ordinary_numbers() {
    for flags in ["--prior grid(5)", "--prior point(0.5)", "--prior grid(5) --axes follow"] {
        let reel = reel("update", &format!("--data hthhhthth {flags}")).unwrap();
        for item in scene(&reel, 0) {
            if let crate::scene::Shape::Text(text) = item.shape {
                assert!(!text.shaped.text.contains("e−"), "{} with {flags}", text.shaped.text);
            }
        }
    }
}

#[test]
fn the_tallest_curve_fills_a_quarter_of_an_axis_that_never_shrinks() {
    for flags in [
        "--tosses 5000",
        "--tosses 1000000",
        "--prior uniform",
        "--prior beta(1,1000) --mu 0.5",
        "--prior normal(0,50)",
    ] {
        let reel = reel("posterior", &format!("{flags} --frames 150")).unwrap();
        let mut scale = f32::INFINITY;
        for &step in &reel.steps {
            let items = scene(&reel, step);
            let axis = rects(&items, |color| color == "#9aa1ad")
                .into_iter()
                .max_by(|a, b| a.height().total_cmp(&b.height()))
                .unwrap();
            let curves = items.iter().filter_map(|item| {
                if let Shape::Area(points) = &item.shape { hull(points.iter().copied()) } else { None }
            });
            let tallest = curves.map(|curve| curve.height()).fold(0.0, f32::max);
            assert!(tallest >= 0.25 * axis.height(), "{flags} at {step}: {tallest} of {}", axis.height());

            // Pixels to a unit of density, by the highest tick.
            let is_beside =
                |text: &&Text| text.place(text.shaped.width, 0.0).x < axis.left && text.origin.y < axis.bottom;
            let ticks = texts(&items)
                .filter(is_beside)
                .filter_map(|text| Some((text.shaped.text.parse::<f32>().ok()?, text.origin.y - 7.3)));
            let (value, y) = ticks.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
            let now = (axis.bottom - y) / value;
            assert!(now <= 1.01 * scale && (step < 4 || now > 0.7 * scale), "{flags} at {step}: {scale} to {now}");
            scale = now;
        }
    }
}

#[test]
fn a_lone_model_shows_its_prior_dotted_and_its_last_posterior_dashed() {
    for figure in ["posterior", "filmstrip"] {
        let items = (reel(figure, "--data hthhtth --prior beta(2,2) --filmstrip-at 5,7").unwrap().draw)(Moment::at(7));
        let mut inks: Vec<bool> = items
            .iter()
            .filter_map(|item| match &item.shape {
                Shape::Line(line) if line.points.len() > 2 => line.dashes.first().map(|&ink| ink > 0.0),
                _ => None,
            })
            .collect();
        inks.dedup();
        assert_eq!(inks, [false, true], "{figure}");
    }
}

#[test]
fn a_bar_that_has_left_its_number_behind_does_not_show_it() {
    let reel = reel("models", "--data hh --prior point(0.01) --prior point(0.99)").unwrap();
    let shown = |fraction: f64| {
        let items = (reel.draw)(Moment { from: 0, to: 1, fraction });
        let is_old_number = |item: &&Item| matches!(&item.shape, Shape::Text(text) if text.shaped.text == "0.500");
        items.iter().filter(is_old_number).filter(|item| item.color.alpha > 0).count()
    };
    assert_eq!(shown(0.01) - shown(0.9), 2);
}

#[test]
fn needles_in_half_the_width_are_followed() {
    assert!(
        still("difference", "--counts A=120/2400,B=150/2380")
            .is_ok_and(|reel| { words(&reel, reel.still).iter().any(|text| text.contains("zoomed")) })
    );
}

#[test]
fn the_bars_of_a_stuck_chain_keep_their_proportions() {
    let reel = reel("metropolis", "--counts 6/9 --prior uniform --proposal 0.01").unwrap();
    let mut tops: Vec<f32> = rects(&(reel.draw)(Moment::at(50)), |_| true)
        .iter()
        .filter(|bar| bar.height() > 30.0)
        .map(|bar| bar.top)
        .collect();
    tops.sort_by(f32::total_cmp);
    assert!(tops[0] < tops[1], "{tops:?}");
}
