//! The posterior, the Bayes factors and the model probabilities on one slide.

use super::parts::*;
use super::{Kind, bayes_factor, models, posterior};
use crate::scene::Rect;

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
    let beside_main = |[factors, bars]: [Rect; 2]| [main, factors, bars];
    let [top, lower] = stack(page.area, 0.34, gap);
    let [middle, bottom] = stack(lower, 0.56, gap);
    let arrangements = [
        beside_main(stack(rest, 0.64, gap)),
        beside_main(stack(rest, 0.55, gap)),
        beside_main(split(rest, 0.6, gap)),
        [top, middle, bottom],
    ];
    page.first_that_works(arrangements, |page, [main, factors, bars]| {
        posterior::panel(page, main)?;
        bayes_factor::panel(page, factors, false)?;
        models::bars_panel(page, bars)
    })
}
