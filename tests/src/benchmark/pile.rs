//! A pile of boxes, with the engine's bodies or in rapier alone.

use proscenium::prelude::*;
use rapier2d::prelude::{ColliderBuilder, PhysicsWorld, RigidBodyBuilder, Vector};
use scenes::{Rng, WINDOW};

const SIDE: f32 = 16.0;
/// From one box to the next at the start.
const PITCH: f32 = 20.0;

pub(super) struct Pile {
    /// The floor and the two walls of the bin.
    walls: [Rect; 3],
    boxes: Vec<Vec2>,
    area: Rect,
}

impl Pile {
    pub fn new(count: usize) -> Self {
        let columns = (count as f32 * 2.0).sqrt().ceil() as usize;
        let size = vec2(columns as f32 + 1.0, count.div_ceil(columns) as f32 + 1.0) * PITCH;
        let mut rng = Rng::default();
        let place = |number: usize| {
            let cell = vec2((number % columns) as f32 + (number / columns % 2) as f32 / 2.0, (number / columns) as f32);
            (cell + 0.75) * PITCH + vec2(rng.range(-1.5, 1.5), 0.0)
        };
        let floor = Rect::new([0.0, -PITCH], [size.x, PITCH]);
        let [left, right] = [-PITCH, size.x].map(|x| Rect::new([x, 0.0], [PITCH, size.y]));
        Self { walls: [floor, left, right], boxes: (0..count).map(place).collect(), area: Rect::new(Vec2::ZERO, size) }
    }

    pub fn build(&self, d: &mut Director, scene: Id, image: &Image) -> Result<()> {
        d.add(scene, Camera::new().scale(WINDOW[0] as f32 / self.area.size().x).at(self.area.center()));
        for wall in self.walls {
            let node = d.add(scene, Node::group().at(wall.center()));
            d.add_body(node, Body::fixed(Collider::rect(wall.size())))?;
        }
        for &place in &self.boxes {
            let node = d.add(scene, Sprite::new(image.clone()).size([SIDE, SIDE]).at(place));
            d.add_body(node, Body::dynamic(Collider::rect([SIDE, SIDE])))?;
        }
        Ok(())
    }

    pub fn build_bare(&self, d: &mut Director, scene: Id, image: &Image) {
        let vector = |vector: Vec2| Vector::new(vector.x, vector.y);
        let mut world = PhysicsWorld::new();
        world.gravity = Vector::new(0.0, -980.0);
        world.integration_parameters.length_unit = 100.0;
        for wall in self.walls {
            let shape = ColliderBuilder::cuboid(wall.size().x / 2.0, wall.size().y / 2.0);
            world.insert(RigidBodyBuilder::fixed().translation(vector(wall.center())), shape);
        }
        for &place in &self.boxes {
            let shape = ColliderBuilder::cuboid(SIDE / 2.0, SIDE / 2.0).density(1.0 / 1024.0);
            world.insert(RigidBodyBuilder::dynamic().translation(vector(place)), shape);
        }
        d.add(scene, Sprite::new(image.clone()).at(d.screen().center()));
        d.schedule_fixed_update(scene, move |_, _, _| world.step());
    }
}
