//! Each category's share on one axis, beside the triangle if there are three.

use super::{Joint, name_belief, triangle};
use crate::chart::{Fits, Layout, Legend, Part, Side, split};
use crate::figure::shared::{PosteriorPanel, ValueFormat, answer, model_entries, part_tally, question_name};
use crate::maths::{Belief, Distribution};
use crate::study::Study;

pub fn lay_out(layout: &mut Layout, study: &Study, model: usize, options: &Joint) -> Fits<()> {
    let (style, shares) = (layout.style.clone(), study.parts_of(model));
    let is_triangle = study.labels().len() == 3;
    legend(&shares, layout).place(layout, if is_triangle { Side::Top } else { Side::Right })?;
    let panel = PosteriorPanel { x_title: "share-title", ..PosteriorPanel::plain(options.axes, options.intervals) };
    layout.first_that_works(
        [(is_triangle, true), (is_triangle, false), (false, false)],
        |layout, (has_triangle, is_named)| {
            let [mut left, right] =
                if has_triangle { split(layout.area, 0.54, 1.4 * style.em()) } else { [layout.area; 2] };
            if is_named {
                name_belief(layout, study, model, &mut left)?;
            }
            if has_triangle {
                triangle::lay_out(layout, study, model, left)?;
            }
            panel.lay_out(layout, &shares, if has_triangle { right } else { left }).map(drop)
        },
    )
}

/// Each category's count, its expected share, and any answers.
fn legend(shares: &Study, layout: &Layout) -> Legend {
    let (style, own, format) = (&layout.style, shares.clone(), ValueFormat::of(shares));
    if !style.shows(Part::Posterior) {
        return Legend::plain(model_entries(shares, style));
    }
    let questions = shares.design().questions.iter().map(|range| question_name(range, &style.words));
    let keys = ["data", "table-mean"].map(|key| style.words.say(key)).into_iter().chain(questions).collect();
    let legend = Legend::new(model_entries(shares, style), keys, move |words, step| {
        let row = |(category, belief): (usize, &Belief)| {
            let answers = own.design().questions.iter().map(|range| answer(belief, range, words));
            [part_tally(&own, category, step, words), format.write(belief.mean(), words)]
                .into_iter()
                .chain(answers)
                .collect()
        };
        own.at(step).posteriors().map(row).collect()
    });
    if style.shows(Part::Data) { legend } else { legend.without_key(0) }
}
