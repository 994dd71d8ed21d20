//! What figures are made of: axes, legends, panels and curves, which know nothing of a study.
//! A part lays itself out once, for the whole run, and draws what never changes on the backdrop;
//! so nothing jitters.

mod axis;
mod backend;
mod clip;
mod curve;
mod header;
mod history;
mod layout;
mod legend;
mod painter;
mod panels;
mod part;
mod pens;
mod plot;
mod readout;
mod style;
mod text;
mod theme;

pub use axis::{Axis, hull, power_label};
pub use curve::{Xy, draw_curve, draw_spike, fill_under, outline, trace_curve};
pub use header::{header, padded};
pub use history::History;
pub use layout::{Cramped, Fits, Layout, split, stack};
pub use legend::{Legend, LegendEntry, Side, Swatch};
pub use painter::{Align, Painter, Pen, TextStyle};
pub use panels::Panels;
pub use part::Part;
pub use plot::{Chart, Margins};
pub use readout::Readout;
pub use style::Style;
pub use text::{Block, first_that_fits, widest};
pub use theme::Theme;
