//! The pacer on modelled displays.

use super::*;

const DISPLAYS: [f64; 6] = [59.94, 60.0, 75.0, 120.0, 144.0, 165.0];

/// How a system tells the rate.
type Report = fn(f64) -> Option<u32>;
const EXACT: Report = |hertz| Some((hertz * 1000.0).round() as u32);
const WHOLE_HERTZ: Report = |hertz| Some(hertz as u32 * 1000);
const UNTOLD: Report = |_| None;

fn demand(rate: FrameRate) -> Demand {
    Demand { rate, is_idle: false, was_skipped: false }
}

/// A display with a queue of two pictures, which makes the game wait when that is full.
struct Model {
    pacer: Pacer,
    start: Instant,
    hertz: f64,
    waits: bool,
    time: f64,
    /// The refresh at which each picture appears.
    shown: Vec<u64>,
    /// Each frame's dt, and the refresh at which it first appears.
    frames: Vec<(f64, u64)>,
    timer_waits: u32,
}

impl Model {
    fn new(hertz: f64, report: Report) -> Self {
        let mut pacer = Pacer::new(true);
        pacer.set_display(report(hertz));
        let (start, shown, frames) = (Instant::now(), vec![0; 2], Vec::new());
        Self { pacer, start, hertz, waits: true, time: 0.0, shown, frames, timer_waits: 0 }
    }

    /// Runs for `seconds`. `work` gives the seconds that the frame with each number takes.
    fn run(&mut self, rate: FrameRate, seconds: f64, work: impl Fn(usize) -> f64) {
        self.frames.clear();
        let end = self.time + seconds;
        while self.time < end {
            if let Some(due) = self.pacer.due(demand(rate)) {
                self.time = self.time.max((due - self.start).as_secs_f64() + 1e-6);
                self.timer_waits += 1;
            }
            let turn = self.pacer.turn(self.start + Duration::from_secs_f64(self.time), demand(rate));
            self.time += if turn == Turn::Repeat { 0.0002 } else { work(self.frames.len()) };
            let refresh = ((self.time * self.hertz).ceil() as u64).max(self.shown[self.shown.len() - 1] + 1);
            self.shown.push(refresh);
            if let Turn::Frame(dt) = turn {
                self.frames.push((dt.into(), refresh));
            }
            if self.waits {
                // The system wakes the game up to a millisecond late.
                let late = (self.shown.len() * 7 % 11) as f64 * 0.0001;
                self.time = self.time.max(self.shown[self.shown.len() - 2] as f64 / self.hertz + late);
            }
        }
    }

    /// For how many refreshes each frame stayed.
    fn stays(&self) -> Vec<u64> {
        self.frames.windows(2).map(|pair| pair[1].1 - pair[0].1).collect()
    }

    /// By how many seconds each frame's dt differs from the time between its picture and the last.
    fn judders(&self) -> Vec<f64> {
        self.frames.windows(2).map(|pair| (pair[1].0 - (pair[1].1 - pair[0].1) as f64 / self.hertz).abs()).collect()
    }

    fn game_time(&self) -> f64 {
        self.frames.iter().map(|frame| frame.0).sum()
    }
}

fn light(frame: usize) -> f64 {
    0.001 + (frame % 3) as f64 * 0.001
}

#[test]
fn each_frame_has_the_dt_with_which_it_is_seen_and_no_timer_is_used() {
    for hertz in DISPLAYS {
        for (report, rate) in [EXACT, WHOLE_HERTZ, UNTOLD].into_iter().flat_map(|report| {
            [FrameRate::Fixed(60), FrameRate::Fixed(30), FrameRate::Display].map(|rate| (report, rate))
        }) {
            let mut model = Model::new(hertz, report);
            model.run(rate, if report(hertz).is_some() { 0.3 } else { 7.0 }, light);
            model.run(rate, 60.0, light);
            let about = format!("{rate:?} at {hertz} Hz, told {:?}", report(hertz));
            let uneven = model.judders().iter().filter(|&&judder| judder > 0.0001).count();
            // A rate that was only measured is off by a little, which is paid back now and then.
            assert!(uneven <= if report(hertz).is_some() { 0 } else { 20 }, "{about}: {uneven} are uneven");
            assert_eq!(model.timer_waits, 0, "{about}");
            assert!((model.game_time() - 60.0).abs() < 0.05, "{about}: {}", model.game_time());
            let wanted = if let FrameRate::Fixed(rate) = rate { rate.into() } else { hertz };
            assert!((model.frames.len() as f64 / 60.0 / wanted - 1.0).abs() < 0.004, "{about}: {}", model.frames.len());
        }
    }
}

#[test]
fn near_a_multiple_of_the_target_every_frame_stays_equally_long() {
    for (hertz, stay) in [(59.94, 1), (60.0, 1), (119.88, 2), (120.0, 2), (240.0, 4), (50.0, 1)] {
        let mut model = Model::new(hertz, WHOLE_HERTZ);
        model.run(FrameRate::Fixed(60), 0.3, light);
        model.run(FrameRate::Fixed(60), 30.0, light);
        assert!(model.stays().iter().all(|&refreshes| refreshes == stay), "{hertz}");
        assert_eq!(model.pacer.repeats(demand(FrameRate::Fixed(60))), stay > 1);
    }
}

#[test]
fn at_60_hz_every_dt_is_one_fixed_step() {
    for report in [EXACT, UNTOLD] {
        let mut model = Model::new(60.0, report);
        model.run(FrameRate::Fixed(60), 1.0, light);
        model.run(FrameRate::Fixed(60), 60.0, light);
        assert!(model.frames.iter().all(|frame| frame.0 as f32 == 1.0 / 60.0));
    }
}

#[test]
fn game_time_keeps_up_through_stalls_slow_frames_and_a_wrong_report() {
    let works: [fn(usize) -> f64; 3] = [|frame| if frame % 100 == 99 { 0.08 } else { 0.002 }, |_| 0.024, light];
    for (work, hertz) in works.into_iter().flat_map(|work| DISPLAYS.map(|hertz| (work, hertz))) {
        let mut model = Model::new(hertz, |hertz| EXACT(hertz * 1.015));
        model.run(FrameRate::Fixed(60), 120.0, work);
        assert!((model.game_time() - 120.0).abs() < 0.12, "{hertz}: {}", model.game_time());
    }
}

#[test]
fn a_display_that_does_not_make_the_game_wait_gets_a_timer() {
    for (rate, wanted) in [(FrameRate::Fixed(60), 600), (FrameRate::Display, 1440), (FrameRate::Fixed(25), 250)] {
        let mut model = Model { waits: false, ..Model::new(144.0, EXACT) };
        model.run(rate, 0.2, light);
        model.run(rate, 10.0, light);
        assert!(model.frames.len().abs_diff(wanted) <= 2, "{rate:?}: {}", model.frames.len());
        assert!(model.frames.windows(2).all(|pair| (pair[0].0 - pair[1].0).abs() < 1e-6));
        model.pacer.try_display_again();
        assert!(model.pacer.follows(demand(rate)));
    }
}

#[test]
fn a_window_that_goes_to_another_display_follows_that() {
    for report in [EXACT, UNTOLD] {
        let mut model = Model::new(60.0, report);
        model.run(FrameRate::Display, 2.0, light);
        model.hertz = 144.0;
        model.shown = vec![(model.time * 144.0) as u64; 2];
        model.pacer.set_display(report(144.0));
        model.run(FrameRate::Display, 7.0, light);
        model.run(FrameRate::Display, 1.0, light);
        assert!(model.frames.len().abs_diff(144) <= 1 && model.judders().iter().all(|&judder| judder < 0.002));
    }
}

#[test]
fn a_hidden_window_a_slow_rate_and_no_vsync_are_paced_by_a_timer() {
    let now = Instant::now();
    let wait = |has_vsync: bool, demand: Demand| {
        let mut pacer = Pacer::new(has_vsync);
        pacer.turn(now, demand);
        pacer.due(demand).map(|due| (due - now).as_millis())
    };
    assert_eq!(wait(true, Demand { is_idle: true, ..demand(FrameRate::Unlimited) }), Some(100));
    assert_eq!(wait(true, Demand { was_skipped: true, ..demand(FrameRate::Unlimited) }), Some(16));
    assert_eq!(wait(true, demand(FrameRate::Unlimited)), Some(0));
    assert_eq!(wait(true, demand(FrameRate::Fixed(7))), Some(142));
    assert_eq!(wait(false, demand(FrameRate::Fixed(60))), Some(16));
    assert_eq!(wait(true, demand(FrameRate::Fixed(60))), None);
}
