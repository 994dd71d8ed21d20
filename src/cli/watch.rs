//! `render --watch`: again, whenever an input changes.

use std::path::PathBuf;
use std::time::Duration;

use super::args::Inputs;
use super::console::{self, Interrupts, Stop, note};
use crate::stamp::FileStamp;
use crate::{Error, Lecture};

const POLL: Duration = Duration::from_millis(20);

/// Polling sees a file that an editor replaces, or that does not exist yet, like any other change.
pub fn watch(
    inputs: &Inputs,
    interrupts: &Interrupts,
    mut render: impl FnMut(&Lecture) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let mut paths: Vec<PathBuf> = inputs.config.iter().cloned().collect();
    loop {
        // Taken before each file is read, so that an edit during the render is not missed.
        let config_before = stamps(&paths[..paths.len().min(1)]);
        let lecture = inputs.lecture();
        if let Ok(lecture) = &lecture {
            paths = lecture.input_files();
        }
        if paths.is_empty() {
            return Err(
                Error::input("--watch has no file to watch", "add --config, --data-file or a --theme file").into()
            );
        }
        let mut seen = stamps(&paths);
        seen.splice(..config_before.len(), config_before);
        match lecture.map_err(Stop::from).and_then(|lecture| render(&lecture)) {
            outcome if interrupts.is_raised() => return outcome,
            Err(Stop::Failed(error)) => console::report(&error),
            outcome => outcome?,
        }
        note("watching for changes; Ctrl-C stops");
        wait_for_a_change(&paths, &seen);
    }
}

/// Returns once the files have changed and then stayed the same, so that an editor has finished saving.
fn wait_for_a_change(paths: &[PathBuf], seen: &[FileStamp]) {
    let mut before = seen.to_vec();
    loop {
        std::thread::sleep(POLL);
        let now = stamps(paths);
        if now != seen && now == before {
            return;
        }
        before = now;
    }
}

fn stamps(paths: &[PathBuf]) -> Vec<FileStamp> {
    paths.iter().map(|path| FileStamp::of(path)).collect()
}
