use super::lua_playing::{played, visual};
use super::*;

#[test]
fn an_effect_from_a_script_is_the_one_that_rust_builds() -> Result<()> {
    let game = played(
        r#"local effect = Effect.new():burst(3):stream(20):capacity(99):life(Spread.between(1, 2)):area(4, 5)
            :angle(Spread.new(1, 0.5)):speed(30):gravity(0, -9):drag(2):acceleration(1, 2):sizes(3, 4):spin(6)
            :rotation(1, 2):aligned():local_():blend("Add")
            :colors(Spread.new(Color.hex(0xff0000), 0x000033), {0, 0, 1, 0})
            :size_over_life{0, 2, 0}:opacity_over_life{{1, 0, "QuadIn"}, {0, 1}}:color_over_life{0xff0000, 0x00ff00, 0xff}
        d:add(me, Emitter.new(effect):name("sparks"))
        fails("Spread.between", effect.speed, effect, {50, 100})
        fails("Color.hex", effect.colors, effect, Spread.new(0xff0000, 0x10), 0)
        fails("circling", effect.speed, effect:circling(1, 2, 3), 5)"#,
    )?;
    let variance = Color::hex(0x33).with_alpha(0.0);
    let mut wanted = (Effect::new().burst(3).stream(20.0, f32::INFINITY).life(Spread::new(1.5, 0.5)).area([4.0, 5.0]))
        .angle(Spread::new(1.0, 0.5))
        .drag(2.0)
        .sizes(3.0, 4.0)
        .spin(6.0)
        .local()
        .blend(Blend::Add)
        .colors(Spread::new(Color::hex(0xff0000), variance), Color::hex(0xff).with_alpha(0.0))
        .size_over_life([0.0, 2.0, 0.0])
        .opacity_over_life(Curve::from(1.0).stop(1.0, 0.0, Ease::QuadIn))
        .color_over_life([0xff0000, 0x00ff00, 0xff].map(Color::hex));
    wanted.capacity = 99;
    wanted.aligned = true;
    wanted.rotation = [1.0.into(), 2.0.into()];
    wanted.motion =
        Motion::Gravity { speed: 30.0.into(), gravity: vec2(0.0, -9.0), radial: 1.0.into(), tangential: 2.0.into() };
    assert_eq!(format!("{:?}", visual::<Emitter>(&game, "sparks").effect), format!("{wanted:?}"));
    Ok(())
}

#[test]
fn a_list_of_small_numbers_is_one_colour_and_a_list_of_colours_is_a_gradient() -> Result<()> {
    played(
        r#"assert(Gradient.new{1, 0, 0}:at(1) == Color.hex(0xff0000))
        assert(Gradient.new{0xff0000, 0x00ff00, 0x0000ff}:at(0.5) == Color.hex(0x00ff00))
        assert(Gradient.new{{1, 0, 0}, {0, 0, 1}}:at(1) == Color.hex(0x0000ff))
        assert(Gradient.new{{0, 0xff0000}, {0.5, {0, 0, 1}, "QuadIn"}}:at(0.5) == Color.hex(0x0000ff))
        assert(Gradient.new(0xff):stop(1, 0xff00):at(1) == Color.hex(0xff00))
        near(Curve.new(0):stop(1, 8):ease("QuadIn"):at(0.5), 2)"#,
    )
    .map(drop)
}

#[test]
fn emitters_and_trails_take_commands_and_remove_themselves() -> Result<()> {
    played(
        r#"local sparks = d:add(me, Emitter.new(Effect.new():burst(10):life(0.2)):remove_when_finished())
        wait(0.05)
        sparks:burst(5)
        sparks.effect = sparks.effect:burst(2)
        sparks:restart()
        wait(0.05)
        assert(sparks:count() == 17, sparks:count())
        local smoke = d:add(me, Emitter.new(Effect.new():stream(100):life(0.2)):prewarm(1))
        wait(0)
        assert(smoke:count() > 15)
        smoke:stop()
        fails("for an Emitter", me.burst, me, 1)

        local trail = d:add(me, Trail.new(8, 0.1):width_over_life(1):color_over_life{0xff0000, {0, 0, 0, 0}})
        trail.width = 3
        wait(move_by(0.1, 50, 0), trail)
        assert(trail:is_emitting() and trail.width == 3 and trail.width_over_life:at(1) == 1 and trail:image() == nil)
        trail:stop()
        assert(not trail:is_finished())
        wait(0.4)
        assert(trail:is_finished() and smoke:is_finished() and not d:get(sparks))"#,
    )
    .map(drop)
}

#[test]
fn particles_count_as_memory_but_an_unused_capacity_does_not() -> Result<()> {
    for add in [
        "d:add(me, Emitter.new(Effect.new():burst(1000000)))",
        "d:add(me, Emitter.new(Effect.new():capacity(1000000):stream(math.huge):life(0)))",
        "d:add(me, Emitter.new(Effect.new():capacity(1000000))):burst(1000000)",
        "d:add(me, Emitter.new(Effect.new())).effect = Effect.new():capacity(1000000):stream(1e9)",
    ] {
        assert_fails(played(&format!("for _ = 1, 3 do {add} end")), &["main.lua:2", "256 MiB"]);
    }
    played(
        r#"for _ = 1, 1000 do d:add(me, Emitter.new(Effect.new():capacity(2000000))):burst(1) end
        local storm = Emitter.new(Effect.new():capacity(500000):stream(1e6))
        fails("past the limit", storm.prewarm, storm, 30)"#,
    )
    .map(drop)
}

#[test]
fn an_effect_is_loaded_from_a_file_and_varied() -> Result<()> {
    let game = played(r#"d:add(me, Emitter.new(d:load("puff.plist", "effect"):size(3)):name("puff"))"#)?;
    let effect = &visual::<Emitter>(&game, "puff").effect;
    assert_eq!((effect.capacity, effect.life.base, effect.start_size.base), (7, 2.0, 3.0));
    Ok(())
}
