use proptest::prelude::*;

use super::lzw::{IndexRun, Lzw};
use super::*;

/// Through the gif crate's own decoder.
fn decoded(data: Vec<u8>, length: usize) -> Vec<u8> {
    let mut encoder = Encoder::new(Vec::new(), length as u16, 1, &[0; 768]).unwrap();
    encoder
        .write_lzw_pre_encoded_frame(&Frame {
            width: length as u16,
            height: 1,
            buffer: data.into(),
            ..Frame::default()
        })
        .unwrap();
    let file = encoder.into_inner().unwrap();
    let mut options = gif::DecodeOptions::new();
    options.check_lzw_end_code(true);
    options.read_info(&file[..]).unwrap().read_next_frame().unwrap().unwrap().buffer.to_vec()
}

fn runs(colors: usize) -> impl Strategy<Value = Vec<IndexRun>> {
    let index = (0..colors).prop_map(|index| index as u8);
    let run = (index.clone(), prop::option::of(index), prop_oneof![30 => 1..3u32, 1 => 1..90u32]);
    let run = run.prop_map(|(first, second, length)| IndexRun { indices: [first, second.unwrap_or(first)], length });
    prop_oneof![prop::collection::vec(run.clone(), 1..40), prop::collection::vec(run, 1..16_000)]
}

proptest! {
    #![proptest_config(crate::testing::seeded(120))]

    #[test]
    fn the_gif_crate_decodes_our_lzw((colors, runs) in prop::sample::select(&[2, 4, 5, 64, 256][..]).prop_flat_map(|colors| (Just(colors), runs(colors)))) {
        let allowed: Vec<[u8; 2]> = runs.iter().flat_map(|run| std::iter::repeat_n(run.indices, run.length as usize)).collect();
        let mut lzw = Lzw::new(colors);
        let data = lzw.encode(&runs);
        prop_assert!(data == lzw.encode(&runs), "an encoder must forget its last frame");
        let pixels = decoded(data, allowed.len());
        prop_assert!(pixels.len() == allowed.len() && pixels.iter().zip(&allowed).all(|(pixel, choices)| choices.contains(pixel)));
    }
}
