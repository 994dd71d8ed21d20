//! Independent jobs, shared among threads.

use std::sync::Mutex;
use std::thread::{self, Builder};

/// More would add more memory than speed.
pub const MOST_THREADS: usize = 6;

/// The results, in the order of the jobs. The calling thread works too, so it needs no other to start.
pub fn in_parallel<Job: Sync, Done: Send>(
    jobs: &[Job],
    threads: usize,
    work: impl Fn(&Job) -> Done + Sync,
) -> Vec<Done> {
    let mut results: Vec<Option<Done>> = jobs.iter().map(|_| None).collect();
    let waiting = Mutex::new(jobs.iter().zip(&mut results));
    let take_turns = || {
        while let Some((job, result)) = waiting.lock().ok().and_then(|mut waiting| waiting.next()) {
            *result = Some(work(job));
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads.min(MOST_THREADS).min(jobs.len()) {
            _ = Builder::new().spawn_scoped(scope, take_turns);
        }
        take_turns();
    });
    results.into_iter().flatten().collect()
}
