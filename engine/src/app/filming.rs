//! Asking for a film, in code or through the environment.

use super::App;
use super::launch::path_in;
use crate::base::{Error, Result};
use crate::film::Film;

/// What `parse` makes of an environment variable, if that is set. `example` is a good value.
fn setting<T>(name: &str, example: &str, parse: impl FnOnce(&str) -> Option<T>) -> Result<Option<T>> {
    let Some(value) = path_in(name) else { return Ok(None) };
    let parsed = parse(value.to_string_lossy().trim());
    parsed.map(Some).ok_or_else(|| Error::Invalid(format!("{name} is {value:?}, but must be like {example}")))
}

fn size(text: &str) -> Option<(u32, u32)> {
    let (width, height) = text.split_once(['x', 'X'])?;
    Some((width.parse().ok()?, height.parse().ok()?))
}

fn seconds(text: &str) -> Option<std::ops::Range<f64>> {
    let (from, to) = text.split_once("..").filter(|_| !text.contains("..."))?;
    let or = |second: &str, open: f64| if second.is_empty() { Some(open) } else { second.parse().ok() };
    Some(or(from, 0.0)?..or(to, f64::INFINITY)?)
}

impl App {
    /// Has [`run`](Self::run) film the [replay](Self::replay), with no window and as fast as it goes. The game ends when
    /// the film does. If it fails first, the film is whole up to there. A browser cannot film.
    ///
    /// These environment variables take the place of the film's settings: `PROSCENIUM_FILM=clip.gif`,
    /// `PROSCENIUM_FILM_SIZE=1920x1080`, `PROSCENIUM_FILM_RATE=30` and `PROSCENIUM_FILM_SECONDS=12..20`.
    pub fn film(self, film: Film) -> Self {
        Self { film: Some(film), ..self }
    }

    /// Takes the film's settings from the environment. A film needs no window.
    pub(super) fn with_film_environment(self) -> Result<Self> {
        let mut film = match (self.film.clone(), path_in("PROSCENIUM_FILM")) {
            (None, None) => return Ok(self),
            (None, Some(path)) => Film::new(path),
            (Some(film), None) => film,
            (Some(mut film), Some(path)) => {
                film.path = path;
                film
            }
        };
        if self.replay.is_none() {
            let cause = "only a replay can be filmed; name a recording with PROSCENIUM_REPLAY or `App::replay`";
            return Err(Error::file(film.path.display(), cause));
        }
        if let Some((width, height)) = setting("PROSCENIUM_FILM_SIZE", "1920x1080", size)? {
            film = film.size(width, height);
        }
        if let Some(rate) = setting("PROSCENIUM_FILM_RATE", "30 or 29.97", |text| text.parse().ok())? {
            film = film.rate(rate);
        }
        if let Some(seconds) = setting("PROSCENIUM_FILM_SECONDS", "12..20, 1.5.. or ..8", seconds)? {
            film = film.seconds(seconds);
        }
        Ok(self.film(film).headless(true))
    }
}
