//! Particle emitters.

use super::formats::{assert_refused, files};
use super::*;

#[test]
fn a_stream_keeps_its_rate_and_can_be_prewarmed() {
    let (mut d, scene) = game();
    let stream = Effect::new().stream(100.0, f32::INFINITY).life(2.0);
    let (cold, warm) = (d.add(scene, Emitter::new(stream.clone())), d.add(scene, Emitter::new(stream).prewarm(3.0)));
    steps(&mut d, 11, 0.05);
    assert!((49..=56).contains(&d.content(cold).unwrap().count()));
    assert!((197..=202).contains(&d.content(warm).unwrap().count()));
}

#[test]
fn a_burst_is_born_at_once_and_its_node_can_go_with_its_last_particle() {
    let (mut d, scene) = game();
    let burst = d.add(scene, Emitter::new(Effect::new().burst(30).life(0.5)).at([99.0, 99.0]).remove_when_finished());
    d.step(0.1).unwrap();
    assert_eq!(d.stats().quads, 30);
    steps(&mut d, 8, 0.1);
    assert!(d.get(burst).is_none());
}

fn designer(keys: &[(&str, &str)]) -> String {
    let entries = keys.iter().map(|(key, value)| format!("<key>{key}</key><string>{value}</string>"));
    format!("<plist><dict>{}</dict></plist>", entries.collect::<String>())
}

#[test]
fn a_particle_designer_file_gives_its_settings_and_a_bad_one_an_error() {
    let keys = [
        ("maxParticles", "40"),
        ("particleLifespan", "2"),
        ("emitterType", "1"),
        ("maxRadius", "30"),
        ("blendFuncDestination", "1"),
        ("textureFileName", "sheet.png"),
    ];
    let effect: Effect = files([("a.plist", designer(&keys))]).load("a.plist").unwrap();
    assert_eq!((effect.rate, effect.blend, effect.image.unwrap().size().x), (20.0, Blend::Add, 32.0));
    assert!(matches!(effect.motion, Motion::Radius { start: Spread { base: 30.0, .. }, .. }));
    assert!(files([("a.plist", designer(&keys[..2]))]).load::<Effect>("a.plist").unwrap().image.is_none());
    assert_refused::<Effect>("a.plist", designer(&[("maxParticles", "1e9")]), &["maxParticles", "2000000"]);
    assert_refused::<Effect>("a.plist", designer(&[keys[0], ("textureImageData", "H4sIAAAA")]), &["textureImageData"]);
}

fn designed(keys: &[(&str, &str)]) -> Effect {
    let keys = [keys, &[("maxParticles", "60"), ("particleLifespan", "1")]].concat();
    files([("a.plist", designer(&keys))]).load("a.plist").unwrap()
}

#[test]
fn a_particle_that_faces_its_way_is_born_facing_it_and_keeps_only_the_change_in_its_rotation() {
    let keys = [("rotationIsDir", "1"), ("speed", "5"), ("rotationStart", "30"), ("rotationEnd", "120")];
    let turns = |effect: Effect| (effect.aligned, effect.rotation.map(|turn| turn.base.to_degrees().round()));
    let with = |key| turns(designed(&[&[key], &keys[..]].concat()));
    assert_eq!(turns(designed(&keys)), (true, [0.0, -90.0]));
    assert_eq!(with(("yCoordFlipped", "-1")), (true, [180.0, 90.0]));
    assert_eq!(with(("speed", "-5")), (true, [180.0, 90.0]));
    assert_eq!(with(("emitterType", "1")), (false, [-30.0, -120.0]));
}

#[test]
fn a_designed_effect_of_no_duration_emits_for_one_frame() {
    let (mut d, scene) = game();
    let emitter = d.add(scene, Emitter::new(designed(&[("duration", "0"), ("maxParticles", "630")])));
    steps(&mut d, 4, 0.05);
    assert_eq!(d.content(emitter).unwrap().count(), 10);
}

#[test]
fn the_embedded_texture_stands_in_for_a_file_that_is_no_picture() {
    let png = Pixels::from_fn(3, 3, |_, _| Color::RED).unwrap().to_png().unwrap();
    let letter =
        |six: u32| b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"[six as usize & 63] as char;
    let word = |bytes: &[u8]| (0..3).fold(0, |word, at| word << 8 | u32::from(*bytes.get(at).unwrap_or(&0)));
    let base64: String = png.chunks(3).flat_map(|bytes| [18, 12, 6, 0].map(|by| letter(word(bytes) >> by))).collect();
    let effect = designed(&[("textureFileName", "a.plist"), ("textureImageData", &base64)]);
    assert_eq!(effect.image.unwrap().size(), vec2(3.0, 3.0));
}

#[test]
fn a_large_emitter_counts_only_the_living_and_makes_room_as_they_die() {
    let (mut d, scene) = game();
    let mut effect = Effect::new().burst(20_000).life(Spread::new(1.0, 0.5));
    effect.capacity = 20_000;
    let emitter = d.add(scene, Emitter::new(effect));
    steps(&mut d, 52, 0.01);
    let living = d.content(emitter).unwrap().count();
    assert!((19_400..19_900).contains(&living), "{living}");
    d.content_mut(emitter).unwrap().burst(5000);
    steps(&mut d, 1, 0.01);
    assert_eq!(d.content(emitter).unwrap().count(), 20_000);
    steps(&mut d, 20, 0.1);
    assert!(d.content(emitter).unwrap().is_finished() && d.stats().quads == 0);
}
