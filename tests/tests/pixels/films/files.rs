//! Settings, errors, and what is left in the folder.

use super::*;
use std::process::{Command, Output};

type Settings = fn(Film) -> Film;
type Stop = fn(&mut Director) -> Result<()>;

/// As [`counter`], until `stop` in frame 31.
fn stopping(stop: Stop) -> impl Game {
    move |d: &mut Director, me| {
        d.add_frame_hook(Moment::AfterInput, move |d| if d.frame_count() == 30 { stop(d) } else { Ok(()) });
        counter(d, me)
    }
}

#[test]
fn a_shorter_film_replaces_a_longer_one_and_nothing_else() {
    let take = Take::steady(counter, 12);
    take.film("film", |film| film, counter).unwrap();
    let others = ["000003.png", "film-+00003.png", "film-000003.png.bak", "film-3.png", "film.mp4", "notes.txt"];
    for name in others {
        std::fs::write(take.path("film").join(name), "mine").unwrap();
    }
    take.film("film", |film| film.rate(10.0), counter).unwrap();
    let mut wanted = [&others[..], &["film-000000.png", "film-000001.png", "film.txt", "film.wav"]].concat();
    wanted.sort();
    assert_eq!(names_in(&take.path("film")), wanted);
    assert!(others.iter().all(|name| std::fs::read(take.path("film").join(name)).unwrap() == b"mine"));
    assert!(std::fs::read_to_string(take.path("film/film.txt")).unwrap().contains("ffmpeg -framerate 10 "));
}

#[test]
fn a_file_of_the_users_with_a_name_that_a_film_uses_is_an_error_and_is_kept() {
    let take = Take::steady(counter, 2);
    for name in ["film.wav", "film.txt", "film-000900.png"] {
        std::fs::write(take.path(name), "mine").unwrap();
        let error = take.film("", |film| film, counter).unwrap_err().to_string();
        assert!(error.contains(name) && error.contains("no film made it"), "{error}");
        assert_eq!(names_in(take.folder.path()), [name, "take.replay"]);
        assert_eq!(std::fs::read(take.path(name)).unwrap(), b"mine");
        std::fs::remove_file(take.path(name)).unwrap();
    }
}

#[test]
fn a_film_that_cannot_be_made_says_why_and_leaves_the_last_one() {
    let take = Take::steady(counter, 6);
    let cases: [(Settings, &str); 9] = [
        (|film| film.size(0, 10), "the film is 0x10, but on this GPU each side must be from 1 to "),
        (|film| film.size(10, 1_000_000), "the film is 10x1000000"),
        (|film| film.rate(0.0), "from 0.01 to 1000 pictures a second, not 0"),
        (|film| film.rate(f64::NAN), "not NaN"),
        (|film| film.rate(1e9), "not 1000000000"),
        (|film| film.seconds(2.0..1.0), "unlike 2..1"),
        (|film| film.seconds(-1.0..), "unlike -1..inf"),
        (|film| film.seconds(..f64::NAN), "unlike 0..NaN"),
        (|film| film.seconds(1e30..), "but the replay ends at 0.10 s"),
    ];
    for name in ["film", "clip.gif"] {
        take.film(name, |film| film.rate(20.0), counter).unwrap();
        for (settings, cause) in cases {
            let error = take.film(name, settings, counter).unwrap_err().to_string();
            assert!(error.starts_with(&take.path(name).display().to_string()) && error.contains(cause), "{error}");
        }
    }
    assert_eq!((take.pictures("film").len(), take.sound("film").len(), take.gif("clip.gif").len()), (2, 4800, 2));
}

#[test]
fn a_place_that_cannot_take_a_film_is_an_error_that_names_it() {
    let take = Take::steady(counter, 2);
    for name in ["clip.mp4", "take.replay", "take.replay/clip.gif"] {
        let error = take.film(name, |film| film, counter).unwrap_err().to_string();
        assert!(error.starts_with(&take.path(name).display().to_string()), "{error}");
    }
    let error = small().film(Film::new(take.path("film"))).run(|_, _| Ok(Empty)).unwrap_err().to_string();
    assert!(error.contains("only a replay can be filmed"), "{error}");
    assert_eq!(names_in(take.folder.path()), ["take.replay"]);
}

#[test]
fn a_replay_that_fails_differs_or_panics_leaves_a_whole_film_up_to_there() {
    let take = Take::steady(counter, 60);
    let stops: [(Stop, &str); 3] = [
        (|_| Err("out of luck".into()), "out of luck"),
        (
            |d| {
                d.set_seed(99);
                Ok(())
            },
            "differs from its recording",
        ),
        (|_| panic!("on purpose"), "panic"),
    ];
    for (number, (stop, cause)) in stops.into_iter().enumerate() {
        let (folder, gif) = (number.to_string(), format!("{number}.gif"));
        for name in [&folder, &gif] {
            let film = std::panic::AssertUnwindSafe(|| take.film(name, |film| film.rate(10.0), stopping(stop)));
            let error = std::panic::catch_unwind(film).map_or("panic".into(), |ran| ran.unwrap_err().to_string());
            assert!(error.contains(cause), "{error}");
        }
        assert_eq!(middles(&take.pictures(&folder)), [1, 6, 12, 18, 24, 30]);
        assert_eq!(take.sound(&folder).len(), 28_800);
        assert_eq!(take.gif(&gif).iter().map(|&(_, delay)| delay).collect::<Vec<_>>(), [10; 6]);
    }
}

/// Runs this test again as a game that knows nothing of films, with these variables.
fn run_game(take: &Take, variables: &[(&str, &str)]) -> Output {
    let mut game = Command::new(std::env::current_exe().unwrap());
    game.args(["--exact", "films::files::any_game_is_filmed_by_its_environment"]).current_dir(take.folder.path());
    game.env("PROSCENIUM_REPLAY", "take.replay").envs(variables.iter().copied()).output().unwrap()
}

#[test]
fn any_game_is_filmed_by_its_environment() {
    if std::env::var_os("PROSCENIUM_FILM").is_some() {
        return small().run(|d, me| counter(d, me).map(|()| Empty)).unwrap();
    }
    let take = Take::steady(counter, 60);
    let settings = [
        ("PROSCENIUM_FILM", "my film"),
        ("PROSCENIUM_FILM_SIZE", "33x25"),
        ("PROSCENIUM_FILM_RATE", "10"),
        ("PROSCENIUM_FILM_SECONDS", "0.7.."),
    ];
    assert!(run_game(&take, &settings).status.success());
    let pictures = take.pictures("my film");
    assert_eq!(middles(&pictures), [42, 48, 54]);
    assert_eq!((pictures[0].width(), pictures[0].height()), (33, 25));

    for (name, value) in [("SIZE", "1080p"), ("RATE", "fast"), ("SECONDS", "3"), ("SECONDS", "0...5")] {
        let name = format!("PROSCENIUM_FILM_{name}");
        let output = run_game(&take, &[("PROSCENIUM_FILM", "clip.gif"), (&name, value)]);
        let said = String::from_utf8_lossy(&output.stdout);
        assert!(!output.status.success() && said.contains(&format!("{name} is {value:?}, but must be like")), "{said}");
    }
}
