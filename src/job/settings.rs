//! Every setting, declared once: as a flag, as a lecture file's key, and as a field for programs.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::lenient::{list, list_or_one, text};
use crate::number::{parse_real as real, parse_whole as whole};

/// Declares the struct, and the operations that must name each of its fields.
macro_rules! settings {
    ($($(#[$attribute:meta])* $field:ident: $type:ty,)*) => {
        /// What to compute and how to draw it. Each field is the flag of the same name, and `None`
        /// or an empty list stands for its default.
        #[derive(Clone, Debug, Default, PartialEq, clap::Args, Deserialize, Serialize)]
        #[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
        #[command(about = None, long_about = None, allow_negative_numbers = true)]
        pub struct Settings {
            $($(#[$attribute])* pub $field: $type,)*
        }

        impl Settings {
            pub(crate) fn keys() -> Vec<String> {
                [$(stringify!($field)),*].map(|field| field.trim_start_matches("r#").replace('_', "-")).into()
            }

            /// The keys that are set.
            pub(crate) fn given(&self) -> Vec<String> {
                let are_set = [$(self.$field != <$type>::default()),*];
                Self::keys().into_iter().zip(are_set).filter_map(|(key, is_set)| is_set.then_some(key)).collect()
            }

            pub(super) fn or(&self, other: Self) -> Self {
                Self { $($field: if self.$field == <$type>::default() { other.$field } else { self.$field.clone() },)* }
            }
        }
    };
}

settings! {
    /// True mean of the simulated data [default: 0.4 for a coin]
    #[arg(long, value_parser = real, value_name = "X", help_heading = "Data")]
    mu: Option<f64>,
    /// How many observations to simulate [default: --frames if given, else 200]
    #[arg(long, value_parser = whole, visible_alias = "tosses", value_name = "N", help_heading = "Data")]
    #[serde(alias = "tosses")]
    samples: Option<u64>,
    /// Seed of the simulation; a longer run begins with the shorter one [default: 42]
    #[arg(long, value_parser = whole, value_name = "N", help_heading = "Data")]
    seed: Option<u64>,
    /// Typed observations, such as hthhtth or 1,0,1
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = "Data")]
    #[serde(deserialize_with = "text")]
    data: Option<String>,
    /// A text, CSV or .xlsx file of observations, or - for standard input
    #[arg(long, value_name = "PATH", help_heading = "Data")]
    data_file: Option<PathBuf>,
    /// The column of the data file to read, by name or number
    #[arg(long, value_name = "NAME", help_heading = "Data")]
    #[serde(deserialize_with = "text")]
    column: Option<String>,
    /// The value that counts as a success, for any coding of the data
    #[arg(long, value_name = "VALUE", help_heading = "Data")]
    #[serde(deserialize_with = "text")]
    success: Option<String>,
    /// The workbook's sheet [default: the only one with data]
    #[arg(long, value_name = "NAME", help_heading = "Data")]
    #[serde(deserialize_with = "text")]
    sheet: Option<String>,
    /// The lines that hold observations, as an editor numbers them, such as 2-31,40-
    #[arg(long, value_name = "RANGES", help_heading = "Data")]
    #[serde(deserialize_with = "text")]
    rows: Option<String>,
    /// Keep the rows that match, such as arm=a or age>=18; repeatable
    #[arg(long, value_name = "TEST", help_heading = "Data")]
    #[serde(deserialize_with = "list_or_one")]
    r#where: Vec<String>,
    /// The column that says how many observations each row stands for, or none
    #[arg(long, value_name = "COLUMN|none", help_heading = "Data")]
    #[serde(deserialize_with = "text")]
    frequency: Option<String>,
    /// The column of trials, where --column counts the successes or events in each row
    #[arg(long, value_name = "COLUMN", help_heading = "Data")]
    #[serde(deserialize_with = "text")]
    trials: Option<String>,
    /// The column of failures, where --column counts the successes in each row
    #[arg(long, value_name = "COLUMN", help_heading = "Data")]
    #[serde(deserialize_with = "text")]
    failures: Option<String>,
    /// K heads in N tosses, or K events in N counts, shown in an order drawn from the seed
    #[arg(long, value_name = "K/N", help_heading = "Data")]
    counts: Option<String>,

    /// A model's prior, up to 12 times: beta(2,3), Fair=point(0.5), uniform, jeffreys,
    /// beta(mean=0.4,strength=20), beta(q05=0.3,q95=0.5), gamma(shape,rate), normal(mean,sd)
    /// [default: beta(1,5) beta(5,1) beta(8,13)]
    #[arg(long, value_name = "[LABEL=]SPEC", help_heading = "Models")]
    #[serde(deserialize_with = "list_or_one")]
    prior: Vec<String>,
    /// Prior odds of the models [default: equal]
    #[arg(long, value_parser = real, value_name = "A,B,…", value_delimiter = ',', allow_hyphen_values = true, help_heading = "Models")]
    #[serde(deserialize_with = "list")]
    weights: Vec<f64>,
    /// bernoulli, poisson or normal [default: that of the priors, else bernoulli]
    #[arg(long, value_name = "NAME", help_heading = "Models")]
    family: Option<String>,
    /// Known standard deviation of a measurement, for the normal family [default: 1 in a simulation]
    #[arg(long, value_parser = real, value_name = "S", help_heading = "Models")]
    sigma: Option<f64>,
    /// Mass of credible intervals [default: 0.95]
    #[arg(long, value_parser = real, value_name = "P", help_heading = "Models")]
    level: Option<f64>,

    /// The fixed distribution P [default: normal(0,1)]
    #[arg(long, value_name = "SPEC", help_heading = "KL sweep")]
    kl_p: Option<String>,
    /// Where Q starts [default: normal(-5,1)]
    #[arg(long, value_name = "SPEC", help_heading = "KL sweep")]
    kl_from: Option<String>,
    /// Where Q ends [default: normal(5,1)]
    #[arg(long, value_name = "SPEC", help_heading = "KL sweep")]
    kl_to: Option<String>,
    /// qp for KL(Q‖P), pq for KL(P‖Q), or both [default: qp]
    #[arg(long, value_name = "WAY", help_heading = "KL sweep")]
    kl_direction: Option<String>,

    /// Frames after the opening one, so 200 makes 201 images [default: one per observation, 500 at
    /// most; 100 for kl]
    #[arg(long, value_parser = whole, value_name = "N", help_heading = "Time")]
    frames: Option<u64>,
    /// Frames a second, up to 50 [default: 20]
    #[arg(long, value_parser = real, value_name = "X", help_heading = "Time")]
    fps: Option<f64>,
    /// How long the last frame stays [default: 2]
    #[arg(long, value_parser = real, value_name = "SECONDS", help_heading = "Time")]
    hold: Option<f64>,
    /// Play once, and do not loop
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL", hide_possible_values = true, help_heading = "Time")]
    once: Option<bool>,
    /// Observations seen in a still or a table; for kl, the sweep's step [default: the end]
    #[arg(long, value_parser = whole, value_name = "N", help_heading = "Time")]
    at: Option<u64>,
    /// With more observations than frames: widening or linear steps [default: widening]
    #[arg(long, value_name = "PACE", help_heading = "Time")]
    pace: Option<String>,

    /// evidence: how many observations its left panel shows, or all [default: 30]
    #[arg(long, value_name = "N|all", help_heading = "Figures")]
    #[serde(deserialize_with = "text")]
    window: Option<String>,
    /// Figures' reference for Bayes factors, by label or number [default: the model that ends best]
    #[arg(long, value_name = "MODEL", help_heading = "Figures")]
    #[serde(deserialize_with = "text")]
    against: Option<String>,
    /// predictive: how many observations ahead [default: 10]
    #[arg(long, value_parser = whole, value_name = "N", help_heading = "Figures")]
    ahead: Option<u64>,
    /// posterior: draw the central credible intervals
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL", hide_possible_values = true, help_heading = "Figures")]
    intervals: Option<bool>,
    /// Axes of densities: fixed, follow, or auto to follow only a needle [default: auto]
    #[arg(long, value_name = "MODE", help_heading = "Figures")]
    axes: Option<String>,
    /// filmstrip: the steps to show, up to 12 [default: 0,1,5,20,50 and the end]
    #[arg(long, value_parser = whole, value_name = "A,B,…", value_delimiter = ',', help_heading = "Figures")]
    #[serde(deserialize_with = "list")]
    filmstrip_at: Vec<u64>,

    /// light, dark, print, or the path of a TOML theme [default: light]
    #[arg(long, value_name = "NAME", help_heading = "Style")]
    theme: Option<PathBuf>,
    /// Size in pixels, from 320x240 to 7680x4320 [default: 1280x720]
    #[arg(long, value_name = "WxH", help_heading = "Style")]
    size: Option<String>,
    /// A title above the figure's own
    #[arg(long, value_name = "TEXT", help_heading = "Style")]
    title: Option<String>,
    /// Range of the main plot's horizontal axis; what lies outside is clipped
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true, help_heading = "Style")]
    #[serde(deserialize_with = "text")]
    x_range: Option<String>,
    /// Range of the main plot's vertical axis
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true, help_heading = "Style")]
    #[serde(deserialize_with = "text")]
    y_range: Option<String>,
    /// Factor on the size of all text, from 0.5 to 3 [default: 1]
    #[arg(long, value_parser = real, value_name = "X", help_heading = "Style")]
    font_scale: Option<f64>,
    /// What to call the parameter [default: μ]
    #[arg(long, value_name = "TEXT", help_heading = "Style")]
    symbol: Option<String>,
    /// A font file for scripts beyond Latin, Greek and Cyrillic; repeatable
    #[arg(long, value_name = "FILE", help_heading = "Style")]
    #[serde(deserialize_with = "list_or_one")]
    font: Vec<PathBuf>,
    /// Leave out the background, in png, svg, pdf, frames and beamer
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL", hide_possible_values = true, help_heading = "Style")]
    transparent: Option<bool>,

    /// The folder to write to; files are DIR/FIGURE.EXT [default: output]
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    out: Option<PathBuf>,
    /// Formats to write [default: each figure's own]; for table: text, csv or json
    #[arg(long, value_name = "LIST", value_delimiter = ',', help_heading = "Output")]
    #[serde(deserialize_with = "list")]
    format: Vec<String>,
    /// Threads to draw with; the bytes are the same for any number [default: all cores]
    #[arg(long, value_name = "N", help_heading = "Output")]
    threads: Option<usize>,
    /// Print no progress, notes or list of files
    #[arg(long, short, num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL", hide_possible_values = true, help_heading = "Output")]
    quiet: Option<bool>,
    /// render: go on rendering whenever an input file changes
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL", hide_possible_values = true, help_heading = "Output")]
    watch: Option<bool>,
    /// Replace files that bayesreel did not write, or that were edited since
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL", hide_possible_values = true, help_heading = "Output")]
    force: Option<bool>,
    /// render: remove files that the lecture no longer makes
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL", hide_possible_values = true, help_heading = "Output")]
    prune: Option<bool>,
    /// table: print every step, as tidy CSV
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL", hide_possible_values = true, help_heading = "Output")]
    steps: Option<bool>,
    /// check: how far a pixel's colour channels may differ, from 0 to 255 [default: 0]
    #[arg(long, value_name = "N", help_heading = "Output")]
    tolerance: Option<u8>,
    /// check: a folder for pictures of the differences and a page that shows them
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    report: Option<PathBuf>,
}

/// Settings of a whole run, which shape no figure.
pub(super) const OF_THE_RUN: [&str; 9] =
    ["out", "threads", "quiet", "watch", "force", "prune", "steps", "tolerance", "report"];

impl Settings {
    /// These settings over `base`. Replacing the data or the models also drops the base's settings
    /// that described the old ones.
    pub(crate) fn over(&self, base: &Self) -> Self {
        let mut base = base.clone();
        let has_own_data =
            |settings: &Self| settings.data.is_some() || settings.data_file.is_some() || settings.counts.is_some();
        if has_own_data(self) {
            if !has_own_data(&base) {
                base.mu = None;
            }
            if self.data_file.is_none() {
                base.forget_how_to_read();
            } else if self.data_file != base.data_file && base.data_file.is_some() {
                // Line numbers, which also silence doubts, hold for one file only.
                base.rows = None;
            }
            let is_aggregated = |settings: &Self| {
                settings.frequency.is_some() || settings.trials.is_some() || settings.failures.is_some()
            };
            base.seed = base.seed.filter(|_| self.counts.is_some() || is_aggregated(self) || is_aggregated(&base));
            (base.samples, base.data, base.data_file, base.counts) = (None, None, None, None);
        } else if self.samples.is_some() {
            (base.data, base.data_file, base.counts) = (None, None, None);
            base.forget_how_to_read();
        }
        if self.frequency.is_some() || self.trials.is_some() || self.failures.is_some() {
            (base.frequency, base.trials, base.failures) = (None, None, None);
        }
        if !self.prior.is_empty() {
            (base.weights, base.against) = (Vec::new(), None);
        }
        self.or(base)
    }

    fn forget_how_to_read(&mut self) {
        (self.sheet, self.column, self.success, self.rows) = (None, None, None, None);
        (self.frequency, self.trials, self.failures, self.r#where) = (None, None, None, Vec::new());
    }

    /// The files that these settings read.
    pub(crate) fn input_files(&mut self) -> impl Iterator<Item = &mut PathBuf> {
        let data = self.data_file.as_mut().filter(|path| path.as_os_str() != "-");
        let theme = self.theme.as_mut().filter(|theme| super::theme::is_file(theme));
        data.into_iter().chain(theme).chain(&mut self.font)
    }
}
