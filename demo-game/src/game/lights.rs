//! The night, the lantern, fire and the dawn.

use super::art::Art;
use proscenium::prelude::*;

/// Dark enough for a lantern to matter, and light enough to see what is coming.
const MOONLIGHT: Color = Color::hex(0x4c5488);
const LANTERN: Color = Color::hex(0xffc884);
pub const LANTERN_BY_DAY: Color = Color::hex(0x504028);
pub const FIRELIGHT: Color = Color::hex(0xff9444);
/// How far shadows spread, in radians.
const SOFTNESS: f32 = 0.09;

/// The seconds that the sunrise takes.
pub const SUNRISE: f32 = 36.0;
/// The colours of the sky and of the sun at the end of each third of it.
const DAWN: [(u32, u32); 3] = [(0x585088, 0x481c14), (0x645c94, 0xa05428), (0x7478a8, 0xe8a858)];

/// The moor under the night sky.
pub struct Landscape {
    /// Figures go on this, and sort by y among the walls and trees.
    pub crowd: Id,
    sky: Id<Light>,
}

impl Landscape {
    pub fn new(d: &mut Director, scene: Id<impl Sized>, art: &Art) -> Result<Self> {
        let map = d.add(scene, TileMap::new(art.moor.clone()));
        d.cast_map_shadows(map, &["standing", "wood"])?;
        let effects = [PostEffect::bloom(0.8, 0.35, 10.0), PostEffect::vignette(0.3)];
        d.set_post_effects(scene, effects.map(|effect| effect.from_quality(Quality::Medium)));
        let sky = d.add(scene, Light::ambient().color(MOONLIGHT));
        Ok(Self { crowd: d.sort_layers_by_y(map, &["standing", "wood"])?, sky })
    }

    /// Brings the sun up, low in the east, from `wait` seconds on.
    pub fn sunrise(&self, d: &mut Director, wait: f32) {
        let sun = Light::directional(110.0).soft_shadows(0.04).color(Color::BLACK).rotation(3.3).hidden();
        let sun = d.add(self.crowd, sun.name("sun"));
        let thirds = DAWN.map(|colors| [colors.0, colors.1].map(|color| tint_to(SUNRISE / 3.0, Color::hex(color))));
        let colors = sequence(thirds.map(|[sky, sun]| sun.with(sky.on(self.sky))));
        d.run(sun, sequence([delay(wait), show(), colors.with(rotate_by(SUNRISE, -0.55))]));
    }
}

/// Adds the keeper's light.
pub fn lantern(d: &mut Director, parent: Id, at: Vec2, radius: f32) -> Id<Light> {
    let light = Light::point(radius).intensity(1.4).falloff(1.2).soft_shadows(SOFTNESS).color(LANTERN);
    let lantern = d.add(parent, light.at(at).name("lantern"));
    d.run(lantern, flicker(0.93));
    lantern
}

/// Adds the light of a brazier that has just caught.
pub fn blaze(d: &mut Director, brazier: Id<Sprite>) {
    let light = Light::point(140.0).intensity(1.4).falloff(1.7).soft_shadows(SOFTNESS).color(FIRELIGHT);
    let light = d.add(brazier, light.scale(0.2));
    d.run(light, scale_to(0.5, 1.0).ease(Ease::BackOut).then(flicker(0.8)));
}

/// A small light with no shadows.
pub fn glimmer(radius: f32, color: Color, intensity: f32) -> NodeBuilder<Light> {
    Light::point(radius).falloff(2.0).intensity(intensity).color(color)
}

/// It changes only the brightness, so that shadows need not be worked out again.
fn flicker(lowest: f32) -> Action {
    let halfway = (lowest + 1.0) / 2.0;
    sequence([fade_to(0.21, lowest), fade_in(0.13), fade_to(0.09, halfway), fade_in(0.3)]).forever()
}
