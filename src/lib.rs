//! Animated figures for teaching Bayesian inference.
//!
//! A [`Study`] is models and their data. A [`figure`] draws it in a [`Style`], and the result can be
//! written in any [`Format`]:
//!
//! ```
//! use bayesreel::{Beta, Distribution, Format, Point, Study, Style, figure};
//!
//! let study = Study::coin()
//!     .prior("Fair", Point::new(0.5)?)
//!     .prior("Any", Beta::new(1.0, 1.0)?)
//!     .observe([true, false, true])?;
//! assert_eq!(study.last().posterior(1).map(Distribution::mean), Some(0.6));
//!
//! let drawing = figure::Posterior::default().draw(&study, &Style::default())?;
//! assert!(drawing.encode(Format::Gif)?.starts_with(b"GIF89a"));
//! # Ok::<(), bayesreel::Error>(())
//! ```
//!
//! [`Settings`] is the same in text, with a field for each flag of the `bayesreel` command. A [`Job`] checks them and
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

mod chart;
mod cli;
mod data;
mod digest;
mod encode;
mod error;
pub mod figure;
#[doc(hidden)]
pub mod hot_paths;
mod input;
mod job;
mod key;
mod limits;
mod markup;
mod maths;
mod memory;
mod model;
mod number;
mod observed;
mod output;
mod run;
mod scene;
mod stamp;
mod study;
#[cfg(test)]
mod testing;
mod threads;
mod words;

pub use chart::{Part, Style, Theme};
#[doc(hidden)]
pub use cli::main as command;
pub use encode::{Format, Playback};
pub use error::{Error, ErrorKind, Result};
pub use job::{
    Answer, CategoryRow, DifferenceRow, GroupRow, Job, Lecture, ModelRow, ParameterRow, PartRow, Settings, Table,
};
pub use maths::{
    Atom, Belief, Beta, Contest, Contrast, Discrete, Distribution, Gamma, Mixture, Normal, Numerical, Peak, Point,
    Range,
};
pub use maths::{Dirichlet, NormalGamma, Shares, Spread, Weights};
pub use model::{Joint, Standing};
pub use output::Difference;
pub use run::{Checked, Event, Written};
pub use study::{Experiment, Pace, Snapshot, Study, TrueCurve};
pub use words::Language;

/// Compiles the README's example.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
