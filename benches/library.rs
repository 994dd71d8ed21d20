//! Renders through the library, for `run.py` to time beside the command. It takes `render`'s arguments.

use bayesreel::{Lecture, Settings};
use clap::Parser;

#[derive(Parser)]
struct Arguments {
    figures: Vec<String>,
    #[command(flatten)]
    settings: Settings,
    /// `cargo bench` passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> bayesreel::Result<()> {
    let Arguments { figures, settings, bench } = Arguments::parse();
    if bench || figures.is_empty() {
        println!("python3 benches/run.py times this beside the command and its peers");
        return Ok(());
    }
    Lecture::from(settings).render(&figures.iter().map(String::as_str).collect::<Vec<_>>()).map(drop)
}
