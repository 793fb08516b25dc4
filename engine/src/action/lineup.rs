//! A list of things that each have a time, which finds the first that is due without reading them all.

use crate::base::NONE;
use slab::Slab;
use smallvec::SmallVec;

/// Up to this many are read through one by one.
const FEW: usize = 64;

pub(super) trait Timed {
    /// NaN if it has no time yet, and is then never due.
    fn time(&self) -> f64;
}

pub(super) enum Lineup<T> {
    Few(SmallVec<[T; 2]>),
    Many(Box<Treap<T>>),
}

impl<T> Default for Lineup<T> {
    fn default() -> Self {
        Self::Few(SmallVec::new())
    }
}

impl<T: Timed> Lineup<T> {
    #[inline]
    pub fn len(&self) -> usize {
        match self {
            Self::Few(few) => few.len(),
            Self::Many(many) => many.knots.len(),
        }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    #[inline]
    pub fn insert(&mut self, at: usize, value: T) {
        match self {
            Self::Few(few) if few.len() < FEW => few.insert(at, value),
            _ => self.as_many().insert(at, value),
        }
    }

    pub fn insert_many(&mut self, at: usize, values: impl Iterator<Item = T>) {
        for (offset, value) in values.enumerate() {
            self.insert(at + offset, value);
        }
    }

    #[inline]
    pub fn remove(&mut self, at: usize) -> T {
        match self {
            Self::Few(few) => few.remove(at),
            Self::Many(many) => many.remove(at),
        }
    }

    /// The lowest time, or infinity.
    #[inline]
    pub fn earliest(&self) -> f64 {
        match self {
            Self::Few(few) => few.iter().map(T::time).fold(f64::INFINITY, f64::min),
            Self::Many(many) => many.summary(many.root).earliest,
        }
    }

    /// The place of the first whose time is `limit` or less.
    #[inline]
    pub fn first_due(&self, limit: f64) -> Option<usize> {
        match self {
            Self::Few(few) => few.iter().position(|value| value.time() <= limit),
            Self::Many(many) => many.first(|summary| summary.earliest <= limit),
        }
    }

    /// Whether any has no time yet.
    #[inline]
    pub fn has_undated(&self) -> bool {
        match self {
            Self::Few(few) => few.iter().any(|value| value.time().is_nan()),
            Self::Many(many) => many.summary(many.root).has_undated,
        }
    }

    /// Has `date` give a time to each that has none.
    #[inline]
    pub fn date(&mut self, date: impl Fn(&mut T)) {
        match self {
            Self::Few(few) => few.iter_mut().filter(|value| value.time().is_nan()).for_each(date),
            Self::Many(many) => many.date(many.root, &date),
        }
    }

    #[inline(never)]
    fn as_many(&mut self) -> &mut Treap<T> {
        if let Self::Few(few) = self {
            let mut many = Treap { knots: Slab::new(), root: NONE, dice: oorandom::Rand32::new(0) };
            for (at, value) in few.drain(..).enumerate() {
                many.insert(at, value);
            }
            *self = Self::Many(Box::new(many));
        }
        let Self::Many(many) = self else { unreachable!("it has just been made so") };
        many
    }
}

/// A binary tree in the order of the list. A knot outweighs all below it, and weights are random. So its depth, and
/// that of the recursion here, follows the logarithm of its size.
pub(super) struct Treap<T> {
    knots: Slab<Knot<T>>,
    root: u32,
    dice: oorandom::Rand32,
}

struct Knot<T> {
    value: T,
    weight: u32,
    left: u32,
    right: u32,
    /// Of itself and all below it.
    summary: Summary,
}

#[derive(Clone, Copy)]
struct Summary {
    count: u32,
    earliest: f64,
    has_undated: bool,
}

impl Summary {
    const EMPTY: Self = Self { count: 0, earliest: f64::INFINITY, has_undated: false };

    fn of(value: &impl Timed) -> Self {
        let time = value.time();
        Self { count: 1, earliest: time.min(f64::INFINITY), has_undated: time.is_nan() }
    }

    fn and(self, other: Self) -> Self {
        Self {
            count: self.count + other.count,
            earliest: self.earliest.min(other.earliest),
            has_undated: self.has_undated || other.has_undated,
        }
    }
}

impl<T: Timed> Treap<T> {
    fn summary(&self, top: u32) -> Summary {
        self.knots.get(top as usize).map_or(Summary::EMPTY, |knot| knot.summary)
    }

    /// The place of the first that is `wanted`, which must also hold for any stretch that has such a one.
    #[inline(never)]
    fn first(&self, wanted: impl Fn(Summary) -> bool) -> Option<usize> {
        let (mut top, mut passed) = (self.root, 0);
        while wanted(self.summary(top)) {
            let knot = self.knots.get(top as usize)?;
            let left = self.summary(knot.left);
            if left.count > 0 && wanted(left) {
                top = knot.left;
            } else if wanted(Summary::of(&knot.value)) {
                return Some((passed + left.count) as usize);
            } else {
                passed += left.count + 1;
                top = knot.right;
            }
        }
        None
    }

    #[inline(never)]
    fn insert(&mut self, at: usize, value: T) {
        let knot = Knot { summary: Summary::of(&value), value, weight: self.dice.rand_u32(), left: NONE, right: NONE };
        let new = self.knots.insert(knot) as u32;
        self.root = self.insert_below(self.root, at as u32, new);
    }

    #[inline(never)]
    fn remove(&mut self, at: usize) -> T {
        let (root, removed) = self.remove_below(self.root, at as u32);
        self.root = root;
        self.knots.remove(removed as usize).value
    }

    fn date(&mut self, top: u32, date: &impl Fn(&mut T)) {
        let Some(knot) = self.knots.get_mut(top as usize).filter(|knot| knot.summary.has_undated) else { return };
        if knot.value.time().is_nan() {
            date(&mut knot.value);
        }
        let (left, right) = (knot.left, knot.right);
        self.date(left, date);
        self.date(right, date);
        self.tie(left, top, right);
    }

    /// Returns the new top.
    fn insert_below(&mut self, top: u32, at: u32, new: u32) -> u32 {
        if top == NONE || self.weight(new) > self.weight(top) {
            let (left, right) = self.split(top, at);
            return self.tie(left, new, right);
        }
        let (mut left, before, mut right) = self.open(top);
        if at <= before {
            left = self.insert_below(left, at, new);
        } else {
            right = self.insert_below(right, at - before - 1, new);
        }
        self.tie(left, top, right)
    }

    /// Returns the new top, and the knot that was at `at`.
    fn remove_below(&mut self, top: u32, at: u32) -> (u32, u32) {
        let (left, before, right) = self.open(top);
        if at == before {
            (self.join(left, right), top)
        } else if at < before {
            let (left, removed) = self.remove_below(left, at);
            (self.tie(left, top, right), removed)
        } else {
            let (right, removed) = self.remove_below(right, at - before - 1);
            (self.tie(left, top, right), removed)
        }
    }

    /// The tops of the first `count` and of the rest.
    fn split(&mut self, top: u32, count: u32) -> (u32, u32) {
        if top == NONE {
            return (NONE, NONE);
        }
        let (left, before, right) = self.open(top);
        if count <= before {
            let (first, rest) = self.split(left, count);
            (first, self.tie(rest, top, right))
        } else {
            let (first, rest) = self.split(right, count - before - 1);
            (self.tie(left, top, first), rest)
        }
    }

    fn join(&mut self, first: u32, rest: u32) -> u32 {
        if first == NONE {
            rest
        } else if rest == NONE {
            first
        } else if self.weight(first) > self.weight(rest) {
            let (left, _, right) = self.open(first);
            let right = self.join(right, rest);
            self.tie(left, first, right)
        } else {
            let (left, _, right) = self.open(rest);
            let left = self.join(first, left);
            self.tie(left, rest, right)
        }
    }

    fn weight(&self, knot: u32) -> u32 {
        self.knots[knot as usize].weight
    }

    /// A knot's left child, the count of that, and its right child.
    fn open(&self, top: u32) -> (u32, u32, u32) {
        let knot = &self.knots[top as usize];
        (knot.left, self.summary(knot.left).count, knot.right)
    }

    /// Gives `top` its children, and returns it.
    fn tie(&mut self, left: u32, top: u32, right: u32) -> u32 {
        let below = self.summary(left).and(self.summary(right));
        let knot = &mut self.knots[top as usize];
        knot.left = left;
        knot.right = right;
        knot.summary = below.and(Summary::of(&knot.value));
        top
    }
}
