//! The global that holds all bodies, and what it does at each moment of the frame.

use super::Body;
use super::link::{Entry, Link, Links};
use super::place::{Place, Space};
use super::step::Scratch;
use super::ties::Ties;
use super::world::World;
use crate::{Director, Error, Id, Moment, Result};

#[derive(Default)]
pub(super) struct Physics {
    pub links: Links,
    pub worlds: Worlds,
    pub ties: Ties,
    /// The nodes of the map bodies that follow their maps.
    #[cfg(feature = "tiled")]
    pub following: Vec<Id>,
    /// What went wrong in a command or a query. It ends the game at the next frame hook.
    pub error: Option<Error>,
    seatings: u64,
    scratch: Scratch,
}

/// One for each root that has needed one.
#[derive(Default)]
pub(super) struct Worlds(pub Vec<World>);

impl Worlds {
    pub fn get(&self, root: Id) -> Option<&World> {
        self.0.iter().find(|world| world.root == root)
    }

    pub fn get_mut(&mut self, root: Id) -> Option<&mut World> {
        self.0.iter_mut().find(|world| world.root == root)
    }

    pub fn get_or_make(&mut self, root: Id) -> &mut World {
        let found = self.0.iter().position(|world| world.root == root);
        let index = found.unwrap_or_else(|| {
            self.0.push(World::new(root));
            self.0.len() - 1
        });
        &mut self.0[index]
    }

    /// The world in which a body has its seat.
    pub fn of(&mut self, link: &Link) -> Option<&mut World> {
        self.get_mut(link.seat?.root)
    }
}

pub(super) fn misplaced(node: Id, Place { position, rotation }: Place) -> Error {
    Error::Invalid(format!("{node:?} has a body, and cannot be at {position} turned by {rotation}"))
}

impl Physics {
    /// Lends the system to `work`, with all that the game has done to nodes taken up. The first call sets it up.
    pub fn with<R>(d: &mut Director, work: impl FnOnce(&mut Self, &mut Director) -> R) -> R {
        if d.get_global::<Self>().is_none() {
            d.set_global(Self::default());
            Self::hook(d, Moment::BeforeFixedStep, Self::before_step);
            Self::hook(d, Moment::AfterFixedStep, Self::step);
            Self::hook(d, Moment::BeforeActions, Self::interpolate);
            Self::hook(d, Moment::AfterScheduler, Self::end_frame);
        }
        d.with_global(|physics: &mut Self, d| {
            physics.follow_nodes(d);
            work(physics, d)
        })
    }

    fn hook(d: &mut Director, moment: Moment, work: fn(&mut Self, &mut Director)) {
        d.add_frame_hook(moment, move |d| {
            Self::with(d, |physics, d| {
                work(physics, d);
                // A body under one whose node was just moved has to be put back.
                physics.follow_nodes(d);
                physics.error.take().map_or(Ok(()), Err)
            })
        });
    }

    /// Fixed updates find each node where its body is.
    fn before_step(&mut self, d: &mut Director) {
        for world in &mut self.worlds.0 {
            if d.dt_of(world.root) > 0.0 {
                let (end, length) = world.frame;
                world.extend_trails(&mut self.links, end, length, false);
                world.show_last_step(d, &mut self.links);
            }
        }
    }

    fn step(&mut self, d: &mut Director) {
        #[cfg(feature = "tiled")]
        self.follow_maps(d);
        for world in &mut self.worlds.0 {
            let dt = d.dt_of(world.root);
            if dt > 0.0 {
                world.contacts.begin_step(d, &world.rapier, &self.links);
                world.step(&mut self.links, &mut self.ties, &mut self.scratch, dt);
                if world.contacts.has_news() {
                    world.show_last_step(d, &mut self.links);
                    world.contacts.send_news(d);
                }
            }
        }
    }

    fn interpolate(&mut self, d: &mut Director) {
        for world in &mut self.worlds.0 {
            world.show_between_steps(d, &mut self.links);
        }
    }

    fn end_frame(&mut self, d: &mut Director) {
        self.worlds.0.retain(|world| d.get(world.root).is_some() || !world.rapier.bodies.is_empty());
        for world in &mut self.worlds.0 {
            let dt = d.dt_of(world.root);
            let end = world.time + f64::from(d.fixed_fraction_of(world.root) * world.step_length);
            world.frame = (end, dt);
            world.extend_trails(&mut self.links, end, dt, false);
            world.show_riders(d, &mut self.links, dt);
            // Debug lines are seen through the camera of the scene that is on top once this frame has switched scenes.
            let is_on_top = d.scenes().last() == Some(&world.root) || world.root == d.notification_node();
            if is_on_top && d.is_running(world.root) {
                world.draw_outlines(d);
            }
        }
    }

    pub fn add(&mut self, d: &mut Director, node: Id, body: Body) -> Result<()> {
        let refused = |cause: String| Error::Invalid(format!("{node:?} cannot have this body: {cause}"));
        let Some(own) = d.get(node).map(Place::of) else { return Ok(()) };
        let space = Space::around(d, node);
        if !space.to_world(own).is_in_range() {
            return Err(misplaced(node, space.to_world(own)));
        }
        let key = self.links.all.vacant_key();
        #[cfg(feature = "tiled")]
        let (body, source) = body.split_off_map();
        #[cfg_attr(not(feature = "tiled"), expect(unused_mut, reason = "only a map adds to it"))]
        let mut link = Link::new(key, node, body, own, space).map_err(refused)?;
        #[cfg(feature = "tiled")]
        if let Some(source) = source {
            self.add_map(d, &mut link, key, source).map_err(refused)?;
        }
        // The old body goes second, so that the key stays the one that the parts were given.
        self.links.all.insert(link);
        self.remove(node);
        self.links.keys.insert(node, key);
        d.watch::<Self>(node);
        self.follow(d, key);
        Ok(())
    }

    pub fn remove(&mut self, node: Id) {
        if let Some(key) = self.links.keys.remove(&node) {
            for joint in std::mem::take(&mut self.links.all[key].joints) {
                self.untie(joint);
            }
            self.unseat(key);
            self.links.all.remove(key);
        }
    }

    pub fn seat(&mut self, key: usize, root: Id) {
        self.seatings += 1;
        let world = self.worlds.get_or_make(root);
        world.seat(&mut self.links.all[key], Entry { key, serial: self.seatings });
        for &joint in &self.links.all[key].joints {
            self.ties.seat(joint, world, &self.links);
        }
    }

    pub fn unseat(&mut self, key: usize) {
        let link = &mut self.links.all[key];
        if let Some(world) = self.worlds.of(link) {
            for &joint in &link.joints {
                self.ties.unseat(joint, world);
            }
            world.unseat(link);
        }
    }
}
