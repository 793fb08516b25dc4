//! Actions, each played forwards and then backwards.

use proscenium::prelude::*;

fn main() -> Result<()> {
    App::new("Actions").frame_rate(FrameRate::Display).run(|d, me| {
        d.set_background(Color::hex(0x1b1830));
        let across = || move_by(1.5, [440.0, 0.0]);
        let actions = [
            ("move_by", across()),
            ("BounceOut", across().ease(Ease::BounceOut)),
            ("jump_by", jump_by(1.5, [440.0, 0.0], 40.0, 4)),
            ("bezier_by", bezier_by(1.5, [[150.0, 120.0], [300.0, -120.0], [440.0, 0.0]])),
            ("with", across().with(rotate_by(1.5, -6.0)).with(scale_by(1.5, 0.5))),
            ("then", fade_by(0.5, -0.6).then(across().speed(1.5))),
        ];
        for (row, (name, action)) in actions.into_iter().enumerate() {
            let y = 530.0 - row as f32 * 92.0;
            d.add(me, Label::new(name).anchor([0.0, 0.5]).at([30.0, y]));
            let hero = d.add(me, Sprite::new(d.load("hero.png")?).at([260.0, y]));
            d.run(hero, action.clone().then(action.reverse()?).forever());
        }
        Ok(())
    })
}
