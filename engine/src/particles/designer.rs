//! Particle Designer's property lists, read as cocos2d-x reads them.

use super::{Effect, Motion, Spread};
use crate::asset::{Asset, Assets, Image, Pixels, beside};
use crate::base::Reloadable;
use crate::base::{Color, Result};
use crate::draw::Blend;
use crate::format::{self, Data, Field};
use flate2::read::{GzDecoder, ZlibDecoder};
use glam::{Vec2, Vec4};
use std::f32::consts::PI;

/// The most that an embedded texture may unpack to.
const MAX_TEXTURE: usize = 64 << 20;

impl Asset for Effect {
    fn load(assets: &Assets, path: &str) -> Result<Self> {
        let data = Data::from_plist(path, &assets.read(path)?)?;
        let root = Field::root(path, &data);
        let count = root.get("maxParticles");
        if !(0.0..=Self::MAX_PARTICLES as f32).contains(&count.number()?) {
            return Err(count.error(format!("it must be from 0 to {}", Self::MAX_PARTICLES)));
        }
        let number = |key: &str| root.get(key).number_or(0.0);
        let varied = |key: &str, variance: &str| Ok::<_, crate::Error>(Spread::new(number(key)?, number(variance)?));
        let spread = |key: &str| varied(key, &format!("{key}Variance"));
        let scaled = |spread: Spread, factor: f32| Spread::new(spread.base * factor, spread.variance * factor);
        let or_same = |spread: Spread| (spread.base != -1.0).then_some(spread);
        let color = |prefix: String| {
            let [r, g, b, a] = ["Red", "Green", "Blue", "Alpha"].map(|channel| number(&format!("{prefix}{channel}")));
            Ok::<_, crate::Error>(Color::from(Vec4::new(r?, g?, b?, a?)))
        };
        let colors = |end: &str| {
            Ok::<_, crate::Error>(Spread::new(color(format!("{end}Color"))?, color(format!("{end}ColorVariance"))?))
        };
        let degree = PI / 180.0;
        let flip = if number("yCoordFlipped")? < 0.0 { -1.0 } else { 1.0 };

        let mut angle = scaled(spread("angle")?, degree * flip);
        let motion = match root.get("emitterType").whole_or(0u8)? {
            0 => Motion::Gravity {
                speed: spread("speed")?,
                gravity: Vec2::new(number("gravityx")?, number("gravityy")? * flip),
                radial: varied("radialAcceleration", "radialAccelVariance")?,
                tangential: scaled(varied("tangentialAcceleration", "tangentialAccelVariance")?, flip),
            },
            1 => {
                // There, a particle circles on the side opposite its angle.
                angle.base += PI;
                Motion::Radius {
                    start: spread("maxRadius")?,
                    end: or_same(spread("minRadius")?),
                    spin: scaled(spread("rotatePerSecond")?, degree * flip),
                }
            }
            _ => return Err(root.get("emitterType").error("it must be 0 for gravity or 1 for radius")),
        };
        let capacity = count.number()? as u32;
        let life = spread("particleLifespan")?;
        let effect = Self {
            file: None,
            image: texture(assets, &root)?,
            // These are OpenGL's numbers for its blend factors.
            blend: match (
                root.get("blendFuncSource").whole_or(1u32)?,
                root.get("blendFuncDestination").whole_or(771u32)?,
            ) {
                (774, _) | (0, 768) => Blend::Multiply,
                (1, 769) | (775, 1) => Blend::Screen,
                (_, 1 | 772) => Blend::Add,
                _ => Blend::Normal,
            },
            capacity,
            rate: capacity as f32 / life.base.max(1e-3),
            burst: 0,
            duration: match root.get("duration").number_or(-1.0)? {
                seconds if seconds >= 0.0 => seconds,
                _ => f32::INFINITY,
            },
            life,
            area: root.pair_or(["sourcePositionVariancex", "sourcePositionVariancey"], 0.0)?.abs(),
            angle,
            motion,
            start_size: spread("startParticleSize")?,
            end_size: or_same(spread("finishParticleSize")?),
            rotation: [scaled(spread("rotationStart")?, -degree), scaled(spread("rotationEnd")?, -degree)],
            aligned: root.get("rotationIsDir").flag_or(false)?,
            colors: [colors("start")?, colors("finish")?],
            local: number("positionType")? != 0.0,
        };
        Ok(Self { file: Some(Reloadable::new(effect.clone())), ..effect })
    }

    fn is_shared(&self) -> bool {
        self.file.as_ref().is_some_and(Reloadable::is_shared)
    }

    fn reload(&self, newer: &Self) {
        if let (Some(old), Some(new)) = (&self.file, &newer.file) {
            old.replace(new);
        }
    }
}

/// The named file if it is there, and otherwise the embedded one.
fn texture(assets: &Assets, root: &Field) -> Result<Option<Image>> {
    let name = root.get("textureFileName");
    let embedded = root.get("textureImageData");
    let written = name.text_or_empty();
    let paths =
        [written, written.rsplit(['/', '\\']).next().unwrap_or(written)].map(|written| beside(root.file, written));
    let found = paths.iter().find(|path| !written.is_empty() && assets.exists(path));
    let packed = match embedded.data {
        _ if found.is_some() => None,
        Data::Bytes(bytes) => Some(Ok(bytes.clone())),
        Data::Text(text) if !text.trim().is_empty() => Some(format::base64(text)),
        _ if written.is_empty() => return Ok(None),
        _ => None,
    };
    let Some(packed) = packed else {
        return assets.load(found.unwrap_or(&paths[0])).map(Some).map_err(|cause| name.error(cause));
    };
    let bytes = packed.and_then(|bytes| match bytes[..] {
        [0x1f, 0x8b, ..] => format::unpack(GzDecoder::new(&bytes[..]), MAX_TEXTURE),
        [0x78, ..] => format::unpack(ZlibDecoder::new(&bytes[..]), MAX_TEXTURE),
        _ => Ok(bytes),
    });
    let pixels =
        Pixels::decode("the texture", &bytes.map_err(|cause| embedded.error(format!("the texture is {cause}")))?);
    Ok(Some(Image::new(pixels.map_err(|cause| embedded.error(cause))?)))
}
