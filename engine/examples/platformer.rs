//! A platformer on a Tiled map. Walk with the arrows, jump with Space, and drop through planks with Down. B shows the bodies.
//!
//! `cargo run --example platformer --features physics`

use proscenium::prelude::*;

const WALK: f32 = 110.0;
const JUMP: f32 = 340.0;
/// How long a jump is remembered before landing, and allowed after leaving a ledge.
const GRACE: f64 = 0.1;

fn main() -> Result<()> {
    App::new("Platformer")
        .frame_rate(FrameRate::Display)
        .design_size(400, 240)
        .window_size(1200, 720)
        .pixel_art()
        .run_rewindable(Level::new)
}

#[derive(Clone, Copy)]
enum Thing {
    Gem,
    Slime,
    Goal,
}
impl Behavior for Thing {}

struct Level {
    me: Id<Self>,
    hero: Id<Sprite>,
    walk: Token,
    start: Vec2,
    status: Id<Label>,
    gems: u32,
    last_on_ground: f64,
    last_jump_press: f64,
}
impl Behavior for Level {}

impl Level {
    fn new(d: &mut Director, me: Id<Self>) -> Result<Self> {
        let (level, atlas): (TiledMap, Atlas) = (d.load("level.tmx")?, d.load("sprites.json")?);
        d.set_background(Color::hex(0x2e3d57));
        let hills = d.add(me, Node::group().parallax(0.4));
        for hill in 0..9 {
            d.add(
                hills,
                Shape::circle(d.random(60.0..120.0)).color(Color::hex(0x263349)).at([hill as f32 * 90.0, 0.0]),
            );
        }
        let map = d.add(me, TileMap::new(level.clone()));
        d.add_body(map, Body::from_map(&level, "ground")?.follow_edits())?;

        let mut start = Vec2::ZERO;
        for object in level.objects() {
            let (thing, name) = match object.class.as_str() {
                "gem" => (Thing::Gem, "gem"),
                "slime" => (Thing::Slime, "slime"),
                "goal" => (Thing::Goal, "ember"),
                _ => {
                    start = object.position;
                    continue;
                }
            };
            let node = d.add(me, Sprite::new(atlas.image(name)?).at(object.position).with(thing));
            d.add_body(node, Body::kinematic(Collider::circle(6.0).sensor()))?;
            d.run(node, animate(&atlas.animation(name)?).forever());
            if let Thing::Slime = thing {
                d.translate(node, [0.0, -3.0]);
                d.run(node, move_by(2.0, [56.0, 0.0]).then(move_by(2.0, [-56.0, 0.0])).forever());
            }
        }

        let hero = d.add(me, Sprite::new(atlas.image("keeper")?).at(start).name("hero"));
        d.add_body(hero, Body::character(Collider::capsule([10.0, 15.0])))?;
        d.add(me, Camera::new().follow(hero).lag(0.15).bounds(level.bounds()));
        d.bindings_mut().bind("jump", Key::Space).bind("jump", Key::Up).bind("jump", PadButton::South);
        d.schedule_fixed_update(me, Self::steer);
        d.listen_to(hero, me, Self::touch);
        d.listen(me, move |_, d, key: &KeyDown| {
            if key.code == Key::B {
                d.set_bodies_visible(me, true)
            }
        });
        let status = Label::new("Reach the flame").font(d.load("font.fnt")?).at([200.0, 228.0]).fixed_to_screen();
        Ok(Self {
            me,
            hero,
            walk: d.run(hero, animate(&atlas.animation("keeper")?).forever()),
            start,
            status: d.add(me, status),
            gems: 0,
            last_on_ground: f64::MIN,
            last_jump_press: f64::MIN,
        })
    }

    fn steer(&mut self, d: &mut Director, _: f32) -> Result<()> {
        let (way, now, mut rise) = (d.input().arrows(), d.time(), d.velocity(self.hero).y);
        if d.is_on_ground(self.hero) {
            self.last_on_ground = now;
        }
        if d.input().pressed("jump") {
            self.last_jump_press = now;
        }
        if self.last_on_ground.min(self.last_jump_press) > now - GRACE {
            rise = JUMP;
            self.last_jump_press = f64::MIN;
        } else if d.input().released("jump") {
            rise = rise.min(JUMP / 3.0);
        }
        if way.y < -0.5 {
            d.drop_through(self.hero);
        }
        d.set_velocity(self.hero, [(way.x * 1.5).clamp(-1.0, 1.0) * WALK, rise]);
        d.set_speed(self.walk, way.x.abs());
        if d[self.hero].position.y < -30.0 { self.go_back(d) } else { Ok(()) }
    }

    fn touch(&mut self, d: &mut Director, contact: &Contact) -> Result<()> {
        let falling = d.velocity(self.hero).y < -40.0;
        match d.cast::<Thing>(contact.other).and_then(|thing| d.content(thing)) {
            Some(Thing::Gem) => {
                self.gems += 1;
                d.set_text(self.status, format_args!("Gems {}", self.gems));
                d.play(&d.load("gem.wav")?);
                d.remove(contact.other);
            }
            Some(Thing::Slime) if falling => {
                d.remove_body(contact.other);
                d.run(contact.other, scale_to(0.15, [1.6, 0.0]).then(remove_self()));
                d.set_velocity(self.hero, [0.0, JUMP * 0.8]);
                d.play(&d.load("hit.wav")?);
            }
            Some(Thing::Slime) => self.go_back(d)?,
            Some(Thing::Goal) => {
                d.remove(contact.other);
                d.set_text(self.status, format_args!("You made it, with {} gems!", self.gems));
                d.play(&d.load("level.wav")?);
                d.schedule(self.me, Timer::once(2.5), |_, d| {
                    d.transition(Transition::fade(0.8, Color::BLACK));
                    d.replace_scene(Self::new).map(drop)
                });
            }
            None => {}
        }
        Ok(())
    }

    fn go_back(&self, d: &mut Director) -> Result<()> {
        d[self.hero].position = self.start;
        d.set_velocity(self.hero, Vec2::ZERO);
        d.run(self.hero, blink(0.8, 4));
        d.play(&d.load::<Sound>("hit.wav")?.pitch(0.5));
        Ok(())
    }
}
