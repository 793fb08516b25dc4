//! When each picture of a film is taken. Times are worked out from a picture's number, so no error adds up.

use super::Film;

/// A share of a picture's time that is only an error of rounding.
const ROUNDING: f64 = 1e-6;

#[derive(Clone, Copy)]
pub(super) struct Schedule {
    /// The recording's time at picture 0.
    pub from: f64,
    pub rate: f64,
    /// The pictures in the film, if the recording lasts that long.
    pub most: u64,
}

impl Schedule {
    pub fn new(film: &Film) -> Self {
        let rate = film.pictures_a_second();
        let most = ((film.to - film.from) * rate - ROUNDING).ceil() as u64;
        Self { from: film.from, rate, most: most.max(1) }
    }

    /// How many pictures come before the frame that takes `dt` to reach `time`.
    ///
    /// A frame is on show from its own time until the next one's. But a picture that falls just short of a frame shows
    /// that frame, or a game that jitters around the film's own rate would have every other frame dropped or repeated.
    pub fn pictures_before(&self, time: f64, dt: f64) -> u64 {
        let slack = dt.min(1.0 / self.rate) / 2.0;
        let pictures = ((time - slack - self.from) * self.rate - ROUNDING).ceil() as u64;
        pictures.min(self.most)
    }

    /// How long `pictures` last, in units of which a second has `per_second`.
    pub fn length(&self, pictures: u64, per_second: u32) -> u64 {
        (pictures as f64 * f64::from(per_second) / self.rate).round() as u64
    }
}
