//! `render`, once or whenever an input changes.

use std::path::PathBuf;
use std::time::Duration;

use super::args::Figures;
use super::console::{self, Interrupts, Progress, Stop, note, say};
use super::retype::check_out_flag;
use crate::run::Memory;
use crate::stamp::FileStamp;
use crate::{Error, Event, Lecture, Written};

const POLL: Duration = Duration::from_millis(25);

pub fn run(figures: &Figures) -> Result<(), Stop> {
    check_out_flag("render", figures)?;
    let interrupts = Interrupts::catch();
    let lecture = figures.inputs.lecture();
    let settings = lecture.as_ref().map_or_else(|_| figures.inputs.settings.clone(), Lecture::settings);
    if settings.watch != Some(true) {
        return render(&lecture?, figures, &interrupts, &mut Memory::default());
    }
    if settings.data_file.is_some_and(|path| path.as_os_str() == "-") {
        return Err(Error::input("--watch cannot read standard input again", "give --data-file a path").into());
    }
    watch(figures, &interrupts)
}

fn render(lecture: &Lecture, figures: &Figures, interrupts: &Interrupts, memory: &mut Memory) -> Result<(), Stop> {
    let is_quiet = lecture.settings().quiet == Some(true);
    let mut progress = Progress::new(interrupts, is_quiet);
    // These wait until the progress bar is gone.
    let mut folder_notes = Vec::new();
    let listener = |event: Event<'_>| {
        if let Event::FolderNote(text) = event {
            folder_notes.push(format!("note: {text}"));
        }
        progress.show(event)
    };
    let written = lecture.render_changed(&figures.names(), listener, memory)?;
    drop(progress);
    if is_quiet {
        return Ok(());
    }
    folder_notes.iter().for_each(note);
    let width = written.iter().map(|file| file.path.to_string_lossy().chars().count()).max().unwrap_or(0);
    written.iter().try_for_each(|file| say(format!("{:width$}  {}", file.path.to_string_lossy(), summary(file))))
}

fn summary(file: &Written) -> String {
    let frames = match file.frames {
        None => "still".into(),
        Some(1) => "1 frame".into(),
        Some(frames) => format!("{frames} frames (the opening one + {})", frames - 1),
    };
    let in_betweens = match file.in_betweens {
        0 => String::new(),
        1 => " and 1 in-between".into(),
        count => format!(" and {count} in-betweens"),
    };
    let seconds = file.seconds.map(|seconds| format!(", {seconds} s")).unwrap_or_default();
    let length = match file.bytes {
        ..1000 => format!("{} bytes", file.bytes),
        1000..999_500 => format!("{:.0} kB", file.bytes as f64 / 1e3),
        _ => format!("{:.2} MB", file.bytes as f64 / 1e6),
    };
    format!(
        "{frames}{in_betweens}, {}x{}{seconds}, {length}{}",
        file.size.0,
        file.size.1,
        if file.is_changed { "" } else { ", unchanged" }
    )
}

/// Polling sees a file that an editor replaces, or that does not exist yet, like any other change.
fn watch(figures: &Figures, interrupts: &Interrupts) -> Result<(), Stop> {
    let mut paths: Vec<PathBuf> = figures.inputs.config.iter().cloned().collect();
    let mut memory = Memory::default();
    loop {
        // Taken before each file is read, so that an edit during the render is not missed.
        let config_before = stamps(&paths[..paths.len().min(1)]);
        let lecture = figures.inputs.lecture();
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
        match lecture.map_err(Stop::from).and_then(|lecture| render(&lecture, figures, interrupts, &mut memory)) {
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
