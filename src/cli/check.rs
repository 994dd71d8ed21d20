//! `check`: what differs, and the command that accepts it.

use super::args::Figures;
use super::console::{Interrupts, Progress, Stop, note, say};

pub fn run(figures: &Figures) -> Result<u8, Stop> {
    let (lecture, interrupts) = (figures.inputs.lecture()?, Interrupts::catch());
    let (settings, out) = (lecture.settings(), lecture.out());
    let is_quiet = settings.quiet == Some(true);
    let mut progress = Progress::new(&interrupts, is_quiet);
    let checked = lecture.check_with(&figures.names(), move |event| progress.show(event))?;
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
        text += &format!("{}\n  {}\n", out.join(&difference.name).display(), difference.findings.join("\n  "));
    }
    // The exit status matters more than a reader that has left.
    _ = say(format!("{text}\nTo accept the change: {}", accepting_command()));
    if let Some(report) = settings.report {
        note(format!("report: {}", report.join("index.html").display()));
    }
    Ok(1)
}

/// The same arguments, for `render`.
fn accepting_command() -> String {
    let mut words = vec!["bayesreel".into(), "render".into()];
    let mut arguments = std::env::args_os().skip(2).map(|argument| argument.to_string_lossy().into_owned());
    while let Some(argument) = arguments.next() {
        match argument.split('=').next() {
            Some("--report" | "--tolerance") if !argument.contains('=') => _ = arguments.next(),
            Some("--report" | "--tolerance") => {}
            _ => words.push(shell_word(&argument)),
        }
    }
    words.join(" ")
}

/// Quoted so that a POSIX shell takes it as it is.
pub fn shell_word(word: &str) -> String {
    let is_plain = !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "-_./,:+".contains(c));
    if is_plain { word.into() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}
