//! The order in which particles are drawn.

use crate::*;

#[test]
fn a_younger_particle_stays_in_front_as_others_die() {
    let mut s = Studio::new(16, 16);
    let still = Effect::new().image(plain(4, Color::WHITE)).stream(0.0, f32::INFINITY).speed(0.0);
    let emitter = s.add(Emitter::new(still.clone()).at([8.0, 8.0]));
    s.d.step(0.01).unwrap();
    let lives = [1.0, 9.0, 1.0, 1.0, 7.0, 5.0, 1.0, 3.0];
    for (number, life) in (0..).zip(lives) {
        let color = Color::from_bytes([0, 0, number * 16, 255]);
        let emitter = s.d.content_mut(emitter).unwrap();
        emitter.effect = still.clone().life(life).colors(color, color);
        emitter.burst(1);
        s.d.step(0.01).unwrap();
    }
    for (left, front) in [(4, 7), (3, 5), (2, 4), (1, 1)] {
        for _ in 0..8 {
            s.d.step(0.25).unwrap();
        }
        assert_eq!(s.d.content(emitter).unwrap().count(), left);
        assert_rgb(&s.shoot(), [8, 8], front * 16);
    }
}
