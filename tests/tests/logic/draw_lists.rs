//! Random edits of scenes large enough to have many runs, with every invariant of the draw lists checked as they go.
//! `MODEL_SEEDS` asks for a longer run.

use super::*;

struct Mover;
impl Behavior for Mover {}

/// Draws a number of quads, and asks for the view or the pixel scale if that is odd or a multiple of three.
struct Bars(u32);

impl Owner for Bars {
    type State = ();
}

impl Drawable for Bars {
    fn draw(&mut self, canvas: &mut Canvas) {
        let width = if self.0.is_multiple_of(3) { canvas.pixel_scale().recip() } else { 1.0 };
        let start = if self.0 % 2 == 1 { canvas.view().center() } else { Vec2::ZERO };
        for bar in 0..self.0 {
            canvas.color(Rect::new(start + Vec2::X * bar as f32, [width, 9.0]), Color::RED);
        }
    }
}

pub struct Stage {
    scene: Id,
    camera: Id<Camera>,
    images: [Image; 4],
    nodes: Vec<Id>,
}

impl Stage {
    pub fn new(d: &mut Director, scene: Id) -> Result<Self> {
        let camera = d.add(scene, Camera::new());
        // A render target has a texture of its own, which cuts a run into more segments.
        let images = [white(4), Image::render_target(4, 4)?, white(6), white(2).untrimmed(1.0, 0.0, 4, 4)];
        Ok(Self { scene, camera, images, nodes: Vec::new() })
    }

    /// Drops the nodes that have been removed, and returns how many are left.
    pub fn weed(&mut self, d: &Director) -> usize {
        self.nodes.retain(|&node| d.get(node).is_some());
        self.nodes.len()
    }

    fn pick(&self, d: &Director) -> Id {
        let node = self.nodes.get(d.random(0..self.nodes.len().max(1)));
        node.copied().filter(|&node| d.get(node).is_some()).unwrap_or(self.scene)
    }

    fn sprite(&self, d: &Director, image: usize) -> NodeBuilder<Sprite> {
        Sprite::new(self.images[image].clone()).size([4.0, 4.0]).at(d.random(d.screen().grow(900.0)))
    }

    pub fn edit(&mut self, d: &mut Director) {
        let node = self.pick(d);
        let parent = if d.random(0..3) == 0 { self.pick(d) } else { self.scene };
        match d.random(0..27) {
            0 if self.nodes.len() < 2500 => {
                let group = d.add(parent, Node::group());
                self.nodes.push(group);
                for _ in 0..d.random(1..600) {
                    self.nodes.push(d.add(group, self.sprite(d, 0).with(Mover)).untyped());
                }
            }
            1 => self.nodes.push(d.add(parent, self.sprite(d, d.random(0..4)).z(d.random(-1..2))).untyped()),
            2 => self.nodes.push(d.add(parent, NodeBuilder::of(Bars(d.random(0..1500)))).untyped()),
            3 if node != self.scene => d.remove(node),
            4 => {
                for _ in 0..d.random(0..200) {
                    let leaf = self.pick(d);
                    if d.children(leaf).len() == 0 {
                        d.remove(leaf);
                    }
                }
            }
            5 => _ = d.attach(parent, node),
            6 => d[node].z = d.random(-1..2),
            7 => d.reorder(node, d.random(-1..2)),
            8 if node != self.scene => d[node].visible ^= true,
            9 => d[parent].rotation += 0.3,
            10 => d[node].opacity = d.random(0.0..1.0),
            11 => d.translate(node, d.random(Rect::centered([0.0, 0.0], [900.0, 900.0]))),
            12 => d.set_sort_by_y(d.parent(node).unwrap_or(parent), d.random(0..2) == 0),
            13 => d.set_blend(node, [None, Some(Blend::Add)][d.random(0..2)]),
            14 => d.set_global_z(node, d.random(-1..2) as f32),
            15 => d.set_image(node, self.images[d.random(0..4)].clone()),
            16 => {
                let counts: Vec<(Id<Bars>, u32)> = d.all().into_iter().map(|bars| (bars, d.random(0..1500))).collect();
                if let Some(&(bars, count)) = counts.first() {
                    d.content_mut(bars).unwrap().0 = count;
                }
            }
            17 => d[self.camera].position = d.random(d.screen().grow(900.0)),
            18 => d[self.camera].scale = Vec2::splat(d.random(0.3..3.0)),
            19 => _ = d.nodes_in_circle::<Mover>(d.random(d.screen()), 99.0),
            20 => _ = d.draw_order(),
            21 => {
                let frames = Animation::new(self.images[d.random(0..2)..].to_vec(), 0.02);
                for child in d.children(d.parent(node).unwrap_or(node)).collect::<Vec<_>>() {
                    d.run(child, animate(&frames).times(3).speed(d.random(0.5..2.0)));
                }
            }
            22 => d.each_mut(|_, _: &mut Mover, node| node.z = node.position.y as i32 / 900),
            23 => d.all::<Mover>().into_iter().skip(d.random(0..99)).step_by(99).for_each(|id| d.remove(id)),
            24 => d.visual_mut::<Sprite>(node).into_iter().for_each(|sprite| sprite.set_flip(!sprite.flip()[0], false)),
            _ => drift(d),
        }
    }
}

fn drift(d: &mut Director) {
    d.each_mut(|_, _: &mut Mover, node| node.position += vec2(1.0, node.position.x.sin() * 9.0));
}

#[test]
fn the_draw_lists_keep_their_invariants_through_any_edits() -> Result<()> {
    let mut most_nodes = 0;
    for seed in 0..std::env::var("MODEL_SEEDS").map_or(12, |seeds| seeds.parse().unwrap()) {
        println!("seed {seed}");
        let (mut d, scene) = game();
        d.set_seed(seed);
        let mut stage = Stage::new(&mut d, scene)?;
        for frame in 0..120 {
            if frame % 20 < 6 {
                drift(&mut d);
                d.check_invariants()?;
            }
            for _ in 0..if frame % 20 < 3 { 0 } else { d.random(0..6) } {
                stage.edit(&mut d);
                // The check acts on a change of z, which the next edit must also be left to do.
                if d.random(0..2) == 0 {
                    d.check_invariants()?;
                }
            }
            d.step(0.01)?;
            d.check_invariants()?;
            most_nodes = most_nodes.max(stage.weed(&d));
        }
    }
    assert!(most_nodes > 2000);
    Ok(())
}
