//! A fire, a fountain of gems, and two comets with trails. A click sets off a burst, and a drag leaves a trail.

use proscenium::prelude::*;
use std::f32::consts::FRAC_PI_2;

fn main() -> Result<()> {
    App::new("Particles").frame_rate(FrameRate::Display).run(|d, me| {
        d.set_background(Color::hex(0x1b1830));
        let [red, gold, ice, violet] = [0xe5484d, 0xffb040, 0x6ee0f5, 0xa47be8].map(Color::hex);
        let upward = |rate: f32| Effect::new().stream(rate, f32::INFINITY).angle(Spread::new(FRAC_PI_2, 0.15));

        let fire = upward(150.0).blend(Blend::Add).area([30.0, 5.0]).speed(Spread::new(190.0, 60.0)).life(1.3);
        let fire = fire.size(60.0).size_over_life([0.5, 1.0, 0.6, 0.2]).color_over_life([gold, red, red]);
        d.add(me, Emitter::new(fire.opacity_over_life([0.35, 0.25, 0.0])).at([110.0, 130.0]));

        let gem = d.load::<Atlas>("sprites.json")?.animation("gem")?;
        let gems = upward(25.0).frames(gem, ParticleFrames::Looping).size(24.0).spin(Spread::new(0.0, 5.0)).life(2.2);
        let gems = gems.speed(Spread::new(560.0, 60.0)).gravity([0.0, -500.0]).opacity_over_life([1.0, 1.0, 1.0, 0.0]);
        d.add(me, Emitter::new(gems).at([340.0, 120.0]));

        let comet = |color: Color| Trail::new(26.0, 0.7).color_over_life([Color::WHITE, color, Color::TRANSPARENT]);
        let comet = |color: Color| comet(color).width_over_life(Curve::from([0.0, 0.0]).stop(0.05, 1.0, Ease::CircOut));
        let wheel = d.add(me, Node::group().at([630.0, 300.0]));
        d.add(wheel, comet(ice).at([125.0, 0.0]));
        d.add(wheel, comet(violet).at([-75.0, 0.0]));
        d.run(wheel, rotate_by(1.0, 6.0).forever());

        let streak = d.add(me, comet(gold).stopped());
        d.listen(me, move |_, d, pointer: &Pointer| {
            d[streak].position = pointer.world;
            if pointer.phase == Phase::Down {
                if let Some(trail) = d.content_mut(streak) {
                    trail.cut();
                    trail.start();
                }
                let burst = Effect::new().blend(Blend::Add).burst(200).speed(Spread::new(500.0, 450.0)).drag(4.0);
                d.add(
                    me,
                    Emitter::new(burst.colors(gold, red.with_alpha(0.0))).at(pointer.world).remove_when_finished(),
                );
            }
        });
        Ok(())
    })
}
