//! The pictures, sounds and colours that the scenes share.

use proscenium::prelude::*;

pub const NIGHT: Color = Color::hex(0x120e1f);
pub const GOLD: Color = Color::hex(0xffe27a);
pub const FIRE: Color = Color::hex(0xf7a440);
pub const PALE: Color = Color::hex(0xb5b0c2);
pub const BLOOD: Color = Color::hex(0xe5484d);
pub const ICE: Color = Color::hex(0x6ee0f5);
pub const VIOLET: Color = Color::hex(0xa47be8);

#[derive(Clone)]
pub struct Art {
    pub atlas: Atlas,
    pub moor: TiledMap,
    font: Font,
}

impl Asset for Art {
    fn load(assets: &Assets, _: &str) -> Result<Self> {
        let art = Self {
            atlas: assets.load("sprites.json")?,
            moor: assets.load("moor.tmx")?,
            font: assets.load("font.fnt")?,
        };
        let image = |name: &str, kind: &str| assets.load::<Image>(&format!("{name}{kind}.png"));
        for name in ["sprites", "walls", "stones", "trees"] {
            image(name, "")?.set_glow_map(&image(name, "-glow")?)?;
        }
        for name in ["ground", "walls", "stones", "trees"] {
            image(name, "")?.set_normal_map(&image(name, "-normals")?)?;
        }
        Ok(art)
    }
}

impl Art {
    pub fn sprite(&self, name: &str) -> Result<NodeBuilder<Sprite>> {
        self.atlas.image(name).map(Sprite::new)
    }

    /// The frames of `name`, for ever.
    pub fn cycle(&self, name: &str) -> Result<Action> {
        Ok(animate(&self.atlas.animation(name)?).forever())
    }

    /// Text whose pixels are `scale` wide.
    pub fn text(&self, text: impl std::fmt::Display, scale: u8) -> NodeBuilder<Label> {
        Label::new(text).font(self.font.clone()).font_size(10.0 * f32::from(scale)).align(Align::Center)
    }

    pub fn theme(&self) -> Theme {
        let mut theme = Theme::default();
        let flat = |fill: u32, edge: u32| Plate::Flat(Color::hex(fill), Color::hex(edge));
        theme.font = Some(self.font.clone());
        theme.font_size = 10.0;
        theme.text = Color::WHITE;
        theme.accent = FIRE;
        theme.focus = GOLD;
        theme.panel = flat(0x1b1830, 0x56617e);
        theme.well = flat(0x120e1f, 0x3a425e);
        theme.button = flat(0x3a425e, 0x56617e);
        theme.hovered = flat(0x56617e, 0xb5b0c2);
        theme.pressed = flat(0x263349, 0xf7a440);
        theme.radius = 2.0;
        theme.border = 1.0;
        theme.height = 20.0;
        theme.padding = 12.0;
        theme.gap = 4.0;
        theme
    }
}
