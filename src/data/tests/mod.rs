mod generated;
mod numbers;

use super::*;
use crate::observed::{Domain, Outcomes, Values};

const fn of(domain: Domain) -> Wanted {
    Wanted {
        categories: Vec::new(),
        domain,
        sheet: None,
        column: None,
        success: None,
        weight: None,
        by: None,
        x: None,
        are_labels: false,
        lines: None,
        conditions: Vec::new(),
    }
}

const COIN: Wanted = of(Domain::Binary);
const COUNTS: Wanted = of(Domain::Counts);
const MEASUREMENTS: Wanted = of(Domain::Measurements);

fn column(name: &str, wanted: Wanted) -> Wanted {
    Wanted { column: Some(name.into()), ..wanted }
}

fn success(value: &str) -> Wanted {
    Wanted { success: Some(value.into()), ..COIN }
}

fn values(text: impl AsRef<[u8]>, wanted: Wanted) -> String {
    match read(text.as_ref(), &wanted).as_ref().map(plain_values) {
        Ok(Values::Tosses(tosses)) => tosses.iter().map(|&toss| if toss { '1' } else { '0' }).collect(),
        Ok(Values::Numbers(numbers)) => numbers.iter().map(f64::to_string).collect::<Vec<_>>().join(" "),
        Ok(other) => panic!("{other:?}"),
        Err(error) => error.to_string(),
    }
}

#[track_caller]
fn all_give(expected: &str, wanted: Wanted, texts: &[&str]) {
    let wrong: Vec<_> =
        texts.iter().map(|text| (text, values(text, wanted.clone()))).filter(|(_, found)| found != expected).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[track_caller]
fn all_refused(wanted: Wanted, cases: &[(&str, &str)]) {
    let is_wrong = |(_, part, found): &(&&str, &&str, String)| !(found.contains(**part) && found.contains("hint:"));
    let wrong: Vec<_> =
        cases.iter().map(|(text, part)| (text, part, values(text, wanted.clone()))).filter(is_wrong).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn typed_tosses() {
    all_give(
        "100110",
        COIN,
        &[
            "htthht",
            "HTTHHT",
            "h t t h h t",
            "H,T,T,H,H,T",
            "{H, T, T, H, H, T}",
            "htt hht",
            "htt\nhht\n",
            "100110",
            "100\r\n110",
            "1,0,0,1,1,0",
            "[1, 0, 0, 1, 1, 0]",
            "1.0 0.0 0.0 1.0 1.0 0.0",
            "Heads tails TAILS heads H T",
            "true,false,false,true,true,false",
            "T F F T T F",
            "TFFTTF",
            "yes no no Y y N",
            "success;failure;failure;success;success;failure",
            "1,0,0\n1,1,0",
            "1 0\n0 1\n1 0",
            "H,T,T,H,\nH,T",
            "h\rt\rt\rh\rh\rt",
            "[1] 1 0 0\n[4] 1 1 0",
            "c(1, 0, 0, 1, 1, 0)",
            "['H', 'T', 'T', 'H', 'H', 'T']",
            "htt hht\n\n\n",
        ],
    );
    assert_eq!(values("ttt", COIN), "000");
    let long = "0110".repeat(20);
    all_give(
        &long.repeat(2),
        COIN,
        &[&format!("{long}\n{long}"), &format!("Tosses\n{long}{}\n{}", &long[..77], &long[77..])],
    );
    assert_eq!(values(format!("{long}\n1\n0"), COIN), long + "10");
    assert_eq!(values("t\nt\nf", COIN), "110");
    assert_eq!(values("0\n1", COIN), "01");
}

#[test]
fn saved_tosses() {
    all_give(
        "1001",
        COIN,
        &[
            "toss\nH\nT\nT\nH\n",
            "\u{feff}H\r\nT\r\nT\r\nH\r\n",
            "heads\n1\n0\n0\n1",
            "1.0e+00\n0.0e+00\n0.0e+00\n1.0e+00",
            "y\n1\n0\n0\n1",
            "success\nTRUE\nFALSE\nFALSE\nTRUE",
            "Coin tosses, week 1\n\nresult\nH\nT\n\nT\nH",
            "My tosses\nH T T H",
            "# 4 tosses\nhtth",
            "trial,result\n1,H\n2,T\n3,T\n4,H",
            "1,H\n2,T\n3,T\n4,H",
            "1,1\n2,0\n3,0\n4,1",
            "0,1\n1,0\n2,0\n3,1",
            "n,heads\n1,1\n2,0\n3,0\n4,1",
            "trial,y\n1,y\n2,n\n3,n\n4,y",
            "\"\",\"x\"\n\"1\",\"H\"\n\"2\",\"T\"\n\"3\",\"T\"\n\"4\",\"H\"",
            "\"x\"\n\"1\" 1\n\"2\" 0\n\"3\" 0\n\"4\" 1",
            ",toss\n0,1.0\n1,0.0\n2,0.0\n3,1.0",
            "name;toss\nAda;1,0\nBo;0,0\nCy;0,0\nDi;1,0",
            "name\ttoss\nAda L\tH\nBo\tT\nCy\tT\nDi\tH",
            "sep=;\nid;toss\n7;H\n8;T\n9;T\n5;H",
            "Class 3,,\n,,\nname,age,toss\nAda,20,H\n,,\nBo,21,T\nCy,22,t\nDi,23,h\n,,",
            "name, toss\nAda, \"H\"\nBo, T\nCy, T\nDi, H",
            "toss,\nH,\nT,\nT,\nH,",
            "name,toss\nAda,NA\nBo,H\nCy,\nDi,T\nEd,T\nFay,H",
            "toss\n1,0\n0,0\n0,0\n1,0",
            "Ada,H\nBo,T\nCy,T\nDi,H",
            "trial  toss\n1      H\n2      T\n3      T\n4      H",
            "name,note,toss\nAda,\"a, b\nc\",H\nBo,,T\nCy,,T\nDi,,H",
        ],
    );
    assert_eq!(values("trial,result\n1,H", COIN), "1");
    assert_eq!(values("id,toss\n0,H\n1,T", COIN), "10");
}

#[test]
fn encodings() {
    let utf16: Vec<u8> = "\u{feff}naïve\ttoss\r\na\tH\r\nb\tT\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(values(&utf16, COIN), "10");
    assert!(values(&utf16[2..], COIN).contains("CSV UTF-8"));
    let windows = b"nom,r\xe9sultat,r\xe9ponse,toss\nZo\xeb,r\xe9ussi,a,H\nBo,rat\xe9,b,T\n";
    assert_eq!(values(windows, COIN), "10");
    assert!(values(windows, column("résultat", COIN)).contains("CSV UTF-8"));
    assert!(values(windows, success("réussi")).contains("CSV UTF-8"));
    assert!(values(b"PK\x03\x04\x14\0", COIN).contains("workbook"));
}

#[test]
fn columns_by_name_or_number() {
    all_give(
        "011",
        column("Second", COIN),
        &[
            "first,second\nH,T\nH,H\nT,H",
            "second\n\nfirst;SECOND\nH;T\nH;H\nT;H",
            "second\nT\nH\nH",
            " first , second \nH,T\nH,H\nT,H",
            "\"first\" \"second\"\n\"1\" 1 0\n\"2\" 1 1\n\"3\" 0 1",
        ],
    );
    all_give("011", column("2", COIN), &["H,T\nH,H\nT,H", "a,b\nH,T\nH,H\nT,H", "1,0\n2,1\n3,1", "2,1\nT,H\nH,H\nH,T"]);
    all_refused(
        column("x", COIN),
        &[("a,b\nH,T\nT,T", "the columns are: 'a', 'b'"), ("x,x\nH,T\nT,T", "several columns are named")],
    );
}

#[test]
fn a_column_of_a_file_without_values() {
    let cause = "no values under a column 'result'";
    all_refused(column("result", COIN), &[("", cause), ("student,result\n", cause)]);
}

#[test]
fn named_successes() {
    all_give(
        "1001",
        success("H"),
        &[
            "HMMH",
            "H M M H",
            "h,m,m,h",
            "H\nM\nM\nH",
            "shot\nH\nM\nM\nH",
            "n,shot\n1,H\n2,M\n3,X\n4,H",
            "H,M\nM,H",
            "Free throws\nHMMH",
        ],
    );
    all_give(
        "1001",
        success("agree"),
        &[
            "Agree\nStrongly agree\nDisagree\nAgree",
            "who,view\na,Agree\nb,Not sure\nc,Strongly agree\nd,Agree",
            "a,Agree\nb,No\nc,No\nd,Agree",
        ],
    );
    assert_eq!(values("M\nH\nH", success("H")), "011");
    assert_eq!(values("who,code\na,A\nb,TH\nc,A\nd,HT", column("code", success("A"))), "1010");
    assert_eq!(values("who,code\na,H\nb,TH", column("code", success("H"))), "101");
    all_give("100110", success("H"), &["HMM\nHHM", "H M M\nH H M", "HMMH\nHM", "H M\nM H\nH M", "HM MH HM"]);
    all_refused(
        success("Green"),
        &[
            ("party\nRed\nBlue\nRed", "'Red', 'Blue'"),
            ("Other\nRed\nGreen\nRed", "line 1: 'Other' could be a heading"),
            ("Green\nRed\nGreen\n\nSource: a poll", "line 5"),
            ("party,who\nGreen,a\nRed,b\nGreen,c\nTotal,3", "line 5"),
            ("who,party\na,Green\nb,Red\nc,Green\nSource: a poll,2020", "line 5"),
        ],
    );
    let outcomes = |text: &str, wanted| read(text.as_bytes(), &wanted).unwrap().outcomes;
    assert_eq!(outcomes("Hit,Miss,hit", success("hit")), Outcomes::Named("Hit".into(), Some("Miss".into())));
    assert_eq!(outcomes("a,b,c", success("b")), Outcomes::Named("b".into(), None));
    assert_eq!([outcomes("Yes,No", COIN), outcomes("1,0", COIN)], [Outcomes::YesNo, Outcomes::Digits]);
}

#[test]
fn unreadable_tosses_are_refused_with_their_line() {
    all_refused(
        COIN,
        &[
            ("htx", "line 1: 'x'"),
            ("toss\n#DIV/0!\n0\n1", "line 2"),
            ("hthx\nhhtt", "line 1: 'x'"),
            ("H T X H\nH T", "line 1: 'X'"),
            ("H\r\nT\r\n\r\nedge\r\nH", "line 4: 'edge'"),
            ("h,t,1", "coded differently"),
            ("H\n1\n0", "line 1: 'H'"),
            ("H T\n1 0 1 0 1 1", "coded differently"),
            ("H,T,F", "coded differently"),
            ("1\n0\n2", "--family poisson"),
            ("a,b\nH,T\nT,T", "'a', 'b'"),
            ("hello", "'hello'"),
            ("id,toss\r\n1,H\r\n2,oops\r\n3,T\r\n4,T", "line 3: 'oops'"),
            ("name,toss\nAda,oops\nBo,H\nCy,T\nDi,T", "line 2: 'oops'"),
            ("id,toss\n1,oops\n2,H\n3,T\n4,T", "line 2: 'oops'"),
            ("name,toss\nAda,H\nBo,Jr,T\nCy,T\nDi,H", "line 3: 'Bo, Jr, T' has more cells"),
            ("toss,name\nH,Ada\nT,Bo\nH,Cy\nH,\"Di\nT,Ed\nT,Fay\n", "never closed"),
        ],
    );
}

#[test]
fn headers_that_look_like_values() {
    all_give(
        "101",
        COIN,
        &[
            ",0\n0,1\n1,0\n2,1",
            "hit\n1\n0\n1",
            "H/T\nH\nT\nH",
            "name,tosses\nAda,HTH",
            "x <- c(1,0,1)",
            "array([1, 0, 1])",
            "H\u{a0}T\u{a0}H",
        ],
    );
    all_give("101", column("2023", COIN), &["name,2022,2023\nA,0,1\nB,0,0\nC,0,1"]);
    all_give("3 0 2", COUNTS, &[",0\n0,3\n1,0\n2,2"]);
    all_refused(column("2", COIN), &[("name,1,2,3\nA,0,1,0\nB,0,0,0\nC,0,1,1", "--rows 2-4")]);
    all_refused(COUNTS, &[("team,2023\na,3\nb,0\nc,2", "--rows 2-4")]);
    all_refused(
        COIN,
        &[
            ("name,Heads\nA,H\nB,T\nC,H", "could be a heading"),
            ("y\nY\nN\nY", "could be a heading"),
            ("HT\nH\nT\nH", "could be a heading"),
            ("Haeds\nTails\nHeads", "line 1: 'Haeds'"),
        ],
    );
    all_give(
        "0101",
        success("6"),
        &[
            "3\n6\n1\n6",
            "roll\n3\n6\n1\n6",
            "66\n6\n16\n6",
            "a,b\nx,2.0\ny,6.0\nz,NaN\nv,1.0\nw,6.0",
            "who,roll\na,3\nb,6\nwho,roll\nc,1\nd,6",
        ],
    );
}

#[test]
fn summaries_are_not_taken_for_observations() {
    all_refused(
        COIN,
        &[
            ("Heads 14\nTails 6", "--frequency '2'"),
            ("outcome,count\nH,14\nT,6", "--frequency 'count'"),
            ("140/250", "--counts"),
            ("class.csv", "--data-file"),
        ],
    );
    all_refused(
        COUNTS,
        &[
            ("deaths,corps\n0,109\n1,65\n2,22", "frequencies"),
            ("name,goals,age\na,0,30\nb,1,25\nc,2,41", "'goals'"),
            ("name,count\na,1\nb,2\nc,3", "'count'"),
            ("day,n\nMo,3\nTu,2\nTotal calls,5\nSource: us,", "line 4"),
            ("n,day\n3,Mo\n2,Tu\n5,Total", "line 4"),
            ("day,n\nMo,3\nTu,2\n,5", "line 4"),
        ],
    );
}

#[test]
fn a_number_is_never_split_without_a_word() {
    all_refused(
        COUNTS,
        &[
            ("visits\n1 200\n950\n870", "line 2"),
            ("1'200\n950", "line 1"),
            ("1,200, 950, 1,100", "1,200"),
            ("<5\n13\n14", "line 1"),
        ],
    );
    all_refused(
        MEASUREMENTS,
        &[
            ("1,75, 1,80", "decimal comma"),
            ("name;x\na;1.200\nb;950", "thousands"),
            ("height\n5'11\"\n6'1\"", "line 2"),
            ("x\n1 234,5\n987,5", "line 2"),
        ],
    );
}

#[test]
fn missing_values_are_counted() {
    let reading = read(b"id,toss\n1,H\n2,\n3,NA\n,\n4,T", &COIN).unwrap();
    assert_eq!(reading.notes, ["reading the column 'toss'", "skipped 2 missing values"]);
}

fn plain_values(reading: &Reading) -> &Values {
    let Found::Values(values) = &reading.observed else { panic!("{reading:?}") };
    values
}
