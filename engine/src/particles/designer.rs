//! Particle Designer's property lists, read as cocos2d-x reads them.

use super::source::Source;
use super::{Effect, Motion, Spread};
use crate::asset::{Asset, Assets, Image, Pixels, beside};
use crate::base::{Color, Result};
use crate::draw::Blend;
use crate::format::{self, Data, Field};
use crate::math;
use flate2::read::{GzDecoder, ZlibDecoder};
use glam::Vec4;
use std::f32::consts::PI;

/// The most that an embedded texture may unpack to.
const MAX_TEXTURE: usize = 64 << 20;
/// cocos2d-x emits before it looks at the time, so an effect of no duration still runs for a frame.
const ONE_FRAME: f32 = 1.0 / 60.0;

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

        let mut angle = scaled(spread("angle")?, degree);
        let mut rotation = [scaled(spread("rotationStart")?, -degree), scaled(spread("rotationEnd")?, -degree)];
        let mut aligned = false;
        let motion = match root.get("emitterType").whole_or(0u8)? {
            0 => {
                // There, a flipped particle moves against its velocity, along both axes.
                let reversal = if flip < 0.0 { PI } else { 0.0 };
                angle.base += reversal;
                let speed = spread("speed")?;
                aligned = root.get("rotationIsDir").flag_or(false)?;
                if aligned {
                    // It is born facing along that velocity, and keeps only the change in its rotation.
                    let facing = if speed.base < 0.0 { PI - reversal } else { reversal };
                    let [start, end] = rotation;
                    rotation = [
                        facing.into(),
                        Spread::new(facing + end.base - start.base, math::hypot(start.variance, end.variance)),
                    ];
                }
                Motion::Gravity {
                    speed,
                    gravity: root.pair_or(["gravityx", "gravityy"], 0.0)? * flip,
                    radial: scaled(varied("radialAcceleration", "radialAccelVariance")?, flip),
                    tangential: scaled(varied("tangentialAcceleration", "tangentialAccelVariance")?, flip),
                }
            }
            1 => {
                // There, a particle circles on the side opposite its angle, and a flip mirrors y alone.
                angle = scaled(angle, flip);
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
                0.0 => ONE_FRAME,
                seconds if seconds > 0.0 => seconds,
                _ => f32::INFINITY,
            },
            life,
            area: root.pair_or(["sourcePositionVariancex", "sourcePositionVariancey"], 0.0)?.abs(),
            angle,
            motion,
            start_size: spread("startParticleSize")?,
            end_size: or_same(spread("finishParticleSize")?),
            rotation,
            aligned,
            colors: [colors("start")?, colors("finish")?],
            local: number("positionType")? != 0.0,
            ..Self::new()
        };
        Ok(Self { file: Some(Source::new(effect.clone())), ..effect })
    }

    fn is_shared(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.latest.is_shared())
    }

    fn reload(&self, newer: &Self) {
        if let (Some(old), Some(new)) = (&self.file, &newer.file) {
            old.latest.replace(&new.latest);
        }
    }
}

/// The named file if it can be loaded, and otherwise the embedded one.
fn texture(assets: &Assets, root: &Field) -> Result<Option<Image>> {
    let name = root.get("textureFileName");
    let embedded = root.get("textureImageData");
    let is_embedded = matches!(embedded.data, Data::Bytes(_)) || !embedded.text_or_empty().trim().is_empty();
    let written = name.text_or_empty();
    if !written.is_empty() {
        let plain = written.rsplit(['/', '\\']).next().unwrap_or(written);
        let paths = [written, plain].map(|written| beside(root.file, written));
        let loaded = assets.load(paths.iter().find(|path| assets.exists(path)).unwrap_or(&paths[0]));
        if loaded.is_ok() || !is_embedded {
            return loaded.map(Some).map_err(|cause| name.error(cause));
        }
    }
    if is_embedded { embedded_texture(&embedded).map(Some) } else { Ok(None) }
}

fn embedded_texture(embedded: &Field) -> Result<Image> {
    let packed = match embedded.data {
        Data::Bytes(bytes) => Ok(bytes.clone()),
        _ => format::base64(embedded.text_or_empty()),
    };
    let bytes = packed.and_then(|bytes| match bytes[..] {
        [0x1f, 0x8b, ..] => format::unpack(GzDecoder::new(&bytes[..]), MAX_TEXTURE),
        [0x78, ..] => format::unpack(ZlibDecoder::new(&bytes[..]), MAX_TEXTURE),
        _ => Ok(bytes),
    });
    let bytes = bytes.map_err(|cause| embedded.error(format!("the texture is {cause}")))?;
    Pixels::decode("the texture", &bytes).map(Image::new).map_err(|cause| embedded.error(cause))
}
