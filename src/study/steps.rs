//! Which steps get a frame.

/// How steps are spread where there are more observations than frames.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    /// The first observations get a frame each, and later steps widen by a constant ratio, since
    /// each observation matters less than the one before.
    #[default]
    Widening,
    /// All steps are equally long.
    Linear,
}

/// Step 0, then `frames` more (at most one per observation), ending at `n`.
pub fn frame_steps(n: u64, frames: u64, pace: Pace) -> Vec<u64> {
    let frames = frames.min(n);
    let mut steps = vec![0];
    let mut position: f64 = 0.0;
    for frame in 1..=frames {
        let left = frames - frame;
        position = match frame {
            _ if pace == Pace::Linear || left == 0 => (n * frame) as f64 / frames as f64,
            1 => 1.0,
            _ => (position * (n as f64 / position).powf(1.0 / (left + 1) as f64)).max(position + 1.0),
        };
        steps.push(((position + 0.5 + 1e-6) as u64).min(n - left));
    }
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
            let steps = frame_steps(n, frames, if is_even { Pace::Linear } else { Pace::Widening });
            prop_assert_eq!(steps.len() as u64, frames.min(n) + 1);
            prop_assert_eq!((steps[0], steps[steps.len() - 1]), (0, n));
            prop_assert!(steps.windows(2).all(|pair| pair[0] < pair[1]));
        }
    }

    #[test]
    fn early_observations_get_a_frame_each_unless_the_pace_is_even() {
        assert_eq!(frame_steps(1_000_000, 200, Pace::Widening)[..11], [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
        assert_eq!(frame_steps(1000, 4, Pace::Linear), [0, 250, 500, 750, 1000]);
    }
}
