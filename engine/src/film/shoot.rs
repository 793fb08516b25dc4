//! The loop that plays a replay, and hands the frames that the film shows to its files.

use super::Film;
use super::folder::Folder;
use super::gif::Gif;
use super::schedule::Schedule;
use crate::asset::Pixels;
use crate::base::Result;
use crate::director::Director;
use crate::replay::Playback;
use crate::tester::run_to_end;

/// The files of a film. None is touched before the first picture.
pub(super) trait Reel {
    /// Shows `picture` until the film has `total` pictures.
    fn show(&mut self, picture: &Pixels, total: u64) -> Result<()>;

    /// Takes in the sound up to this time of the recording.
    fn listen(&mut self, _time: f64) {}

    /// Writes what has been held back.
    fn finish(&mut self) -> Result<()>;
}

struct Shooting {
    reel: Box<dyn Reel>,
    schedule: Schedule,
    pictures: u64,
    /// The recording's time at the last frame.
    time: f64,
}

/// Starts a Director that has a replay, and films it to the end of either.
pub(crate) fn shoot(film: &Film, d: &mut Director, start: impl FnOnce(&mut Director)) -> Result<()> {
    film.check()?;
    let schedule = Schedule::new(film);
    let reel: Box<dyn Reel> = match film.is_gif() {
        true => Box::new(Gif::new(&film.path, schedule)),
        false => Box::new(Folder::new(&film.path, schedule, d)?),
    };
    let size = film.size.unwrap_or(d.output.screen.pixels);
    let limit = d.output.begin_film(size)?;
    if size.min_element() == 0 || size.max_element() > limit {
        let cause =
            format!("the film is {}x{}, but on this GPU each side must be from 1 to {limit} pixels", size.x, size.y);
        return Err(film.error(cause));
    }
    start(d);

    let mut shooting = Shooting { reel, schedule, pictures: 0, time: 0.0 };
    let played = shooting.play(d);
    let finished = shooting.reel.finish();
    played.and(finished)?;
    if shooting.pictures == 0 {
        let (from, end) = (film.from, shooting.time);
        return Err(film.error(format!("the film is to start at {from} s, but the replay ends at {end:.2} s")));
    }
    Ok(())
}

impl Shooting {
    fn play(&mut self, d: &mut Director) -> Result<()> {
        let mut dts = d.tape.get_mut().playback.as_ref().map(Playback::dts).into_iter().flatten().peekable();
        while self.pictures < self.schedule.most
            && !d.is_ending()
            && !d.has_ended()
            && let Some(dt) = dts.next()
        {
            self.step(d, d.admitted(dt), dts.peek().map(|&next| d.admitted(next)))?;
        }
        if self.pictures == self.schedule.most {
            d.stop();
        }
        d.set_painting(false);
        run_to_end(d, 0.0)
    }

    /// Runs one frame, which is only painted if a picture shows it.
    fn step(&mut self, d: &mut Director, dt: f64, next_dt: Option<f64>) -> Result<()> {
        let time = self.time + dt;
        let total = self.schedule.pictures_before(time + next_dt.unwrap_or(0.0), next_dt.unwrap_or(dt));
        // What this frame plays is heard from its own time on, as its picture is seen.
        self.reel.listen(time);
        d.set_painting(total > self.pictures);
        d.step(0.0)?;
        self.time = time;
        if let Some(picture) = d.output.take_picture() {
            self.reel.show(&picture, total)?;
            self.pictures = total;
        }
        Ok(())
    }
}

/// Finishes the files even if the game panics.
impl Drop for Shooting {
    fn drop(&mut self) {
        if std::thread::panicking() {
            // The panic is the error to report.
            let _ = self.reel.finish();
        }
    }
}
