//! The built-in materials, and one of our own. Edit `assets/waves.wgsl` while it runs.

use proscenium::prelude::*;

fn main() -> Result<()> {
    App::new("Materials").frame_rate(FrameRate::Display).run(|d, me| {
        d.set_background(Color::hex(0x1b1830));
        let materials = [
            ("flash", Material::flash(Color::WHITE.with_alpha(0.7))?),
            ("outline", Material::outline(Color::hex(0x6ee0f5), 2.0)?),
            ("blur", Material::blur(3.0)?),
            ("waves.wgsl", d.load::<Material>("waves.wgsl")?.with("strength", 0.06)?.with_margin(6.0)),
        ];
        for (place, (name, material)) in materials.into_iter().enumerate() {
            let x = 115.0 + place as f32 * 190.0;
            d.add(me, Sprite::new(d.load("hero.png")?).scale(2.5).at([x, 330.0]).material(material));
            d.add(me, Label::new(name).at([x, 200.0]));
        }
        Ok(())
    })
}
