//! The one who sets the quest, and otherwise strolls about.

use super::quest::{Quest, Stage};
use super::room::Room;
use super::{RADIUS, SCENERY, animate_figure, figure, walker};
use proscenium::paths::Route;
use proscenium::prelude::*;

pub struct Villager {
    me: Id<Self>,
    room: Id<Room>,
    route: Route,
}
impl Behavior for Villager {}

impl Villager {
    pub fn spawn(d: &mut Director, parent: Id, home: Vec2, room: Id<Room>) -> Result<()> {
        let look = figure(d, "wisp")?.at(home).name("villager");
        let me = d.spawn(parent, look, |_, me| Ok(Self { me, room, route: Route::default() }))?;
        animate_figure(d, me, "wisp")?;
        d.schedule_fixed_update(me, move |villager, d, dt| {
            let velocity = villager.route.steer(d[me].position, 22.0, dt);
            d.set_velocity(me, velocity);
        });
        d.schedule(me, Timer::every(3.0), move |villager, d| {
            let goal = d.random(Rect::centered(home, [110.0, 70.0]));
            let way = d.content(room).and_then(|room| room.grid.agent(RADIUS).path_towards(d[me].position, goal));
            villager.route = way.unwrap_or_default();
        });
        d.add_body(me, walker(SCENERY))
    }

    pub fn talk(&mut self, d: &mut Director) -> Result<()> {
        let (line, stage) = match d.global::<Quest>().stage {
            Stage::Unasked => ("Skulls took our flame to the crypt!", Stage::Seeking),
            Stage::Seeking => ("Follow the path, and keep your sword up.", Stage::Seeking),
            Stage::Carrying | Stage::Done => ("Our flame! Thank you, keeper.", Stage::Done),
        };
        if stage == Stage::Done {
            d.play(&d.load("level.wav")?);
            d.run(self.me, scale_to(0.15, 1.4).then(scale_to(0.15, 1.0)));
        }
        self.route = Route::default();
        d.send(self.room, move |room, d| {
            let speech = room.speech;
            d.set_text(speech, line);
            d.stop_actions(speech);
            d.run(speech, fade_in(0.1).then(delay(3.0)).then(fade_out(0.3)));
        });
        Quest::change(d, |quest| quest.stage = stage)
    }
}
