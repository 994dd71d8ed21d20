//! Every setting, declared once: as a flag, as a lecture file's key, and as a field for programs.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::lenient::{list, list_or_one, number, one_or_list, text};
use crate::key::Key;
use crate::number::{parse_real as real, parse_whole as whole};

/// Declares the struct, and the operations that must name each of its fields.
macro_rules! settings {
    ($($(#[$attribute:meta])* $key:ident => $field:ident: $type:ty,)*) => {
        /// What to compute and how to draw it. Each field is the flag of the same name, and `None`
        /// or an empty list stands for its default.
        #[derive(Clone, Debug, Default, PartialEq, clap::Args, Deserialize, Serialize)]
        #[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
        #[command(about = None, long_about = None, allow_negative_numbers = true)]
        pub struct Settings {
            $($(#[$attribute])* pub $field: $type,)*
        }

        impl Settings {
            pub(crate) const KEYS: &[Key] = &[$(Key::$key),*];

            /// Whether a setting is given.
            pub(crate) fn has(&self, key: Key) -> bool {
                match key {
                    $(Key::$key => self.$field != <$type>::default(),)*
                }
            }

            pub(super) fn or(&self, other: Self) -> Self {
                Self { $($field: if self.$field == <$type>::default() { other.$field } else { self.$field.clone() },)* }
            }
        }
    };
}

settings! {
    /// True mean of the simulated data
    #[arg(long, value_parser = real, value_name = "X", help_heading = "Data")]
    #[serde(deserialize_with = "number")]
    Mu => mu: Option<f64>,
    /// What to simulate: groups or categories as 'A=0.3,B=0.5'; a regression's coefficients, or sine
    #[arg(long, value_name = "SPEC", allow_hyphen_values = true, help_heading = "Data")]
    #[serde(deserialize_with = "text")]
    Truth => truth: Option<String>,
    /// How many observations to simulate
    #[arg(long, value_parser = whole, visible_alias = "tosses", value_name = "N", help_heading = "Data")]
    #[serde(alias = "tosses")]
    #[serde(deserialize_with = "number")]
    Samples => samples: Option<u64>,
    /// Seed of the simulation; a longer run begins with the shorter one
    #[arg(long, value_parser = whole, value_name = "N", help_heading = "Data")]
    #[serde(deserialize_with = "number")]
    Seed => seed: Option<u64>,
    /// Typed observations, such as hthhtth or 1,0,1
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = "Data")]
    #[serde(deserialize_with = "text")]
    Data => data: Option<String>,
    /// A text, CSV or .xlsx file of observations, or - for standard input
    #[arg(long, value_name = "PATH", help_heading = "Data")]
    DataFile => data_file: Option<PathBuf>,
    /// The column of the data file to read, by name or number
    #[arg(long, alias = "y", value_name = "NAME", help_heading = "Data")]
    #[serde(alias = "y", deserialize_with = "text")]
    Column => column: Option<String>,
    /// The value that counts as a success, for any coding of the data
    #[arg(long, value_name = "VALUE", help_heading = "Data")]
    #[serde(deserialize_with = "text")]
    Success => success: Option<String>,
    /// The workbook's sheet [default: the only one with data]
    #[arg(long, value_name = "NAME", help_heading = "Data")]
    #[serde(deserialize_with = "text")]
    Sheet => sheet: Option<String>,
    /// The lines that hold observations, as an editor numbers them, such as 2-31,40-
    #[arg(long, value_name = "RANGES", help_heading = "Data")]
    #[serde(deserialize_with = "text")]
    Rows => rows: Option<String>,
    /// Keep the rows that match, such as arm=a or age>=18; repeatable
    #[arg(long, value_name = "TEST", help_heading = "Data")]
    #[serde(deserialize_with = "list_or_one")]
    Where => r#where: Vec<String>,
    /// The column that says how many observations each row stands for, or none
    #[arg(long, value_name = "COLUMN|none", help_heading = "Data")]
    #[serde(deserialize_with = "text")]
    Frequency => frequency: Option<String>,
    /// The column of trials, where --column counts the successes or events in each row
    #[arg(long, value_name = "COLUMN", help_heading = "Data")]
    #[serde(deserialize_with = "text")]
    Trials => trials: Option<String>,
    /// The column of failures, where --column counts the successes in each row
    #[arg(long, value_name = "COLUMN", help_heading = "Data")]
    #[serde(deserialize_with = "text")]
    Failures => failures: Option<String>,
    /// The column that splits the rows into groups
    #[arg(long, value_name = "COLUMN", help_heading = "Data")]
    #[serde(deserialize_with = "text")]
    By => by: Option<String>,
    /// The column of a regression's predictor; --column, or --y, is the outcome
    #[arg(long, value_name = "COLUMN", help_heading = "Data")]
    #[serde(deserialize_with = "text")]
    X => x: Option<String>,
    /// K successes or events in N; for groups, 'A=18/24,B=7/24'
    #[arg(long, value_name = "K/N", help_heading = "Data")]
    #[serde(deserialize_with = "text")]
    Counts => counts: Option<String>,

    /// A model's prior, such as beta(2,3) or Fair=point(0.5); repeatable
    ///
    /// A model's prior, up to 12 times: beta(2,3), Fair=point(0.5), uniform, jeffreys,
    /// beta(mean=0.4,strength=20), beta(q05=0.3,q95=0.5), gamma(shape,rate), normal(mean,sd),
    /// uniform(0.5,1), triangle(0,0.5,1), exponential(rate), lognormal(meanlog,sdlog), cauchy(centre,scale),
    /// student(df,centre,scale), `normal(0,1)[0,]`, discrete(0.2,0.5), grid(21), `0.5*point(0.5)+0.5*uniform`,
    /// normal-gamma(mean,strength,shape,rate), dirichlet(1,1,1), line(sd), polynomial(degree,sd), bumps(count,sd)
    #[arg(long, value_name = "[LABEL=]SPEC", help_heading = "Models")]
    #[serde(deserialize_with = "list_or_one")]
    Prior => prior: Vec<String>,
    /// Prior odds of the models [default: equal]
    #[arg(long, value_parser = real, value_name = "A,B,…", value_delimiter = ',', allow_hyphen_values = true, help_heading = "Models")]
    #[serde(deserialize_with = "list")]
    Weights => weights: Vec<f64>,
    /// bernoulli (or binomial), poisson, normal, categorical or regression
    #[arg(long, value_name = "NAME", help_heading = "Models")]
    Family => family: Option<String>,
    /// Known standard deviation of a measurement, for the normal family or a regression
    #[arg(long, value_parser = real, value_name = "S", help_heading = "Models")]
    #[serde(deserialize_with = "number")]
    Sigma => sigma: Option<f64>,
    /// Mass of credible intervals
    #[arg(long, value_parser = real, value_name = "P", help_heading = "Models")]
    #[serde(deserialize_with = "number")]
    Level => level: Option<f64>,

    /// The probability of a range, such as '<0.2', '>=260' or 0.45..0.55; repeatable
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true, help_heading = "Questions")]
    #[serde(deserialize_with = "list_or_one")]
    Ask => ask: Vec<String>,
    /// A labelled reference line, such as placebo=0.3; repeatable
    #[arg(long, value_name = "[LABEL=]X", help_heading = "Questions")]
    #[serde(deserialize_with = "list_or_one")]
    Mark => mark: Vec<String>,
    /// Draw highest-density regions in place of central intervals
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL", hide_possible_values = true, help_heading = "Questions")]
    Hdi => hdi: Option<bool>,
    /// metropolis: the standard deviation of a proposed step [default: one that mixes well]
    #[arg(long, value_parser = real, value_name = "SD", help_heading = "Questions")]
    #[serde(deserialize_with = "number")]
    Proposal => proposal: Option<f64>,

    /// The fixed distribution P
    #[arg(long, value_name = "SPEC", help_heading = "KL sweep")]
    KlP => kl_p: Option<String>,
    /// Where Q starts
    #[arg(long, value_name = "SPEC", help_heading = "KL sweep")]
    KlFrom => kl_from: Option<String>,
    /// Where Q ends
    #[arg(long, value_name = "SPEC", help_heading = "KL sweep")]
    KlTo => kl_to: Option<String>,
    /// qp for KL(Q‖P), pq for KL(P‖Q), or both
    #[arg(long, value_name = "WAY", help_heading = "KL sweep")]
    KlDirection => kl_direction: Option<String>,

    /// Frames after the opening one, so 200 makes 201 images
    #[arg(long, value_parser = whole, value_name = "N", help_heading = "Time")]
    #[serde(deserialize_with = "number")]
    Frames => frames: Option<u64>,
    /// An even pace, in frames a second, up to 50
    #[arg(long, value_parser = real, value_name = "X", help_heading = "Time")]
    #[serde(deserialize_with = "number")]
    Fps => fps: Option<f64>,
    /// The length of the whole animation, holds included
    #[arg(long, value_parser = real, value_name = "SECONDS", help_heading = "Time")]
    #[serde(deserialize_with = "number")]
    Duration => duration: Option<f64>,
    /// In-between pictures for every step, from 0 to 100
    #[arg(long, value_parser = whole, value_name = "N", help_heading = "Time")]
    #[serde(deserialize_with = "number")]
    Tween => tween: Option<u64>,
    /// How long the last frame stays
    #[arg(long, value_parser = real, value_name = "SECONDS", help_heading = "Time")]
    #[serde(deserialize_with = "number")]
    Hold => hold: Option<f64>,
    /// Play once, and do not loop
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL", hide_possible_values = true, help_heading = "Time")]
    Once => once: Option<bool>,
    /// Observations seen in a still or a table, or a list for one each; for kl, the sweep's step [default: the end]
    #[arg(long, value_parser = whole, value_name = "N,…", value_delimiter = ',', help_heading = "Time")]
    #[serde(deserialize_with = "list", serialize_with = "one_or_list")]
    At => at: Vec<u64>,
    /// With more observations than frames: widening or linear steps
    #[arg(long, value_name = "PACE", help_heading = "Time")]
    Pace => pace: Option<String>,

    /// evidence: how many observations its left panel shows, or all
    #[arg(long, value_name = "N|all", help_heading = "Figures")]
    #[serde(deserialize_with = "text")]
    Window => window: Option<String>,
    /// Figures' reference for Bayes factors, by label or number [default: the model that ends best]
    #[arg(long, value_name = "MODEL", help_heading = "Figures")]
    #[serde(deserialize_with = "text")]
    Against => against: Option<String>,
    /// predictive: how many observations ahead
    #[arg(long, value_parser = whole, value_name = "N", help_heading = "Figures")]
    #[serde(deserialize_with = "number")]
    Ahead => ahead: Option<u64>,
    /// posterior: draw the central credible intervals
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL", hide_possible_values = true, help_heading = "Figures")]
    Intervals => intervals: Option<bool>,
    /// Axes of densities: fixed, follow, or auto to follow only a needle
    #[arg(long, value_name = "MODE", help_heading = "Figures")]
    Axes => axes: Option<String>,
    /// filmstrip: the steps to show, up to 12 [default: a few, spread over the run]
    #[arg(long, value_parser = whole, value_name = "A,B,…", value_delimiter = ',', help_heading = "Figures")]
    #[serde(deserialize_with = "list")]
    FilmstripAt => filmstrip_at: Vec<u64>,

    /// The names of success and failure, such as cured,ill
    #[arg(long, value_name = "A,B", help_heading = "Words")]
    #[serde(deserialize_with = "list_or_one")]
    Outcomes => outcomes: Vec<String>,
    /// What to call one observation and several, such as patient,patients
    #[arg(long, value_name = "ONE,MANY", help_heading = "Words")]
    #[serde(deserialize_with = "list_or_one")]
    Noun => noun: Vec<String>,
    /// What the parameter is, such as 'chance of a cure'
    #[arg(long, value_name = "TEXT", help_heading = "Words")]
    Quantity => quantity: Option<String>,
    /// The parameter's unit, such as ms
    #[arg(long, value_name = "TEXT", help_heading = "Words")]
    Unit => unit: Option<String>,
    /// A heading in place of the figure's own
    #[arg(long, value_name = "TEXT", help_heading = "Words")]
    Heading => heading: Option<String>,
    /// en, de, es, fr, nl, or the path of a catalogue [default: en]
    #[arg(long, value_name = "CODE|FILE", help_heading = "Words")]
    Language => language: Option<PathBuf>,
    /// Parts to leave out: heading, legend, numbers, data, truth, prior, previous, likelihood, posterior
    #[arg(long, value_name = "LIST", value_delimiter = ',', help_heading = "Words")]
    #[serde(deserialize_with = "list")]
    Hide => hide: Vec<String>,

    /// light, dark, print, or the path of a TOML theme
    #[arg(long, value_name = "NAME", help_heading = "Style")]
    Theme => theme: Option<PathBuf>,
    /// Size in pixels, from 320x240 to 7680x4320
    #[arg(long, value_name = "WxH", help_heading = "Style")]
    Size => size: Option<String>,
    /// A title above the figure's own
    #[arg(long, value_name = "TEXT", help_heading = "Style")]
    Title => title: Option<String>,
    /// Range of the main plot's horizontal axis; what lies outside is clipped
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true, help_heading = "Style")]
    #[serde(deserialize_with = "text")]
    XRange => x_range: Option<String>,
    /// Range of the main plot's vertical axis
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true, help_heading = "Style")]
    #[serde(deserialize_with = "text")]
    YRange => y_range: Option<String>,
    /// Factor on the size of all text, from 0.5 to 3
    #[arg(long, value_parser = real, value_name = "X", help_heading = "Style")]
    #[serde(deserialize_with = "number")]
    FontScale => font_scale: Option<f64>,
    /// What to call the parameter
    #[arg(long, value_name = "TEXT", help_heading = "Style")]
    Symbol => symbol: Option<String>,
    /// A font file for scripts beyond Latin, Greek and Cyrillic, or FILE#N for a face of a collection; repeatable
    #[arg(long, value_name = "FILE", help_heading = "Style")]
    #[serde(deserialize_with = "list_or_one")]
    Font => font: Vec<PathBuf>,
    /// Leave out the background, in png, svg, pdf, frames and beamer
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL", hide_possible_values = true, help_heading = "Style")]
    Transparent => transparent: Option<bool>,

    /// The folder to write to; files are DIR/FIGURE.EXT
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    Out => out: Option<PathBuf>,
    /// Formats to write [default: each figure's own]
    #[arg(long, value_name = "LIST", value_delimiter = ',', help_heading = "Output")]
    #[serde(deserialize_with = "list")]
    Format => format: Vec<String>,
    /// Threads to draw with; the bytes are the same for any number [default: all cores]
    #[arg(long, value_name = "N", help_heading = "Output")]
    #[serde(deserialize_with = "number")]
    Threads => threads: Option<usize>,
    /// Print no progress, notes or list of files
    #[arg(long, short, num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL", hide_possible_values = true, help_heading = "Output")]
    Quiet => quiet: Option<bool>,
    /// Go on rendering whenever an input file changes
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL", hide_possible_values = true, help_heading = "Output")]
    Watch => watch: Option<bool>,
    /// Replace files that bayesreel did not write, or that were edited since
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL", hide_possible_values = true, help_heading = "Output")]
    Force => force: Option<bool>,
    /// Remove files that the lecture no longer makes
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL", hide_possible_values = true, help_heading = "Output")]
    Prune => prune: Option<bool>,
    /// Print every step, as tidy CSV
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL", hide_possible_values = true, help_heading = "Output")]
    Steps => steps: Option<bool>,
    /// How far a pixel's colour channels may differ, from 0 to 255 [default: 0]
    #[arg(long, value_name = "N", help_heading = "Output")]
    #[serde(deserialize_with = "number")]
    Tolerance => tolerance: Option<u8>,
    /// A folder for pictures of the differences and a page that shows them
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    Report => report: Option<PathBuf>,
}

impl Settings {
    /// Settings of a whole run, which shape no figure.
    pub(super) const OF_THE_RUN: [Key; 9] = [
        Key::Out,
        Key::Threads,
        Key::Quiet,
        Key::Watch,
        Key::Force,
        Key::Prune,
        Key::Steps,
        Key::Tolerance,
        Key::Report,
    ];

    pub(super) fn key_named(name: &str) -> Option<Key> {
        let aliases = [("tosses", Key::Samples), ("y", Key::Column)];
        let by_alias = aliases.into_iter().find(|(alias, _)| *alias == name).map(|(_, key)| key);
        Self::KEYS.iter().copied().find(|key| key.name() == name).or(by_alias)
    }

    /// Whether rows stand for several observations, whose order then comes from the seed.
    pub(super) fn is_aggregated(&self) -> bool {
        self.frequency.is_some() || self.trials.is_some() || self.failures.is_some()
    }

    pub(super) fn has_own_data(&self) -> bool {
        self.data.is_some() || self.data_file.is_some() || self.counts.is_some()
    }

    pub(super) fn has_random_order(&self) -> bool {
        self.is_aggregated() || (self.data.is_none() && self.data_file.is_none())
    }

    /// The files that these settings read.
    pub(crate) fn input_files(&mut self) -> impl Iterator<Item = &mut PathBuf> {
        let data = self.data_file.as_mut().filter(|path| path.as_os_str() != "-");
        let named = self.theme.iter_mut().chain(&mut self.language).filter(|name| super::style::is_file(name));
        data.into_iter().chain(named).chain(&mut self.font)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_key_is_named_like_its_flag_and_its_field() {
        let command = <Settings as clap::Args>::augment_args(clap::Command::new(""));
        let flags: Vec<&str> = command.get_arguments().filter_map(clap::Arg::get_long).collect();
        let names: Vec<String> = Settings::KEYS.iter().map(|key| key.name()).collect();
        let fields = serde_json::to_value(Settings::default()).unwrap();
        assert_eq!(names, flags);
        assert!(names.iter().all(|name| fields.get(name).is_some()));
    }
}
