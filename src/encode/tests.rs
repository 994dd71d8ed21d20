//! What must hold for every format in the list.

use super::*;

#[derive(Default, PartialEq)]
struct Memory {
    files: Vec<(String, Vec<u8>)>,
    frames: usize,
}

impl Sink for Memory {
    fn begin(&mut self, name: &str) -> Result<()> {
        self.files.push((name.into(), Vec::new()));
        Ok(())
    }

    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.files.last_mut().unwrap().1.extend(bytes);
        Ok(())
    }

    fn frame_done(&mut self) -> Result<()> {
        self.frames += 1;
        Ok(())
    }
}

#[test]
fn each_format_writes_the_files_and_frames_that_it_declares_on_any_threads() {
    let reel = crate::testing::reel("posterior", "--tosses 40 --size 320x240").unwrap();
    for format in Format::ALL.map(Format::info).into_iter().filter(|format| format.outside_program.is_none()) {
        let [one, three] = [1, 3].map(|threads| {
            let playback = Playback { tween: Some(2), threads, ..Playback::default() };
            let timeline = &format.timeline(&reel, &playback).unwrap();
            let mut memory = Memory::default();
            (format.encode)(&Request { reel: &reel, name: "", playback: &playback, timeline }, &mut memory).unwrap();
            memory
        });
        let mut paths: Vec<&str> = one.files.iter().filter_map(|(name, _)| name.split('/').next()).collect();
        paths.dedup();
        let pictures = match format.name {
            "gif" | "html" => 121,
            "frames" | "beamer" => 41,
            _ => 1,
        };
        assert_eq!((&paths[..], one.frames), (format.suffixes, pictures));
        assert!(one == three, "{}", format.name);
    }
}
