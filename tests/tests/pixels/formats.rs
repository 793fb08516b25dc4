//! How maps and particles look.

use super::*;

fn map(inside: &str) -> TiledMap {
    let colors = [Color::RED, Color::GREEN, Color::BLUE, Color::YELLOW];
    let sheet =
        Pixels::from_fn(8, 4, |x, y| if x < 4 { colors[(x / 2 + y / 2 * 2) as usize] } else { Color::WHITE }).unwrap();
    let source = format!(
        r#"<map width="8" height="1" tilewidth="4" tileheight="4"><tileset firstgid="1" tilewidth="4" tileheight="4"><image source="s.png"/>
        <tile id="1"><animation><frame tileid="1" duration="200"/><frame tileid="0" duration="200"/></animation></tile></tileset>{inside}</map>"#
    );
    Assets::new(Files::memory([("a.tmx", source.into_bytes()), ("s.png", sheet.to_png().unwrap())]))
        .load("a.tmx")
        .unwrap()
}

#[test]
fn tiles_take_all_eight_orientations() {
    let ids: Vec<String> = (0..8u32).map(|flags| (flags << 29 | 1).to_string()).collect();
    let mut studio = Studio::new(32, 4);
    studio.add(TileMap::new(map(&format!(r#"<layer><data encoding="csv">{}</data></layer>"#, ids.join(",")))));
    let picture = studio.shoot();
    let [r, g, b, y] = [0xff0000, 0x00ff00, 0x0000ff, 0xffff00];
    for (tops, tile) in [[r, g], [r, b], [b, y], [g, y], [g, r], [b, r], [y, b], [y, g]].into_iter().zip(0..) {
        assert_eq!([rgb(&picture, tile * 4, 3), rgb(&picture, tile * 4 + 3, 3)], tops, "tile {tile}");
    }
}

#[test]
fn tiles_animate_under_their_groups_tint_opacity_and_offset() {
    let mut studio = Studio::new(32, 4);
    let layer = r##"<group offsetx="4" opacity="0.5"><layer tintcolor="#ffff00"><data encoding="csv">2,0,0,0,0,0,0,0</data></layer></group>"##;
    studio.add(TileMap::new(map(layer)));
    assert_rgb(&studio.shoot(), [4, 3], 0x808000);
    (0..3).for_each(|_| studio.d.step(0.125).unwrap());
    assert_rgb(&studio.shoot(), [4, 3], 0x800000);
}

#[test]
fn particles_stay_in_the_world_unless_they_are_local() {
    let dot = Effect::new().burst(1).speed(0.0).life(9.0).colors(Color::WHITE, Color::WHITE);
    for (effect, x) in [(dot.clone(), 10.0), (dot.local(), 30.0)] {
        let mut studio = Studio::new(40, 20);
        let emitter = studio.add(Emitter::new(effect).at([10.0, 10.0]));
        studio.d.translate(emitter, [20.0, 0.0]);
        studio.d.step(0.1).unwrap();
        assert_eq!(inked(&studio.shoot()).center(), vec2(x, 10.0));
    }
}

#[test]
fn particles_follow_the_directors_seed() {
    let [first, again, other] = [1, 1, 2].map(|seed| {
        let mut studio = Studio::new(64, 64);
        studio.d.set_seed(seed);
        studio.add(Emitter::new(Effect::new()).prewarm(1.0).at([32.0, 32.0]));
        studio.shoot()
    });
    assert!(first == again && first != other);
}
