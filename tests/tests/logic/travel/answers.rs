use super::*;
use std::sync::Arc;
use std::time::Duration;

/// Logs how its saves go when it exits.
struct KeepsBest(Log);

impl Behavior for KeepsBest {
    fn on_exit(&mut self, d: &mut Director) -> Result<()> {
        self.0.push(format!("{:?} {}", d.saved::<u32>("best").ok(), d.save("best", &7).is_ok()));
        Ok(())
    }
}

fn keeps_best(log: &Log) -> impl FnOnce(&mut Director, Id<KeepsBest>) -> Result<KeepsBest> + use<> {
    let log = log.clone();
    move |_, _| Ok(KeepsBest(log))
}

/// Saves that cannot be written, since their folder is inside a file.
fn blocked_saves(file: &Path) -> Result<Saves> {
    let plain = file.with_extension("txt");
    fs::write(&plain, "")?;
    Ok(Saves::folder(plain.join("saves")))
}

#[test]
fn a_game_that_reads_a_save_as_it_exits_plays_up_to_a_crash_and_can_be_closed_early() -> Result<()> {
    let (_folder, file) = place();
    let (log, cut) = (Log::default(), file.with_extension("cut"));
    let mut game = app().record(&file).test(keeps_best(&log))?;
    game.frames(25)?;
    fs::copy(&file, &cut)?;
    let mut replay = app().replay(&cut).test(keeps_best(&log))?;
    replay.finish()?;
    assert_eq!(replay.frame_count(), 26);
    app().replay(&cut).frames(3).test(keeps_best(&log))?.finish()?;
    assert_eq!(log.take(), "Some(None) true Some(None) true");
    Ok(())
}

#[test]
fn the_last_hooks_are_told_what_they_were_however_the_game_ended() -> Result<()> {
    let (_folder, file) = place();
    let filled = Saves::memory();
    for saves in [filled.clone(), blocked_saves(&file)?] {
        for closes in [false, true] {
            app().saves(filled.clone()).director().save("best", &3)?;
            let log = Log::default();
            let mut game = app().saves(saves.clone()).record(&file).test(keeps_best(&log))?;
            if closes {
                game.feed(InputEvent::CloseRequested)
            } else {
                game.end()
            }
            game.finish()?;
            let recorded = log.take();
            app().replay(&file).test(keeps_best(&log))?.finish()?;
            assert!(log.take() == recorded && recorded != "Some(None) true", "{recorded}");
        }
    }
    Ok(())
}

#[test]
fn a_save_a_read_or_a_load_that_failed_fails_in_the_replay_with_the_same_words() -> Result<()> {
    let (folder, file) = place();
    let log = Log::default();
    let tries = |log: &Log| {
        let log = log.clone();
        move |d: &mut Director, _: Id<()>| {
            let outcomes = [
                d.save("first", &1),
                d.save("walled", &1),
                d.delete_save("walled"),
                d.saved::<u32>("broken").map(drop),
                d.load::<Image>("dot.png").map(drop),
            ];
            log.push(
                outcomes.map(|outcome| outcome.map_or_else(|error| error.to_string(), |()| "fine".into())).join("|"),
            );
            Ok(())
        }
    };
    fs::create_dir_all(folder.path().join("walled.ron/inside"))?;
    fs::write(folder.path().join("broken.ron"), "(")?;
    app().saves(Saves::folder(folder.path())).record(&file).test(tries(&log))?;
    let recorded = log.take();
    assert!(recorded.starts_with("fine|") && recorded.matches("fine").count() == 1, "{recorded}");
    let dot = Pixels::from_fn(1, 1, |_, _| Color::RED)?.to_png()?;
    replayed(app().files(Files::memory([("dot.png", dot)])), &file, tries(&log))?;
    assert_eq!(log.take(), recorded);
    Ok(())
}

#[test]
fn what_a_bot_or_a_test_reads_is_not_expected_of_the_replay() -> Result<()> {
    let (_folder, file) = place();
    let mut game = app().record(&file).test(walk(1.0))?;
    game.set_bot(|d, _| assert!(d.saved::<u32>("plan").is_ok() && d.load::<Image>("map.png").is_err()));
    game.frames(3)?;
    game.saved::<u32>("best")?;
    game.frames(3)?;
    drop(game);
    assert_eq!(replayed(app(), &file, walk(1.0))?, 7);
    Ok(())
}

#[test]
fn a_replay_is_given_the_recorded_list_of_saves_and_may_leave_out_a_write() -> Result<()> {
    let (_folder, file) = place();
    let log = Log::default();
    let lists = || {
        let log = log.clone();
        move |d: &mut Director, _: Id<()>| {
            for name in ["b", "a"] {
                if !d.is_replaying() {
                    d.save(name, &1)?;
                }
                log.push(format!("{:?}", d.saved::<u32>(name)?));
                d.list_saves()?.iter().for_each(|save| log.push(format!("{}@{}", save.name, save.modified.as_secs())));
            }
            Ok(())
        }
    };
    app().record(&file).test(lists())?;
    assert_eq!(log.take(), "Some(1) b@1 Some(1) a@2 b@1");
    replayed(app(), &file, lists())?;
    assert_eq!(log.take(), "Some(1) b@1 Some(1) a@2 b@1");
    Ok(())
}

/// An asset that takes as many milliseconds to load as its name says.
#[derive(Clone)]
struct Slow(Arc<()>);

impl Asset for Slow {
    fn load(_: &Assets, path: &str) -> Result<Self> {
        std::thread::sleep(Duration::from_millis(path.parse().map_err(Error::game)?));
        Ok(Self(Arc::new(())))
    }

    fn is_shared(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }
}

#[test]
fn a_load_ends_on_the_next_frame_in_a_test_and_in_a_headless_run_however_long_it_takes() -> Result<()> {
    let log = Log::default();
    for name in ["0", "60"] {
        let loads = || {
            let log = log.clone();
            move |d: &mut Director, me: Id<()>| {
                d.listen(me, move |_, d, _: &Loaded| log.push(d.frame_count()));
                d.listen(me, move |_, d, _: &AfterUpdate| {
                    if d.frame_count() == 3 {
                        d.preload::<Slow>(name);
                    }
                });
                Ok(())
            }
        };
        app().test(loads())?.frames(9)?;
        app().saves(Saves::memory()).headless(true).frames(9).run(loads())?;
    }
    assert_eq!(log.take(), "4 4 4 4");
    Ok(())
}
