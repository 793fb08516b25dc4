//! Terrain sets, which say what each side and corner of a tile shows.

mod brush;
mod palette;
mod stroke;

pub use brush::Brush;

/// A terrain for each side and corner of a tile, clockwise from the top side. 0 is none.
pub(super) type Marks = [u8; 8];

/// Tiles that join some terrains to each other or to nothing. Tiled's files call it a Wang set.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TerrainSet {
    /// The set's name.
    pub name: String,
    /// The set's terrains. A tile's marks count them from 1.
    pub terrains: Vec<Terrain>,
    /// Each tile's number in its tileset, with the terrain at its top, top right, right, and so on clockwise to its top
    /// left. 0 is none. A set of corners leaves every side 0, and a set of edges every corner.
    pub tiles: Vec<(u32, [u8; 8])>,
    /// Whether tiles may be mirrored from left to right, and from top to bottom.
    pub flips: [bool; 2],
    /// Whether tiles may be turned.
    pub rotates: bool,
    /// Whether a tile is mirrored or turned only where none fits as it is.
    pub prefers_untransformed: bool,
}

/// One kind of ground in a [`TerrainSet`], such as grass or water.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Terrain {
    /// The terrain's name.
    pub name: String,
    /// What a tile's probability is multiplied by, for each of its sides and corners that has this terrain.
    pub probability: f32,
}

impl TerrainSet {
    /// A set with terrains of these names, and these [`tiles`](Self::tiles), which are neither mirrored nor turned.
    pub fn new(
        name: impl Into<String>,
        terrains: impl IntoIterator<Item = impl Into<String>>,
        tiles: impl IntoIterator<Item = (u32, [u8; 8])>,
    ) -> Self {
        Self {
            name: name.into(),
            terrains: terrains.into_iter().map(|name| Terrain { name: name.into(), probability: 1.0 }).collect(),
            tiles: tiles.into_iter().collect(),
            flips: [false; 2],
            rotates: false,
            prefers_untransformed: false,
        }
    }

    /// What is wrong with the set, if anything.
    pub(super) fn check(&self) -> Result<(), String> {
        let (name, count) = (&self.name, self.terrains.len());
        if count > u8::MAX.into() {
            return Err(format!("the terrain set {name:?} is past the limit of {} terrains", u8::MAX));
        }
        if let Some(bad) = self.terrains.iter().find(|terrain| !(0.0..=f32::MAX).contains(&terrain.probability)) {
            return Err(format!("the terrain {:?} has a probability of {}", bad.name, bad.probability));
        }
        match self.tiles.iter().find(|(_, marks)| marks.iter().any(|&mark| usize::from(mark) > count)) {
            Some((id, marks)) => {
                Err(format!("tile {id} is marked {marks:?}, but the set {name:?} has {count} terrains"))
            }
            None => Ok(()),
        }
    }
}
