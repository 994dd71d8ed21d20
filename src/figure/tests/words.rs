//! Languages, the lecturer's own words, and parts that are left out.

use std::borrow::Cow;

use super::layout::{faults_of, problems};
use super::*;
use crate::job::Draw;
use crate::testing::job;
use crate::{Language, Settings, Style};

const STUDIES: [&str; 11] = [
    "--tosses 40 --intervals",
    "--counts 18/24 --prior point(0.5) --prior point(0) --prior uniform",
    "--family poisson --samples 2000",
    "--data 312,251,268,900 --sigma 40 --prior normal(250,30) --ahead 4",
    "--tosses 100000 --prior jeffreys",
    "--counts Ф=18/24,Ж=7/24 --ask >0.05",
    "--truth Ф=3,Ж=5,Я=4 --family poisson --samples 60",
    "--family regression --samples 2000",
    "--truth sine --prior polynomial(3,9) --prior bumps(5,1)",
    "--counts Ф=10,Ж=6,Я=4 --prior dirichlet(1,1,1) --prior point(1,1,1)",
    "--prior normal-gamma(0,1,2,2) --samples 30 --intervals",
];

/// Every figure of every study, in a language that has no name.
fn each_drawing(language: &Language, mut check: impl FnMut(String, &crate::figure::Drawing)) {
    let (settings, style) = (Settings::default(), Style::default().with_language(language.clone()));
    for flags in STUDIES {
        let job = job(&format!("--frames 12 {flags}")).unwrap();
        for kind in figures(flags) {
            let drawing = match kind.draw {
                Draw::FromStudy(draw) => draw(&settings, job.study(), &style),
                Draw::Alone(draw) => draw(&settings, &style),
            };
            check(format!("{} {flags}", kind.name), &drawing.unwrap());
        }
    }
}

/// All that its first and last frames and its still say, aloud too.
fn said(drawing: &crate::figure::Drawing) -> String {
    let (reel, still) = (drawing.reel_for(true), drawing.reel_for(false));
    let drawn = [words(reel, 0), words(reel, reel.still), words(still, still.still)].concat();
    format!("{}\n{}\n{}", drawn.join("\n"), reel.description(true), still.description(false))
}

fn said_by(figure: &str, flags: &str) -> String {
    said(&job(flags).unwrap().drawing(figure).unwrap())
}

#[test]
fn every_language_lays_out() {
    let mut found = Vec::new();
    for language in ["de", "es", "fr", "nl"] {
        for (study, (size, must_fit)) in STUDIES.iter().flat_map(|study| {
            [("1280x720", true), ("640x360", true), ("320x240", false), ("1080x1080", true)].map(|size| (study, size))
        }) {
            let flags = format!("--frames 12 --language {language} {study}");
            found.extend(FIGURES.iter().flat_map(|kind| problems(kind, &flags, size, must_fit)));
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn texts_half_again_as_long_lay_out() {
    fn longer(text: &str) -> Cow<'_, str> {
        let doubled = |(place, letter): (usize, char)| {
            std::iter::repeat_n(letter, if letter.is_ascii_alphabetic() && place % 5 < 3 { 2 } else { 1 })
        };
        text.chars().enumerate().flat_map(doubled).collect()
    }
    assert!(longer("Posterior after").len() >= 23);
    each_drawing(&Language::transformed(longer), |name, drawing| assert_eq!(faults_of(drawing), [""; 0], "{name}"));
}

#[test]
fn no_english_is_left_in_a_test_language() {
    fn cyrillic(text: &str) -> Cow<'_, str> {
        text.chars().map(|letter| if letter.is_ascii_alphabetic() { 'ж' } else { letter }).collect()
    }
    let notation = ["P", "Q", "KL", "p", "D", "x", "y", "e", "ln", "log"];
    each_drawing(&Language::transformed(cyrillic), |name, drawing| {
        let text = said(drawing);
        let latin = text.split(|letter: char| !letter.is_ascii_alphabetic()).filter(|word| !word.is_empty());
        assert_eq!(latin.filter(|word| !notation.contains(word)).collect::<Vec<_>>(), [""; 0], "{name}");
    });
}

#[test]
fn numbers_follow_the_language() {
    let flags = "--counts 12345/20000 --prior jeffreys --language";
    for (language, wanted) in [
        ("en", ["Beta(0.5, 0.5)", "12,345 heads"]),
        ("de", ["Beta(0,5; 0,5)", "nach 20.000 Würfen"]),
        ("es", ["Beta(0,5; 0,5)", "12.345 caras"]),
        ("fr", ["Bêta(0,5\u{202f}; 0,5)", "20\u{202f}000 lancers"]),
        ("nl", ["Beta(0,5; 0,5)", "na 20.000 worpen"]),
    ] {
        let text = said_by("posterior", &format!("{flags} {language}"));
        assert!(wanted.iter().all(|part| text.contains(part)), "{text}");
    }
}

#[test]
fn own_words_reach_every_figure_of_data() {
    let own = "--outcomes cured,ill --noun patient,patients --quantity chance_of_a_cure";
    for kind in figures("").filter(|kind| !kind.has_own_steps || kind.name == "sensitivity") {
        for source in ["--counts 18/24", "--tosses 24", "--data cured,ill,cured", "--data hth --language fr"] {
            let text = said_by(kind.name, &format!("{source} {own}"));
            assert!(["cured", "ill", "patients", "chance of a cure"].iter().all(|word| text.contains(word)), "{text}");
            assert!(!["head", "tail", "toss", "pile", "lancer"].iter().any(|word| text.contains(word)), "{text}");
        }
        let text = said_by(kind.name, "--data 312,251 --sigma 40 --prior normal(250,30) --unit ms --heading Mine");
        assert!(text.contains("281.5\u{a0}ms") || text.contains("282\u{a0}ms"), "{text}");
        assert!(text.starts_with("Mine") || text.contains("\nMine\n"), "{text}");
    }
}

#[test]
fn hidden_numbers_are_nowhere() {
    let flags = "--data hthhtth --prior beta(2,9) --prior point(0.5) --prior uniform --intervals";
    for kind in figures(flags) {
        let [shown, hidden] = ["", "--hide numbers"].map(|hide| said_by(kind.name, &format!("{flags} {hide}")));
        // Ticks stand alone and are round; results have more digits, or words beside them.
        let is_result = |line: &&str| {
            ["Beta(6", ", sd "].iter().any(|result| line.contains(result))
                || line.contains(" to 1")
                || line.contains(" = ") && !line.contains("0.5")
                || line.split(' ').any(|word| word.split_once('.').is_some_and(|(_, decimals)| decimals.len() > 2))
        };
        assert!(kind.name == "filmstrip" || shown.lines().any(|line| is_result(&line)), "{shown}");
        assert_eq!(hidden.lines().filter(is_result).collect::<Vec<_>>(), [""; 0], "{}", kind.name);
    }
}

#[test]
fn hidden_parts_go_and_leave_their_room_to_the_plot() {
    let flags = "--tosses 12 --prior uniform";
    let whole = first_curve(&reel("posterior", flags).unwrap(), 12);
    for (part, word) in [("heading", "Posterior after"), ("legend", "P(heads)"), ("data", "tails"), ("truth", "true μ")]
    {
        let [shown, hidden] = [String::new(), format!("--hide {part}")]
            .map(|hide| reel("posterior", &format!("{flags} {hide}")).unwrap());
        assert!(words(&shown, 12).concat().contains(word) && !words(&hidden, 12).concat().contains(word), "{part}");
        let curve = first_curve(&hidden, 12);
        assert!(curve.width() * curve.height() > 1.02 * whole.width() * whole.height(), "{part}");
    }
    let curves = |figure: &str, hide: &str| {
        let items = (reel(figure, &format!("{flags} --hide {hide}")).unwrap().draw)(Moment::at(12));
        items.iter().filter(|item| matches!(&item.shape, Shape::Line(line) if line.points.len() > 2)).count()
    };
    assert_eq!(
        ["truth", "prior", "prior,previous", "prior,posterior"].map(|hide| curves("posterior", hide)),
        [3, 2, 1, 0]
    );
    assert_eq!(["truth", "likelihood", "prior,posterior"].map(|hide| curves("update", hide)), [3, 2, 1]);
}

#[test]
fn any_part_can_be_hidden_in_any_figure() {
    let parts = ["heading", "legend", "numbers", "data", "truth", "prior", "previous", "likelihood", "posterior"];
    let mut found = Vec::new();
    for hidden in parts.map(String::from).into_iter().chain([parts.join(",")]) {
        for study in [0, 1, 3, 5, 6, 7, 9, 10].map(|place| STUDIES[place]) {
            let flags = format!("--frames 12 --hide {hidden} {study}");
            found.extend(FIGURES.iter().flat_map(|kind| problems(kind, &flags, "960x540", true)));
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}
