//! `check`: what differs, and the command that accepts it.

use std::path::PathBuf;

use super::args::Figures;
use super::console::{Interrupts, Progress, Stop, note, say};
use super::retype::{accepting_command, check_out_flag};

pub fn run(figures: &Figures) -> Result<u8, Stop> {
    check_out_flag("check", figures)?;
    let (lecture, interrupts) = (figures.inputs.lecture()?, Interrupts::catch());
    let (settings, out) = (lecture.settings(), lecture.out());
    let is_quiet = settings.quiet == Some(true);
    let mut progress = Progress::new(&interrupts, is_quiet);
    let checked = lecture.check_advising(&figures.names(), move |event| progress.show(event), accepting_command)?;
    if !is_quiet {
        checked.notes.iter().for_each(|text| note(format!("note: {text}")));
    }
    if checked.differences.is_empty() {
        if !is_quiet {
            say(format!(
                "{}: {} checked, no differences",
                out.display(),
                if checked.files == 1 { "1 file".into() } else { format!("{} files", checked.files) }
            ))?;
        }
        return Ok(0);
    }
    let mut text = String::new();
    for difference in &checked.differences {
        let path: PathBuf = out.join(&difference.name).components().collect();
        text += &format!("{}\n  {}\n", path.display(), difference.findings.join("\n  "));
    }
    text += &format!("\nTo accept the change: {}", accepting_command(&checked.differences));
    // It is left out of the command, which is easily pasted unread.
    if checked.differences.iter().any(|difference| difference.needs_force) {
        text += "\nSome of these files may be your work: move them away first, or add --force to give them up.";
    }
    // The exit status matters more than a reader that has left.
    _ = say(text);
    if let Some(report) = settings.report {
        note(format!("report: {}", report.join("index.html").display()));
    }
    Ok(1)
}
