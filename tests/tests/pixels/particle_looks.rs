//! Particles' order within a frame, their curves and frames, and what a reload keeps.

use super::*;

/// One solid white particle that stays put for a second.
fn lone() -> Effect {
    Effect::new().image(plain(4, Color::WHITE)).burst(1).speed(0.0).size(16.0).colors(Color::WHITE, Color::WHITE)
}

impl Studio {
    fn emitting(effect: Effect) -> (Self, Id<Emitter>) {
        let mut s = Self::new(64, 64);
        let emitter = s.add(Emitter::new(effect).at([32.0, 32.0]));
        // This frame only arms its timer.
        s.d.step(0.01).unwrap();
        (s, emitter)
    }

    fn after(&mut self, seconds: f32) -> Pixels {
        self.d.step(seconds).unwrap();
        self.shoot()
    }
}

fn red_green_blue() -> Animation {
    Animation::timed(
        [(Color::RED, 0.1), (Color::GREEN, 0.2), (Color::BLUE, 0.1)].map(|(color, time)| (plain(4, color), time)),
    )
}

#[test]
fn of_those_born_in_one_frame_the_youngest_is_in_front() {
    // They shrink and darken, so in the right order the youngest hides all the others.
    for rate in [40.0, 40_000.0] {
        let effect = lone().burst(0).stream(rate, 9.0).life(0.25).sizes(16.0, 0.0).colors(Color::WHITE, Color::BLACK);
        let (mut s, emitter) = Studio::emitting(effect.life(Spread::new(0.25, 0.001)));
        for _ in 0..3 {
            assert!(rgb(&s.after(0.2), 32, 32) > 0xee0000, "{rate}");
        }
        s.d.content_mut(emitter).unwrap().effect.capacity = 20_000;
        s.d.content_mut(emitter).unwrap().burst(1);
        assert_eq!(rgb(&s.after(0.2), 32, 32), 0xffffff, "{rate}");
    }
}

#[test]
fn a_large_emitter_keeps_its_order_while_it_carries_its_dead_and_after() {
    let (mut s, emitter) = Studio::emitting(lone().burst(5000).size(2.0).life(Spread::new(2.0, 1.9)));
    let marked = s.d.content_mut(emitter).unwrap();
    marked.effect = lone().size(2.0).life(9.0).colors(Color::RED, Color::RED);
    marked.burst(1);
    for _ in 0..12 {
        assert_eq!(rgb(&s.after(0.1), 32, 32), 0xff0000);
    }
    assert!(s.d.content(emitter).unwrap().count() < 4000);
}

#[test]
fn curves_multiply_what_a_particle_was_born_with_in_place_of_its_end() {
    let effect = lone().sizes(16.0, 99.0).colors(Color::YELLOW.with_alpha(0.5), Color::TRANSPARENT);
    let gradient = [Color::BLUE, Color::WHITE, Color::RED, Color::TRANSPARENT, Color::TRANSPARENT];
    let (mut s, _) = Studio::emitting(effect.size_over_life([1.0, 3.0, 1.0]).color_over_life(gradient));
    for (color, side) in [(0x808000, 32.0), (0x800000, 48.0)] {
        let picture = s.after(0.25);
        assert_rgb(&picture, [32, 32], color);
        assert_eq!(inked(&picture).size().x, side);
    }
    assert_rgb(&s.after(0.125), [32, 32], 0x400000);
}

#[test]
fn an_opacity_curve_leaves_the_colour_to_run_and_joins_a_gradients_alpha() {
    let effect = lone().colors(Color::RED, Color::BLUE.with_alpha(0.0)).opacity_over_life([0.0, 2.0]);
    assert_rgb(&Studio::emitting(effect.clone()).0.after(0.25), [32, 32], 0x600020);
    let both = effect.color_over_life(Color::WHITE.with_alpha(0.5));
    assert_rgb(&Studio::emitting(both).0.after(0.25), [32, 32], 0x400000);
}

#[test]
fn frames_play_once_over_a_life_or_loop_at_their_own_times() {
    let shown = |order: ParticleFrames| {
        let (mut s, _) = Studio::emitting(lone().frames(red_green_blue(), order));
        [0.05, 0.1, 0.2, 0.1, 0.2, 0.2, 0.149].map(|seconds| rgb(&s.after(seconds), 32, 32))
    };
    let [r, g, b] = [0xff0000, 0x00ff00, 0x0000ff];
    assert_eq!(shown(ParticleFrames::OverLife), [r, r, g, g, g, b, b]);
    assert_eq!(shown(ParticleFrames::Looping), [r, g, b, r, g, r, g]);
}

#[test]
fn an_animation_with_no_frames_or_no_times_still_shows() {
    let untimed = Animation::timed([(plain(4, Color::RED), f32::NAN), (plain(4, Color::GREEN), -1.0)]);
    for (animation, wanted) in [(Animation::default(), 0xffffff), (untimed, 0xff0000)] {
        let (mut s, _) = Studio::emitting(lone().frames(animation, ParticleFrames::OverLife));
        assert_eq!(rgb(&s.after(0.25), 32, 32), wanted);
    }
}

#[test]
fn a_random_frame_stays_with_its_particle_as_others_die() {
    let scattered = lone().burst(30).area([30.0, 30.0]).size(1.0).life(Spread::new(1.0, 0.9));
    let (mut s, emitter) = Studio::emitting(scattered.frames(red_green_blue(), ParticleFrames::Random));
    let first = s.after(0.01);
    let all = || (0..64).flat_map(|x| (0..64).map(move |y| (x, y)));
    assert!([0xff0000, 0x00ff00, 0x0000ff].iter().all(|&color| all().any(|(x, y)| rgb(&first, x, y) == color)));
    for _ in 0..4 {
        let later = s.after(0.25);
        assert!(all().all(|(x, y)| [0, rgb(&first, x, y)].contains(&rgb(&later, x, y))));
    }
    assert!((5..25).contains(&s.d.content(emitter).unwrap().count()));
}

#[test]
fn the_younger_is_in_front_whichever_frames_they_show() {
    let (mut s, _) = Studio::emitting(lone().stream(40.0, 9.0).frames(red_green_blue(), ParticleFrames::Looping));
    for _ in 0..4 {
        assert_eq!(rgb(&s.after(0.25), 32, 32), 0xff0000);
    }
    assert_eq!(s.d.stats().draw_calls, 1);
}

#[test]
fn a_trimmed_and_rotated_frame_shows_as_a_sprite_of_it_does() {
    let frame = quarters(16).region(0, 2, 16, 10).unrotated().unwrap().untrimmed(3.0, 1.0, 32, 20);
    let animation = Animation::new([frame.clone(), plain(4, Color::RED)], 9.0);
    let (mut s, emitter) = Studio::emitting(lone().size(32.0).frames(animation, ParticleFrames::Looping));
    let particle = s.shoot();
    s.d.remove(emitter);
    assert_same("particle frame", &particle, &s.alone(Sprite::new(frame).at([32.0, 32.0])));
}

#[test]
fn drag_is_the_same_at_any_frame_rate() {
    for frames in [4, 200] {
        let thrown = lone().size(2.0).life(9.0).angle(0.0).speed(200.0).gravity([0.0, -200.0]).drag(10.0);
        let (mut s, _) = Studio::emitting(thrown);
        for _ in 0..frames {
            s.d.step(1.0 / frames as f32).unwrap();
        }
        assert_eq!(inked(&s.shoot()).center(), vec2(52.0, 14.0));
    }
}

#[test]
fn spin_turns_a_particle_anticlockwise_by_the_second() {
    let (mut s, _) = Studio::emitting(lone().image(quarters(16)).life(3.0).spin(std::f32::consts::TAU));
    assert_rgb(&s.after(0.25), [28, 36], 0x00ff00);
}

#[test]
fn spin_and_random_frames_change_no_particles_way_and_no_random_number() {
    let dots = lone().stream(50.0, 9.0).size(1.0).speed(Spread::new(20.0, 15.0));
    let frames = Animation::new([plain(4, Color::WHITE), plain(4, Color::WHITE)], 1.0);
    let adorned = dots.clone().spin(Spread::new(0.0, 1e-9)).frames(frames, ParticleFrames::Random);
    let [(bare, number), (dressed, same)] = [dots, adorned].map(|effect| {
        let (mut s, _) = Studio::emitting(effect);
        s.after(0.25);
        (s.after(0.25), s.d.random(0..u64::MAX))
    });
    assert_same("adorned particles", &dressed, &bare);
    assert_eq!(number, same);
}

#[test]
fn a_reloaded_effect_keeps_what_the_game_has_set() {
    let version = |count: u32, life: u32| -> Effect {
        let keys = format!("<key>maxParticles</key><real>{count}</real><key>particleLifespan</key><real>{life}</real>");
        Assets::new(Files::memory([("a.plist", format!("<plist><dict>{keys}</dict></plist>").into_bytes())]))
            .load("a.plist")
            .unwrap()
    };
    let file = version(10, 1);
    let own = file.clone().life(7.0).drag(2.0).size_over_life(3.0).frames(red_green_blue(), ParticleFrames::Random);
    let (mut s, emitter) = Studio::emitting(own);
    for count in [20, 30] {
        file.reload(&version(count, count));
        s.d.step(0.01).unwrap();
        let effect = &s.d.content(emitter).unwrap().effect;
        assert_eq!((effect.capacity, effect.life.base, effect.drag), (count, 7.0, 2.0));
        assert!(effect.size_over_life.is_some() && effect.frames.is_some());
    }
}
