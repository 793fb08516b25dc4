//! The scene `skeletons`: a crowd of one rig, each at its own phase.

use proscenium::prelude::*;
use proscenium::skeleton::{Bone, Part, Timeline};
use scenes::{Bunny, Rng, TEXTURE};

const BONES: usize = 30;
/// Bones in a row. The first row is the spine, and each of the others a limb on one of its bones.
const CHAIN: usize = 5;
const KEYS: usize = 5;
const SECONDS: f32 = 1.2;
const EASES: [Ease; 5] = [Ease::SineInOut, Ease::QuadOut, Ease::CubicInOut, Ease::BackOut, Ease::QuadIn];

pub fn build(d: &mut Director, scene: Id, count: usize, image: &Image, rng: &mut Rng) -> Result<()> {
    let rig = rig(image, rng)?;
    for _ in 0..count {
        let Bunny { x, y, .. } = Bunny::random(rng);
        let skeleton = d.add(scene, Skeleton::new(rig.clone()).at([20.0 + x * 0.95, 15.0 + y * 0.95]));
        d.play_animation(skeleton, Cue::new("sway").start_at(rng.range(0.0, SECONDS)))?;
    }
    Ok(())
}

fn rig(image: &Image, rng: &mut Rng) -> Result<Rig> {
    let images = image.grid(TEXTURE[0] / 2, TEXTURE[1] / 2);
    let mut rig = Rig::builder();
    let mut sway = Timeline::looping("sway", SECONDS);
    for number in 0..BONES {
        let name = number.to_string();
        let bone = Bone::new(&name).at([2.5, 0.0]);
        rig = rig.bone(match (number / CHAIN, number % CHAIN) {
            (0, 0) => bone.rotation(1.5),
            (limb, 0) => bone.parent((limb - 1).to_string()).rotation(if limb % 2 == 0 { 1.5 } else { -1.5 }),
            _ => bone.parent((number - 1).to_string()),
        });
        sway = sway.rotate(&name, keys(rng, |rng| rng.range(-0.4, 0.4)));
        if number % 3 == 0 {
            sway = sway.translate(&name, keys(rng, |rng| vec2(rng.range(-1.0, 1.0), rng.range(-1.0, 1.0))));
        } else {
            rig = rig.part(Part::image(&name, images[number % images.len()].clone()).scale(0.2).at([1.0, 0.0]));
        }
    }
    rig.animation(sway).build()
}

/// Keys at times of their own, so that no two tracks share the search for one.
fn keys<T>(rng: &mut Rng, mut value: impl FnMut(&mut Rng) -> T) -> Vec<(f32, T, Ease)> {
    let key = |number: usize| {
        let time = (number as f32 + rng.range(0.0, 0.8)) * SECONDS / KEYS as f32;
        (time, value(rng), EASES[rng.below(EASES.len())])
    };
    (0..KEYS).map(key).collect()
}
