//! Files that change, and break, under a running game.

use super::*;
use proscenium_tests::desktop::wait_for;
use std::fs;

struct Workshop {
    game: Tester,
    folder: tempfile::TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Workshop {
    fn new<B: Behavior>(
        files: &[(&str, &[u8])],
        new: impl FnOnce(&mut Director, Id<B>) -> Result<B> + 'static,
    ) -> Self {
        let folder = tempfile::tempdir().unwrap();
        files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
        let game =
            App::new("").design_size(300, 300).files(Files::folder(folder.path())).dev_tools(true).test(new).unwrap();
        Self { game, folder, _turn: turn() }
    }

    /// Saves a file by rename, as many editors do.
    fn save(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.folder.path().join("draft~"), bytes).unwrap();
        fs::rename(self.folder.path().join("draft~"), self.folder.path().join(name)).unwrap();
    }

    /// Plays until the bottom left has this colour, with or without an error at the top.
    #[track_caller]
    fn shows(&mut self, color: u32, error: bool) {
        wait_for(&format!("{color:06x}"), || {
            self.game.frames(1).unwrap();
            let picture = self.game.screenshot().unwrap();
            (rgb(&picture, 3, 3) == color && (rgb(&picture, 1, 298) == 0x701818) == error).then_some(())
        });
    }
}

fn png(side: u32, color: u32) -> Vec<u8> {
    Pixels::from_fn(side, side, |_, _| Color::hex(color)).unwrap().to_png().unwrap()
}

#[test]
fn an_image() {
    let mut shop = Workshop::new(&[("a.png", &png(16, 0xff0000))], |d, me| {
        d.add(me, Sprite::new(d.load("a.png")?).name("a"));
        Ok(())
    });
    shop.shows(0xff0000, false);
    shop.save("a.png", png(40, 0x00ff00));
    shop.shows(0x00ff00, false);
    assert_eq!(shop.game[shop.game.node("a").unwrap()].size, vec2(40.0, 40.0));

    // This editor writes in place, and stalls half way.
    let (whole, mut file) = (png(16, 0x0000ff), fs::File::create(shop.folder.path().join("a.png")).unwrap());
    std::io::Write::write_all(&mut file, &whole[..40]).unwrap();
    shop.shows(0x00ff00, true);
    std::io::Write::write_all(&mut file, &whole[40..]).unwrap();
    shop.shows(0x0000ff, false);
}

#[test]
fn a_shader_and_the_values_of_its_parameters() {
    let shader = |color: &str| {
        format!("struct Params {{ level: f32 }} fn material(in: Fragment) -> vec4f {{ return vec4f({color}, 1.0); }}")
    };
    let mut shop = Workshop::new(&[("a.wgsl", shader("params.level, 0.0, 0.0").as_bytes())], |d, me| {
        d.add(me, Sprite::new(plain(16, Color::WHITE)).material(d.load::<Material>("a.wgsl")?.with("level", 0.2)?));
        Ok(())
    });
    shop.shows(0x330000, false);
    shop.save("a.wgsl", shader("0.0, params.level, 0.0"));
    shop.shows(0x003300, false);
    shop.save("a.wgsl", shader("0.0, 0.0"));
    shop.shows(0x003300, true);
}

#[test]
fn a_script_with_its_state() {
    let script = |color: &str| {
        format!(
            "local Game = {{}}
            function Game:new(d, me) self.box, self.level = d:add(me, Shape.rect(16)), 0x40 d:schedule_update(me, Game.paint) end
            function Game:paint() self.box.color = {color} end
            return Game"
        )
    };
    let mut shop = Workshop::new(&[("a.lua", script("self.level").as_bytes())], Script::file("a.lua"));
    shop.shows(0x000040, false);
    for (color, shown, error) in [
        ("self.level << 8", 0x004000, false),
        ("+", 0x004000, true),
        ("1", 0x000001, false),
        ("self.lost.x", 0x000001, true),
        ("self.level << 16", 0x400000, false),
    ] {
        shop.save("a.lua", script(color));
        shop.shows(shown, error);
    }
    assert!(!shop.game.is_paused() && shop.game.stats().nodes == 2);
}

#[test]
fn an_atlas_and_a_map_and_the_image_under_them() {
    let sheet = |right: Color| {
        Pixels::from_fn(32, 16, |x, _| if x < 16 { Color::RED } else { right }).unwrap().to_png().unwrap()
    };
    type Case = (&'static str, fn(u32) -> String, fn(&mut Director, Id<()>) -> Result<()>);
    let cases: [Case; 2] = [
        (
            "a.json",
            |tile| {
                format!(
                    r#"{{"frames":{{"a":{{"frame":{{"x":{},"y":0,"w":16,"h":16}}}}}},"meta":{{"image":"a.png"}}}}"#,
                    tile * 16
                )
            },
            |d, me| {
                d.add(me, Sprite::new(d.load::<Atlas>("a.json")?.image("a")?));
                Ok(())
            },
        ),
        (
            "a.tmx",
            |tile| {
                format!(
                    r#"<map width="1" height="1" tilewidth="16" tileheight="16"><tileset firstgid="1" tilewidth="16" tileheight="16">
            <image source="a.png"/></tileset><layer><data encoding="csv">{}</data></layer></map>"#,
                    tile + 1
                )
            },
            |d, me| {
                d.add(me, TileMap::new(d.load("a.tmx")?));
                Ok(())
            },
        ),
    ];
    for (name, text, new) in cases {
        let mut shop = Workshop::new(&[(name, text(0).as_bytes()), ("a.png", &sheet(Color::GREEN))], new);
        shop.shows(0xff0000, false);
        shop.save(name, text(1));
        shop.shows(0x00ff00, false);
        shop.save("a.png", sheet(Color::BLUE));
        shop.shows(0x0000ff, false);
        shop.save(name, &text(0)[..50]);
        shop.shows(0x0000ff, true);
    }
}

#[test]
fn an_aseprite_file_as_an_image_an_atlas_and_a_choice_of_layers() {
    use super::aseprite::write::{ase, layer, packed_cel, rgba};
    let file = |side: u16, color: char| {
        let cel = packed_cel(0, [side, side], &rgba(color).repeat(usize::from(side * side)));
        ase([side, side], [layer("ink"), cel])
    };
    let loaders: [fn(&Director) -> Result<Image>; 3] = [
        |d| d.load("a.aseprite"),
        |d| d.load::<Atlas>("a.aseprite")?.image("0"),
        |d| d.load::<Atlas>("a.aseprite")?.with_layers(["ink"])?.image("0"),
    ];
    for load in loaders {
        let mut shop = Workshop::new(&[("a.aseprite", &file(16, 'r').bytes())], move |d, me| {
            d.add(me, Sprite::new(load(d)?).name("a"));
            Ok(())
        });
        // Long enough for what nothing holds to be dropped.
        shop.game.seconds(30.0).unwrap();
        shop.shows(0xff0000, false);
        shop.save("a.aseprite", file(40, 'g').then([]).bytes());
        shop.shows(0x00ff00, false);
        assert_eq!(shop.game[shop.game.node("a").unwrap()].size, vec2(40.0, 40.0));
        shop.save("a.aseprite", &file(16, 'b').bytes()[..150]);
        shop.shows(0x00ff00, true);
        shop.save("a.aseprite", file(16, 'b').bytes());
        shop.shows(0x0000ff, false);
    }
}

#[test]
fn named_animations_take_up_the_frames_and_tags_of_a_file_that_is_saved() {
    use super::aseprite::write::{ase, layer, packed_cel, rgba, tags};
    let cel = |color: char| packed_cel(0, [16, 16], &rgba(color).repeat(256));
    let file = ase([16, 16], [layer("ink"), tags(&[("walk", [0, 0], 0, 0)]), cel('r')]);
    let mut shop = Workshop::new(&[("a.aseprite", &file.bytes())], |d, me| {
        let atlas: Atlas = d.load("a.aseprite")?;
        let hero = d.add(me, Sprite::new(atlas.image("0")?).name("hero"));
        d.set_animations(hero, Animations::of(&atlas).event("walk", 0, "step")?);
        d.play_animation(hero, "walk")
    });
    shop.game.seconds(30.0).unwrap();
    shop.shows(0xff0000, false);
    let first = [layer("ink"), tags(&[("new", [0, 0], 0, 0), ("walk", [1, 2], 0, 0)]), cel('y')];
    shop.save("a.aseprite", ase([16, 16], first).then([cel('g')]).then([cel('b')]).bytes());
    for color in [0x00ff00, 0x0000ff, 0x00ff00] {
        shop.shows(color, false);
    }
    let hero = shop.game.node("hero").unwrap();
    shop.game.listen(hero, move |_, d, _: &AnimationEvent| d.play_animation(hero, "new"));
    shop.shows(0xffff00, false);
}

#[test]
fn a_bitmap_font() {
    let font = |page: &str| {
        format!(
            "info size=16\ncommon lineHeight=16 base=16 pages=1\npage id=0 file=\"{page}\"\nchar id=65 x=0 y=0 width=16 height=16 xoffset=0 yoffset=0 xadvance=16 page=0\n"
        )
    };
    let mut shop = Workshop::new(
        &[("a.fnt", font("a.png").as_bytes()), ("a.png", &png(16, 0xff0000)), ("b.png", &png(16, 0x00ff00))],
        |d, me| {
            d.add(me, Label::new("A").font(d.load("a.fnt")?));
            Ok(())
        },
    );
    shop.shows(0xff0000, false);
    shop.save("a.fnt", font("b.png"));
    shop.shows(0x00ff00, false);
}

#[test]
fn an_effect_and_a_sound() {
    let effect = |red: u8| {
        let numbers = [
            ("maxParticles", 9),
            ("particleLifespan", 1),
            ("duration", -1),
            ("startParticleSize", 40),
            ("finishParticleSize", 40),
            ("blendFuncSource", 1),
            ("blendFuncDestination", 771),
            ("startColorRed", red.into()),
            ("finishColorRed", red.into()),
            ("startColorBlue", 1),
            ("finishColorBlue", 1),
            ("startColorAlpha", 1),
            ("finishColorAlpha", 1),
        ];
        let entries: String = numbers.map(|(key, value)| format!("<key>{key}</key><real>{value}</real>")).concat();
        format!("<plist><dict>{entries}<key>textureFileName</key><string>a.png</string></dict></plist>")
    };
    let sound = |name: &str| fs::read(format!("{}/../engine/assets/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let mut shop = Workshop::new(
        &[("a.plist", effect(0).as_bytes()), ("a.png", &png(4, 0xffffff)), ("a.wav", &sound("hit.wav"))],
        |d, me| {
            d.add(me, Emitter::new(d.load("a.plist")?));
            Ok(())
        },
    );
    let held: Sound = shop.game.load("a.wav").unwrap();
    let before = held.duration();
    shop.shows(0x0000ff, false);
    shop.save("a.wav", sound("level.wav"));
    shop.save("a.plist", effect(1));
    shop.shows(0xff00ff, false);
    assert!(held.duration() > before);
}
