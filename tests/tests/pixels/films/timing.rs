//! Which frame each picture shows, and where the sound lies beside them.

use super::*;

/// Frames of 4 to 40 ms, and the time at which each is on show.
fn uneven(game: impl Game, frames: usize) -> (Take, Vec<f64>) {
    let mut random = oorandom::Rand32::new(7);
    let mut times = vec![f64::from(TICK)];
    let take = Take::record(small(), game, |tester| {
        while times.len() < frames {
            let dt = 0.004 + random.rand_float() * 0.036;
            times.push(times[times.len() - 1] + f64::from(dt));
            tester.step(dt)?;
        }
        Ok(())
    });
    (take, times)
}

/// At each whole second, it turns white for a quarter of one, and beeps.
fn beacon(d: &mut Director, _: Id<Empty>) -> Result<()> {
    let beep = Sound::from_samples("beep", 48_000, [[0.5; 2]; 4800]);
    let mut was_lit = false;
    d.add_frame_hook(Moment::AfterScheduler, move |d| {
        let is_lit = d.time() >= 1.0 && d.time().fract() < 0.25;
        d.set_background(if is_lit { Color::WHITE } else { Color::BLACK });
        if is_lit && !was_lit {
            d.play(&beep);
        }
        was_lit = is_lit;
    });
    Ok(())
}

/// The seconds at which `on` comes to hold.
fn onsets<T>(all: &[T], rate: f64, on: impl Fn(&T) -> bool) -> Vec<f64> {
    (1..all.len()).filter(|&at| on(&all[at]) && !on(&all[at - 1])).map(|at| at as f64 / rate).collect()
}

#[test]
fn picture_k_shows_the_game_at_k_over_the_rate() {
    let take = Take::steady(counter, 30);
    for (rate, wanted) in [
        (60.0, (0..30).map(|k| k.max(1)).collect::<Vec<u32>>()),
        (10.0, vec![1, 6, 12, 18, 24]),
        (240.0, (0..120).map(|k| (k / 4).max(1)).collect()),
    ] {
        take.film("film", |film| film.rate(rate), counter).unwrap();
        assert_eq!(middles(&take.pictures("film")), wanted, "at {rate}");
        assert_eq!(take.sound("film").len(), 24_000);
    }
}

#[test]
fn uneven_frames_are_dropped_and_repeated_with_no_drift() {
    let (take, times) = uneven(counter, 250);
    let rate = 29.97;
    take.film("film", |film| film.rate(rate), counter).unwrap();
    let shown = middles(&take.pictures("film"));
    assert!((shown.len() as f64 - times[249] * rate).abs() < 1.0);
    for (k, &frame) in shown.iter().enumerate().skip(1) {
        let (time, frame) = (k as f64 / rate, frame as usize);
        assert!(times[frame - 1] <= time + 0.5 / rate, "picture {k} is early");
        assert!(times.get(frame).is_none_or(|&next| next > time), "picture {k} is late");
    }
    assert_eq!(take.sound("film").len(), (shown.len() as f64 / rate * SAMPLES_A_SECOND).round() as usize);
}

#[test]
fn a_game_that_jitters_around_the_rate_has_each_frame_shown_once() {
    let jitter = [0.002, -0.004, 0.002];
    let take = Take::record(small(), counter, |tester| (0..30).try_for_each(|n| tester.step(TICK + jitter[n % 3])));
    take.film("film", |film| film, counter).unwrap();
    assert_eq!(middles(&take.pictures("film"))[1..], (1..31).collect::<Vec<_>>());
}

#[test]
fn a_slow_frame_leaves_the_one_before_it_on_show() {
    let take =
        Take::record(small(), counter, |tester| [5.0 * TICK, 0.2, 0.1].into_iter().try_for_each(|dt| tester.step(dt)));
    take.film("film", |film| film.rate(20.0), counter).unwrap();
    assert_eq!(middles(&take.pictures("film")), [1, 1, 2, 2, 2, 2, 3, 3]);
}

#[test]
fn each_beep_is_heard_with_its_flash() {
    let (take, times) = uneven(beacon, 170);
    for from in [0.0, 1.7] {
        take.film("film", |film| film.rate(50.0).seconds(from..), beacon).unwrap();
        let due = [1.0, 2.0, 3.0].into_iter().filter(|&second| second > from);
        let due: Vec<f64> = due.map(|second| times.iter().find(|&&time| time >= second).unwrap() - from).collect();
        let flashes = onsets(&take.pictures("film"), 50.0, |picture| middle(picture) != 0);
        let beeps = onsets(&take.sound("film"), SAMPLES_A_SECOND, |pair| pair[0] > 100);
        assert_eq!((flashes.len(), beeps.len()), (due.len(), due.len()));
        for ((flash, beep), due) in flashes.iter().zip(&beeps).zip(&due) {
            assert!((beep - due).abs() < 2.0 / SAMPLES_A_SECOND, "a beep at {beep}, not {due}");
            assert!((-0.01..0.02).contains(&(flash - due)), "a flash at {flash}, not {due}");
        }
    }
}

#[test]
fn a_range_is_just_that_part_of_the_whole_film_with_its_echoes() {
    let game = |d: &mut Director, me| {
        let rising = (0..48_000).map(|at| [at as f32 / 96_000.0, 0.0]);
        d.set_bus_reverb(Bus::Sounds, 0.3, 1.0, 0.0);
        d.play(&Sound::from_samples("rising", 48_000, rising));
        counter(d, me)
    };
    let take = Take::steady(game, 60);
    take.film("whole", |film| film.rate(20.0), game).unwrap();
    take.film("part", |film| film.rate(20.0).seconds(0.5..0.8), game).unwrap();
    assert_eq!(middles(&take.pictures("part")), [30, 33, 36, 39, 42, 45]);
    let (whole, part) = (take.sound("whole"), take.sound("part"));
    assert!(part[0][0] > 1000, "the sound is under way");
    assert!(part == whole[24_000..38_400]);
}

#[test]
fn a_film_goes_on_through_a_pause_and_slow_motion() {
    let game = |d: &mut Director, me| {
        d.set_time_scale(0.1);
        d.add_frame_hook(Moment::AfterInput, |d| if d.frame_count() < 15 { d.pause() } else { d.resume() });
        counter(d, me)
    };
    let take = Take::steady(game, 30);
    take.film("film", |film| film.rate(10.0), game).unwrap();
    assert_eq!(middles(&take.pictures("film")), [1, 6, 12, 18, 24]);
}

#[test]
fn frames_that_no_picture_shows_are_not_drawn_and_those_after_the_film_are_not_run() {
    let take = Take::steady(|d: &mut Director, me| Ok(_ = d.add(me, Shape::circle(4.0))), 120);
    let (log, drawn) = std::sync::mpsc::channel();
    let game = move |d: &mut Director, me| {
        d.add(me, Shape::circle(4.0));
        d.listen(me, move |_, d, _: &AfterDraw| log.send(d.stats().draw_calls > 0).unwrap());
        Ok(())
    };
    take.film("film", |film| film.rate(10.0).seconds(0.5..0.8), game).unwrap();
    let drawn: Vec<bool> = drawn.try_iter().collect();
    assert_eq!((1..=drawn.len()).filter(|frame| drawn[frame - 1]).collect::<Vec<_>>(), [30, 36, 42]);
    assert_eq!(drawn.len(), 42);
}

#[test]
fn a_recording_of_one_frame_is_a_film_of_one_picture() {
    let take = Take::steady(counter, 1);
    take.film("film", |film| film.rate(2.0), counter).unwrap();
    assert_eq!(middles(&take.pictures("film")), [1]);
    assert_eq!(take.sound("film").len(), 24_000);
}
