use proptest::prelude::*;

use super::*;

fn timeline(count: u64, is_sweep: bool, playback: &Playback) -> Result<Timeline> {
    Timeline::of_steps(&(0..=count).collect::<Vec<_>>(), is_sweep, playback)
}

fn usual(count: u64) -> Timeline {
    timeline(count, false, &Playback::default()).unwrap()
}

fn with(fps: Option<f64>, tween: Option<u64>, duration: Option<f64>) -> Playback {
    Playback { fps, tween, duration, ..Playback::default() }
}

/// Each step's rest, with the in-betweens that follow it.
fn spans(timeline: &Timeline) -> Vec<&[Picture]> {
    timeline.pictures.chunk_by(|_, next| next.is_in_between()).collect()
}

fn length(pictures: &[Picture]) -> u32 {
    pictures.iter().map(|picture| picture.centiseconds).sum()
}

#[test]
fn runs_last_as_long_as_a_class_can_follow() {
    assert!((8.0..=14.0).contains(&usual(7).seconds()));
    assert!((20.0..=25.0).contains(&usual(500).seconds()));
    assert!(usual(7).in_betweens() <= 100 && usual(200).in_betweens() <= 150);
    for tween in [None, Some(0)] {
        let run = timeline(200, false, &with(None, tween, None)).unwrap();
        let first_ten: u32 = spans(&run)[1..=10].iter().map(|span| length(span)).sum();
        assert!(run.seconds() <= 20.0 && first_ten >= 300, "{} s, {first_ten}", run.seconds());
        assert!((90..=100).contains(&length(spans(&run)[1])));
    }
}

#[test]
fn a_rate_is_even_and_has_no_in_betweens() {
    let delays = |is_sweep, fps| timeline(4, is_sweep, &with(fps, None, None)).unwrap().delays().collect::<Vec<_>>();
    assert_eq!(delays(true, None), [5, 5, 5, 5, 200]);
    assert_eq!(delays(false, Some(24.0)), [4, 4, 5, 4, 200]);
    assert_eq!(delays(false, Some(0.25)), [400; 5]);
}

#[test]
fn a_sweep_moves_evenly_through_its_in_betweens() {
    let sweep = timeline(2, true, &with(Some(5.0), Some(3), None)).unwrap();
    let places = sweep.pictures.iter().map(|picture| picture.moment.from as f64 + picture.moment.fraction);
    assert!(places.eq((0..=8).map(|quarter| f64::from(quarter) / 4.0)));
    assert!(sweep.delays().eq([5; 8].into_iter().chain([200])));
}

#[test]
fn the_shortest_duration_is_the_one_that_the_refusal_names() {
    let refusal = timeline(200, false, &with(None, None, Some(5.99))).unwrap_err();
    assert!(refusal.hint().contains("at least 6,"), "{}", refusal.hint());
    assert!(timeline(200, false, &with(None, None, Some(6.0))).unwrap().delays().eq([2; 200].into_iter().chain([200])));
}

proptest! {
    #![proptest_config(crate::testing::seeded(400))]

    #[test]
    fn by_default_steps_speed_up_and_the_slow_ones_glide(count in prop_oneof![1..40u64, 1..10_000u64]) {
        let run = usual(count);
        let spans = spans(&run);
        prop_assert_eq!((run.pictures[0].centiseconds, length(spans[count as usize])), (150, 200));
        prop_assert!(count > 200 || run.seconds() <= 20.0);
        let middle = &spans[1..count as usize];
        for pair in middle.windows(2) {
            // Rounding may add a centisecond.
            let (earlier, later) = (length(pair[0]), length(pair[1]));
            prop_assert!(later <= earlier + 1 && 5 * (later + 1) >= 4 * earlier, "{earlier} then {later}");
        }
        for span in middle {
            prop_assert_eq!(span.len() > 1, length(span) >= 20);
            if let [_, beat, moving @ ..] = span {
                prop_assert!(beat.moment.fraction == 0.0 && moving.len() >= 2);
                prop_assert!(moving.iter().all(|picture| picture.centiseconds <= 4));
            }
        }
    }

    #[test]
    fn any_settings_give_every_step_in_order_and_the_time_asked_for(
        count in prop_oneof![0..5u64, 0..450u64],
        is_sweep: bool,
        tween in prop::option::of(prop_oneof![0..4u64, 0..=100u64]),
        hold in prop_oneof![Just(0.0), 0.0..10.0],
        (fps, duration) in prop_oneof![
            Just((None, None)),
            (0.01..=50.0).prop_map(|fps| (Some(fps), None)),
            (0.02..600.0).prop_map(|duration| (None, Some(duration))),
        ],
    ) {
        let least_span = 0.02 * (tween.unwrap_or(0) + 1) as f64;
        let run = match timeline(count, is_sweep, &Playback { hold, ..with(fps, tween, duration) }) {
            Ok(run) => run,
            Err(refusal) => {
                prop_assert!(duration.is_some_and(|asked| asked < least_span * count as f64 + hold + 0.03), "{refusal}");
                return Ok(());
            }
        };
        prop_assert!(run.delays().all(|delay| (2..=65_535).contains(&delay)));
        let spans = spans(&run);
        prop_assert!(spans.iter().map(|span| span[0].moment).eq((0..=count).map(Moment::at)));
        for (step, span) in (0..count).zip(&spans) {
            let moments = || span[1..].iter().map(|picture| picture.moment);
            prop_assert!(moments().all(|at| (at.from, at.to) == (step, step + 1) && (0.0..1.0).contains(&at.fraction)));
            prop_assert!(moments().is_sorted_by(|a, b| a.fraction < b.fraction));
            prop_assert!(tween.or(fps.map(|_| 0)).is_none_or(|tween| moments().count() as u64 == tween));
        }
        if let Some(duration) = duration {
            prop_assert_eq!(run.delays().sum::<u32>(), centiseconds(duration));
        }
        if let Some(fps) = fps {
            let meant = count as f64 * fps.recip().max(least_span) + hold.max(fps.recip());
            prop_assert!((run.seconds() - meant).abs() <= 0.0101);
        }
    }
}
