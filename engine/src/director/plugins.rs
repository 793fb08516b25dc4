//! How the layers above keep state in the Director, and take part in its frame.
#![cfg_attr(not(all(feature = "ui", hot_reload)), allow(dead_code, reason = "each feature uses only a part"))]

use super::Director;
use std::any::Any;

/// The points of a frame at which a layer above can be called.
#[derive(Clone, Copy)]
pub(crate) enum Moment {
    AfterInput,
    /// This may come more than once in a frame.
    BeforeVisit,
}

#[derive(Default)]
pub(super) struct Plugins {
    states: Vec<Box<dyn Any>>,
    calls: [Vec<fn(&mut Director)>; 2],
}

impl Director {
    pub(crate) fn plugin<T: 'static>(&self) -> Option<&T> {
        self.plugins.states.iter().find_map(|state| state.downcast_ref())
    }

    /// The one `T`, which is made on first use.
    pub(crate) fn plugin_mut<T: Default + 'static>(&mut self) -> &mut T {
        if self.plugin::<T>().is_none() {
            self.plugins.states.push(Box::<T>::default());
        }
        self.plugins.states.iter_mut().find_map(|state| state.downcast_mut()).expect("it has just been added")
    }

    pub(crate) fn call_at(&mut self, moment: Moment, call: fn(&mut Director)) {
        self.plugins.calls[moment as usize].push(call);
    }

    pub(super) fn call_plugins(&mut self, moment: Moment) {
        for index in 0..self.plugins.calls[moment as usize].len() {
            self.shielded(self.plugins.calls[moment as usize][index]);
        }
    }
}
