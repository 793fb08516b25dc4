use super::*;

#[test]
fn lights_reach_what_occluders_and_maps_do_not_hide() -> Result<()> {
    let game = play(
        r#"d:add(me, Light.ambient():color(0x000000))
        local lamp = d:add(me, Light.point(100):falloff(0):intensity(0.5):soft_shadows(0.1):at(20, 40):name("lamp"))
        near(d:light_at(me, 60, 40).r, 0.5)
        local post = d:add(me, Node.group():at(40, 40):lighting(Lighting.Glow(0x404040)))
        d:set_occluder(post, Occluder.circle(0, 0, 4))
        assert(not d:is_lit(me, 60, 40) and not d:is_in_sight(me, 20, 40, 60, 40) and d:is_lit_by(lamp, 20, 60))
        d:set_occluder(post, nil)
        assert(d:is_lit(me, 60, 40) and d:is_lit(me, 20, -30))
        d:cast_map_shadows(d:add(me, TileMap.new(room(d))), { "walls" })
        assert(not d:is_lit(me, 20, -30))
        lamp.radius = 10
        assert(lamp.shadows and not d:is_lit(me, 60, 40))
        d:set_lighting(post, "Unlit")
        d:set_quality("Low")
        fails("did you mean `Unlit`", d.set_lighting, d, post, "unlit")
        fails("not a Light", d.is_lit_by, d, me, 0, 0)
        fails("not a TileMap", d.cast_map_shadows, d, post, {})"#,
    )?;
    let lamp = game.content(game.cast::<Light>(game.node("lamp")?).unwrap()).unwrap();
    assert_eq!((lamp.radius, lamp.softness, game.quality()), (10.0, 0.1, Quality::Low));
    Ok(())
}
