//! A fire, a fountain and a whirl. A click sets off a burst.

use proscenium::prelude::*;
use std::f32::consts::FRAC_PI_2;

fn main() -> Result<()> {
    App::new("Particles").run(|d, me| {
        d.set_background(Color::hex(0x1b1830));
        let [red, gold, ice, violet] = [0xe5484d, 0xffb040, 0x6ee0f5, 0xa47be8].map(Color::hex);
        let glowing = || Effect::new().blend(Blend::Add).stream(300.0, f32::INFINITY);
        let upward = |spread: f32| glowing().angle(Spread::new(FRAC_PI_2, spread));
        let fire = upward(0.2).area([30.0, 5.0]).speed(Spread::new(170.0, 60.0)).life(1.2).sizes(60.0, 10.0);
        let fountain = upward(0.18).speed(Spread::new(560.0, 60.0)).gravity([0.0, -500.0]).life(2.2);
        let whirl = glowing().circling(120.0, 0.0, 3.0).life(2.0);
        d.add(me, Emitter::new(fire.colors(gold.with_alpha(0.3), red.with_alpha(0.0))).at([140.0, 150.0]));
        d.add(me, Emitter::new(fountain.colors(ice, Color::BLUE.with_alpha(0.0))).at([390.0, 120.0]));
        d.add(me, Emitter::new(whirl.colors(violet, Color::WHITE)).at([650.0, 300.0]));
        d.listen(me, move |_, d, pointer: &Pointer| {
            if pointer.phase == Phase::Down {
                let burst = glowing().burst(200).speed(Spread::new(200.0, 180.0)).colors(gold, red.with_alpha(0.0));
                d.add(me, Emitter::new(burst).at(pointer.world).remove_when_finished());
            }
        });
        Ok(())
    })
}
