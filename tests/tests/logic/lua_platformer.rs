//! The platformer in `engine/lua/platformer`, played by keys alone.

use super::*;
use std::collections::BTreeMap;

/// A value in the table that a lamp saves.
#[derive(Debug, serde::Deserialize)]
#[serde(untagged)]
enum Saved {
    Number(f64),
    Set(BTreeMap<u32, bool>),
}

type Progress = BTreeMap<String, Saved>;

fn app(saves: &std::path::Path) -> App {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../engine/lua/platformer");
    App::new("Lamplighter").design_size(384, 216).pixel_art().files(Files::folder(folder)).saves(Saves::folder(saves))
}

/// Looks at where nodes are, and presses keys.
struct Player {
    game: Tester,
    way: Option<Key>,
}

impl Player {
    fn new(app: App) -> Result<Self> {
        Ok(Self { game: app.test(Script::file("main.lua"))?, way: None })
    }

    /// Presses the button that has the focus, which must be this one, and waits for the next scene.
    fn choose(&mut self, button: &str) -> Result<()> {
        self.game.frames(2)?;
        assert_eq!(self.game.focused(), Some(self.game.node(button)?), "{button} should have the focus");
        self.game.press(Key::Enter)?;
        self.game.seconds(0.7)
    }

    fn all(&self, name: &str) -> Vec<Vec2> {
        let map = self.game.node("hero").ok().and_then(|hero| self.game.parent(hero)).expect("the hero has died");
        let named = self.game.children(map).filter(|&node| self.game.name(node) == Some(name));
        named.map(|node| self.game[node].position).collect()
    }

    fn hero(&self) -> Vec2 {
        self.all("hero")[0]
    }

    fn steer(&mut self, way: Option<Key>) {
        if way != self.way {
            let events = [self.way.map(InputEvent::KeyUp), way.map(InputEvent::KeyDown)];
            for event in events.into_iter().flatten() {
                self.game.feed(event);
            }
            self.way = way;
        }
    }

    /// Makes for `x`, or stands still, until `is_done`.
    fn until(&mut self, x: Option<f32>, is_done: impl Fn(&Self) -> bool) -> Result<()> {
        for _ in 0..600 {
            if is_done(self) {
                return Ok(());
            }
            let ahead = x.map_or(0.0, |x| x - self.hero().x);
            self.steer((ahead.abs() > 4.0).then_some(if ahead > 0.0 { Key::Right } else { Key::Left }));
            self.game.frames(1)?;
        }
        panic!("the hero is stuck at {}", self.hero());
    }

    fn jump_to(&mut self, x: f32) -> Result<()> {
        let hero = self.game.node("hero")?;
        self.game.feed(InputEvent::KeyDown(Key::Space));
        self.until(Some(x), |player| !player.game.is_on_ground(hero))?;
        self.until(Some(x), |player| player.game.is_on_ground(hero))?;
        self.game.release(Key::Space)
    }

    /// Runs, and jumps over any slime on the way.
    fn run_to(&mut self, x: f32) -> Result<()> {
        let has_arrived = |player: &Self| (player.hero().x - x).abs() <= 4.0;
        let is_near = |to: Vec2| (0.0..36.0).contains(&to.x) && to.y.abs() < 24.0;
        let meets_slime = |player: &Self| player.all("slime").iter().any(|&slime| is_near(slime - player.hero()));
        while !has_arrived(self) {
            self.until(Some(x), |player| has_arrived(player) || meets_slime(player))?;
            if meets_slime(self) {
                self.jump_to(x)?;
            }
        }
        Ok(())
    }

    fn leap(&mut self, from: f32, to: f32) -> Result<()> {
        self.run_to(from)?;
        self.jump_to(to)
    }

    fn reach_the_first_lamp(&mut self) -> Result<()> {
        self.leap(150.0, 210.0)?;
        self.leap(286.0, 350.0)?;
        self.jump_to(390.0)?;
        self.leap(424.0, 476.0)?;
        self.until(Some(540.0), |player| player.all("crate")[0].x > 535.0)?;
        self.jump_to(536.0)?;
        self.jump_to(560.0)?;
        self.run_to(650.0)
    }

    fn reach_the_beacon(&mut self) -> Result<()> {
        self.run_to(662.0)?;
        self.until(None, |player| player.all("lift")[0].x > 720.0)?;
        self.until(None, |player| player.all("lift")[0].x < 698.0)?;
        self.run_to(692.0)?;
        self.until(None, |player| player.all("lift")[0].x > 870.0)?;
        self.leap(1166.0, 1226.0)?;
        self.run_to(1238.0)?;
        self.until(None, |player| player.all("bat")[1].y < 150.0)?;
        self.until(None, |player| player.all("bat")[1].y > 170.0)?;
        self.jump_to(1310.0)?;
        self.leap(1324.0, 1390.0)?;
        self.leap(1456.0, 1456.0)?;
        self.jump_to(1456.0)?;
        self.jump_to(1480.0)?;
        self.jump_to(1520.0)?;
        self.until(Some(1600.0), |player| player.hero().x > 1566.0)?;
        self.steer(None);
        self.game.seconds(2.5)
    }
}

#[test]
fn it_is_played_from_the_title_to_the_end_and_replays() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let recording = folder.path().join("run.replay");
    let mut player = Player::new(app(folder.path()).record(&recording))?;
    player.choose("New game")?;
    player.reach_the_first_lamp()?;
    player.reach_the_beacon()?;
    assert!(player.game.tree().contains("Your best yet!"), "{}", player.game.tree());
    // Another game reads the saves, since a reading would go into this one's recording.
    let (reader, _) = tested(app(folder.path()));
    let best: f64 = reader.saved("best")?.unwrap();
    assert!((15.0..60.0).contains(&best), "{best}");
    assert!(reader.saved::<Progress>("progress")?.is_none());
    player.choose("Title")?;
    assert!(player.game.tree().contains(&format!("Best time 0:{}.", best as u32)));
    let end = (player.game.frame_count(), player.game.state_hash());
    drop(player);

    let mut again = Player::new(app(folder.path()).replay(&recording).strict_replay(true))?.game;
    again.until(120.0, |d| d.frame_count() == end.0)?;
    assert_eq!(again.state_hash(), end.1);
    Ok(())
}

#[test]
fn a_pause_stops_the_clock_and_a_later_game_continues_from_the_lamp() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut player = Player::new(app(folder.path()))?;
    player.choose("New game")?;
    player.game.press(Key::Escape)?;
    player.game.seconds(20.0)?;
    player.choose("Resume")?;
    player.reach_the_first_lamp()?;
    let gems_left = player.all("gem").len();
    let progress: Progress = player.game.saved("progress")?.unwrap();
    let [Saved::Number(lamp), Saved::Number(time), Saved::Set(gems)] =
        ["lamp", "time", "gems"].map(|key| &progress[key])
    else {
        panic!("{progress:?}");
    };
    assert!(*time < 15.0 && !gems.is_empty(), "{progress:?}");
    let lamp = player.game.load::<TiledMap>("cave.tmx")?.object(*lamp as u32).unwrap().position;
    drop(player);

    let mut player = Player::new(app(folder.path()))?;
    player.choose("Continue")?;
    assert!(player.hero().distance(lamp) < 1.0);
    assert_eq!(player.all("gem").len(), gems_left);
    Ok(())
}

#[test]
fn its_own_tests_pass() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let start = || app(folder.path()).test(Script::file("main.lua"));
    let names = start()?.script_tests("tests/playing.lua")?;
    assert_eq!(names.len(), 3);
    names.iter().try_for_each(|name| start()?.run_script_test("tests/playing.lua", name))
}
