//! The posterior animation through plotters' own GIF back end. Usage: WIDTH HEIGHT FRAMES OUT

use std::error::Error;

use plotters::prelude::*;
use statrs::distribution::{Beta, Continuous};

const PRIORS: [(f64, f64, RGBColor); 3] =
    [(1.0, 5.0, RGBColor(0, 114, 178)), (5.0, 1.0, RGBColor(213, 94, 0)), (8.0, 13.0, RGBColor(0, 158, 115))];

fn main() -> Result<(), Box<dyn Error>> {
    let [_, width, height, frames, out] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: WIDTH HEIGHT FRAMES OUT".into());
    };
    plotters::style::register_font("sans-serif", FontStyle::Normal, dejavu::sans::regular()).map_err(|_| "bad font")?;
    let area = BitMapBackend::gif(out, (width.parse()?, height.parse()?), 50)?.into_drawing_area();
    // The same MINSTD stream as every other peer.
    let (mut state, mut heads) = (20_240_229u64, 0.0);
    for n in 0..frames.parse::<u32>()? {
        if n > 0 {
            state = state * 48271 % 2_147_483_647;
            heads += f64::from(state as f64 / 2_147_483_647.0 < 0.4);
        }
        area.fill(&WHITE)?;
        let mut chart = ChartBuilder::on(&area)
            .caption(format!("Posterior after N = {n}"), ("sans-serif", 24))
            .margin(15)
            .set_left_and_bottom_label_area_size(55)
            .build_cartesian_2d(0.0..1.0, 0.0..12.0)?;
        chart.configure_mesh().max_light_lines(0).x_desc("p").y_desc("density").draw()?;
        for (a, b, color) in PRIORS {
            let (a, b) = (a + heads, b + f64::from(n) - heads);
            let beta = Beta::new(a, b)?;
            let points = (0..=500).map(|i| f64::from(i) / 500.0).map(|x| (x, beta.ln_pdf(x).exp()));
            chart
                .draw_series(AreaSeries::new(points, 0.0, color.mix(0.2)).border_style(color.stroke_width(2)))?
                .label(format!("Beta({a}, {b})"))
                .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], color));
        }
        chart.configure_series_labels().position(SeriesLabelPosition::UpperRight).border_style(BLACK).draw()?;
        area.present()?;
    }
    Ok(())
}
