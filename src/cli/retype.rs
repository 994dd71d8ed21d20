//! Commands for hints: what the user typed, changed into what they should run next.

use std::path::Path;

use super::args::Figures;
use crate::output::format_meant_by;
use crate::{Difference, Error};

/// The same arguments, for `render`.
pub fn accepting_command(differences: &[Difference]) -> String {
    let has_stale = differences.iter().any(|difference| difference.is_stale);
    retyped("render", &["--report", "--tolerance"], if has_stale { &["--prune"] } else { &[] })
}

/// Refuses `--out talk.mp4`, and gives the command that was meant.
pub fn check_out_flag(command: &str, figures: &Figures) -> Result<(), Error> {
    let Some(out) = &figures.inputs.settings.out else { return Ok(()) };
    let Some(format) = format_meant_by(out) else { return Ok(()) };
    let folder = out.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let meant =
        retyped(command, &["--out", "--format"], &["--format", format.name, "--out", &folder.to_string_lossy()]);
    Err(Error::input(
        format!("--out takes a folder, and {} is named like a file", out.display()),
        format!("each file is named after its figure, or by name = \"…\" in a lecture file; run: {meant}"),
    ))
}

/// This process's arguments for `command`, without the `dropped` flags and their values, and with
/// the `added` words. Consent to lose files is never carried over.
fn retyped(command: &str, dropped: &[&str], added: &[&str]) -> String {
    let mut words = vec!["bayesreel".into(), command.into()];
    let mut arguments = std::env::args_os().skip(2).map(|argument| argument.to_string_lossy().into_owned());
    while let Some(argument) = arguments.next() {
        let flag = argument.split('=').next().unwrap_or_default();
        if dropped.contains(&flag) {
            if !argument.contains('=') {
                arguments.next();
            }
        } else if !["--force", "--prune", "--"].contains(&flag) {
            words.push(shell_word(&argument));
        }
    }
    words.extend(added.iter().map(|word| shell_word(word)));
    words.join(" ")
}

/// Quoted so that this system's shell takes it as it is.
pub fn shell_word(word: &str) -> String {
    if cfg!(windows) { windows_word(word) } else { posix_word(word) }
}

fn is_plain(word: &str, punctuation: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || punctuation.contains(c))
}

fn posix_word(word: &str) -> String {
    if is_plain(word, "-_./,:+") { word.into() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}

/// For both PowerShell and cmd.exe where they agree, and otherwise for PowerShell.
fn windows_word(word: &str) -> String {
    if is_plain(word, r"-_./\:+") {
        word.into()
    } else if word.contains(['$', '`', '"', '%', '“', '”', '„']) || word.ends_with('\\') {
        // PowerShell takes curly quotes for straight ones.
        let doubled =
            ["'", "‘", "’", "‚", "‛"].iter().fold(word.to_owned(), |word, quote| word.replace(quote, &quote.repeat(2)));
        format!("'{doubled}'")
    } else {
        format!("\"{word}\"")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_shell_gets_its_own_quotes() {
        let cases = [
            ("--frames", "--frames", "--frames"),
            (r"C:\figures", r"'C:\figures'", r"C:\figures"),
            ("gif,png", "gif,png", "\"gif,png\""),
            ("Ann's=beta(2,2)", r"'Ann'\''s=beta(2,2)'", "\"Ann's=beta(2,2)\""),
            (r"$\mu$ isn't", r"'$\mu$ isn'\''t'", r"'$\mu$ isn''t'"),
        ];
        for (word, posix, windows) in cases {
            assert_eq!([posix_word(word), windows_word(word)], [posix, windows]);
        }
    }
}
