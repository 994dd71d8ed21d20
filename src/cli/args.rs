//! The arguments, and the help text.

use std::path::PathBuf;

use clap::{Args, CommandFactory, FromArgMatches, Parser};

use crate::Settings;
use crate::encode::FORMATS;
use crate::figure::KINDS;
use crate::stats::FAMILIES;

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

/// Animated figures for teaching Bayesian inference
#[derive(Parser)]
#[command(name = "bayesreel", version, after_help = EXAMPLES, max_term_width = 110)]
pub enum Command {
    /// Write figures into --out
    Render(Figures),
    /// Print the numbers behind the figures
    Table(Inputs),
    /// Render again and compare with --out, changing nothing there
    Check(Figures),
    /// Write a commented lecture file to start from
    Init {
        /// The file to write, which must not exist yet
        #[arg(default_value = "lecture.toml")]
        file: PathBuf,
    },
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Figures {
    /// Figures to make, or all [default: a lecture file's own, else posterior evidence kl]
    #[arg(value_name = "FIGURE")]
    names: Vec<String>,
    #[command(flatten)]
    pub inputs: Inputs,
}

impl Figures {
    pub fn names(&self) -> Vec<&str> {
        self.names.iter().map(String::as_str).collect()
    }
}

#[derive(Args)]
pub struct Inputs {
    /// A lecture file of settings and figures; flags override it
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    #[command(flatten)]
    pub settings: Settings,
}

pub fn command() -> clap::Command {
    let figures: String =
        KINDS.iter().map(|kind| format!("  {:<14}{:<5}{}\n", kind.name, kind.default_format, kind.about)).collect();
    let formats: String = FORMATS.iter().map(|format| format!("  {:<8}{}\n", format.name, format.about)).collect();
    let families: String =
        FAMILIES.iter().map(|info| format!("  {:<11}{}\n", info.name, info.default_priors.join(" "))).collect();
    let lists = format!(
        "Figures, and their own formats:\n{figures}\nFormats:\n{formats}\nFamilies, and their default priors:\n{families}\n{EXAMPLES}"
    );
    // Settings are shared, so `table` accepts those of drawing too, but does not list them.
    let unlisted = |arg: clap::Arg| {
        let is_of_numbers = matches!(arg.get_help_heading(), None | Some("Data" | "Models"))
            || ["at", "format", "steps", "quiet"].contains(&arg.get_id().as_str());
        arg.hide(!is_of_numbers)
    };
    Command::command()
        .mut_subcommand("render", |render| render.after_help(&lists))
        .mut_subcommand("table", |table| table.mut_args(unlisted).after_help(EXAMPLES))
        .mut_subcommand("check", |check| check.after_help(&lists))
}

/// Exits, with status 2 if the arguments are bad.
pub fn parse() -> Command {
    Command::from_arg_matches(&command().get_matches()).unwrap_or_else(|error| error.exit())
}
