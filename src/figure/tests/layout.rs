//! Nothing overlaps or is cut off, under awkward settings.

use super::*;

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

pub fn faults_of(drawing: &crate::figure::Drawing) -> Vec<String> {
    let (reel, still) = (drawing.reel_for(true), drawing.reel_for(false));
    let last = reel.steps.len() - 1;
    let of_frames = [0, 1.min(last), last / 2, last].into_iter().flat_map(|frame| faults(reel, reel.steps[frame]));
    of_frames.chain(faults(still, still.still)).take(2).collect()
}

/// What is wrong with a figure, or with the size that its refusal suggests.
pub fn problems(kind: &NamedFigure, flags: &str, size: &str, must_fit: bool) -> Vec<String> {
    if !crate::testing::suits(kind, flags) {
        return Vec::new();
    }
    let at = |size: &str| crate::testing::job(&format!("{flags} --size {size}"))?.drawing(kind.name);
    let drawn = at(size).or_else(|refusal| match refusal.hint().strip_prefix("--size ") {
        Some(rest) if !must_fit => at(rest.split(' ').next().unwrap()),
        _ => Err(refusal),
    });
    let found = match drawn {
        Ok(drawing) => faults_of(&drawing),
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
        "--counts 140/250 --prior point(0.5) --prior point(0) --prior uniform --intervals",
        "--counts 9000/10000 --prior point(0.1) --prior uniform --against 1",
        "--counts 9/5 --prior gamma(2,1) --ahead 5",
        "--data 312,251,268,900 --sigma 40 --prior normal(250,30) --ahead 4",
        "--sigma 1e-12 --mu 6.674e-11 --prior normal(6e-11,1e-11)",
        "--tosses 30 --prior point(0.39) --prior point(0.4) --prior point(0.41) --prior point(1)",
        "--data Strongly_agree,Not_at_all,Strongly_agree --success Strongly_agree --symbol θ",
        "--x-range 0.3,0.45 --y-range 0.2,5 --ahead 500",
        "--title Week_3:_what_a_coin_can_teach_us_about_belief,_evidence_and_changing_one's_mind --font-scale 1.2",
        "--heading A_heading_that_goes_on_and_on,_as_a_lecturer_in_a_hurry_might_paste_it_from_the_notes,_and_then_on_for_some_more_words",
        "--counts 6/9 --prior grid(11) --prior uniform(0.5,1) --prior point(0.5)+uniform --ask <0.5 --mark a=0.3 --mark 0.31",
        "--tosses 100000 --prior grid(1000) --hdi --ask 0.45..0.55",
        "--tosses 9 --prior beta(300,30)+beta(30,300) --hdi --ask >0.9 --ask <0.1",
        "--family normal --samples 0 --prior cauchy(0,1) --prior normal(0,1)[0,] --intervals --mark far=40",
        "--family poisson --samples 5000 --prior lognormal(0,3) --prior grid(9,uniform(0,8)) --prior cauchy(0,1)",
        "--kl-p normal(-2,0.6)+normal(2,0.6) --kl-direction both --kl-from uniform(-5,-4) --kl-to uniform(1,3) --proposal 1e6",
        "--counts Drug=18/24,Placebo=7/24 --ask >0.05 --ask -0.1..0.1 --intervals --mark 0.3",
        "--counts A=4000000/10000000,B=0/0 --prior jeffreys --hdi",
        "--counts The_new_treatment,_as_given_in_the_trial=3/9,What_was_usual_before_the_trial_began=1/9",
        "--truth A=0.4,B=0.5 --prior point(0.5)+uniform --prior grid(11) --tosses 30000",
        "--truth A=0.4,B=0.5,C=0.5 --prior grid(21) --tosses 0",
        "--truth A=1e9,B=1000000001 --prior normal(1e9,5) --samples 5000",
        "--truth A=1,B=2,C=3,D=4,E=5,F=6,G=7,H=8,I=9,J=10,K=11,L=12 --prior cauchy(0,5) --family poisson",
        "--family regression --samples 0",
        "--truth 1e9,-3e9 --sigma 1e-3 --prior line(1e10) --samples 5000",
        "--data x,y\n2020,3\n2020,4 --x x --sigma 1 --prior polynomial(9,100) --prior line(9) --prior bumps(24,1)",
        "--counts A_very_long_name_for_a_category=9000000,B=0,C=1 --prior dirichlet(0.001,0.5,0.001) --ask >0.5",
        "--family categorical --prior dirichlet(1,1,1,1,1,1,1,1,1,1,1,1) --intervals",
        "--counts yes=3,no=0 --prior point(0,1) --prior dirichlet(2,2)",
        "--data 5,5,5 --prior normal-gamma(0,0.001,0.1,0.001) --prior normal-gamma(5,1,1,1) --hdi",
        "--mu 1e9 --sigma 0.01 --prior normal-gamma(1e9,1,1,1) --samples 100000",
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
