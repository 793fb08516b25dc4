//! The benchmark's scenes, written as a game would write them: on the public API, one node a sprite.

mod lights;
mod pile;
mod skeletons;

use pile::Pile;
use proscenium::paths::PathGrid;
use proscenium::prelude::*;
use scenes::{BACKGROUND, Bunny, FAN_OUT, Rng, Scene, TEXTURE, WINDOW, horde};

/// The root of a benchmark scene.
pub struct Bench {
    image: Image,
    rng: Rng,
    size: [f32; 2],
    sprites: Vec<Id<Bouncer>>,
    /// The calls that the `timers` or the `tasks` scene has had.
    rings: u64,
}
impl Behavior for Bench {}

struct Bouncer(Bunny);
impl Behavior for Bouncer {}

/// One of the `crowd`, with its speed.
struct Walker(f32);
impl Behavior for Walker {}

/// The scenes have y pointing down.
fn place([x, y]: [f32; 2]) -> Vec2 {
    vec2(x, WINDOW[1] as f32 - y)
}

impl Bench {
    /// Builds `scene` with `count` of whatever it counts.
    pub fn new(d: &mut Director, me: Id<Self>, scene: Scene, count: usize) -> Result<Self> {
        let [r, g, b] = BACKGROUND;
        d.set_background(Color::from_bytes([r, g, b, 255]));
        let image = Image::new(Pixels::new(TEXTURE[0], TEXTURE[1], scenes::texture())?);
        let mut bench = Self { image, rng: Rng::default(), size: scene.sprite_size(), sprites: Vec::new(), rings: 0 };
        match scene {
            Scene::Bunnies | Scene::Specks | Scene::Churn | Scene::Sorted => bench.bouncers(d, me, scene, count),
            Scene::Horde => bench.horde(d, me, count),
            Scene::Static | Scene::World => bench.still(d, me, scene, count),
            Scene::Updates | Scene::Scripts => bench.updates(d, me, scene, count)?,
            Scene::Edits => bench.edits(d, me, count),
            Scene::Tree => bench.tree(d, me, count),
            Scene::Actions => bench.actions(d, me, count),
            Scene::Timers => bench.timers(d, me, count),
            Scene::Tasks => bench.tasks(d, me, count),
            Scene::Crowd => bench.crowd(d, me, count)?,
            Scene::Bodies => Pile::new(count).build(d, me.untyped(), &bench.image)?,
            Scene::Rapier => Pile::new(count).build_bare(d, me.untyped(), &bench.image),
            Scene::List => list(d, me, count, bench.image.clone()),
            Scene::Lights => lights::build(d, me.untyped(), count, &mut bench.rng)?,
            Scene::Skeletons => skeletons::build(d, me.untyped(), count, &bench.image, &mut bench.rng)?,
            Scene::Tiles => tiles(d, me, count)?,
            Scene::Particles => bench.particles(d, me, count),
            Scene::Mixed => bench.mixed(d, me, count)?,
        }
        Ok(bench)
    }

    fn sprite(&self, bunny: Bunny) -> NodeBuilder<Sprite> {
        Sprite::new(self.image.clone()).size(self.size).at(place([bunny.x, bunny.y]))
    }

    fn add_bouncers(&mut self, d: &mut Director, me: Id<Self>, bunnies: Vec<Bunny>) {
        for bunny in bunnies {
            self.sprites.push(d.add(me, self.sprite(bunny).with(Bouncer(bunny))));
        }
    }

    fn bouncers(&mut self, d: &mut Director, me: Id<Self>, scene: Scene, count: usize) {
        let bunnies = scenes::populate(scene, count, &mut self.rng);
        self.add_bouncers(d, me, bunnies);
        d.set_sort_by_y(me, scene == Scene::Sorted);
        d.schedule_update(me, move |bench, d, _| {
            if scene == Scene::Churn {
                let born = scenes::churn(&mut bench.sprites, &mut bench.rng, |sprite| d.remove(sprite));
                bench.add_bouncers(d, me, born);
            }
            bounce(d);
        });
    }

    fn horde(&mut self, d: &mut Director, me: Id<Self>, count: usize) {
        let [width, height] = horde::FRAME;
        let walk = Animation::new(self.image.grid(width, height), horde::FRAME_SECONDS);
        let spawn = move |d: &mut Director, rng: &mut Rng| {
            let horde::Walker { bunny, pace, .. } = horde::Walker::random(rng);
            let sprite = Sprite::new(walk.frames()[0].0.clone()).size([2.0, 2.0]).at(place([bunny.x, bunny.y]));
            let walker = d.add(me, sprite.with(Bouncer(bunny)));
            d.run(walker, animate(&walk).forever().speed(pace));
            walker
        };
        self.sprites = (0..count).map(|_| spawn(d, &mut self.rng)).collect();
        d.set_sort_by_y(me, true);
        let mut frame = 0;
        d.schedule_update(me, move |bench, d, _| {
            for _ in 0..horde::turnover(count, frame) {
                let dead = bench.rng.below(count);
                d.remove(bench.sprites[dead]);
                bench.sprites[dead] = spawn(d, &mut bench.rng);
            }
            bounce(d);
            frame += 1;
        });
    }

    fn still(&mut self, d: &mut Director, me: Id<Self>, scene: Scene, count: usize) {
        for bunny in scenes::populate(scene, count, &mut self.rng) {
            d.add(me, self.sprite(bunny));
        }
        if scene == Scene::World {
            pan(d, me, count);
        }
    }

    fn edits(&mut self, d: &mut Director, me: Id<Self>, count: usize) {
        self.still(d, me, Scene::World, count);
        let mut sprites: Vec<Id<Sprite>> = d.all();
        d.schedule_update(me, move |bench, d, _| {
            let [moved, reordered, replaced] = [(); 3].map(|()| bench.rng.below(count));
            d.translate(sprites[moved], [1.0, 0.0]);
            d.reorder(sprites[reordered], 0);
            let newcomer = d.add(me, bench.sprite(Bunny::default()).at(d[sprites[replaced]].position));
            d.remove(std::mem::replace(&mut sprites[replaced], newcomer));
        });
    }

    fn updates(&mut self, d: &mut Director, me: Id<Self>, scene: Scene, count: usize) -> Result<()> {
        let script =
            "return { new = function(_, d, me) d:schedule_update(me, function(_, _, dt) me.x = me.x + dt end) end }";
        d.set_files(Files::memory([("speck.lua", script.as_bytes())]));
        for bunny in scenes::populate(Scene::Static, count, &mut self.rng) {
            if scene == Scene::Scripts {
                d.spawn(me, self.sprite(bunny), Script::file("speck.lua"))?;
            } else {
                let speck = d.add(me, self.sprite(bunny));
                d.schedule_update(speck, move |_, d, dt| d[speck].position.x += dt);
            }
        }
        Ok(())
    }

    fn tree(&mut self, d: &mut Director, me: Id<Self>, count: usize) {
        let mut nodes = vec![d.add(me, self.sprite(Bunny::default()).at(d.screen().center()))];
        for (parent, [x, y]) in (1..count).map(scenes::tree_node) {
            nodes.push(d.add(nodes[parent], self.sprite(Bunny::default()).at([x, -y])));
        }
        nodes.truncate((count - 1).div_ceil(FAN_OUT));
        d.schedule_update(me, move |_, d, dt| nodes.iter().for_each(|&parent| d[parent].rotation -= dt));
    }

    fn actions(&mut self, d: &mut Director, me: Id<Self>, count: usize) {
        for bunny in scenes::populate(Scene::Specks, count, &mut self.rng) {
            let speck = d.add(me, self.sprite(bunny));
            let (home, away, seconds) = (d[speck].position, Bunny::random(&mut self.rng), self.rng.range(0.5, 2.0));
            let leg = |to: Vec2| move_to(seconds, to).ease(Ease::QuadInOut);
            d.run(speck, leg(place([away.x, away.y])).then(leg(home)).forever());
        }
    }

    fn timers(&mut self, d: &mut Director, me: Id<Self>, count: usize) {
        d.add(me, self.sprite(Bunny::default()).at(d.screen().center()));
        for _ in 0..count {
            let node = d.add(me, Node::group());
            d.schedule(node, Timer::every(self.rng.range(10.0, 100.0)), move |_, d| {
                d.content_mut(me).into_iter().for_each(|bench| bench.rings += 1);
            });
        }
    }

    fn tasks(&mut self, d: &mut Director, me: Id<Self>, count: usize) {
        d.add(me, self.sprite(Bunny::default()).at(d.screen().center()));
        for _ in 0..count {
            let seconds = self.rng.range(10.0, 100.0);
            let node = d.add(me, Node::group());
            d.start(node, async move |co| {
                loop {
                    co.seconds(seconds).await;
                    co.with(|_, d| d.content_mut(me).map(|bench| bench.rings += 1));
                }
            });
        }
    }

    fn particles(&mut self, d: &mut Director, me: Id<Self>, count: usize) {
        // They are born faster than they die, so the emitter stays full.
        let effect =
            Effect::new().image(self.image.clone()).stream(count as f32, f32::INFINITY).life(Spread::new(2.0, 0.5));
        let mut effect =
            effect.area([300.0, 200.0]).speed(Spread::new(20.0, 10.0)).gravity([0.0, -5.0]).sizes(2.0, 2.0);
        effect.capacity = count as u32;
        d.add(me, Emitter::new(effect).prewarm(4.0).at(d.screen().center()));
    }

    fn crowd(&mut self, d: &mut Director, me: Id<Self>, count: usize) -> Result<()> {
        let grid = town(&mut self.rng)?;
        let open: Vec<Vec2> = grid.cells().filter(|&cell| !grid.is_wall(cell)).map(|cell| grid.center(cell)).collect();
        for _ in 0..count {
            let speck = self.sprite(Bunny::default()).at(open[self.rng.below(open.len())]);
            d.add(me, speck.with(Walker(self.rng.range(20.0, 60.0))));
        }
        let mut field = grid.flow_to(open[self.rng.below(open.len())]);
        d.schedule_update(me, move |bench, d, dt| {
            if d.frame_count() % 60 == 59 {
                field = grid.flow_to(open[bench.rng.below(open.len())]);
            }
            d.each_mut(|_, Walker(speed), node| node.position += field.direction(node.position) * (*speed * dt));
        });
        Ok(())
    }

    fn mixed(&mut self, d: &mut Director, me: Id<Self>, count: usize) -> Result<()> {
        let paint = |number: u32| {
            let (side, color) = (
                6 + number % 8,
                Color::rgb((number % 4) as f32 / 3.0, (number / 4 % 4) as f32 / 3.0, (number / 16) as f32 / 3.0),
            );
            Pixels::from_fn(side, side, |x, y| if (x + y) % 5 == 0 { Color::WHITE } else { color }).map(Image::new)
        };
        let images = (0..64).map(paint).collect::<Result<Vec<_>>>()?;
        let mut labels = Vec::new();
        for (number, bunny) in scenes::populate(Scene::Specks, count, &mut self.rng).into_iter().enumerate() {
            d.add(
                me,
                Sprite::new(images[self.rng.below(64)].clone()).at(place([bunny.x, bunny.y])).with(Bouncer(bunny)),
            );
            while labels.len() < (number + 1) * 200 / count {
                let spot = Bunny::random(&mut self.rng);
                labels.push(d.add(
                    me,
                    Label::new(format!("Label {}", labels.len())).font_size(14.0).at(place([spot.x, spot.y])),
                ));
            }
        }
        d.schedule_update(me, move |_, d, _| {
            bounce(d);
            labels.iter().step_by(10).zip(0..).for_each(|(&label, offset)| d.set_text(label, d.frame_count() + offset));
        });
        Ok(())
    }
}

fn bounce(d: &mut Director) {
    d.each_mut(|_, Bouncer(bunny), node| {
        bunny.step();
        node.position = place([bunny.x, bunny.y]);
    });
}

/// The grid of `crowd`: 256 by 256 cells in the middle of the window, with 200 houses.
fn town(rng: &mut Rng) -> Result<PathGrid> {
    let [width, height] = WINDOW.map(|side| side as f32);
    let mut grid = PathGrid::new([256, 256], Vec2::splat(height / 256.0))?.at([(width - height) / 2.0, 0.0]);
    for _ in 0..200 {
        let [left, top, columns, rows] = [256, 256, 12, 12].map(|most| rng.below(most) as i32);
        for row in top..top + rows + 2 {
            for column in left..left + columns + 2 {
                grid.set_wall([column, row], true);
            }
        }
    }
    Ok(grid)
}

fn tiles(d: &mut Director, me: Id<Bench>, count: usize) -> Result<()> {
    let (columns, [width, height]) = (scenes::world_columns(count), scenes::CELL);
    let rows = count.div_ceil(columns);
    let ids: Vec<&str> = (0..columns * rows).map(|cell| if cell < count { "1" } else { "0" }).collect();
    let map = format!(
        r#"<map width="{columns}" height="{rows}" tilewidth="{width}" tileheight="{height}">
        <tileset firstgid="1"><tile id="0"><image source="tile.png"/></tile></tileset>
        <layer><data encoding="csv">{}</data></layer></map>"#,
        ids.join(",")
    );
    let tile = Pixels::new(TEXTURE[0], TEXTURE[1], scenes::texture())?.to_png()?;
    d.set_files(Files::memory([("map.tmx", map.into_bytes()), ("tile.png", tile)]));
    d.add(me, TileMap::new(d.load("map.tmx")?).at(place([0.0, (rows * height) as f32])));
    pan(d, me, count);
    Ok(())
}

/// Adds the camera of `world`.
fn pan(d: &mut Director, me: Id<Bench>, count: usize) {
    let camera = d.add(me, Camera::new());
    let look = move |d: &mut Director| {
        let [left, top] = scenes::world_camera(count, d.frame_count() as usize + 1);
        d[camera].position = place([left + WINDOW[0] as f32 / 2.0, top + WINDOW[1] as f32 / 2.0]);
    };
    look(d);
    d.schedule_update(me, move |_, d, _| look(d));
}

/// It starts in the middle, so that a long list is measured where its offsets are large.
fn list(d: &mut Director, me: Id<Bench>, count: usize, icon: Image) {
    const SPEED: f64 = 600.0;
    // Every number has as many digits, so that a row costs the same to draw whatever the count.
    let list = VirtualList::new(count, 38.0, move |d, row, index| {
        d.add(row, Sprite::new(icon.clone()));
        d.add(row, Label::new(format!("Player {index:07}")));
        d.add(row, Panel::spacer());
        d.add(row, Button::new("Challenge"));
    });
    let list = d.add(me, list.size([500.0, 560.0]).at([400.0, 300.0]));
    let mut travelled = 0.0;
    d.schedule_update(me, move |_, d, dt| {
        let Some(list) = d.content_mut(list) else { return };
        let reach = list.reach();
        travelled += SPEED * f64::from(dt);
        list.set_offset(reach - ((reach / 2.0 + travelled) % (2.0 * reach).max(1.0) - reach).abs());
    });
}
