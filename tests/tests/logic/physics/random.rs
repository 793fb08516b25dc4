//! Characters and thrown bodies in random rooms: none sticks, sinks or tunnels.

use super::*;
use proptest::prelude::*;

/// Anticlockwise.
type Outline = Vec<Vec2>;

struct Room {
    game: Tester,
    /// The corners of its walls, which are lines.
    walls: Outline,
    /// The convex rocks in it.
    rocks: Vec<Outline>,
    platforms: Vec<Id>,
}

fn sides(outline: &Outline) -> impl Iterator<Item = (Vec2, Vec2)> {
    outline.iter().copied().zip(outline.iter().copied().cycle().skip(1))
}

/// How far a point is outside a figure. It is negative inside.
fn distance(outline: &Outline, point: Vec2) -> f32 {
    let to_side = |(a, b): (Vec2, Vec2)| {
        point.distance(a.lerp(b, ((point - a).dot(b - a) / a.distance_squared(b)).clamp(0.0, 1.0)))
    };
    let crosses = |&(a, b): &(Vec2, Vec2)| {
        (a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
    };
    let nearest = sides(outline).map(to_side).fold(f32::MAX, f32::min);
    if sides(outline).filter(crosses).count() % 2 == 1 { -nearest } else { nearest }
}

impl Room {
    fn new(seed: u64, gravity: Vec2) -> Self {
        let (mut game, scene) = tested(App::new(""));
        game.set_seed(seed);
        game.set_gravity(scene, gravity);
        let center = game.random(Rect::centered(Vec2::ZERO, [8000.0, 8000.0]));
        let ring = |game: &Tester, center: Vec2, corners: u8, radii: std::ops::Range<f32>| -> Outline {
            let angle =
                |corner: u8| (f32::from(corner) + game.random(0.0..0.6)) * std::f32::consts::TAU / f32::from(corners);
            (0..corners).map(|corner| center + Vec2::from_angle(angle(corner)) * game.random(radii.clone())).collect()
        };
        let walls = ring(&game, center, 12, 260.0..380.0);
        body(&mut game, Vec2::ZERO, Body::fixed(Collider::line(walls.iter().copied().chain([walls[0]]))));
        let spot = |game: &Tester| game.random(Rect::centered(center, [360.0, 360.0]));
        let rocks: Vec<_> = (0..6).map(|_| ring(&game, spot(&game), game.random(3..7), 40.0..40.001)).collect();
        for rock in &rocks {
            body(&mut game, Vec2::ZERO, Body::fixed(Collider::polygon(rock.clone())));
        }
        // Platforms keep clear of all else, so that they crush nothing.
        let mut room = Self { game, walls, rocks, platforms: Vec::new() };
        for _ in 0..200 {
            let [from, to] = [(); 2].map(|()| spot(&room.game));
            if room.platforms.is_empty()
                && (0..=20u8).all(|at| room.clearance(from.lerp(to, f32::from(at) / 20.0)) > 75.0)
            {
                let platform = body(&mut room.game, from, Body::kinematic(Collider::rect([60.0, 8.0])));
                let seconds = room.game.random(0.5..2.0);
                room.game.run(platform, move_to(seconds, to).then(move_to(seconds, from)).forever());
                room.platforms.push(platform);
            }
        }
        room
    }

    /// How far a point is from the walls and rocks. It is negative within a rock or outside the room.
    fn clearance(&self, point: Vec2) -> f32 {
        self.rocks.iter().map(|rock| distance(rock, point)).fold(-distance(&self.walls, point), f32::min)
    }

    fn free_spot(&mut self) -> Vec2 {
        loop {
            let spot = self.game.random(Rect::centered(self.walls.iter().sum::<Vec2>() / 12.0, [500.0, 500.0]));
            if self.clearance(spot) > 15.0 && self.game.colliders_in(&Collider::circle(15.0), spot, 1).is_empty() {
                return spot;
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_character_neither_sticks_sinks_nor_tunnels(seed: u64, rate in 0..3usize, shape in 0..3usize, mode in 0..3usize) {
        let gravity = [Vec2::ZERO, vec2(0.0, -980.0), vec2(500.0, 700.0)][mode];
        let up = (-gravity).normalize_or_zero();
        let mut room = Room::new(seed, gravity);
        let collider = [Collider::circle(6.0), Collider::capsule([12.0, 20.0]), Collider::rect([12.0, 20.0])][shape].clone();
        let spot = room.free_spot();
        let walker = body(&mut room.game, spot, Body::character(collider.clone()));
        let wish = Rc::new(std::cell::Cell::new(Vec2::ZERO));
        let wished = wish.clone();
        room.game.schedule_fixed_update(walker, move |_, d, _| {
            let rise = if d.is_on_ground(walker) { wished.get().dot(up).max(0.0) } else { d.velocity(walker).dot(up) };
            d.set_velocity(walker, wished.get() + up * (rise - wished.get().dot(up)));
        });
        for _ in 0..24 {
            let speed = if room.game.random(0..6) == 0 { 3000.0 } else { room.game.random(40.0..400.0) };
            wish.set(Vec2::from_angle(room.game.random(0.0..7.0)) * speed);
            for _ in 0..RATES[rate] / 3 {
                room.game.step(1.0 / f32::from(RATES[rate]))?;
            }
            // A node between two steps may cut a corner, so this looks at the body itself.
            let game = &mut room.game;
            let places = Rc::new(RefCell::new(Vec::new()));
            let noted = places.clone();
            let scene = game.scene().unwrap();
            let noting = game.schedule_fixed_update(scene, move |_, d, _| {
                noted.borrow_mut().push((d[walker].position, d.contacts(walker)));
            });
            watch(game, RATES[rate], 0.1, |_| {});
            game.cancel(noting);
            for pair in places.borrow().windows(2) {
                let [(from, _), (to, contacts)] = pair else { unreachable!() };
                prop_assert!(room.clearance(*to) > 5.8, "it sank to {}", room.clearance(*to));
                // It stands still only where what it touches takes up all of its wish.
                let way = (wish.get() - up * wish.get().dot(up)).normalize();
                let against: Vec<_> = contacts.iter().map(|contact| contact.normal).filter(|normal| normal.dot(way) < 0.0).collect();
                let is_held = match against[..] {
                    [] => false,
                    [only] if mode == 0 => only.dot(way) < -0.98 || contacts.len() > 1,
                    _ => mode == 0 || against.iter().any(|normal| normal.dot(up) < 0.65) || contacts.len() > 1,
                };
                let pace = wish.get().dot(way) / 60.0;
                let rides = contacts.iter().any(|contact| room.platforms.contains(&contact.other));
                prop_assert!(from.distance(*to) > pace * 0.1 || is_held || rides, "it stuck at {to}, going {way}, on {contacts:?}");
            }
        }
    }

    #[test]
    fn thrown_bodies_neither_sink_nor_tunnel_and_end_up_resting_on_something(seed: u64, rate in 0..3usize) {
        let mut room = Room::new(seed, vec2(0.0, -980.0));
        let mut thrown = Vec::new();
        for shape in [Collider::circle(5.0), Collider::rect([10.0, 16.0]), Collider::capsule([10.0, 20.0])].iter().cycle().take(6) {
            let velocity = Vec2::from_angle(room.game.random(0.0..7.0)) * room.game.random(100.0..4000.0);
            let (spot, bounce) = (room.free_spot(), room.game.random(0.0..0.7));
            thrown.push(body(&mut room.game, spot, Body::dynamic(shape.clone().bounce(bounce)).velocity(velocity)));
        }
        for _ in 0..RATES[rate] * 5 {
            room.game.step(1.0 / f32::from(RATES[rate]))?;
            for &node in &thrown {
                prop_assert!(room.clearance(room.game[node].position) > 0.0, "{node:?} went through at {}", room.game.time());
            }
        }
        for &node in thrown.iter().filter(|&&node| room.game.velocity(node) == Vec2::ZERO) {
            prop_assert!(room.clearance(room.game[node].position) > 4.0, "{node:?} sank");
            prop_assert!(room.game.contacts(node).iter().any(|contact| contact.normal.y > 0.0), "{node:?} hangs in the air");
        }
    }
}
