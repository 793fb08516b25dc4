//! Agents, routes and flow fields.

use super::PathGrid;
use crate::paths::{self, FlowField, Route};
use crate::script::bind::*;
use crate::script::limits::reserve;
use crate::{Action, Director, Vec2, follow_path};
use mlua::Value;

/// What a flow field takes for each cell.
const FLOW_BYTES: usize = 8;
/// What a route, or the action that follows it, is taken to need for each point.
const POINT_BYTES: usize = 32;

/// A walker's view of a grid. It sees later edits.
#[derive(Clone)]
pub(super) struct Agent {
    pub grid: PathGrid,
    pub radius: f32,
    pub is_smooth: bool,
}

object!(Agent);
object!(Route);
// A field is lent as `&mut` so that asking it is not charged with its size.
object!(FlowField: unique);

impl Agent {
    fn ask<T>(&self, question: impl FnOnce(paths::Agent) -> T) -> T {
        let grid = self.grid.grid();
        let agent = grid.agent(self.radius);
        question(if self.is_smooth { agent } else { agent.unsmoothed() })
    }

    pub fn flow_to(&self, d: &Director, goal: Vec2) -> Fallible<FlowField> {
        reserve(d, self.grid.count() * FLOW_BYTES)?;
        Ok(self.ask(|agent| agent.flow_to(goal)))
    }
}

pub(super) fn weighed(d: &Director, route: Option<Route>) -> Fallible<Option<Route>> {
    reserve(d, route.as_ref().map_or(0, |route| route.points().len() * POINT_BYTES)).map(|()| route)
}

/// The points of a route, or a list of them.
struct Points(Vec<Vec2>);

impl Typed for Points {
    const KIND: Kind = Kind::Named("Route|Point[]");
}

impl FromScript for Points {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        if value.is_table() {
            return Vec::from_script(value, cx).map(Self);
        }
        let route = Borrowed::<Route>::from_script(value, cx);
        Ok(Self(route.map_err(|_| expected("a Route or a list of points", value))?.points().to_vec()))
    }
}

pub(super) fn declare(api: &mut Api) {
    bind!(api, Agent with d {
        fn unsmoothed(this: Self) -> Self = Self { is_smooth: false, ..this };
        fn path(this: &Self, from: Vec2, to: Vec2) -> Option<Route> = weighed(d, this.ask(|agent| agent.path(from, to)))?;
        fn path_towards(this: &Self, from: Vec2, to: Vec2) -> Option<Route> =
            weighed(d, this.ask(|agent| agent.path_towards(from, to)))?;
        fn flow_to(this: &Self, goal: Vec2) -> FlowField = this.flow_to(d, goal)?;
        fn can_walk(this: &Self, from: Vec2, to: Vec2) -> bool = this.ask(|agent| agent.can_walk(from, to));
    });
    bind!(api, Route {
        fn new(points: Vec<Vec2>) -> Self;
        fn points(this: &Self) -> Vec<Vec2> = this.points().to_vec();
        fn length(this: &Self) -> f32;
        fn steer(this: &mut Self, position: Vec2, speed: f32, dt: f32) -> Vec2;
        fn is_finished(this: &Self) -> bool;
    });
    bind!(api, FlowField {
        fn goal(this: &mut Self) -> Option<Vec2>;
        fn direction(this: &mut Self, point: Vec2) -> Vec2;
        fn cost(this: &mut Self, point: Vec2) -> Option<f32>;
    });
    bind!(api, Globals {
        fn follow_path(speed: f32, points: Points) -> Action = follow_path(speed, points.0);
    });
}
