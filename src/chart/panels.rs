//! Small multiples: equal charts in a grid, each under its own heading.

use super::plot::axis_titles;
use super::{Align, Axis, Block, Chart, Cramped, Fits, Layout, Margins, widest};
use crate::scene::Point;
use crate::words::Words;

pub struct Panels<'a> {
    /// One for each panel; may be empty text.
    pub headings: Vec<String>,
    pub views: &'a [(Axis, Axis)],
    pub x_title: &'a str,
    pub y_title: &'a str,
    /// The height of a strip for data under each plot.
    pub rug: f32,
    /// Room to the right of each plot, for a second axis.
    pub right: f32,
}

/// Boxed, so that what lays them out is compiled once and not for each figure.
type Captions = Box<dyn Fn(&Words, u64) -> Vec<String> + Send + Sync>;

impl Panels<'_> {
    /// Fills the layout's free area. `captions` gives the line under each heading, which is left out
    /// if there is no room and the panels have headings.
    pub fn lay_out(
        self,
        layout: &mut Layout,
        captions: impl Fn(&Words, u64) -> Vec<String> + Send + Sync + 'static,
    ) -> Fits<Vec<Chart>> {
        self.lay_out_boxed(layout, Box::new(captions))
    }

    fn lay_out_boxed(self, layout: &mut Layout, captions: Captions) -> Fits<Vec<Chart>> {
        let style = layout.style.clone();
        let (em, count) = (style.em(), self.headings.len());
        let mut area = layout.area;
        axis_titles(&style, &mut area, self.x_title, self.y_title)?(&mut layout.backdrop, layout.area);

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

        let heading_font = style.bold(if count > 6 { 0.9 } else { 1.05 });
        let headings: Vec<Block> = self
            .headings
            .iter()
            .map(|text| Block::fit(&style, text, heading_font, width, 0.45 * height))
            .collect::<Fits<_>>()?;
        let heading_height = headings.iter().map(Block::height).fold(0.0, f32::max);
        let font = if heading_height > 0.0 { style.muted(0.9) } else { style.text(1.0) };
        let caption_width = widest(&style, font, layout.shown_steps().flat_map(|step| captions(&style.words, step)));
        let font = font.scaled((width / caption_width).min(1.0));
        let has_room = font.size >= 0.62 * em && (heading_height == 0.0 || height - heading_height > 7.5 * em);
        let has_captions = has_room && caption_width > 0.0;
        if !has_room && heading_height == 0.0 {
            return Err(Cramped);
        }

        let mut cell = area;
        (cell.right, cell.bottom) = (area.left + width, area.top + height);
        cell.take_top(heading_height + if has_captions { font.line_height() } else { 0.0 });
        let first = Chart::new(
            layout,
            cell,
            self.views,
            Margins { has_small_labels: true, rug: self.rug, right: self.right, ..Margins::default() },
        )?;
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
        headings
            .iter()
            .zip(&corners)
            .for_each(|(block, &corner)| block.draw(&mut layout.backdrop, corner, Align::Left));

        let captions = std::sync::Arc::new(captions);
        let (told, names) = (captions.clone(), self.headings);
        layout.narrate(move |words, step| {
            let lines = names
                .iter()
                .zip(told(words, step))
                .map(|(name, caption)| format!("{name} {caption}").trim().to_owned());
            lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("; ")
        });
        if has_captions {
            layout.animate(move |painter, style, moment| {
                for (caption, corner) in captions(&style.words, moment.from).iter().zip(&corners) {
                    painter.text(
                        caption,
                        corner.moved(0.0, heading_height + 0.45 * font.line_height()),
                        Align::Left,
                        font,
                    );
                }
            });
        }
        Ok(offsets.map(|(dx, dy)| first.moved(dx, dy)).collect())
    }
}
