//! A plot with two axes, and the marks that go in it. Everything is clipped to the plot.

use super::axis::{Tick, label_ems};
use super::backend::{self, Mesh, TICK_LENGTH};
use super::{Align, Axis, Block, Cramped, Fits, Layout, Painter, Pen, TextStyle, clip, first_that_fits};
use crate::chart::Style;
use crate::scene::{Color, Point, Rect};

#[derive(Clone, Copy)]
pub struct Chart {
    pub plot: Rect,
    pub x: Axis,
    pub y: Axis,
    /// Everything that belongs to the chart, but for its titles, stays in here.
    bounds: Rect,
    labels: TextStyle,
    /// The height of a strip under the plot that shares its horizontal axis.
    rug: f32,
}

/// What stands around a plot. An empty title takes no room.
#[derive(Clone, Copy, Default)]
pub struct Margins<'a> {
    pub x_title: &'a str,
    pub y_title: &'a str,
    /// Room that the caller wants above the plot, and to its right.
    pub above: f32,
    pub right: f32,
    /// And between the plot and its horizontal ticks.
    pub rug: f32,
    pub has_small_labels: bool,
}

impl<'a> Margins<'a> {
    pub fn titled(x_title: &'a str, y_title: &'a str) -> Self {
        Self { x_title, y_title, ..Self::default() }
    }

    /// With a line above the plot, for a heading.
    pub fn headed(self, style: &Style) -> Self {
        Self { above: 1.7 * style.em(), ..self }
    }
}

/// Takes room for axis titles from the bottom and left of `area`. The closure draws them, centred
/// on the rectangle that it is given as far as their length allows.
pub fn axis_titles(style: &Style, area: &mut Rect, x: &str, y: &str) -> Fits<impl FnOnce(&mut Painter, Rect) + use<>> {
    let (whole, most) = (*area, 2.8 * style.em());
    let y = Block::fit(style, y, style.text(1.08), area.height(), most)?;
    area.take_left(y.height() * 1.2);
    let x = Block::fit(style, x, style.text(1.08), area.width(), most)?;
    let below = area.take_bottom(x.height());
    Ok(move |painter: &mut Painter, plot: Rect| {
        let centred =
            |wanted: f32, length: f32, low: f32, high: f32| wanted.min(high - length / 2.0).max(low + length / 2.0);
        x.draw(
            painter,
            Point::new(centred(plot.center().x, x.width, below.left, below.right), below.top),
            Align::Center,
        );
        y.draw(
            painter,
            Point::new(whole.left, centred(plot.center().y, y.width, whole.top, whole.bottom)),
            Align::Turned,
        );
    })
}

fn written(ticks: Vec<Tick>, style: &Style) -> Vec<Tick> {
    ticks.into_iter().map(|tick| Tick { label: style.words.number(&tick.label), ..tick }).collect()
}

impl Chart {
    /// Lays out a plot with room for the labels of each of `views`, and draws the titles.
    pub fn new(layout: &mut Layout, mut area: Rect, views: &[(Axis, Axis)], margins: Margins<'_>) -> Fits<Self> {
        let style = &layout.style;
        let labels = style.muted(if margins.has_small_labels { 0.9 } else { 1.0 });
        let titles = axis_titles(style, &mut area, margins.x_title, margins.y_title)?;
        let &(x, y) = views.first().ok_or(Cramped)?;
        let mut chart = Self { plot: area, bounds: area, x, y, labels, rug: margins.rug.round() };
        chart.plot.take_top(margins.above.max(0.6 * labels.size));
        chart.plot.take_bottom(1.8 * labels.size + chart.rug);
        chart.plot = chart.plot.rounded();
        let y_labels = views.iter().flat_map(|&(x, y)| chart.viewing((x, y)).y_ticks());
        let widest = y_labels.map(|tick| label_ems(&tick.label)).fold(0.5, f32::max);
        chart.plot.take_left((widest + 2.0 * TICK_LENGTH) * labels.size);
        chart.plot.take_right(margins.right.max(0.2 * labels.size));
        // Narrowing the plot can change the ticks, and so which labels are outermost.
        for _ in 0..2 {
            let mut horizontal: Vec<Axis> = views.iter().map(|&(x, _)| x).collect();
            horizontal.dedup();
            let (left, right) = horizontal
                .into_iter()
                .map(|x| chart.viewing((x, y)).overhang())
                .fold((0.0, 0.0), |most, own| (own.0.max(most.0), own.1.max(most.1)));
            chart.plot.take_left(left);
            chart.plot.take_right(right);
        }
        chart.plot = chart.plot.rounded();
        if chart.plot.width() < 4.5 * style.em() || chart.plot.height() < 2.4 * style.em() {
            return Err(Cramped);
        }
        titles(&mut layout.backdrop, chart.plot);
        Ok(chart)
    }

    /// A chart whose axes never change, with its grid on the backdrop.
    pub fn fixed(layout: &mut Layout, area: Rect, x: Axis, y: Axis, margins: Margins<'_>) -> Fits<Self> {
        let chart = Self::new(layout, area, &[(x, y)], margins)?;
        chart.draw_grid(&mut layout.backdrop, &layout.style);
        Ok(chart)
    }

    pub fn viewing(&self, (x, y): (Axis, Axis)) -> Self {
        Self { x, y, ..*self }
    }

    pub fn moved(&self, dx: f32, dy: f32) -> Self {
        let shift =
            |rect: Rect| Rect::sized(rect.left + dx.round(), rect.top + dy.round(), rect.width(), rect.height());
        Self { plot: shift(self.plot), bounds: shift(self.bounds), ..*self }
    }

    fn x_ticks(&self) -> Vec<Tick> {
        self.x.ticks(self.plot.width() / self.labels.size, true)
    }

    pub fn y_ticks(&self) -> Vec<Tick> {
        self.y.ticks(self.plot.height() / self.labels.size, false)
    }

    /// How far the horizontal labels reach past the left and the right of the chart.
    fn overhang(&self) -> (f32, f32) {
        let reach =
            |tick: &Tick| (self.bounds.left - self.label_extent(tick).0, self.label_extent(tick).1 - self.bounds.right);
        self.x_ticks().iter().map(reach).fold((0.0, 0.0), |most, own| (own.0.max(most.0), own.1.max(most.1)))
    }

    /// The strip under the plot; it has no height unless the margins asked for one.
    pub fn rug(&self) -> Rect {
        Rect { top: self.plot.bottom, bottom: self.plot.bottom + self.rug, ..self.plot }
    }

    /// The room from the chart's left edge to its plot.
    pub fn left_margin(&self) -> f32 {
        self.plot.left - self.bounds.left
    }

    fn label_extent(&self, tick: &Tick) -> (f32, f32) {
        let (center, half) = (self.x_at(tick.value), label_ems(&tick.label) * self.labels.size / 2.0);
        (center - half, center + half)
    }

    /// The first wording that fits, in the line that [`Margins::headed`] leaves.
    pub fn draw_heading(&self, layout: &mut Layout, wordings: impl IntoIterator<Item = impl AsRef<str>>) {
        let (at, room) = self.heading_place(&layout.style);
        if let Some((text, font)) = first_that_fits(&layout.style, layout.style.muted(1.08), room, wordings) {
            layout.backdrop.text(&text, at, Align::Left, font);
        }
    }

    /// Where a heading starts, and how wide it may be.
    pub fn heading_place(&self, style: &Style) -> (Point, f32) {
        (Point::new(self.plot.left, self.plot.top - style.em()), self.bounds.right - self.plot.left)
    }

    pub fn draw_grid(&self, painter: &mut Painter, style: &Style) {
        self.draw_mesh(painter, style, Mesh::Grid);
    }

    pub fn draw_axes(&self, painter: &mut Painter, style: &Style) {
        self.draw_mesh(painter, style, Mesh::AxesOnly);
    }

    fn draw_mesh(&self, painter: &mut Painter, style: &Style, mesh: Mesh) {
        let mut x_ticks = self.x_ticks();
        for tick in &mut x_ticks {
            let (left, right) = self.label_extent(tick);
            if left < self.bounds.left - 2.0 || right > self.bounds.right + 2.0 {
                tick.label.clear();
            }
        }
        let (mut x_ticks, y_ticks) = (written(x_ticks, style), written(self.y_ticks(), style));
        if self.rug > 0.0 {
            backend::draw_mesh(painter, style, self.rug(), [&x_ticks, &[]], self.labels, Mesh::AxesOnly);
            x_ticks.iter_mut().for_each(|tick| tick.label.clear());
        }
        backend::draw_mesh(painter, style, self.plot, [&x_ticks, &y_ticks], self.labels, mesh);
    }

    pub fn draw_right_axis(&self, painter: &mut Painter, style: &Style, color: Color) {
        backend::draw_mesh(
            painter,
            style,
            self.plot,
            [&[], &written(self.y_ticks(), style)],
            TextStyle { color, ..self.labels },
            Mesh::RightAxis,
        );
    }

    /// Where a value lies across the plot, or its nearer edge.
    pub fn x_at(&self, x: f64) -> f32 {
        self.plot.left + self.x.share(x).clamp(0.0, 1.0) as f32 * self.plot.width()
    }

    pub fn y_at(&self, y: f64) -> f32 {
        self.plot.bottom - self.y.share(y).clamp(0.0, 1.0) as f32 * self.plot.height()
    }

    /// `None` outside the plot.
    pub fn locate(&self, (x, y): (f64, f64)) -> Option<Point> {
        (self.x.holds(x) && self.y.holds(y)).then(|| Point::new(self.x_at(x), self.y_at(y)))
    }

    fn shares(&self, points: impl IntoIterator<Item = (f64, f64)>) -> Vec<(f64, f64)> {
        points.into_iter().map(|(x, y)| (self.x.share(x), self.y.share(y))).collect()
    }

    pub fn line(&self, painter: &mut Painter, points: impl IntoIterator<Item = (f64, f64)>, pen: &Pen) {
        for piece in clip::line(&self.shares(points)) {
            backend::draw_line(painter, self.plot, piece, pen);
        }
    }

    pub fn area(&self, painter: &mut Painter, corners: impl IntoIterator<Item = (f64, f64)>, color: Color) {
        let polygon = clip::polygon(&self.shares(corners));
        if polygon.len() > 2 {
            backend::draw_area(painter, self.plot, polygon, color);
        }
    }

    /// The part of a rectangle that lies in the plot.
    pub fn rect(&self, x: (f64, f64), y: (f64, f64)) -> Rect {
        Rect::spanning(Point::new(self.x_at(x.0), self.y_at(y.0)), Point::new(self.x_at(x.1), self.y_at(y.1)))
    }

    /// A dot with a ring of background, to stand out from lines.
    pub fn dot(&self, painter: &mut Painter, style: &Style, at: (f64, f64), pen: &Pen) {
        if let Some(center) = self.locate(at) {
            painter.disc(center, pen.width * 2.2, style.theme.background);
            painter.disc(center, pen.width * 1.75, pen.color);
        }
    }
}
