//! One set of settings over another: flags over a figure's own, and those over a lecture's shared ones.

use super::Settings;
use super::family::choose_family;
use crate::observed::Domain;
use crate::study::Kind;

impl Settings {
    /// These settings over `base`. Replacing the data, the models or the pace also drops the base's settings
    /// that described the old ones.
    pub(crate) fn over(&self, base: &Self) -> Self {
        let mut base = base.clone();
        if self.has_own_data() {
            if !base.has_own_data() {
                (base.mu, base.truth) = (None, None);
            }
            if self.data_file.is_none() {
                base.forget_how_to_read();
            } else if self.data_file != base.data_file && base.data_file.is_some() {
                // Line numbers, which also silence doubts, hold for one file only.
                base.rows = None;
            }
            base.seed = base.seed.filter(|_| self.counts.is_some() || self.is_aggregated() || base.is_aggregated());
            (base.samples, base.data, base.data_file, base.counts) = (None, None, None, None);
        } else if self.samples.is_some() || self.truth.is_some() {
            (base.data, base.data_file, base.counts) = (None, None, None);
            base.forget_how_to_read();
        }
        if self.mu.is_some() || self.truth.is_some() {
            (base.mu, base.truth) = (None, None);
        }
        if self.is_aggregated() {
            (base.frequency, base.trials, base.failures) = (None, None, None);
        }
        if !self.prior.is_empty() {
            (base.weights, base.against) = (Vec::new(), None);
        }
        if self.fps.is_some() || self.duration.is_some() {
            (base.fps, base.duration) = (None, None);
        }
        self.or(base).without_unsuited(self)
    }

    /// Drops what was inherited for another kind of data, where `own` settings choose the kind.
    fn without_unsuited(mut self, own: &Self) -> Self {
        let chooses_kind = own.family.is_some() || !own.prior.is_empty() || own.column.is_some();
        let Some((family, kind)) = chooses_kind.then(|| choose_family(&self).ok()).flatten() else { return self };
        if family.domain != Domain::Binary || kind == Kind::Categories {
            self.success.clone_from(&own.success);
        }
        if family.domain != Domain::Measurements || (kind == Kind::UnknownSpread && self.has_own_data()) {
            self.sigma = own.sigma;
        }
        if kind != Kind::Regression {
            self.x.clone_from(&own.x);
        }
        if !kind.has_one_mu() {
            self.mu = own.mu;
        }
        self
    }

    fn forget_how_to_read(&mut self) {
        (self.sheet, self.column, self.success, self.rows) = (None, None, None, None);
        (self.by, self.x) = (None, None);
        (self.frequency, self.trials, self.failures, self.r#where) = (None, None, None, Vec::new());
    }
}
