//! Points and rectangles.

/// Scene coordinates are whole multiples of one over this. The snapping absorbs the last-digit
/// differences between maths libraries, and lets vector formats write integers.
pub const SUBPIXELS: f32 = 16.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn moved(self, dx: f32, dy: f32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    /// In units of one subpixel.
    pub fn on_grid(self) -> (i32, i32) {
        let snap = |value: f32| (value * SUBPIXELS + 0.5f32.copysign(value)) as i32;
        (snap(self.x), snap(self.y))
    }

    pub fn from_grid((x, y): (i32, i32)) -> Self {
        Self::new(x as f32 / SUBPIXELS, y as f32 / SUBPIXELS)
    }

    pub fn snapped(self) -> Self {
        Self::from_grid(self.on_grid())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Rect {
    pub fn sized(left: f32, top: f32, width: f32, height: f32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    pub fn spanning(a: Point, b: Point) -> Self {
        Self { left: a.x.min(b.x), top: a.y.min(b.y), right: a.x.max(b.x), bottom: a.y.max(b.y) }
    }

    pub fn width(&self) -> f32 {
        self.right - self.left
    }

    pub fn height(&self) -> f32 {
        self.bottom - self.top
    }

    pub fn center(&self) -> Point {
        Point::new(self.left.midpoint(self.right), self.top.midpoint(self.bottom))
    }

    /// Clockwise from the top left.
    pub fn corners(&self) -> [Point; 4] {
        let Self { left, top, right, bottom } = *self;
        [Point::new(left, top), Point::new(right, top), Point::new(right, bottom), Point::new(left, bottom)]
    }

    /// With every edge on a whole pixel, so that it is crisp.
    pub fn rounded(self) -> Self {
        Self { left: self.left.round(), top: self.top.round(), right: self.right.round(), bottom: self.bottom.round() }
    }

    /// Cuts a strip off the top and returns it; the other three do the same on their sides.
    pub fn take_top(&mut self, height: f32) -> Self {
        self.top += height;
        Self { top: self.top - height, bottom: self.top, ..*self }
    }

    pub fn take_bottom(&mut self, height: f32) -> Self {
        self.bottom -= height;
        Self { top: self.bottom, bottom: self.bottom + height, ..*self }
    }

    pub fn take_left(&mut self, width: f32) -> Self {
        self.left += width;
        Self { left: self.left - width, right: self.left, ..*self }
    }

    pub fn take_right(&mut self, width: f32) -> Self {
        self.right -= width;
        Self { left: self.right, right: self.right + width, ..*self }
    }
}
