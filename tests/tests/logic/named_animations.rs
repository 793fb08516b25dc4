//! Named animations: what plays, what follows it, and its events.

mod events;
mod keyframes;
mod playing;
mod slices;
mod timing;

use super::*;

/// Frames of 16 by 16, each a tenth of a second long.
fn reel(count: u32) -> Animation {
    let sheet = Image::new(Pixels::from_fn(16 * count, 16, |_, _| Color::WHITE).unwrap());
    Animation::new(sheet.grid(16, 16), 0.1)
}

/// `idle` has 2 frames, `walk` 4 with a `step` on 0 and 2, and `attack` 3 with a `hit` on 1.
fn moves() -> Result<Animations> {
    let set = Animations::new().frames("idle", reel(2)).frames("walk", reel(4)).frames("attack", reel(3));
    set.event("walk", 0, "step")?.event("walk", 2, "step")?.event("attack", 1, "hit")
}

/// A sprite with some animations. The log has their events, and `name.` for an end, each with its time.
struct Stage {
    d: Director,
    scene: Id,
    hero: Id,
    log: Log,
}

impl Stage {
    fn new() -> Self {
        Self::with(moves().unwrap())
    }

    fn with(animations: Animations) -> Self {
        let (mut d, scene) = game();
        let hero = d.add(scene, Sprite::new(reel(1).frames()[0].0.clone())).untyped();
        d.set_animations(hero, animations);
        let log = Log::default();
        // `game` has run for a quarter of a second, and `begin` adds another.
        let (events, ends) = (log.clone(), log.clone());
        d.listen(scene, move |_, d, event: &AnimationEvent| {
            events.push(format!("{}@{:.2}", event.name, d.time() - 0.5))
        });
        d.listen(scene, move |_, d, end: &AnimationEnded| {
            ends.push(format!("{}.@{:.2}", end.animation, d.time() - 0.5))
        });
        Self { d, scene, hero, log }
    }

    /// Plays `cue` from the time 0 of the log.
    fn begin<'a>(mut self, cue: impl Into<Cue<'a>>) -> Self {
        self.play(cue);
        self.pass(0.25);
        self
    }

    /// Between frames, so it counts from the next one's time.
    fn play<'a>(&mut self, cue: impl Into<Cue<'a>>) {
        self.d.play_animation(self.hero, cue).unwrap();
    }

    /// Runs a frame, at whose end an update calls `work`.
    fn pass_then(&mut self, dt: f32, work: impl Fn(&mut Director, Id) -> Result<()> + 'static) {
        let hero = self.hero;
        let update = self.d.schedule_update(self.scene, move |_, d, _| work(d, hero));
        self.pass(dt);
        self.d.cancel(update);
    }

    fn pass(&mut self, dt: f32) {
        self.d.step(dt).unwrap();
    }

    /// Such as `walk 2`.
    fn shown(&self) -> String {
        self.d.playing(self.hero).map_or("nothing".into(), |playing| format!("{} {}", playing.name, playing.frame))
    }

    fn image(&self) -> Image {
        self.d.content(self.d.cast::<Sprite>(self.hero).unwrap()).unwrap().image().clone()
    }
}
