//! The command: arguments in, messages and an exit status out.

mod args;
mod check;
mod console;
mod help;
mod init;
mod render;
mod retype;
mod table;
mod watch;

use std::process::ExitCode;

use args::{Command, Inputs};
use console::{Stop, say};

use crate::{ErrorKind, Lecture};

/// Runs the command on the process's arguments.
pub fn main() -> ExitCode {
    ExitCode::from(match run(args::parse(help::command())) {
        Ok(status) => status,
        Err(Stop::ClosedPipe) => 0,
        Err(Stop::Failed(error)) => {
            console::report(&error);
            match error.kind() {
                ErrorKind::Input => 2,
                ErrorKind::System => 3,
                ErrorKind::Cancelled => 130,
            }
        }
    })
}

fn run(command: Command) -> Result<u8, Stop> {
    match command {
        Command::Render(figures) => render::run(&figures)?,
        Command::Check(figures) => return check::run(&figures),
        Command::Table { figure, inputs } => table::run(&inputs.lecture()?, figure.as_deref())?,
        Command::Init { example, file } => init::run(&example, file)?,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut help::command(), "bayesreel", &mut script);
            say(String::from_utf8_lossy(&script).trim_end())?;
        }
    }
    Ok(0)
}

impl Inputs {
    fn lecture(&self) -> crate::Result<Lecture> {
        match &self.config {
            Some(path) => Lecture::open(path, self.settings.clone()),
            None => Ok(self.settings.clone().into()),
        }
    }
}
