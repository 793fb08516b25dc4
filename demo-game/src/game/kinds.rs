//! The kinds of enemy.

use super::art::{BLOOD, ICE, PALE, VIOLET};
use proscenium::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Slime,
    Bat,
    Skull,
    Wisp,
    Mite,
    King,
}

pub struct Traits {
    pub name: &'static str,
    pub health: i32,
    pub speed: f32,
    /// How far it weaves from side to side.
    pub weave: f32,
    /// How far a blow throws it.
    pub lightness: f32,
    pub score: u32,
    pub experience: u32,
    pub color: Color,
}

pub const TRAITS: [Traits; 6] = [
    Traits {
        name: "slime",
        health: 8,
        speed: 26.0,
        weave: 0.0,
        lightness: 1.0,
        score: 10,
        experience: 1,
        color: Color::hex(0x6fcf6a),
    },
    Traits { name: "bat", health: 5, speed: 52.0, weave: 0.5, lightness: 1.3, score: 15, experience: 1, color: VIOLET },
    Traits {
        name: "skull",
        health: 45,
        speed: 28.0,
        weave: 0.0,
        lightness: 0.5,
        score: 50,
        experience: 4,
        color: PALE,
    },
    Traits { name: "wisp", health: 20, speed: 40.0, weave: 1.1, lightness: 0.8, score: 30, experience: 2, color: ICE },
    Traits {
        name: "mite",
        health: 3,
        speed: 19.0,
        weave: 0.3,
        lightness: 1.0,
        score: 2,
        experience: 0,
        color: Color::hex(0x80488c),
    },
    Traits {
        name: "king",
        health: 4000,
        speed: 34.0,
        weave: 0.0,
        lightness: 0.05,
        score: 20_000,
        experience: 150,
        color: BLOOD,
    },
];

impl Kind {
    pub fn traits(self) -> &'static Traits {
        &TRAITS[self as usize]
    }
}
