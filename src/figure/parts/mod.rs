//! What figures are made of. A part lays itself out once, for the whole run, and draws what never
//! changes on the backdrop; so nothing jitters.

mod axis;
mod backend;
mod chart;
mod clip;
mod curve;
mod data_strip;
mod header;
mod history;
mod legend;
mod page;
mod panels;
mod sheet;
mod text;
mod view;

pub use axis::{Axis, hull};
pub use chart::{Chart, Margins};
pub use curve::{draw_beliefs, draw_curve, draw_truth, trace_belief, trace_curve};
pub use data_strip::DataStrip;
pub use header::{data_header, header, padded};
pub use history::{History, steps_axis};
pub use legend::{Entry, Legend, Side, Swatch};
pub use page::{Cramped, Fits, Page, split, stack};
pub use panels::Panels;
pub use sheet::{Align, Pen, Sheet, Type};
pub use text::{Block, first_that_fits, widest};
pub use view::Views;
