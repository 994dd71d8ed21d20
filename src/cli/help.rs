//! The help text. Settings are shared, so each command accepts them all, but lists only its own.

use clap::{Arg, Command, CommandFactory};

use crate::Settings;
use crate::encode::Format;
use crate::job::{FAMILIES, FIGURES, default_of};
use crate::key::Key;

const EXAMPLES: &str = "\
Examples:
  bayesreel render --frames 200
      The lecture's three figures. Each animation opens on frame 0, the priors, so this writes
      201 images, and frame k is the belief after k tosses.
  bayesreel table --data hthhtth --prior 'beta(1,1)'
      What is the chance of heads next? 5/9.
  bayesreel render posterior bayes-factor --counts 140/250 --prior 'Fair=point(0.5)' --prior uniform
      Is this coin fair?
  bayesreel render all --data-file class.csv --column result --theme dark --format png,pdf
  bayesreel init && bayesreel render --config lecture.toml --watch

Exit status: 0 done, 1 check found a difference, 2 bad input, 3 the system failed.";

/// All that `-h` has room for.
const ESSENTIAL: [Key; 6] = [Key::Data, Key::DataFile, Key::Counts, Key::Prior, Key::Out, Key::Format];

pub fn command() -> Command {
    let names: Vec<&str> = FIGURES.iter().map(|figure| figure.name).collect();
    let briefly = format!("Figures: {}", names.join(" "));
    let (figures, families) = (figures_and_formats(), families());
    let of_figures = |command: Command, unused: &[Key]| {
        let at_length = format!("{figures}\n{families}\n{EXAMPLES}");
        listing(command, |key, _| !unused.contains(&key)).after_help(&briefly).after_long_help(at_length)
    };
    super::args::Command::command()
        .after_long_help(EXAMPLES)
        .mut_subcommand("render", |render| of_figures(render, &[Key::Steps, Key::Tolerance, Key::Report]))
        .mut_subcommand("check", |check| of_figures(check, &[Key::Steps, Key::Watch, Key::Prune]))
        .mut_subcommand("table", |table| {
            let is_used = |key: Key, arg: &Arg| {
                matches!(arg.get_help_heading(), Some("Data" | "Models" | "Words")) && key != Key::Hide
                    || [Key::Ask, Key::At, Key::Format, Key::Steps, Key::Quiet].contains(&key)
            };
            let table = listing(table, is_used)
                .mut_arg("format", |format| format.help(super::table::FORMATS.join(", ")).long_help(None));
            table.after_long_help(format!("{families}\n{EXAMPLES}"))
        })
}

/// Hides the settings that a command has no use for, and gives the others their defaults.
fn listing(command: Command, is_used: impl Fn(Key, &Arg) -> bool) -> Command {
    let keys: Vec<(String, Key)> = Settings::KEYS.iter().map(|&key| (key.name(), key)).collect();
    command.mut_args(|arg| {
        let Some(&(_, key)) = keys.iter().find(|(name, _)| arg.get_long() == Some(name)) else { return arg };
        let mut in_full = arg.get_long_help().or(arg.get_help()).map(ToString::to_string).unwrap_or_default();
        in_full.extend(default_of(key).map(|default| format!(" [default: {default}]")));
        let is_hidden = !is_used(key, &arg);
        arg.long_help(in_full).hide(is_hidden).hide_short_help(!ESSENTIAL.contains(&key))
    })
}

fn figures_and_formats() -> String {
    let mut text = String::from("Figures, and their own formats:\n");
    for figure in FIGURES {
        text += &format!("  {:<14}{:<5}{}\n", figure.name, figure.default_format.info().name, figure.about());
    }
    text += "\nFormats:\n";
    for format in Format::ALL.map(Format::info) {
        text += &format!("  {:<8}{}\n", format.name, format.about);
    }
    text
}

fn families() -> String {
    let lines =
        FAMILIES.iter().map(|family| format!("  {:<12}{}\n", family.domain.family(), family.default_priors.join(" ")));
    let others = "  categorical a dirichlet of ones\n  regression  line(0.7)\n";
    format!("Families, and their default priors:\n{}{others}", lines.collect::<String>())
}
