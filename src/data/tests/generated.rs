//! Files that are made up at random.

use proptest::prelude::*;

use rand::{RngExt, SeedableRng};
use rand_distr::{Distribution, Normal, Poisson};

use super::*;

proptest! {
    #![proptest_config(crate::testing::seeded(4000))]

    /// Whatever is read is in the text, in the text's order.
    #[test]
    fn any_text_gives_its_own_values_or_a_hint(text in "[HT01x2é,;\"\t \r\n.\\[\\]-]{0,30}", choice in 0..6usize) {
        let wanted = [COIN, COUNTS, MEASUREMENTS, success("x"), column("x", COIN), column("2", COUNTS)][choice].clone();
        match read(text.as_bytes(), &wanted).as_ref().map(plain_values) {
            Ok(Values::Tosses(tosses)) if wanted.success.is_some() => {
                prop_assert!((1..=text.matches('x').count()).contains(&tosses.iter().filter(|&&toss| toss).count()));
            }
            Ok(Values::Tosses(tosses)) => {
                let mut written = text.chars().filter(|c| "HT01".contains(*c)).map(|c| "H1".contains(c));
                prop_assert!(tosses.iter().all(|&toss| written.any(|letter| letter == toss)), "{tosses:?}");
            }
            Ok(Values::Numbers(numbers)) => {
                let mut written = text.chars().filter(|c| "12".contains(*c));
                let digits: String = numbers.iter().filter(|x| x.abs() < 1e15).map(|x| format!("{x:e}").split('e').next().unwrap().to_owned()).collect();
                prop_assert!(digits.chars().filter(|c| "12".contains(*c)).all(|digit| written.any(|c| c == digit)), "{numbers:?}");
            }
            Ok(other) => prop_assert!(false, "{other:?}"),
            Err(error) => prop_assert!(!error.hint().is_empty()),
        }
    }

    #[test]
    fn a_typed_list_gives_its_numbers(
        numbers in prop::collection::vec(-9999..9999i32, 1..30),
        gap in prop::sample::select(&[" ", ", ", "; ", "\t", " | "][..]),
        [open, close] in prop::sample::select(&[["", ""], ["[", "]"], ["c(", ")"], ["{", "}"]][..]),
    ) {
        let written: Vec<String> = numbers.iter().map(|&number| (f64::from(number) / 4.0).to_string()).collect();
        prop_assert_eq!(values(format!("{open}{}{close}", written.join(gap)), MEASUREMENTS), written.join(" "));
    }

    #[test]
    fn any_layout_of_a_column_gives_the_same_tosses(
        tosses in prop::collection::vec(any::<bool>(), 3..12),
        coding in prop::sample::select(&[["T", "H"], ["0", "1"], ["no", "Yes"], ["FALSE", "TRUE"]][..]),
        delimiter in prop::sample::select(&[",", ";", "\t"][..]),
        newline in prop::sample::select(&["\n", "\r\n", "\n\n"][..]),
        [has_title, has_header, has_numbers, has_names, is_quoted]: [bool; 5],
    ) {
        let row = |number: &str, name: &str, toss: &str| {
            let cells = [has_numbers.then_some(number), has_names.then_some(name), Some(toss)];
            cells.into_iter().flatten().map(|cell| if is_quoted { format!("\"{cell}\"") } else { cell.into() }).collect::<Vec<_>>().join(delimiter)
        };
        let heading = [has_title.then(|| "Results of the class".into()), has_header.then(|| row("trial", "student", "result"))];
        let rows = tosses.iter().zip(1..).map(|(&toss, number)| row(&number.to_string(), &format!("s{number}"), coding[usize::from(toss)]));
        let text = heading.into_iter().flatten().chain(rows).collect::<Vec<_>>().join(newline);
        prop_assert_eq!(read(text.as_bytes(), &COIN).map(|reading| reading.observed).ok(), Some(Found::Values(Values::Tosses(tosses).into())), "{}", text);
    }
}

/// A table of 20 rows or more with nothing wrong, what to ask of it, and what that must give.
fn honest_table(rng: &mut rand_chacha::ChaCha8Rng) -> (String, Wanted, String) {
    let rows = 20 + rng.random_range(0..4usize).pow(4);
    let (rate, spread) = (10f64.powf(rng.random_range(-1.0..2.0)), 10f64.powf(rng.random_range(-0.5..2.0)));
    let (centre, decimals) = ([0.0, 5.0, 170.0][rng.random_range(0..3)], rng.random_range(0..3usize));
    let answers = &["Green", "Red", "Blue", "Not sure", "Other"][..rng.random_range(2..6)];
    let kind = rng.random_range(0..5);
    let mut draw = |row: usize| match kind {
        0 => ["T", "H"][rng.random_range(0..2)].to_owned(),
        1 => u8::from(rng.random_bool(0.2)).to_string(),
        2 => answers[if row == 7 { 0 } else { rng.random_range(0..answers.len()) }].to_owned(),
        3 => Poisson::new(rate).unwrap().sample(rng).to_string(),
        _ => crate::number::fixed(Normal::new(centre, spread).unwrap().sample(rng), decimals),
    };
    let cells: Vec<String> = (0..rows).map(&mut draw).collect();
    let expected = match kind {
        0..=2 => {
            cells.iter().map(|cell| if ["H", "1", "Green"].contains(&cell.as_str()) { '1' } else { '0' }).collect()
        }
        _ => cells.iter().map(|cell| cell.parse::<f64>().unwrap().to_string()).collect::<Vec<_>>().join(" "),
    };
    let mut table = vec![[vec!["result".to_owned()], cells].concat()];
    for name in ["group", "age", "date", "name", "subject"] {
        if rng.random_bool(0.4) {
            let first = rng.random_range(0..2);
            let cell = |row: usize| match name {
                "group" => ["a", "b", "c"][rng.random_range(0..3)].to_owned(),
                "age" => rng.random_range(18..70).to_string(),
                "date" => format!("2024-03-{:02}", 1 + row % 28),
                "name" => (0..5).map(|_| rng.random_range('a'..='z')).collect(),
                _ => (first + row).to_string(),
            };
            let cells = [name.to_owned()].into_iter().chain((0..rows).map(cell)).collect();
            table.insert(if name == "group" { 1 } else { 0 }, cells);
        }
    }
    let separator = [",", ";", "\t"][rng.random_range(0..3)];
    let line = |row: usize| table.iter().map(|column| column[row].as_str()).collect::<Vec<_>>().join(separator) + "\n";
    let wanted = [COIN, COIN, success("Green"), COUNTS, MEASUREMENTS][kind].clone();
    let is_only_choice = kind < 3 || table.iter().all(|column| column[0] != "age");
    let wanted = if is_only_choice && rng.random() { wanted } else { column("result", wanted) };
    ((0..=rows).map(line).collect(), wanted, expected)
}

#[test]
fn honest_tables_are_read_rightly_and_under_one_in_a_hundred_is_doubted() {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1763);
    let mut refusals = Vec::new();
    for (text, wanted, expected) in (0..5000).map(|_| honest_table(&mut rng)) {
        match values(&text, wanted) {
            found if found.contains("hint:") => refusals.push(found),
            found => assert_eq!(found, expected, "{text}"),
        }
    }
    assert!(refusals.len() < 50, "{} refused: {refusals:#?}", refusals.len());
}
