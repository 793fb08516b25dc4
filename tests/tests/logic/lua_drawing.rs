use super::lua_playing::{played, visual};
use super::*;

#[test]
fn sprites_take_modes_flips_and_parts_of_images() -> Result<()> {
    let game = played(
        r#"local sheet = plain(32, 16)
        local cells = sheet:grid(8, 8)
        assert(#cells == 8 and cells[8]:size() == vec2(8, 8) and cells[1] ~= cells[2])
        assert(sheet:region(0, 0, 4, 6):unrotated():untrimmed(1, 1, 10, 12):size() == vec2(10, 12))
        local hero = d:add(me, Sprite.new(cells[1]):flip(true):mode(SpriteMode.nine_slice{1, 2, 3, 4}):name("hero"))
        assert(hero:image() == cells[1] and hero:flip()[1] and not hero:flip()[2])
        assert(hero:mode() == SpriteMode.nine_slice{1, 2, 3, 4})
        hero:set_flip(false, true)
        hero:set_mode(SpriteMode.progress("Clockwise", 0.25))
        d:add(me, Sprite.new(sheet:with_filter("Nearest")):mode(SpriteMode.tiled(3, 4)):name("wall"))
        fails("is for a Sprite, and this is a group", me.set_flip, d:add(me, Node.group()), true)
        fails("did you mean `Nearest`", sheet.with_filter, sheet, "nearest")"#,
    )?;
    let hero = visual::<Sprite>(&game, "hero");
    assert_eq!((hero.flip(), hero.mode()), ([false, true], SpriteMode::Progress(Progress::Clockwise, 0.25)));
    assert_eq!(visual::<Sprite>(&game, "wall").mode(), SpriteMode::Tiled(vec2(3.0, 4.0)));
    Ok(())
}

#[test]
fn pixels_are_made_read_and_edited() -> Result<()> {
    let game = played(
        r#"local pixels = Pixels.from_fn(3, 2, function(x, y) return {x / 2, y, 0} end)
        assert(pixels:width() == 3 and pixels:height() == 2 and pixels:get(2, 1) == Color.hex(0xffff00))
        assert(pixels:get(-1, 0) == nil and pixels:get(3, 0) == nil and Pixels.new(2, 2):get(1, 1).a == 0)
        assert(Pixels.new(3, 2, pixels:bytes()):get(0, 1) == Color.hex(0x00ff00) and pixels:to_png():sub(2, 4) == "PNG")
        fails("has 24 bytes, not 1", Pixels.new, 3, 2, "x")
        fails("pixel at 0, 0", Pixels.from_fn, 1, 1, function() end)

        local image, kept = Image.new(pixels)
        d:add(me, Sprite.new(image):name("canvas"))
        image:edit(function(draft)
            kept = draft
            draft:set(0, 0, 0x123456)
            assert(image:to_pixels():get(0, 0) == Color.hex(0))
        end)
        fails("which has ended", kept.set, kept, 0, 0, 0)
        fails("halfway", image.edit, image, function() error("halfway") end)
        assert(d:read_pixels(image):get(0, 0) == Color.hex(0x123456) and pixels:get(0, 0) == Color.hex(0))
        fails("cannot be edited", image.edit, Image.render_target(4, 4), print)"#,
    )?;
    assert_eq!(visual::<Sprite>(&game, "canvas").image().to_pixels()?.get(0, 0), Some(Color::hex(0x123456)));
    Ok(())
}

#[test]
fn pictures_count_as_memory_through_whatever_keeps_them() -> Result<()> {
    for kept in [
        "Pixels.new(4096, 4096)",
        "Image.render_target(4096, 4096)",
        "Image.render_target(4096, 4096):grid(2048, 2048)[3]",
        "d:add(me, Sprite.new(Image.render_target(4096, 4096):region(0, 0, 1, 1)))",
        "d:draw_into(d:add(me, Node.group()), Image.render_target(4096, 4096))",
        "plain(1, 1):region(0, 0, 4000000000, 4000000000):grid(1, 1)",
    ] {
        let body = format!("local all = {{}} for n = 1, 8 do all[n] = {kept} end");
        assert_fails(played(&body), &["main.lua:2", "256 MiB"]);
    }
    played(
        r#"for _ = 1, 20 do Image.render_target(4096, 4096) end
        local pixels, colors = Pixels.new(2048, 2048), {}
        for x = 1, 1000 do colors[x] = pixels:get(x, 0) end
        fails("from 1 to 16384", Pixels.new, 4000000000, 4000000000)
        local picture, map = plain(2, 2), plain(2, 2)
        picture:set_normal_map(map)
        fails("maps of its own", map.set_glow_map, map, plain(2, 2))
        fails("must be the size", picture.set_glow_map, picture, plain(1, 1))"#,
    )
    .map(drop)
}

#[test]
fn a_long_chain_of_maps_is_dropped_without_recursion() -> Result<()> {
    let first = white(1);
    let mut last = first.clone();
    for _ in 0..50_000 {
        let map = white(1);
        last.set_normal_map(&map)?;
        last = map;
    }
    assert_fails(last.set_glow_map(&first), &["cycle"]);
    drop(first);
    Ok(())
}

#[test]
fn an_atlas_lists_its_frames_animations_and_layers() -> Result<()> {
    played(
        r#"local atlas = d:load("sprites.json")
        local first = atlas:images()[1]
        assert(first.name == "keeper" and first.image == atlas:image("keeper"))
        local tag = atlas:animations()[1]
        assert(#tag.animation:frames() == #atlas:animation(tag.name):frames())
        local keeper = d:load("adventure/keeper.aseprite", "atlas")
        assert(#keeper:with_layers{keeper:layers()[1]}:images() == #keeper:images())
        fails("no layer", keeper.with_layers, keeper, {"wings"})
        local panel = d:load("panel.json")
        local slice = panel:slices()[1]
        assert(slice.frame == 1 and slice.bounds == Rect.new(0, 2, 8, 6) and slice.borders[2] == 3)
        assert(panel:animation(""):slice(1, "frame").bounds == slice.bounds)
        assert(d:load("adventure/keeper.aseprite"):size() == keeper:image("0"):size())"#,
    )
    .map(drop)
}

#[test]
fn a_mesh_counts_its_vertices_from_one() -> Result<()> {
    played(
        r#"local corners = {Vertex.new(0, 0, 0, 0), Vertex.new(9, 0, 1, 0), Vertex.new({0, 9}, {0, 1})}
        local mesh = d:add(me, Mesh.new(plain(2, 2), corners, {{1, 2, 3}}))
        mesh:set_vertex(3, 5, 6)
        assert(mesh:vertex_count() == 3 and mesh:vertex(3) == Vertex.new(5, 6, 0, 1))
        fails("no vertex 4", mesh.vertex, mesh, 4)
        fails("no vertex 4", Mesh.new, plain(2, 2), corners, {{2, 3, 4}})
        fails("counted from 1", Mesh.new, plain(2, 2), corners, {{0, 1, 2}})"#,
    )
    .map(drop)
}

#[test]
fn a_camera_follows_within_its_bounds_and_its_fields_can_be_set() -> Result<()> {
    let game = played(
        r#"local hero = d:add(me, Node.group():at(5000, 700))
        local camera = d:add(me, Camera.new():follow(hero):bounds{0, 0, 2000, 2000}:sees(3):name("camera"))
        wait(0.1)
        near(camera.position, {2000 - d:screen().x / 2, 700})
        near(d:camera_transform(camera):transform_point2(camera.position), d:screen() / 2)
        assert(camera.follow == hero and camera.sees == 3 and camera.view_bounds == Rect.new(0, 0, 2000, 2000))
        camera.view_bounds = nil
        wait(0.1)
        near(camera.position, hero.position)
        camera:shake(20, 1)
        wait(0.1)
        assert(d:world_to_screen(hero.position):distance(d:screen() / 2) > 0.1)
        camera.follow, camera.dead_zone, camera.lag, camera.viewport = nil, 40, 0.5, {0, 0, 0.5, 1}
        camera.target = Image.render_target(8, 8)
        fails("Image.render_target", function() camera.target = plain(8, 8) end)
        fails("is for a Camera", d.camera_transform, d, hero)"#,
    )?;
    let camera = visual::<Camera>(&game, "camera");
    assert_eq!((camera.follow, camera.dead_zone, camera.lag), (None, Vec2::splat(40.0), 0.5));
    assert_eq!(camera.viewport.size(), vec2(0.5, 1.0));
    assert_eq!(camera.target.as_ref().map(Image::size), Some(Vec2::splat(8.0)));
    Ok(())
}

#[test]
fn styles_change_the_order_of_drawing_and_debug_drawing_has_a_limit() -> Result<()> {
    played(
        r#"local low, high = d:add(me, Shape.rect(9):at(0, 1)), d:add(me, Shape.rect(9):at(0, 2))
        local function front()
            local last
            for _, node in ipairs(d:draw_order()) do last = (node == low or node == high) and node or last end
            return last
        end
        wait(0)
        assert(front() == high)
        d:set_sort_by_y(me, true)
        assert(front() == low)
        d:set_global_z(high, 2)
        assert(front() == high and d:global_z(high) == 2)
        fails("did you mean `Bounds`", d.set_clip, d, low, "bounds")
        fails("did you mean `Add`", d.set_blend, d, low, "add")
        fails("render_target", d.draw_into, d, low, plain(1, 1))
        fails("limit of 1000000", function() for _ = 1, 40000 do d:debug_circle(0, 0, 5, 0xff0000) end end)"#,
    )
    .map(drop)
}

#[test]
fn the_parameters_of_a_material_are_changed_where_it_is_used() -> Result<()> {
    let source = "struct Params { seed: u32, at: vec2f, tint: vec4f, rows: array<vec4f, 2> }
        fn material(in: Fragment) -> vec4f { return params.tint; }";
    let mut game = played(&format!(
        r#"local material = Material.new("own.wgsl", [[{source}]]):with("seed", 4000000001):with_array("rows", {{1, 2}})
        local box = d:add(me, Shape.rect(9):material(material):name("box"))
        local used = d:material_mut(box)
        used:set("at", vec2(1, 2))
        used:set("tint", {{1, 0, 0, 0.5}})
        used:set_array("rows", {{Color.hex(0x0000ff)}})
        fails("takes 4 numbers, not 1", used.set, used, "tint", 0xff0000)
        fails("cannot be 0.5", used.set, used, "seed", 0.5)
        fails("own.wgsl:1", Material.new, "own.wgsl", "fn 1")
        assert(d:material_mut(me) == nil)
        d:set_material(me, material)
        used = d:material_mut(me)
        d:set_material(me, nil)
        fails("lost its material", used.set, used, "seed", 1)

        d:set_screen_materials{{d:load("waves.wgsl")}}
        d:screen_material_mut(1):set("strength", 0.25)
        assert(#d:screen_materials() == 1 and d:screen_material_mut(2) == nil)"#
    ))?;
    let mut wanted = Material::new("own.wgsl", source)?.with("seed", 4_000_000_001_u32)?.with("at", vec2(1.0, 2.0))?;
    wanted.set("tint", Vec4::new(1.0, 0.0, 0.0, 0.5))?;
    wanted.set_array("rows", [Color::hex(0xff)])?;
    let node = game.node("box")?;
    assert_eq!(game.material_mut(node), Some(&mut wanted));
    let waves = game.load::<Material>("waves.wgsl")?.with("strength", 0.25)?;
    assert_eq!(*game.screen_materials_mut(), [waves]);
    Ok(())
}

#[test]
fn post_effects_are_set_changed_and_limited_in_their_passes() -> Result<()> {
    let mut game = played(
        r#"d:set_post_effects(me, {PostEffect.vignette(0.5), PostEffect.blur(1):with("radius", 2):from_quality("High")})
        d:post_effect_mut(me, 2):set("radius", 7)
        assert(#d:post_effects(me) == 2 and d:post_effect_mut(me, 3) == nil)
        fails("no pass", function() d:post_effect_mut(me, 1):set("radius", 7) end)
        fails("limit of 64", function() local e = PostEffect.blur(1) for _ = 1, 64 do e = e:then_blur(1) end end)"#,
    )?;
    let scene = game.scene().unwrap();
    let wanted = PostEffect::blur(7.0).from_quality(Quality::High);
    assert_eq!(format!("{:?}", game.post_effects_mut(scene).unwrap()[1]), format!("{wanted:?}"));
    Ok(())
}
