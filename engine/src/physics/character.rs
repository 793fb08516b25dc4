//! The character controller.

use super::collider::is_one_way;
use super::{Body, ours, theirs};
use glam::Vec2;
use rapier2d::control::{CharacterLength, KinematicCharacterController};
use rapier2d::parry::query::{self, ShapeCastOptions};
use rapier2d::prelude::{Collider, ColliderHandle, PhysicsWorld, QueryFilter, RigidBodyHandle, Vector};

/// The pixels that a character keeps from all else, and from its floor. A cast that starts right at the gap gives
/// a random normal, so the floor must lie beyond it.
const GAP: f32 = 0.04;
const HOVER: f32 = 0.12;
/// How far it is drawn down to stay on a slope.
const SNAP: f32 = 6.0;

pub(super) struct Character {
    pub velocity: Vec2,
    pub on_ground: bool,
    /// The seconds for which it still falls through one-way platforms.
    pub dropping: f32,
    /// What it met in the last step, each with the direction in which that pushes.
    pub touched: Vec<(ColliderHandle, Vec2)>,
    gravity_scale: f32,
    max_slope: f32,
}

impl Character {
    pub fn new(body: &Body) -> Self {
        Self {
            velocity: body.velocity,
            on_ground: false,
            dropping: 0.0,
            touched: Vec::new(),
            gravity_scale: body.gravity_scale,
            max_slope: body.max_slope,
        }
    }

    pub fn walk(&mut self, world: &mut PhysicsWorld, handle: RigidBodyHandle, dt: f32) {
        let body = &world.bodies[handle];
        let gravity = ours(world.gravity) * self.gravity_scale;
        if !body.is_enabled() {
            return;
        }
        let Some(own) = body.colliders().first().map(|&own| &world.colliders[own]) else { return };
        let mut placement = *body.position() * own.position_wrt_parent().copied().unwrap_or_default();
        let shape = own.shape();
        let (start, up) = (placement.translation, (-gravity).normalize_or(Vec2::Y));
        let walking = self.on_ground && self.velocity.dot(up) <= 0.0;
        let fall = if walking { Vec2::ZERO } else { gravity * dt };
        let wish = (self.velocity + fall / 2.0) * dt;
        self.velocity += fall;
        self.dropping -= dt;

        // A one-way platform only counts once the character is clear of it, and above it.
        let dropping = self.dropping > 0.0;
        let blocks = |_: ColliderHandle, other: &Collider| {
            let above = || {
                query::contact(other.position(), other.shape(), &placement, shape, f32::MAX)
                    .ok()
                    .flatten()
                    .is_some_and(|contact| contact.dist > -0.5 && contact.normal1.y > 0.1)
            };
            !is_one_way(other) || (!dropping && above())
        };
        let filter = QueryFilter::new()
            .exclude_rigid_body(handle)
            .exclude_sensors()
            .groups(own.collision_groups())
            .predicate(&blocks);
        let queries = world.query_pipeline_with_filter(filter);
        let controller = KinematicCharacterController {
            up: theirs(up),
            offset: CharacterLength::Absolute(GAP),
            max_slope_climb_angle: self.max_slope,
            min_slope_slide_angle: self.max_slope,
            snap_to_ground: None,
            normal_nudge_factor: 0.01,
            ..Default::default()
        };
        let mut hits = Vec::new();
        let mut end = placement;
        end.translation +=
            controller.move_shape(dt, &queries, shape, &placement, theirs(wish), |hit| hits.push(hit)).translation;
        self.touched.clear();
        self.touched.extend(hits.iter().map(|hit| (hit.handle, ours(hit.hit.normal1))));

        let is_floor = |normal: Vec2| normal.dot(up) >= self.max_slope.cos() - 1e-3;
        let reach = if walking && gravity != Vec2::ZERO { SNAP.max(wish.length() * 1.5) } else { HOVER * 2.0 };
        let options = ShapeCastOptions {
            max_time_of_impact: reach,
            target_distance: 0.0,
            stop_at_penetration: false,
            compute_impact_geometry_on_penetration: true,
        };
        let floor = queries
            .cast_shape(&end, theirs(-up), shape, options)
            .filter(|(_, hit)| is_floor(ours(hit.normal1)) && self.velocity.dot(up) <= 0.0);
        self.on_ground = floor.is_some();
        if let Some((floor, hit)) = floor {
            end.translation -= theirs(up) * (hit.time_of_impact - HOVER);
            self.velocity -= up * self.velocity.dot(up);
            self.touched.push((floor, ours(hit.normal1)));
            // It rides a moving platform. The controller only does so for one that is moved by velocity.
            if let Some(platform) =
                world.colliders[floor].parent().map(|parent| &world.bodies[parent]).filter(|body| body.is_kinematic())
            {
                end.translation += platform.next_position().translation - platform.translation();
            }
        }
        for &(_, normal) in self.touched.iter().filter(|touch| !is_floor(touch.1)) {
            // A steep slope is a wall, which must not turn a run into a jump.
            let normal = if normal.dot(up) > 0.0 && self.on_ground {
                normal.reject_from(up).normalize_or_zero()
            } else {
                normal
            };
            self.velocity -= normal * self.velocity.dot(normal).min(0.0);
        }
        let mass = body.mass();
        let pushed: Vec<(RigidBodyHandle, Vector)> = hits
            .iter()
            .filter_map(|hit| Some((world.colliders[hit.handle].parent()?, hit.hit.normal1)))
            .filter(|&(other, normal)| world.bodies[other].is_dynamic() && !is_floor(ours(normal)))
            .collect();
        placement = *body.position();
        placement.translation += end.translation - start;
        world.bodies[handle].set_next_kinematic_position(placement);
        for (other, normal) in pushed {
            let other = &mut world.bodies[other];
            let closing = (other.linvel() - theirs(wish) / dt).dot(normal).max(0.0);
            other.apply_impulse(-normal * closing * mass * other.mass() / (mass + other.mass()).max(1e-6), true);
        }
    }
}
