//! A PDF page per frame, and the line of LaTeX that plays them.

use super::parallel::each_frame;
use super::pdf::{Document, PdfPage};
use super::{FormatInfo, Request, Sink};
use crate::error::Result;

pub const FORMAT: FormatInfo = FormatInfo {
    name: "beamer",
    about: "a PDF page per frame, and the LaTeX that plays them",
    is_animated: true,
    can_be_transparent: true,
    suffixes: &["-frames.pdf", ".tex"],
    outside_program: None,
    encode,
};

fn encode(request: &Request<'_>, sink: &mut dyn Sink) -> Result<()> {
    let Request { reel, name, playback } = *request;
    let mut document = Document::new(reel);
    each_frame(
        request,
        sink,
        || (),
        |(), run| run.map(|index| PdfPage::new(reel, &reel.frame(index))).collect(),
        |_, _, page| {
            document.add(page);
            Ok(())
        },
    )?;
    sink.file(&format!("{name}-frames.pdf"), &document.finish(&reel.description(true), playback.is_transparent))?;
    // The file finds its pages beside itself, so it holds no folder's name, and none of the user's
    // text but the figure's name, which is limited to harmless characters. `animate` cannot pause
    // between loops, so the animation stops on its last frame.
    let tex = format!(
        r"% Put \usepackage{{animate}} in the preamble, and \input this file inside a frame.
\begingroup
\edef\bayesreelpages{{\ifx\CurrentFilePath\empty\else\CurrentFilePath/\fi\detokenize{{{name}-frames}}}}%
\animategraphics[controls,poster=last,width=\linewidth,height=0.75\textheight,keepaspectratio]{{{}}}{{\bayesreelpages}}{{}}{{}}%
\endgroup
",
        playback.fps
    );
    sink.file(&format!("{name}.tex"), tex.as_bytes())
}
