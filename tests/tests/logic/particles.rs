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
