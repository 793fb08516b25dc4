//! The pictures and colours that the scenes share.

use proscenium::prelude::*;

pub const NIGHT: Color = Color::hex(0x120e1f);
pub const GOLD: Color = Color::hex(0xffe27a);
pub const PALE: Color = Color::hex(0xb5b0c2);
pub const BLOOD: Color = Color::hex(0xe5484d);
pub const ICE: Color = Color::hex(0x6ee0f5);

/// The cells of the sheet. Those that walk have a second frame in the next cell.
#[derive(Clone, Copy)]
pub enum Cell {
    Hero = 0,
    Slime = 2,
    Bat = 4,
    Skull = 6,
    Spark = 8,
    Gem = 9,
    Heart = 10,
    Stone = 11,
}

#[derive(Clone)]
pub struct Art {
    cells: Vec<Image>,
    ground: Image,
}

impl Art {
    pub fn load(d: &Director) -> Result<Self> {
        Ok(Self { cells: d.load::<Image>("sheet.png")?.grid(16, 16), ground: d.load("ground.png")? })
    }

    pub fn sprite(&self, cell: Cell) -> NodeBuilder<Sprite> {
        Sprite::new(self.cells[cell as usize].clone())
    }

    /// The two frames of `cell`, for ever.
    pub fn walk(&self, cell: Cell, seconds: f32) -> Action {
        animate(&Animation::new(self.cells[cell as usize..][..2].iter().cloned(), seconds)).forever()
    }

    pub fn ground(&self, area: Rect) -> NodeBuilder<Sprite> {
        Sprite::new(self.ground.clone()).mode(SpriteMode::Tiled(Vec2::ZERO)).at(area.center()).size(area.size())
    }
}

/// The pool of light around the keeper.
pub fn glow(radius: f32) -> NodeBuilder<Shape> {
    Shape::circle(radius).fill(Paint::Radial(Vec2::ZERO, radius, [GOLD.with_alpha(0.22), GOLD.with_alpha(0.0)]))
}

pub fn text(text: impl std::fmt::Display, size: f32) -> NodeBuilder<Label> {
    Label::new(text).font_size(size).align(Align::Center).outline(NIGHT, size / 10.0)
}
