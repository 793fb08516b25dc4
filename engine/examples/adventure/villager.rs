//! The one who sets the quest, and otherwise strolls about.

use super::quest::{Item, Quest, Stage};
use super::room::Room;
use super::{RADIUS, SCENERY, animate_figure, dialogue, figure, walker};
use proscenium::paths::Route;
use proscenium::prelude::*;

pub struct Villager {
    me: Id<Self>,
    room: Id<Room>,
    route: Route,
    talk: Option<Token>,
}
impl Behavior for Villager {}

impl Villager {
    pub fn spawn(d: &mut Director, parent: Id, home: Vec2, room: Id<Room>) -> Result<()> {
        let look = figure(d, "wisp")?.at(home).name("villager");
        let me = d.spawn(parent, look, |_, me| Ok(Self { me, room, route: Route::default(), talk: None }))?;
        animate_figure(d, me, "wisp")?;
        d.schedule_fixed_update(me, move |villager, d, dt| {
            let velocity = villager.route.steer(d[me].position, 22.0, dt);
            d.set_velocity(me, velocity);
        });
        d.schedule(me, Timer::every(3.0), move |villager, d| {
            if villager.talk.is_some_and(|talk| d.is_active(talk)) {
                return;
            }
            let goal = d.random(Rect::centered(home, [110.0, 70.0]));
            let way = d.content(room).and_then(|room| room.grid.agent(RADIUS).path_towards(d[me].position, goal));
            villager.route = way.unwrap_or_default();
        });
        d.add_body(me, walker(SCENERY))
    }

    pub fn talk(&mut self, d: &mut Director) {
        self.route = Route::default();
        self.talk = Some(d.start(self.me, converse));
    }
}

async fn converse(co: &Task<Villager>) -> Result<()> {
    let (room, stage) = co.with(|villager, d| (villager.room.untyped(), d.global::<Quest>().stage));
    let say = async |line: &str, choices: &[&str]| dialogue::ask(co, room, line, choices).await;
    match stage {
        Stage::Unasked => {
            let plea = "[shake=1]Skulls[/shake] have taken our [color=yellow][wave=1]flame[/wave][/color] to the crypt. Will you fetch it?";
            if say(plea, &["I will", "Not now"]).await == 1 {
                return Ok(());
            }
            say("Then take this [b]potion[/b]. Press I to look in your bag.", &["Thank you"]).await;
            co.with(|_, d| {
                Quest::change(d, |quest| {
                    quest.stage = Stage::Seeking;
                    quest.take(Item::Potion);
                })
            })
        }
        Stage::Seeking => {
            say("Follow the path, and keep your sword up.", &["Farewell"]).await;
            Ok(())
        }
        Stage::Carrying | Stage::Done => {
            say("Our [color=yellow][wave=1]flame[/wave][/color]! Thank you, keeper.", &["Farewell"]).await;
            co.with(|_, d| {
                d.play(&d.load("level.wav")?);
                Quest::change(d, |quest| {
                    quest.stage = Stage::Done;
                    quest.bag = quest.bag.map(|item| item.filter(|&item| item != Item::Flame));
                })
            })
        }
    }
}
