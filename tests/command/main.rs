//! The command, as users run it. Tests that need other programs are ignored; `.ci/run` runs them.

mod bad_input;
mod check;
mod consumers;
mod formats;
mod gif_files;
mod lectures;
#[cfg(unix)]
mod nothing_lost;
mod own_data;
mod support;
mod table;
