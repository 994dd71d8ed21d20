//! GIF and PNG files back to the pixels that a viewer shows.

use std::io::Cursor;

use gif::{DisposalMethod, Repeat};

/// Larger than any figure, so a damaged header cannot ask for unbounded memory.
const MOST_PIXELS: u64 = 7680 * 4320;

/// Why a file could not be read.
pub type Damaged = Box<dyn std::error::Error>;

/// A picture that is read a frame at a time.
pub struct Picture<'a> {
    pub width: u32,
    pub height: u32,
    /// The current frame, as straight RGBA.
    pub pixels: Vec<[u8; 4]>,
    /// The current frame's time, in centiseconds.
    pub delay: u16,
    pub loops: bool,
    source: Source<'a>,
}

enum Source<'a> {
    Gif(Box<gif::Decoder<&'a [u8]>>),
    Png(Option<Box<png::Reader<Cursor<&'a [u8]>>>>),
}

impl<'a> Picture<'a> {
    /// Whether a file of this name holds pixels that can be read here.
    pub fn reads(name: &str) -> bool {
        name.ends_with(".gif") || name.ends_with(".png")
    }

    pub fn open(name: &str, bytes: &'a [u8]) -> Result<Self, Damaged> {
        let (width, height, loops, source) = if name.ends_with(".gif") {
            let mut options = gif::DecodeOptions::new();
            options.check_frame_consistency(true);
            let decoder = options.read_info(bytes)?;
            (
                decoder.width().into(),
                decoder.height().into(),
                decoder.repeat() == Repeat::Infinite,
                Source::Gif(Box::new(decoder)),
            )
        } else {
            let mut decoder = png::Decoder::new(Cursor::new(bytes));
            decoder.set_transformations(png::Transformations::normalize_to_color8());
            let reader = decoder.read_info()?;
            (reader.info().width, reader.info().height, false, Source::Png(Some(Box::new(reader))))
        };
        if !(1..=MOST_PIXELS).contains(&(u64::from(width) * u64::from(height))) {
            return Err(format!("it claims to be {width}x{height}").into());
        }
        Ok(Self { width, height, pixels: vec![[0; 4]; width as usize * height as usize], delay: 0, loops, source })
    }

    /// Moves to the next frame, and says whether there was one.
    pub fn advance(&mut self) -> Result<bool, Damaged> {
        match &mut self.source {
            Source::Gif(decoder) => {
                let global = decoder.global_palette().unwrap_or_default().to_vec();
                let Some(frame) = decoder.read_next_frame()? else { return Ok(false) };
                if !matches!(frame.dispose, DisposalMethod::Keep | DisposalMethod::Any) {
                    return Err("it erases between frames, which no figure does".into());
                }
                let colors = frame.palette.as_ref().unwrap_or(&global).as_chunks::<3>().0;
                let rows = self.pixels.chunks_mut(self.width as usize).skip(frame.top.into());
                for (row, indices) in rows.zip(frame.buffer.chunks(usize::from(frame.width).max(1))) {
                    for (pixel, &index) in row.iter_mut().skip(frame.left.into()).zip(indices) {
                        if Some(index) != frame.transparent {
                            let [r, g, b] = *colors.get(usize::from(index)).ok_or("it uses a colour that it lacks")?;
                            *pixel = [r, g, b, 255];
                        }
                    }
                }
                self.delay = frame.delay;
            }
            Source::Png(reader) => {
                let Some(mut reader) = reader.take() else { return Ok(false) };
                let mut samples = vec![0; reader.output_buffer_size().ok_or("it is too large")?];
                let channels = reader.next_frame(&mut samples)?.color_type.samples();
                reader.finish()?;
                for (pixel, sample) in self.pixels.iter_mut().zip(samples.chunks(channels)) {
                    *pixel = match *sample {
                        [grey] => [grey, grey, grey, 255],
                        [grey, alpha] => [grey, grey, grey, alpha],
                        [r, g, b] => [r, g, b, 255],
                        _ => sample.try_into()?,
                    };
                }
            }
        }
        Ok(true)
    }
}
