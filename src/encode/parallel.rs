//! Frames made by several threads and consumed in order, in bounded memory.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::mpsc::sync_channel;
use std::thread;

use super::{FormatInfo, Request, Sink};
use crate::error::{Error, Result};
use crate::threads::MOST_THREADS;

/// What all workers' canvases together may take.
const CANVAS_BUDGET: usize = 200 << 20;
/// A worker that jumps ahead must first draw the frame before its run, so runs are long; but a
/// run's results wait in memory, so it covers at most this many pixels.
const PIXELS_IN_A_RUN: usize = 48 << 20;

/// Calls `make` on runs of consecutive frames, each worker with its own state, then `consume` on
/// each frame's result in order.
pub fn each_frame<State, Made: Send>(
    request: &Request<'_>,
    format: &FormatInfo,
    sink: &mut dyn Sink,
    start: impl Fn() -> State + Sync,
    make: impl Fn(&mut State, Range<usize>) -> Vec<Made> + Sync,
    mut consume: impl FnMut(&mut dyn Sink, usize, Made) -> Result<()>,
) -> Result<()> {
    let count = format.pictures(request.reel, request.timeline);
    let pixels = request.reel.width as usize * request.reel.height as usize;
    let workers = request.playback.threads.min(MOST_THREADS).min(CANVAS_BUDGET / (4 * pixels)).clamp(1, count);
    // A worker queues a place for its results as it claims their frames, which keeps them in order.
    let (queue, places) = sync_channel(workers);
    let first_unclaimed = Mutex::new(0);
    let claim = || {
        let mut next = first_unclaimed.lock().ok().filter(|next| **next < count)?;
        // Runs shorten towards the end, so that the workers finish together.
        let length = ((count - *next) / (workers + 1)).min(PIXELS_IN_A_RUN / pixels).clamp(2, 64);
        let run = *next..count.min(*next + length);
        let (sender, place) = sync_channel(1);
        // This fails once the consumer has given up.
        queue.send(place).ok()?;
        *next = run.end;
        Some((run, sender))
    };
    let work = || {
        let mut state = start();
        while let Some((run, sender)) = claim() {
            _ = sender.send(make(&mut state, run));
        }
    };
    thread::scope(|scope| {
        // Moved in, so that an early return drops it and frees any worker that waits to queue.
        let places = places;
        for _ in 0..workers {
            let cannot_start = |cause| Error::system(format!("could not start a thread: {cause}"), "try --threads 1");
            thread::Builder::new().spawn_scoped(scope, work).map_err(cannot_start)?;
        }
        let mut index = 0;
        while index < count {
            for made in places.recv().and_then(|place| place.recv()).map_err(super::failed)? {
                consume(sink, index, made)?;
                sink.frame_done()?;
                index += 1;
            }
        }
        Ok(())
    })
}
