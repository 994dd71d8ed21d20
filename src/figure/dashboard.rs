//! The posterior, the Bayes factors and the model probabilities on one slide.

use super::parts::*;
use super::{Kind, bayes_factor, models, posterior};

pub const KIND: Kind = Kind {
    name: "dashboard",
    about: "the posteriors, Bayes factors and model probabilities on one slide",
    default_format: "gif",
    shows_data: true,
    lay_out,
};

fn lay_out(page: &mut Page) -> Fits<()> {
    let gap = page.stage.em();
    data_header(page, posterior::title)?;
    models::legend(&page.stage).place(page, Side::Top)?;
    let [main, rest] = split(page.area, 0.5, gap);
    let [factors, bars] = split(rest, 0.56, gap);
    posterior::panel(page, main)?;
    bayes_factor::panel(page, factors, false)?;
    models::bars_panel(page, bars)
}
