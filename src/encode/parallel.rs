//! Frames made by several threads and consumed in order, in bounded memory.

use std::ops::Range;
use std::sync::mpsc::sync_channel;
use std::thread;

use super::{Request, Sink};
use crate::error::{Error, Result};

/// More workers than this would wait for the one thread that writes.
const MOST_WORKERS: usize = 8;
/// What all workers' canvases together may take.
const CANVAS_BUDGET: usize = 200 << 20;
/// A worker that jumps ahead must first draw the frame before its run, so runs should not be short.
const LONGEST_RUN: usize = 16;

/// Calls `make` on runs of consecutive frames, each worker with its own state, then `consume` on
/// each frame's result in order.
pub fn each_frame<State, Made: Send>(
    request: &Request<'_>,
    sink: &mut dyn Sink,
    start: impl Fn() -> State + Sync,
    make: impl Fn(&mut State, Range<usize>) -> Vec<Made> + Sync,
    mut consume: impl FnMut(&mut dyn Sink, usize, Made) -> Result<()>,
) -> Result<()> {
    let count = request.reel.steps.len();
    let canvas_bytes = request.reel.width as usize * request.reel.height as usize * 4;
    let workers = request.options.threads.min(MOST_WORKERS).min(CANVAS_BUDGET / canvas_bytes).clamp(1, count);
    let runs = runs(count, workers);
    thread::scope(|scope| {
        let mut queues = Vec::new();
        for worker in 0..workers {
            let (sender, receiver) = sync_channel(1);
            let (runs, start, make) = (&runs, &start, &make);
            let work = move || {
                let mut state = start();
                // Sending fails once the consumer has given up.
                runs.iter().skip(worker).step_by(workers).all(|run| sender.send(make(&mut state, run.clone())).is_ok())
            };
            thread::Builder::new()
                .spawn_scoped(scope, work)
                .map_err(|cause| Error::system(format!("could not start a thread: {cause}"), "try --threads 1"))?;
            queues.push(receiver);
        }
        for (run, queue) in runs.iter().zip(queues.iter().cycle()) {
            for (index, made) in run.clone().zip(queue.recv().map_err(super::failed)?) {
                consume(sink, index, made)?;
                sink.frame_done()?;
            }
        }
        Ok(())
    })
}

/// Near-equal runs, the same number for each worker.
fn runs(count: usize, workers: usize) -> Vec<Range<usize>> {
    let total = count.div_ceil(workers * LONGEST_RUN) * workers;
    (0..total).map(|run| run * count / total..(run + 1) * count / total).collect()
}
