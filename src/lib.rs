//! Animated figures for teaching Bayesian inference.
//!
//! [`Settings`] has a field for each flag of the `bayesreel` command. A [`Job`] checks them and
//! gives the numbers, or one figure's bytes:
//!
//! ```
//! use bayesreel::{Job, Settings};
//!
//! let settings = Settings { data: Some("hthhtth".into()), prior: vec!["beta(1,1)".into()], ..Settings::default() };
//! let job = Job::new(&settings)?;
//!
//! assert_eq!(job.table()?.prediction, 5.0 / 9.0);
//! assert!(job.picture("posterior", "gif")?.starts_with(b"GIF89a"));
//! # Ok::<(), bayesreel::Error>(())
//! ```
//!
//! A [`Lecture`], made from settings or read from a file, writes figures into a folder and checks
//! them later:
//!
//! ```
//! use bayesreel::{Lecture, Settings};
//!
//! # let folder = tempfile::tempdir().unwrap();
//! # let out = folder.path().to_owned();
//! let lecture = Lecture::from(Settings { frames: Some(20), out: Some(out), ..Settings::default() });
//! let written = lecture.render(&["posterior", "evidence"])?;
//!
//! assert_eq!(written[0].frames, Some(21)); // the priors, then a frame per toss
//! assert!(lecture.check(&["posterior", "evidence"])?.differences.is_empty());
//! # Ok::<(), bayesreel::Error>(())
//! ```

#![warn(missing_docs)]

mod cli;
mod data;
mod digest;
mod encode;
mod error;
mod figure;
#[doc(hidden)]
pub mod hot_paths;
mod job;
mod number;
mod observed;
mod output;
mod run;
mod scene;
mod stats;
#[cfg(test)]
mod testing;

#[doc(hidden)]
pub use cli::main as command;
pub use error::{Error, ErrorKind, Result};
pub use job::{Job, Lecture, ModelRow, Settings, Table};
pub use output::Difference;
pub use run::{Checked, Event, Written};

/// Compiles the README's example.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
