//! State that belongs to the whole game, one value a type.

use super::Director;
use std::any::{Any, TypeId};

/// In the order of their arrival, so that they are dropped in an order that owes nothing to hashing. One is `None`
/// while it is lent.
#[derive(Default)]
pub(super) struct Globals(Vec<(TypeId, Option<Box<dyn Any>>)>);

impl Globals {
    fn position<T: 'static>(&self) -> Option<usize> {
        self.0.iter().position(|(kind, _)| *kind == TypeId::of::<T>())
    }

    fn get<T: 'static>(&self) -> Option<&T> {
        self.0[self.position::<T>()?].1.as_ref()?.downcast_ref()
    }

    fn get_mut<T: 'static>(&mut self) -> Option<&mut T> {
        self.place::<T>()?.as_mut()?.downcast_mut()
    }

    fn place<T: 'static>(&mut self) -> Option<&mut Option<Box<dyn Any>>> {
        let position = self.position::<T>()?;
        Some(&mut self.0[position].1)
    }

    fn insert<T: 'static>(&mut self, value: T) {
        match self.place::<T>() {
            Some(place) => *place = Some(Box::new(value)),
            None => self.0.push((TypeId::of::<T>(), Some(Box::new(value)))),
        }
    }

    fn remove<T: 'static>(&mut self) -> Option<Box<T>> {
        self.0.remove(self.position::<T>()?).1?.downcast().ok()
    }

    fn lend<T: 'static>(&mut self) -> Option<Box<T>> {
        self.place::<T>()?.take()?.downcast().ok()
    }

    /// Drops `value` if it has been replaced or removed meanwhile.
    fn give_back<T: 'static>(&mut self, value: Box<T>) {
        if let Some(place) = self.place::<T>() {
            place.get_or_insert(value);
        }
    }
}

#[cold]
#[track_caller]
fn missing<T>() -> ! {
    let name = std::any::type_name::<T>();
    panic!("there is no global {name}: it has not been given to `set_global`, or `with_global` has it")
}

/// # Game-wide state
///
/// The Director keeps one value of any type for the game, such as its inventory or its settings. It outlives scenes,
/// and can still be read once the game has ended.
///
/// ```
/// # use proscenium::prelude::*;
/// # let mut d = Director::new();
/// struct Purse { coins: u32 }
///
/// d.set_global(Purse { coins: 3 });
/// d.global_mut::<Purse>().coins += 1;
/// assert_eq!(d.global::<Purse>().coins, 4);
/// ```
impl Director {
    /// Keeps `value` as the game's one `T`, in place of any other.
    pub fn set_global<T: 'static>(&mut self, value: T) {
        self.globals.insert(value);
    }

    /// The game's one `T`.
    ///
    /// # Panics
    ///
    /// If there is none, as `d[id]` does for a freed node. See [`get_global`](Self::get_global).
    #[track_caller]
    pub fn global<T: 'static>(&self) -> &T {
        let Some(value) = self.globals.get() else { missing::<T>() };
        value
    }

    /// The game's one `T`, to change.
    ///
    /// # Panics
    ///
    /// If there is none. See [`global_or_default`](Self::global_or_default).
    #[track_caller]
    pub fn global_mut<T: 'static>(&mut self) -> &mut T {
        let Some(value) = self.globals.get_mut() else { missing::<T>() };
        value
    }

    /// The game's one `T`, or `None` if there is none.
    pub fn get_global<T: 'static>(&self) -> Option<&T> {
        self.globals.get()
    }

    /// The game's one `T`, to change. If there is none, it starts as the default.
    ///
    /// # Panics
    ///
    /// If [`with_global`](Self::with_global) has it.
    #[track_caller]
    pub fn global_or_default<T: Default + 'static>(&mut self) -> &mut T {
        if self.globals.position::<T>().is_none() {
            self.set_global(T::default());
        }
        self.global_mut()
    }

    /// Takes the game's one `T` away, if there is one.
    pub fn remove_global<T: 'static>(&mut self) -> Option<T> {
        self.globals.remove().map(|value| *value)
    }

    /// Lends the game's one `T` to `work` together with the Director, in which there is no `T` meanwhile. Whatever
    /// `work` sets off, such as an event, waits until the `T` is back.
    ///
    /// # Panics
    ///
    /// If there is no `T`.
    #[track_caller]
    pub fn with_global<T: 'static, R>(&mut self, work: impl FnOnce(&mut T, &mut Director) -> R) -> R {
        let Some(mut value) = self.globals.lend::<T>() else { missing::<T>() };
        self.shielded(|d| {
            let result = work(&mut value, d);
            d.globals.give_back(value);
            result
        })
    }
}
