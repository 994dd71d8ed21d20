//! A report as booktabs tables that pdflatex can set.

use crate::job::{Block, Report};
use crate::markup::{self, ACCENTS, Level, SUBSCRIPTS, SUPERSCRIPTS, SYMBOLS};

pub fn write(report: &Report) -> String {
    let lead = report.lead.iter().map(|line| format!("\\noindent {}\\par", escape(line)));
    let parts: Vec<String> = lead.chain(report.blocks.iter().map(tabular)).collect();
    format!("% Put \\usepackage{{booktabs}} in the preamble.\n{}", parts.join("\n"))
}

fn tabular(block: &Block) -> String {
    let line = |cells: &Vec<String>| cells.iter().map(|cell| escape(cell)).collect::<Vec<_>>().join(" & ") + " \\\\\n";
    let columns: String = block.columns.iter().map(|column| if column.has_numbers { 'r' } else { 'l' }).collect();
    let head = block.headings().map(|headings| line(&headings) + "\\midrule\n").unwrap_or_default();
    let body: String = block.rows.iter().map(line).collect();
    format!(
        "\\medskip\\noindent\n\\begin{{tabular}}{{{columns}}}\n\\toprule\n{head}{body}\\bottomrule\n\\end{{tabular}}\\par"
    )
}

fn escape(marked: &str) -> String {
    // Each character as TeX, with its level.
    let mut pieces: Vec<(String, Level)> = Vec::new();
    for (character, level) in markup::levels(marked).map(full_size) {
        match (ACCENTS.iter().find(|(_, accent)| *accent == character), pieces.last_mut()) {
            (Some((name, _)), Some((last, _))) => *last = format!("\\ensuremath{{\\{name}{{\\mbox{{{last}}}}}}}"),
            _ => pieces.push((spelt(character), level)),
        }
    }
    let run = |run: &[(String, Level)]| {
        let text: String = run.iter().map(|(piece, _)| piece.as_str()).collect();
        match run[0].1 {
            Level::Baseline => text,
            Level::Subscript => format!("\\textsubscript{{{text}}}"),
            Level::Superscript => format!("\\textsuperscript{{{text}}}"),
        }
    };
    pieces.chunk_by(|a, b| a.1 == b.1).map(run).collect()
}

/// pdflatex lacks most of Unicode's own small characters.
fn full_size((character, level): (char, Level)) -> (char, Level) {
    let enlarged = |([usual, small], level): ([&str; 2], Level)| {
        Some((usual.chars().nth(small.chars().position(|other| other == character)?)?, level))
    };
    let sets = [(SUBSCRIPTS, Level::Subscript), (SUPERSCRIPTS, Level::Superscript)];
    sets.into_iter().find_map(enlarged).unwrap_or((character, level))
}

fn spelt(character: char) -> String {
    if let Some((name, _)) = SYMBOLS.iter().find(|(_, symbol)| *symbol == character) {
        return format!("\\ensuremath{{\\{name}}}");
    }
    match character {
        '&' | '%' | '$' | '#' | '_' | '{' | '}' => format!("\\{character}"),
        '\\' => "\\textbackslash{}".into(),
        '~' => "\\textasciitilde{}".into(),
        '^' => "\\textasciicircum{}".into(),
        '<' => "\\textless{}".into(),
        '>' => "\\textgreater{}".into(),
        '|' => "\\textbar{}".into(),
        '"' => "{\\char34}".into(),
        // These would join the line break before them, or the next character.
        '[' | '*' | '`' => format!("{{}}{character}{{}}"),
        '-' => "-{}".into(),
        '−' => "\\ensuremath{-}".into(),
        '–' => "--".into(),
        '\u{a0}' => "~".into(),
        '\u{202f}' => "\\,".into(),
        _ => character.into(),
    }
}
