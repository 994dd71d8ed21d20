//! `render`, and its list of the files that it wrote.

use super::args::Figures;
use super::console::{Interrupts, Progress, Stop, note, say};
use super::retype::check_out_flag;
use super::watch::watch;
use crate::memory::Memory;
use crate::{Error, Event, Lecture, Written};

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
    let mut memory = Memory::default();
    watch(&figures.inputs, &interrupts, |lecture| render(lecture, figures, &interrupts, &mut memory))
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
