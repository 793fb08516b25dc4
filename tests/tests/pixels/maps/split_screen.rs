//! Maps under several cameras.

use crate::*;

/// A layer of tiles over two repeating images, all of them half clear so that anything drawn twice shows.
fn sea() -> Studio {
    let map = format!(
        r#"<map orientation="orthogonal" width="400" height="400" tilewidth="8" tileheight="8">
          <tileset firstgid="1" name="water" tilewidth="8" tileheight="8" tilecount="1" columns="1">
            <image source="water.png" width="8" height="8"/>
          </tileset>
          <imagelayer name="sky" repeatx="1" repeaty="1"><image source="strip.png"/></imagelayer>
          <imagelayer name="mist" repeatx="1" repeaty="1" parallaxx="0.5"><image source="water.png"/></imagelayer>
          <layer name="sea" width="400" height="400"><data encoding="csv">{}</data></layer>
        </map>"#,
        vec!["1"; 400 * 400].join(",")
    );
    let png = |width: u32| {
        let color = |x: u32, y: u32| Color::from_bytes([x as u8 * 30, y as u8 * 30, 255, 100]);
        Pixels::from_fn(width, 8, color).unwrap().to_png().unwrap()
    };
    let files = Files::memory([("sea.tmx", map.into_bytes()), ("water.png", png(8)), ("strip.png", png(1))]);
    let mut s = Studio::of(App::new("").design_size(128, 64).files(files));
    let map = s.d.load("sea.tmx").unwrap();
    s.add(TileMap::new(map));
    s
}

fn half(left: f32) -> NodeBuilder<Camera> {
    Camera::new().viewport(Rect::new([left, 0.0], [0.5, 1.0])).at([100.0, 100.0])
}

#[test]
fn each_of_two_cameras_shows_what_it_would_alone() {
    let mut s = sea();
    let cameras = [0.0, 0.5].map(|left| s.add(half(left)));
    for apart in [0.0, 30.0, 84.0, 100.0, 2000.0, 1000.0] {
        s.d[cameras[1]].position.x = 100.0 + apart;
        let both = s.shoot();
        let alone = [1, 0].map(|other| {
            s.d[cameras[other]].visible = false;
            let picture = s.shoot();
            s.d[cameras[other]].visible = true;
            picture
        });
        let wanted = Pixels::from_fn(128, 64, |x, y| alone[x as usize / 64].get(x, y).unwrap()).unwrap();
        assert_same("split_screen", &both, &wanted);
        assert_same("split_screen_again", &s.shoot(), &wanted);
    }
}

#[test]
fn nothing_is_drawn_between_two_cameras() {
    let mut s = sea();
    let cameras = [0.0, 0.5].map(|left| s.add(half(left)));
    let [near, far] = [320.0, 2880.0].map(|apart| {
        s.d[cameras[1]].position = Vec2::splat(100.0 + apart);
        s.d.step(0.1).unwrap();
        s.d.stats().quads
    });
    assert_eq!(near, far);
    assert!((256..1500).contains(&far), "{far}");
}
