//! The arguments.

use std::path::PathBuf;

use clap::{Args, FromArgMatches, Parser};

use crate::Settings;

/// Animated figures for teaching Bayesian inference
#[derive(Parser)]
#[command(name = "bayesreel", version, max_term_width = 110)]
pub enum Command {
    /// Write figures into --out
    Render(Figures),
    /// Print the numbers behind the figures
    Table {
        /// One of a lecture file's figures [default: the shared settings]
        figure: Option<String>,
        #[command(flatten)]
        inputs: Inputs,
    },
    /// Render again and compare with --out, changing nothing there
    Check(Figures),
    /// Write a commented lecture file to start from
    Init {
        /// The file to write, which must not exist yet [default: the example's name, with .toml]
        file: Option<PathBuf>,
        /// The example to write, such as euro or 1-bayes-rule; a wrong name lists them all
        #[arg(long, value_name = "NAME", default_value = super::init::DEFAULT_EXAMPLE)]
        example: String,
    },
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Figures {
    /// Figures to make, or all [default: a lecture file's own, else what suits the data]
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

/// Exits, with status 2 if the arguments are bad.
pub fn parse(command: clap::Command) -> Command {
    Command::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit())
}
