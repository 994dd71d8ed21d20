//! A report as text in columns.

use crate::job::{Block, Report};
use crate::markup::plain;

pub fn write(report: &Report) -> String {
    let lead = report.lead.iter().map(|line| plain(line)).collect::<Vec<_>>().join("\n");
    [lead].into_iter().chain(report.blocks.iter().map(aligned)).collect::<Vec<_>>().join("\n\n")
}

fn aligned(block: &Block) -> String {
    let rows = block.headings().into_iter().chain(block.rows.iter().cloned());
    let rows: Vec<Vec<String>> = rows.map(|row| row.iter().map(|cell| plain(cell)).collect()).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let line = |row: &Vec<String>| {
        let cells = row.iter().enumerate().map(|(column, cell)| format!("{cell:0$}  ", width(column)));
        cells.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
