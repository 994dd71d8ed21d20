//! Small multiples: equal charts in a grid, each under its own heading.

use super::chart::axis_titles;
use super::{Align, Axis, Block, Chart, Cramped, Fits, Margins, Page, widest};
use crate::figure::Stage;
use crate::scene::Point;

pub struct Panels<'a> {
    /// One for each panel; may be empty text.
    pub headings: Vec<String>,
    pub views: &'a [(Axis, Axis)],
    pub x_title: &'a str,
    pub y_title: &'a str,
}

impl<'a> Panels<'a> {
    pub fn of_models(stage: &Stage, views: &'a [(Axis, Axis)], x_title: &'a str, y_title: &'a str) -> Self {
        Self { headings: stage.study.models.iter().map(|model| model.label.clone()).collect(), views, x_title, y_title }
    }

    /// Fills the page's free area. `captions` gives the line under each heading, which is left out
    /// if there is no room and the panels have headings.
    pub fn lay_out(
        self,
        page: &mut Page,
        captions: impl Fn(&Stage, u64) -> Vec<String> + Send + Sync + 'static,
    ) -> Fits<Vec<Chart>> {
        let stage = page.stage.clone();
        let (em, count) = (stage.em(), self.headings.len());
        let mut area = page.area;
        axis_titles(&stage, &mut area, self.x_title, self.y_title)?(&mut page.backdrop, page.area);

        let (gap, row_gap) = (0.8 * em, 0.012 * area.height());
        let cell_size = |columns: usize| {
            (
                (area.width() + gap) / columns as f32 - gap,
                (area.height() + row_gap) / count.div_ceil(columns) as f32 - row_gap,
            )
        };
        let roominess = |columns: usize| {
            let (width, height) = cell_size(columns);
            let filled = count as f32 / (columns * count.div_ceil(columns)) as f32;
            (width - 3.0 * em).min(1.5 * (height - 4.5 * em)) * filled * filled
        };
        let columns = (1..=count).max_by(|&a, &b| roominess(a).total_cmp(&roominess(b))).ok_or(Cramped)?;
        let (width, height) = cell_size(columns);

        let heading_style = stage.bold(if count > 6 { 0.9 } else { 1.05 });
        let headings: Vec<Block> = self
            .headings
            .iter()
            .map(|text| Block::fit(&stage, text, heading_style, width, 0.45 * height))
            .collect::<Fits<_>>()?;
        let heading_height = headings.iter().map(Block::height).fold(0.0, f32::max);
        let style = if heading_height > 0.0 { stage.muted(0.9) } else { stage.text(1.0) };
        let caption_width = widest(&stage, style, stage.shown_steps().flat_map(|step| captions(&stage, step)));
        let style = style.scaled((width / caption_width).min(1.0));
        let has_captions = style.size >= 0.62 * em && (heading_height == 0.0 || height - heading_height > 7.5 * em);
        if !has_captions && heading_height == 0.0 {
            return Err(Cramped);
        }

        let mut cell = area;
        (cell.right, cell.bottom) = (area.left + width, area.top + height);
        cell.take_top(heading_height + if has_captions { style.line_height() } else { 0.0 });
        let first = Chart::new(page, cell, self.views, Margins { has_small_labels: true, ..Margins::default() })?;
        // Headings line up with the plot when they are short enough to.
        let longest = headings
            .iter()
            .map(|block| block.width)
            .fold(if has_captions { caption_width.min(width) } else { 0.0 }, f32::max);
        let indent = (first.plot.left - area.left).min(width - longest).max(0.0);
        let offsets = (0..count)
            .map(|index| ((index % columns) as f32 * (width + gap), (index / columns) as f32 * (height + row_gap)));
        let corners: Vec<Point> =
            offsets.clone().map(|(dx, dy)| Point::new(area.left + indent + dx, area.top + dy)).collect();
        headings.iter().zip(&corners).for_each(|(block, &corner)| block.draw(&mut page.backdrop, corner, Align::Left));

        let captions = std::sync::Arc::new(captions);
        let (told, names) = (captions.clone(), self.headings);
        page.narrate(move |stage, step| {
            let lines = names
                .iter()
                .zip(told(stage, step))
                .map(|(name, caption)| format!("{name} {caption}").trim().to_owned());
            lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("; ")
        });
        if has_captions {
            page.animate(move |sheet, stage, step| {
                for (caption, corner) in captions(stage, step).iter().zip(&corners) {
                    sheet.text(
                        caption,
                        corner.moved(0.0, heading_height + 0.45 * style.line_height()),
                        Align::Left,
                        style,
                    );
                }
            });
        }
        Ok(offsets.map(|(dx, dy)| first.moved(dx, dy)).collect())
    }
}
