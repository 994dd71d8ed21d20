//! A report as the pipe tables that GitHub, Pandoc and Quarto read.

use crate::job::{Block, Report};
use crate::markup::plain;

pub fn write(report: &Report) -> String {
    let lead = report.lead.iter().map(|line| paragraph(line));
    lead.chain(report.blocks.iter().map(table)).collect::<Vec<_>>().join("\n\n")
}

fn table(block: &Block) -> String {
    let line = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
    let headings = block.columns.iter().map(|column| escape(&column.heading)).collect();
    let rule = block.columns.iter().map(|column| if column.has_numbers { "--:" } else { ":--" }.into()).collect();
    let rows = block.rows.iter().map(|row| row.iter().map(|cell| escape(cell)).collect());
    [headings, rule].into_iter().chain(rows).map(line).collect::<Vec<_>>().join("\n")
}

/// At the start of a line, "- " or "1. " would begin a list.
fn paragraph(marked: &str) -> String {
    let text = escape(marked);
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let opens_a_list = if digits.is_empty() {
        rest.starts_with(['-', '+', ':'])
    } else {
        rest.starts_with(". ") || rest.starts_with(") ")
    };
    if opens_a_list { format!("{digits}\\{rest}") } else { text }
}

fn escape(marked: &str) -> String {
    let mut text = String::new();
    for character in plain(marked).chars() {
        match character {
            '<' => text.push_str("&lt;"),
            '>' => text.push_str("&gt;"),
            '&' => text.push_str("&amp;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '{' | '}' | '|' | '#' | '$' | '~' | '^' | '@' => {
                text.extend(['\\', character])
            }
            _ => text.push(character),
        }
    }
    text
}
