//! What the keeper can gain.

/// The weapons come first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Upgrade {
    Sparks,
    Embers,
    Flare,
    Lightning,
    Might,
    Oil,
    Boots,
    Magnet,
    Heart,
}

#[derive(Clone, Copy)]
pub struct About {
    pub icon: &'static str,
    pub highest_level: u32,
    /// What the upgrade is, and what one more level does.
    pub first: &'static str,
    pub next: &'static str,
}

const ABOUT: [About; 9] = [
    About {
        icon: "spark",
        highest_level: 7,
        first: "Sparks seek the nearest foe",
        next: "One more spark, and they pierce deeper",
    },
    About {
        icon: "ember",
        highest_level: 6,
        first: "Two flames circle you",
        next: "Another flame, and all burn hotter",
    },
    About {
        icon: "flare",
        highest_level: 6,
        first: "A ring of fire throws foes back",
        next: "A wider ring, more often",
    },
    About {
        icon: "bolt",
        highest_level: 6,
        first: "Bolts fall on the crowd",
        next: "One more bolt, and all strike harder",
    },
    About { icon: "might", highest_level: 4, first: "A quarter more damage", next: "A quarter more damage" },
    About { icon: "oil", highest_level: 4, first: "Weapons fire sooner", next: "Weapons fire sooner still" },
    About { icon: "boot", highest_level: 3, first: "Walk faster", next: "Walk faster still" },
    About {
        icon: "magnet",
        highest_level: 3,
        first: "Draw gems from further off",
        next: "Draw gems from further still",
    },
    About {
        icon: "heart",
        highest_level: 4,
        first: "One more heart, and heal two",
        next: "One more heart, and heal two",
    },
];

impl Upgrade {
    pub const ALL: [Self; 9] = [
        Self::Sparks,
        Self::Embers,
        Self::Flare,
        Self::Lightning,
        Self::Might,
        Self::Oil,
        Self::Boots,
        Self::Magnet,
        Self::Heart,
    ];

    pub fn about(self) -> About {
        ABOUT[self as usize]
    }

    pub fn icon(self) -> &'static str {
        self.about().icon
    }
}

#[derive(Clone, Copy, Default)]
pub struct Levels(pub [u32; 9]);

impl std::ops::Index<Upgrade> for Levels {
    type Output = u32;
    fn index(&self, upgrade: Upgrade) -> &u32 {
        &self.0[upgrade as usize]
    }
}
