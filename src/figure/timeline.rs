//! Which steps get a frame.

/// Step 0, then `frames` more (at most one per observation), ending at `n`.
///
/// Unless the pace is even, the first observations get a frame each and later steps widen by a
/// constant ratio, since each observation matters less than the one before.
pub fn frame_steps(n: u64, frames: u64, is_even: bool) -> Vec<u64> {
    let frames = frames.min(n);
    let mut steps = vec![0];
    let mut position: f64 = 0.0;
    for frame in 1..=frames {
        let left = frames - frame;
        position = match frame {
            _ if is_even || left == 0 => (n * frame) as f64 / frames as f64,
            1 => 1.0,
            _ => (position * (n as f64 / position).powf(1.0 / (left + 1) as f64)).max(position + 1.0),
        };
        steps.push(((position + 0.5 + 1e-6) as u64).min(n - left));
    }
    steps
}

/// The filmstrip's default steps: those of a 200-toss lecture, stretched for a much longer run.
pub fn filmstrip_steps(n: u64) -> Vec<u64> {
    let round_number = |quarters: f64| 10u64.pow(((n as f64).log10() * quarters / 4.0).round() as u32);
    let middle = if n < 5000 { [5, 20, 50] } else { [1.0, 2.0, 3.0].map(round_number) };
    let mut steps: Vec<u64> = [0, 1].into_iter().chain(middle).filter(|&step| step < n).chain([n]).collect();
    steps.dedup();
    steps
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn steps_rise_from_zero_to_the_end(n in prop_oneof![0..600u64, 0..100_000_000u64], frames in 1..600u64, is_even: bool) {
            let steps = frame_steps(n, frames, is_even);
            prop_assert_eq!(steps.len() as u64, frames.min(n) + 1);
            prop_assert_eq!((steps[0], steps[steps.len() - 1]), (0, n));
            prop_assert!(steps.windows(2).all(|pair| pair[0] < pair[1]));
        }
    }

    #[test]
    fn early_observations_get_a_frame_each_unless_the_pace_is_even() {
        assert_eq!(frame_steps(1_000_000, 200, false)[..11], [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
        assert_eq!(frame_steps(1000, 4, true), [0, 250, 500, 750, 1000]);
    }

    #[test]
    fn the_filmstrip_ends_with_all_the_data() {
        assert_eq!(filmstrip_steps(200), [0, 1, 5, 20, 50, 200]);
        assert_eq!(filmstrip_steps(7), [0, 1, 5, 7]);
        assert_eq!(filmstrip_steps(0), [0]);
    }
}
