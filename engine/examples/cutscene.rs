//! A story told by tasks, with a purse that outlives its scenes. Any key hurries a line of speech along.

use proscenium::prelude::*;

const GROUND: f32 = 220.0;
const TOLL: u32 = 2;
const GOLD: Color = Color::hex(0xf4d56e);

fn main() -> Result<()> {
    App::new("Cutscene").frame_rate(FrameRate::Display).pixel_art().run(|d, me| {
        d.set_global(Journey { coins: 3, gates: 0 });
        Gate::new(d, me)
    })
}

/// What the keeper carries from scene to scene.
struct Journey {
    coins: u32,
    gates: u32,
}

struct Gate {
    keeper: Id<Sprite>,
    king: Id<Sprite>,
    door: Id<Shape>,
    speech: Id<Label>,
    purse: Id<Label>,
}
impl Behavior for Gate {}

impl Gate {
    fn new(d: &mut Director, me: Id<Self>) -> Result<Self> {
        let atlas: Atlas = d.load("sprites.json")?;
        let sky = [0x1b1830, 0x263349, 0x3a2340][d.global::<Journey>().gates as usize % 3];
        d.set_background(Color::hex(sky));
        let block = |size: [f32; 2], color: u32| Shape::rect(size).color(Color::hex(color)).anchor([0.5, 0.0]);
        d.add(me, block([800.0, GROUND], 0x2e3d57).at([400.0, 0.0]));
        d.add(me, block([150.0, 230.0], 0x56617e).at([690.0, GROUND]));
        d.add(me, block([90.0, 150.0], 0x12161f).at([690.0, GROUND]));
        let door = d.add(me, block([90.0, 150.0], 0x8a5a3c).anchor([0.5, 1.0]).at([690.0, GROUND + 150.0]));

        let mut figure = |name: &str, x: f32| -> Result<Id<Sprite>> {
            let sprite = d.add(me, Sprite::new(atlas.image(name)?).scale(4.0).anchor([0.5, 0.0]).at([x, GROUND]));
            d.run(sprite, animate(&atlas.animation(name)?).forever());
            Ok(sprite)
        };
        let king = figure("king", 540.0)?;
        let keeper = figure("keeper", -40.0)?;
        let speech = d.add(me, Label::new("").wrap(700.0).anchor([0.0, 1.0]).at([50.0, 170.0]).name("speech"));
        let purse = d.add(me, Label::new("").color(GOLD).anchor([0.0, 1.0]).at([20.0, 585.0]));

        let gate = Self { keeper, king, door, speech, purse };
        gate.show_purse(d);
        d.start(me, story);
        Ok(gate)
    }

    fn show_purse(&self, d: &mut Director) {
        let &Journey { coins, gates } = d.global();
        d.set_text(self.purse, format_args!("Coins {coins}   Gates passed {gates}"));
    }
}

async fn story(co: &Task<Gate>) -> Result<()> {
    let (keeper, king, door) = co.with(|gate, _| (gate.keeper, gate.king, gate.door));
    co.run(keeper, move_to(1.0, [330.0, GROUND])).await;
    say(co, "King: Halt! Two coins open this gate.").await;

    while !agrees_to_pay(co).await {
        say(co, "King: Then dance for me, and earn a coin.").await;
        let hops = co.run(keeper, jump_by(1.2, [0.0, 0.0], 60.0, 3));
        let cheers = co.run(king, jump_by(1.2, [0.0, 0.0], 15.0, 6));
        co.both(hops, cheers).await;
        throw_coins(co, 1, king, keeper).await;
        change_coins(co, |coins| coins + 1);
    }

    change_coins(co, |coins| coins - TOLL);
    throw_coins(co, TOLL, keeper, king).await;
    co.both(say(co, "King: Pass, keeper."), co.run(door, scale_to(1.0, [1.0, 0.1]))).await;
    co.run(keeper, move_to(1.2, [690.0, GROUND]).then(fade_out(0.3))).await;
    co.with(|_, d| {
        d.global_mut::<Journey>().gates += 1;
        d.replace_scene(Gate::new)?;
        d.transition(Transition::fade(0.8, Color::BLACK));
        Ok(())
    })
}

/// Types a line out and leaves time to read it, unless a key is pressed.
async fn say(co: &Task<Gate>, line: &str) {
    let show = |text: &str| co.with(|gate, d| d.set_text(gate.speech, text));
    let typing = async {
        for (end, _) in line.char_indices() {
            show(&line[..end]);
            co.seconds(0.015).await;
        }
        show(line);
        co.seconds(1.0).await;
    };
    co.either(typing, co.event::<KeyDown>()).await;
    show(line);
}

async fn agrees_to_pay(co: &Task<Gate>) -> bool {
    if co.with(|_, d| d.global::<Journey>().coins) < TOLL {
        say(co, "Keeper: I have too few.").await;
        return false;
    }
    let dialog = co.with(|_, d| d.add(co.node(), Dialog::new("Pay the toll?", ["Pay", "Refuse"])));
    co.event_from::<Answered>(dialog).await.is_some_and(|answer| answer.choice == Some(0))
}

/// Throws coins one shortly after another, and waits until all have landed.
async fn throw_coins(co: &Task<Gate>, count: u32, from: Id<Sprite>, to: Id<Sprite>) {
    let [start, end] = [from, to].map(|figure| co.with(|_, d| d[figure].position + Vec2::Y * 40.0));
    let throws = (0..count).map(|number| {
        let coin = co.with(|_, d| d.add(co.node(), Shape::circle(8.0).color(GOLD).at(start)));
        co.run(coin, delay(number as f32 * 0.2).then(jump_to(0.5, end, 90.0, 1)).then(remove_self()))
    });
    co.all(throws).await;
}

fn change_coins(co: &Task<Gate>, change: impl FnOnce(u32) -> u32) {
    co.with(|gate, d| {
        let journey = d.global_mut::<Journey>();
        journey.coins = change(journey.coins);
        gate.show_purse(d);
    });
}

#[test]
fn the_keeper_pays_then_dances_for_the_next_toll() -> Result<()> {
    let mut game =
        App::new("").files(Files::folder(concat!(env!("CARGO_MANIFEST_DIR"), "/../engine/assets"))).test(|d, me| {
            d.set_global(Journey { coins: 3, gates: 0 });
            Gate::new(d, me)
        })?;
    for (gates, coins) in [(1, 1), (2, 0)] {
        game.until(20.0, |d| d.each::<Dialog>().count() == 1)?;
        game.frames(1)?;
        game.press(Key::Enter)?;
        game.until(10.0, |d| d.global::<Journey>().gates == gates)?;
        assert_eq!(game.global::<Journey>().coins, coins);
    }
    Ok(())
}
