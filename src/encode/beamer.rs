//! A PDF page per frame, and the line of LaTeX that plays them.

use super::parallel::each_frame;
use super::pdf::{Document, PdfPage};
use super::{FormatInfo, Request, Sink};
use crate::error::Result;

pub const FORMAT: FormatInfo = FormatInfo {
    name: "beamer",
    about: "a PDF page per frame, and the LaTeX that plays them",
    is_animated: true,
    plays_timeline: false,
    can_be_transparent: true,
    suffixes: &["-frames.pdf", ".tex"],
    outside_program: None,
    encode,
};

fn encode(request: &Request<'_>, sink: &mut dyn Sink) -> Result<()> {
    let Request { reel, name, playback, timeline } = *request;
    let mut document = Document::new(reel);
    each_frame(
        request,
        &FORMAT,
        sink,
        || (),
        |(), run| run.map(|index| PdfPage::new(reel, &reel.frame(index))).collect(),
        |_, _, page| {
            document.add(page);
            Ok(())
        },
    )?;
    sink.file(&format!("{name}-frames.pdf"), &document.finish(&reel.description(true), playback.is_transparent))?;
    let mean_rate = reel.steps.len() as f64 / timeline.seconds();
    let rate = timeline.rate.unwrap_or((mean_rate * 1000.0).round() / 1000.0);
    // The file finds its pages beside itself, so it holds no folder's name, and none of the user's
    // text but the figure's name, which is limited to harmless characters. `animate` cannot pause
    // between loops, so the animation stops on its last frame.
    let tex = format!(
        r"% Put \usepackage{{animate}} in the preamble, and \input this file inside a frame.
\begingroup
\edef\bayesreelpages{{\ifx\CurrentFilePath\empty\else\CurrentFilePath/\fi\detokenize{{{name}-frames}}}}%
\animategraphics[controls,poster=last,width=\linewidth,height=0.75\textheight,keepaspectratio]{{{rate}}}{{\bayesreelpages}}{{}}{{}}%
\endgroup
"
    );
    sink.file(&format!("{name}.tex"), tex.as_bytes())
}
