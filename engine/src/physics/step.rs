//! One fixed step of a world.

use super::character::Buffers;
use super::filters::Filters;
use super::link::{Links, Motion};
use super::place::{Place, nearest_angle};
use super::speed::Travel;
use super::ties::Ties;
use super::world::World;
use super::{ours, theirs};

/// rapier's default.
const SOLVER_PASSES: u32 = 4;

/// Room that a step reuses.
#[derive(Default)]
pub(super) struct Scratch {
    pub travels: Vec<Travel>,
    pub character: Buffers,
}

impl World {
    pub fn step(&mut self, links: &mut Links, ties: &mut Ties, scratch: &mut Scratch, dt: f32) {
        self.time += f64::from(dt);
        self.step_length = dt;
        self.extend_trails(links, self.time, dt, true);
        self.steer(links, dt);
        self.apply_forces(links, dt);
        let mut substeps = self.guard_against_tunnelling(links, &mut scratch.travels, dt);
        // A joint only tells what it bore in the solver's last pass. So where one can break, each pass is a substep.
        let passes = if ties.begin_step(self) { 1 } else { SOLVER_PASSES };
        substeps = substeps.max(SOLVER_PASSES / passes);
        self.rapier.integration_parameters.num_solver_iterations = passes as usize;
        self.rapier.integration_parameters.dt = dt / substeps as f32;
        for substep in 0..substeps {
            if substep > 0 {
                self.note_velocities(links);
            }
            self.rapier.step_with_events(&Filters { links }, &self.contacts.inbox);
            self.contacts.read(&self.rapier, links, &self.led);
            ties.break_overloaded(self, links);
        }
        self.unsorted.clear();
        self.end_forces(links);
        self.read_places(links);
        self.move_characters(links, &mut scratch.character, dt);
        self.cross_sensors(links);
        self.contacts.end_step();
    }

    fn apply_forces(&mut self, links: &mut Links, dt: f32) {
        for &entry in &self.stirred {
            let Some(link) = links.at(entry).filter(|link| link.push != Motion::default()) else { continue };
            if let Some(seat) = link.seat.filter(|_| link.is_dynamic()) {
                let body = &mut self.rapier.bodies[seat.handle];
                body.add_force(theirs(link.push.linear / dt), true);
                body.add_torque(link.push.angular / dt, true);
            }
        }
    }

    fn end_forces(&mut self, links: &mut Links) {
        for entry in self.stirred.drain(..) {
            let Some(link) = links.at(entry) else { continue };
            link.stirred = false;
            if let Some(seat) = link.seat.filter(|_| link.push != Motion::default()) {
                link.push = Motion::default();
                let body = &mut self.rapier.bodies[seat.handle];
                body.reset_forces(false);
                body.reset_torques(false);
            }
        }
    }

    fn note_velocities(&self, links: &mut Links) {
        for handle in self.rapier.islands.active_bodies() {
            let body = &self.rapier.bodies[handle];
            if body.is_dynamic() {
                links.all[body.user_data as usize].motion = Motion::of(body);
            }
        }
    }

    fn read_places(&mut self, links: &mut Links) {
        for &entry in &self.moving {
            if let Some(link) = links.at(entry) {
                link.places[0] = link.places[1];
            }
        }
        for handle in self.rapier.islands.active_bodies() {
            let body = &self.rapier.bodies[handle];
            let link = &mut links.all[body.user_data as usize];
            let Some(seat) = link.seat.filter(|_| body.is_dynamic()) else { continue };
            let last = link.places[1];
            let rotation =
                if link.upright { last.rotation } else { nearest_angle(body.rotation().angle(), last.rotation) };
            link.places = [last, Place { position: ours(body.translation()), rotation }];
            if !std::mem::replace(&mut link.listed, true) {
                self.moving.push(seat.entry);
            }
        }
        // Going by its velocity has left a kinematic body a rounding error away from its goal.
        for index in 0..self.led.len() {
            if let Some(link) = links.at(self.led[index]) {
                self.put_body(link);
            }
        }
    }
}
