//! The command, as users run it. Tests that need other programs are ignored; `.ci/run` runs them.

mod bad_input;
mod check;
mod consumers;
mod earlier_releases;
mod formats;
mod gif_files;
mod groups;
mod lectures;
mod library;
#[cfg(unix)]
mod manual;
#[cfg(unix)]
mod nothing_lost;
mod own_data;
mod own_files;
mod own_words;
mod player;
mod questions;
mod several;
mod stale_files;
mod support;
mod table;
mod video;
