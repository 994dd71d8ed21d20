//! A study of groups or categories: the models that compare groups, and the view of each part by itself.

use super::{Design, Kind, Study};
use crate::error::{Error, Result, listed, quoted};
use crate::key::Key;
use crate::maths::Belief;
use crate::model::{Joint, Model, fitted, shared_prior};
use crate::observed::is_same_label;

impl Design {
    /// Turns the priors of these groups into two models: each group has its own μ, or all share one.
    pub fn compare_groups(&mut self, labels: &[String]) -> Result<()> {
        if self.models.iter().any(|model| model.joint.is_some()) {
            return Err(
                Error::input("groups need priors of one parameter", "give each a prior for its μ").blaming(Key::Prior)
            );
        }
        self.kind = Kind::Groups;
        self.check()?;
        let priors = self.priors_of(labels).map_err(|error| error.blaming(Key::Prior))?;
        let priors: Vec<Belief> =
            priors.into_iter().map(|prior| fitted(prior, self.likelihood.domain())).collect::<Result<_>>()?;
        let shared = Model::new(None, shared_prior(&priors));
        self.models = vec![Model::of_joint(None, Joint::Separate(priors)), shared];
        Ok(())
    }

    pub(super) fn check_categories(&self, labels: &[String]) -> Result<()> {
        let count = |model: &Model| model.joint.as_ref().map_or(1, |joint| joint.marginals().len());
        let Some(found) = self.models.iter().map(count).find(|&count| count != labels.len()) else { return Ok(()) };
        let cause = format!("a prior has {found} numbers, but there are {} categories", labels.len());
        let hint = listed(
            "name its categories if one never occurs, as in dirichlet(1=1,2=1,3=1), or give a number for each of",
            labels,
        );
        Err(Error::input(cause, hint).blaming(Key::Prior))
    }

    /// One prior serves all. Several go by their labels if they have any, and else in order.
    fn priors_of(&self, labels: &[String]) -> Result<Vec<&Belief>> {
        let named = |label: &String| {
            self.models.iter().find(|model| model.label.as_ref().is_some_and(|own| is_same_label(own, label)))
        };
        let hint = || listed("give one prior for all, or one for each of", labels);
        match &self.models[..] {
            [only] if labels.iter().all(|label| named(label).is_none()) => Ok(vec![&only.prior; labels.len()]),
            [_, _, ..] if self.models.len() != labels.len() => Err(Error::input(
                format!("there are {} groups, but {} priors", labels.len(), self.models.len()),
                hint(),
            )),
            models if models.iter().any(|model| model.label.is_some()) => {
                let missing = |label: &String| Error::input(format!("no prior is labelled {}", quoted(label)), hint());
                labels
                    .iter()
                    .map(|label| named(label).map(|model| &model.prior).ok_or_else(|| missing(label)))
                    .collect()
            }
            models => Ok(models.iter().map(|model| &model.prior).collect()),
        }
    }
}

impl Study {
    /// Those of the groups or the categories, in the order of their beliefs. Other studies have none.
    pub fn labels(&self) -> &[String] {
        self.observations().sorting().map_or(&[], |sorting| &sorting.labels)
    }

    /// The study with a model for each group, which sees just that group's data. Without groups, it is the same.
    pub(crate) fn by_part(&self) -> Self {
        self.parts_of(0)
    }

    /// Likewise, for the groups or the categories of any model.
    pub(crate) fn parts_of(&self, model: usize) -> Self {
        let Some(joint) = self.models()[model].joint.as_ref().filter(|_| !self.labels().is_empty()) else {
            return self.clone();
        };
        let model = |(label, prior): (&String, Belief)| Model::new(Some(label.clone()), prior);
        let models = self.labels().iter().zip(joint.marginals()).map(model).collect();
        self.redesigned(Design { models, is_by_part: true, ..self.design().clone() })
    }

    pub(crate) fn is_by_part(&self) -> bool {
        self.design().is_by_part
    }

    /// A group cannot do without its posterior, as one of several models can.
    pub(super) fn check_groups(&self) -> Result<()> {
        if self.kind() != Kind::Groups {
            return Ok(());
        }
        let groups = self.by_part();
        let Some(group) = groups.last().standings.iter().position(|own| own.is_ruled_out()) else { return Ok(()) };
        let cause = format!("the data of {} rule out its prior", quoted(&self.labels()[group]));
        Err(Error::input(cause, "give a prior that allows them").blaming(Key::Prior))
    }
}
